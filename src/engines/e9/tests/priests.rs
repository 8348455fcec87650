//! Domains, oaths and rebuking. Dagny is a level 2 priest with Bearing 4+.

use super::*;

impl Session {
    fn rebukes(&mut self, targets: &[&str], faces: &[u32]) {
        let (dagny, targets) = (self.find("Dagny"), self.all(targets));
        let id = self.play(|edit| rebuke::open(edit, dagny));
        self.play(|edit| throw::aim_at(edit, id, targets));
        self.throws(|_| id, faces);
    }
}

#[test]
fn a_slot_serves_for_a_common_miracle_or_one_of_the_priests_own_domain() {
    let mut session = dungeon();
    let dagny = session.find::<Character>("Dagny");
    let castable =
        |session: &Session| magic::castable(&session.campaign(), dagny).iter().map(Spell::name).collect::<Vec<_>>();
    session.play(|edit| magic::join_domain(edit, dagny, "Storm"));
    assert_eq!(castable(&session), ["Close the wound", "Steady heart", "Thunderclap"]);
    let clap = session.campaign().owned::<Spell>(dagny)[2].id();
    session.play(|edit| edit.set(clap, Spell::TEXT, "In her own words."));
    session.play(|edit| magic::join_domain(edit, dagny, "Hearth"));
    assert_eq!(session.campaign().owned::<Spell>(dagny).len(), 2 + 1 + 5);
    assert_eq!(castable(&session), ["Close the wound", "Steady heart", "Banked coals"]);
}

#[test]
fn a_rebuke_drives_back_the_unholy_up_to_the_priests_level() {
    let mut session = dungeon();
    session.meets("Barrow wight");
    let dagny = session.find("Dagny");
    let id = session.play(|edit| rebuke::open(edit, dagny));
    assert_eq!(session.campaign().read(id, Throw::TARGETS), session.all(&["Wax penitent"]));
    session.rebukes(&["Wax penitent", "wight"], &[3]);
    assert_eq!(session.state("Wax penitent"), "");
    session.rebukes(&["Wax penitent", "wight"], &[4]);
    assert_eq!([session.state("Wax penitent"), session.state("wight")], ["Panicked", ""]);
    session.rebukes(&["wight"], &[6, 4]);
    assert_eq!(session.state("wight"), "Panicked");
}

#[test]
fn a_rebuke_destroys_one_hit_die_from_level_five_and_two_at_nine() {
    for (level, destroyed) in [(4, [false, false]), (5, [true, false]), (8, [true, false]), (9, [true, true])] {
        let mut session = dungeon();
        session.sets("Dagny", Creature::LEVEL, level);
        session.rebukes(&["Soot goblin 1", "Wax penitent"], &[6]);
        assert_eq!(["Soot goblin 1", "Wax penitent"].map(|name| session.one(name).dead()), destroyed);
    }
}

#[test]
fn a_blessing_lasts_while_its_oath_is_kept_and_then_curses_until_atonement() {
    let mut session = dungeon();
    let (heart, brann) = (session.find::<Spell>("Steady heart"), session.who("Brann"));
    let ritual = session.throws(|edit| magic::open(edit, Action::Ritual, heart), &[4]).id();
    let id = session.play(|edit| effect::open_ritual(edit, ritual)).unwrap();
    assert!(effect::can_be_sworn(&session.campaign(), &session.campaign().get(id).unwrap()));
    session.with(id, Throw::SWORN, true);
    session.throws(|_| id, &[]);
    session.play(rest::at_an_inn);
    assert_eq!((session.state("Brann"), session.prepared("Close the wound")), ("Heartened (by oath)".to_owned(), 2));
    for state in ["Cursed (by oath)", ""] {
        session.play(|edit| marking::turn_oath(edit, marks::oaths(edit, brann)[0].id()));
        session.works("Dagny", "Lift the yoke", &["Brann"], &[]);
        session.play(rest::at_an_inn);
        assert_eq!(session.state("Brann"), state);
    }
}
