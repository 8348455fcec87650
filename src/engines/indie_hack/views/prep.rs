//! This game's part of the prep page.

use leptos::prelude::*;

use super::sheet::masters::OathEditor;
use crate::{
    campaign::kinds::Pack,
    engines::indie_hack::play::{masters, words},
    ui::prelude::*,
};

/// Each character's Masters and their orders, where the SRD has a GM begin.
#[component]
pub fn OrdersCard() -> impl IntoView {
    let table = use_table();
    let title = move || format!("{} and their orders", table.read(words::masters));
    view! {
        <Show when=move || !table.field(Pack::ID, Pack::NO_MASTERS)>
            <Card title rule="masters" class="card orders">
                <p class="muted">"Set the party no goals of your own. Ask what those they serve would order next."</p>
                <Records each=move || ids(&table.read(masters::all_oaths)) let:oath>
                    <Fold title=move || table.read_with(oath, masters::oath_in_words)>
                        <OathEditor oath />
                    </Fold>
                </Records>
            </Card>
        </Show>
    }
}
