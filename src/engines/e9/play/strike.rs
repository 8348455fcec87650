//! Making an attack that is set up, from the throw to the last save.

use super::{
    attack,
    check::Check,
    creature, disruption, dying, effect,
    facts::{self, Asking, Fact, Stage, Verdict},
    health, manoeuvre,
    news::News,
    reloading, supplies, throw,
    throw_log::ThrowLog,
    wounds,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Foe},
    },
    engines::e9::records::{Action, Attack, Throw, Weapon},
    rules::e9::{
        Difficulty, Feat, Reason, Resistance, Save, Stance, Strike, Thrown,
        effect::Portion,
        factor::{self, Ground},
        manoeuvre::Manoeuvre,
    },
};

/// A strike, and all the hit points that it cost.
struct Landed {
    strike: Strike,
    harm: i32,
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(actor) = edit.get(throw.actor()) else { return conclude(edit, throw, &[], log) };
    let (weapon, aimed) = (attack::weapon(edit, throw), edit.get(throw.target()).map(|target| target.id()));
    edit.set(actor.id(), Creature::LAST_TARGET, aimed);
    edit.set(actor.id(), Creature::LAST_WEAPON, weapon.as_ref().map(Weapon::id));
    edit.set(actor.id(), Creature::LAST_OFF_HAND, throw.off_hand());
    let mut attackers = creature::members(edit, actor.id());
    if attackers.len() > 1 {
        attackers.retain(|one| creature::can_attack(edit, one));
        attackers.truncate(throw.attackers().max(0) as usize);
    }
    let (swings, mut landed) = (attack::swings(edit, weapon.as_ref()), Vec::new());
    // Monsters aimed at no one spread over the party. A GM's device may hold no sheets, and the dice are still wanted.
    let spreads = actor.is::<Foe>() && aimed.is_none() && next_victim(edit, &[]).is_some();
    let mut victims = if spreads { victims_so_far(edit) } else { Vec::new() };
    'attackers: for one in &attackers {
        let victim = if spreads { next_victim(edit, &victims) } else { aimed };
        if spreads && victim.is_none() {
            log.say([Fact::NoneStanding]);
            break;
        }
        victims.extend(victim);
        let (by, at) = ((attackers.len() > 1).then(|| one.id()), victim.filter(|_| spreads));
        for swung in swings.iter().map(Option::as_ref) {
            let target = edit.get(victim);
            let target = target.as_ref();
            // Finishing off the fallen is the referee's choice, and so is a throw of its own.
            if let Some(fallen) = target.filter(|target| creature::is_down(target) && !landed.is_empty()) {
                log.say([Fact::Spared { who: fallen.id() }]);
                if aimed.is_some() {
                    break 'attackers;
                }
                break;
            }
            landed.push(swing(edit, throw, Swing { one, weapon: swung, target, by, at }, log));
        }
    }
    conclude(edit, throw, &landed, log);
}

/// One attack throw of a creature's. It names `by` in a group, and `at` where the attacks are spread.
struct Swing<'a> {
    one: &'a Creature,
    weapon: Option<&'a Weapon>,
    target: Option<&'a Creature>,
    by: Option<Id<Creature>>,
    at: Option<Id<Creature>>,
}

fn swing(edit: &mut Edit, throw: &Throw, Swing { one, weapon, target, by, at }: Swing, log: &mut ThrowLog) -> Landed {
    let (cause, manoeuvre) = (throw.id().any(), manoeuvre::of(edit, throw));
    if let Some(weapon) = weapon {
        supplies::shoot(edit, one.id().any(), weapon, cause);
        reloading::unload(edit, weapon);
    }
    let (attack, reasons) = attack::plan(edit, throw, one, weapon, target);
    let explain = |log: &mut ThrowLog, strike: &Strike| {
        let between = (one.id(), target.map(Creature::id));
        log.explain(|place| purpose(strike, place, between, at.is_some() || by.is_some(), &reasons));
    };
    let mut swung = attack.swing(log);
    let [sneak, thrown] = [&swung.sneak, &swung.thrown].map(|thrown| thrown.as_ref().map(Into::into));
    let mut facts = vec![Fact::Swing { by, with: weapon.map(Weapon::id), at, sneak, thrown, outcome: swung.outcome }];
    facts.extend(Fact::reasons(reasons.clone()));
    let (is_hit, mut portion) = (swung.outcome.succeeded(), Some(Portion::Whole));
    if is_hit && (manoeuvre.allows_a_save() || manoeuvre.takes_finesse()) {
        explain(log, &swung);
        log.say(std::mem::take(&mut facts));
        swung = Strike { outcome: swung.outcome, ..Strike::default() };
        portion = manoeuvre::attempt(edit, manoeuvre, (one, target), log);
    }
    let mut landed = Landed { strike: swung.clone(), harm: 0 };
    if let Some(portion) = portion {
        let saves = factor::reasons(&target.map(|it| Check::Save(Save::Doom).reasons(edit, it)).unwrap_or_default());
        let resistance = Resistance { portion, is_impaled: manoeuvre == Manoeuvre::Brace, saves: &saves };
        let strike = attack.follow_through(swung, target.map(|it| creature::as_target(edit, it)), resistance, log);
        explain(log, &strike);
        landed = land(edit, throw, target, strike, &mut facts);
    }
    if !is_hit {
        log.say(facts);
        return landed;
    }
    let is_charge = throw.amount() > 0 && !attack::is_shot(edit, throw) && manoeuvre != Manoeuvre::Brace;
    facts.extend(is_charge.then_some(Fact::Shoved));
    let standing = edit.get(target.map(Creature::id)).filter(|target| !creature::is_down(target));
    if let Some((target, weapon)) = standing.as_ref().zip(weapon) {
        let sixes = landed.strike.wounds.first().map_or(0, |wound| wound.roll.sixes());
        facts.extend(effect::landing::elemental(edit, target.id(), weapon.element(), sixes, cause));
    }
    let stopped = standing.as_ref().filter(|_| one.stance() == Stance::Guarding);
    facts.extend(stopped.map(|target| Fact::about(target.id(), News::Interrupted)));
    let rider = weapon.and_then(effect::source::rider).zip(standing);
    let described = weapon.and_then(|it| it.as_a::<Attack>()).filter(|it| !it.text().is_empty());
    let described = described.filter(|_| rider.as_ref().is_none_or(|(rider, _)| rider.is_only_a_save()));
    facts.extend(described.map(|attack| Fact::Effect { of: attack.id() }));
    log.say_any(facts);
    if let Some((rider, target)) = rider {
        landed.harm = landed.harm.saturating_add(effect::landing::inflict(edit, throw, rider, &target, log));
    }
    target.into_iter().for_each(|target| disruption::disrupt(edit, target.id(), cause, log));
    landed
}

/// Whom the scene's latest attacks were aimed at, oldest first.
fn victims_so_far(campaign: &Campaign) -> Vec<Id<Creature>> {
    let spread = |fact: Fact| if let Fact::Swing { at, .. } = fact { at } else { None };
    let attacks = throw::recent(campaign).into_iter().filter(|throw| throw.done() && throw.action() == Action::Attack);
    let victims = |attack: Throw| match attack.target() {
        Some(target) => vec![target],
        None => facts::of(&attack).into_iter().flatten().filter_map(spread).collect(),
    };
    attacks.flat_map(victims).collect()
}

/// Of the party who are on their feet, the one who has gone longest without being attacked.
fn next_victim(campaign: &Campaign, victims: &[Id<Creature>]) -> Option<Id<Creature>> {
    let active = creature::active(campaign).into_iter().map(|one| one.id());
    active.min_by_key(|one| victims.iter().rposition(|victim| victim == one))
}

/// What the die at `place` among a strike's is for. The victim `is_named` where the throw's title does not say enough.
fn purpose(
    strike: &Strike,
    mut place: usize,
    (attacker, victim): (Id<Creature>, Option<Id<Creature>>),
    is_named: bool,
    reasons: &[Ground],
) -> Option<Asking> {
    let dice =
        |thrown: Option<&Thrown>| thrown.map_or((0, Difficulty::Normal), |it| (it.faces.len(), it.throw.difficulty));
    let damage = (strike.wounds.iter().map(|wound| wound.roll.faces.len()).sum(), Difficulty::Normal);
    let doom = strike.death_save.as_ref().map(|save| &save.thrown).or(strike.critical_save.as_ref());
    for (stage, (count, difficulty)) in [
        (Stage::Stealth, dice(strike.sneak.as_ref())),
        (Stage::Attack, dice(strike.thrown.as_ref())),
        (Stage::Damage, damage),
        (Stage::Doom, dice(doom)),
        (Stage::Hold, dice(strike.hold_save.as_ref())),
    ] {
        if place < count {
            let (who, at, reasons) = match stage {
                Stage::Doom if difficulty == Difficulty::Easy => (victim?, None, vec![Reason::SoftCritical.into()]),
                Stage::Doom | Stage::Hold => (victim?, None, Vec::new()),
                _ => (attacker, victim.filter(|_| is_named), reasons.to_vec()),
            };
            let of_two = (difficulty.dice() == 2).then_some(place as i32 + 1);
            return Some(Asking::Strike { who, stage, at, of_two, difficulty, reasons });
        }
        place -= count;
    }
    None
}

pub(super) fn cleave(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (Some(actor), Some(target)) = (edit.get(throw.actor()), edit.get(throw.target())) else { return };
    let (attack, _) = attack::plan(edit, throw, &actor, attack::weapon(edit, throw).as_ref(), Some(&target));
    let strike = attack.cleave(throw.amount(), creature::as_target(edit, &target), log);
    log.explain(|place| purpose(&strike, place, (actor.id(), Some(target.id())), false, &[]));
    let mut facts = Vec::new();
    let landed = land(edit, throw, Some(&target), strike, &mut facts);
    facts.extend(throw.harder_target().then_some(Fact::HarderTarget));
    log.say(facts);
    conclude(edit, throw, &[landed], log);
}

fn conclude(edit: &mut Edit, throw: &Throw, landed: &[Landed], log: &mut ThrowLog) {
    let hits = landed.iter().filter(|one| one.strike.outcome.succeeded()).count() as i32;
    let harm = landed.iter().fold(0, |sum: i32, one| sum.saturating_add(one.harm));
    log.succeeded = hits > 0;
    log.verdict = match landed {
        [] => Verdict::NoneToAttack,
        [one] => Verdict::Struck { outcome: one.strike.outcome, harm },
        _ => Verdict::Volley { hits, of: landed.len() as i32, harm },
    };
    if let [one] = landed
        && throw.actor().is_some_and(|actor| creature::feats(edit, actor).contains(&Feat::Cleave))
        && !attack::is_shot(edit, throw)
    {
        edit.set(throw.id(), Throw::EXCESS, one.strike.excess);
    }
}

/// Does to the target what a strike did, and adds that to `facts`.
fn land(edit: &mut Edit, throw: &Throw, target: Option<&Creature>, strike: Strike, facts: &mut Vec<Fact>) -> Landed {
    if !strike.outcome.succeeded() {
        return Landed { strike, harm: 0 };
    }
    let absorbed = strike.wounds.iter().map(|wound| wound.absorbed).sum();
    facts.push(Fact::Damage { dealt: strike.damage, absorbed });
    let Some((target, after)) = target.zip(strike.target) else { return Landed { harm: strike.damage, strike } };
    let (cause, harm) = (throw.id().any(), strike.damage.max(target.hp() - after.health.hp));
    health::lose(edit, target.id(), harm, cause);
    facts.extend(wounds::sunder(edit, target.id(), strike.shield_broken, strike.armour_lost, cause));
    if let Some(save) = &strike.death_save {
        dying::meet_fate(edit, target.id(), save.fate, cause);
        facts.push(Fact::DeathSave { against: (&save.thrown).into(), fate: save.fate });
    }
    if let Some(save) = &strike.critical_save {
        facts.push(Fact::CriticalSave { against: save.into(), passed: save.succeeded(), lost: harm - strike.damage });
    }
    facts.extend(
        strike.hold_save.as_ref().map(|save| Fact::HoldSave { against: save.into(), passed: save.succeeded() }),
    );
    facts.push(health::after(edit, target, cause));
    Landed { strike, harm }
}
