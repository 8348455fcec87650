//! Talking with a person, a monster or a follower.

use leptos::prelude::*;

use super::{aim::SetUpChip, buttons::EmblemButton, follow::follow, followers::Service, thrower::use_thrower};
use crate::{
    campaign::kinds::Person,
    engines::e9::{
        play::{attitude, followers, parley, resolution},
        records::{Approach, Listener, Throw},
    },
    rules::{Word, e9::social::Attitude},
    ui::{prelude::*, scene::people::PersonRow},
};

/// A closure that opens a parley, for a player's own character if this is a player's device.
pub fn opener(listener: Id<Listener>, approach: Option<Approach>) -> impl Fn() + Copy + Send + Sync {
    let (thrower, seat) = (use_thrower(), use_seat());
    move || {
        let own = seat.own();
        thrower.start(|edit| parley::open(edit, listener, approach, &own));
    }
}

#[component]
pub fn Bystander(person: Id<Person>) -> impl IntoView {
    let (table, id) = (use_table(), Id::<Listener>::from(person));
    let is_a_follower = table.memo(move |campaign| followers::is_one(campaign, id));
    let status = follow(id, move |campaign, one| match attitude::in_words(campaign, id) {
        _ if followers::is_one(campaign, id) => followers::in_words(campaign, one),
        unknown if unknown.is_empty() => campaign.read(person, Person::TEXT),
        attitude => attitude,
    });
    let more = move || {
        view! {
            <Show when=move || is_a_follower.get() fallback=move || view! { <Attitudes of=id /> }>
                <Service of=id />
            </Show>
        }
    };
    view! {
        <PersonRow person status=move || view! { <span dir="auto">{status}</span> } more>
            <EmblemButton of=person emblem="duality-mask" label="Parley" on_press=opener(id, None) />
        </PersonRow>
    }
}

/// Someone's attitude, for the GM to set.
#[component]
pub fn Attitudes(of: Id<Listener>, #[prop(default = "Attitude")] label: &'static str) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let value = table.derive(move |campaign| attitude::of(campaign, of));
    let options = Signal::stored(Attitude::ALL.iter().map(|it| (*it, it.label().to_owned())).collect::<Vec<_>>());
    let set = move |attitude: Attitude| table.play(|edit| attitude::set(edit, of, attitude));
    view! {
        <Show when=move || seat.runs_the_table()>
            <Select class="field" label options value on_choose=set />
            <Hint text=move || value.get().summary().to_owned() />
            <Show when=move || table.read(|campaign| attitude::is_passing(campaign, of))>
                <button class="add" on:click=move |_| set(value.get())>"Make it last"</button>
            </Show>
        </Show>
    }
}

#[component]
pub fn AimParley(id: Id<Throw>, listener: Id<Listener>) -> impl IntoView {
    let table = use_table();
    let approach = table.memo(move |campaign| campaign.read(id, Throw::APPROACH));
    let chip = move |value: Approach| view! { <SetUpChip id field=Throw::APPROACH value>{value.label()}</SetUpChip> };
    let approaches = table.read(|campaign| parley::on_offer(campaign, listener));
    view! {
        <ChipGroup label="To">{approaches.into_iter().map(chip).collect_view()}</ChipGroup>
        <Show when=move || approach.get().talent().is_some()>
            <ChipGroup label="Speaker" class="targets">
                <Records each=move || table.read(|campaign| ids(&parley::speakers(campaign, listener))) let:one>
                    <SetUpChip id field=Throw::ACTOR value=Some(one) attr:data-health=follow(one, move |campaign, one| parley::figure(campaign, one, approach.get()))>
                        <Portrait of=one />
                        {move || table.title(one)}
                    </SetUpChip>
                </Records>
            </ChipGroup>
        </Show>
        <div class="chips">
            <Show when=move || approach.get().resisted_by().is_some()>
                <Toggle id field=Throw::WARY label="Suspicious: may save" then=resolution::amend />
            </Show>
            <Show when=move || approach.get().is_a_reaction()>
                <Stepper id field=Throw::AMOUNT label="Added to the 2d6" signed=true then=resolution::amend />
            </Show>
        </div>
    }
}

/// What can follow a parley.
#[component]
pub fn AfterParley(id: Id<Throw>, listener: Id<Listener>) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let feeling = follow(id, |campaign, throw| attitude::feeling(campaign, throw).map(|(_, words)| words));
    let relate = move |_| {
        let made = table.play(|edit| attitude::relate(edit, id));
        notices.toast(format!("In the web: {}", table.title(made)));
    };
    let talk_on = opener(listener, None);
    view! {
        <button class="chip" on:click=move |_| talk_on()>"Talk on"</button>
        <Show when=move || feeling().is_some()>
            <button class="chip use" title=feeling on:click=relate>"Start a relationship"</button>
        </Show>
    }
}
