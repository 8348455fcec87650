//! A first evening: the starters, ready-made characters, and the lessons.

use super::{
    lessons::{Lesson, Moment, Taught},
    *,
};
use crate::campaign::{adventure::places, call, testing::Highest, tests::declared::assert_declared};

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
        for words in ["gives up the", "Precise save", "The party acts first", "That ends the tale"] {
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

#[test]
fn a_ready_made_character_has_the_scores_that_the_list_shows() {
    for (pack, class, listed, scores) in
        [(0, "Veteran", "Tough +2, Precise +1, Clever −1 · ", [2, 1, -1]), (1, "Detective", "Clever +2 · ", [0, 0, 2])]
    {
        let mut session = starter(pack);
        let class = session.find::<Class>(class);
        let one = session.play(|edit| ready_made::make(edit, class, &mut Highest));
        assert!(ready_made::in_words(&session.campaign(), class).starts_with(listed));
        assert_eq!(sheet::scores(&session.campaign(), one), Scores(scores));
    }
}

#[test]
fn a_loss_is_explained_to_whoever_watches_and_the_gms_win_by_4_names_no_ally() {
    let (mut game, mut taught) = (Skirmish::new(), Taught::default());
    game.tap(|edit| edit.set(Root::ID, Root::TEACHES, true));
    let [first, second] = game.play(Purpose::Attack, -4).iter().map(Detail::id).collect::<Vec<_>>()[..] else {
        panic!("a win by 4 owes two details")
    };
    assert_eq!(taught.due(&game, Moment::Watching(first)), Some(Lesson::Loss));
    taught.see(&game, Lesson::Loss, Moment::Watching(first));
    taught.see(&game, Lesson::Loss, Moment::Watching(second));
    assert_eq!([first, second].map(|it| taught.due(&game, Moment::Watching(it))), [Some(Lesson::Loss), None]);
    taught.dismiss(&[Lesson::Wound]);
    assert_eq!(taught.due(&game, Moment::Writing(second)), Some(Lesson::Pile));
}

#[test]
fn a_call_is_past_once_it_is_answered_and_play_goes_on_and_no_one_is_chided_for_saving() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    game.play(Purpose::Plain, 2);
    let save = |edit: &mut Edit, one| challenge::open(edit, one, Purpose::Save, Attribute::Precise).any();
    game.tap(|edit| call::make(edit, "Precise save", &[ash], save));
    let open = call::open(&game).unwrap();
    let answer = call::answers(&game, open)[0].roll.cast();
    assert!(!call::is_answered(&game, open) && !game.warns(answer, "rolled last time"));
    game.settle(answer, 2);
    assert_eq!((call::is_answered(&game, open), call::is_past(&game, open)), (true, false));
    let next = game.open(Purpose::Plain, Attribute::Clever);
    assert!(!game.warns(next, "rolled last time"));
    game.settle(next, 2);
    assert!(call::is_past(&game, open));
}
