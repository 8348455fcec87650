//! A magic-user's spells: writing, preparing and casting them.

use leptos::prelude::*;

use super::{
    buttons::{ActionButton, Listed},
    editors,
    follow::follow,
    pack_editor::MoreSpells,
    thrower::use_thrower,
};
use crate::{
    campaign::kinds::{Character, Creature},
    engines::e9::{
        play::{careers, effect, entry, magic, rebuke, round, wording},
        records::{Action, Entry, Spell},
    },
    ui::{prelude::*, widgets::chip::aria},
};

#[component]
pub fn Spells(
    character: Id<Character>,
    /// It is opened from the scene, where a fight leaves no time for what takes turns.
    #[prop(optional)]
    is_at_hand: bool,
) -> impl IntoView {
    let (table, thrower) = (use_table(), use_thrower());
    // What can be cast comes first, and keeps its place as slots fill and empty.
    let ready = untrack(|| table.read(|campaign| ids(&magic::castable(campaign, character))));
    let known = move || {
        let mut known = table.read(|campaign| campaign.owned::<Spell>(character));
        known.sort_by_cached_key(|spell| (!ready.contains(&spell.id()), spell.circle()));
        ids(&known)
    };
    let is_hurried = is_at_hand && untrack(|| table.read(round::is_a_fight));
    let is_priest = follow(character, |_, one| careers::is_priest(one));
    let stock = table.derive(move |campaign| {
        magic::stock(campaign, character).iter().map(|spell| (spell.id(), magic::in_stock_words(spell))).collect()
    });
    let learn = move |spell: Id<Spell>| table.play(|edit| entry::take(edit, spell, character));
    let write = move |name: String| editors::open(table.play(|edit| magic::write(edit, character, &name)));
    view! {
        <div class="stack">
            <Paragraph text=follow(character, magic::pool) class="count" />
            <Paragraph text=follow(character, magic::objection) class="warning" />
            <Records each=known let:id>
                <SpellRow id is_hurried />
            </Records>
            <Show when=is_priest>
                <div class="chips">
                    <ActionButton of=character class="chip" label="Rebuke the unholy" on_press=move || thrower.start(|edit| rebuke::open(edit, character)) />
                    <RuleLink topic="priests" />
                </div>
                <Domain character />
            </Show>
            <div class="line">
                <Picker label="Learn a spell" prompt="Learn a spell…" options=stock on_pick=learn />
                <Composer label="New spell" about=character.any() on_add=write />
                <MoreSpells />
            </div>
        </div>
    }
}

#[component]
fn Domain(character: Id<Character>) -> impl IntoView {
    let table = use_table();
    let title = move || match table.field(character, Character::DOMAIN) {
        none if none.trim().is_empty() => "Choose a domain".to_owned(),
        domain => format!("Domain: {domain}"),
    };
    let chip = move |domain: String| {
        let (name, words) = (StoredValue::new(domain.clone()), domain);
        let join = move || table.play(|edit| magic::join_domain(edit, character, &name.read_value()));
        view! { <Chip pressed=move || table.field(character, Character::DOMAIN) == *name.read_value() on_press=join>{words}</Chip> }
    };
    view! {
        <Fold title>
            <div class="chips"><Each each=move || table.read(magic::domains) children=chip /></div>
            <Editable id=character field=Character::DOMAIN label="Domain" captioned=true placeholder="Such as Hearth or Storm" />
        </Fold>
    }
}

/// Casts a spell: through the flow of effects if it has one, and otherwise at once.
pub fn cast(id: Id<Spell>) {
    let table = use_table();
    if table.get(id).is_some_and(|spell| effect::source::of(&spell).is_some()) {
        return use_thrower().start(|edit| effect::open(edit, id.into()));
    }
    let event = table.play(|edit| magic::cast(edit, id));
    use_dialogs().close_all();
    use_notices().toast(table.read(|campaign| wording::event(campaign, event)));
}

#[component]
fn SpellRow(id: Id<Spell>, is_hurried: bool) -> impl IntoView {
    let (table, dialogs, thrower) = (use_table(), use_dialogs(), use_thrower());
    let label = move || match table.field(id, Spell::PREPARED) {
        ..=0 => table.title(id),
        times => format!("{} · {times} prepared", table.title(id)),
    };
    let about = follow(Id::<Entry>::from(id), entry::about);
    let can_cast = follow(id, |campaign, spell| magic::fuel(campaign, spell).is_some());
    let is_declared = follow(id, |campaign, spell| {
        campaign.read(spell.owner().cast::<Creature>(), Creature::DECLARED) == Some(spell.id())
    });
    let declare = move || {
        table.play(|edit| magic::declare(edit, id));
        dialogs.close_all();
    };
    let prepare = move || table.play(|edit| magic::prepare(edit, id));
    let perform = move |action: Action| move || thrower.start(|edit| magic::open(edit, action, id));
    view! {
        <div class="spell">
            <Listed label about on_press=move || editors::open(id) />
            <div class="chips">
                <button
                    class=move || if can_cast() { "chip use" } else { "chip" }
                    aria-label=move || format!("{}: Cast", table.title(id))
                    on:click=move |_| cast(id)
                >
                    "Cast"
                </button>
                <Show when=move || can_cast() && table.read(round::is_a_fight)>
                    <ActionButton of=id class="add" label="Declare" on_press=declare attr:aria-pressed=move || aria(is_declared()) />
                </Show>
                <ActionButton of=id class="add" label="Prepare" on_press=prepare />
                <Show when=follow(id, move |campaign, spell| !is_hurried && magic::has_room(campaign, spell))>
                    <ActionButton of=id class="add" label="Prepare in the dungeon" on_press=perform(Action::Prepare) />
                </Show>
                {(!is_hurried).then(|| view! { <ActionButton of=id class="add" label="Ritual" on_press=perform(Action::Ritual) /> })}
            </div>
        </div>
    }
}
