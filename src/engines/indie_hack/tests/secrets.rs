use super::*;
use crate::campaign::{prep, story::markdown};

/// Fails if the players can read `word` in their copy, in Ash's file or in the Markdown.
fn assert_kept(game: &Skirmish, word: &str) {
    assert!(CampaignFile::whole(&game.session).to_json().contains(word));
    let files = [CampaignFile::players(&game.session), CampaignFile::character(&game.session, game.ash)];
    for text in files.iter().map(CampaignFile::to_json).chain([markdown::journal(game, |_| String::new())]) {
        assert!(!text.contains(word));
    }
}

#[test]
fn a_hidden_foes_move_does_not_follow_the_save_to_another_target() {
    let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
    let save = game.tap(|edit| {
        let lurker = foes::new_foe(edit, edit.scene(), "Lurker");
        edit.set(lurker, Any::SECRET, true);
        let threat = edit.create_named_in::<Move>(lurker, "Zorgle");
        challenge::open_saves(edit, &[ash], threat).unwrap()
    });
    game.tap(|edit| challenge::set_target(edit, save, ghoul.into()));
    game.settle(save, -2);
    assert_eq!(story::title(&game, &game.the(save)), "Ash saves against Ghoul");
    assert_kept(&game, "Zorgle");
}

#[test]
fn the_scar_of_a_secret_wound_is_secret_whichever_came_first() {
    for is_healed_first in [false, true] {
        let mut game @ Skirmish { ash, .. } = Skirmish::new();
        game.tap(|edit| edit.owned::<Suggestion>(Pack::ID).iter().for_each(|list| edit.remove(list.id())));
        let wound = game.harm(ash, "Zorgle");
        for heals in [is_healed_first, !is_healed_first] {
            game.tap(|edit| {
                if heals {
                    rest::heal(edit, wound);
                } else {
                    edit.set(wound, Any::SECRET, true);
                    owed::follow_secrecy(edit, wound.any());
                }
            });
        }
        assert_kept(&game, "Zorgle");
    }
}

#[test]
fn a_foe_that_the_bestiary_marks_hidden_stays_hidden_when_its_scene_is_played() {
    let mut game = Skirmish::new();
    game.tap(|edit| {
        let template = foes::new_foe(edit, Pack::ID, "Zorgle");
        edit.set(template, Any::SECRET, true);
        let crypt = prep::make_secret::<Scene>(edit, "The crypt");
        foes::add(edit, template, crypt, false);
        scene::enter(edit, crypt);
    });
    assert_eq!(scene::foes(&game).len(), 1);
    assert_kept(&game, "Zorgle");
}

#[test]
fn a_bond_with_a_secret_person_is_not_in_the_count_toward_an_overthrow() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.tap(|edit| {
        let spy = people::add_person(edit, None, "Spy");
        edit.set(spy, Any::SECRET, true);
        people::relate(edit, ash, spy, Tone::Positive, "Trust");
    });
    assert_eq!(masters::count(&game, ash).positives, 0);
}

#[test]
fn a_reserve_locks_the_sums_for_the_players_who_are_told_that_something_is_held_back() {
    let mut game = Skirmish::new();
    let roll = game.open(Purpose::Attack, Attribute::Tough);
    let wound = game.settle(roll, -2)[0].id();
    let mut early = game.player(2);
    let stands =
        |seen: &Campaign| (settle::can_change(seen, roll), settle::is_any_withheld(seen, &seen.get(roll).unwrap()));
    assert_eq!(stands(&early), (true, false));

    game.tap(|edit| edit.set(wound, Detail::NAME, "Zorgle"));
    game.tap(|edit| owed::reserve(edit, wound));
    early.merge(&CampaignFile::players(&game.session));
    assert_eq!([stands(&early), stands(&game.player(3)), game.as_players(stands)], [(false, true); 3]);
    assert_eq!(stands(&game), (false, false));
    assert_kept(&game, "Zorgle");

    game.tap(|edit| owed::reveal(edit, wound));
    assert_eq!(stands(&game.player(4)), (false, false));
}

#[test]
fn a_detail_that_is_hidden_in_any_other_way_locks_the_sums_too() {
    for is_on_a_hidden_foe in [false, true] {
        let mut game = Skirmish::new();
        let roll = game.open(Purpose::Attack, Attribute::Tough);
        let detail = game.settle(roll, -2)[0].id();
        game.tap(|edit| {
            owed::write(edit, detail, "Zorgle");
            if is_on_a_hidden_foe {
                let lurker = foes::new_foe(edit, edit.scene(), "Lurker");
                edit.set(lurker, Any::SECRET, true);
                owed::aim(edit, detail, lurker.any());
            } else {
                edit.set(detail, Any::SECRET, true);
                owed::follow_secrecy(edit, detail.any());
            }
        });
        assert!(!settle::can_change(&game.player(2), roll));
    }
}

#[test]
fn the_export_knows_when_it_leaves_a_secret_out() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let wound = game.harm(ash, "Zorgle");
    assert!(!markdown::leaves_out_secrets(&game));
    game.tap(|edit| edit.set(wound, Any::SECRET, true));
    assert!(markdown::leaves_out_secrets(&game) && !game.as_players(markdown::leaves_out_secrets));
}
