//! What every view works with.

pub use leptos::prelude::*;

pub(crate) use super::{
    route,
    shell::notices::{alert, announce, toast},
    table::{campaign, dice, get, making, play, tap},
    widgets::{
        button::{Button, Toggle},
        card::{Card, Fold, Hint},
        choice::{Choice, Select, options},
        composer::Composer,
        dialog,
        draft::Draft,
        editable::Editable,
        flow::{When, each, each_id, each_text, keyed, text},
        pips::{Die, Pips},
        props::{Press, Words},
        stepper::Stepper,
    },
};
pub(crate) use crate::{
    campaign::{Campaign, Edit, Field, Id, Kind, Record, fields::*},
    rules::{Word, dice::signed},
};
