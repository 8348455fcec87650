//! One character, person or foe on the stage.

use leptos::prelude::*;

use crate::{
    campaign::{
        kinds::{Creature, Detail},
        passage::Passage,
        stage,
        story::written::signed_words,
    },
    ui::{
        prelude::*,
        widgets::{passage::Words, vitals::VitalSigns},
    },
};

/// A name of more characters than this is set smaller.
const LONG_NAME: usize = 17;

#[component]
pub fn Figure(#[prop(into)] creature: Id<Any>) -> impl IntoView {
    let table = use_table();
    let name = move || table.title(creature);
    let is_long = move || name().chars().count() > LONG_NAME;
    let vitals = table.memo(move |campaign| {
        let fighter = campaign.get_as::<Creature>(creature);
        fighter.map(|fighter| campaign.game().vitals(campaign, fighter.id())).unwrap_or_default()
    });
    // The newest come first, since the last may find no room.
    let details =
        table.memo(move |campaign| stage::details(campaign, creature).into_iter().rev().collect::<Vec<Detail>>());
    let passage = move || details.read().iter().fold(Passage::default(), |all, one| all.join(" ", signed_words(one)));
    view! {
        <article class="tv-figure" class:long=is_long class:felled=move || vitals.read().is_down aria-label=name>
            <Portrait of=creature />
            <div>
                <h2 dir="auto">{name}</h2>
                <VitalSigns vitals />
                <p class="tv-figure-details">{move || view! { <Words passage=passage() /> }}</p>
            </div>
        </article>
    }
}
