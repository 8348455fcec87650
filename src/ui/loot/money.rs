//! A character's coins, the shop, and the party's purse.

use leptos::prelude::*;

use crate::{
    campaign::{
        file::pack::PackFile,
        kinds::{Character, Item, Root},
        loot::{self, trade, wording},
        people,
    },
    ui::prelude::*,
};

#[component]
pub fn Money(character: Id<Character>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let shop = move |_| dialogs.open_about(character, "Buy", move || view! { <Shop buyer=character /> });
    view! {
        <Stepper id=character field=Character::COINS label="Coins" />
        <div class="line">
            <button class="add" on:click=shop>"Buy…"</button>
            <button class="add" on:click=move |_| dialogs.open("The party’s purse", PartyPurse)>
                {move || format!("The party’s purse: {}", table.field(Root::ID, Root::COINS))}
            </button>
        </div>
    }
}

/// The ways to part with an item: giving it, and selling it.
#[component]
pub fn GiveItem(item: Id<Item>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let takers = table.derive(move |campaign| {
        let characters = campaign.all::<Character>().into_iter().map(|one| (one.id().any(), one.title()));
        let takers = characters.chain([(Root::ID.any(), "The party’s purse".to_owned())]);
        takers.filter(|(one, _)| *one != campaign.read(item, Item::OWNER)).collect()
    });
    let give = move |to: Id<Any>| {
        table.play(|edit| people::give(edit, item, to));
        dialogs.close();
    };
    view! {
        <Picker label="Give to" prompt="Give to…" options=takers on_pick=give />
        <SellButton item />
    }
}

#[component]
fn SellButton(item: Id<Item>) -> impl IntoView {
    let table = use_table();
    let price = move || table.read(|campaign| trade::proceeds(campaign, item));
    view! {
        <Show when=move || { price() > 0 }>
            <button on:click=move |_| table.play(|edit| trade::sell(edit, item))>{move || format!("Sell for {}", price())}</button>
            <Show when=move || { table.read_with(item, |_, item| loot::count(item)) > 1 }>
                <button on:click=move |_| table.play(|edit| trade::sell_one(edit, item))>"Sell one"</button>
            </Show>
        </Show>
    }
}

#[component]
fn Shop(buyer: Id<Character>) -> impl IntoView {
    let (table, notices, engine, seat, query) =
        (use_table(), use_notices(), use_engine(), use_seat(), RwSignal::new(String::new()));
    let buy = move |ware| match table.play(|edit| trade::buy(edit, buyer, ware)) {
        Ok(()) => {
            notices.clear_alert();
            notices.toast(format!("Bought: {}", table.title(ware)));
        }
        Err(why) => notices.alert(why),
    };
    let lend = move |_| {
        let name = table.read(|campaign| campaign.pack().name());
        let lender = engine.packs().iter().find(|pack| pack.name == name).or(engine.packs().first());
        if let Some(Ok(pack)) = lender.map(|lender| PackFile::bundled(table.games(), lender)) {
            table.play(|edit| pack.lend_prices(edit));
        }
    };
    let means = move || {
        let (own, common) = (table.field(buyer, Character::COINS), table.field(Root::ID, Root::COINS));
        format!(
            "{} has {}. The party’s purse has {common}, and makes up what is lacking.",
            table.title(buyer),
            wording::coins(own)
        )
    };
    view! {
        <Hint text=means attr:role="status" />
        <Draft label="Find something" text=query />
        <ul class="place-list tables">
            <Records each=move || table.read(|campaign| ids(&trade::wares(campaign, &query.read()))) let:ware>
                <li>
                    <button on:click=move |_| buy(ware)>
                        <span dir="auto">{move || table.read_with(ware, |_, ware| wording::label(ware))}</span>
                        " "
                        <small>{move || table.read_with(ware, |_, ware| wording::coins(loot::value(ware)))}</small>
                    </button>
                </li>
            </Records>
        </ul>
        <Show when=move || table.read(|campaign| trade::wares(campaign, "").is_empty())>
            <p>"Nothing in this campaign’s hack has a price. The GM can give each item one in the hack editor."</p>
            <Show when=move || seat.leads()>
                <button class="primary" on:click=lend>"Use Tallow’s goods and prices"</button>
            </Show>
        </Show>
    }
}

#[component]
fn PartyPurse() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    view! {
        <div class="fields">
            <Stepper id=Root::ID field=Root::COINS label="In the purse" />
            <Show when=move || seat.leads()>
                <button disabled=move || table.field(Root::ID, Root::COINS) == 0 on:click=move |_| table.play(loot::split_purse)>
                    "Split it"
                </button>
            </Show>
        </div>
        <Records each=move || table.read(|campaign| ids(&campaign.owned::<Item>(Root::ID))) let:item>
            <div class="row wraps" role="group" aria-label=move || table.title(item)>
                <b dir="auto">{move || table.read_with(item, |_, item| wording::label(item))}</b>
                <GiveItem item />
                <RemoveButton id=item />
            </div>
        </Records>
    }
}
