use leptos::prelude::*;

use super::{
    flow::{each_id, text},
    props::Number,
};
use crate::campaign::Id;

/// More pips than this cannot be counted at a glance, and become a fraction.
const MOST_PIPS: i32 = 8;

/// How much of a capacity is filled.
#[component]
pub fn Pips(#[prop(into)] filled: Number, #[prop(into)] size: Number) -> impl IntoView {
    let (filled, size) = (Memo::new(move |_| filled.get()), Memo::new(move |_| size.get()));
    let is_fraction = move || size.get().max(filled.get()) > MOST_PIPS;
    // A pip's key holds its place and whether it is full, so one that fills is drawn afresh.
    let pips = move || {
        let count = if is_fraction() { 0 } else { size.get() };
        (0..count).map(|place| Id(place as u64 * 2 + u64::from(place < filled.get()))).collect()
    };
    view! {
        <span class="pips" role="img" aria-label=move || format!("{} of {}", filled.get(), size.get())>
            {each_id(pips, |pip| view! { <span class=if pip.0 % 2 == 1 { "pip full" } else { "pip" }></span> })}
            {text(move || if is_fraction() { format!("{}/{}", filled.get(), size.get()) } else { String::new() })}
        </span>
    }
}

/// A six-sided die, whose pips the stylesheet draws.
#[component]
pub fn Die(
    face: i32,
    /// `dark` or `light`, and `small` or `lands`.
    class: &'static str,
) -> impl IntoView {
    view! { <span class=format!("die face-{face} {class}") role="img" aria-label=format!("a {face}")></span> }
}
