use super::*;
use crate::{
    campaign::file::pack,
    rules::{dice::Entered, e9::Property},
};

fn moths(kinds: usize, each: usize) -> String {
    (0..kinds).map(|number| format!("{each} Moths No{number} (AC 12, HD 1, hp 3, bite 1d6)\n\n")).collect()
}

fn keep(session: &mut Session, text: &str, scene: Option<Id<Scene>>) -> Result<(), String> {
    let creatures = stat_block::read(text).unwrap().creatures;
    session.play(|edit| pasted::take_in(edit, &creatures, scene, &mut Entered::new(&[])))
}

#[test]
fn a_paste_is_kept_whole_or_refused_whole() {
    let mut session = dungeon();
    let room = pack::room(&session.campaign());
    // Each is a foe, an attack and a note.
    let fault = keep(&mut session, &moths(2000, 1), None).unwrap_err();
    assert!(fault.contains("5,000") && fault.contains(&format!("first {}", room / 3)), "{fault}");
    assert_eq!(pack::room(&session.campaign()), room);
    // Pasting them again takes no more room.
    for _ in 0..2 {
        assert_eq!(keep(&mut session, &moths(room / 3, 1), None), Ok(()));
        assert_eq!(pack::room(&session.campaign()), room % 3);
    }
    assert_eq!(pack::objection(&session.campaign(), &pack::to_json(&session.campaign())), None);
}

#[test]
fn a_hack_past_the_limit_is_not_exported() {
    let mut session = dungeon();
    let objection = |session: &Session| pack::objection(&session.campaign(), &pack::to_json(&session.campaign()));
    session.play(|edit| (0..pack::room(edit)).for_each(|_| _ = edit.create_named_in::<Item>(Pack::ID, "Nail")));
    assert_eq!(objection(&session), None);
    session.play(|edit| edit.create_named_in::<Item>(Pack::ID, "One too many"));
    assert!(objection(&session).unwrap().contains("limit of 5,000 entries"));
}

#[test]
fn a_block_that_is_pasted_many_times_is_kept_once() {
    let mut session = dungeon();
    let room = pack::room(&session.campaign());
    assert_eq!(keep(&mut session, &moths(1, 1).repeat(3000), None), Ok(()));
    assert_eq!(pack::room(&session.campaign()), room - 3);
}

#[test]
fn a_scene_takes_only_so_many_at_once() {
    let mut session = dungeon();
    let scene = Some(session.campaign().scene());
    for text in [moths(501, 1), moths(21, 100)] {
        assert!(keep(&mut session, &text, scene).unwrap_err().contains("500 stat blocks and 2,000 creatures"));
    }
}

#[test]
fn a_monster_in_e9s_own_form_keeps_its_doubled_hit_points_and_its_piercing_bite() {
    let mut session = dungeon();
    let block = "Fen Ox\n(Level 2)\nArmor: 1 HP: (2d6+2)x2\nAttacks (13+): gore (d6 piercing)";
    let creatures = stat_block::read(block).unwrap().creatures;
    session.play(|edit| pasted::take_in(edit, &creatures, Some(edit.scene()), &mut Loaded(vec![3, 4]))).unwrap();
    let gore = Weapon::from(session.campaign().owned::<Attack>(session.who("Fen Ox")).remove(0));
    assert_eq!((session.hp("Fen Ox"), gore.properties().known()), (18, vec![Property::Piercing]));
}
