//! The round's end, and what the dying and the unconscious throw at it.

use super::{
    check::Check,
    creature, effect,
    facts::{self, Asking, Fact, Verdict},
    health, marks, resolution, round, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id, ids,
        kinds::{Character, Creature},
        scene,
        wording::joined,
    },
    engines::e9::records::{Action, Battleground, Throw},
    rules::e9::{
        self as rules, Condition, Fate, Save, Stance, Talent,
        effect::{Aim, Effect},
        element::ONGOING,
        factor::weigh,
        mark::Mark,
    },
};

const DOOM: Check = Check::Save(Save::Doom);
const ALERTNESS: Check = Check::Talent(Talent::Alertness);

/// As [`next_round_leaving`], on the table's one device.
#[cfg(test)]
pub fn next_round(edit: &mut Edit) -> Option<Id<Throw>> {
    next_round_leaving(edit, &[])
}

/// Starts the next round. Returns the throw for any who burn or are poisoned, or else for the dying and unconscious.
///
/// Each who is `played` on another device is left a save of their own.
pub fn next_round_leaving(edit: &mut Edit, played: &[Id<Character>]) -> Option<Id<Throw>> {
    let now = edit.scene();
    edit.label("the next round");
    let everyone =
        [scene::party(edit).into_iter().map(Creature::from).collect(), creature::standing_foes(edit)].concat();
    let is_suffering = |one: &&Creature| !one.dead() && marks::of(edit, one).into_iter().any(Mark::is_ongoing);
    let suffering: Vec<_> = everyone.iter().filter(is_suffering).map(Creature::id).collect();
    edit.set(now, Battleground::ROUNDS, edit.read(now, Battleground::ROUNDS) + 1);
    round::clear(edit);
    let ended = marks::run_out(edit);
    facts::note_any(edit, ended);
    for one in &everyone {
        edit.set(one.id(), Creature::STANCE, Stance::Acting);
        marks::clear(edit, one, Mark::ends_with_round);
    }
    let is_played = |one: &Id<Creature>| played.iter().any(|played| one == played);
    let (elsewhere, here): (Vec<_>, Vec<_>) = ids(&in_peril(edit)).into_iter().partition(is_played);
    for one in elsewhere {
        let save = owe(edit, Some(one), vec![one]);
        resolution::amend(edit, save);
    }
    let saves = (!here.is_empty()).then(|| owe(edit, None, here));
    // The hidden burn in a throw of their own, which is as secret as they are.
    let (hidden, seen): (Vec<_>, Vec<_>) = suffering.into_iter().partition(|one| edit.is_secret(*one));
    [hidden, seen].into_iter().filter(|suffering| !suffering.is_empty()).fold(saves, |earlier, suffering| {
        earlier.into_iter().for_each(|earlier| resolution::amend(edit, earlier));
        let ongoing = Effect { aim: Aim::All, ..Effect::harm(ONGOING) };
        Some(effect::set_up(edit, Action::Ongoing, None, ongoing, suffering))
    })
}

fn owe(edit: &mut Edit, actor: Option<Id<Creature>>, owing: Vec<Id<Creature>>) -> Id<Throw> {
    let saves = throw::open(edit, Action::RoundEnd, actor);
    edit.set(saves, Throw::OWING, owing);
    saves
}

fn in_peril(campaign: &Campaign) -> Vec<Creature> {
    let mut party = creature::party(campaign);
    party.retain(|one| is_in_peril(campaign, one));
    party
}

fn is_in_peril(campaign: &Campaign, one: &Creature) -> bool {
    !one.dead() && (creature::is_dying(one) || marks::has(campaign, one, Condition::Unconscious))
}

/// Those who were in peril when a round ended, and have been ever since. Its throw may wait for many rounds.
fn throwers(campaign: &Campaign, throw: &Throw) -> Vec<Creature> {
    if throw.actor().is_some() && throw.owing().is_empty() {
        return Vec::from_iter(campaign.get(throw.actor()).filter(|one| is_in_peril(campaign, one)));
    }
    // Format 1 kept no list.
    let owing = throw.owing();
    let fell_since = |one: &Creature| health::falls(campaign, one.id()).iter().any(|it| it.order() > throw.order());
    let mut party = in_peril(campaign);
    party.retain(|one| (owing.is_empty() || owing.contains(&one.id())) && !fell_since(one));
    party
}

/// Whether a throw waits for saves that no one owes any more.
pub fn is_lapsed(campaign: &Campaign, throw: &Throw) -> bool {
    throw.action() == Action::RoundEnd && !throw.done() && throwers(campaign, throw).is_empty()
}

/// The saves and ongoing damage that were passed over, and that someone still owes.
pub fn owed_saves(campaign: &Campaign) -> Vec<Throw> {
    let mut owed = throw::recent(campaign);
    owed.retain(|throw| {
        matches!(throw.action(), Action::RoundEnd | Action::Ongoing) && !throw.done() && !is_lapsed(campaign, throw)
    });
    [owed, throw::due(campaign)].concat()
}

/// The throw that waits for its dice, unless it is a save that no one owes any more.
pub fn awaited(campaign: &Campaign) -> Option<Id<Throw>> {
    throw::unfinished(campaign).filter(|throw| !is_lapsed(campaign, throw)).map(|throw| throw.id())
}

/// Who throws at this round's end, and against what.
pub fn peril_in_words(campaign: &Campaign, throw: &Throw) -> String {
    let need = |one: &Creature| {
        let (check, or) = if creature::is_dying(one) { (DOOM, "or dies") } else { (ALERTNESS, "to wake") };
        format!("{} needs {} {}+ {or}.", one.title(), check.label(), check.threshold(campaign, one))
    };
    joined(&throwers(campaign, throw).iter().map(need).collect::<Vec<_>>(), " ")
}

/// The saves of the dying and the checks of the unconscious: the party's, or the actor's alone.
pub(super) fn end_round(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    for one in throwers(edit, throw) {
        let (health, who) = (creature::health(&one), one.id());
        if let Some(waking) = health.waking(ALERTNESS.threshold(edit, &one)) {
            log.ask(Asking::Check { who, check: ALERTNESS });
            let thrown =
                rules::Throw { difficulty: weigh(throw.difficulty(), &ALERTNESS.reasons(edit, &one)), ..waking }
                    .roll(log);
            if thrown.succeeded() {
                marks::put(edit, who, Condition::Unconscious, false);
            }
            log.say([Fact::Waking { who, against: (&thrown).into(), woke: thrown.succeeded() }]);
        } else {
            log.ask(Asking::Check { who, check: DOOM });
            let save = health.round_save(
                DOOM.threshold(edit, &one),
                weigh(throw.difficulty(), &DOOM.reasons(edit, &one)),
                log,
            );
            log.succeeded &= save.fate != Fate::Dies;
            meet_fate(edit, who, save.fate, throw.id().any());
            log.say([Fact::RoundSave { who, against: (&save.thrown).into(), fate: save.fate }]);
        }
    }
    log.verdict = Verdict::Fates;
}

pub(super) fn meet_fate(edit: &mut Edit, id: Id<Creature>, fate: Fate, cause: Id<Any>) {
    match fate {
        Fate::Dies => edit.set(id, Creature::DEAD, true),
        Fate::Steadied => {
            health::regain(edit, id, 1, 1, cause);
            marks::put(edit, id, Condition::Unconscious, true);
        }
        Fate::Lingers => {}
    }
}
