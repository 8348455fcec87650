//! What the table must know when storage fails.

use crate::{
    campaign::Saving,
    ui::{exchange, prelude::*, table},
};

#[component]
pub fn StorageAlerts() -> impl IntoView {
    view! {
        <When is=|| table::status().saving != Saving::Saved>
            <div class="banner alarm" role="alert">
                <Hint class="" text="This browser is not storing your changes. Nothing is lost while this tab stays open: export a copy now." />
                <Button label="Export a copy" press=exchange::export />
            </div>
        </When>
        <When is=|| table::status().unreadable != 0>
            <div class="banner alarm" role="alert">
                <Hint class="" text="Part of this campaign is damaged, or from a newer Tallow. It has been left untouched, and the rest is open." />
            </div>
        </When>
    }
}
