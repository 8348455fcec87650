//! A priest's rebuke of the unholy.

use super::{
    careers,
    check::{self, Check},
    checking, creature,
    facts::{Fact, Verdict},
    health, marking,
    news::News,
    throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id, ids,
        kinds::{Character, Creature, Foe},
    },
    engines::e9::records::{Action, Throw},
    rules::e9::{
        Talent,
        factor::{self, Factor, Ground},
        mark::Mark,
        rebuke::{Rebuked, rebuke},
    },
};

const BEARING: Check = Check::Talent(Talent::Bearing);

/// Stat blocks do not say what is unholy, but these words in a name do.
const UNHOLY: &str = "undead skeleton zombie ghoul ghast wight wraith ghost spectre specter mummy vampire lich demon \
    devil fiend imp revenant ossuary penitent snuffer";

pub fn is_unholy(foe: &Foe) -> bool {
    let name = foe.name().to_lowercase();
    let is_listed = |word: &str| UNHOLY.split(' ').any(|it| word == it || word.strip_suffix('s') == Some(it));
    foe.unholy() || name.split(|letter: char| !letter.is_alphabetic()).any(is_listed)
}

/// Sets up a rebuke of all the unholy in plain view who are no higher than the priest, or else of the first.
pub fn open(edit: &mut Edit, priest: Id<Character>) -> Id<Throw> {
    let own = edit.get(priest).map_or(0, |priest| careers::casting_level(&priest.into()));
    let mut unholy = creature::known_foes(edit);
    unholy.retain(|one| creature::kin(edit, one).as_a().is_some_and(|it| is_unholy(&it)));
    let (lesser, greater): (Vec<_>, Vec<_>) = unholy.into_iter().partition(|it| creature::kin(edit, it).level() <= own);
    let id = throw::open(edit, Action::Rebuke, Id::<Creature>::from(priest));
    throw::aim_at(edit, id, ids(if lesser.is_empty() { &greater[..greater.len().min(1)] } else { &lesser }));
    id
}

fn grounds(campaign: &Campaign, priest: &Creature, targets: &[Creature]) -> Vec<Ground> {
    let is_higher = matches!(targets, [only] if creature::kin(campaign, only).level() > careers::casting_level(priest));
    factor::that_hold(&[(is_higher, Factor::HigherLevel)])
}

pub fn outlook(campaign: &Campaign, throw: &Throw) -> String {
    let Some(priest) = campaign.get(throw.actor()) else { return String::new() };
    let grounds = grounds(campaign, &priest, &throw::targets(campaign, throw));
    check::outlook_with(campaign, &priest, BEARING, throw.difficulty(), &grounds)
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (Some(priest), targets) = (edit.get(throw.actor()), throw::targets(edit, throw)) else { return };
    let (passed, facts) =
        checking::attempt(edit, &priest, BEARING, throw.difficulty(), &grounds(edit, &priest, &targets), log);
    log.say(facts);
    for one in targets.iter().filter(|_| passed) {
        let news = match rebuke(careers::casting_level(&priest), creature::kin(edit, one).level(), targets.len() == 1) {
            Rebuked::Unmoved => News::Unaffected,
            Rebuked::DrivenBack => {
                marking::put(edit, one.id(), Mark::Panicked, true);
                News::DrivenBack
            }
            Rebuked::Destroyed => {
                health::lose(edit, one.id(), one.hp(), throw.id().any());
                edit.set(one.id(), Creature::DEAD, true);
                News::Destroyed
            }
        };
        log.say([Fact::about(one.id(), news)]);
    }
    (log.verdict, log.succeeded) = (Verdict::of(passed), passed);
}
