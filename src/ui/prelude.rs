//! What every view works with.

pub(crate) use leptos::{
    ev,
    prelude::{
        ArcMemo, ArcRwSignal, Get, GetValue, IsDisposed, Memo, RwSignal, Set, SetValue, StoredValue, Track, Update,
        UpdateUntracked, UpdateValue, With, WithValue, event_target, event_target_value, on_cleanup, untrack,
    },
};

pub(crate) use super::{
    route,
    shell::notices::{alert, announce, toast},
    table::{campaign, dice, get, making, play, tap},
    view::{
        Children, View, div,
        flow::{each, each_id, each_text, effect, keyed, when},
        props::{Press, Test, Words, either},
        span, tag, together,
    },
    widgets::{
        button::{button, chip, cross, flag, flag_then, link, listed, remover, tick},
        card::{card, fold, group, open_fold, ruled_card, with_rule},
        choice::{choice, each_word},
        composer::{add_named, composer, composer_then, note_composer},
        dialog,
        draft::{captioned, draft},
        editable::editable,
        pips::{die, pips},
        select::{options, picker, select},
        stepper::{Sign, counter, modifier, stepper, stepper_then},
        text::{hint, paragraph, subheading, title, warning},
    },
};
pub(crate) use crate::{
    browser::{focus, page},
    campaign::{Campaign, Edit, Field, Id, Kind, Record, fields::*},
    play::wording,
    rules::{Gather, Keep, Word, dice::signed},
};
