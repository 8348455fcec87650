//! A character's Masters, their orders, and the count toward overthrowing them.

use leptos::prelude::*;

use crate::{
    campaign::{
        detail,
        kinds::{Anyone, Character, Oath, Pack, Person, Portrayed},
    },
    engines::indie_hack::{
        play::{challenge, foes, lessons::Moment, masters, words},
        records::Order,
        terms::Purpose,
        views::tip::Tip,
    },
    rules::indie_hack::Attribute,
    ui::{details::Details, prelude::*, widgets::select::options},
};

#[component]
pub fn MastersCard(character: Id<Character>) -> impl IntoView {
    let (table, panel) = (use_table(), use_panel());
    let oaths = table.memo(move |campaign| ids(&masters::oaths(campaign, character)));
    let can_rise = move || table.read(|campaign| masters::count(campaign, character).is_allowed());
    let rise = move |_| {
        panel.show(table.play(|edit| challenge::open(edit, character, Purpose::Overthrow, Attribute::Tough)));
    };
    view! {
        <Card title=table.derive(words::masters) rule="masters">
            <Tip moment=Moment::Serving />
            <Records each=move || oaths.get() let:oath>
                <OathEditor oath />
            </Records>
            <Show when=move || !oaths.read().is_empty() fallback=move || view! { <SwearChips character /> }>
                <p class="muted">{move || table.read(|campaign| masters::count_in_words(campaign, character))}</p>
                <div class="buttons">
                    <button class=move || if can_rise() { "primary" } else { "add" } on:click=rise>"Overthrow"</button>
                </div>
                <Fold title="Swear to another">
                    <SwearChips character />
                </Fold>
            </Show>
        </Card>
    }
}

/// Masters to swear to: those of the others, suggested ones, or any by name.
#[component]
pub fn SwearChips(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let known = move || table.read(|campaign| ids(&masters::served_by_others(campaign, character)));
    let names = move || table.read(|campaign| masters::suggested_names(campaign, character));
    let swear_to_own = move |name: String| _ = table.play(|edit| masters::swear_to_own(edit, character, &name));
    let offer = move |name: String| {
        let label = name.clone();
        let swear = move |_| _ = table.play(|edit| masters::swear_to_new(edit, character, &name));
        view! { <button class="chip offer" on:click=swear>{label}</button> }
    };
    view! {
        <div class="chips">
            <Records each=known let:master>
                <button class="chip" on:click=move |_| table.play(|edit| masters::swear(edit, character, master))>
                    <Portrait of=master />
                    {move || table.title(master)}
                </button>
            </Records>
            <Each each=names children=offer />
            <Composer
                label=move || format!("New {}", table.read(words::masters))
                about=character
                on_add=swear_to_own
                placeholder="+ another name"
            />
        </div>
    }
}

/// The name and details of the Masters of an oath.
#[component]
pub fn MasterEditor(oath: Id<Oath>) -> impl IntoView {
    let table = use_table();
    let master = table.field(oath, Oath::TO);
    let portrayed: Id<Portrayed> = master.cast();
    let label = move || format!("Name of {}", table.read(words::masters));
    let motives = table.memo(move |campaign| masters::suggested_motives(campaign, master));
    let offer = move |words: String| {
        let label = words.clone();
        let add = move |_| _ = table.play(|edit| detail::add(edit, master, &words));
        view! { <button class="chip offer" on:click=add>{label}</button> }
    };
    view! {
        <div class="row">
            <PortraitButton of=portrayed />
            <Editable id=master field=Anyone::NAME label class="name" />
            <button class="quiet" on:click=move |_| table.play(|edit| detail::cross_out(edit, oath))>"Release"</button>
        </div>
        <Details owner=master label="Goal, motive or method" placeholder="+ goal or method" />
        <Show when=move || !motives.read().is_empty()>
            <div class="chips">
                <Each each=move || motives.get() children=offer />
            </div>
        </Show>
    }
}

#[component]
pub fn OathEditor(oath: Id<Oath>) -> impl IntoView {
    let table = use_table();
    let is_called = move || table.field(oath, Oath::CALLED);
    let orders = move || table.read(|campaign| ids(&campaign.owned::<Order>(oath)));
    let add_deed = move |name: String| table.play(|edit| masters::add_evil_deed(edit, oath, &name));
    view! {
        <MasterEditor oath />
        <ul class="ledger">
            <Records each=orders let:order>
                <li class="row order">
                    <Editable id=order field=Order::NAME label="Order" />
                    {move || table.field(order, Order::EVIL).then(|| view! { <span class="tag warning">"evil"</span> })}
                    <Toggle id=order field=Order::DONE label="Done" />
                </li>
            </Records>
        </ul>
        <AddNamed<Order> owner=oath label="New order" />
        <SuggestedOrders oath />
        <p class="warning">
            {move || is_called().then_some("Called to account. Help will come hard until an atonement.")}
        </p>
        <Fold title="Evil deeds and atonement">
            <Records each=orders let:order>
                <div class="row spread" role="group" aria-label=move || table.title(order)>
                    <Paragraph text=move || table.title(order) />
                    <Toggle id=order field=Order::EVIL label="Evil" />
                    <RemoveButton id=order />
                </div>
            </Records>
            <div class="line">
                <Composer label="Evil deed" about=oath on_add=add_deed />
                <button class="add" on:click=move |_| table.play(|edit| masters::toggle_called(edit, oath))>
                    {move || if is_called() { "Atone" } else { "Call to account" }}
                </button>
            </div>
        </Fold>
    }
}

/// They are folded away for an oath that has orders to be getting on with.
#[component]
fn SuggestedOrders(oath: Id<Oath>) -> impl IntoView {
    let table = use_table();
    let suggested = Memo::new(move |_| table.read_with(oath, masters::suggested_orders));
    let offer = move |words: String| {
        let label = words.clone();
        let give = move |_| table.play(|edit| masters::give_order(edit, oath, &words));
        view! { <button class="chip offer" on:click=give>{label}</button> }
    };
    view! {
        <Show when=move || !suggested.read().is_empty()>
            <Fold title="Suggested orders" starts_open=untrack(|| !table.read_with(oath, masters::has_open_orders))>
                <div class="chips">
                    <Each each=move || suggested.get() children=offer />
                </div>
            </Fold>
        </Show>
    }
}

/// What a notable can become.
#[component]
pub fn PersonTools(person: Id<Person>) -> impl IntoView {
    let (table, router, notices) = (use_table(), use_router(), use_notices());
    let servants = table.derive(|campaign| options(&campaign.all::<Character>()));
    let swear = move |character: Id<Character>| {
        table.play(|edit| masters::swear(edit, character, person));
        notices.toast(format!("{} is sworn to {}.", table.title(character), table.title(person)));
    };
    let label = table.derive(words::becomes_master);
    let become_foe = move |_| {
        table.play(|edit| foes::become_foe(edit, person));
        router.go(Route::Scene);
    };
    view! {
        <Toggle id=person field=Person::ALLY label="Ally" />
        <button on:click=become_foe>"Becomes a foe"</button>
        <Show when=move || !table.field(Pack::ID, Pack::NO_MASTERS)>
            <Picker label prompt=move || format!("{}…", label.get()) options=servants on_pick=swear />
        </Show>
    }
}
