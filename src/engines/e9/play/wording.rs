//! The record of throws and events in words, with the names that things have when they are read.
//!
//! Format 1 stored the words themselves, and those are shown as they are.

use super::{
    check::{Check, reasons_in_words},
    effect,
    facts::{self, Against, Asking, Fact, Verdict},
    health, marks,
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
        dice::signed,
        e9::{Casting, Circle, Difficulty, Health, Outcome, effect::Span, manoeuvre::Manoeuvre},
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
            effect::wording::verdict(throw, [rolled, harm, healed, touched, owed, of])
        }
        Verdict::Attempted { task, passed } => task.outcomes()[usize::from(!passed)].to_owned(),
        Verdict::Answered { approach, passed } => approach.outcomes()[usize::from(!passed)].to_owned(),
        Verdict::Attitude { attitude } => attitude.label().to_owned(),
        Verdict::Leagues { leagues, is_halted } => {
            format!("{leagues} league{}{}", when(leagues != 1, "s"), when(is_halted, ", then a halt"))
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

fn line(campaign: &Campaign, entry: Id<Any>, facts: &[Fact]) -> String {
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

pub(super) fn fact(campaign: &Campaign, fact: &Fact) -> String {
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
        Fact::Effect { of } => campaign.recall(*of).map(|attack| attack.text()).unwrap_or_default(),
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
        Fact::Potency { amount: 0, lasts } => format!("The duration is {lasts}."),
        Fact::Potency { amount, .. } => format!("The dice give {amount}."),
        Fact::Heaves { who, face, score } => {
            format!("{}: {face} with {} makes {}.", name(who), signed(*score), face.saturating_add(*score))
        }
        Fact::Reaction { dice, bonus: 0 } => format!("The dice give {dice}."),
        Fact::Reaction { dice, bonus } => {
            format!("{dice} with {} makes {}.", signed(*bonus), dice.saturating_add(*bonus))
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
pub(super) fn change(fact: &Fact, name: impl Fn(Id<Any>) -> String) -> Option<String> {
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
            let (leagues_s, hours_s) = (when(leagues != 1, "s"), when(hours != 1, "s"));
            format!("The party travels {leagues} league{leagues_s} in {hours} hour{hours_s}.")
        }
        _ => return None,
    })
}

/// Whether the reader may know a creature's hit points.
fn has_numbers(campaign: &Campaign, who: Id<Creature>) -> bool {
    campaign.shows_foes_numbers() || campaign.recall(who).is_some_and(|one| one.is::<Character>())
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

fn kept(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => " (Easy: the better die)",
        Difficulty::Hard => " (Hard: the worse die)",
        _ => "",
    }
}

/// The name of a weapon or spell, or `otherwise` if there is none or it is hidden.
fn thing(campaign: &Campaign, id: Option<Id<Any>>, otherwise: &str) -> String {
    campaign.recall(id).map_or_else(|| otherwise.to_owned(), |thing| thing.title())
}

/// `Ember dart × 2, Heavy eyelids`.
fn spells(campaign: &Campaign, list: &[Id<Spell>]) -> String {
    let times = |same: &[Id<Spell>]| {
        thing(campaign, Some(same[0].any()), "a spell") + &when(same.len() > 1, &format!(" × {}", same.len()))
    };
    list.chunk_by(Id::eq).map(times).collect::<Vec<_>>().join(", ")
}
