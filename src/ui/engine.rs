//! What each engine puts into the screens that they share.

use super::prelude::*;

pub struct Views {
    /// The credit that the engine's licence asks for.
    pub credit: &'static str,
    /// The rules reference: sections that each start `## topic Title`.
    pub rules: &'static str,
    /// A character's card in the scene.
    pub party_card: fn(Id) -> View,
    /// The foes of the scene being played.
    pub foes: fn() -> View,
    /// The contents of the dialog that adds foes to a scene.
    pub add_foes: fn(Id) -> View,
    /// Buttons beside the scene's title.
    pub scene_tools: fn() -> View,
    /// What is being rolled, beside or above the scene.
    pub panel: fn() -> View,
    /// What the panel shows on opening the campaign: a roll left unfinished, if any.
    pub unfinished: fn(&Campaign) -> Id,
    pub sheet: fn(Id) -> View,
    /// Buttons that make a character.
    pub new_character: fn() -> View,
    /// What the rules can do with a detail or relationship.
    pub detail_tools: fn(Id) -> View,
    /// Buttons for a relationship on its line in the graph.
    pub line_tools: fn(Id) -> View,
    /// What the rules can do with a person who is not a character.
    pub person_tools: fn(Id) -> View,
    /// The cards of the hack editor.
    pub pack_editor: fn() -> View,
    /// The engine's own cards on the prep page.
    pub prep: fn() -> View,
    /// A character's sheet for paper, or with no character a blank one.
    pub printed: fn(&Campaign, Id) -> crate::play::paper::Paper,
    /// How a character or foe fares, in the table view.
    pub health_at_a_glance: fn(Id) -> View,
    /// How a roll fell, in the table view.
    pub dice_at_a_glance: fn(Id) -> View,
}

pub fn of(engine: Engine) -> &'static Views {
    match engine {
        Engine::IndieHack => &super::indie_hack::VIEWS,
        Engine::E9 => &super::e9::VIEWS,
    }
}

/// The open campaign's views. Its engine never changes.
pub fn views() -> &'static Views {
    of(untrack(|| campaign().engine()))
}
