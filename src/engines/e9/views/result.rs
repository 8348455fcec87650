//! A throw's dice as they fell, and what came of them.

use leptos::prelude::*;

use super::{follow::follow, levels::LevelChoices, parley::AfterParley, thrower::use_thrower, travel::SetOut};
use crate::{
    campaign::{
        glance::logged_dice,
        kinds::{Character, Creature},
        wording::{isolated, when},
    },
    engines::e9::{
        play::{attack, creature, effect, magic, rally, throw, wording},
        records::{Action, Throw},
    },
    ui::{prelude::*, widgets::fallen_dice::FallenDice},
};

const EXPLAINED: &str = "A die must reach the number with the plus. Any damage is already taken off.";

#[component]
pub fn ThrowResult(id: Id<Throw>) -> impl IntoView {
    let table = use_table();
    let throw = table.get(id)?;
    let lines = table.read(|campaign| wording::consequences(campaign, &throw));
    let sentence = table.read(|campaign| wording::sentence(campaign, &throw)).unwrap_or_default();
    use_notices().announce(format!("{sentence} {}", lines.join("\n")));
    let class =
        if table.read(|campaign| throw::is_good_news(campaign, &throw)) { "verdict" } else { "verdict failure" };
    let is_explained = matches!(throw.action(), Action::Attack | Action::Check) && use_panel().is_new_here();
    let risen = throw.actor().filter(|_| throw.action() == Action::Level);
    let risen = table.read(|campaign| campaign.get_as::<Character>(risen));
    Some(view! {
        <div class="stack">
            <h3 class=class>{follow(id, wording::verdict)}</h3>
            <Lines id />
            <Records each=follow(id, |campaign, throw| ids(&throw::left_to_others(campaign, throw))) let:id>
                <Lines id />
            </Records>
            <Records each=follow(id, throw::aside) let:id>
                <div class="aside secret" role="group" aria-label="For the GM’s eyes only"><Lines id /></div>
            </Records>
            {is_explained.then(|| view! { <p class="muted">{EXPLAINED}</p> })}
            <Cleave felling=id />
            <Sequels id />
            {risen.map(|character| view! { <LevelChoices character=character.id() /> })}
        </div>
    })
}

#[component]
fn Lines(id: Id<Throw>) -> impl IntoView {
    let lines = follow(id, |campaign, throw| (wording::consequences(campaign, throw), throw.faces()));
    let lines = Memo::new(move |_| lines());
    move || {
        let (lines, faces) = lines.get();
        let lines = lines.into_iter().zip(faces.lines().chain(std::iter::repeat("")));
        lines.map(|(line, faces)| view! { <Told line faces=faces.to_owned() /> }).collect_view()
    }
}

/// What the table may do next, because of this throw.
#[component]
fn Sequels(id: Id<Throw>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let throw = table.get(id)?;
    let work = move |_| thrower.start(|edit| effect::open_ritual(edit, id));
    let rally = move |leader| thrower.start(|edit| rally::open(edit, leader, id));
    Some(view! {
        <div class="sequels">
            {throw.listener().filter(|_| throw.action() == Action::Parley).map(|listener| view! { <AfterParley id listener /> })}
            {(throw.action() == Action::Travel && use_seat().runs_the_table()).then(|| view! { <SetOut class="chip" /> })}
            <Show when=follow(id, magic::is_ready_to_work)>
                <button class="chip use" on:click=work>"Work its effect"</button>
            </Show>
            <Records each=follow(id, rally::leaders) let:leader>
                <button class="chip use" on:click=move |_| rally(leader)>{move || format!("{} rallies", table.title(leader))}</button>
            </Records>
        </div>
    })
}

/// One line of a result, beside its dice. A horde's attack has hundreds.
#[component]
fn Told(line: String, faces: String) -> impl IntoView {
    view! {
        <div class="told">
            <FallenDice dice=logged_dice(&faces) />
            <p>{isolated(line)}</p>
        </div>
    }
}

/// The foes to whom what is left of a felling blow can pass.
#[component]
fn Cleave(felling: Id<Throw>) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    let foes = move || ids(&table.read(creature::standing_foes));
    let is_offered = move || table.field(felling, Throw::EXCESS) > 0 && !foes().is_empty();
    let cleave = move |foe: Id<Creature>| thrower.start(|edit| attack::open_cleave(edit, felling, foe));
    let is_harder =
        move |foe| table.read_with(felling, |campaign, throw| attack::is_harder_target(campaign, throw, foe));
    let class = move |foe| if is_harder(foe) { "chip" } else { "chip use" };
    view! {
        <Show when=is_offered>
            <ChipGroup label="Cleave into">
                <Records each=foes let:foe>
                    <button class=move || class(foe) on:click=move |_| cleave(foe)>
                        <Portrait of=foe />
                        {move || format!("{}{}", table.title(foe), when(is_harder(foe), " · harder to hit"))}
                    </button>
                </Records>
            </ChipGroup>
        </Show>
    }
}
