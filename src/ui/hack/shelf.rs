//! One list of a hack, whose entries open in a dialog.

use crate::{
    campaign::pack::BUNDLED,
    ui::{prelude::*, table},
};

#[component]
pub fn Shelf(
    kind: Kind,
    #[prop(into)] title: Words,
    /// Makes an entry of this name in the pack.
    make: fn(&mut Edit, Kind, &str) -> Id,
    editor: fn(Id) -> AnyView,
    #[prop(optional)] hint: &'static str,
) -> impl IntoView {
    let open = move |id: Id| dialog::open_about(id, move || get(id).title(), move || editor(id));
    let label = move |id: Id| match get(id) {
        list if kind == Kind::Suggestion => format!("{}: {}", list.get(indie_hack::OCCASION).label(), list.title()),
        entry => entry.title(),
    };
    let entry = move |id| view! { <Button class="chip" label=move || label(id) press=move || open(id) /> };
    let open_newest = move || campaign().latest(kind, OWNER, Id::PACK, 1).iter().for_each(|newest| open(newest.id));
    let entries = move || campaign().owned(Id::PACK, kind);
    let lenders = || {
        let lenders = BUNDLED.iter().zip(1..).filter(|(pack, _)| pack.engine == campaign().engine());
        [(Id::NONE, "Borrow from…".to_owned())]
            .into_iter()
            .chain(lenders.map(|(pack, number)| (Id(number), pack.name.to_owned())))
            .collect()
    };
    let borrow = move |number: Id| {
        if let Some(Ok(pack)) = BUNDLED.get((number.0 as usize).wrapping_sub(1)).map(|pack| pack.read()) {
            table::play(&mut |edit| pack.lend(edit, Some(kind)));
        }
    };
    view! {
        <Card title>
            <Hint text=hint />
            <Fold title=move || format!("In the hack: {}", entries().len()) open=entries().len() <= 24>
                <div class="chips">{each(entries, entry)}</div>
            </Fold>
            <div class="chips">
                <Composer
                    label=format!("New {}", kind.label())
                    about=Id::PACK
                    add=move |edit: &mut Edit, name: &str| _ = make(edit, kind, name)
                    then=open_newest
                />
                <Select
                    class="bare"
                    label=format!("Borrow {} from", kind.plural())
                    options=lenders
                    value=|| Id::NONE
                    choose=borrow
                />
            </div>
        </Card>
    }
}

/// Entries that are no more than their names.
#[component]
pub fn Names(owner: Id, kind: Kind, label: &'static str) -> impl IntoView {
    let row = move |id| {
        view! {
            <li class="row">
                <Editable id field=NAME label=format!("Words of {}", kind.label()) />
                <crate::ui::sheets::frame::Remove id />
            </li>
        }
    };
    view! {
        <ul>{each(move || campaign().owned(owner, kind), row)}</ul>
        <crate::ui::sheets::frame::AddNamed kind owner label />
    }
}
