//! The views of The Indie Hack Engine.

mod cards;
mod challenge;
mod creation;
mod detail_tools;
mod foes;
mod glance;
mod items;
mod owed;
mod pack_editor;
mod rest;
mod sheet;
mod waiting;

use super::engine::Views;
use terms::*;

/// What every view of this engine works with.
mod terms {
    pub(crate) use crate::{
        campaign::fields::indie_hack::*,
        play::{detail, indie_hack::words},
        rules::indie_hack::*,
        ui::{prelude::*, reference::rule_link, scene::panel},
    };

    /// An attribute, in the pack's own word.
    pub fn attribute_word(attribute: Attribute) -> Words {
        Words::from(move || words::attribute(&campaign(), attribute))
    }
}

pub static VIEWS: Views = Views {
    credit: "This game runs on The Indie Hack Engine.",
    rules: include_str!("rules.txt"),
    party_card: cards::party_card,
    foes: foes::foe_cards,
    add_foes: foes::add_foes,
    scene_tools: || button("Rest", rest::open),
    panel: challenge::dice_panel,
    unfinished: crate::play::indie_hack::challenge::unfinished,
    sheet: sheet::character_sheet,
    new_character: creation::new_character,
    detail_tools: detail_tools::detail_tools,
    line_tools: detail_tools::exploit_button,
    person_tools: sheet::masters::person_tools,
    pack_editor: pack_editor::pack_lists,
    prep: pack_editor::orders_card,
    printed: crate::play::indie_hack::printed::sheet,
    health_at_a_glance: cards::meter,
    dice_at_a_glance: glance::dice_at_a_glance,
};
