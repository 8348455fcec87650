//! Chips that say what a spell, a trap, a special or an item does.

use leptos::prelude::*;

use super::{follow::follow, term_chips::WordChips};
use crate::{
    campaign::count::Scale,
    engines::e9::{play::effect, records::Source},
    rules::{
        Word,
        dice::MOST_DICE,
        e9::{
            Save,
            effect::{Aim, Amount, Deed, Effect, Span},
            element::Element,
            mark::Mark,
        },
    },
    ui::prelude::*,
};

/// The effect of an entry, which follows its description until a part of it is chosen.
#[component]
pub fn SourceEffect(#[prop(into)] id: Id<Source>) -> impl IntoView {
    let (table, effect) = (use_table(), follow(id, |_, source| effect::source::given(source)));
    let is_chosen = move || table.field(id, Source::EFFECT).is_some();
    let summary = move || match effect::wording::summary(&effect()) {
        summary if summary.is_empty() => "No effect yet. Describe it in plain words above, or choose one.".to_owned(),
        summary => summary,
    };
    view! {
        <Paragraph text=summary class="effect" attr:role="status" />
        <Fold title="Choose its effect">
            <EffectEditor effect on_change=move |effect: Effect| table.set(id, Source::EFFECT, effect) />
            <Show when=is_chosen>
                <button class="add" on:click=move |_| table.set(id, Source::EFFECT, None)>"Follow its description again"</button>
            </Show>
        </Fold>
    }
}

#[component]
pub fn EffectEditor(
    #[prop(into)] effect: Signal<Effect>,
    #[prop(into)] on_change: Callback<Effect>,
    /// Its targets are chosen elsewhere.
    #[prop(optional)]
    is_aimed: bool,
) -> impl IntoView {
    let effect = Memo::new(move |_| effect.get());
    let now = move || effect.get();
    let set = move |changed: Effect| on_change.run(changed);
    let choose_deed = move |deed: Deed| set(now().with_deed(deed));
    let saves = Signal::stored(or_none("No save", Save::ALL));
    let marks = Signal::stored(or_none("None", Mark::ALL));
    let elements = Signal::stored(Element::ALL.iter().map(|it| (*it, it.label().to_owned())).collect::<Vec<_>>());
    view! {
        {(!is_aimed).then(|| view! { <Targeting effect set /> })}
        <WordChips label="Does" options=Deed::ALL.to_vec() value=move || now().deed on_choose=choose_deed />
        <Show when=move || matches!(now().deed, Deed::Harm | Deed::Heal)>
            <AmountFields label="Plus" amount=move || now().amount on_change=move |amount| set(Effect { amount, ..now() }) />
        </Show>
        <Show when=move || now().deed == Deed::Mend>
            <Counter
                label="Hit dice"
                value=move || now().amount.bonus
                on_change=move |count: i32| set(Effect { amount: Amount::plain(count.clamp(1, MOST_DICE as i32)), ..now() })
            />
        </Show>
        <div class="fields">
            <Select class="field" label="Save" options=saves value=move || now().save on_choose=move |save| set(Effect { save, ..now() }) />
            <Show when=move || now().deed == Deed::Harm>
                <Select class="field" label="Element" options=elements value=move || now().element on_choose=move |element| set(Effect { element, ..now() }) />
            </Show>
            <Select class="field" label="Condition" options=marks value=move || now().mark on_choose=move |mark| set(Effect { mark, ..now() }) />
        </div>
        <div class="chips">
            <Show when=move || !is_aimed && matches!(now().deed, Deed::Harm | Deed::Heal)>
                <Chip class="chip toggle" pressed=move || now().per_level on_press=move || set(Effect { per_level: !now().per_level, ..now() })>
                    "For each of its user’s levels"
                </Chip>
            </Show>
            <Show when=move || now().save.is_some() && now().deed == Deed::Harm>
                <Chip class="chip toggle" pressed=move || now().halves on_press=move || set(Effect { halves: !now().halves, ..now() })>
                    "Half on a save"
                </Chip>
            </Show>
            <Show when=move || now().mark.is_some()>
                <Chip class="chip toggle" pressed=move || now().cures on_press=move || set(Effect { cures: !now().cures, ..now() })>
                    "Ends the condition"
                </Chip>
            </Show>
        </div>
        <Show when=move || now().has_a_duration()>
            <Duration effect set />
        </Show>
    }
}

fn or_none<W: Word>(none: &str, words: &[W]) -> Vec<(Option<W>, String)> {
    [(None, none.to_owned())]
        .into_iter()
        .chain(words.iter().map(|word| (Some(*word), word.label().to_owned())))
        .collect()
}

#[component]
fn Targeting(effect: Memo<Effect>, #[prop(into)] set: Callback<Effect>) -> impl IntoView {
    let now = move || effect.get();
    let choose = move |aim: Aim| set.run(Effect { aim, most: Amount::default(), ..now() });
    view! {
        <WordChips label="Targets" options=Aim::ALL.to_vec() value=move || now().aim on_choose=choose />
        <Show when=move || now().aim == Aim::Several>
            <AmountFields dice="d6s of targets" label="Most targets" amount=move || now().most on_change=move |most| set.run(Effect { most, ..now() }) />
        </Show>
        <Show when=move || now().aim != Aim::User>
            <Counter label="Highest level, if any" value=move || now().level on_change=move |level| set.run(Effect { level, ..now() }) />
        </Show>
    }
}

#[component]
fn Duration(effect: Memo<Effect>, #[prop(into)] set: Callback<Effect>) -> impl IntoView {
    let now = move || effect.get();
    let choose = move |span: Span| set.run(now().with_span(span));
    view! {
        <WordChips label="Lasts" options=Span::ALL.to_vec() value=move || now().span on_choose=choose />
        <Show when=move || now().span != Span::Open>
            <AmountFields dice="d6s of time" label="How many" amount=move || now().lasts on_change=move |lasts| set.run(Effect { lasts, ..now() }) />
        </Show>
    }
}

/// Dice, and a number that is added to them.
#[component]
fn AmountFields(
    #[prop(optional)] dice: Option<&'static str>,
    label: &'static str,
    #[prop(into)] amount: Signal<Amount>,
    #[prop(into)] on_change: Callback<Amount>,
) -> impl IntoView {
    let sides = move || amount.get().sides;
    let dice_label = move || dice.filter(|_| sides() == 6).map_or_else(|| format!("d{}s", sides()), str::to_owned);
    let set_dice = move |dice: i32| on_change.run(Amount { dice: dice.min(MOST_DICE as i32), ..amount.get() });
    let set_bonus = move |bonus: i32| on_change.run(Amount { bonus, ..amount.get() });
    let scale = if dice.is_some() { Scale::Count } else { Scale::Score };
    view! {
        <div class="fields">
            <Counter label=dice_label value=move || amount.get().dice on_change=set_dice />
            <Counter label scale value=move || amount.get().bonus on_change=set_bonus />
        </div>
    }
}
