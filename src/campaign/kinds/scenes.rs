//! The kinds of record that say when and where play happens.

use super::{
    people::Person,
    pictures::Picture,
    places::{Place, Region},
};
use crate::campaign::typed::{declare::record, id::Id};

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
    /// That a person stands in a scene. While it is secret they are there unseen, although the players may know them.
    Presence = "presence" ("place in the scene", "presences") in Scene as Component {
        /// The person.
        to: Id<Person> as Tie,
        /// They have left.
        done: bool,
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
