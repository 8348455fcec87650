//! Faces to choose among, for a throw that is being set up.

use leptos::prelude::*;

use super::follow::follow;
use crate::{
    campaign::kinds::Creature,
    engines::e9::{
        play::{check::Check, creature, resolution},
        records::Throw,
    },
    ui::prelude::*,
};

/// A face for each creature, pressed if it is among the throw's targets.
#[component]
pub fn Faces(
    id: Id<Throw>,
    label: &'static str,
    #[prop(into)] each: Signal<Vec<Id<Creature>>>,
    choose: fn(&mut Edit, Id<Throw>, Id<Creature>),
    /// The number to show under each name, in place of its hit points.
    #[prop(optional)]
    check: Option<Check>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let table = use_table();
    let chosen = table.memo(move |campaign| campaign.read(id, Throw::TARGETS));
    let figure = move |campaign: &Campaign, one: &Creature| match check {
        Some(check) => check.figures(campaign, one, Default::default()).in_words(),
        None => creature::hit_points_in_words(campaign, one),
    };
    view! {
        <ChipGroup label class="targets">
            <Records each=move || each.get() let:one>
                <Chip
                    pressed=move || chosen.read().contains(&one)
                    on_press=move || table.play(|edit| resolution::adjust(edit, id, |edit| choose(edit, id, one)))
                    attr:data-health=follow(one, figure)
                >
                    <Portrait of=one />
                    {move || table.title(one)}
                </Chip>
            </Records>
            {children.map(|draw| draw())}
        </ChipGroup>
    }
}
