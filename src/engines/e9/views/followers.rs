//! A retinue, and one follower's service in it.

use leptos::prelude::*;

use super::{
    buttons::{ActionButton, Listed},
    follow::follow,
    parley::{self, Attitudes},
};
use crate::{
    campaign::kinds::Character,
    engines::e9::{
        play::{attitude, followers},
        records::{Approach, Listener},
    },
    ui::prelude::*,
};

fn open(of: Id<Listener>) {
    use_dialogs().open_record(of, move || view! { <div class="stack"><Service of /></div> });
}

/// Those who follow a character, wherever the party goes.
#[component]
pub fn AtHeel(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    view! {
        <Records each=move || table.read(|campaign| ids(&followers::of(campaign, character))) let:of>
            <button class="chip" aria-label=move || format!("Follower: {}", table.title(of)) on:click=move |_| open(of)>
                <Portrait of=of.any() />
                {move || table.title(of)}
            </button>
        </Records>
    }
}

/// The card of those who follow a character, if any do.
#[component]
pub fn Retinue(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let retinue = table.memo(move |campaign| ids(&followers::of(campaign, character)));
    view! {
        <Show when=move || !retinue.read().is_empty()>
            <Card title="Followers" rule="followers">
                <Hint text=follow(character, followers::count_in_words) />
                <div class="listing">
                    <Records each=move || retinue.get() let:of>
                        <Listed
                            of=of.any()
                            label=move || table.title(of)
                            about=follow(of, followers::in_words)
                            on_press=move || open(of)
                        />
                    </Records>
                </div>
            </Card>
        </Show>
    }
}

#[component]
pub fn Service(of: Id<Listener>) -> impl IntoView {
    let (table, notices, dialogs) = (use_table(), use_notices(), use_dialogs());
    let pay = move || {
        if let Err(why) = table.play(|edit| followers::pay(edit, of)) {
            notices.alert(why);
        }
    };
    let dismiss = move |_| {
        table.play(|edit| followers::dismiss(edit, of));
        dialogs.close_all();
    };
    view! {
        <Hint text=follow(of, followers::in_words) />
        <Paragraph text=table.derive(move |campaign| attitude::of(campaign, of).unrest().to_owned()) class="warning" />
        <div class="chips">
            <ActionButton of class="chip use" label="Give an order" on_press=parley::opener(of, Some(Approach::Order)) />
            <ActionButton of class="chip" label="Morale" on_press=parley::opener(of, Some(Approach::Nerve)) />
            <Show when=follow(of, |campaign, one| followers::owed(campaign, one) > 0)>
                <ActionButton of class="chip urgent" label="Pay" on_press=pay />
            </Show>
        </div>
        <Fold title="Terms of service">
            <Attitudes of label="Loyalty" />
            <ChipGroup label="Follows">
                <Records each=move || ids(&table.read(followers::leaders)) let:leader>
                    <Chip pressed=move || table.field(of, Listener::LEADER) == Some(leader) on_press=move || table.set(of, Listener::LEADER, leader)>
                        <Portrait of=leader />
                        {move || table.title(leader)}
                    </Chip>
                </Records>
            </ChipGroup>
            <div class="fields">
                <Counter label="Coins a day" value=follow(of, |_, one| followers::wage(one)) on_change=move |wage: i32| table.set(of, Listener::WAGE, wage) />
                <button class="quiet" on:click=dismiss>"Dismiss"</button>
            </div>
        </Fold>
    }
}
