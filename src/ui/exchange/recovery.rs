//! What was removed, and text that gave way in a merge.

use leptos::prelude::*;

use crate::{
    campaign::{RecordType, kinds::Replaced, recovery},
    ui::prelude::*,
};

/// How many rows a list shows at first, and how many more at each tap.
const PAGE: usize = 20;

#[component]
pub fn Recovery() -> impl IntoView {
    view! {
        <Fold title="Removed characters, scenes and more">
            <Paged
                records=recovery::removed
                row=|id| view! { <RemovedRow id /> }.into_any()
                empty="Nothing has been removed."
            />
        </Fold>
        <Fold title="Replaced text">
            <Paged
                records=Campaign::replaced_texts
                row=|id| view! { <ReplacedRow id /> }.into_any()
                empty="When text from another phone replaces yours, or yours stays, the other is kept here."
            />
        </Fold>
    }
}

#[component]
fn Paged<K: RecordType>(
    records: fn(&Campaign) -> Vec<K>,
    row: fn(Id<K>) -> AnyView,
    /// What is said when there are none.
    empty: &'static str,
) -> impl IntoView {
    let all = use_table().memo(move |campaign| ids(&records(campaign)));
    let most = RwSignal::new(PAGE);
    let shown = move || all.get().into_iter().take(most.get());
    let has_more = move || all.read().len() > most.get();
    view! {
        <Hint text=move || if all.read().is_empty() { empty } else { "" }.to_owned() />
        <ul class="rows">
            <Records each=shown children=row />
        </ul>
        <Show when=has_more>
            <button class="quiet" on:click=move |_| *most.write() += PAGE>"Show older"</button>
        </Show>
    }
}

#[component]
fn RemovedRow(id: Id<Any>) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let kind = table.derive(move |campaign| campaign.recall(id).map_or("", |record| record.kind().label).to_owned());
    let name = table.derive(move |campaign| recovery::name(campaign, id));
    let restore = move || {
        let name = name.get();
        table.play(|edit| recovery::restore(edit, id));
        notices.toast(format!("{name} is back."));
    };
    view! { <Row caption=kind words=name name on_restore=restore /> }
}

#[component]
fn ReplacedRow(id: Id<Replaced>) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let place = table.derive(move |campaign| recovery::place(campaign, id));
    let words = table.derive(move |campaign| campaign.recall(id).map(|kept| kept.text()).unwrap_or_default());
    let restore = move || {
        table.play(|edit| edit.restore_text(id));
        notices.toast("Restored. The other text is kept here.");
    };
    view! { <Row caption=place words name=place on_restore=restore /> }
}

#[component]
fn Row(
    caption: Signal<String>,
    words: Signal<String>,
    /// What a screen reader says will be restored.
    name: Signal<String>,
    #[prop(into)] on_restore: Callback<()>,
) -> impl IntoView {
    view! {
        <li class="row spread">
            <div>
                <Hint text=caption />
                <Paragraph text=words class="kept" />
            </div>
            <button aria-label=move || format!("Restore {}", name.get()) on:click=move |_| on_restore.run(())>
                "Restore"
            </button>
        </li>
    }
}
