//! What the dying and the unconscious throw at a round's end.

use super::{
    check::Check,
    creature,
    facts::{Asking, Fact, Verdict},
    health, marking, marks, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{Any, Campaign, Edit, Id, kinds::Creature, wording::joined},
    engines::e9::records::{Action, Throw},
    rules::e9::{self as rules, Condition, Fate, Save, Talent, factor::weigh},
};

const DOOM: Check = Check::Save(Save::Doom);
const ALERTNESS: Check = Check::Talent(Talent::Alertness);

pub(super) fn in_peril(campaign: &Campaign) -> Vec<Creature> {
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
                marking::put(edit, who, Condition::Unconscious, false);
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
            marking::put(edit, id, Condition::Unconscious, true);
        }
        Fate::Lingers => {}
    }
}
