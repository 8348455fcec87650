//! Whose a device is, and what a player's seat may read.

use super::*;
use crate::campaign::{access::lookup::Audience, merge::privacy, prep, seat::Seat};

fn notes(session: &Session, owner: Id<Character>) -> Vec<String> {
    session.campaign().owned::<Note>(owner).iter().map(Note::text).collect()
}

#[test]
fn a_seat_is_read_as_it_was_written_and_anything_else_is_no_choice() {
    let (_, _, wren) = wren();
    for seat in [Seat::Unchosen, Seat::Shared, Seat::Gm, Seat::Player(vec![]), Seat::Player(vec![wren])] {
        assert_eq!(Seat::read(&seat.written()), seat);
    }
    assert_eq!(Seat::read("throne"), Seat::Unchosen);
    assert_eq!(Seat::read("player ☃"), Seat::Player(vec![]));
}

#[test]
fn only_a_players_copy_asks_and_it_asks_again_when_the_character_is_gone() {
    let (_, gm, wren) = wren();
    let mut player = opened(&CampaignFile::players(&gm), &Phone::new(2));
    assert!(!Seat::Unchosen.is_in_question(&gm.campaign()) && Seat::Unchosen.is_in_question(&player.campaign()));
    let seat = Seat::Unchosen.toggled(wren);
    assert!(!seat.is_in_question(&player.campaign()) && !Seat::Shared.is_in_question(&player.campaign()));
    player.play(|edit| edit.remove(wren));
    assert!(seat.is_in_question(&player.campaign()));
    assert_eq!(seat.toggled(wren), Seat::Player(vec![]));
}

#[test]
fn a_players_seat_on_the_gms_campaign_shows_their_own_notes_and_none_of_the_gms() {
    let (_, mut session, wren) = wren();
    session.play(|edit| prep::private_note(edit, wren.any(), "She is the heir"));
    session.audience = Audience::Player;
    session.play(|edit| prep::own_note(edit, wren, "Ask about the bell"));
    assert_eq!(notes(&session, wren), ["Ask about the bell"]);
    session.audience = Audience::Players;
    assert_eq!(notes(&session, wren), [""; 0]);
}

#[test]
fn a_players_backup_keeps_their_own_notes_and_no_other_players_copy_holds_them() {
    let (_, mut gm, wren) = wren();
    let mut player = opened(&CampaignFile::players(&gm), &Phone::new(2));
    player.audience = Audience::Player;
    player.play(|edit| prep::own_note(edit, wren, "Ask about the bell"));
    let mut new_phone = opened(&whole(&player), &Phone::new(3));
    new_phone.audience = Audience::Player;
    assert_eq!(notes(&new_phone, wren), ["Ask about the bell"]);
    accept(&mut gm, &whole(&player));
    assert!(!CampaignFile::players(&gm).to_json().contains("Ask about"));
    accept(&mut player, &CampaignFile::players(&gm));
    assert_eq!(notes(&player, wren), ["Ask about the bell"]);
}

#[test]
fn a_players_file_brings_its_private_notes_to_their_own_seat_and_to_no_other() {
    let (_, mut gm, wren) = wren();
    let oda = gm.play(|edit| edit.create_named::<Character>("Oda"));
    let mut player = opened(&CampaignFile::players(&gm), &Phone::new(2));
    player.play(|edit| {
        prep::own_note(edit, wren, "I sold the relic");
        prep::private_note(edit, oda.any(), "She suspects");
        detail::add(edit, wren, "Limps");
    });
    let file = whole(&player);
    assert_eq!(privacy::as_seen_from(&Seat::Gm, &gm, &file), file);
    assert_eq!(privacy::as_seen_from(&Seat::Unchosen, &player, &file), file);
    for (seat, is_wrens) in
        [(Seat::Player(vec![wren]), true), (Seat::Player(vec![oda]), false), (Seat::Unchosen, false)]
    {
        let mut phone = opened(&CampaignFile::players(&gm), &Phone::new(3));
        let seen = privacy::as_seen_from(&seat, &phone, &file);
        let told = preview::of(&phone, &seen).changes.concat();
        accept(&mut phone, &seen);
        for text in [told, whole(&phone).to_json()] {
            assert_eq!(["Limps", "relic", "suspects"].map(|word| text.contains(word)), [true, is_wrens, false]);
        }
    }
}

#[test]
fn a_players_file_is_named_for_their_character() {
    let player = opened(&CampaignFile::players(&sample(indie_hack())), &Phone::new(2));
    assert!(whole(&player).title(&["Wren".to_owned()]).starts_with("from Wren "));
    assert!(whole(&player).title(&[]).starts_with("from a player "));
}

#[test]
fn only_the_gm_decides_whether_foes_numbers_are_shown() {
    let (_, mut gm, _) = wren();
    let mut player = opened(&CampaignFile::players(&gm), &Phone::new(2));
    player.play(|edit| edit.set(Root::ID, Root::SHOWS_NUMBERS, true));
    accept(&mut gm, &whole(&player));
    assert!(gm.campaign().shows_foes_numbers() && !gm.campaign().as_players(Campaign::shows_foes_numbers));
}
