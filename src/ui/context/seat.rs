//! Whose this device is, in the open campaign.

use leptos::prelude::*;

use super::table::Table;
use crate::{
    browser::preferences,
    campaign::{Any, Campaign, Id, kinds::Character, seat::Seat},
    store::slot::Slot,
};

#[derive(Clone, Copy)]
pub struct Seating {
    table: Table,
    seat: Memo<Seat>,
    /// This tab's last choice, which stands even if storage refused it.
    chosen: RwSignal<Option<(Slot, Seat)>>,
}

pub fn use_seat() -> Seating {
    expect_context()
}

impl Seating {
    pub fn new(table: Table) -> Self {
        let chosen = RwSignal::new(None);
        let seat = Memo::new(move |_| table.slot().map(|open| seat_in(open, chosen.get())).unwrap_or_default());
        Self { table, seat, chosen }
    }

    pub fn get(self) -> Seat {
        self.seat.get()
    }

    /// This device's seat in any campaign, open or not.
    pub fn in_campaign(self, slot: Slot) -> Seat {
        seat_in(slot, self.chosen.get_untracked())
    }

    pub fn take(self, seat: Seat) {
        if let Some(slot) = untrack(|| self.table.slot()) {
            preferences::set(&preference(slot), &seat.written());
            self.chosen.set(Some((slot, seat)));
        }
    }

    /// Takes up what storage holds now.
    pub fn reload(self) {
        self.chosen.set(None);
    }

    /// Whether the GM's controls are on this device: in every seat but a player's.
    pub fn runs_the_table(self) -> bool {
        !self.seat.read().is_a_players()
    }

    /// Whether it runs the table on the GM's own campaign, and not on a players' copy.
    pub fn leads(self) -> bool {
        self.runs_the_table() && !self.table.read(Campaign::is_players_copy)
    }

    pub fn is_the_gms(self) -> bool {
        *self.seat.read() == Seat::Gm
    }

    pub fn own(self) -> Vec<Id<Character>> {
        self.table.read(|campaign| self.seat.read().own(campaign))
    }

    pub fn is_own(self, id: impl Into<Id<Any>>) -> bool {
        let id = id.into();
        matches!(&*self.seat.read(), Seat::Player(own) if own.iter().any(|own| *own == id))
    }
}

fn seat_in(slot: Slot, chosen: Option<(Slot, Seat)>) -> Seat {
    let chosen = chosen.filter(|(chosen_in, _)| *chosen_in == slot);
    chosen.map_or_else(|| Seat::read(&preferences::get(&preference(slot))), |(_, seat)| seat)
}

fn preference(slot: Slot) -> String {
    format!("seat:{slot}")
}
