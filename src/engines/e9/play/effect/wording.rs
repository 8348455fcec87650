//! An effect in words.

use crate::{
    campaign::{
        Campaign,
        wording::{capital, joined, when},
    },
    engines::e9::{
        play::{
            check::{self, Check},
            creature, magic, marks, throw,
        },
        records::{Action, Spell, Throw},
    },
    rules::{
        Word,
        e9::{
            effect::{Aim, Deed, Effect, Portion, Span},
            element::Element,
        },
    },
};

/// `All in an area: save against Blast for half; 4d6 fire damage.`
pub fn summary(effect: &Effect) -> String {
    if effect.is_idle() {
        return String::new();
    }
    let aim = match effect.aim {
        _ if !effect.has_targets() => String::new(),
        Aim::Several if !effect.most.is_nothing() => format!("Up to {}", effect.most),
        aim => aim.label().to_owned(),
    };
    let level = when(effect.level > 0, &format!("of level {} at most", effect.level));
    capital(&joined(&[joined(&[aim, level], " "), outcome(effect)], ": "))
}

/// `save against Blast for half; 4d6 fire damage.`
pub fn outcome(effect: &Effect) -> String {
    let lasts = match effect.span {
        Span::Open => String::new(),
        span if effect.lasts.dice > 0 => format!("for {} {}", effect.lasts, span.key()),
        span => format!("for {}", marks::span_in_words(effect.lasts.bonus.max(1), span)),
    };
    let (amount, element) = (effect.amount, when(effect.element != Element::None, effect.element.key()));
    let each = when(effect.per_level, "a level");
    let deed = match effect.deed {
        Deed::Nothing => String::new(),
        Deed::Harm => joined(&[amount.to_string(), element, "damage".to_owned(), each], " "),
        Deed::Heal => joined(&[format!("heals {amount}"), each], " "),
        Deed::Mend if amount.dice == 0 && amount.bonus <= 1 => "heals a hit die".to_owned(),
        Deed::Mend => format!("heals {amount} hit dice"),
        Deed::Fell => "drop to 0 HP".to_owned(),
        Deed::Light => joined(&["light".to_owned(), lasts.clone()], " "),
    };
    let mark = effect.mark.map(|mark| match effect.cures {
        true => format!("no longer {}", mark.key()),
        false => joined(&[mark.key().to_owned(), lasts], " "),
    });
    let result = joined(&[deed, mark.unwrap_or_default()], " and ");
    let words = match effect.save.map(|save| format!("save against {}", save.label())) {
        Some(save) if effect.outlasts_a_save() => format!("{result}, or half on a {save}"),
        Some(save) => joined(&[save, result], ", or "),
        None => result,
    };
    when(!words.is_empty(), &format!("{words}."))
}

/// What a throw that is being set up will do, with the chance of a lone target's save.
pub fn outlook(campaign: &Campaign, throw: &Throw) -> String {
    let effect = throw.effect().unwrap_or_default();
    let chance = match (effect.save, &throw::targets(campaign, throw)[..]) {
        (Some(save), [one]) if creature::is_counted_aloud(campaign, one) => {
            let check = Check::Save(save);
            check::outlook(check.throw(campaign, one, throw.difficulty(), 0), &check.reasons(campaign, one))
        }
        _ => String::new(),
    };
    let portion = when(throw.portion() != Portion::Whole, &format!("{}.", throw.portion().label()));
    joined(&[capital(&outcome(&effect)), portion, chance], " ")
}

/// What the rules hold against a casting. It warns, and never blocks.
pub fn objection(campaign: &Campaign, throw: &Throw) -> String {
    let spell = campaign.get_as::<Spell>(throw.tool()).filter(|_| throw.action() == Action::Cast);
    when(spell.is_some_and(|spell| magic::fuel(campaign, &spell).is_none()), "Nothing is prepared for it.")
}

/// The result of an effect, in a few words.
pub fn verdict(campaign: &Campaign, throw: &Throw, [rolled, harm, healed, touched, owed, of]: [i32; 6]) -> String {
    let effect = throw.effect().unwrap_or_default();
    let in_all = when(touched > 1, " in all");
    match effect.deed {
        _ if owed > 0 => match throw::left_to_others(campaign, throw).iter().filter(|save| !save.done()).count() {
            0 => "Every save is thrown".to_owned(),
            1 => "1 has still to save".to_owned(),
            left => format!("{left} have still to save"),
        },
        Deed::Light => "There is light".to_owned(),
        _ if of == 0 && rolled > 0 => format!("Total {rolled}"),
        _ if of == 0 && throw.targets().is_empty() => "Done".to_owned(),
        _ if touched == 0 && effect.save.is_some() && of > 0 => if of == 1 { "Saved" } else { "All save" }.to_owned(),
        _ if touched == 0 => "No effect".to_owned(),
        Deed::Harm => format!("{harm} damage{in_all}"),
        Deed::Heal | Deed::Mend => format!("Heals {healed}{in_all}"),
        _ if of > 1 => format!("{touched} of {of} affected"),
        _ => match effect.mark {
            Some(mark) if effect.cures => format!("No longer {}", mark.key()),
            Some(mark) => mark.label().to_owned(),
            None if effect.deed == Deed::Fell => "Struck down".to_owned(),
            None => "Fails to save".to_owned(),
        },
    }
}
