//! A first evening: the starters, ready-made characters, and the lessons.

use super::{
    lessons::{Lesson, Moment, Taught},
    *,
};
use crate::campaign::{adventure::places, testing::Highest, tests::declared::assert_declared};

fn starter(pack: usize) -> Session {
    let bundled = &IndieHack.packs()[pack];
    let (pack, starter) = (PackFile::bundled(games(), bundled).unwrap(), IndieHack.starter(bundled).unwrap());
    let records = start::with_starter(games(), "", &pack, starter, (Stamp { time: 1, writer: 1 }, 1)).unwrap();
    assert_declared(&records, bundled.name);
    Session::create(Phone::new(1), &records, games())
}

fn go_on(session: &mut Session) {
    session.play(|edit| {
        let exit = places::exits(edit, places::here(edit).unwrap().id()).pop().unwrap();
        places::go_through(edit, exit, &mut Highest);
    });
}

#[test]
fn each_starter_has_a_conversation_a_danger_and_a_fight_and_keeps_the_gms_text() {
    for (pack, host, foes) in
        [(0, "Abbess Orla", ["The Chandler", "Wax sister"]), (1, "Marta Voss", ["The Foreman", "Hired hand"])]
    {
        let mut session = starter(pack);
        assert_eq!(scene::people(&session.campaign()).iter().map(|it| it.title()).collect::<Vec<_>>(), [host]);
        let copy = CampaignFile::players(&session).to_json();
        assert!(copy.contains(host) && foes.iter().all(|foe| !copy.contains(foe)));
        go_on(&mut session);
        go_on(&mut session);
        let standing = foes::standing(&session.campaign());
        assert_eq!(standing.iter().map(|foe| foe.title()).collect::<Vec<_>>(), foes);
        assert!(standing.iter().all(|foe| session.campaign().owned::<Move>(foe.id()).len() == 1));
        for words in ["gives up the", "Precise save", "The party acts first"] {
            assert!(CampaignFile::whole(&session).to_json().contains(words));
            assert!(!CampaignFile::players(&session).to_json().contains(words), "{words}");
        }
    }
}

#[test]
fn a_ready_made_character_has_been_through_every_step() {
    for pack in [0, 1] {
        let mut session = starter(pack);
        let classes = session.campaign().owned::<Class>(Pack::ID);
        for class in &classes {
            session.play(|edit| ready_made::make(edit, class.id(), &mut Highest));
        }
        let campaign = session.campaign();
        for (one, class) in scene::party(&campaign).iter().zip(&classes) {
            assert_eq!((creation::steps_left(&campaign, one).as_str(), one.unfinished()), ("", false));
            // A random +1, and a +1 and a −1 by choice.
            assert_eq!(
                one.tough() + one.precise() + one.clever(),
                class.tough() + class.precise() + class.clever() + 1
            );
            assert_eq!(people::held(&campaign, one.id()).len(), classes.len() - 1);
            assert!(masters::has_open_orders(&campaign, &masters::oaths(&campaign, one.id())[0]));
        }
    }
}

#[test]
fn a_lesson_stays_with_the_roll_that_first_raised_it_unless_that_is_cancelled() {
    let (mut game, mut taught) = (Skirmish::new(), Taught::default());
    let cancelled = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(taught.due(&game, Moment::Aiming(cancelled)), None, "only a starter teaches");
    game.tap(|edit| edit.set(Root::ID, Root::TEACHES, true));
    taught.show(Lesson::Attack, cancelled.any());
    let first = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(taught.due(&game, Moment::Aiming(first)), Some(Lesson::Attack));
    taught.show(Lesson::Attack, first.any());
    taught = Taught::read(&format!("{} nonsense talk", taught.written()));
    assert_eq!(taught.due(&game, Moment::Aiming(first)), Some(Lesson::Attack));

    let owed = game.settle(first, 1);
    let due = |taught: &Taught, game: &Skirmish| [0, 1].map(|it| taught.due(game, Moment::Writing(owed[it].id())));
    assert_eq!(due(&taught, &game), [Some(Lesson::Fell), Some(Lesson::Price)]);
    taught.dismiss(&[Lesson::Price]);
    assert_eq!(due(&taught, &game), [Some(Lesson::Fell), None]);
    let second = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(taught.due(&game, Moment::Aiming(second)), None);
}
