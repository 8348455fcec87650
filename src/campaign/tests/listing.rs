use super::*;
use crate::campaign::listing::Listing;

fn listing(phone: &Phone, session: &Session) -> Listing {
    Listing::stored(phone, session.replica.slot(), games())
}

fn when(time: u64) -> String {
    format!("at minute {}", (time - 1_800_000_000_000) / 60_000)
}

#[test]
fn a_campaign_is_listed_with_its_game_its_last_play_and_its_party_but_no_secret() {
    let (phone, mut session, wren) = wren();
    phone.clock.set(1_800_000_300_000);
    rename(&mut session, wren, "Robin");
    session.play(|edit| {
        let [spy, ..] = ["Spy", "Ash", "Elm", "Oak", "Yew"].map(|name| edit.create_named::<Character>(name));
        edit.set(spy, Any::SECRET, true);
    });
    let about = listing(&phone, &session).about(when);
    assert_eq!(about, "The Indie Hack · last played at minute 5 · Robin, Ash, Elm, Oak and 1 more");
}

#[test]
fn only_namesakes_are_labelled_with_more_than_their_name() {
    let (phone, mut gm, _) = wren();
    gm.play(|edit| edit.set(Root::ID, Root::NAME, "Salt"));
    phone.clock.set(1_800_000_120_000);
    let player = opened(&CampaignFile::players(&gm), &phone);
    let both = [listing(&phone, &gm), listing(&phone, &player)];
    assert_eq!(both[0].label(&both[..1], when), "Salt");
    assert_eq!(both[0].label(&both, when), "Salt (last played at minute 0 · Wren)");
    assert_eq!(both[1].label(&both, when), "Salt (players’ copy · last played at minute 2 · Wren)");
    assert!(!both[0].is_close_to(&both));
    assert!(both[0].is_close_to([&both[0], &both[0]]));
}
