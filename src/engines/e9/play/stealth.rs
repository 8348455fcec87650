//! Who notices whom: sneaking, keeping watch, and surprise.

use super::{check::Check, checking, creature, facts::Fact, marking, marks, news::News, throw, throw_log::ThrowLog};
use crate::{
    campaign::{
        Edit,
        kinds::{Character, Creature},
    },
    engines::e9::records::Throw,
    rules::e9::{
        Difficulty, Talent,
        effect::Span,
        factor::{self, Factor, Ground},
        mark::Mark,
    },
};

const STEALTH: Check = Check::Talent(Talent::Stealth);
const ALERTNESS: Check = Check::Talent(Talent::Alertness);

/// Each makes a check, and those who pass are marked for the turn. Returns how many did.
fn each(
    edit: &mut Edit,
    creatures: &[Creature],
    (check, mark): (Check, Mark),
    (call, grounds): (Difficulty, &[Ground]),
    log: &mut ThrowLog,
) -> usize {
    let passes = |one: &&Creature| {
        let (passed, facts) = checking::attempt(edit, one, check, call, grounds, log);
        log.say(facts);
        marking::put(edit, one.id(), mark, false);
        if passed {
            marking::put_for(edit, one.id(), mark, (1, Span::Turns));
        }
        passed
    };
    creatures.iter().filter(passes).count()
}

/// Returns whether they all passed.
pub(super) fn creep(edit: &mut Edit, party: &[Creature], call: Difficulty, log: &mut ThrowLog) -> bool {
    each(edit, party, (STEALTH, Mark::Sneaking), (call, &[]), log) == party.len()
}

/// Returns whether any of them passed.
pub(super) fn keep_watch(
    edit: &mut Edit,
    watchers: &[Creature],
    call: Difficulty,
    is_forewarned: bool,
    log: &mut ThrowLog,
) -> bool {
    let grounds = factor::that_hold(&[(is_forewarned, Factor::Forewarned)]);
    each(edit, watchers, (ALERTNESS, Mark::Alert), (call, &grounds), log) > 0
}

/// The party goes unnoticed if all of it passes Stealth, or if every foe on watch fails Alertness.
pub(super) fn sneak(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) -> bool {
    let (party, foes): (Vec<_>, Vec<_>) = throw::targets(edit, throw).into_iter().partition(|it| it.is::<Character>());
    creep(edit, &party, throw.difficulty(), log)
        || (!foes.is_empty() && !keep_watch(edit, &foes, Difficulty::Normal, false, log))
}

/// Those who have not passed Stealth or Alertness miss the first round. Returns whether all the party can act.
pub(super) fn surprise(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) -> bool {
    let mut is_party_ready = true;
    for one in [creature::party(edit), creature::standing_foes(edit)].concat() {
        let (is_ours, is_ready) =
            (one.is::<Character>(), [Mark::Sneaking, Mark::Alert].map(|it| marks::has(edit, &one, it)));
        if is_ready.contains(&true) || !creature::is_active(edit, &one) {
            continue;
        }
        let check = if throw.wary() && !is_ours { STEALTH } else { ALERTNESS };
        let call = if is_ours { throw.difficulty() } else { Difficulty::Normal };
        let (passed, mut facts) = match throw.targets().contains(&one.id()) || edit.is_secret(one.id()) {
            true => checking::attempt(edit, &one, check, call, &[], log),
            false => (false, Vec::new()),
        };
        if !passed {
            is_party_ready &= !is_ours;
            facts.push(surprised(edit, &one));
        }
        // No line gives away a foe that is still hidden.
        if edit.is_secret(one.id()) { log.confide(facts) } else { log.say(facts) }
    }
    is_party_ready
}

pub(super) fn surprised(edit: &mut Edit, one: &Creature) -> Fact {
    marking::put(edit, one.id(), Mark::Stunned, true);
    Fact::about(one.id(), News::Surprised)
}
