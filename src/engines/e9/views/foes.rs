//! Monsters in the scene, and adding them.

use leptos::prelude::*;

use super::{
    buttons::{ActionButton, Listed},
    cards::{AttackButton, CreatureCard, HitPoints},
    checks::Checks,
    editors,
    follow::follow,
    paste::Paste,
    thrower::use_thrower,
};
use crate::{
    browser::device::dice,
    campaign::{
        kinds::{Foe, Person, Scene},
        scene,
        wording::{joined, when},
    },
    engines::e9::{
        play::{bestiary, check::Check, creature, throw},
        records::Action,
    },
    ui::{details::DetailChips, prelude::*},
};

#[component]
pub fn Foes() -> impl IntoView {
    let table = use_table();
    let foes = table.memo(|campaign| ids(&scene::foes(campaign)));
    let survivors = table.memo(|campaign| match throw::last(campaign) {
        None => ids(&creature::survivors(campaign)),
        Some(_) => Vec::new(),
    });
    view! {
        <Records each=move || foes.get() let:id>
            <FoeCard id />
        </Records>
        <div class="chips">
            <Records each=move || survivors.get() let:id>
                <button class="chip add" on:click=move |_| table.play(|edit| scene::bring_foe(edit, id))>
                    {move || format!("Bring {}", table.title(id))}
                </button>
            </Records>
        </div>
    }
}

#[component]
fn FoeCard(id: Id<Foe>) -> impl IntoView {
    let (table, dialogs, thrower) = (use_table(), use_dialogs(), use_thrower());
    let members = table.memo(move |campaign| ids(&creature::members(campaign, id)));
    let morale = move || thrower.start(|edit| throw::open(edit, Action::Morale, id));
    let saves =
        move || dialogs.open_record(id, move || view! { <Checks of=id checks=Check::saves() with_chance=true /> });
    view! {
        <CreatureCard of=id>
            <div class="creature-head">
                <div class="who">
                    <h3 dir="auto">{move || table.title(id)}</h3>
                </div>
                <div class="actions">
                    <ActionButton of=id label="Morale" on_press=morale />
                    <ActionButton of=id label="Save" on_press=saves />
                    <AttackButton of=id />
                </div>
            </div>
            <div class="chips">
                <Records each=move || members.get() let:member>
                    <div class="member">
                        <HitPoints of=member />
                        <Hint text=follow(member, move |_, one| creature::member_in_words(id, one)) />
                    </div>
                </Records>
                <DetailChips owner=id />
                <Show when=move || table.field(id, Any::SECRET) && table.read(Campaign::is_gms)>
                    <button class="chip urgent" on:click=move |_| table.set(id, Any::SECRET, false)>
                        "Hidden: reveal"
                    </button>
                </Show>
                <Paragraph text=follow(id, bestiary::summary) class="muted numbers" />
                <ActionButton of=id class="chip add" label="Edit" on_press=move || editors::open(id) />
            </div>
        </CreatureCard>
    }
}

/// The most monsters of the bestiary that are drawn at once.
const MOST_LISTED: usize = 100;

#[component]
pub fn AddFoes(scene: Id<Scene>) -> impl IntoView {
    let (table, dialogs) = (use_table(), use_dialogs());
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
            <h3 class="label">"Or from the bestiary"</h3>
            <Records each=listed let:id>
                <KnownMonster id scene count name />
            </Records>
            <Show when=move || { matching.read().len() > MOST_LISTED }>
                <p class="muted">"There are more. Type part of a name above to find them."</p>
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
            <Listed label about on_press=summon />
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
    view! { <button on:click=enlist>"Becomes a foe"</button> }
}
