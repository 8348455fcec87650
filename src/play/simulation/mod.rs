//! Whole campaigns played from a seed, for the benchmark and for the limits that need no clock.

mod e9;
mod indie_hack;

use std::{collections::BTreeSet, rc::Rc};

use super::{detail, evening, people, scene, start};
use crate::{
    campaign::{
        Campaign, CampaignFile, Edit, Id, Kind, Record, Session, Stamp, fields::*, id::mix, pack::BUNDLED,
        testing::Phone,
    },
    rules::{Word, dice::Dice, indie_hack::Tone},
};

const PARTY: usize = 6;
const SCENES_AN_EVENING: usize = 5;
const ROLLS_A_SCENE: usize = 20;

/// Seeded dice, which also pick from lists and make up text.
struct Chance {
    state: u64,
    words: Vec<String>,
}

impl Dice for Chance {
    fn roll(&mut self, sides: u32) -> u32 {
        self.state = mix(self.state);
        (self.state % u64::from(sides)) as u32 + 1
    }
}

impl Chance {
    fn one_in(&mut self, sides: u32) -> bool {
        self.roll(sides) == 1
    }

    fn pick<T: Clone + Default>(&mut self, from: &[T]) -> T {
        from.get(self.roll(from.len().max(1) as u32) as usize - 1).cloned().unwrap_or_default()
    }

    /// From two to `most` words of the bundled packs' vocabulary.
    fn phrase(&mut self, most: u32) -> String {
        let places: Vec<u32> = (0..=self.roll(most - 1)).map(|_| self.roll(self.words.len() as u32) - 1).collect();
        places.iter().map(|place| self.words[*place as usize].as_str()).collect::<Vec<_>>().join(" ")
    }
}

struct Table {
    phone: Rc<Phone>,
    session: Session,
    chance: Chance,
    /// The most characters that one tap has added to storage.
    largest_tap: usize,
}

impl Table {
    fn campaign(&self) -> &Campaign {
        self.session.campaign()
    }

    fn tap<T>(&mut self, change: impl FnOnce(&mut Edit, &mut Chance) -> T) -> T {
        let before = self.phone.characters_used();
        self.phone.clock.set(self.phone.clock.get() + u64::from(self.chance.roll(20_000)));
        let result = self.session.tap(|edit| change(edit, &mut self.chance));
        self.largest_tap = self.largest_tap.max(self.phone.characters_used().saturating_sub(before));
        result
    }

    fn pick(&mut self, from: &[Record]) -> Id {
        self.chance.pick(from).id
    }
}

/// What differs between the engines.
struct Game {
    create: fn(&mut Table) -> Id,
    /// Sets up a scene's foes, and looks after the party.
    prepare: fn(&mut Table),
    roll: fn(&mut Table, Id),
}

/// The usual campaign at scale 1: 6 characters, 30 other people, 150 relationships, 10 evenings and 1,000 rolls.
fn play(engine: Engine, scale: usize) -> Table {
    let game = match engine {
        Engine::IndieHack => indie_hack::GAME,
        Engine::E9 => e9::GAME,
    };
    let phone = Phone::new(scale as u64);
    let pack = BUNDLED.iter().find(|pack| pack.engine == engine).unwrap().read().unwrap();
    let session =
        Session::create(phone.clone(), &start::campaign("The long road", &pack, Stamp { time: 1, writer: 1 }, 1));
    let text = include_str!("../../campaign/packs/fantasy.json").replace("\\n", " ");
    let words: BTreeSet<&str> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2).collect();
    let chance = Chance { state: 1, words: words.into_iter().map(str::to_owned).collect() };
    let mut table = Table { phone, session, chance, largest_tap: 0 };

    for number in 0..10 * scale {
        if number % 10 == 0 {
            scene::party(table.campaign()).iter().for_each(|old| table.tap(|edit, _| edit.set(old.id, ABSENT, true)));
            for _ in 0..PARTY {
                let character = (game.create)(&mut table);
                table.tap(|edit, chance| edit.write(character, NAME, &chance.phrase(2)));
                table.tap(|edit, chance| edit.write(character, TEXT, &chance.phrase(60)));
            }
        }
        if number > 0 {
            table.phone.clock.set(table.phone.clock.get() + 7 * 24 * 3_600_000);
            table.tap(|edit, _| evening::end(edit));
            table.tap(|edit, _| evening::start(edit));
        }
        (0..SCENES_AN_EVENING).for_each(|_| play_scene(&mut table, &game));
        widen_the_web(&mut table, 3 * (number + 1), 15 * (number + 1));
    }
    table
}

fn play_scene(table: &mut Table, game: &Game) {
    let scene = table.tap(|edit, _| scene::begin(edit));
    table.tap(|edit, chance| edit.write(scene, NAME, &chance.phrase(4)));
    (0..2).for_each(|_| _ = table.tap(|edit, chance| detail::add(edit, scene, &chance.phrase(4))));
    (game.prepare)(table);
    for _ in 0..ROLLS_A_SCENE {
        let actor = table.pick(&scene::party(table.campaign()));
        (game.roll)(table, actor);
        while table.session.compact() {}
    }
}

fn widen_the_web(table: &mut Table, people: usize, relationships: usize) {
    while table.campaign().all(Kind::Person).len() < people {
        table.tap(|edit, chance| people::add_person(edit, Id::NONE, &chance.phrase(2)));
    }
    while table.campaign().all(Kind::Relationship).len() < relationships {
        let lately = [scene::party(table.campaign()), table.campaign().recent(Kind::Person, 30)].concat();
        let (from, to) = (table.pick(&lately), table.pick(&lately));
        let tone = table.chance.pick(&[Tone::Positive, Tone::Negative]);
        if from != to {
            table.tap(|edit, chance| people::relate(edit, from, to, tone, &chance.phrase(3)));
        }
    }
}

/// Checks both sizes of one engine, and leaves their files in `$TALLOW_BENCH` if that is set.
fn check(engine: Engine) {
    for (size, scale) in [("usual", 1), ("large", 10)] {
        let table = play(engine, scale);
        let (stored, tap) = (table.phone.characters_used(), table.largest_tap);
        let name = format!("{}-{size}", engine.key());
        println!("{name}: {stored} characters stored; at most {tap} written by a tap");
        if let Some(folder) = std::env::var_os("TALLOW_BENCH").map(std::path::PathBuf::from) {
            let dump = serde_json::to_string(&*table.phone.store.borrow()).unwrap();
            std::fs::write(folder.join(format!("{name}.storage.json")), dump).unwrap();
            std::fs::write(folder.join(format!("{name}.json")), CampaignFile::whole(table.campaign()).to_json())
                .unwrap();
        }
        assert!(tap < 8000 && stored < 2_600_000);
        let reopened = table.phone.reopen(&table.session);
        assert!(reopened.campaign().records().eq(table.campaign().records()), "{name} reopens whole");
    }
}

#[test]
#[ignore = "slow unless optimised: scripts/bench --space runs it"]
fn a_hundred_evenings_of_the_indie_hack_fit_in_storage() {
    check(Engine::IndieHack);
}

#[test]
#[ignore = "slow unless optimised: scripts/bench --space runs it"]
fn a_hundred_evenings_of_e9_fit_in_storage() {
    check(Engine::E9);
}
