//! The campaign's own record and its pack, whose ids are fixed.

use serde_json::Value;

use super::scenes::{Evening, Scene};
use crate::{
    campaign::typed::{declare::record, id::Id, stored::Scalar},
    store::{id::RawId, schema::Shape},
};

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
