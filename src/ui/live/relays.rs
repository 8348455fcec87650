//! Whose relays a table uses, and what they can see.

use leptos::prelude::*;

use crate::{
    browser::{hosted, preferences},
    campaign::live::{
        advice::RelayState,
        transport::relays::{self, BadList, PUBLIC},
    },
    ui::prelude::*,
};

const OWN: &str = "relays";

const WHAT_THEY_SEE: &str = "A relay passes sealed messages between your devices. It sees their internet addresses, and the \
    size and time of each message. It can neither read nor change one.";

/// The GM's own list, or else the site's. With neither, it is empty.
pub async fn named() -> Result<Vec<String>, BadList> {
    match relays::read(&preferences::get(OWN))? {
        own if own.is_empty() => relays::read_file(&hosted::list("relays.txt").await.ok_or(BadList::Unsent)?),
        own => Ok(own),
    }
}

/// Says whose the public relays are, before the first connection.
#[component]
pub fn PublicRelays() -> impl IntoView {
    let relay =
        |(address, owner): (&str, &str)| view! { <li>{format!("{}, run by {owner}", relays::host(address))}</li> };
    view! {
        <p>"Over the internet, Tallow uses two free public relays. They are not ours, and promise nothing."</p>
        <ul class="changes">{PUBLIC.map(relay)}</ul>
        <Hint text=WHAT_THEY_SEE />
    }
}

/// The relays of the table that is running.
#[component]
pub fn RelaysInUse() -> impl IntoView {
    let live = use_live();
    let reach = Memo::new(move |_| live.state.read().reach());
    let row = |(address, state): (String, RelayState)| {
        let state = match state {
            RelayState::Ready => "connected",
            RelayState::Trying => "connecting",
            RelayState::Failing => "does not answer",
        };
        let owner = PUBLIC.iter().find(|(public, _)| *public == address).map(|(_, owner)| format!(", run by {owner}"));
        view! { <li>{format!("{}{}: {state}", relays::host(&address), owner.unwrap_or_default())}</li> }
    };
    view! {
        <ul class="changes">
            <Each each=move || reach.get().relays children=row />
            <li>{move || format!("Direct links on this network: {}", reach.read().direct)}</li>
        </ul>
        <Show when=move || !reach.read().relays.is_empty()>
            <Hint text=WHAT_THEY_SEE />
        </Show>
    }
}

#[component]
pub fn OwnRelays() -> impl IntoView {
    let typed = RwSignal::new(preferences::get(OWN));
    let save = move |event| {
        typed.set(event_target_value(&event));
        preferences::set(OWN, &typed.read());
    };
    view! {
        <label class="editable boxed captioned">
            <span class="caption">"Your own relays"</span>
            <textarea class="data" rows="2" spellcheck="false" placeholder="wss://mqtt.example.org/mqtt" on:input=save>
                {typed.get_untracked()}
            </textarea>
        </label>
        <Paragraph class="warning" text=move || relays::read(&typed.read()).err().map(|it| it.to_string()).unwrap_or_default() />
        <Hint text="One MQTT broker a line. They replace any others the next time that you go live, and players then need the new invitation." />
    }
}
