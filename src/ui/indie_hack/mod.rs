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
        ui::{prelude::*, reference::RuleLink, scene::panel},
    };

    /// An attribute, in the pack's own word.
    pub fn attribute_word(attribute: Attribute) -> Words {
        Words::from(move || words::attribute(&campaign(), attribute))
    }

    /// A view for each term of a set.
    pub fn each_word<W: Word>(view: impl Fn(W) -> AnyView) -> Vec<AnyView> {
        W::ALL.iter().copied().map(view).collect()
    }
}

pub static VIEWS: Views = Views {
    credit: "This game runs on The Indie Hack Engine.",
    rules: include_str!("rules.txt"),
    party_card: |id| view! { <cards::PartyCard id /> }.into_any(),
    foes: || view! { <foes::Foes /> }.into_any(),
    add_foes: |scene| view! { <foes::AddFoes scene /> }.into_any(),
    scene_tools: || view! { <Button label="Rest" press=rest::open /> }.into_any(),
    panel: || view! { <challenge::Panel /> }.into_any(),
    unfinished: crate::play::indie_hack::challenge::unfinished,
    sheet: |id| view! { <sheet::Sheet id /> }.into_any(),
    new_character: || view! { <creation::NewCharacter /> }.into_any(),
    detail_tools: |id| view! { <detail_tools::DetailTools id /> }.into_any(),
    line_tools: |id| view! { <detail_tools::ExploitButton id /> }.into_any(),
    person_tools: |id| view! { <sheet::masters::PersonTools id /> }.into_any(),
    pack_editor: || view! { <pack_editor::PackLists /> }.into_any(),
    prep: || view! { <pack_editor::Orders /> }.into_any(),
    printed: crate::play::indie_hack::printed::sheet,
    health_at_a_glance: |id| view! { <cards::Meter id /> }.into_any(),
    dice_at_a_glance: |id| view! { <glance::Dice id /> }.into_any(),
};
