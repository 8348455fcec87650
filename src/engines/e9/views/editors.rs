//! The dialog that edits an origin, class, feat, spell, item, attack or monster.

use leptos::prelude::*;

use super::{
    effect_editor::SourceEffect,
    entries::{EntryList, Items},
    follow::follow,
    term_chips::TermChips,
};
use crate::{
    campaign::{
        Field, Kind,
        kinds::{Class, Creature, Foe, Item, Pack, Portrayed, Scene},
    },
    engines::e9::{
        play::{bestiary, creature, entry, gear, health},
        records::{ABILITIES, Arms, Attack, ClassTraits, Entry, Feat, Origin, OriginTraits, Spell, Weapon},
    },
    rules::{
        Word,
        e9::{Ability, Role},
    },
    ui::{
        loot::{Amounts, money::GiveItem},
        prelude::*,
        sheets::notes::PrivateNotes,
    },
};

pub fn open(id: impl Into<Id<Entry>>) {
    let id = id.into();
    use_dialogs().open_record(id, move || view! { <EntryEditor id /> });
}

#[component]
fn EntryEditor(id: Id<Entry>) -> impl IntoView {
    let table = use_table();
    let entry = table.get(id)?;
    let is_carried = table.read(|campaign| entry::is_carried(campaign, &entry));
    // A class only names its gear, and the pack's items give the numbers.
    let has_numbers = |item: &Item| table.read(|campaign| campaign.get_as::<Class>(item.owner()).is_none());
    let fields = (entry.as_a::<Origin>().map(|it| view! { <OriginFields id=it.id() /> }.into_any()))
        .or_else(|| entry.as_a::<Class>().map(|it| view! { <ClassFields id=it.id() /> }.into_any()))
        .or_else(|| entry.as_a::<Feat>().map(|it| view! { <FeatFields id=it.id() /> }.into_any()))
        .or_else(|| entry.as_a::<Spell>().map(|it| view! { <SpellFields id=it.id() is_carried /> }.into_any()))
        .or_else(|| entry.as_a().filter(has_numbers).map(|it| view! { <ItemFields id=it.id() /> }.into_any()))
        .or_else(|| entry.as_a::<Attack>().map(|it| view! { <AttackFields id=it.id() /> }.into_any()))
        .or_else(|| entry.as_a::<Foe>().map(|it| view! { <MonsterFields id=it.id() /> }.into_any()));
    let gift = entry.as_a::<Item>().filter(|_| is_carried);
    Some(view! {
        <div class="stack">
            <div class="row">
                {entry.as_a::<Portrayed>().map(|it| view! { <PortraitButton of=it.id() /> })}
                <Editable id field=Entry::NAME label="Name" class="title" />
            </div>
            <Editable id field=Entry::TEXT label="Description" class="epigraph" />
            {fields}
            <div class="buttons">
                {gift.map(|item| view! { <GiveItem item=item.id() /> })}
                <RemoveButton id label="Remove" />
            </div>
        </div>
    })
}

#[component]
fn OriginFields(id: Id<Origin>) -> impl IntoView {
    view! {
        <TermChips id field=OriginTraits::ENHANCED label="Rolls high" />
        <TermChips id field=OriginTraits::DEFICIENT label="Rolls low" />
        <div class="chips">
            <Toggle id field=OriginTraits::SMALL label="Small" />
            <Toggle id field=OriginTraits::SWAPS label="May swap two abilities" />
        </div>
        <Stepper id field=Origin::FACES label="Faces of the origin die" />
        <Editable id field=Origin::NAMES label="Names, separated by commas" captioned=true />
    }
}

#[component]
fn ClassFields(id: Id<Class>) -> impl IntoView {
    view! {
        <ClassTraitFields id />
        <h3 class="label">"Starting gear"</h3>
        <Items owner=id />
    }
}

/// What a class gives, on the class or on a character who has copied it.
#[component]
pub fn ClassTraitFields(#[prop(into)] id: Id<ClassTraits>) -> impl IntoView {
    let table = use_table();
    let is = move |role: Role| move || table.field(id, ClassTraits::ROLE) == role;
    view! {
        <div class="stack">
            <Choice id field=ClassTraits::ROLE label="Role" />
            <Choice id field=ClassTraits::PRIME label="Prime ability" />
            <Stepper id field=ClassTraits::HIT_BONUS label="Bonus to each hit die" signed=true />
            <Show when=is(Role::Expert)>
                <TermChips id field=ClassTraits::EXPERTISE label="Expertise" />
            </Show>
            <Show when=is(Role::MagicUser)>
                <div class="stack">
                    <Choice id field=ClassTraits::EARLY_TALENT label="Trains at 2 and 6" />
                    <Choice id field=ClassTraits::MAGIC_TALENT label="Trains at 4 and 8, and prepares again with" />
                    <div class="chips">
                        <Toggle id field=ClassTraits::ARCANE label="Armour hampers casting" />
                    </div>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn FeatFields(id: Id<Feat>) -> impl IntoView {
    view! {
        <TermChips id field=Feat::EFFECTS label="Works as" />
        <TermChips id field=Feat::TRAINING label="Trains" />
        <TermChips id field=Feat::GROUPS label="Easier attacks with" />
    }
}

#[component]
fn SpellFields(id: Id<Spell>, is_carried: bool) -> impl IntoView {
    let table = use_table();
    view! {
        <SourceEffect id />
        <Choice id field=Spell::CIRCLE label="Circle" />
        <Show when=move || !table.field(id, Spell::ARCANE)>
            <Editable id field=Spell::DOMAIN label="Domain, unless it is common to all priests" captioned=true />
        </Show>
        {is_carried.then(|| view! { <Stepper id field=Spell::PREPARED label="Times prepared" /> })}
        {(!is_carried).then(|| view! { <div class="chips"><Toggle id field=Spell::ARCANE label="Arcane" /></div> })}
    }
}

#[component]
fn ItemFields(id: Id<Item>) -> impl IntoView {
    let table = use_table();
    let arms = move || table.field(id, Item::ARMS);
    view! {
        <Amounts item=id />
        <Show when=move || table.field(id, Item::COUNTED) && arms() == Arms::Gear>
            <Choice id field=Item::SUPPLY label="One is used up by" />
        </Show>
        <Choice id field=Item::ARMS label="Kind" />
        <Show when=follow(id, |_, item| gear::is_weapon(item))>
            <div class="stack">
                <Choice id field=Item::SIZE label="Size" />
                <div class="chips">
                    <Toggle id field=Item::TWO_HANDS label="Held in two hands" />
                </div>
                <TermChips id field=Weapon::PROPERTIES label="Properties" />
                <TermChips id field=Weapon::GROUPS label="Group" />
                <OnAHit id />
                <Editable id field=Item::RANGES label="Ranges in paces" captioned=true />
                <div class="fields">
                    <Stepper id field=Weapon::DICE label="Extra d6s" signed=true />
                    <Stepper id field=Weapon::BONUS label="Extra damage" signed=true />
                </div>
            </div>
        </Show>
        <Show when=move || arms() == Arms::Gear>
            <Stepper id field=Item::POUNDS label="Pounds" />
            <SourceEffect id />
        </Show>
        <Show when=move || arms() == Arms::Armour>
            <div class="fields">
                <Stepper id field=Item::RATING label="Rating" />
                <Stepper id field=Item::SUNDERED label="Sundered" />
            </div>
        </Show>
        <Show when=move || matches!(arms(), Arms::Armour | Arms::Shield)>
            <div class="chips">
                <Toggle id field=Item::STOWED label="Stowed" />
                <Toggle id field=Item::BROKEN label="Broken" />
            </div>
        </Show>
    }
}

#[component]
fn AttackFields(id: Id<Attack>) -> impl IntoView {
    view! {
        <div class="fields">
            <Stepper id field=Attack::COUNT label="Throws" />
            <Stepper id field=Weapon::DICE label="d6s" />
            <Stepper id field=Weapon::BONUS label="Bonus" signed=true />
        </div>
        <TermChips id field=Weapon::PROPERTIES label="Properties" />
        <div class="chips">
            <Toggle id field=Attack::ALTERNATIVE label="In place of those before" />
        </div>
        <p class="muted">"With no dice of its own, a line with an effect is a special, and takes no attack throw."</p>
        <SourceEffect id />
        <Fold title="Element">
            <Choice id field=Weapon::ELEMENT label="Element" />
        </Fold>
    }
}

#[component]
fn OnAHit(id: Id<Item>) -> impl IntoView {
    view! {
        <Fold title="Element, or an effect on a hit">
            <Choice id field=Weapon::ELEMENT label="Element" />
            <SourceEffect id />
        </Fold>
    }
}

#[component]
pub fn AbilityFields(#[prop(into)] id: Id<Creature>) -> impl IntoView {
    let stepper =
        |(field, &label): (Field<Creature, i32>, &&'static str)| view! { <Stepper id field label signed=true /> };
    view! { <div class="fields">{ABILITIES.into_iter().zip(Ability::LABELS).map(stepper).collect_view()}</div> }
}

#[component]
fn MonsterFields(id: Id<Foe>) -> impl IntoView {
    let table = use_table();
    let fault = follow(id, |_, foe| bestiary::fault_in_hit_points(&foe.hit_points()));
    let is_prepared = follow(id, |campaign, foe| campaign.get_as::<Scene>(foe.owner()).is_some_and(|it| it.secret()));
    let add = move |words: String| table.play(|edit| bestiary::add_attacks(edit, id, &words));
    let add_special = move |name: String| open(table.play(|edit| edit.create_named_in::<Attack>(id, &name)));
    view! {
        <div class="fields">
            <Stepper id field=Creature::LEVEL label="Level" />
            <Stepper id field=Creature::HIDE label="Armour" />
            <Stepper id field=Foe::MORALE label="Morale" />
        </div>
        <div class="chips">
            <Toggle id field=Creature::SHIELD label="Shield" />
            <Toggle id field=Foe::UNHOLY label="Unholy" />
            <Show when=move || table.read(Campaign::is_gms)>
                <Toggle id field=Any::SECRET label="Hidden from players" />
            </Show>
        </div>
        <Show when=move || table.field(id, Foe::OWNER) == Pack::ID>
            <div class="stack">
                <Stepper id field=Foe::NUMBER_MET label="Number met" />
                <Editable id field=Foe::HIT_POINTS label="Hit points, such as 2d6+1 or 7, 5" captioned=true />
                <Paragraph text=fault class="warning" />
            </div>
        </Show>
        <Show when=is_prepared>
            <PreparedHitPoints id />
        </Show>
        <EntryList owner=id kind=Attack::SPEC />
        <Composer label="New attack, such as 2 claws 1d4" about=id on_add=add />
        <Composer label="New special, such as Gaze" about=id on_add=add_special />
        <Fold title="Abilities and size">
            <Choice id field=Creature::BULK label="Size" />
            <AbilityFields id />
        </Fold>
        <PrivateNotes owner=id />
    }
}

/// The hit points with which each of a prepared foe's members will come on.
#[component]
fn PreparedHitPoints(id: Id<Foe>) -> impl IntoView {
    let table = use_table();
    view! {
        <div class="fields">
            <Records each=move || table.read(|campaign| ids(&creature::members(campaign, id))) let:one>
                <Counter
                    label=move || format!("HP of {}", table.title(one))
                    value=move || table.field(one, Creature::HP)
                    on_change=move |hp: i32| table.play(|edit| health::set(edit, one, hp.max(1)))
                />
            </Records>
        </div>
    }
}
