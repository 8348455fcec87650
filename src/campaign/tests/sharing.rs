use super::*;

/// The sample, with the word Zorgle in every sort of secret. Also the ids that no public record may link to.
fn with_secrets() -> (Session, Id<Character>, [Id<Any>; 6]) {
    let mut gm = sample(indie_hack());
    let wren = gm.find::<Character>("Wren");
    let hidden = gm.play(|edit| {
        let scene = edit.scene();
        let (foe, spy) = (edit.create_named_in::<Foe>(scene, "Zorgle"), people::add_person(edit, None, "Zorgle"));
        let note = edit.create_in::<Note>(wren);
        edit.set(note, Note::TEXT, "Zorgle");
        let hidden = [
            edit.create_named_in::<Detail>(wren, "Zorgle").any(),
            note.any(),
            edit.create_named_in::<Foe>(Pack::ID, "Zorgle").any(),
            edit.create_named::<Scene>("Zorgle").any(),
            foe.any(),
            spy.any(),
        ];
        for id in hidden {
            edit.set(id, Any::SECRET, true);
            edit.create_named_in::<Detail>(id, "Zorgle owned");
        }
        people::relate(edit, wren, spy, Tone::Neutral, "Trusts Zorgle");
        journal::log(edit, wren, foe, "Wren is stalked by Zorgle");
        let wound = edit.create_named_in::<Detail>(wren, "A public wound");
        edit.set(wound, Detail::SOURCE, hidden[0].cast());
        let struck = edit.create_named_in::<Item>(wren, "Zorgle removed");
        edit.remove(struck);
        hidden
    });
    (gm, wren, hidden)
}

#[test]
fn no_secret_is_in_the_bytes_of_a_players_copy_a_character_or_their_links() {
    let (mut gm, wren, hidden) = with_secrets();
    // A foe's old name gives it away even after it is renamed and revealed.
    let foe = gm.play(|edit| edit.create_named_in::<Foe>(edit.scene(), "Zorgle"));
    let mut laptop = copy(&gm, 2);
    gm.play(|edit| edit.set(foe, Foe::NAME, "Zorgle in disguise"));
    laptop.play(|edit| edit.set(foe, Foe::NAME, "Innkeeper"));
    accept(&mut gm, &whole(&laptop));
    assert_eq!(replaced_texts(&gm), ["Zorgle in disguise"]);

    for file in [CampaignFile::players(&gm), CampaignFile::character(&gm, wren)] {
        for bytes in [file.to_json(), text::decompress(&file.to_packed()).unwrap()] {
            assert!(bytes.contains("A public wound") && !bytes.contains("Zorgle"));
            assert!(hidden.iter().all(|id| bytes.matches(&id.to_string()).count() <= 1), "only a stub names a secret");
        }
    }
}

#[test]
fn merging_a_players_copy_back_changes_nothing() {
    let (mut gm, wren, _) = with_secrets();
    for file in [CampaignFile::players(&gm), CampaignFile::character(&gm, wren)] {
        assert!(!accept(&mut gm, &file));
    }
    let player = create(&Phone::new(2), &CampaignFile::players(&gm).records);
    assert!(!accept(&mut gm, &whole(&player)));
}

#[test]
fn a_secret_reaches_the_players_whole_once_it_is_revealed() {
    let (mut gm, _, hidden) = with_secrets();
    let mut player = create(&Phone::new(2), &CampaignFile::players(&gm).records);
    gm.play(|edit| edit.set(hidden[4], Any::SECRET, false));
    accept(&mut player, &CampaignFile::players(&gm));
    assert_eq!(player.campaign().family(hidden[4]), gm.campaign().family(hidden[4]));
}

#[test]
fn hiding_secrets_on_screen_changes_no_file_and_no_merge() {
    let (mut gm, wren, _) = with_secrets();
    let cut = |gm: &Session| [whole(gm), CampaignFile::players(gm), CampaignFile::character(gm, wren)];
    let unveiled = cut(&gm);
    gm.audience = Audience::Players;
    assert_eq!(cut(&gm), unveiled);

    let mut laptop = sample(indie_hack());
    laptop.audience = Audience::Players;
    assert!(!preview::of(&laptop, &whole(&gm)).changes.concat().contains("Zorgle"));
    accept(&mut laptop, &whole(&gm));
    assert_eq!(records(&laptop), records(&gm));
}

#[test]
fn a_character_joins_another_campaign_with_their_masters_and_comes_back_with_no_twin() {
    let mut home = sample(indie_hack());
    let (wren, oda) = (home.find::<Character>("Wren"), home.find::<Character>("Oda"));
    let master = home.campaign().owned::<Oath>(wren)[0].to();
    let mut away = create(&Phone::new(7), &[]);
    accept(&mut away, &CampaignFile::character(&home, wren));
    assert_eq!(away.campaign().family(wren), home.campaign().family(wren));
    assert_eq!(away.campaign().owned::<Detail>(master), home.campaign().owned::<Detail>(master));
    assert_eq!(away.campaign().all::<Character>().len(), 1);
    assert_eq!(away.campaign().get_as::<Person>(oda).unwrap().name(), "Oda");

    let party = home.campaign().all::<Character>().len();
    home.play(|edit| edit.remove(wren));
    away.play(|edit| {
        edit.create_named_in::<Item>(wren, "Souvenir");
        edit.remove(oda);
    });
    accept(&mut home, &CampaignFile::character(&away, wren));
    assert_eq!(home.campaign().all::<Character>().len(), party);
    assert_eq!(home.campaign().read(home.find::<Item>("Souvenir"), Item::OWNER), wren);
}

#[test]
fn an_item_given_away_leaves_the_sheet_on_the_other_phone_too() {
    let mut gm = sample(indie_hack());
    let (wren, oda, bow) = (gm.find::<Character>("Wren"), gm.find::<Character>("Oda"), gm.find::<Item>("Longbow"));
    let mut player = copy(&gm, 2);
    player.play(|edit| people::give(edit, bow, oda));
    accept(&mut gm, &CampaignFile::character(&player, wren));
    assert_eq!(gm.campaign().read(bow, Item::OWNER), oda);
}

#[test]
fn a_lone_sheet_gives_way_to_the_campaign_when_that_comes() {
    let gm = sample(indie_hack());
    let file = CampaignFile::character(&gm, gm.find::<Character>("Wren"));
    let mut player = create(&Phone::new(2), &file.to_campaign(games(), (Stamp { time: 1 << 50, writer: 2 }, 2)));
    assert_eq!((whole(&player).id, player.campaign().root().name().as_str()), (file.id, "Wren’s campaign"));
    accept(&mut player, &CampaignFile::players(&gm));
    let place = |root: Root| (root.name(), root.scene(), root.evening());
    assert_eq!(place(player.campaign().root()), place(gm.campaign().root()));
    assert_eq!(player.campaign().all::<Character>(), gm.campaign().all::<Character>());
    assert!(replaced_texts(&player).is_empty());
}

#[test]
fn a_separate_copy_has_its_own_id() {
    let file = whole(&sample(indie_hack()));
    let copy = whole(&create(&Phone::new(2), &file.to_separate_campaign(games(), (Stamp::default(), 2))));
    assert_ne!(copy.id, file.id);
    assert_eq!((copy.name(), copy.records.len()), ("The Salt Marches (copy)", file.records.len()));
}

#[test]
fn every_sample_character_of_either_engine_travels_with_all_that_is_not_secret() {
    for game in games().all() {
        let mut home = sample(*game);
        home.audience = Audience::Players;
        for character in ids(&home.campaign().all::<Character>()) {
            let file = sent_by_link(&CampaignFile::character(&home, character));
            let away = Campaign::of(games(), &file.to_campaign(games(), (Stamp::default(), 2)));
            assert_eq!((away.game().key(), away.family(character)), (game.key(), home.campaign().family(character)));
        }
    }
}
