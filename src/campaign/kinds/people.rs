//! The kinds of record that have a face.

use serde_json::Value;

use super::{
    places::Region,
    root::{Pack, Root},
    scenes::Scene,
};
use crate::{
    campaign::typed::{
        declare::{group, record},
        id::Id,
        kind::Any,
        stored::Stored,
    },
    rules::word::words,
    store::{record::Record, schema::Shape},
};

record! {
    /// A player's character.
    Character = "character" ("character", "characters") as Story {
        /// What they are called.
        name: String,
        /// Their notes.
        text: String as Prose,
        /// Their class, in words.
        class: String,
        /// The pack's class that they took.
        source: Option<Id<Class>>,
        /// The scene in which they were made.
        scene: Option<Id<Scene>>,
        /// They sit out the scene.
        absent: bool,
        /// Their creation is not finished.
        unfinished: bool,
        /// Coins carried.
        coins: i32 as Sum,
        /// Where they stand in the web, if they were placed by hand.
        spot: Option<Spot>,
        /// The name at game-icons.net of their emblem, if one was chosen.
        emblem: String,
        /// Their colour.
        colour: Colour,
    }
}

record! {
    /// Someone in the story who is no player's character.
    Person = "person" ("person", "people") as Story {
        /// What they are called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The region of which they are a notable.
        region: Option<Id<Region>> = "owner" as Tie,
        /// The scene in which they were met.
        scene: Option<Id<Scene>>,
        /// They travel with the party.
        ally: bool,
        /// Where they stand in the web, if they were placed by hand.
        spot: Option<Spot>,
        /// The name at game-icons.net of their emblem, if one was chosen.
        emblem: String,
        /// Their colour.
        colour: Colour,
    }
}

record! {
    /// An enemy in a scene or in the pack, or one member of a group of them.
    Foe = "foe" ("foe", "foes") in Any {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The person who became this foe.
        source: Option<Id<Person>>,
        /// The name at game-icons.net of their emblem, if one was chosen.
        emblem: String,
        /// Their colour.
        colour: Colour,
    }
}

record! {
    /// What a new character can be. It owns what they start with.
    Class = "class" ("class", "classes") in Pack {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The name at game-icons.net of their emblem, if one was chosen.
        emblem: String,
        /// Their colour.
        colour: Colour,
    }
}

words! {
    /// Someone's colour.
    pub enum Colour {
        Unchosen = "unchosen" "Left to Tallow",
        Teal = "teal" "Teal",
        Rust = "rust" "Rust",
        Indigo = "indigo" "Indigo",
        Plum = "plum" "Plum",
        Moss = "moss" "Moss",
        Gold = "gold" "Gold",
        Sea = "sea" "Sea blue",
        Crimson = "crimson" "Crimson",
        Umber = "umber" "Umber",
        Slate = "slate" "Slate",
    }
}

/// A place in the web, rightward and downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Stored for Option<Spot> {
    fn shapes(_: &'static str) -> Vec<(&'static str, Shape)> {
        vec![("placed", Shape::Flag), ("x", Shape::Number), ("y", Shape::Number)]
    }

    fn read(record: &Record, _: &str) -> Self {
        bool::read(record, "placed").then(|| Spot { x: i32::read(record, "x"), y: i32::read(record, "y") })
    }

    fn write(self, _: &'static str) -> Vec<(&'static str, Value)> {
        match self {
            Some(Spot { x, y }) => [true.write("placed"), x.write("x"), y.write("y")].concat(),
            None => false.write("placed"),
        }
    }
}

group! {
    /// Someone who stands in the web.
    Anyone = Character | Person { name: String, text: String, scene: Option<Id<Scene>>, spot: Option<Spot> }
}

group! {
    /// What has a colour and an emblem.
    Portrayed = Character | Person | Foe | Class { name: String, text: String, emblem: String, colour: Colour }
}

group! {
    /// Someone who can fight and fall.
    Creature = Character | Foe { name: String, text: String }
}

group! {
    /// A character, or the campaign for the party as a whole.
    Purse = Character | Root { coins: i32 }
}
