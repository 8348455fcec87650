//! Stealth, watches, surprise, doors, locks, traps, climbing, tracks, repairs and lanterns.

use super::*;
use crate::engines::e9::records::{Task, Trail};

impl Session {
    fn sets_to(&mut self, task: Task, doers: &[&str]) -> Id<Throw> {
        let doers = self.all(doers);
        self.play(|edit| {
            let id = task::open(edit, task, &[]);
            throw::aim_at(edit, id, doers);
            id
        })
    }

    fn does(&mut self, task: Task, doers: &[&str], faces: &[u32]) -> Made {
        let id = self.sets_to(task, doers);
        self.throws(|_| id, faces)
    }

    fn outlook(&self, id: Id<Throw>) -> String {
        outlook::of(&self.campaign(), &self.campaign().get(id).unwrap())
    }

    fn chance(&mut self, task: Task, doer: &str) -> String {
        let id = self.sets_to(task, &[doer]);
        self.outlook(id)
    }
}

#[test]
fn the_party_is_heard_only_if_one_fails_stealth_and_a_watcher_passes_alertness() {
    // Tansy needs 3, Ilvane 4, and a goblin 5.
    for (faces, verdict) in
        [(&[3, 4][..], "Unnoticed"), (&[3, 3, 4], "Unnoticed"), (&[3, 3, 5], "Heard by anything on watch")]
    {
        assert_eq!(dungeon().does(Task::Sneak, &["Tansy", "Ilvane", "Soot goblin 1"], faces).verdict, verdict);
    }
}

#[test]
fn sneaking_makes_other_checks_harder_for_all_but_experts() {
    let mut session = dungeon();
    session.does(Task::Sneak, &["Tansy", "Ilvane"], &[6, 6]);
    assert_eq!(session.chance(Task::Search, "Tansy"), "Alertness. Normal, 4+: 50%.");
    assert_eq!(session.chance(Task::Search, "Ilvane"), "Alertness. Hard, 5+: 11%. Harder: Sneaking.");
    session.play(exploration::next_turn);
    assert_eq!(session.state("Ilvane"), "");
}

#[test]
fn those_who_passed_no_stealth_or_alertness_miss_the_surprise_round() {
    let mut session = dungeon();
    let watch = session.sets_to(Task::Watch, &["Tansy"]);
    session.with(watch, Throw::WARY, true);
    session.throws(|_| watch, &[1, 4]);
    let surprise = session.does(Task::Surprise, &["Brann", "Ilvane", "Wax penitent"], &[5, 4, 5]);
    let stunned = |session: &Session, name| marks::has(&session.campaign(), &session.one(name), Mark::Stunned);
    let everyone = ["Brann", "Tansy", "Ilvane", "Dagny", "Wax penitent", "Soot goblin 1"];
    assert_eq!(everyone.map(|name| stunned(&session, name)), [false, false, true, true, false, true]);
    assert_eq!(surprise.verdict, "Caught by surprise");
    session.play(next_round);
    assert_eq!(everyone.map(|name| stunned(&session, name)), [false; 6]);
}

#[test]
fn surprise_tells_the_players_nothing_of_a_hidden_foe() {
    let mut session = dungeon();
    let penitent = session.who("Wax penitent");
    session.play(|edit| edit.set(penitent, Any::SECRET, true));
    let id = session.play(|edit| task::open(edit, Task::Surprise, &[]));
    let surprise = session.throws(|_| id, &[1; 8]);
    assert_eq!(session.state("Wax penitent"), "Stunned");
    assert!(!session.campaign().is_secret(surprise.id()) && !surprise.lines.concat().contains("penitent"));
    assert!(!surprise.targets().contains(&penitent));
}

#[test]
fn strength_checks_add_up_against_a_door() {
    let mut session = dungeon();
    for (faces, verdict) in [([1, 2], "It holds"), ([2, 2], "It gives way")] {
        let id = session.sets_to(Task::Force, &["Brann", "Dagny"]);
        session.with(id, Throw::AMOUNT, 7);
        assert_eq!(session.throws(|_| id, &faces).verdict, verdict);
    }
}

#[test]
fn a_locks_difficulty_is_an_experts_and_inspecting_it_first_helps() {
    let mut session = dungeon();
    assert_eq!(session.chance(Task::Pick, "Tansy"), "Finesse. Normal, 3+: 67%.");
    assert_eq!(session.chance(Task::Disarm, "Ilvane"), "Finesse. Hard, 5+: 11%. Harder: Not an expert.");
    session.does(Task::Inspect, &["Ilvane"], &[4]);
    assert_eq!(session.chance(Task::Pick, "Tansy"), "Finesse. Easy, 3+: 89%. Easier: Inspected first.");
    let id = session.play(|edit| task::open(edit, Task::Pick, &[]));
    let picked = session.throws(|_| id, &[1, 3]);
    assert_eq!(session.tale(&picked), "Tansy tries to pick a lock. The lock opens.");
}

#[test]
fn an_unencumbered_expert_climbs_with_no_check_and_alone_can_scale_a_sheer_wall() {
    let mut session = dungeon();
    assert_eq!(session.does(Task::Climb, &["Tansy"], &[]).verdict, "The climb is made");
    assert!(session.chance(Task::Scale, "Tansy").starts_with("Agility. Normal, 5+: 33%."));
    assert!(session.chance(Task::Scale, "Ilvane").starts_with("Agility. Impossible"));
    let tansy = session.who("Tansy");
    session.play(|edit| gear::add(edit, tansy, "Shield"));
    assert!(session.chance(Task::Scale, "Tansy").starts_with("Agility. Impossible"));
}

#[test]
fn fresh_tracks_are_easier_old_ones_harder_and_reading_them_a_step_harder() {
    let mut session = dungeon();
    for (task, trail, difficulty) in [
        (Task::Track, Trail::Fresh, "Easy"),
        (Task::Track, Trail::Old, "Hard"),
        (Task::ReadTracks, Trail::Fresh, "Normal"),
        (Task::ReadTracks, Trail::Today, "Hard"),
    ] {
        let id = session.sets_to(task, &["Tansy"]);
        session.with(id, Throw::TRAIL, trail);
        assert!(session.outlook(id).starts_with(&format!("Survival. {difficulty}")));
    }
    let tansy = session.find::<Character>("Tansy");
    session.play(|edit| edit.set(tansy, ClassTraits::EXPERTISE, Talent::Survival));
    assert!(session.does(Task::Track, &["Tansy"], &[1, 5]).lines[0].contains("reads them at once"));
}

#[test]
fn fletching_adds_to_supplies_and_so_does_foraging_once_rations_are_counted() {
    let mut session = dungeon();
    session.does(Task::Forage, &["Tansy"], &[5, 6]);
    let brann = session.who("Brann");
    session.play(|edit| gear::add(edit, brann, "Rations"));
    session.does(Task::Forage, &["Tansy"], &[5, 3]);
    session.does(Task::Forage, &["Tansy"], &[5, 1]);
    session.does(Task::Fletch, &["Ilvane"], &[5, 2]);
    let count = |who, name| {
        session.campaign().owned::<Item>(session.who(who)).iter().find(|it| it.name() == name).map(Item::quantity)
    };
    assert_eq!([count("Tansy", "Rations"), count("Ilvane", "Bolts")], [Some(4), Some(2)]);
}

#[test]
fn finesse_repairs_a_point_of_armour() {
    let mut session = dungeon();
    let armour = gear::worn(&session.campaign(), session.who("Brann")).unwrap().id();
    session.play(|edit| edit.set(armour, Item::SUNDERED, 2));
    session.does(Task::Repair, &["Tansy"], &[1, 3]);
    assert_eq!(session.campaign().read(armour, Item::SUNDERED), 1);
}

#[test]
fn a_lantern_burns_a_day_on_a_flask_and_is_easier_to_keep_lit_than_a_torch() {
    let mut session = dungeon();
    let brann = session.who("Brann");
    let oil = session.play(|edit| gear::add(edit, brann, "Lamp oil"));
    session.acts("", Action::Lantern, &[]);
    let lights = exploration::burning(&session.campaign());
    assert_eq!((lights[1].lasts(), session.campaign().read(oil, Item::QUANTITY)), (24 * 6, 0));
    let ilvane = [session.find("Ilvane")];
    session.throws(|edit| task::open_shelter(edit, lights[1].id(), &ilvane), &[1, 5]);
    session.throws(|edit| task::open_shelter(edit, lights[0].id(), &ilvane), &[1]);
    assert_eq!(exploration::burning(&session.campaign()), lights[1..]);
}

#[test]
fn leadership_rescues_a_failed_save_against_fear() {
    let mut session = dungeon();
    let brann = session.find::<Character>("Brann");
    session.play(|edit| advancement::take_feat(edit, brann, "Leadership"));
    let tansy = session.all(&["Tansy"]);
    let failed =
        session.throws(|edit| effect::open_trap(edit, effect::reading::read("save against Fear or flee"), tansy), &[1]);
    assert_eq!(
        (rally::leaders(&session.campaign(), &failed), session.state("Tansy")),
        (session.all(&["Brann"]), "Panicked".to_owned())
    );
    session.throws(|edit| rally::open(edit, brann.into(), failed.id()).unwrap(), &[5]);
    assert_eq!(session.state("Tansy"), "");
}
