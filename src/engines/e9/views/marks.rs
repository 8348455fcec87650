//! What is marked on a creature, and the oaths that hold its blessings.

use leptos::prelude::*;

use super::{follow::follow, thrower::use_thrower};
use crate::{
    campaign::kinds::Creature,
    engines::e9::{
        play::{effect, marking, marks},
        records::Timer,
    },
    rules::{Word, e9::mark::Mark},
    ui::prelude::*,
};

/// The Handbook's conditions and any others that are marked, with the rest folded away.
#[component]
pub fn Conditions(id: Id<Creature>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let marked = table.memo(move |campaign| campaign.get(id).map(|one| marks::of(campaign, &one)).unwrap_or_default());
    let is_usual = |mark: &Mark| mark.condition().is_some() || marked.read_untracked().contains(mark);
    let (usual, rare): (Vec<Mark>, Vec<Mark>) = Mark::ALL.iter().copied().partition(is_usual);
    let chip = move |&mark: &Mark| {
        let toggle = move || table.play(|edit| marking::toggle(edit, id, mark));
        view! { <Chip pressed=move || marked.read().contains(&mark) on_press=toggle>{mark.label()}</Chip> }
    };
    let rare = StoredValue::new(rare);
    view! {
        <ChipGroup label="Conditions">{usual.iter().map(chip).collect_view()}</ChipGroup>
        <Fold title="More conditions, or one for a time">
            <div class="chips">{rare.read_value().iter().map(chip).collect_view()}</div>
            <button on:click=move |_| thrower.start(|edit| effect::open_at(edit, id))>"Choose an effect"</button>
        </Fold>
        <Records each=move || table.read(|campaign| ids(&marks::oaths(campaign, id))) let:oath>
            <Oath oath />
        </Records>
    }
}

#[component]
fn Oath(oath: Id<Timer>) -> impl IntoView {
    let (table, is_broken) = (use_table(), follow(oath, |_, oath| marks::is_broken(oath)));
    view! {
        <div class="row">
            <Editable id=oath field=Timer::NAME label="The oath’s words" captioned=true />
            <button on:click=move |_| table.play(|edit| marking::turn_oath(edit, oath))>
                {move || if is_broken() { "Atone" } else { "Break the oath" }}
            </button>
        </div>
    }
}
