//! The challenge, from its set-up to its last detail.

mod aim;
mod dice;
mod exploits;
mod help;
mod odds;
mod result;

use super::{terms::*, waiting::waiting_list};
use crate::play::indie_hack::{
    challenge,
    dice::{Stage, stage},
    story,
};

const IDLE: &str =
    "When the stakes are high, tap a character’s attribute, or Attack. The dice will say who writes what.";

pub fn dice_panel() -> View {
    together((
        keyed(panel::shown, roll_panel),
        when(|| !panel::shown().is_some(), || div("card idle").child(hint(IDLE))),
        waiting_list(),
    ))
}

fn roll_panel(id: Id) -> View {
    let is_at = move |wanted: Stage| move || stage(&campaign(), id) == wanted;
    let close =
        panel::closer(either(is_at(Stage::Setting), "Cancel", "Done"), tap(move |edit| challenge::abandon(edit, id)));
    let topic = keyed(
        move || Id(get(id).get(PURPOSE).index() as u64 + 1),
        move |_| rule_link(aim::topic(get(id).get(PURPOSE))),
    );
    together((
        div("card-head roll-head").child((
            tag("h2").child(Words::from(move || story::title(&campaign(), &get(id))).sentence()),
            topic,
            close,
        )),
        when(is_at(Stage::Setting), move || {
            (aim::aim_card(id), help::helping(id), exploits::exploits_card(id), odds::chart(id), dice::cup(id))
        }),
        when(is_at(Stage::Choosing), move || dice::pick_a_die(id)),
        when(is_at(Stage::Settled), move || result::settled(id)),
    ))
}
