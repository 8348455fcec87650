//! The kinds of record that an adventure is made of.

use super::{
    people::{Foe, Spot},
    pictures::Map,
    scenes::Scene,
};
use crate::campaign::typed::{declare::record, id::Id, kind::Any};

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
    /// A room or site, which is secret until the party comes. Its secret notes are the GM's text.
    Place = "place" ("place", "places") in Region as Story {
        /// Its number on the map.
        key: String = "map_key",
        /// What it is called.
        name: String,
        /// The words to read aloud, in Markdown.
        aloud: String = "text" as Prose,
        /// What wanders here, in place of what wanders in its region.
        wanderers: Option<Id<RollTable>>,
        /// The map on which it is pinned.
        map: Option<Id<Map>>,
        /// Where its pin is, in that map's pixels.
        pin: Option<Spot>,
        /// The width of what going there uncovers about its pin, in pixels.
        width: i32,
        /// The height of the same.
        height: i32,
    }
}

record! {
    /// A way between its owner and another place, in both directions. Players know of it once they know both.
    Way = "way" ("way", "ways") in Place as Story {
        /// What it is, such as a door.
        name: String,
        /// Its other end.
        to: Id<Place> as Tie,
        /// It starts as a secret, until the party goes through it.
        concealed: bool,
    }
}

record! {
    /// Foes that wait in a place. It is always secret, and they become foes of a scene when they come on.
    Lurker = "lurker" ("waiting foe", "lurkers") in Place as Story {
        /// What they are called.
        name: String,
        /// The foe of the region or pack that they are copies of.
        source: Option<Id<Foe>>,
        /// How many there are, as a number or dice.
        formula: String,
        /// They come when the GM says, and not when the party does.
        waits: bool,
        /// They have come on.
        done: bool,
    }
}

record! {
    /// A table to roll on, of the campaign, a region or the pack.
    RollTable = "table" ("table", "tables") in Any {
        /// What it is called.
        name: String,
        /// Its dice. Empty: those that fit its rows.
        formula: String,
        /// A row on each line, such as `2-3 Two rats`.
        rows: String = "text" as Prose,
    }
}

record! {
    /// A roll on a table, or of plain dice.
    Draw = "draw" ("table roll", "draws") in Scene as Component {
        /// The table's name. Plain dice have none.
        name: String,
        /// The dice.
        formula: String,
        /// Plain dice as `sides:face`, with an `x` after one that is dropped.
        faces: String as Prose,
        /// What they came to.
        total: i32 = "amount",
        /// The row, with its own dice and tables rolled.
        text: String as Prose,
        /// The roll that called for it.
        prompt: Option<Id<Any>> = "target" as Tie,
    }
}
