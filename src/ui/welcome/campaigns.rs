//! The campaigns kept on this device.

use crate::{
    browser::device::Browser,
    campaign::storage::{self, Slot},
    ui::{exchange, prelude::*, table},
};

#[component]
pub fn Campaigns() -> impl IntoView {
    let slots = || {
        table::slot();
        storage::slots(&Browser).into_iter().map(|slot| slot.0).collect::<Vec<_>>()
    };
    let row = |id| {
        let kept = Slot(id).peek(&Browser);
        let open = move || {
            if table::slot() != Slot(id) {
                table::open(Slot(id));
            }
            route::go("scene");
        };
        let engine = kept.engine().label();
        view! {
            <Button class="campaign" label=kept.root().title() press=open>
                <span class="muted">{engine}</span>
            </Button>
        }
    };
    view! {
        <When is=move || !slots().is_empty()>
            <Card title="On this device">{each_id(slots, row)}</Card>
        </When>
    }
}

/// Offers an export, then deletes the open campaign.
pub fn ask_to_delete() {
    let delete = || match table::slot().delete(&Browser) {
        Ok(()) => {
            table::close();
            route::go("welcome");
        }
        Err(_) => alert("This browser blocks storage, so nothing was deleted."),
    };
    dialog::open(format!("Delete {}?", get(Id::ROOT).title()), move || {
        view! {
            <Hint class="" text="This removes it from this device, and cannot be undone. An exported file can always be opened again." />
            <div class="buttons">
                <Button class="primary" label="Export first" press=exchange::export />
                <Button class="danger" label="Delete" press=delete />
            </div>
        }
    });
}
