//! The GM's awards of experience, and the tallies of an adventure.

use leptos::prelude::*;

use super::{buttons::ActionButton, follow::follow, levels, thrower::use_thrower};
use crate::{
    campaign::kinds::{Character, Root},
    engines::e9::play::{advancement, creature, tallies},
    rules::{Word, e9::tally::Tally},
    ui::prelude::*,
};

#[component]
pub fn Awards() -> impl IntoView {
    let (table, notices, thrower) = (use_table(), use_notices(), use_thrower());
    let party = move || ids(&table.read(creature::adventurers));
    let award = move |to: Option<Id<Character>>| {
        table.play(|edit| advancement::award(edit, to));
        notices.toast("1 experience awarded");
    };
    view! {
        <div class="stack">
            <div class="card-head">
                <ChipGroup label="Award 1 experience to">
                    <button class="chip" on:click=move |_| award(None)>"Everyone"</button>
                    <Records each=party let:id>
                        <button class="chip" on:click=move |_| award(Some(id))><Portrait of=id /> {move || table.title(id)}</button>
                    </Records>
                </ChipGroup>
                <RuleLink topic="levels" />
            </div>
            <Records each=party let:id>
                <div class="card-head">
                    <Hint text=follow(id, |_, one| format!("{}: {}", one.title(), advancement::progress(one))) />
                    <Show when=follow(id, |_, one| advancement::is_due(one))>
                        <ActionButton
                            of=id
                            class="chip urgent"
                            label="Level up"
                            on_press=move || levels::level_up(thrower, id)
                        />
                    </Show>
                </div>
            </Records>
            <Fold title="End an adventure">
                <Tallies />
            </Fold>
        </div>
    }
}

#[component]
fn Tallies() -> impl IntoView {
    let (table, notices, dialogs) = (use_table(), use_notices(), use_dialogs());
    let counts = table.memo(tallies::counts);
    let counter = move |&tally: &Tally| {
        let label =
            table.derive(move |campaign| format!("{}, to beat {}", tally.label(), tallies::bar(campaign, tally)));
        let value = move || counts.get()[tally.index()];
        view! { <Counter label value on_change=move |to: i32| table.play(|edit| tallies::set(edit, tally, to)) /> }
    };
    let come_home = move |_| {
        notices.toast(format!("Experience: {}", table.read(tallies::earnings_in_words)));
        table.play(tallies::come_home);
        dialogs.close();
    };
    view! {
        <p class="muted">"Each tally that beats its number earns a bonus. Foes and finds are counted for you."</p>
        <div class="fields">{Tally::ALL.iter().map(counter).collect_view()}</div>
        <div class="chips">
            <Toggle id=Root::ID field=Root::MURDER label="Killed a mortal who could have been redeemed" />
        </div>
        <Hint text=table.derive(|campaign| format!("Experience due: {}.", tallies::earnings_in_words(campaign))) />
        <button on:click=come_home>"Come home safely"</button>
    }
}
