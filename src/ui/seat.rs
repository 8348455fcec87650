//! Choosing whose this device is.

use leptos::prelude::*;

use super::{prelude::*, sheets, widgets::chip::aria};
use crate::campaign::{
    kinds::{Character, Root},
    seat::Seat,
};

const QUESTION: &str = "Who are you?";

/// Asks the holder of a players' copy, above the screen. Everything works without an answer.
#[component]
pub fn SeatQuestion() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let is_asked = move || table.read(|campaign| seat.get().is_in_question(campaign));
    view! {
        <Show when=is_asked>
            <div class="seat-question unprinted" role="group" aria-label=QUESTION>
                <div class="card-head">
                    <h2>{QUESTION}</h2>
                    <button class="add" on:click=move |_| seat.take(Seat::Shared)>"We share this device"</button>
                </div>
                <CharacterChoices />
            </div>
        </Show>
    }
}

#[component]
fn CharacterChoices() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let characters = move || table.read(|campaign| campaign.as_players(|seen| ids(&seen.all::<Character>())));
    let join = move |_| {
        seat.take(Seat::Player(seat.own()));
        sheets::begin_character();
    };
    view! {
        <div class="portraits">
            <Records each=characters let:character>
                <button
                    data-once=""
                    aria-pressed=move || aria(seat.is_own(character))
                    on:click=move |_| seat.take(seat.get().toggled(character))
                >
                    <Portrait of=character />
                    <span dir="auto">{move || table.title(character)}</span>
                </button>
            </Records>
            <button class="plus" on:click=join>"Someone new"</button>
        </div>
    }
}

/// Shows the seat in the header, and opens the choice.
#[component]
pub fn SeatButton() -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let name = move || match seat.get() {
        Seat::Gm => "GM".to_owned(),
        Seat::Player(_) => seat.own().first().map_or_else(|| "Player".to_owned(), |own| table.title(*own)),
        Seat::Shared | Seat::Unchosen | Seat::Watcher => "Shared".to_owned(),
    };
    view! {
        <button class="quiet seat" aria-label=move || format!("Seat: {}", name()) on:click=|_| open()>
            <Records each=move || seat.own().into_iter().take(1) let:of>
                <Portrait of />
            </Records>
            {move || seat.own().is_empty().then(name)}
        </button>
    }
}

pub fn open() {
    use_dialogs().open("Whose device is this?", SeatChoices);
}

#[component]
fn SeatChoices() -> impl IntoView {
    let (table, seat, dialogs, live) = (use_table(), use_seat(), use_dialogs(), use_live());
    let choice = move |offered: Seat, label: &'static str, about: &'static str| {
        let offered = StoredValue::new(offered);
        let is_taken = move || match seat.get() {
            Seat::Unchosen => offered.get_value() == Seat::Shared,
            taken => offered.get_value() == taken,
        };
        let take = move |_| {
            seat.take(offered.get_value());
            dialogs.close();
        };
        view! {
            <button class="listed" data-once="" aria-pressed=move || aria(is_taken()) on:click=take>
                {label}
                <span class="muted">{about}</span>
            </button>
        }
    };
    view! {
        <div class="stack" role="group" aria-label=QUESTION>
            <p class="muted">"A player’s: tap each character that you play. Yours are then under your thumb."</p>
            <CharacterChoices />
        </div>
        <div class="listing">
            <Show when=move || !table.read(Campaign::is_players_copy)>
                {choice(Seat::Gm, "The GM’s", "Prep joins the main screens, and secrets can be hidden at a tap.")}
            </Show>
            <Show when=move || !live.is_a_guest()>
                {choice(Seat::Shared, "Shared", "One device for the whole table, with every control.")}
            </Show>
        </div>
        <Show when=move || seat.leads()>
            <div class="chips">
                <Toggle id=Root::ID field=Root::SHOWS_NUMBERS label="Players see foes’ harm in numbers" />
            </div>
        </Show>
    }
}
