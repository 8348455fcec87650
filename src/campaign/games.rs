//! The games that the app offers, and the schema that their records make.

use super::{
    access::secrets,
    game::Game,
    kinds::{self, GameKey, Root},
    past,
};
use crate::store::{
    schema::{Schema, Shape},
    state::Model,
};

pub struct Games {
    list: Vec<&'static dyn Game>,
    pub(super) model: Model,
}

impl Games {
    /// A campaign that names no game is played by the first.
    pub fn new(list: Vec<&'static dyn Game>) -> Self {
        let own = list.iter().flat_map(|game| game.records());
        let declarations: Vec<_> = kinds::DECLARATIONS.iter().chain(own).collect();
        let keys = Vec::leak(list.iter().map(|game| game.key()).collect());
        let mut schema = Schema::default();
        declarations.iter().filter_map(|declaration| declaration.new_kind).for_each(|kind| schema.add_kind(kind));
        let kinds = schema.kinds().to_vec();
        for declaration in declarations {
            for mut field in (declaration.fields)() {
                if field.name == Root::ENGINE.name() {
                    field.shape = Shape::Word(keys);
                }
                kinds
                    .iter()
                    .filter(|kind| (declaration.applies_to)(kind))
                    .for_each(|kind| schema.add_field(kind, field));
            }
        }
        let model = Model {
            schema,
            sublist: past::sublist,
            is_past: past::is_past,
            ends: past::ends,
            has_past: past::has_past,
            is_secret: secrets::was_secret,
            players_copy: Root::PLAYERS_COPY.name(),
        };
        Self { list, model }
    }

    pub fn all(&self) -> &[&'static dyn Game] {
        &self.list
    }

    pub fn keys(&self) -> Vec<&'static str> {
        self.list.iter().map(|game| game.key()).collect()
    }

    pub fn schema(&self) -> &Schema {
        &self.model.schema
    }

    pub fn find(&self, key: &str) -> Option<&'static dyn Game> {
        self.list.iter().copied().find(|game| game.key() == key)
    }

    /// The game that a campaign or a pack names.
    pub fn named(&self, key: &GameKey) -> &'static dyn Game {
        key.0.as_deref().and_then(|key| self.find(key)).unwrap_or(self.list[0])
    }

    /// How a campaign names the game of this key.
    pub(super) fn stored_key(&self, key: &str) -> GameKey {
        GameKey((key != self.list[0].key()).then(|| key.to_owned()))
    }
}
