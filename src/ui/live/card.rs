//! The live table's card on More: going live, the invitation, and who has been let in.

use leptos::prelude::*;

use super::{
    door::{Doorstep, Requests},
    going, join,
    relays::{OwnRelays, RelaysInUse},
    room,
    run::task::Parts,
};
use crate::{
    browser::address,
    campaign::{
        live::{advice, advice::Tone, host::Attendee, message::Presence},
        wording::{joined, when},
    },
    ui::{
        context::live::{Event, State},
        exchange::link_box::LinkBox,
        prelude::*,
    },
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Face {
    Off,
    Elsewhere,
    Hosting,
    Visiting,
}

#[component]
pub fn LiveCard() -> impl IntoView {
    let live = use_live();
    let face = Memo::new(move |_| match *live.state.read() {
        State::Off | State::Parted(_) => Face::Off,
        State::Elsewhere => Face::Elsewhere,
        State::Hosting { .. } => Face::Hosting,
        State::Visiting { .. } => Face::Visiting,
    });
    view! {
        <Card title="Live table" class="card live-card">
            <Each each=move || [face.get()] let:face>
                {match face {
                    Face::Off => view! { <Off /> }.into_any(),
                    Face::Elsewhere => view! { <Elsewhere /> }.into_any(),
                    Face::Hosting => view! { <Hosting /> }.into_any(),
                    Face::Visiting => view! { <Visiting /> }.into_any(),
                }}
            </Each>
        </Card>
    }
}

#[component]
fn Off() -> impl IntoView {
    let (parts, seat) = (expect_context::<Parts>(), use_seat());
    let join = || view! { <button on:click=|_| join::open_scanner()>"Join a table"</button> };
    let for_a_player = move || {
        view! {
            <Doorstep />
            <Hint text="When the GM goes live, scan their code, and every phone plays the same game." />
            <div class="menu">{join()}</div>
        }
    };
    view! {
        <Show when=move || seat.leads() fallback=for_a_player>
            <button class="primary" on:click=|_| going::go_live()>"Go live"</button>
            <Hint text="Players scan once, and every phone plays the same game. Your secrets stay on this device." />
            <div class="menu">{join()}</div>
            <Fold title="Relays">
                <OwnRelays />
                <button on:click=move |_| going::host(parts, Vec::new())>"Use no relay: this room only"</button>
            </Fold>
        </Show>
    }
}

#[component]
fn Elsewhere() -> impl IntoView {
    view! {
        <Hint text="This campaign is live in another tab, which passes on what you do here." />
        <button on:click=|_| going::resume()>"Use this tab"</button>
    }
}

#[component]
fn Hosting() -> impl IntoView {
    let live = use_live();
    let link = Memo::new(move |_| match &*live.state.read() {
        State::Hosting { invitation, .. } if !invitation.relays.is_empty() => Some(invitation.link(&address::site())),
        _ => None,
    });
    let advice = Memo::new(move |_| live.state.read().advice().unwrap_or_default());
    let members = Memo::new(move |_| live.state.read().attendance().members);
    view! {
        <Requests />
        <p class:warning=move || advice.read().tone == Tone::Stuck aria-live="polite">{move || advice.get().detail}</p>
        <Each each=move || link.get() let:link>
            <Hint text="Players scan this or open the link. You let each one in." />
            <LinkBox link label="Invitation link" code_label="QR code of the invitation" />
        </Each>
        <button class:primary=move || link.read().is_none() on:click=|_| room::open()>"Add a phone in this room"</button>
        <ul class="company" aria-label="At the table">
            <For each=move || members.get() key=|member| member.key.clone() let:member>
                <MemberRow key=member.key members />
            </For>
        </ul>
        <Fold title="Relays">
            <RelaysInUse />
            <OwnRelays />
        </Fold>
        <div class="menu">
            <button on:click=move |_| live.send(Event::End)>"End the live table"</button>
        </div>
    }
}

#[component]
fn MemberRow(key: Vec<u8>, members: Memo<Vec<Attendee>>) -> impl IntoView {
    let (live, table, dialogs, key) = (use_live(), use_table(), use_dialogs(), StoredValue::new(key));
    let member = Memo::new(move |_| members.read().iter().find(|member| member.key == *key.read_value()).cloned());
    let name = move || {
        let Some(Attendee { key, presence: Presence { who, .. }, .. }) = member.get() else { return String::new() };
        let earlier = members.read().iter().take_while(|it| it.key != key).filter(|it| it.presence.who == who).count();
        table.read(|campaign| advice::name(campaign, &who)) + &when(earlier > 0, &format!(" (device {})", earlier + 1))
    };
    let ask = move |_| {
        let key = key.get_value();
        dialogs.open(format!("Remove {}?", name()), move || {
            let key = key.clone();
            let remove = move |_| {
                live.send(Event::Remove(key.clone()));
                dialogs.close();
            };
            view! {
                <p>"That device keeps what it has, and gets nothing more. The invitation is renewed, and everyone else stays in."</p>
                <button class="danger" on:click=remove>"Remove from the table"</button>
            }
        });
    };
    let line = move || {
        member.get().map(|Attendee { presence, is_in_step, has_other_release, is_clock_ahead, .. }| {
            let notes = [
                when(presence.is_here && !is_in_step, "catching up"),
                when(has_other_release, "has a different release: both should update"),
                when(is_clock_ahead, "their clock is over a day ahead, so their changes are refused"),
            ];
            view! { <Companion presence name=name() note=joined(&notes, ", ") /> }
        })
    };
    view! {
        <li>
            {line}
            <button class="add" aria-label=move || format!("Remove {}", name()) on:click=ask>"Remove"</button>
        </li>
    }
}

#[component]
fn Companion(presence: Presence, name: String, note: String) -> impl IntoView {
    let Presence { who, is_here } = presence;
    let state = joined(&[if is_here { "Here" } else { "Away" }.to_owned(), note], ", ");
    view! {
        {who.characters().first().map(|&of| view! { <Portrait of /> })}
        <div class="cue-words" class:away=!is_here>
            <Paragraph text=name />
            <Hint text=state />
        </div>
    }
}

#[component]
fn Visiting() -> impl IntoView {
    let (live, table) = (use_live(), use_table());
    let company = Memo::new(move |_| live.state.read().company());
    let row = move |presence: Presence| {
        let name = table.read(|campaign| advice::name(campaign, &presence.who));
        view! { <li><Companion presence name note=String::new() /></li> }
    };
    view! {
        <Doorstep />
        <ul class="company" aria-label="At the table">{move || company.get().into_iter().map(row).collect_view()}</ul>
        <Fold title="Relays">
            <RelaysInUse />
        </Fold>
        <div class="menu">
            <button on:click=|_| join::open_scanner()>"Scan again"</button>
            <button on:click=move |_| live.send(Event::End)>"Leave the table"</button>
        </div>
    }
}
