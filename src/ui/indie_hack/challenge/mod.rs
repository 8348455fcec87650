//! The challenge, from its set-up to its last detail.

mod aim;
mod dice;
mod exploits;
mod help;
mod odds;
mod result;

use super::{terms::*, waiting::Waiting};
use crate::play::indie_hack::{
    challenge,
    dice::{Stage, stage},
    story,
};

#[component]
pub fn Panel() -> impl IntoView {
    view! {
        {keyed(panel::shown, |id| view! { <Roll id /> })}
        <When is=|| !panel::shown().is_some()>
            <div class="card idle">
                <Hint text="When the stakes are high, tap a character’s attribute, or Attack. The dice will say who writes what." />
            </div>
        </When>
        <Waiting />
    }
}

#[component]
fn Roll(id: Id) -> impl IntoView {
    let is_at = move |wanted: Stage| move || stage(&campaign(), id) == wanted;
    let close = tap(move |edit| challenge::abandon(edit, id)).then(panel::dismiss);
    view! {
        <div class="card-head roll-head">
            <h2>{text(move || story::title(&campaign(), &get(id)))}</h2>
            <Button
                class="quiet"
                label=move || if is_at(Stage::Setting)() { "Cancel" } else { "Done" }.to_owned()
                press=close
            />
        </div>
        <When is=is_at(Stage::Setting)>
            <aim::Aim id />
            <help::Help id />
            <exploits::Exploits id />
            <odds::Chart id />
            <dice::Cup id />
        </When>
        <When is=is_at(Stage::Choosing)>
            <dice::Pick id />
        </When>
        <When is=is_at(Stage::Settled)>
            <result::Settled id />
        </When>
    }
}
