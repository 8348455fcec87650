//! Making a character: four steps, in the Handbook's order.

use leptos::prelude::*;

use super::{
    buttons::Listed, editors::AbilityFields, entries::Gear, follow::follow, levels::LevelChoices, spells::Spells,
    thrower::use_thrower,
};
use crate::{
    browser::device::dice,
    campaign::{
        kinds::{Character, Class, Creature, Pack},
        people,
    },
    engines::e9::{
        play::{check::Check, creation, creature, throw},
        records::{Action, ClassTraits, Origin, OriginTraits},
    },
    rules::{
        Word,
        e9::{Ability, Role, Talent},
    },
    ui::{
        prelude::*,
        sheets::{
            self,
            steps::{CreationStep, CreationSteps},
        },
        widgets::chip::aria,
    },
};

#[component]
pub fn RandomCharacters() -> impl IntoView {
    let table = use_table();
    let random =
        move |is_retainer| sheets::open_new(table.play(|edit| creation::random(edit, is_retainer, &mut dice())));
    view! {
        <button class="add" on:click=move |_| random(false)>"Random character"</button>
        <button class="add" on:click=move |_| random(true)>"Hire a retainer"</button>
    }
}

#[component]
pub fn Creation(character: Id<Character>) -> impl IntoView {
    let (table, notices, panel) = (use_table(), use_notices(), use_panel());
    let totals = use_draft(&format!("totals:{character}"));
    let finish = move |()| {
        // Totals that can be read were used as they were typed. Any others would be lost.
        if let (false, Err(fault)) = (totals.read().trim().is_empty(), creation::read_totals(&totals.read())) {
            notices.alert(fault);
            return false;
        }
        totals.set(String::new());
        table.play(|edit| creation::finish(edit, character));
        panel.close();
        true
    };
    let steps = vec![
        CreationStep::new("Origin", "Where do they come from?", move || view! { <OriginStep character /> }),
        CreationStep::new("Abilities", "What were they born with?", move || {
            view! { <AbilitiesStep character totals /> <TalentsStep character /> }
        }),
        CreationStep::new(table.derive(people::class_word), "What have they trained as?", move || {
            view! { <ClassStep character /> }
        }),
        CreationStep::new("Gear", "What do they carry?", move || view! { <Gear character /> }),
    ];
    view! { <CreationSteps character steps advice=follow(character, creation::objection) on_step=move || panel.close() on_finish=finish /> }
}

#[component]
fn OriginStep(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let origins = move || table.read(|campaign| ids(&campaign.owned::<Origin>(Pack::ID)));
    let roll = move |_| _ = table.play(|edit| creation::roll_origin(edit, character, &mut dice()));
    let is_chosen =
        move |origin: Id<Origin>| table.field(character, Character::ORIGIN) == table.field(origin, Origin::NAME);
    view! {
        <Card title="Origin" rule="characters">
            <div class="listing">
                <Records each=origins let:origin>
                    <Listed
                        label=move || table.title(origin)
                        about=follow(origin, |_, origin| creation::origin_in_words(&origin.clone().into()))
                        on_press=move || table.play(|edit| creation::choose_origin(edit, character, Some(origin)))
                        attr:aria-pressed=move || aria(is_chosen(origin))
                    />
                </Records>
            </div>
            <div class="buttons">
                <button class="add" on:click=roll>"Roll for origin"</button>
            </div>
        </Card>
    }
}

#[component]
fn TalentsStep(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let roll = move |_| table.play(|edit| creation::roll_spread(edit, character, &mut dice()));
    view! {
        <Card title="Talents" rule="talents">
            <p class="muted">"A talent succeeds when a d6 reaches its number, so lower is better."</p>
            <TalentSpread character />
            <div class="buttons">
                <button class="add" on:click=roll>"Roll the talents"</button>
            </div>
        </Card>
    }
}

#[component]
fn AbilitiesStep(character: Id<Character>, totals: RwSignal<String>) -> impl IntoView {
    let (table, notices, thrower) = (use_table(), use_notices(), use_thrower());
    let roll = move |_| thrower.start(|edit| throw::open(edit, Action::Abilities, character));
    let read = Memo::new(move |_| creation::read_totals(&totals.read()));
    let take_totals = move || match read.get_untracked() {
        Ok(abilities) => {
            notices.clear_alert();
            table.play(|edit| creature::set_abilities(edit, character, abilities));
        }
        Err(fault) => notices.alert(fault),
    };
    // Not at the start, since the scores may have been swapped or stepped after these were typed.
    Effect::watch(move || read.get(), move |read, _, _| read.iter().for_each(|_| take_totals()), false);
    let first = RwSignal::new(None);
    let pick = move |ability: Ability| match first.get() {
        None => first.set(Some(ability)),
        Some(other) => {
            first.set(None);
            table.play(|edit| creation::swap(edit, character, ability, other));
        }
    };
    let chip = move |&ability: &Ability| {
        let is_first = move || first.get() == Some(ability);
        view! { <Chip pressed=is_first on_press=move || pick(ability)>{ability.short()}</Chip> }
    };
    view! {
        <Card title="Abilities">
            <p class="muted">"Each runs from −3 to +3, and makes saves, talents and attacks easier or harder. Con adds hit points."</p>
            <button on:click=roll>"Roll abilities"</button>
            <Draft label="Or type six totals of 3d6, then Enter" text=totals on_enter=take_totals />
            <AbilityFields id=character />
            <Show when=move || table.field(character, OriginTraits::SWAPS)>
                <ChipGroup label="Swap two">{Ability::ALL.iter().map(chip).collect_view()}</ChipGroup>
            </Show>
        </Card>
    }
}

#[component]
fn ClassStep(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let classes = move || table.read(|campaign| ids(&campaign.owned::<Class>(Pack::ID)));
    let about = |_: &Campaign, it: &Class| format!("{} Prime: {}.", it.text(), it.get(ClassTraits::PRIME).label());
    let is_chosen = move |class: Id<Class>| table.field(character, Character::CLASS) == table.field(class, Class::NAME);
    let hit_points = follow(character, |_, one| format!("Hit points: {}", creation::first_hit_points(one)));
    view! {
        <Card title=table.derive(people::class_word) rule="levels">
            <div class="listing">
                <Records each=classes let:class>
                    <Listed
                        of=class.any()
                        label=move || table.title(class)
                        about=follow(class, about)
                        on_press=move || table.play(|edit| creation::choose_class(edit, character, class))
                        attr:aria-pressed=move || aria(is_chosen(class))
                    />
                </Records>
            </div>
            <Paragraph text=hit_points class="count" />
            <LevelChoices character />
            <Show when=move || table.field(character, ClassTraits::ROLE) == Role::MagicUser>
                <Hint text=follow(character, |_, one| creation::magic_advice(one).to_owned()) />
                <Spells character />
            </Show>
        </Card>
    }
}

/// Which of each ability's talents is the odd one out.
#[component]
pub fn TalentSpread(character: Id<Character>) -> impl IntoView {
    let three = move |ability: Ability| {
        let chips = Talent::of(ability).iter().map(|&talent| view! { <OddTalent character talent /> });
        view! {
            <div class="spread">
                <Hint text=follow(character, move |_, one| creation::spread_in_words(one, ability)) />
                <div class="chips">{chips.collect_view()}</div>
            </div>
        }
    };
    view! { <div class="stack">{Talent::ABILITIES.map(three)}</div> }
}

#[component]
fn OddTalent(character: Id<Character>, talent: Talent) -> impl IntoView {
    let table = use_table();
    let label =
        follow(Id::<Creature>::from(character), move |campaign, one| Check::Talent(talent).in_words(campaign, one));
    let is_odd = follow(character, move |_, one| {
        creation::has_odd_talent(one, talent.ability()) && creation::is_odd_talent(one, talent)
    });
    let choose = move || table.play(|edit| creation::choose_odd_talent(edit, character, talent));
    view! { <Chip pressed=is_odd on_press=choose>{label}</Chip> }
}
