//! Each fact as a sentence.

use crate::{
    campaign::{
        Any, Campaign, Id,
        kinds::{Character, Creature},
        wording::{capital, joined, when},
    },
    engines::e9::{
        play::{
            check::{Check, reasons_in_words},
            facts::{Against, Fact},
            health, marks, plural,
        },
        records::Spell,
    },
    rules::{
        Word,
        dice::signed,
        e9::{Casting, Circle, Difficulty, Health, effect::Span},
    },
};

pub fn line(campaign: &Campaign, entry: Id<Any>, facts: &[Fact]) -> String {
    let is_veiled = facts.iter().any(|told| matches!(*told, Fact::Health { who, .. } if !has_numbers(campaign, who)));
    let sentences = facts.iter().map(|one| match one {
        // The number that is half of what was left is also what is left.
        Fact::CriticalSave { against, passed: true, .. } if is_veiled => {
            format!("Doom save {}: loses half of what is left.", told(against))
        }
        one => fact(campaign, &health::with_hindsight(campaign, entry, one)),
    });
    joined(&sentences.collect::<Vec<_>>(), " ").replace('\n', " ")
}

pub fn fact(campaign: &Campaign, fact: &Fact) -> String {
    let name = |who: &Id<Creature>| campaign.title(*who);
    let either = |is_first: &bool, first, second| if *is_first { first } else { second };
    match fact {
        Fact::Checked { who, against, passed } => {
            format!("{} {}: {}.", name(who), either(passed, "succeeds", "fails"), told(against))
        }
        Fact::AbilityChecked { who, face, score, number, passed } => {
            let dice = format!("{face} with {} makes {}", signed(*score), face.saturating_add(*score));
            format!("{} {}: {dice}, against {number}.", name(who), either(passed, "succeeds", "fails"))
        }
        Fact::Morale { who, against, held } => {
            format!("{} {}: {}.", name(who), either(held, "holds", "panics"), told(against))
        }
        Fact::Reasons { reasons } => reasons_in_words(reasons),
        Fact::Swing { by, with, at, sneak, thrown, outcome } => {
            let by = by.map(|by| format!("{}, ", name(&by))).unwrap_or_default();
            let at = at.map(|at| format!(" at {}", name(&at))).unwrap_or_default();
            let parts = [
                sneak.map(|sneak| format!("Stealth {}", told(&sneak))).unwrap_or_default(),
                thrown.as_ref().map(told).unwrap_or_default(),
                ["a miss", "a hit", "a critical hit"][outcome.index()].to_owned(),
            ];
            let with = thing(campaign, with.map(Id::any), "Attack");
            let with = if by.is_empty() { capital(&with) } else { with };
            format!("{by}{with}{at}: {}.", joined(&parts, ", "))
        }
        Fact::Damage { dealt, absorbed: ..=0 } => format!("{dealt} damage."),
        Fact::Damage { dealt, absorbed } => {
            format!("{} − {absorbed} armour = {dealt} damage.", dealt.saturating_add(*absorbed))
        }
        Fact::Effect { of } => campaign.recall(*of).map(|attack| rider(&attack.text())).unwrap_or_default(),
        Fact::Shoved => "The charge shoves the target back, and takes its place.".to_owned(),
        Fact::ShieldDestroyed => "The shield is destroyed.".to_owned(),
        Fact::Sundered { by } => format!("{by} armour is sundered."),
        Fact::HarderTarget => "By the rule, Cleave passes only to one who is no harder to hit.".to_owned(),
        Fact::CriticalSave { against, passed, lost } => {
            let result = either(passed, "half of what is left", "all that is left");
            format!("Doom save {}: loses {lost}, {result}.", told(against))
        }
        Fact::HoldSave { against, passed } => {
            format!(
                "Hold save {}: {}.",
                told(against),
                either(passed, "stands firm", "knocked down, pushed or disarmed")
            )
        }
        Fact::DeathSave { against, fate } => format!("Doom save {}. {}.", told(against), fate.label()),
        Fact::RoundSave { who, against, fate } => {
            format!("{}: Doom save {}. {}.", name(who), told(against), fate.label())
        }
        Fact::Waking { who, against, .. } => format!("{}: Alertness {}.", name(who), told(against)),
        Fact::Steadying { against, fate } => format!("Medicine {}. {}.", told(against), fate.label()),
        Fact::Medicine { against } => format!("Medicine {}.", told(against)),
        Fact::Health { who, hp: ..=0, max: 1.., was_down, .. } => {
            format!("{} is {}.", name(who), either(was_down, "already down", "down and dying"))
        }
        Fact::Health { who, hp, max, .. } if !has_numbers(campaign, *who) => {
            let is_injured = Health { hp: (*hp).clamp(0, i32::MAX / 2), max: *max }.is_injured();
            let harm = if hp >= max { "unhurt" } else { either(&is_injured, "badly hurt", "hurt") };
            format!("{} is {harm}.", name(who))
        }
        Fact::Health { who, hp, max, .. } => format!("{} has {hp} of {max} HP.", name(who)),
        Fact::Dead { who } => format!("{} is dead.", name(who)),
        Fact::Spared { who } => format!("{} is down, so the remaining attacks on them are not thrown.", name(who)),
        Fact::NoneStanding => "The whole party is down, so the remaining attacks are not thrown.".to_owned(),
        Fact::NeedsBedRest => "The rest needs magic or bed rest.".to_owned(),
        Fact::Unmended => "Rest does not mend an injury.".to_owned(),
        Fact::Heals { who, regained: 0 } => format!("{} regains nothing.", name(who)),
        Fact::Heals { who, regained } => format!("{} heals {regained}.", name(who)),
        Fact::Inn => "The party rests at an inn until all are well.".to_owned(),
        Fact::Dusk => "The party spends an hour preparing magic.".to_owned(),
        Fact::Lit { turn } => format!("Lit on turn {turn}."),
        Fact::TorchOut { was_last } => format!("{} torch goes out.", either(was_last, "The last", "A")),
        Fact::EncounterDie { face: None, difficulty } => format!("{}, so no die is thrown.", difficulty.label()),
        Fact::EncounterDie { face: Some(face), difficulty } => {
            format!("A {face}{}, for the GM’s eyes only.", kept(*difficulty))
        }
        Fact::Casts { who, spell, fuel } => {
            let how = match fuel {
                Some(fuel) => when(fuel != spell, &format!(" in place of {}", spells(campaign, &[*fuel]))),
                None => ", with nothing prepared".to_owned(),
            };
            format!("{} casts {}{how}.", name(who), spells(campaign, &[*spell]))
        }
        Fact::Barred => format!("{}.", Casting::Barred.label()),
        Fact::Prepared { who, spells: list } => format!("{} has prepared {}.", name(who), spells(campaign, list)),
        Fact::Unprepared { spells: list } => format!("No slot is left for {}.", spells(campaign, list)),
        Fact::Ritual { talent, checks } => {
            let each = checks.iter().map(told).collect::<Vec<_>>();
            format!("{} {}. Turns spent: {}.", talent.label(), each.join(", "), checks.len())
        }
        Fact::TooHigh => "This circle is too high for a ritual.".to_owned(),
        Fact::NoSlot => "No slot was free for it.".to_owned(),
        Fact::Score { ability, total, score } => format!("{} {total}: {}.", ability.label(), signed(*score)),
        Fact::Award { to } => format!("{} gains 1 experience.", to.as_ref().map_or("The party".to_owned(), name)),
        Fact::HitDice { total, maximum } => format!("The hit dice give {total}. Maximum HP: {maximum}."),
        Fact::Trained { talent } => format!("{} is trained.", talent.label()),
        Fact::Slots { counts } => {
            let circles = Circle::KEYS.iter().zip(counts).filter(|(_, count)| **count > 0);
            let circles = circles.map(|(circle, count)| format!("{count} of the {circle} circle")).collect::<Vec<_>>();
            when(!circles.is_empty(), &format!("Slots: {}.", circles.join(", ")))
        }
        Fact::Rolled { faces } => listed("Rolled", faces),
        Fact::Dropped { faces } => listed("Dropped", faces),
        Fact::Tried { who, check, against, passed } => {
            let verb = if let Check::Save(_) = check {
                either(passed, "saves", "fails")
            } else {
                either(passed, "passes", "fails")
            };
            format!("{} {verb}: {} {}.", campaign.title(*who), check.label(), told(against))
        }
        Fact::Potency { amount: 0, lasts } => format!("The dice give a duration of {lasts}."),
        Fact::Potency { amount, .. } => format!("The dice give {amount}."),
        Fact::Heaves { who, face, score } => {
            format!("{}: {face} with {} makes {}.", name(who), signed(*score), face.saturating_add(*score))
        }
        Fact::Reaction { dice, bonus: 0 } => format!("The dice give {dice}."),
        Fact::Reaction { dice, bonus } => {
            format!("{dice} with {} makes {}.", signed(*bonus), dice.saturating_add(*bonus))
        }
        Fact::SecondClass { who, class } => {
            format!("{} takes up a second class: {}.", name(who), campaign.title(*class))
        }
        Fact::Stirs { encounter } => format!("{}.", encounter.label()),
        Fact::News { .. }
        | Fact::Marked { .. }
        | Fact::Sworn { .. }
        | Fact::Unmarked { .. }
        | Fact::Attitude { .. }
        | Fact::Travelled { .. } => change(fact, |who| campaign.title(who)).unwrap_or_default(),
        Fact::LeftOut { lines } => {
            format!("{lines} more lines are left out. The result and all hit points take them in.")
        }
    }
}

/// A fact that the record and the story tell alike, but for how each gives a `name`.
pub fn change(fact: &Fact, name: impl Fn(Id<Any>) -> String) -> Option<String> {
    Some(match *fact {
        Fact::News { news, who, number } => news.words(&who.map(name).unwrap_or_default(), number),
        Fact::Marked { who, mark, span: Span::Open, .. } => format!("{} is {}.", name(who.any()), mark.key()),
        Fact::Marked { who, mark, span, lasts } => {
            format!("{} is {} for {}.", name(who.any()), mark.key(), marks::span_in_words(lasts, span))
        }
        Fact::Sworn { who, mark } => format!("{} is {} while an oath is kept.", name(who.any()), mark.key()),
        Fact::Unmarked { who, mark } => format!("{} is no longer {}.", name(who.any()), mark.key()),
        Fact::Attitude { who, attitude, is_passing } => {
            format!("{} is {}{}.", name(who), attitude.key(), when(is_passing, ", for now"))
        }
        Fact::Travelled { leagues, hours } => {
            format!("The party travels {} in {}.", plural::counted(leagues, "league"), plural::counted(hours, "hour"))
        }
        _ => return None,
    })
}

/// What a stat block adds to an attack's dice, such as `+ energy drain`, as the start of a sentence.
fn rider(text: &str) -> String {
    capital(["+ ", "plus ", "and "].iter().find_map(|joint| text.strip_prefix(joint)).unwrap_or(text))
}

/// Whether the reader may know a creature's hit points.
fn has_numbers(campaign: &Campaign, who: Id<Creature>) -> bool {
    campaign.shows_foes_numbers() || campaign.recall(who).is_some_and(|one| one.is::<Character>())
}

/// `17 against 13+ (Easy: the better die)`.
fn told(against: &Against) -> String {
    match against.kept {
        Some(face) => format!("{face} against {}+{}", against.threshold, kept(against.difficulty)),
        None => against.difficulty.label().to_owned(),
    }
}

fn listed(verb: &str, faces: &[i32]) -> String {
    when(!faces.is_empty(), &format!("{verb} {}.", faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")))
}

pub fn kept(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => " (Easy: the better die)",
        Difficulty::Hard => " (Hard: the worse die)",
        _ => "",
    }
}

/// The name of a weapon or spell, or `otherwise` if there is none or it is hidden.
pub fn thing(campaign: &Campaign, id: Option<Id<Any>>, otherwise: &str) -> String {
    campaign.recall(id).map_or_else(|| otherwise.to_owned(), |thing| thing.title())
}

/// `Ember dart × 2, Heavy eyelids`.
fn spells(campaign: &Campaign, list: &[Id<Spell>]) -> String {
    let times = |same: &[Id<Spell>]| {
        thing(campaign, Some(same[0].any()), "a spell") + &when(same.len() > 1, &format!(" × {}", same.len()))
    };
    list.chunk_by(Id::eq).map(times).collect::<Vec<_>>().join(", ")
}
