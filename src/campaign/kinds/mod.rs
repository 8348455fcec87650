//! The kinds of record that every game shares. A game adds its own kinds, and its own fields on these.

mod pictures;
mod places;

use serde_json::Value;

pub use self::{
    pictures::{Map, Picture, Tile},
    places::{Draw, Lurker, Place, RollTable, Way},
};
use super::typed::{
    declare::{group, record},
    id::Id,
    kind::{Any, Declaration},
    stored::{Scalar, Stored, flags},
};
use crate::{
    rules::{
        detail::{Grade, Harm, Tone},
        word::words,
    },
    store::{
        id::RawId,
        record::Record,
        schema::{LARGEST_NUMBER, Shape},
    },
};

pub const DECLARATIONS: &[Declaration] = &[
    Any::DECLARATION,
    Root::DECLARATION,
    Pack::DECLARATION,
    Evening::DECLARATION,
    Scene::DECLARATION,
    Character::DECLARATION,
    Person::DECLARATION,
    Presence::DECLARATION,
    Foe::DECLARATION,
    Region::DECLARATION,
    Detail::DECLARATION,
    Relationship::DECLARATION,
    Oath::DECLARATION,
    Item::DECLARATION,
    Note::DECLARATION,
    Event::DECLARATION,
    Replaced::DECLARATION,
    Change::DECLARATION,
    Former::DECLARATION,
    Class::DECLARATION,
    Question::DECLARATION,
    Step::DECLARATION,
    Plan::DECLARATION,
    Call::DECLARATION,
    Place::DECLARATION,
    Way::DECLARATION,
    Lurker::DECLARATION,
    RollTable::DECLARATION,
    Draw::DECLARATION,
    Picture::DECLARATION,
    Map::DECLARATION,
    Tile::DECLARATION,
];

record! {
    /// The campaign's own record.
    Root = "campaign" ("campaign", "campaigns") as Story {
        /// What it is called.
        name: String,
        /// The id that all its copies share.
        campaign: Option<Id<AllCopies>>,
        /// The game that it plays by.
        engine: GameKey,
        /// The scene being played.
        scene: Option<Id<Scene>>,
        /// The evening being played, or the last one if it has ended.
        evening: Option<Id<Evening>>,
        /// This device holds a players' copy, and the GM's leads. It is kept in storage, and never in a file.
        players_copy: bool,
        /// The players are shown their foes' harm in numbers, and not only in words.
        shows_numbers: bool,
        /// The coins in the party's purse.
        coins: i32 as Sum,
    }
}

impl Root {
    pub const ID: Id<Root> = Id::new(RawId::ROOT);
}

/// What a campaign's id names: not a record, but every copy of the campaign.
pub enum AllCopies {}

/// A game's key. `None` is the first game that the app lists.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameKey(pub Option<String>);

impl Scalar for GameKey {
    // The list of games narrows this to their keys.
    const SHAPE: Shape = Shape::Line;

    fn from_value(value: &Value) -> Self {
        Self(value.as_str().map(str::to_owned))
    }

    fn into_value(self) -> Value {
        self.0.into()
    }
}

record! {
    /// Owns the campaign's classes, items and foes, and holds its words and house rules.
    Pack = "pack" ("pack", "packs") as Story {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The game that it is a hack of.
        engine: GameKey,
        /// Its word for a class.
        word_class: String,
    }
}

impl Pack {
    pub const ID: Id<Pack> = Id::new(RawId::LAST_FIXED);
}

record! {
    /// One sitting of the group.
    Evening = "evening" ("evening", "evenings") as Story {
        /// Its title.
        name: String,
        /// When it began, in milliseconds since 1970.
        began: Option<i64>,
        /// The scene that it took over from the evening before.
        scene: Option<Id<Scene>>,
        /// It has ended.
        done: bool,
        /// When it ended, in milliseconds since 1970. Whatever is stamped later belongs to a later evening.
        ended: Option<i64> as End,
    }
}

record! {
    /// A stretch of play in one place. One that is prepared is secret until it is played.
    Scene = "scene" ("scene", "scenes") as Story {
        /// Its title.
        name: String,
        /// When it began, in milliseconds since 1970.
        began: Option<i64>,
        /// The evening in which it began.
        evening: Option<Id<Evening>>,
        /// Where it is set.
        region: Option<Id<Region>>,
        /// The place to which it is a visit.
        place: Option<Id<Place>>,
        /// The picture that is being shown to the table.
        handout: Option<Id<Picture>>,
    }
}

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
    /// That a person stands in a scene. While it is secret they are there unseen, although the players may know them.
    Presence = "presence" ("place in the scene", "presences") in Scene as Component {
        /// The person.
        to: Id<Person> as Tie,
        /// They have left.
        done: bool,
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
    /// A part of the world or a dungeon, with its places and notables.
    Region = "region" ("region", "regions") as Story {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// What wanders in those of its places that name no table.
        wanderers: Option<Id<RollTable>>,
        /// The turns between two rolls for wanderers. At 0 the GM chooses when.
        every: i32,
    }
}

record! {
    /// A few words that are true of whatever owns them.
    Detail = "detail" ("detail", "details") in Any as SheetEntry {
        /// Its words.
        name: String,
        /// The answer, if it is a question.
        text: String as Prose,
        /// Whether it is positive or negative.
        tone: Tone,
        /// Whether it is hard, scene or soft.
        grade: Grade,
        /// The capacity that it counts toward.
        harm: Harm,
        /// Whether it is `owed` and counts toward nothing, or counts and waits for its words until `later`.
        progress: Progress,
        /// Whether it is a `scar`, or `asks` a question of the GM.
        form: Form,
        /// The scene in which it was written.
        scene: Option<Id<Scene>>,
        /// The scene in which it was crossed out.
        crossed: Option<Id<Scene>>,
        /// The wound that a scar was.
        source: Option<Id<Detail>>,
    }
}

flags! {
    /// How far a detail has got.
    pub enum Progress {
        Written,
        /// Granted and not yet written. It counts toward nothing.
        Owed = "owed",
        /// It counts already, and waits for its name or answer.
        Later = "later",
    }
}

flags! {
    /// What sort of thing a detail says.
    pub enum Form {
        Statement,
        Scar = "scar",
        /// A question that the GM must answer.
        Question = "asks",
    }
}

record! {
    /// What its owner feels about someone else.
    Relationship = "relationship" ("relationship", "relationships") in Anyone as SheetEntry {
        /// Its words.
        name: String,
        /// Whom it is about.
        to: Id<Anyone> as Tie,
        /// Whether it is positive or negative.
        tone: Tone,
        /// The scene in which it was written.
        scene: Option<Id<Scene>>,
        /// The scene in which it was crossed out.
        crossed: Option<Id<Scene>>,
        /// The relationship that was turned to make this one.
        source: Option<Id<Relationship>>,
    }
}

record! {
    /// A character's service to a Master.
    Oath = "fealty" ("oath", "fealties") in Anyone {
        /// The Master.
        to: Id<Anyone> as Tie,
        /// The scene in which it was sworn.
        scene: Option<Id<Scene>>,
        /// The scene in which it ended.
        crossed: Option<Id<Scene>>,
    }
}

record! {
    /// Something that is carried or lies in a place, or that a class or the pack offers.
    Item = "item" ("item", "items") in Any as SheetEntry {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// What in the pack it came from.
        source: Option<Id<Any>>,
        /// It is carried and not worn.
        stowed: bool,
        /// It has a quantity. Otherwise there is one of it.
        counted: bool,
        /// How many there are, or how many the pack sells at once.
        quantity: i32 as Sum,
        /// What one is worth, in coins.
        worth: i32,
        /// It is a heap of money, whose quantity is its worth in coins.
        money: bool,
        /// It lay hidden in a place, and a copy of it has been brought to light.
        found: bool = "done",
    }
}

record! {
    /// Free text on a sheet, a foe or a scene.
    Note = "note" ("note", "notes") in Any {
        /// Its words.
        text: String as Prose,
        /// The evening under which a scene's note is told.
        evening: Option<Id<Evening>>,
        /// A player keeps it for themselves, so their seat shows it although it is secret.
        own: bool,
        /// The character whose player wrote a scene's note.
        author: Option<Id<Character>>,
    }
}

record! {
    /// A line of the journal, for something that left no record of its own.
    Event = "event" ("journal line", "events") in Scene {
        /// Its words, if it keeps no facts from which to word it.
        name: String,
        /// What happened, if it is something that every game knows.
        happening: Happening,
        /// What changed hands.
        item: Option<Id<Item>> as Tie,
        /// Whom it is about.
        actor: Option<Id<Any>> as Tie,
        /// Who or what else it gives away.
        target: Option<Id<Any>> as Tie,
        /// How many of the item changed hands, or how many shared the coins.
        count: i32,
        /// How many more took half a share of the coins.
        halves: i32,
        /// The coins that changed hands, or what the items were worth.
        amount: i32,
    }
}

words! {
    /// What an event tells of.
    pub enum Happening {
        Told = "told" "Told in its own words, or its game's",
        BecomesFoe = "becomes-foe" "Someone becomes a foe",
        Enters = "enters" "Someone comes into the scene",
        Leaves = "leaves" "Someone leaves the scene",
        Passes = "passes" "An item changes hands",
        Takes = "takes" "Loot is taken",
        Splits = "splits" "Coins are split",
        Buys = "buys" "An item is bought",
        Sells = "sells" "An item is sold",
        RunsOut = "runs-out" "A supply runs out",
    }
}

record! {
    /// Text of its owner's that lost a merge.
    Replaced = "replaced" ("replaced text", "replaceds") in Any {
        /// The text.
        text: String as Prose,
        /// The name of the field that held it.
        was_in: String,
    }
}

record! {
    /// One movement of a number of its owner's that play moves, such as a hit.
    Change = "change" ("change", "changes") in Any as Ledger {
        /// The name of the field that it moves.
        field: String = "was_in",
        /// What it adds. A loss stops at zero.
        amount: i32,
        /// The total at which a gain stops.
        most: Ceiling,
        /// The roll or other event that brought it about.
        cause: Option<Id<Any>>,
        /// Someone noted it, where no dice in the app gave it.
        by_hand: bool,
    }
}

/// The most that a number may reach, if anything limits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling(pub Option<i32>);

impl Scalar for Ceiling {
    const SHAPE: Shape = Shape::Number;

    fn from_value(value: &Value) -> Self {
        Self(value.is_i64().then(|| i32::from_value(value)))
    }

    fn into_value(self) -> Value {
        self.0.map(|most| most.clamp(0, LARGEST_NUMBER)).into()
    }
}

record! {
    /// What a field of its owner's held when an evening ended. Its `order` is when that value was written.
    Former = "former" ("former value", "formers") in Any as Ledger {
        /// The name of the field.
        field: String = "was_in",
        /// What the field held.
        value: Value,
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

record! {
    /// A question about the world, which a class asks, or a character or the GM has taken up.
    Question = "question" ("question", "questions") in Any {
        /// The question.
        name: String,
        /// The answer.
        text: String as Prose,
        /// The class's question that it is a copy of.
        source: Option<Id<Any>>,
    }
}

record! {
    /// A step of a plan, or of making a character.
    Step = "step" ("step", "steps") in Any {
        /// Its words.
        name: String,
        /// It has been taken.
        done: bool,
    }
}

record! {
    /// What someone means to do, step by step, unless the party stops them.
    Plan = "plan" ("plan", "plans") as Story {
        /// What it is called.
        name: String,
    }
}

record! {
    /// The GM's call for the same roll from several characters.
    Call = "call" ("call", "calls") in Scene as Component {
        /// What is called for.
        name: String,
        /// The GM has ended it.
        done: bool,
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

group! {
    /// Words with a tone, which can be crossed out.
    Written = Detail | Relationship { name: String, tone: Tone, scene: Option<Id<Scene>>, crossed: Option<Id<Scene>> }
}

group! {
    /// What a line of the web stands for.
    Bond = Relationship | Oath {
        owner: Id<Anyone>,
        to: Id<Anyone>,
        scene: Option<Id<Scene>>,
        crossed: Option<Id<Scene>>,
    }
}

impl Bond {
    /// An oath is neutral.
    pub fn tone(&self) -> Tone {
        self.as_a::<Relationship>().map(|relationship| relationship.tone()).unwrap_or_default()
    }
}

group! {
    /// What can be crossed out.
    Crossable = Detail | Relationship | Oath | Written | Bond { crossed: Option<Id<Scene>> }
}

group! {
    /// What knows the scene in which it was made.
    Dated = Anyone | Written | Oath { scene: Option<Id<Scene>> }
}
