//! Making an attack that is set up, from the throw to the last save.

use super::{
    attack,
    check::{self, told},
    creature, gear,
    throw_log::ThrowLog,
    wounds,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Foe, Item},
        wording::{joined, when},
    },
    engines::e9::records::{Arms, Attack, Throw, Weapon},
    rules::{
        Word,
        e9::{Feat, Outcome, Strike},
    },
};

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(actor) = edit.get(throw.actor()) else { return conclude(edit, throw, &[], log) };
    let (weapon, aimed) = (attack::weapon(edit, throw), edit.get(throw.target()).map(|target| target.id()));
    edit.set(actor.id(), Creature::LAST_TARGET, aimed);
    edit.set(actor.id(), Creature::LAST_WEAPON, weapon.as_ref().map(Weapon::id));
    edit.set(actor.id(), Creature::LAST_OFF_HAND, throw.off_hand());
    let mut attackers = creature::members(edit, actor.id());
    if attackers.len() > 1 {
        attackers.retain(creature::can_attack);
        attackers.truncate(throw.attackers().max(0) as usize);
    }
    let (swings, mut strikes) = (attack::swings(edit, weapon.as_ref()), Vec::new());
    // Monsters aimed at no one spread over the party. A GM's device may hold no sheets, and the dice are still wanted.
    let spreads = actor.is::<Foe>() && aimed.is_none() && !standing_party(edit).is_empty();
    'attackers: for (place, one) in attackers.iter().enumerate() {
        let victim = if spreads { victim_at(edit, place) } else { aimed };
        if spreads && victim.is_none() {
            log.say(&["The whole party is down, so the remaining attacks are not thrown.".to_owned()]);
            break;
        }
        for swung in swings.iter().map(Option::as_ref) {
            let (target, name) = (edit.get(victim), edit.title(victim));
            let target = target.as_ref();
            // Finishing off the fallen is the referee's choice, and so is a throw of its own.
            if target.is_some_and(creature::is_down) && !strikes.is_empty() {
                log.say(&[format!("{name} is down, so the remaining attacks on them are not thrown.")]);
                if aimed.is_some() {
                    break 'attackers;
                }
                break;
            }
            let (attack, reasons) = attack::plan(edit, throw, one, swung, target);
            let who = when(attackers.len() > 1, &format!("{}, ", one.title()));
            let what = swung.map_or_else(|| "Attack".to_owned(), |weapon| weapon.title());
            let whom = when(spreads, &format!(" at {name}"));
            log.ask_attack(one.title(), attack.sneak.map_or(0, |_| attack.throw.difficulty.dice()), name);
            let strike = attack.resolve(target.map(|target| creature::as_target(edit, target)), log);
            let effect = swung.filter(|it| it.is::<Attack>() && strike.outcome.succeeded()).map(Weapon::text);
            let opening = format!("{who}{what}{whom}: {}.", throw_in_words(&strike));
            let landed = land(edit, target, &strike);
            log.say(&[opening, check::reasons_in_words(&reasons), landed, effect.unwrap_or_default()]);
            strikes.push(strike);
        }
    }
    conclude(edit, throw, &strikes, log);
}

fn standing_party(campaign: &Campaign) -> Vec<Id<Creature>> {
    creature::party(campaign).iter().filter(|one| !creature::is_down(one)).map(Creature::id).collect()
}

/// Whom the attacker at this place in a group takes on, when the group spreads over the party.
fn victim_at(campaign: &Campaign, place: usize) -> Option<Id<Creature>> {
    standing_party(campaign).into_iter().cycle().nth(place)
}

pub(super) fn cleave(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (Some(actor), Some(target)) = (edit.get(throw.actor()), edit.get(throw.target())) else {
        return log.come_too_late();
    };
    let (attack, _) = attack::plan(edit, throw, &actor, attack::weapon(edit, throw).as_ref(), Some(&target));
    let strike = attack.cleave(throw.amount(), creature::as_target(edit, &target), log);
    log.say(&[land(edit, Some(&target), &strike)]);
    conclude(edit, throw, &[strike], log);
}

fn conclude(edit: &mut Edit, throw: &Throw, strikes: &[Strike], log: &mut ThrowLog) {
    let hits = strikes.iter().filter(|strike| strike.outcome.succeeded()).count();
    let damage = strikes.iter().fold(0, |sum: i32, strike| sum.saturating_add(strike.damage));
    log.succeeded = hits > 0;
    log.verdict = match strikes {
        [] => "No one can attack".to_owned(),
        [_] if hits == 0 => "Miss".to_owned(),
        [one] if one.outcome == Outcome::Critical => format!("Critical hit for {damage}"),
        [_] => format!("Hit for {damage}"),
        _ if hits == 0 => format!("All {} miss", strikes.len()),
        _ => format!("{hits} of {} hit, for {damage}", strikes.len()),
    };
    if let [strike] = strikes
        && throw.actor().is_some_and(|actor| creature::feats(edit, actor).contains(&Feat::Cleave))
        && !attack::is_shot(edit, throw)
    {
        edit.set(throw.id(), Throw::EXCESS, strike.excess);
    }
}

fn throw_in_words(strike: &Strike) -> String {
    let result = ["a miss", "a hit", "a critical hit"][strike.outcome.index()].to_owned();
    let sneak = strike.sneak.as_ref().map(|sneak| format!("Stealth {}", told(sneak)));
    joined(&[sneak.unwrap_or_default(), strike.thrown.as_ref().map(told).unwrap_or_default(), result], ", ")
}

/// Does to the target what a strike did, and tells it.
fn land(edit: &mut Edit, target: Option<&Creature>, strike: &Strike) -> String {
    if !strike.outcome.succeeded() {
        return String::new();
    }
    let absorbed: i32 = strike.wounds.iter().map(|wound| wound.absorbed).sum();
    let sum = when(absorbed > 0, &format!("{} − {absorbed} armour = ", strike.damage.saturating_add(absorbed)));
    let mut words = vec![format!("{sum}{} damage.", strike.damage)];
    let Some((target, after)) = target.zip(strike.target) else { return words.remove(0) };
    creature::set_health(edit, target.id(), after.health);
    if strike.shield_broken {
        match gear::in_use(edit, target.id(), Arms::Shield).first() {
            Some(shield) => edit.set(shield.id(), Item::BROKEN, true),
            None => edit.set(target.id(), Creature::SHIELD_BROKEN, true),
        }
        words.push("The shield is destroyed.".to_owned());
    }
    edit.set(target.id(), Creature::SUNDERED, target.sundered() + strike.armour_lost);
    words.push(when(strike.armour_lost > 0, &format!("{} armour is sundered.", strike.armour_lost)));
    words.extend(strike.death_save.as_ref().map(|save| wounds::meet_fate(edit, target.id(), save)));
    words.extend(strike.critical_save.as_ref().map(wounds::critical_in_words));
    words.extend(strike.hold_save.as_ref().map(|save| {
        let result = if save.succeeded() { "stands firm" } else { "knocked down, pushed or disarmed" };
        format!("Hold save {}: {result}.", told(save))
    }));
    words.push(creature::health_in_words(edit, target.id()));
    joined(&words, " ")
}
