//! Making a save, a talent or ability check, or a check of morale.

use super::{
    check::Check,
    creature,
    facts::{Asking, Fact, Verdict},
    marking, marks,
    news::News,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Creature, Foe},
    },
    engines::e9::records::{Action, Throw},
    rules::e9::{Condition, Difficulty, Save, Stance, Thrown, factor::Ground, manoeuvre, morale_difficulty},
};

/// The check of one creature, or of each of a group. Failed morale panics, and those who have fled check it no more.
pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let is_morale = throw.action() == Action::Morale;
    let check = if is_morale { Check::Save(Save::Fear) } else { Check::of(throw) };
    let mut checkers = creature::members(edit, throw.actor());
    let is_group = checkers.len() > 1;
    checkers.retain(|one| !is_group || !creature::is_down(one));
    checkers.retain(|one| !is_morale || !marks::has(edit, one, Condition::Panicked));
    let mut successes = 0;
    for one in &checkers {
        let morale = is_morale.then(|| creature::kin(edit, one).as_a().as_ref().map_or(0, Foe::morale));
        let call = morale_difficulty(morale, throw.difficulty());
        log.ask(Asking::Check { who: one.id(), check });
        let thrown = check.throw(edit, one, call, throw.amount()).roll(log);
        let (who, against, passed) = (one.id(), (&thrown).into(), thrown.succeeded());
        successes += i32::from(passed);
        if is_morale && !passed {
            marking::put(edit, who, Condition::Panicked, true);
        }
        let result = match (check, thrown.kept) {
            _ if is_morale => Fact::Morale { who, against, held: passed },
            (Check::Ability(_), Some(face)) => {
                let score = check.threshold(edit, one);
                Fact::AbilityChecked { who, face: face as i32, score, number: throw.amount(), passed }
            }
            _ => Fact::Checked { who, against, passed },
        };
        let dodged = dodge(edit, one, passed && check == Check::Save(Save::Blast), log);
        let dodged = dodged.map(|paces| Fact::counted(who.any(), News::Dodges, paces));
        log.say([result].into_iter().chain(Fact::reasons(check.reasons(edit, one))).chain(dodged));
    }
    log.succeeded = successes > 0;
    log.verdict = match checkers.len() as i32 {
        0 => Verdict::NoneToCheck,
        of if is_group && is_morale => Verdict::Held { held: successes, of },
        of if is_group => Verdict::Passed { passed: successes, of },
        _ => Verdict::of(log.succeeded),
    };
}

/// A check or a save that is one step of something larger: whether it passed, and how to tell it.
pub(super) fn attempt(
    campaign: &Campaign,
    one: &Creature,
    check: Check,
    call: Difficulty,
    more: &[Ground],
    log: &mut ThrowLog,
) -> (bool, Vec<Fact>) {
    log.ask(Asking::Check { who: one.id(), check });
    let thrown = check.throw_with(campaign, one, call, 0, more).roll(log);
    (thrown.succeeded(), told(one.id().any(), check, &thrown, check.reasons_with(campaign, one, more)))
}

pub(super) fn told(who: Id<Any>, check: Check, thrown: &Thrown, reasons: Vec<Ground>) -> Vec<Fact> {
    let tried = Fact::Tried { who, check, against: thrown.into(), passed: thrown.succeeded() };
    [tried].into_iter().chain(Fact::reasons(reasons)).collect()
}

/// The paces that one who evades may move, having saved against Blast.
pub(super) fn dodge(campaign: &Campaign, one: &Creature, has_saved: bool, log: &mut ThrowLog) -> Option<i32> {
    (has_saved && one.stance() == Stance::Evading).then(|| {
        log.ask(Asking::Dodge { who: one.id() });
        manoeuvre::dodge(creature::kin(campaign, one).dexterity()).roll(log).total
    })
}
