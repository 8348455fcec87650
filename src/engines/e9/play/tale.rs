//! Throws and events as story. It gives what a blow cost, and leaves every other number to `wording`.

use super::{
    check::Check,
    facts::{self, Fact, Verdict},
    health,
    news::News,
    shorthand::Shorthand,
    wording,
};
use crate::{
    campaign::{
        Any, Campaign, Id,
        kinds::{Creature, Event, Foe},
        passage::{Passage, Voice},
        story::names::{self, is_plural},
        wording::{capital, joined, when},
    },
    engines::e9::records::{Action, Approach, Spell, Task, Throw},
    rules::{
        Word,
        detail::Tone,
        e9::{Fate, Health, Outcome},
    },
};

/// `None` for an entry that keeps no facts.
pub fn of(campaign: &Campaign, entry: &Any) -> Option<Passage> {
    let facts: Vec<Fact> = facts::of(entry).concat();
    let facts: Vec<Fact> = facts.iter().map(|fact| health::with_hindsight(campaign, entry.id(), fact)).collect();
    let (about, opening) = match entry.as_a::<Throw>() {
        Some(throw) => (throw.actor().or_else(|| in_peril(&facts)).map(Id::any), thrown(campaign, &throw, &facts)),
        None => (entry.as_a::<Event>()?.actor(), happened(campaign, facts.first()?)),
    };
    let mut sentences = vec![opening.stop()];
    let mut struck = entry.as_a::<Throw>().and_then(|throw| throw.target().or(throw.actor()));
    for fact in &facts {
        match fact {
            Fact::Swing { at: Some(at), .. } => struck = Some(*at),
            Fact::Tried { who, check: Check::Save(_), .. } => struck = Some(who.cast()),
            _ => {}
        }
        let sentence = aftermath(campaign, fact, struck);
        sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
    }
    Some(sentences.into_iter().fold(Passage { about, ..Passage::default() }, Passage::then))
}

fn happened(campaign: &Campaign, fact: &Fact) -> Passage {
    match fact {
        Fact::Casts { who, spell, .. } => Passage::from(format!("{} casts ", names::subject(campaign, *who)))
            .join("", spell_name(campaign, spell.any())),
        Fact::Heals { who, regained } => format!("{} regains {regained} HP", names::subject(campaign, *who)).into(),
        fact => change(campaign, fact).unwrap_or_else(|| wording::fact(campaign, fact)).into(),
    }
}

fn change(campaign: &Campaign, fact: &Fact) -> Option<String> {
    let is_bookkeeping =
        matches!(fact, Fact::News { news: News::Reaches | News::SavesApart | News::Easier | News::Strength, .. });
    wording::change(fact, |who| names::subject(campaign, who)).filter(|_| !is_bookkeeping)
}

/// Who works an effect, and what it costs or gives each target.
fn worked(campaign: &Campaign, throw: &Throw, facts: &[Fact]) -> Passage {
    let who = names::subject(campaign, throw.actor());
    let opening = match throw.action() {
        Action::Cast | Action::Use => {
            let is_spell = campaign.recall(throw.tool()).is_some_and(|tool| tool.is::<Spell>());
            let verb = if is_spell { "casts" } else { "uses" };
            Passage::from(format!("{who} {verb} ")).join("", spell_name(campaign, throw.tool().map(Id::any)))
        }
        Action::Trap => "A trap is sprung".to_owned().into(),
        Action::Ongoing => "Fire and poison do their work".to_owned().into(),
        _ => Passage::default(),
    };
    let is_hurt =
        |one| facts.iter().any(|fact| matches!(*fact, Fact::Health { who, lost: 1.., .. } if who.any() == one));
    let other = |fact: &Fact| match *fact {
        Fact::Heals { who, regained: regained @ 1.. } => {
            Some(format!("{} regains {regained} HP", names::name(campaign, who)))
        }
        Fact::Tried { who, check, passed: true, .. } if !is_hurt(who) => {
            let against = when(throw.action() == Action::Suffer, &format!(" against {}", check.label()));
            Some(format!("{} saves{against}", names::name(campaign, who)))
        }
        _ => None,
    };
    let results: Vec<Passage> =
        facts.iter().filter_map(other).map(Passage::from).chain(spread(campaign, facts)).collect();
    match opening.is_empty() {
        _ if results.is_empty() => opening,
        true => Passage::from(capital(&Passage::default().list(results).to_string())),
        false => opening.say(": ").list(results),
    }
}

fn spell_name(campaign: &Campaign, spell: impl Into<Option<Id<Any>>>) -> Passage {
    match campaign.recall(spell.into()) {
        Some(spell) => Passage::default().quote(Tone::Neutral, &spell.title()),
        None => "a spell".to_owned().into(),
    }
}

fn thrown(campaign: &Campaign, throw: &Throw, facts: &[Fact]) -> Passage {
    let Some(verdict) = Verdict::read(&throw.upshot()) else {
        return wording::sentence(campaign, throw).unwrap_or_default().into();
    };
    let (who, whom) = (names::subject(campaign, throw.actor()), names::name(campaign, throw.target()));
    let (went_well, check) = (throw.outcome().succeeded(), Check::of(throw));
    let either = |good, bad| if went_well { good } else { bad };
    let group = || {
        let name = names::name(campaign, throw.actor());
        if is_plural(&name) { name } else { format!("{} group", with_article(&name)) }
    };
    Passage::from(match (throw.action(), verdict) {
        (action, Verdict::Struck { outcome, harm }) => {
            let victim = throw.target().or_else(|| facts.iter().find_map(victim));
            let at = |word: &str| victim.map(|it| format!("{word} {}", names::name(campaign, it))).unwrap_or_default();
            let who = facts.iter().find_map(striker).map_or(who, |one| names::subject(campaign, one));
            let telling = when(facts.iter().any(is_injuring), ", a telling blow");
            let cost = if harm > 0 { format!(" for {harm}{telling}") } else { ", to no effect".to_owned() };
            match outcome {
                Outcome::Failure => format!("{who} misses{}", at("")),
                _ if action == Action::Cleave => format!("{who} cleaves on{}{cost}", at(" into")),
                Outcome::Success => format!("{who} hits{}{cost}", at("")),
                Outcome::Critical => format!("{who} lands a critical hit{}{cost}", at(" on")),
            }
        }
        (_, Verdict::Volley { hits, of, harm }) => {
            let from = if facts.iter().any(|it| striker(it).is_some()) {
                group()
            } else {
                names::name(campaign, throw.actor())
            };
            let at = when(throw.target().is_some(), &format!(" at {whom}"));
            let attacks = format!("{} attacks come{at} from {from}", capital(&number(of)));
            match (hits, spread(campaign, facts)) {
                (0, _) => format!("{attacks}, and none lands"),
                (_, shares) => {
                    let landed = match hits {
                        1 => "one lands".to_owned(),
                        _ if hits == of => if of == 2 { "both land" } else { "all land" }.to_owned(),
                        _ => format!("{} land", number(hits)),
                    };
                    let opening = Passage::from(format!("{attacks}, and {landed}"));
                    return match throw.target().is_some() || shares.is_empty() {
                        true => opening.say(&format!(", for {harm}")),
                        false => opening.say(": ").list(shares),
                    };
                }
            }
        }
        (_, Verdict::Passed { passed, of }) => {
            let verb = match (check, passed > 1) {
                (Check::Save(_), true) => "save against",
                (Check::Save(_), false) => "saves against",
                (_, true) => "pass a test of",
                (_, false) => "passes a test of",
            };
            format!("{} in {} {verb} {}", share(passed, of), group(), check.label())
        }
        (_, Verdict::Held { held, of }) => {
            let fled = of.saturating_sub(held);
            format!("{} in {} {}", share(fled, of), group(), if fled > 1 { "panic" } else { "panics" })
        }
        (Action::Morale, Verdict::Outcome { .. }) => format!("{who} {}", either("holds firm", "panics")),
        (Action::Check, Verdict::Outcome { .. }) => match check {
            Check::Save(save) => format!("{who} {} against {}", either("saves", "fails to save"), save.label()),
            check => format!("{who} {} a test of {}", either("passes", "fails"), check.label()),
        },
        (action @ (Action::Prepare | Action::Ritual), _) => {
            let (verb, how) = match action {
                Action::Ritual => (either("works", "fails to work"), " as a ritual"),
                _ => (either("prepares", "fails to prepare"), " again"),
            };
            return Passage::from(format!("{who} {verb}"))
                .then(spell_name(campaign, throw.tool().map(Id::any)))
                .say(how);
        }
        (Action::Critical, Verdict::Loses { hp }) => format!("{who} reels from a critical hit, and loses {hp} HP"),
        (_, Verdict::Loses { hp }) => format!("{who} loses {hp} HP"),
        (_, Verdict::Fates) if !facts.is_empty() => String::new(),
        (_, Verdict::Fate { .. }) => format!("{who} tends {whom}"),
        (_, Verdict::Heals { hp: ..=0 }) => format!("{who} tends {whom}, to no avail"),
        (_, Verdict::Heals { hp }) => format!("{who} tends {whom}, who regains {hp} HP"),
        (action, Verdict::Regained { hp }) => {
            let rest = if action == Action::Sleep { "sleeps the night through" } else { "stops to rest" };
            format!("The party {rest}{}", when(hp > 0, &format!(", and regains {hp} HP")))
        }
        (_, Verdict::Worked { .. }) => return worked(campaign, throw, facts),
        (Action::Rebuke, _) => format!("{who} rebukes the unholy{}", either("", ", in vain")),
        (_, Verdict::Attempted { task, .. }) => {
            let who = if throw.actor().is_some() { who } else { "The party".to_owned() };
            let attempt = when(task != Task::Surprise, &format!("{who} tries to {}.", task.label().to_lowercase()));
            joined(&[attempt, wording::verdict(campaign, throw)], " ")
        }
        (_, Verdict::Attitude { .. }) => wording::parley(throw, &who, &names::name(campaign, throw.listener())),
        (_, Verdict::Answered { .. }) => {
            let attempt = wording::parley(throw, &who, &names::name(campaign, throw.listener()));
            match throw.approach() {
                Approach::Nerve => {
                    format!("{} {}", names::subject(campaign, throw.listener()), either("holds firm", "panics"))
                }
                Approach::Threaten | Approach::Order => {
                    format!("{attempt}, {}", either("and is heeded", "to no avail"))
                }
                _ => format!("{attempt}, {}", either("and succeeds", "to no avail")),
            }
        }
        (_, Verdict::Leagues { .. }) => return Passage::default().list(spread(campaign, facts)),
        (_, Verdict::Told { .. }) => wording::verdict(campaign, throw),
        (_, Verdict::Aside) => String::new(),
        (_, Verdict::Burns { .. }) => "A new torch is lit".to_owned(),
        (_, Verdict::Encounter { encounter }) => encounter.label().to_owned(),
        (_, Verdict::Abilities) => format!("Abilities are rolled for {}", names::name(campaign, throw.actor())),
        (_, Verdict::Level { level }) => return weighty(&format!("{who} reaches level {level}.")),
        (_, Verdict::Total { total }) => format!("A throw of {} comes to {total}", throw.checked()),
        _ => wording::sentence(campaign, throw).unwrap_or_default(),
    })
}

/// The first who threw at a round's end.
fn in_peril(facts: &[Fact]) -> Option<Id<Creature>> {
    match facts.first()? {
        Fact::RoundSave { who, .. } | Fact::Waking { who, .. } => Some(*who),
        _ => None,
    }
}

fn victim(fact: &Fact) -> Option<Id<Creature>> {
    if let Fact::Swing { at, .. } = fact { *at } else { None }
}

fn striker(fact: &Fact) -> Option<Id<Creature>> {
    if let Fact::Swing { by, .. } = fact { *by } else { None }
}

/// What a throw cost each of those whom it hurt: `Brann loses 4 HP`.
fn spread(campaign: &Campaign, facts: &[Fact]) -> Vec<Passage> {
    let mut losses: Vec<(Id<Creature>, i32)> = Vec::new();
    for fact in facts {
        if let Fact::Health { who, lost: lost @ 1.., .. } = *fact {
            match losses.iter_mut().find(|(known, _)| *known == who) {
                Some(loss) => loss.1 = lost,
                None => losses.push((who, lost)),
            }
        }
    }
    losses.into_iter().map(|(who, lost)| format!("{} loses {lost} HP", names::name(campaign, who)).into()).collect()
}

/// What a fact adds to the story, if anything. `struck` is whom the blows are falling on.
fn aftermath(campaign: &Campaign, fact: &Fact, struck: Option<Id<Creature>>) -> Passage {
    let (subject, victim) = (|who| names::subject(campaign, who), || names::subject(campaign, struck));
    let meets = |who: String, fate| match fate {
        Fate::Lingers => Passage::from(format!("{who} clings to life.")),
        Fate::Steadied => format!("{who} is steadied, and lies unconscious.").into(),
        Fate::Dies => weighty(&format!("{who} dies.")),
    };
    Passage::from(match *fact {
        Fact::Health { who, hp: ..=0, max: 1.., lost: 1.., was_down: false } => {
            let dying = when(campaign.recall(who).is_some_and(|one| !one.is::<Foe>()), ", dying");
            return weighty(&format!("{} falls{dying}.", subject(who)));
        }
        Fact::RoundSave { who, fate, .. } => return meets(subject(who), fate),
        Fact::DeathSave { fate, .. } | Fact::Steadying { fate, .. } => return meets(victim(), fate),
        Fact::Waking { who, woke, .. } => format!("{} {}.", subject(who), if woke { "wakes" } else { "sleeps on" }),
        Fact::ShieldDestroyed => format!("{}’s shield is destroyed.", victim()),
        Fact::Sundered { .. } => format!("{}’s armour is sundered.", victim()),
        Fact::HoldSave { passed: false, .. } => format!("{} is knocked down, pushed or disarmed.", victim()),
        Fact::Shoved => format!("{} is driven back by the charge.", victim()),
        Fact::Effect { .. } => return Passage::default().quote(Tone::Neutral, &wording::fact(campaign, fact)).stop(),
        Fact::TorchOut { .. } | Fact::Stirs { .. } => wording::fact(campaign, fact),
        _ => change(campaign, fact).unwrap_or_default(),
    })
}

/// Whether a fact tells of the loss that left someone injured, and on their feet.
fn is_injuring(fact: &Fact) -> bool {
    let Fact::Health { hp: hp @ 1.., max, lost, .. } = *fact else { return false };
    // A file may hold any number.
    let is_injured = |hp: i32| Health { hp: hp.clamp(0, i32::MAX / 2), max }.is_injured();
    is_injured(hp) && !is_injured(hp.saturating_add(lost))
}

fn weighty(sentence: &str) -> Passage {
    Passage::default().with(Voice::Weighty, sentence)
}

fn with_article(name: &str) -> String {
    if name.to_lowercase().starts_with("the ") { name.to_owned() } else { format!("the {name}") }
}

fn number(count: i32) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    usize::try_from(count)
        .ok()
        .and_then(|count| words.get(count))
        .map_or_else(|| count.to_string(), |it| (*it).to_owned())
}

/// `Two of the three`, to open a sentence.
fn share(count: i32, of: i32) -> String {
    match count {
        ..=0 => "No one".to_owned(),
        _ if count == of => if of == 1 { "The last" } else { "All" }.to_owned(),
        _ => format!("{} of the {}", capital(&number(count)), number(of)),
    }
}
