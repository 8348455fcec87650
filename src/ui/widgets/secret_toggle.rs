//! The chip that makes a record secret, or reveals it.

use leptos::prelude::*;

use super::chip::Toggle;
use crate::{
    campaign::{Any, Campaign, Id},
    ui::context::{seat::use_seat, table::use_table, veil::use_veil},
};

/// The GM leads what is secret, so a player gets it only for a secret of their own.
#[component]
pub fn SecretToggle(#[prop(into)] id: Id<Any>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let is_offered = move || seat.leads() || table.field(id, Any::SECRET);
    view! {
        <Show when=is_offered>
            <Toggle id field=Any::SECRET label="Secret" />
        </Show>
    }
}

/// Whether a new secret would stay in sight here. A player's seat on the GM's own campaign hides one at once.
pub fn use_can_add_secrets() -> impl Fn() -> bool + Copy + Send + Sync {
    let (table, seat, veil) = (use_table(), use_seat(), use_veil());
    move || !veil.is_drawn() && (seat.runs_the_table() || table.read(Campaign::is_players_copy))
}
