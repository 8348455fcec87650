//! Experience, and the choices that a level brings.

use leptos::prelude::*;

use super::{
    buttons::Listed,
    follow::follow,
    thrower::{Thrower, use_thrower},
};
use crate::{
    campaign::kinds::Character,
    engines::e9::{
        play::{
            advancement::{self, FeatOffer},
            check::Check,
            creature, second_class, throw,
        },
        records::Action,
    },
    rules::e9::Talent,
    ui::prelude::*,
};

pub fn level_up(thrower: Thrower, character: Id<Character>) {
    thrower.start(|edit| throw::open(edit, Action::Level, character));
}

pub fn open_choices(character: Id<Character>) {
    let (table, lasts) = (use_table(), follow(character, advancement::has_choices));
    use_dialogs().open_while(move || table.title(character), lasts, move || view! { <LevelChoices character /> });
}

#[component]
pub fn Experience(character: Id<Character>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let is_due = follow(character, |_, one| advancement::is_due(one));
    let can_rise = follow(character, |_, one| advancement::can_rise(one));
    let classes = follow(character, |campaign, one| ids(&second_class::on_offer(campaign, one)));
    // The dock asks for the choices of a level that it is showing.
    let dock_asks = move || thrower.shown().is_some_and(|throw| throw.action() == Action::Level);
    view! {
        <Card title="Experience" rule="levels">
            <Paragraph text=follow(character, |_, one| advancement::progress(one)) />
            <div class="fields">
                <Stepper id=character field=Character::EXPERIENCE label="Experience" />
                <Show when=can_rise>
                    <button
                        class=move || if is_due() { "primary" } else { "quiet" }
                        on:click=move |_| level_up(thrower, character)
                    >
                        {move || if is_due() { "Level up" } else { "Level up early" }}
                    </button>
                </Show>
            </div>
            <Show when=move || !dock_asks()>
                <LevelChoices character />
            </Show>
            <Show when=move || !classes().is_empty()>
                <Fold title="Take a second class">
                    <p class="muted">"It starts at level 1, and all experience is lost. It gives its feats, magic or training, and no hit dice."</p>
                    <div class="chips">
                        <Records each=classes let:class>
                            <button class="chip" on:click=move |_| table.play(|edit| second_class::take_second(edit, character, class))>
                                {move || table.title(class)}
                            </button>
                        </Records>
                    </div>
                </Fold>
            </Show>
        </Card>
    }
}

/// Whatever a character is owed and has not chosen.
#[component]
pub fn LevelChoices(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let trainable = follow(character, advancement::training_owed);
    let offers = move || table.read(|campaign| advancement::feats_on_offer(campaign, character));
    view! {
        <div class="stack">
            <Show when=move || !trainable().is_empty()>
                <ChipGroup label="Train a talent">
                    <Each each=trainable let:talent>
                        <TrainButton character talent />
                    </Each>
                </ChipGroup>
            </Show>
            <Show when=follow(character, advancement::is_feat_owed)>
                <div class="stack">
                    <p class="label">"Choose a feat"</p>
                    <div class="listing">
                        <For each=offers key=|offer| offer.name.clone() let:offer>
                            <FeatButton character offer />
                        </For>
                    </div>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn TrainButton(character: Id<Character>, talent: Talent) -> impl IntoView {
    let table = use_table();
    let label = follow(character, move |campaign, one| Check::Talent(talent).in_words(campaign, &creature::of(one)));
    let train = move |_| table.play(|edit| advancement::train(edit, character, talent));
    view! { <button class="chip use" on:click=train>{label}</button> }
}

#[component]
fn FeatButton(character: Id<Character>, offer: FeatOffer) -> impl IntoView {
    let (table, label, about) = (use_table(), offer.name.clone(), offer.source.text());
    let take = move || table.play(|edit| advancement::take_feat(edit, character, &offer.name));
    view! { <Listed label about on_press=take /> }
}
