//! What each game puts into the screens that they share.

use leptos::prelude::*;

use super::context::{panel::use_panel, table::use_table};
use crate::{
    browser::device::dice,
    campaign::{
        Any, Campaign, Edit, Id,
        game::Game,
        kinds::{Character, Foe, Person, Relationship, Scene, Written},
        tables,
    },
    rules::dice::Expression,
};

/// A game with its views. Each method that gives a view is one `view!` of a component in the game's folder.
pub trait Engine: Game {
    /// The credit that the game's licence asks for.
    fn credit(&self) -> &'static str;

    /// The rules reference: sections that each start `## topic Title`.
    fn rules(&self) -> &'static str;

    /// Part of the rules reference, with the terms that the campaign's pack has renamed.
    fn in_pack_words(&self, _: &Campaign, text: &str) -> String {
        text.to_owned()
    }

    /// Its own lines in the list of keys: the keys, and what they do.
    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Provides any state that its views share. It is called once, when the app starts.
    fn provide_context(&self) {}

    /// Whether a roll takes the panel's whole column, and on a phone stands above the scene.
    fn has_large_rolls(&self) -> bool;

    /// A roll that was left unfinished, which the panel shows when the campaign is opened.
    fn unfinished(&self, campaign: &Campaign) -> Option<Id<Any>>;

    /// What becomes of the roll in the panel when Back closes it.
    fn back_out(&self, _: &mut Edit, _roll: Id<Any>) {}

    /// A few words on how to roll, for a device that never has.
    fn first_hint(&self) -> &'static str;

    /// The order in which to list the party.
    fn in_order(&self, _: &Campaign, party: Vec<Character>) -> Vec<Character> {
        party
    }

    /// Whether a character has had their turn in this round.
    fn has_acted(&self, campaign: &Campaign, character: Id<Character>) -> bool;

    /// A character's row in the scene.
    fn party_row(&self, character: Id<Character>) -> AnyView;

    /// A foe's row in the scene.
    fn foe_row(&self, foe: Id<Foe>) -> AnyView;

    /// A person's row in the scene, if the game fills `ui::scene::people::PersonRow` with parts of its own. With none
    /// the scene draws that row plain: this file cannot, as every view imports it.
    fn person_row(&self, _person: Id<Person>) -> Option<AnyView> {
        None
    }

    /// The foes of the last scene who could be brought into this one, until the dice fall in it.
    fn survivors(&self, campaign: &Campaign) -> Vec<Foe>;

    /// The bar that keeps time, with the buttons that move it on if it `is_driven`.
    fn clock(&self, _is_driven: bool) -> AnyView {
        ().into_any()
    }

    /// What that bar says, for the table view.
    fn time_in_words(&self, _: &Campaign) -> String {
        String::new()
    }

    /// The body of the dialog that adds foes to a scene.
    fn add_foes(&self, scene: Id<Scene>) -> AnyView;

    /// Opens the dialog that edits a foe.
    fn edit_foe(&self, foe: Id<Foe>);

    /// The GM's buttons beside the heading of the foes.
    fn foe_tools(&self) -> AnyView {
        ().into_any()
    }

    /// Whether its panel has the button of the dice tray, which otherwise stands above the scene's title.
    fn docks_the_tray(&self) -> bool {
        false
    }

    /// Buttons beside the heading of the party.
    fn party_tools(&self) -> AnyView;

    /// Those of them that a player has too.
    fn player_tools(&self) -> AnyView {
        ().into_any()
    }

    /// What is being rolled, beside or above the scene.
    fn panel(&self) -> AnyView;

    /// The body of the dialog in which the GM calls for a roll.
    fn call_form(&self) -> AnyView;

    /// `Blast save`, if a text's words name one of its saves.
    fn save_title(&self, campaign: &Campaign, words: &str) -> Option<String>;

    /// Opens that save for one character.
    fn open_save(&self, edit: &mut Edit, character: Id<Character>, words: &str) -> Id<Any>;

    /// Sets up all that a sentence says follows from its save, for these characters. Returns whether it says anything.
    fn spring(&self, _sentence: &str, _victims: &[Id<Character>]) -> bool {
        false
    }

    /// Rolls what was called for on the table's one device, if it leaves nothing to choose.
    fn roll_for_the_table(&self, _: &mut Edit, _roll: Id<Any>) {}

    /// Rolls plain dice, and puts them in the panel.
    fn roll_dice(&self, expression: &Expression, is_secret: bool) {
        use_panel().put(use_table().play(|edit| {
            let draw = tables::roll_dice(edit, expression, &mut dice());
            edit.set(draw, Any::SECRET, is_secret);
            draw
        }));
    }

    /// Its own part of the dice tray.
    fn tray_tools(&self) -> AnyView {
        ().into_any()
    }

    /// Whether its clock counts turns, by which wanderers can come.
    fn counts_turns(&self) -> bool {
        false
    }

    /// Buttons with which a player takes part in another's roll.
    fn offers(&self, _roll: Id<Any>) -> AnyView {
        ().into_any()
    }

    /// Opens what a cue is about.
    fn take_cue(&self, about: Id<Any>) {
        use_panel().show(about);
    }

    fn sheet(&self, character: Id<Character>) -> AnyView;

    /// Starts a character, who is then made step by step.
    fn begin_character(&self, edit: &mut Edit) -> Id<Character>;

    /// Buttons that make a character with no steps.
    fn quick_characters(&self) -> AnyView;

    /// What the rules can do with a detail or relationship.
    fn detail_tools(&self, _: Id<Written>) -> AnyView {
        ().into_any()
    }

    /// Buttons for a relationship on its line in the web.
    fn line_tools(&self, _: Id<Relationship>) -> AnyView {
        ().into_any()
    }

    /// What the rules can do with a person who is not a character.
    fn person_tools(&self, person: Id<Person>) -> AnyView;

    /// The cards of the hack editor.
    fn pack_editor(&self) -> AnyView;

    /// The game's own cards on the prep page.
    fn prep(&self) -> AnyView {
        ().into_any()
    }
}

/// Every engine that the app offers. It is never empty.
#[derive(Clone, Copy)]
pub struct Engines(pub &'static [&'static dyn Engine]);

pub fn use_engines() -> &'static [&'static dyn Engine] {
    expect_context::<Engines>().0
}

/// The open campaign's engine, which never changes.
pub fn use_engine() -> &'static dyn Engine {
    let engines = use_engines();
    untrack(|| use_table().read(|campaign| engine_of(engines, campaign)))
}

pub fn engine_of(engines: &[&'static dyn Engine], campaign: &Campaign) -> &'static dyn Engine {
    engines.iter().copied().find(|engine| engine.key() == campaign.game().key()).unwrap_or(engines[0])
}
