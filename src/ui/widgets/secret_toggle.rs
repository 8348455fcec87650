//! The chip that makes a record secret, or reveals it.

use leptos::prelude::*;

use super::chip::Toggle;
use crate::{
    campaign::{Any, Id},
    ui::context::table::use_table,
};

/// The GM leads what is secret, so a player gets it only for a secret of their own.
#[component]
pub fn SecretToggle(#[prop(into)] id: Id<Any>) -> impl IntoView {
    let table = use_table();
    view! {
        <Show when=move || table.read(|campaign| !campaign.is_players_copy() || campaign.read(id, Any::SECRET))>
            <Toggle id field=Any::SECRET label="Secret" />
        </Show>
    }
}
