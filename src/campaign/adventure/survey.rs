//! A pasted adventure as its preview shows it: what was read, what was guessed, and the GM's corrections.

use std::collections::{HashMap, HashSet};

use super::lurkers;
use crate::campaign::{
    access::lookup::Campaign,
    game::{Game, StatBlock},
    kinds::Foe,
    loot,
    reader::{self, Amount, Names, Reading, Room, Treasure},
    typed::id::Id,
    wording::{joined, when},
};

/// The most sorts of foe, and the most finds, that are guessed for one room.
const MOST: usize = 20;

/// The most ways that are guessed in all.
const MOST_WAYS: usize = 4000;

/// The starts of words that say a monster is not seen at once.
const HIDING: [&str; 15] = [
    "hide",
    "hiding",
    "hidden",
    "ambush",
    "lurk",
    "disguis",
    "invisible",
    "pretend",
    "animate",
    "conceal",
    "burst",
    "emerge",
    "actually",
    "covered",
    "underneath",
];

#[derive(Clone)]
pub struct Survey {
    pub reading: Reading,
    /// Each different stat block of the paste.
    pub blocks: Vec<StatBlock>,
    /// For each room.
    guesses: Vec<Vec<Guess>>,
    game: &'static dyn Game,
    known: Vec<(String, Id<Foe>)>,
    /// For each room, the marks of the guesses that were struck out. They outlast a split or join.
    struck: Vec<HashSet<String>>,
    /// No foes come on until the GM says.
    pub all_wait: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// The words that the players will be given.
    Aloud,
    Foes {
        monster: Monster,
        count: Amount,
        waits: bool,
    },
    Find(Treasure),
    /// To the room of this number.
    Way {
        to: usize,
        name: String,
        is_secret: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Monster {
    /// The number of a stat block.
    Pasted(usize),
    Known(Id<Foe>),
}

impl Survey {
    pub fn of(campaign: &Campaign, text: &str) -> Result<Self, reader::TooLong> {
        let known = lurkers::bestiary(campaign, None).iter().map(|foe| (foe.name(), foe.id())).collect();
        let (reading, game) = (reader::read(text)?, campaign.game());
        let mut survey =
            Self { reading, game, known, blocks: Vec::new(), guesses: Vec::new(), struck: Vec::new(), all_wait: false };
        survey.guess();
        Ok(survey)
    }

    pub fn split(&mut self, room: usize, paragraph: usize) {
        self.reading.split(room, paragraph);
        if self.struck.len() < self.reading.rooms.len() {
            self.struck.insert(room, self.struck[room].clone());
        }
        self.guess();
    }

    /// Joins a room to the one before it.
    pub fn join(&mut self, room: usize) {
        self.reading.join(room);
        if self.struck.len() > self.reading.rooms.len() {
            let struck = self.struck.remove(room);
            self.struck[..room].last_mut().into_iter().for_each(|before| before.extend(struck.iter().cloned()));
        }
        self.guess();
    }

    /// Makes the introduction a room, from this paragraph on.
    pub fn split_preface(&mut self, paragraph: usize) {
        let text = std::mem::take(&mut self.reading.preface);
        self.reading.rooms.insert(0, Room { text: format!("-\n\n{text}"), ..Room::default() });
        self.reading.tables.iter_mut().filter_map(|table| table.room.as_mut()).for_each(|room| *room += 1);
        self.reading.split(0, paragraph + 1);
        self.reading.preface = self.reading.rooms.remove(0).text.split_off(1).trim_start().to_owned();
        self.reading.tables.iter_mut().for_each(|table| table.room = table.room.and_then(|room| room.checked_sub(1)));
        if self.struck.len() < self.reading.rooms.len() {
            self.struck.insert(0, HashSet::new());
        }
        self.guess();
    }

    /// What is guessed of a room, less what was struck out.
    pub fn guesses(&self, room: usize) -> Vec<Guess> {
        let all = self.guesses.get(room).into_iter().flatten();
        let mut guesses: Vec<_> = all.filter(|guess| !self.struck[room].contains(&self.mark(guess))).cloned().collect();
        for guess in &mut guesses {
            if let Guess::Foes { waits, .. } = guess {
                *waits |= self.all_wait;
            }
        }
        guesses
    }

    /// How the sums of a room that could be read two ways were read.
    pub fn doubts(&self, room: usize) -> String {
        let doubts = self.reading.rooms.get(room).map(|room| reader::doubts(&room.text)).unwrap_or_default();
        doubts[..doubts.len().min(MOST)].join(" ")
    }

    pub fn strike(&mut self, room: usize, guess: &Guess) {
        let mut marks = vec![(room, self.mark(guess))];
        if let Guess::Way { to, .. } = guess {
            marks.push((*to, self.mark_of_way_to(room)));
        }
        marks.into_iter().for_each(|(room, mark)| _ = self.struck[room].insert(mark));
    }

    pub fn name_of(&self, monster: Monster) -> &str {
        match monster {
            Monster::Pasted(block) => &self.blocks[block].name,
            Monster::Known(foe) => self.known.iter().find(|(_, id)| *id == foe).map_or("", |(name, _)| name),
        }
    }

    /// `3 × Orc`, `140 coins` or `Secret door to 5`.
    pub fn in_words(&self, guess: &Guess) -> String {
        match guess {
            Guess::Aloud => "Words for the players".to_owned(),
            Guess::Foes { monster, count, waits } => count.of(self.name_of(*monster)) + &when(*waits, ", in wait"),
            Guess::Find(treasure) => loot::treasure_in_words(treasure),
            Guess::Way { to, name, is_secret } => {
                let Room { key, name: room, .. } = &self.reading.rooms[*to];
                let way = if name.is_empty() { "Way" } else { name };
                let secret = when(*is_secret && !way.to_lowercase().contains("secret"), "(secret)");
                joined(&[format!("{way} to {}", if key.is_empty() { room } else { key }), secret], " ")
            }
        }
    }

    fn mark(&self, guess: &Guess) -> String {
        match guess {
            Guess::Way { to, .. } => self.mark_of_way_to(*to),
            Guess::Foes { monster, .. } => self.name_of(*monster).to_owned(),
            guess => self.in_words(guess),
        }
    }

    /// A room is known by its first words, which no correction changes.
    fn mark_of_way_to(&self, room: usize) -> String {
        format!("→ {}", reader::paragraphs(&self.reading.rooms[room].text).first().unwrap_or(&""))
    }

    fn guess(&mut self) {
        self.struck.resize(self.reading.rooms.len(), HashSet::new());
        let in_rooms = self.read_blocks();
        let pasted = self.blocks.iter().enumerate().map(|(number, block)| (&block.name, Monster::Pasted(number)));
        let all = pasted.chain(self.known.iter().map(|(name, foe)| (name, Monster::Known(*foe))));
        let (titles, monsters): (Vec<String>, Vec<Monster>) =
            all.map(|(name, monster)| (name.clone(), monster)).unzip();
        let keys: Vec<_> = self.reading.rooms.iter().map(|room| room.key.clone()).collect();
        let names = Names::new(&keys, &titles, &[], &[]);
        let of_room = |(room, stated): (&Room, &Vec<(usize, i32)>)| {
            let foes = reader::foes(room, stated, &names).into_iter();
            let foes = foes.take(MOST).map(|(which, count)| Guess::Foes {
                monster: monsters[which],
                count,
                waits: lie_in_wait(&room.text, &titles[which]),
            });
            let aloud = (!room.aloud.is_empty()).then_some(Guess::Aloud);
            aloud
                .into_iter()
                .chain(foes)
                .chain(reader::treasure(&room.text).into_iter().take(MOST).map(Guess::Find))
                .collect::<Vec<_>>()
        };
        self.guesses = self.reading.rooms.iter().zip(&in_rooms).map(of_room).collect();
        for reader::Way { from, to, name, is_secret } in self.reading.ways().into_iter().take(MOST_WAYS) {
            self.guesses[from].push(Guess::Way { to, name: name.clone(), is_secret });
            self.guesses[to].push(Guess::Way { to: from, name, is_secret });
        }
    }

    /// Gives the number and count of each block that stands in each room.
    fn read_blocks(&mut self) -> Vec<Vec<(usize, i32)>> {
        let (mut blocks, mut numbers) = (Vec::new(), HashMap::new());
        let mut read = |text: &str| {
            let number = |block: StatBlock| {
                let (count, key) = (block.count, (block.name.clone(), block.text.clone()));
                let number = *numbers.entry(key).or_insert_with(|| {
                    blocks.push(block);
                    blocks.len() - 1
                });
                (number, count)
            };
            self.game.stat_blocks(text).into_iter().map(number).collect::<Vec<_>>()
        };
        read(&self.reading.preface);
        let in_rooms = self.reading.rooms.iter().map(|room| read(&room.text)).collect();
        self.blocks = blocks;
        in_rooms
    }
}

/// Whether a sentence speaks of both a monster and hiding.
fn lie_in_wait(text: &str, monster: &str) -> bool {
    let (text, monster) = (text.to_lowercase(), monster.to_lowercase());
    let noun = monster.split_whitespace().last().unwrap_or_default().trim_end_matches('s');
    let tells_of_hiding =
        |sentence: &str| sentence.split([' ', '(']).any(|word| HIDING.iter().any(|it| word.starts_with(it)));
    text.split(['.', '\n']).any(|sentence| sentence.contains(noun) && tells_of_hiding(sentence))
}
