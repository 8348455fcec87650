//! The tasks of exploration: choosing one, and setting it up.

use leptos::prelude::*;

use super::{aim::SetUpChip, buttons::PartyThrow, targets::Faces, thrower::use_thrower, travel};
use crate::{
    campaign::kinds::Item,
    engines::e9::{
        play::{creature, effect, repair, resolution, task},
        records::{Action, Task, Throw, Trail},
    },
    rules::Word,
    ui::prelude::*,
};

#[component]
pub fn ExploreButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! { <button class="add" on:click=move |_| dialogs.open("Explore", Explore)>"Explore"</button> }
}

#[component]
fn Explore() -> impl IntoView {
    use Task::{
        Climb, Disarm, Fletch, Forage, Force, Inspect, Lookout, Pick, ReadTracks, Repair, Scale, Search, Sneak,
        Surprise, Track, Watch,
    };
    let (thrower, seat) = (use_thrower(), use_seat());
    let tasks = move |tasks: &[Task]| tasks.iter().map(|&task| view! { <TaskButton task /> }).collect_view();
    view! {
        <div class="stack">
            <Show when=move || seat.runs_the_table()>
                <div class="buttons">
                    <button on:click=|_| travel::open()>"Travel"</button>
                    <button on:click=move |_| thrower.start(effect::open_any_trap)>"Spring a trap"</button>
                    <TaskButton task=Surprise class="" />
                </div>
            </Show>
            <ChipGroup label="On the move">{tasks(&[Sneak, Watch, Search, Climb, Scale])}</ChipGroup>
            <ChipGroup label="Doors and traps">{tasks(&[Force, Inspect, Pick, Disarm])}</ChipGroup>
            <ChipGroup label="In the wilds">{tasks(&[Lookout, Forage, Track, ReadTracks])}</ChipGroup>
            <ChipGroup label="In camp">{tasks(&[Repair, Fletch])}</ChipGroup>
            <ChipGroup label="Light">
                <PartyThrow action=Action::Torch label="Light a torch" class="chip" />
                <PartyThrow action=Action::Lantern label="Light a lantern" class="chip" />
                <RuleLink topic="tasks" />
            </ChipGroup>
        </div>
    }
}

#[component]
fn TaskButton(task: Task, #[prop(default = "chip")] class: &'static str) -> impl IntoView {
    let (thrower, seat) = (use_thrower(), use_seat());
    let open = move |_| {
        let own = seat.own();
        thrower.start(|edit| task::open(edit, task, &own));
    };
    view! { <button class=class on:click=open>{task.label()}</button> }
}

#[component]
pub fn AimTask(id: Id<Throw>, task: Task) -> impl IntoView {
    let table = use_table();
    let party = table.memo(|campaign| ids(&creature::party(campaign)));
    let foes = table.memo(|campaign| ids(&creature::known_foes(campaign)));
    let toggle = |label| {
        view! { <div class="chips"><Toggle id field=Throw::WARY label then=resolution::amend /></div> }.into_any()
    };
    let age = move |&value: &Trail| view! { <SetUpChip id field=Throw::TRAIL value>{value.label()}</SetUpChip> };
    view! {
        <Faces id label="Who" each=party choose=task::choose check=task.check() />
        {task.involves_foes().then(|| view! { <Faces id label="Foes on watch" each=foes choose=task::choose /> })}
        {match task {
            Task::Force => view! { <Stepper id field=Throw::AMOUNT label="The GM’s number" then=resolution::amend /> }.into_any(),
            Task::Watch => toggle("Something approaches"),
            Task::Surprise => toggle("The foes lie in wait"),
            Task::Track | Task::ReadTracks => view! { <ChipGroup label="Tracks">{Trail::ALL.iter().map(age).collect_view()}</ChipGroup> }.into_any(),
            Task::Repair => view! { <Damaged id /> }.into_any(),
            _ => ().into_any(),
        }}
    }
}

#[component]
fn Damaged(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let damaged = table.memo(|campaign| ids(&repair::damaged(campaign)));
    let name = move |item: Id<Item>| format!("{}’s {}", table.title(table.field(item, Item::OWNER)), table.title(item));
    view! {
        <ChipGroup label="What">
            <Records each=move || damaged.get() let:item>
                <SetUpChip id field=Throw::TOOL value=Some(item.into())>{move || name(item)}</SetUpChip>
            </Records>
            <Show when=move || damaged.read().is_empty()>
                <p class="muted">"No armour or shield is damaged."</p>
            </Show>
        </ChipGroup>
    }
}
