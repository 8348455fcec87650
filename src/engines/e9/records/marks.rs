//! The records of what befalls a creature. Marks with no end are a field of the creature itself.

use crate::{
    campaign::{
        Id,
        kinds::{Creature, Scene},
        typed::declare::record,
    },
    rules::e9::{effect::Span, mark::Mark},
};

record! {
    /// A mark that its owner has for a time.
    Timer = "timer" ("duration", "timers") in Creature as Component {
        /// The words of the oath that holds the mark.
        name: String,
        /// The mark.
        mark: Mark,
        /// What its time is counted in. One that is open lasts while an oath is kept.
        span: Span,
        /// The count of turns, or of ended rounds, at which it runs out.
        until: i32,
        /// The scene whose rounds are counted.
        scene: Option<Id<Scene>>,
        /// The turn in which it began.
        begun: i32,
        /// It has not run out, or been ended.
        running: bool,
    }
}

record! {
    /// In format 1: a fall to no hit points, which the recap tells of even when it was healed.
    Condition = "condition" ("condition", "conditions") in Creature as SheetEntry {
        /// What happened.
        name: String,
        /// The scene in which it happened.
        scene: Option<Id<Scene>>,
    }
}
