use super::*;

/// The Ghoul has a shotgun.
fn gunfight() -> Skirmish {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::with_pack("Modern");
    game.give(ghoul, "Shotgun");
    game
}

#[test]
fn hits_that_a_vest_stopped_stay_stopped_and_a_deadly_one_stays_deadly() {
    let mut game @ Skirmish { ash, .. } = gunfight();
    let vest = game.give(ash, "Bulletproof vest");
    for _ in 0..2 {
        let hit = game.play(Purpose::Attack, -2)[0].id();
        game.tap(|edit| uses::absorb(edit, hit, vest));
        game.tap(|edit| owed::confirm(edit, hit));
    }
    assert_eq!((game.filled(vest), game.told("The hit is Deadly.")), (2, 0));
    game.play(Purpose::Attack, -2);
    assert_eq!(game.told("The hit is Deadly."), 1);
    game.tap(|edit| sheet::mend(edit, vest));
    assert_eq!(game.told("The hit is Deadly."), 1);
}

#[test]
fn a_save_shows_deadly_against_a_move_that_fires_the_weapon() {
    let mut game @ Skirmish { ash, ghoul, .. } = gunfight();
    for (harm, tags, is_deadly) in [
        (Harm::Damage, "bullet", true),
        (Harm::Damage, "", true),
        (Harm::Damage, "blade", false),
        (Harm::None, "", false),
    ] {
        let save = game.tap(|edit| {
            let threat = edit.create_in::<Move>(ghoul);
            edit.set(threat, Move::HARM, harm);
            edit.set(threat, Move::TAGS, tags);
            challenge::open_saves(edit, &[ash], threat).unwrap()
        });
        assert_eq!(game.warns(save, "Ghoul’s Shotgun is Deadly at this range."), is_deadly);
        game.settle(save, -2);
        assert_eq!(story::verdict(&game, &game.the(save)).is_some(), is_deadly);
    }
}

#[test]
fn on_a_draw_each_deadly_gun_hits() {
    let mut game @ Skirmish { ash, .. } = gunfight();
    game.tap(|edit| edit.set(Pack::ID, Pack::DEADLY_DAMAGE, 1));
    assert_eq!((game.play(Purpose::Attack, 0).len(), game.told("The foe’s hit is Deadly.")), (3, 1));
    game.give(ash, "Shotgun");
    assert_eq!((game.play(Purpose::Attack, 0).len(), game.told("Both hits are Deadly.")), (4, 1));
}
