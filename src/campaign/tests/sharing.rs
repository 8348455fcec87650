use super::*;
use crate::play::{journal, people, testing::sample};

/// The sample, with the word Zorgle in every sort of secret. Also the ids that no public record may link to.
fn with_secrets() -> (Session, Id, Vec<Id>) {
    let mut gm = sample(Engine::IndieHack);
    let wren = gm.find(Kind::Character, "Wren");
    let hidden = gm.tap(|edit| {
        let scene = edit.scene();
        let owners = [(Kind::Detail, wren), (Kind::Note, wren), (Kind::Foe, Id::PACK), (Kind::Scene, Id::NONE)];
        let mut hidden: Vec<Id> = owners.map(|(kind, owner)| edit.create_named(kind, owner, "Zorgle")).into();
        let (foe, spy) = (edit.create_named(Kind::Foe, scene, "Zorgle"), people::add_person(edit, Id::NONE, "Zorgle"));
        hidden.extend([foe, spy]);
        for id in &hidden {
            edit.set(*id, SECRET, true);
            edit.create_named(Kind::Detail, *id, "Zorgle owned");
        }
        people::relate(edit, wren, spy, Default::default(), "Trusts Zorgle");
        journal::log(edit, wren, foe, "Wren is stalked by Zorgle");
        let roll = edit.create_named(Kind::Roll, scene, "At Zorgle");
        edit.set(roll, TARGET, foe);
        let wound = edit.create_named(Kind::Detail, wren, "A public wound");
        edit.set(wound, SOURCE, foe);
        let struck = edit.create_named(Kind::Item, wren, "Zorgle removed");
        edit.remove(struck);
        hidden
    });
    (gm, wren, hidden)
}

#[test]
fn no_secret_is_in_the_bytes_of_a_players_copy_a_character_or_their_links() {
    let (mut gm, wren, hidden) = with_secrets();
    // A foe's old name gives it away even after it is renamed and revealed.
    let foe = gm.tap(|edit| edit.create_named(Kind::Foe, edit.scene(), "Zorgle in disguise"));
    let older = whole(&gm);
    gm.tap(|edit| edit.write(foe, NAME, "Innkeeper"));
    accept(&mut gm, &older);
    assert_eq!(replaced_texts(&gm), ["Zorgle in disguise"]);

    for file in [CampaignFile::players(gm.campaign()), CampaignFile::character(gm.campaign(), wren)] {
        for bytes in [file.to_json(), text::decompress(&file.to_packed()).unwrap()] {
            assert!(bytes.contains("A public wound") && !bytes.contains("Zorgle"));
            assert!(hidden.iter().all(|id| bytes.matches(&id.to_string()).count() <= 1), "only a stub names a secret");
        }
    }
}

#[test]
fn merging_a_players_copy_back_changes_nothing() {
    let (mut gm, wren, _) = with_secrets();
    for file in [CampaignFile::players(gm.campaign()), CampaignFile::character(gm.campaign(), wren)] {
        assert!(!accept(&mut gm, &file));
    }
    let player = Session::create(Phone::new(2), &CampaignFile::players(gm.campaign()).records);
    assert!(!accept(&mut gm, &whole(&player)));
}

#[test]
fn a_secret_reaches_the_players_whole_once_it_is_revealed() {
    let (mut gm, _, hidden) = with_secrets();
    let mut player = Session::create(Phone::new(2), &CampaignFile::players(gm.campaign()).records);
    gm.tap(|edit| edit.set(hidden[4], SECRET, false));
    accept(&mut player, &CampaignFile::players(gm.campaign()));
    assert_eq!(player.campaign().family(hidden[4]), gm.campaign().family(hidden[4]));
}

#[test]
fn hiding_secrets_on_screen_changes_no_file_and_no_merge() {
    let (gm, wren, _) = with_secrets();
    let cut = |campaign| {
        [CampaignFile::whole(campaign), CampaignFile::players(campaign), CampaignFile::character(campaign, wren)]
    };
    let unveiled = cut(gm.campaign());
    gm.campaign().veil(true);
    assert_eq!(cut(gm.campaign()), unveiled);

    let mut laptop = sample(Engine::IndieHack);
    laptop.campaign().veil(true);
    assert!(!merge::preview::of(laptop.campaign(), &whole(&gm)).changes.concat().contains("Zorgle"));
    accept(&mut laptop, &whole(&gm));
    assert_eq!(records(laptop.campaign()), records(gm.campaign()));
}

#[test]
fn a_character_joins_another_campaign_with_their_masters_and_comes_back_with_no_twin() {
    let mut home = sample(Engine::IndieHack);
    let (wren, oda) = (home.find(Kind::Character, "Wren"), home.find(Kind::Character, "Oda"));
    let master = home.campaign().owned(wren, Kind::Fealty)[0].get(TO);
    let mut away = Session::create(Phone::new(7), &[]);
    accept(&mut away, &CampaignFile::character(home.campaign(), wren));
    assert_eq!(away.campaign().family(wren), home.campaign().family(wren));
    assert_eq!(away.campaign().owned(master, Kind::Detail), home.campaign().owned(master, Kind::Detail));
    assert_eq!(away.campaign().all(Kind::Character).len(), 1);
    assert!(away.campaign().get(oda).is(Kind::Person) && name(&away, oda) == "Oda");

    let party = home.campaign().all(Kind::Character).len();
    home.tap(|edit| edit.remove(wren));
    away.tap(|edit| {
        edit.create_named(Kind::Item, wren, "Souvenir");
        edit.remove(oda);
    });
    accept(&mut home, &CampaignFile::character(away.campaign(), wren));
    assert_eq!(home.campaign().all(Kind::Character).len(), party);
    assert_eq!(home.campaign().get(home.find(Kind::Item, "Souvenir")).owner(), wren);
}

#[test]
fn an_item_given_away_leaves_the_sheet_on_the_other_phone_too() {
    let mut gm = sample(Engine::IndieHack);
    let (wren, oda, bow) =
        (gm.find(Kind::Character, "Wren"), gm.find(Kind::Character, "Oda"), gm.find(Kind::Item, "Longbow"));
    let mut player = copy(&gm, 2);
    player.tap(|edit| people::give(edit, bow, oda));
    accept(&mut gm, &CampaignFile::character(player.campaign(), wren));
    assert_eq!(gm.campaign().get(bow).owner(), oda);
}

#[test]
fn a_lone_sheet_gives_way_to_the_campaign_when_that_comes() {
    let gm = sample(Engine::IndieHack);
    let file = CampaignFile::character(gm.campaign(), gm.find(Kind::Character, "Wren"));
    let mut player = Session::create(Phone::new(2), &file.to_campaign(false, Stamp { time: 1 << 50, writer: 2 }, 2));
    assert_eq!((whole(&player).id, name(&player, Id::ROOT).as_str()), (file.id, "Wren’s campaign"));
    accept(&mut player, &CampaignFile::players(gm.campaign()));
    assert_eq!(player.campaign().root(), gm.campaign().root());
    assert_eq!(player.campaign().all(Kind::Character), gm.campaign().all(Kind::Character));
    assert!(replaced_texts(&player).is_empty());
}

#[test]
fn a_separate_copy_has_its_own_id() {
    let file = whole(&sample(Engine::IndieHack));
    let copy = CampaignFile::whole(&Campaign::from_records(&file.to_campaign(true, Stamp::default(), 2)));
    assert_ne!(copy.id, file.id);
    assert_eq!((copy.name(), copy.records.len()), ("The Salt Marches (copy)", file.records.len()));
}

#[test]
fn every_sample_character_of_either_engine_travels_with_all_that_is_not_secret() {
    for engine in [Engine::IndieHack, Engine::E9] {
        let home = sample(engine);
        home.campaign().veil(true);
        for character in home.campaign().all(Kind::Character) {
            let link = CampaignFile::character(home.campaign(), character.id).to_packed();
            let file = CampaignFile::from_packed(&link).unwrap();
            let away = Campaign::from_records(&file.to_campaign(false, Stamp::default(), 2));
            assert_eq!((away.engine(), away.family(character.id)), (engine, home.campaign().family(character.id)));
        }
    }
}
