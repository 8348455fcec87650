//! Recuperating from injuries, a day at a time.

use super::{
    check::Check,
    creature, exploration,
    facts::{Asking, Fact, Verdict},
    health, magic, marking, marks,
    news::News,
    rest, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{Campaign, Edit, Id, kinds::Creature},
    engines::e9::records::{Action, Throw},
    rules::e9::{
        Health, Talent,
        mark::Mark,
        recuperation::{DAY, roll_time_to_heal},
    },
};

pub const MOST_DAYS: i32 = 60;

const USUAL_DAYS: i32 = 7;
const MEDICINE: Check = Check::Talent(Talent::Medicine);

/// Sets up a week in bed, nursed by whoever is best at Medicine and not injured.
pub fn open(edit: &mut Edit) -> Id<Throw> {
    let well = creature::party(edit).into_iter().filter(|one| !creature::health(one).is_injured());
    let nurse = well.min_by_key(|one| MEDICINE.threshold(edit, one));
    let id = throw::open(edit, Action::BedRest, None);
    edit.set(id, Throw::AMOUNT, USUAL_DAYS);
    edit.set(id, Throw::TARGETS, Vec::from_iter(nurse.map(|nurse| nurse.id())));
    id
}

/// A second tap leaves the injured with no nurse.
pub fn choose_nurse(edit: &mut Edit, id: Id<Throw>, nurse: Id<Creature>) {
    let nurses = if edit.read(id, Throw::TARGETS) == [nurse] { Vec::new() } else { vec![nurse] };
    edit.set(id, Throw::TARGETS, nurses);
}

fn can_mend(campaign: &Campaign, one: &Creature) -> bool {
    !creature::is_dying(one) && !marks::has(campaign, one, Mark::Poisoned)
}

/// One patient's stay in bed.
struct Stay {
    health: Health,
    /// The sixths of a day that the next hit point still takes, once that is rolled.
    left: Option<i32>,
    days: i32,
    helped: i32,
}

fn lie(campaign: &Campaign, throw: &Throw, one: &Creature, log: &mut ThrowLog) -> Stay {
    let nurse = throw::targets(campaign, throw).into_iter().find(|nurse| nurse.id() != one.id());
    let has_stayed_in_bed = one.mending() > 0 && one.mended_to() == campaign.root().turn();
    let mut stay =
        Stay { health: creature::health(one), left: has_stayed_in_bed.then(|| one.mending()), days: 0, helped: 0 };
    let next = |log: &mut ThrowLog| {
        log.ask(Asking::HitDie { who: one.id() });
        roll_time_to_heal(creature::hit_dice(one), throw.difficulty(), log)
    };
    while stay.days < throw.amount().clamp(1, MOST_DAYS) && stay.health.is_injured() {
        stay.days += 1;
        let Some(mut left) = stay.left.or_else(|| next(log)) else { continue };
        if let Some(nurse) = &nurse {
            log.ask(Asking::Check { who: nurse.id(), check: MEDICINE });
            if MEDICINE.throw(campaign, nurse, throw.difficulty(), 0).roll(log).succeeded() {
                stay.helped += 1;
                if left < DAY { stay.health = stay.health.healed(1) } else { left -= DAY }
            }
        }
        let mut today = DAY;
        stay.left = Some(left);
        while let Some(left) = stay.left.filter(|left| *left <= today) {
            (today, stay.health) = (today - left, stay.health.healed(1));
            stay.left = (today > 0 && stay.health.is_injured()).then(|| next(log)).flatten();
        }
        stay.left = stay.left.map(|left| left - today);
    }
    stay
}

/// The stay ends early once no one is injured. Those who are only tired are then whole.
pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (party, cause, mut days) = (creature::party(edit), throw.id().any(), 1);
    for one in party.iter().filter(|one| one.hp() < one.max_hp()) {
        if !can_mend(edit, one) {
            log.say([Fact::about(one.id(), News::TooSick)]);
            continue;
        }
        let stay = lie(edit, throw, one, log);
        days = days.max(stay.days);
        let hp = if stay.health.is_injured() { stay.health.hp } else { one.max_hp() };
        health::regain(edit, one.id(), hp - one.hp(), one.max_hp(), cause);
        edit.set(one.id(), Creature::MENDING, stay.left.unwrap_or(0));
        let nursed = throw.targets().first().filter(|_| stay.helped > 0).map(|nurse| nurse.any());
        let nursed = nursed.map(|nurse| Fact::counted(nurse, News::Tends, stay.helped));
        let regained = Fact::counted(one.id().any(), News::Recovers, hp - one.hp());
        log.say([Some(regained), nursed, Some(health::after(edit, one, cause))].into_iter().flatten());
    }
    log.say_any(exploration::pass(edit, days * exploration::TURNS_A_DAY));
    rest::end_days(edit, days, true);
    for one in &party {
        edit.set(one.id(), Creature::MENDED_TO, if one.hp() < one.max_hp() { edit.root().turn() } else { 0 });
        edit.set(one.id(), Creature::PARCHED, 0);
        let has_mended = can_mend(edit, one);
        marking::clear(edit, one, |mark| mark == Mark::Deprived || (mark.ends_with_rest() && has_mended));
        log.say_any(magic::refill(edit, one.id(), cause));
    }
    log.verdict = Verdict::Told { news: News::InBed, number: days };
}
