//! Monsters in the scene, and adding them.

use leptos::prelude::*;

use super::{
    buttons::{ActionButton, Listed},
    checks::Checks,
    editors,
    effects::Usable,
    follow::follow,
    parley::{self, Attitudes},
    paste::Paste,
    rows::{ActedToggle, AttackButton, HitPoints},
    thrower::use_thrower,
};
use crate::{
    browser::device::dice,
    campaign::{
        kinds::{Creature, Foe, Person, Scene},
        wording::{joined, when},
    },
    engines::e9::{
        play::{attitude, bestiary, check::Check, creature, round, throw},
        records::Action,
    },
    ui::{details::DetailChips, prelude::*, scene::row::CreatureRow},
};

#[component]
pub fn FoeRow(id: Id<Foe>) -> impl IntoView {
    let (table, seat, thrower, creature) = (use_table(), use_seat(), use_thrower(), Id::<Creature>::from(id));
    let members = table.memo(move |campaign| ids(&creature::members(campaign, id)));
    let is_down = table.memo(move |campaign| creature::is_out_of_the_fight(campaign, creature));
    let morale = move || thrower.start(|edit| throw::open(edit, Action::Morale, id));
    let numbers = follow(id, |campaign, foe| {
        let numbers = when(campaign.shows_foes_numbers(), &bestiary::summary(campaign, foe));
        joined(&[attitude::in_words(campaign, foe.id().into()), numbers], " · ")
    });
    let marks = move || {
        view! {
            <Paragraph text=follow(id, creature::members_in_words) class="warning" />
            <Show when=move || seat.runs_the_table() && !is_down.get()>
                <Usable of=id />
            </Show>
            <DetailChips owner=id />
        }
    };
    let talk =
        move || view! { <ActionButton of=id class="add" label="Parley" on_press=parley::opener(id.into(), None) /> };
    let has_attitude = move || table.read(|campaign| !attitude::in_words(campaign, id.into()).is_empty());
    let more = move || {
        view! {
            <Paragraph class="epigraph" text=move || table.field(id, Foe::TEXT) />
            <Show when=move || seat.runs_the_table() fallback=talk>
                <div class="checks-frame">
                    <Checks of=id checks=Check::saves() />
                </div>
                <div class="line">
                    <ActedToggle of=creature />
                    <ActionButton of=id class="add" label="Morale" on_press=morale />
                    {talk}
                    <ActionButton of=id class="add" label="Edit" on_press=move || editors::open(id) />
                </div>
                <Show when=has_attitude>
                    <Attitudes of=id.into() />
                </Show>
            </Show>
        }
    };
    let mark =
        move |member: Id<Creature>| follow(member, move |_, one| (one.id() != id).then(|| creature::member_mark(one)));
    view! {
        <CreatureRow
            of=id
            status=move || view! { <span>{numbers}</span> }
            is_down
            has_acted=follow(creature, round::has_acted)
            marks
            more
        >
            <div class="members">
                <Records each=move || members.get() let:member>
                    <HitPoints of=member attr:data-mark=mark(member) />
                </Records>
            </div>
            <Show when=move || seat.runs_the_table() && !is_down.get()>
                <AttackButton of=id />
            </Show>
        </CreatureRow>
    }
}

/// The most monsters of the bestiary that are drawn at once.
const MOST_LISTED: usize = 100;

#[component]
pub fn AddFoes(scene: Id<Scene>) -> impl IntoView {
    let (table, dialogs, seat) = (use_table(), use_dialogs(), use_seat());
    let (name, level, count) = (use_draft(&format!("monster:{scene}")), RwSignal::new(1), RwSignal::new(None));
    let how_many = move || count.get().unwrap_or(1);
    let set_level = move |to: i32| level.set(to.min(bestiary::MOST));
    let set_count = move |to: i32| count.set(Some(to.clamp(1, bestiary::MOST)));
    let add = move || {
        table.play(|edit| bestiary::improvise(edit, scene, &name.get(), level.get(), how_many(), &mut dice()));
        name.set(String::new());
        dialogs.close();
    };
    let matching = table.memo(move |campaign| ids(&bestiary::matching(campaign, &name.read())));
    let listed = move || matching.get().into_iter().take(MOST_LISTED).collect::<Vec<_>>();
    view! {
        <div class="stack">
            <Paste scene />
            <div class="card-head">
                <h3 class="label">"Or by name"</h3>
                <RuleLink topic="monsters" />
            </div>
            <Draft label="Monster’s name" text=name on_enter=add />
            <div class="fields">
                <Counter label="Hit dice" value=level on_change=set_level />
                <Counter label="How many" value=how_many on_change=set_count />
                <button on:click=move |_| add()>"Add by name"</button>
            </div>
            <Show when=move || seat.runs_the_table()>
                <h3 class="label">"Or from the bestiary"</h3>
                <Records each=listed let:id>
                    <KnownMonster id scene count name />
                </Records>
                <Show when=move || { matching.read().len() > MOST_LISTED }>
                    <p class="muted">"There are more. Type part of a name above to find them."</p>
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn KnownMonster(
    id: Id<Foe>,
    scene: Id<Scene>,
    /// Until it is set, the monster comes in its usual number.
    #[prop(into)]
    count: Signal<Option<i32>>,
    /// What was typed to find it, which has then had its use.
    name: RwSignal<String>,
) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
    let count = move || count.get().unwrap_or_else(|| table.field(id, Foe::NUMBER_MET));
    let label = move || match count() {
        ..=1 => table.title(id),
        count => format!("{} × {count}", table.title(id)),
    };
    let about =
        follow(id, |campaign, foe| joined(&[when(foe.secret(), "Hidden"), bestiary::summary(campaign, foe)], " · "));
    let summon = move || {
        if let (Some(monster), count) = (table.get(id), count()) {
            table.play(|edit| bestiary::bring_on(edit, &monster, scene, count, &mut dice()));
        }
        name.set(String::new());
        dialogs.close();
    };
    view! {
        <div class="row known">
            <Listed of=id.any() label about on_press=summon />
            <ActionButton of=id class="quiet" label="Edit" on_press=move || editors::open(id) />
        </div>
    }
}

#[component]
pub fn BecomeFoe(person: Id<Person>) -> impl IntoView {
    let (table, router) = (use_table(), use_router());
    let enlist = move |_| {
        table.play(|edit| bestiary::enlist(edit, person, &mut dice()));
        router.go(Route::Scene);
    };
    view! {
        <button on:click=enlist>"Becomes a foe"</button>
        <Counter label="Level" value=move || table.field(person, Person::LEVEL).max(1) on_change=move |level: i32| table.set(person, Person::LEVEL, level) />
    }
}
