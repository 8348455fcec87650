//! Weapons, armour and supplies.

use super::{
    cards::{CapacityPips, take_detail},
    terms::*,
};
use crate::{
    play::indie_hack::{creation, sheet},
    ui::{details::DetailChip, sheets::frame::Give},
};

#[component]
pub fn ItemChip(id: Id) -> impl IntoView {
    let is_out = move || sheet::is_out(&campaign(), id);
    let label = move || match get(id) {
        item if is_out() => format!("{}: {}", item.title(), sheet::capacity_name(&item)),
        item if item.get(STOWED) => format!("{} (stowed)", item.title()),
        item => item.title(),
    };
    view! {
        <Button
            class=move || if is_out() { "chip negative" } else { "chip" }.to_owned()
            label
            press=move || edit_item(id)
        >
            <CapacityPips id />
        </Button>
    }
}

/// What a character or foe carries, and the ways to add to it.
#[component]
pub fn Items(holder: Id) -> impl IntoView {
    let stock = || options("Add from the pack…", &campaign().owned(Id::PACK, Kind::Item));
    let take = move |item: Id| play(&mut |edit| _ = item.is_some().then(|| creation::take(edit, holder, item)));
    let make = move |edit: &mut Edit, name: &str| {
        let item = edit.create_named(Kind::Item, holder, name);
        edit.set(item, CAPACITY, 3);
    };
    view! {
        <div class="chips">{each(move || campaign().owned(holder, Kind::Item), |id| view! { <ItemChip id /> })}</div>
        <div class="chips">
            <Select class="bare" label="Add from the pack" options=stock value=|| Id::NONE choose=take />
            <Composer label="New item" about=holder add=make />
        </div>
    }
}

pub fn edit_item(id: Id) {
    dialog::open_about(id, move || get(id).title(), move || view! { <ItemEditor id /> });
}

#[component]
fn ItemEditor(id: Id) -> impl IntoView {
    let is_carried = get(get(id).owner()).is(Kind::Character);
    view! {
        <div class="chips">
            <super::cards::Meter id />
            {each(move || detail::shown(&campaign(), id), |id| view! { <DetailChip id /> })}
        </div>
        <div class="buttons">
            <Button label="Add a detail" press=move || take_detail(id) />
            <Button
                label="Mend"
                disabled=move || sheet::harms(&campaign(), id).is_empty()
                press=tap(move |edit| sheet::mend(edit, id))
            />
            <Give item=id />
        </div>
        <When is=is_carried>
            <div class="chips">
                <Button
                    class="chip toggle"
                    label="Proficient"
                    pressed=move || sheet::is_proficient(&campaign(), &get(id))
                    press=tap(move |edit| sheet::toggle_proficiency(edit, id))
                />
                <Toggle id field=STOWED label="Stowed" />
            </div>
        </When>
        <ItemFields id />
        <div class="buttons">
            <Button class="quiet" label="Remove item" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}

/// All that makes an item what it is, on a sheet or in a pack.
#[component]
pub fn ItemFields(id: Id) -> impl IntoView {
    view! {
        <Editable class="boxed captioned" id field=NAME label="Name" />
        <Editable id field=TEXT label="About it" />
        <Choice id field=GEAR label="Sort" />
        <When is=move || get(id).get(GEAR) == Gear::Weapon>
            <Choice id field=WEAPON label="Weapon" />
            <Choice id field=RANGE label="Range" />
            <Choice id field=DEADLY label="Deadly" />
            <div class="chips">
                <Toggle id field=ONE_HANDED label="Two-handed, but can be fired in one" />
            </div>
        </When>
        <When is=move || get(id).get(GEAR) == Gear::Armour>
            <div class="chips">
                <Toggle id field=VEST label="Cancels Deadly" />
            </div>
        </When>
        <div class="fields">
            <Stepper id field=CAPACITY label="Capacity" />
            <Editable class="captioned" id field=SPENT label="When it is reached" placeholder="Broken" />
            <Editable class="captioned" id field=NEEDS label="Proficiency needed" placeholder="None" />
            <Editable class="captioned" id field=TAGS label="Tags, for suggestions" placeholder="blade, point, blunt" />
        </div>
    }
}
