//! The record of throws and events in words, with the names that things have when they are read.
//!
//! Format 1 stored the words themselves, and those are shown as they are.

mod sentences;

pub(super) use sentences::{change, fact};
use sentences::{kept, line, thing};

use super::{
    check::{Check, reasons_in_words},
    effect,
    facts::{self, Asking, Fact, Verdict},
    health, plural,
    shorthand::Shorthand,
};
use crate::{
    campaign::{
        Any, Campaign, Id,
        kinds::{Character, Creature, Event},
        wording::{capital, joined, when},
    },
    engines::e9::records::{Action, Approach, Sides, Spell, Throw},
    rules::{
        Word,
        e9::{Outcome, manoeuvre::Manoeuvre},
    },
};

/// Who does what.
pub fn title(campaign: &Campaign, throw: &Throw) -> String {
    if !throw.name().is_empty() {
        return throw.name();
    }
    let (action, name) = (throw.action(), campaign.title(throw.actor()));
    let what = match (action, Check::of(throw)) {
        (Action::Attack, _) => {
            let verb = if throw.attackers() > 1 && name.ends_with('s') { "attack" } else { "attacks" };
            let target = throw.target().map(|target| campaign.title(target));
            let manoeuvre = when(throw.manoeuvre() != Manoeuvre::Strike, throw.manoeuvre().label()).to_lowercase();
            return joined(&[joined(&[name, verb.to_owned(), target.unwrap_or_default()], " "), manoeuvre], ": ");
        }
        (Action::Cast | Action::Use, _) => {
            let tool = campaign.recall(throw.tool());
            let verb = if tool.is_some_and(|tool| tool.is::<Spell>()) { "casts" } else { "uses" };
            return format!("{name} {verb} {}", thing(campaign, throw.tool().map(Id::any), "something"));
        }
        (Action::Apply, _) if throw.effect().is_none_or(|it| it.amount.dice > 0 || it.amount.bonus == 0) => {
            return Action::Use.label().to_owned();
        }
        (Action::Suffer, _) => {
            format!("save against {}", throw.effect().and_then(|it| it.save).unwrap_or_default().label())
        }
        (Action::Task, _) if throw.actor().is_none() => return throw.task().label().to_owned(),
        (Action::Task, _) => throw.task().label().to_lowercase(),
        (Action::Parley, _) => return parley(throw, &name, &campaign.title(throw.listener())),
        (Action::Steady | Action::FirstAid, _) => return format!("{name} tends {}", campaign.title(throw.target())),
        (Action::Tray, _) => return throw.checked(),
        _ if throw.actor().is_none() => return action.label().to_owned(),
        (Action::Check, Check::Save(save)) => format!("save against {}", save.label()),
        (Action::Check, check) => format!("{} check", check.label()),
        (Action::Prepare | Action::Ritual, _) => {
            format!("{}, {}", action.label().to_lowercase(), thing(campaign, throw.tool().map(Id::any), "a spell"))
        }
        _ => action.label().to_lowercase(),
    };
    format!("{name}: {what}")
}

/// What to call a throw that has been put off.
pub fn owed(campaign: &Campaign, throw: &Throw) -> String {
    match throw.action() {
        Action::RoundEnd => "The dying still owe their saves".to_owned(),
        _ => format!("Still owed: {}", title(campaign, throw)),
    }
}

/// What a speaker tries with a listener.
pub(super) fn parley(throw: &Throw, speaker: &str, listener: &str) -> String {
    let verb = match throw.approach() {
        Approach::Nerve => return format!("{}: morale", capital(listener)),
        _ if throw.actor().is_none() => return format!("The party meets {listener}"),
        Approach::React => return format!("The party meets {listener}"),
        Approach::Greet => "greets",
        Approach::Befriend => "tries to befriend",
        Approach::Persuade => "tries to persuade",
        Approach::Threaten => "threatens",
        Approach::Recruit => "tries to recruit",
        Approach::Order => "gives an order to",
    };
    format!("{speaker} {verb} {listener}")
}

/// A finished throw's result, in a few words.
pub fn verdict(campaign: &Campaign, throw: &Throw) -> String {
    let Some(verdict) = Verdict::read(&throw.upshot()) else { return throw.verdict() };
    match verdict {
        Verdict::Outcome { outcome } => outcome.label().to_owned(),
        Verdict::Passed { passed, of } => format!("{passed} of {of} succeed"),
        Verdict::Held { held, of } => format!("{held} of {of} hold"),
        Verdict::NoneToCheck => "No one is left to check".to_owned(),
        Verdict::Struck { outcome: Outcome::Failure, .. } => "Miss".to_owned(),
        Verdict::Struck { .. } if throw.manoeuvre().takes_finesse() => {
            let has_failed = |fact: &Fact| matches!(fact, Fact::Tried { passed: false, .. });
            if facts::of(throw).concat().iter().any(has_failed) { "A hit, but a fumble" } else { "Deftly done" }
                .to_owned()
        }
        Verdict::Struck { outcome: Outcome::Success, harm } => format!("Hit for {harm}"),
        Verdict::Struck { outcome: Outcome::Critical, harm } => format!("Critical hit for {harm}"),
        Verdict::Volley { hits: 0, of, .. } => format!("All {of} miss"),
        Verdict::Volley { hits, of, harm } => format!("{hits} of {of} hit, for {harm}"),
        Verdict::NoneToAttack => "No one can attack".to_owned(),
        Verdict::TooLate => "Too late, or not needed".to_owned(),
        Verdict::Loses { hp } => format!("Loses {hp} HP"),
        Verdict::Fates => fates(campaign, throw),
        Verdict::Fate { fate } => fate.label().to_owned(),
        Verdict::Heals { hp } => format!("Heals {hp}"),
        Verdict::Regained { hp } => format!("{hp} HP regained"),
        Verdict::Burns { turns } => format!("Burns for {turns} turns"),
        Verdict::Encounter { encounter } => encounter.label().to_owned(),
        Verdict::Abilities => "Abilities rolled".to_owned(),
        Verdict::Level { level } => format!("Level {level}"),
        Verdict::Total { total } => format!("Total {total}"),
        Verdict::Worked { rolled, harm, healed, touched, owed, of } => {
            effect::wording::verdict(campaign, throw, [rolled, harm, healed, touched, owed, of])
        }
        Verdict::Attempted { task, passed } => task.outcomes()[usize::from(!passed)].to_owned(),
        Verdict::Answered { approach, passed } => approach.outcomes()[usize::from(!passed)].to_owned(),
        Verdict::Attitude { attitude } => attitude.label().to_owned(),
        Verdict::Leagues { leagues, is_halted } => {
            plural::counted(leagues, "league") + &when(is_halted, ", then a halt")
        }
        Verdict::Told { news, number } => news.words("", number),
        Verdict::Aside => "For the GM’s eyes only".to_owned(),
    }
}

fn fates(campaign: &Campaign, throw: &Throw) -> String {
    let fate = |fact: &Fact| match *fact {
        Fact::RoundSave { who, fate, .. } => Some((who, ["holds on", "is steadied", "dies"][fate.index()])),
        Fact::Waking { who, woke, .. } => Some((who, if woke { "wakes" } else { "sleeps on" })),
        _ => None,
    };
    let facts = facts::of(throw).concat();
    let fates = facts.iter().filter_map(fate).map(|(who, fate)| format!("{} {fate}", campaign.title(who)));
    let fates = fates.collect::<Vec<_>>();
    if fates.is_empty() { "No one is in peril".to_owned() } else { fates.join(", ") }
}

/// What a throw's next real die is for, and which die it is.
pub fn asking(campaign: &Campaign, throw: &Throw) -> String {
    let (die, name) = (format!("(d{})", throw.wanted().map_or(0, |Sides(sides)| sides)), |who| campaign.title(who));
    match Asking::read(&throw.asking()) {
        None if !throw.verdict().is_empty() => format!("{} {die}", throw.verdict()),
        None => format!("{} {die}", throw.action().label()),
        Some(Asking::Check { who, check }) => format!("{}: {} {die}", name(who), check.label()),
        Some(Asking::HitDie { who }) => format!("{}: hit die {die}", name(who)),
        Some(Asking::Ability { ability, leaning }) => format!("{}: {} {die}", ability.label(), leaning.label()),
        Some(Asking::FirstAid) => format!("Medicine, then a hit die {die}"),
        Some(Asking::Reach) => format!("How many it reaches {die}"),
        Some(Asking::Potency) => format!("The effect’s dice {die}"),
        Some(Asking::Harm { who }) => format!("{}: damage {die}", name(who)),
        Some(Asking::Dodge { who }) => format!("{}: paces dodged {die}", name(who)),
        Some(Asking::Yield { who }) => format!("{}: how many {die}", name(who)),
        Some(Asking::Reaction) => format!("Attitude {die}"),
        Some(Asking::Encounter) => format!("Encounter die {die}"),
        Some(Asking::Tray { number, of, digit }) => {
            let digit = digit.map(|digit| format!(", the {}", digit.label())).unwrap_or_default();
            format!("Die {number} of {of}{digit} {die}")
        }
        Some(Asking::Strike { who, stage, at, of_two, difficulty, reasons }) => {
            let at = at.map(|at| format!(" at {}", name(at))).unwrap_or_default();
            let why = of_two.map(|place| {
                format!(". Die {place} of 2{}. {}", kept(difficulty), reasons_in_words(&reasons)).trim_end().to_owned()
            });
            format!("{}{at}: {} {die}{}", name(who), stage.label(), why.unwrap_or_default())
        }
    }
}

/// The journal's line for a finished throw, or for an event of this game's.
pub fn sentence(campaign: &Campaign, entry: &Any) -> Option<String> {
    match entry.as_a::<Throw>() {
        Some(throw) => Some(format!("{}. {}.", title(campaign, &throw), verdict(campaign, &throw))),
        None => {
            let event = entry.as_a::<Event>()?;
            let told = facts::of(&event).first().map(|facts| line(campaign, entry.id(), facts));
            told.or_else(|| (!event.name().is_empty()).then(|| stored(campaign, &event.name())))
        }
    }
}

/// What came of a throw, a line for each line of its dice, or what followed an event.
pub fn consequences(campaign: &Campaign, entry: &Any) -> Vec<String> {
    let throw = entry.as_a::<Throw>();
    if let Some(throw) = throw.as_ref().filter(|throw| throw.facts().is_empty()) {
        return throw.text().lines().map(|line| stored(campaign, line)).collect();
    }
    facts::of(entry).iter().skip(usize::from(throw.is_none())).map(|facts| line(campaign, entry.id(), facts)).collect()
}

/// All that an event tells, or nothing if there was none.
pub fn event(campaign: &Campaign, event: impl Into<Option<Id<Event>>>) -> String {
    let Some(event) = campaign.get(event.into()) else { return String::new() };
    line(campaign, event.id().any(), &facts::of(&event).concat())
}

/// `Brann has 4 of 9 HP.`, or that they are dying or dead.
pub fn health_now(campaign: &Campaign, id: Id<Creature>) -> String {
    campaign.get(id).map(|one| fact(campaign, &health::as_it_is(&one))).unwrap_or_default()
}

/// A line that format 1 stored, less any foe's hit points that the reader may not know.
fn stored(campaign: &Campaign, line: &str) -> String {
    if campaign.shows_foes_numbers() {
        return line.to_owned();
    }
    let party = campaign.all::<Character>();
    let is_a_foes = |sentence: &&str| {
        let holder = sentence.trim_end().strip_suffix(" HP.").and_then(|rest| rest.rsplit_once(" has "));
        holder.is_some_and(|(name, _)| party.iter().all(|one| one.title() != name))
    };
    line.split_inclusive(". ").filter(|sentence| !is_a_foes(sentence)).collect::<String>().trim_end().to_owned()
}
