//! The kinds of record that are written on someone or something.

use super::{
    people::{Anyone, Character},
    scenes::{Evening, Scene},
};
use crate::{
    campaign::typed::{
        declare::{group, record},
        id::Id,
        kind::Any,
        stored::flags,
    },
    rules::detail::{Grade, Harm, Tone},
};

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
