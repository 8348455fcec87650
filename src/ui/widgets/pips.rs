//! Capacities and dice, drawn with pips.

use crate::ui::{prelude::*, view::props::Number};

/// More pips than this cannot be counted at a glance, and become a fraction.
const MOST_PIPS: i32 = 8;

/// How much of a capacity is filled.
pub fn pips(filled: impl Into<Number>, size: impl Into<Number>) -> View {
    capacity(filled.into(), size.into())
}

fn capacity(filled: Number, size: Number) -> View {
    let (filled, size) = (count(filled), count(size));
    let is_fraction = move || size.get().max(filled.get()) > MOST_PIPS;
    // A pip's key holds its place and whether it is full, so one that fills is drawn afresh.
    let keys = move || {
        let count = if is_fraction() { 0 } else { size.get() };
        (0..count).map(|place| Id(place as u64 * 2 + u64::from(place < filled.get()))).gather()
    };
    span("pips").attr("role", "img").name(move || format!("{} of {}", filled.get(), size.get())).child((
        each_id(keys, |key| span(if key.0 % 2 == 1 { "pip full" } else { "pip" })),
        move || {
            if is_fraction() { format!("{}/{}", filled.get(), size.get()) } else { String::new() }
        },
    ))
}

/// A number that tells its readers only when it has changed.
pub(super) fn count(number: Number) -> Memo<i32> {
    Memo::new(move |_| number.get())
}

/// A six-sided die, whose pips the stylesheet draws. Its class is `dark` or `light`, and `small` or `lands`.
pub fn die(face: i32, class: &str) -> View {
    tag("span").class(format!("die face-{face} {class}")).attr("role", "img").name(format!("a {face}"))
}
