//! Talking: a first reaction, Charm, Wit and threats, and the orders and morale of followers.

use super::{
    attitude,
    check::{self, Check},
    checking, creature,
    facts::{Asking, Fact, Verdict},
    followers, marking,
    news::News,
    throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Character, Creature, Person},
        scene,
        wording::joined,
    },
    engines::e9::records::{Action, Approach, Listener, Throw},
    rules::{
        Word,
        e9::{
            self as rules, Difficulty, Save, Talent,
            effect::Amount,
            factor::{Ground, weigh},
            mark::Mark,
            social::{Attitude, FIRST_IMPRESSION},
        },
    },
};

impl Approach {
    /// What the speaker checks.
    pub fn talent(self) -> Option<Talent> {
        match self {
            Self::React | Self::Nerve => None,
            Self::Greet | Self::Befriend | Self::Recruit => Some(Talent::Charm),
            Self::Persuade => Some(Talent::Wit),
            Self::Threaten | Self::Order => Some(Talent::Bearing),
        }
    }

    /// What one who is suspicious saves against.
    pub fn resisted_by(self) -> Option<Save> {
        match self {
            Self::Befriend | Self::Persuade => Some(Save::Trick),
            Self::Threaten => Some(Save::Fear),
            _ => None,
        }
    }

    pub fn is_a_reaction(self) -> bool {
        matches!(self, Self::React | Self::Greet)
    }

    /// What came of it, if it went well and if it did not.
    pub fn outcomes(self) -> [&'static str; 2] {
        match self {
            Self::Persuade => ["Convinced", "Not convinced"],
            Self::Threaten => ["Gives in", "Defiant"],
            Self::Recruit => ["Joins", "Declines"],
            Self::Order => ["Obeys", "Does not obey"],
            Self::Nerve => ["Holds", "Panics"],
            _ => ["Warms", "Unmoved"],
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::React => "2d6 gives their attitude.",
            Self::Greet => "Charm adds 2 to the 2d6 for their attitude, or takes 2.",
            Self::Befriend => "Their attitude is a step better for this scene.",
            Self::Persuade => "They do or believe what is asked.",
            Self::Threaten => "They give in. Either way their attitude is a step worse.",
            Self::Recruit => "They become a follower.",
            Self::Order => "",
            Self::Nerve => "A save against Fear, by loyalty.",
        }
    }
}

/// Those that suit how things stand.
pub fn on_offer(campaign: &Campaign, listener: Id<Listener>) -> Vec<Approach> {
    use Approach::{Befriend, Greet, Nerve, Order, Persuade, React, Recruit, Threaten};
    match attitude::of(campaign, listener) {
        _ if followers::is_one(campaign, listener) => vec![Order, Nerve, Befriend, Persuade, Threaten],
        Attitude::Unknown => vec![Greet, React, Persuade, Threaten],
        _ => vec![Persuade, Befriend, Threaten, Recruit],
    }
}

/// Who could speak for the party.
pub fn speakers(campaign: &Campaign, listener: Id<Listener>) -> Vec<Creature> {
    creature::active(campaign).into_iter().filter(|one| one.id().any() != listener.any()).collect()
}

/// A speaker's number for an approach: `4+▲`.
pub fn figure(campaign: &Campaign, one: &Creature, approach: Approach) -> String {
    approach
        .talent()
        .map(|talent| Check::Talent(talent).figures(campaign, one, Difficulty::Normal).in_words())
        .unwrap_or_default()
}

/// Sets up a parley. The speaker is a player's `own` character, a follower's leader, whoever spoke last, or the most charming.
pub fn open(edit: &mut Edit, listener: Id<Listener>, approach: Option<Approach>, own: &[Id<Character>]) -> Id<Throw> {
    let leader = attitude::keeper(edit, listener).and_then(|one| one.leader());
    let last =
        throw::recent(edit).into_iter().rfind(|it| it.action() == Action::Parley && it.listener() == Some(listener));
    let last_speaker = last.as_ref().and_then(Throw::actor);
    let speaker = speakers(edit, listener).into_iter().min_by_key(|one| {
        let (is_own, leads) = (own.iter().any(|own| one.id() == *own), leader.is_some_and(|it| one.id() == it));
        (
            !is_own,
            !leads,
            last_speaker != Some(one.id()),
            Check::Talent(Talent::Charm).threshold(edit, one),
            -one.charisma(),
        )
    });
    let id = throw::open(edit, Action::Parley, speaker.map(|one| one.id()));
    edit.set(id, Throw::LISTENER, listener);
    edit.set(id, Any::SECRET, scene::is_hidden(edit, listener.any()));
    edit.set(id, Throw::APPROACH, approach.unwrap_or(on_offer(edit, listener)[0]));
    edit.set(id, Throw::WARY, last.is_some_and(|last| last.wary()));
    id
}

/// The call for the speaker's check, and the grounds that the listener gives.
fn terms(campaign: &Campaign, throw: &Throw, listener: Id<Listener>) -> (Difficulty, Vec<Ground>) {
    let (attitude, call) = (attitude::of(campaign, listener), throw.difficulty());
    match throw.approach() {
        Approach::Persuade => (attitude.persuading(call), attitude.bargaining()),
        Approach::Recruit => (call, attitude.bargaining()),
        Approach::Order => (call, followers::service(campaign, listener).orders()),
        Approach::Nerve => (call, followers::service(campaign, listener).morale()),
        _ => (call, Vec::new()),
    }
}

pub fn outlook(campaign: &Campaign, throw: &Throw) -> String {
    let approach = throw.approach();
    let chance =
        approach.talent().zip(campaign.get(throw.actor())).zip(throw.listener()).map(|((talent, one), listener)| {
            let (call, grounds) = terms(campaign, throw, listener);
            format!(
                "{}. {}",
                talent.label(),
                check::outlook_with(campaign, &one, Check::Talent(talent), call, &grounds)
            )
        });
    joined(&[chance.unwrap_or_default(), approach.summary().to_owned()], " ")
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(listener) = edit.get(throw.listener()) else { return };
    let (id, approach) = (listener.id(), throw.approach());
    let (call, grounds) = terms(edit, throw, id);
    let spoken = approach.talent().zip(edit.get(throw.actor())).map(|(talent, speaker)| {
        let (passed, facts) = checking::attempt(edit, &speaker, Check::Talent(talent), call, &grounds, log);
        log.say(facts);
        passed
    });
    if approach.is_a_reaction() {
        let impression = spoken.map_or(0, |passed| if passed { FIRST_IMPRESSION } else { -FIRST_IMPRESSION });
        return react(edit, id, throw.amount() + impression, log);
    }
    let resistance = approach.resisted_by().filter(|_| throw.wary() && spoken == Some(true));
    let passed = match resistance {
        _ if approach == Approach::Nerve => save(edit, &listener, Save::Fear, (call, &grounds), log),
        Some(resistance) => !save(edit, &listener, resistance, (Difficulty::Normal, &[]), log),
        None => spoken == Some(true),
    };
    let before = attitude::of(edit, id);
    match (approach, passed) {
        (Approach::Befriend, true) => attitude::warm(edit, id),
        (Approach::Threaten, _) => attitude::set(edit, id, before.moved(-1)),
        (Approach::Recruit, true) => {
            followers::recruit(edit, id, throw.actor().map(Id::cast));
            log.say([Fact::about(id, News::Recruited)]);
        }
        (Approach::Nerve, false) => marking::put(edit, id.cast(), Mark::Panicked, listener.is::<Creature>()),
        _ => {}
    }
    let attitude = attitude::of(edit, id);
    let is_passing = attitude::is_passing(edit, id);
    log.say_any((attitude != before).then_some(Fact::Attitude { who: id.any(), attitude, is_passing }));
    (log.verdict, log.succeeded) = (Verdict::Answered { approach, passed }, passed);
}

fn react(edit: &mut Edit, id: Id<Listener>, bonus: i32, log: &mut ThrowLog) {
    log.ask(Asking::Reaction);
    let dice = Amount::d6s(2).roll(log).total;
    let attitude = Attitude::from_total(dice + bonus);
    attitude::set(edit, id, attitude);
    log.say([Fact::Reaction { dice, bonus }, Fact::Attitude { who: id.any(), attitude, is_passing: false }]);
    (log.verdict, log.succeeded) = (Verdict::Attitude { attitude }, !attitude.is_disgruntled());
}

/// A person has only a level to save with, and the first of a group saves for it.
fn save(
    campaign: &Campaign,
    listener: &Listener,
    save: Save,
    (call, grounds): (Difficulty, &[Ground]),
    log: &mut ThrowLog,
) -> bool {
    let (who, check) = (listener.id(), Check::Save(save));
    let members = creature::members(campaign, listener.as_a::<Creature>().map(|one| one.id()));
    let (passed, facts) = match members.iter().find(|one| !creature::is_down(one)).or(members.first()) {
        Some(one) => checking::attempt(campaign, one, check, call, grounds, log),
        None => {
            let level = listener.as_a::<Person>().map_or(1, |person| person.level().max(1));
            log.ask(Asking::Check { who: who.cast(), check });
            let thrown = rules::Throw::save(rules::threshold(level, 0), weigh(call, grounds)).roll(log);
            (thrown.succeeded(), checking::told(who.any(), check, &thrown, grounds.to_vec()))
        }
    };
    log.say(facts);
    passed
}
