//! The kinds of record that keep what has happened, and what a field once held.

use serde_json::Value;

use super::{scenes::Scene, sheets::Item};
use crate::{
    campaign::typed::{declare::record, id::Id, kind::Any, stored::Scalar},
    rules::word::words,
    store::schema::{LARGEST_NUMBER, Shape},
};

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
