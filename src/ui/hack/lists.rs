//! The lists of a hack: its classes, items, foes and so on.

use std::{collections::BTreeSet, marker::PhantomData};

use leptos::prelude::*;

use crate::{
    campaign::{
        Kind, Named, RecordType,
        file::pack::{self, PackFile},
        game::Bundled,
        kinds::{Foe, Pack},
    },
    ui::prelude::*,
};

/// A longer list starts folded.
const MOST_UNFOLDED: usize = 24;

/// Whether the hack can take another entry. If not, it says so.
pub fn has_room_for(name: &str) -> bool {
    let has_room = use_table().read(pack::room) > 0;
    if !has_room {
        use_notices().alert(format!("{} “{name}” was not added: remove an entry first.", pack::LIMIT));
    }
    has_room
}

/// The pack's entries of one kind, each of which opens in a dialog.
#[component]
pub fn PackList<K: Kind>(
    #[prop(into)] title: Signal<String>,
    about: &'static str,
    /// Makes an entry of a name in the pack.
    make: fn(&mut Edit, &str) -> Id<K>,
    editor: fn(Id<K>) -> AnyView,
    /// The heading under which an entry is listed.
    #[prop(optional)]
    heading: Option<fn(&K) -> &'static str>,
) -> impl IntoView {
    let (table, dialogs, engine) = (use_table(), use_dialogs(), use_engine());
    let entries = table.memo(|campaign| {
        campaign.owned_of_kind(Pack::ID, K::SPEC).iter().map(|entry| entry.id().cast::<K>()).collect::<Vec<_>>()
    });
    let heading_of = move |id: Id<K>| heading.and_then(|heading| Some(heading(&table.get(id)?)));
    let headings = Memo::new(move |_| entries.get().into_iter().map(heading_of).collect::<BTreeSet<_>>());
    let open = move |id: Id<K>| dialogs.open_record(id, move || editor(id));
    let add = move |name: String| {
        if has_room_for(&name) {
            open(table.play(|edit| make(edit, &name)));
        }
    };
    let lenders = Signal::stored(engine.packs().iter().map(|pack| (*pack, pack.name.to_owned())).collect::<Vec<_>>());
    let borrow = move |lender: Bundled| {
        if let Ok(pack) = PackFile::bundled(table.games(), &lender) {
            table.play(|edit| pack.lend(edit, Some(K::SPEC)));
        }
    };
    let starts_open = entries.read_untracked().len() <= MOST_UNFOLDED;
    view! {
        <Card title>
            <p class="muted">{about}</p>
            <Fold title=move || format!("In the hack: {}", entries.read().len()) starts_open>
                <Each each=move || headings.get() let:heading>
                    {heading.map(|heading| view! { <h3 class="label">{heading}</h3> })}
                    <div class="line" class:unprinted=K::SPEC == Foe::SPEC>
                        <Records each=move || entries.get().into_iter().filter(move |id| heading_of(*id) == heading) let:id>
                            <button class="words plain" on:click=move |_| open(id)>
                                <Portrait of=id.any() />
                                {move || table.title(id)}
                            </button>
                        </Records>
                    </div>
                </Each>
            </Fold>
            <div class="chips">
                <Composer label=format!("New {}", K::SPEC.label) about=Pack::ID on_add=add />
                <Picker
                    label=format!("Borrow {} from", K::SPEC.plural)
                    prompt="Borrow from…"
                    options=lenders
                    on_pick=borrow
                />
            </div>
        </Card>
    }
}

/// The `K`s of `owner` that are no more than their names, and a box for another.
#[component]
pub fn NameList<K>(
    #[prop(into)] owner: Id<K::Owner>,
    label: &'static str,
    #[prop(optional)] _kind: PhantomData<K>,
) -> impl IntoView
where
    K: Kind<Owner: RecordType> + Named,
{
    let table = use_table();
    view! {
        <ul>
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<K>(owner))) let:id>
                <li class="row">
                    <Editable id field=K::NAME_FIELD label=format!("Words of {}", K::SPEC.label) />
                    <RemoveButton id=id.any() />
                </li>
            </Records>
        </ul>
        <AddNamed<K> owner label />
    }
}
