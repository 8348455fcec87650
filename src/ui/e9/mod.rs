//! The views of E9.

mod aim;
mod cards;
mod care;
mod clock;
mod creation;
mod cup;
mod dock;
mod editors;
mod foes;
mod glance;
mod levels;
pub mod pack_editor;
mod paste;
mod result;
mod several;
mod sheet;
mod spells;

use super::engine::Views;
use terms::*;

/// What every view of this engine works with.
mod terms {
    pub(crate) use super::{dock::throws, several::some_of};
    pub(crate) use crate::{
        campaign::fields::e9::{Action, *},
        play::e9::{check::Check, *},
        rules::e9::*,
        ui::{prelude::*, scene::panel},
    };
}

pub static VIEWS: Views = Views {
    credit: "E9’s numbers come from the E9 System Reference Handbook, © 2026 Bakagaĳin Productions, under CC BY-SA 4.0 \
        (creativecommons.org/licenses/by-sa/4.0). The wording here is Tallow’s own.",
    rules: include_str!("rules.txt"),
    party_card: cards::party_card,
    foes: || together((foes::foes(), div("clock").child(clock::clock()))),
    add_foes: foes::add_foes,
    scene_tools: || button("Next round", throws(wounds::next_round)).shortcut("n"),
    panel: dock::dock,
    unfinished: throw::unfinished,
    sheet: sheet::sheet,
    new_character: creation::new_character,
    detail_tools: |_| View::default(),
    line_tools: |_| View::default(),
    person_tools: foes::person_tools,
    pack_editor: pack_editor::pack_lists,
    prep: View::default,
    printed: printed::sheet,
    health_at_a_glance: glance::health,
    dice_at_a_glance: glance::dice,
};
