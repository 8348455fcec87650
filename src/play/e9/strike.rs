//! Making an attack that is set up, from the throw to the last save.

use super::{
    attack::{is_shot, plan, routine},
    check::{self, told},
    creature, gear,
    tale::Tale,
    terms::*,
    wounds,
};

pub(super) fn resolve(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let [actor, tool, aimed] = [ACTOR, TOOL, TARGET].map(|field| edit.get(throw.get(field)));
    for (field, id) in [(LAST_TARGET, aimed.id), (TOOL, tool.id), (OFF_HAND, throw.get(OFF_HAND))] {
        edit.set(actor.id, field, id);
    }
    let mut attackers = creature::members(edit, actor.id);
    if attackers.len() > 1 {
        attackers.keep(creature::can_attack);
        attackers.truncate(throw.get(COUNT).max(0) as usize);
    }
    let (routine, mut strikes) = (routine(edit, &tool), Vec::new());
    // Monsters aimed at no one spread over the party. A GM's device may hold no sheets, and the dice are still wanted.
    let spreads = actor.is(Kind::Foe) && !aimed.exists() && !standing_party(edit).is_empty();
    'attackers: for (place, one) in attackers.iter().enumerate() {
        let victims = if spreads { standing_party(edit) } else { vec![aimed.id] };
        let Some(&victim) = victims.get(place % victims.len().max(1)) else {
            tale.say(&["The whole party is down, so the remaining attacks are not thrown.".to_owned()]);
            break;
        };
        for swung in &routine {
            let target = edit.get(victim);
            // Finishing off the fallen is the referee's choice, and so is a throw of its own.
            if creature::is_down(&target) && !strikes.is_empty() {
                tale.say(&[format!("{} is down, so the remaining attacks on them are not thrown.", target.title())]);
                if aimed.exists() {
                    break 'attackers;
                }
                break;
            }
            let (attack, reasons) = plan(edit, throw, one, swung, &target);
            tale.ask_attack(one, attack.sneak.map_or(0, |_| attack.throw.difficulty.dice()), &target);
            let strike = attack.resolve(target.exists().then(|| creature::as_target(edit, &target)), tale);
            let who = when(attackers.len() > 1, &format!("{}, ", one.title()));
            let what = if swung.exists() { swung.title() } else { "Attack".to_owned() };
            let whom = when(target.exists() && !aimed.exists(), &format!(" at {}", target.title()));
            let effect = when(swung.is(Kind::Attack) && strike.outcome.succeeded(), swung.text(TEXT));
            let opening = format!("{who}{what}{whom}: {}.", throw_in_words(&strike));
            let landed = land(edit, &target, &strike);
            tale.say(&[opening, check::reasons_in_words(&reasons), landed, effect]);
            strikes.push(strike);
        }
    }
    conclude(edit, throw, &strikes, tale);
}

fn standing_party(campaign: &Campaign) -> Vec<Id> {
    creature::party(campaign).iter().filter(|one| !creature::is_down(one)).map(|one| one.id).gather()
}

pub(super) fn cleave(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let [actor, tool, target] = [ACTOR, TOOL, TARGET].map(|field| edit.get(throw.get(field)));
    let attack = plan(edit, throw, &actor, &tool, &target).0;
    let strike = attack.cleave(throw.get(AMOUNT), creature::as_target(edit, &target), tale);
    tale.say(&[land(edit, &target, &strike)]);
    conclude(edit, throw, &[strike], tale);
}

fn conclude(edit: &mut Edit, throw: &Record, strikes: &[Strike], tale: &mut Tale) {
    let hits = strikes.iter().filter(|strike| strike.outcome.succeeded()).count();
    let damage = strikes.iter().fold(0, |sum: i32, strike| sum.saturating_add(strike.damage));
    tale.succeeded = hits > 0;
    tale.verdict = match strikes {
        [] => "No one can attack".to_owned(),
        [_] if hits == 0 => "Miss".to_owned(),
        [one] if one.outcome == Outcome::Critical => format!("Critical hit for {damage}"),
        [_] => format!("Hit for {damage}"),
        _ if hits == 0 => format!("All {} miss", strikes.len()),
        _ => format!("{hits} of {} hit, for {damage}", strikes.len()),
    };
    if let [strike] = strikes
        && creature::feats(edit, throw.get(ACTOR)).contains(&Feat::Cleave)
        && !is_shot(edit, throw)
    {
        edit.set(throw.id, EXCESS, strike.excess);
    }
}

fn throw_in_words(strike: &Strike) -> String {
    let result = ["a miss", "a hit", "a critical hit"][strike.outcome.index()].to_owned();
    let sneak = strike.sneak.as_ref().map(|sneak| format!("Stealth {}", told(sneak)));
    joined(&[sneak.unwrap_or_default(), strike.thrown.as_ref().map(told).unwrap_or_default(), result], ", ")
}

/// Does to the target what a strike did, and tells it.
fn land(edit: &mut Edit, target: &Record, strike: &Strike) -> String {
    if !strike.outcome.succeeded() {
        return String::new();
    }
    let absorbed: i32 = strike.wounds.iter().map(|wound| wound.absorbed).sum();
    let sum = when(absorbed > 0, &format!("{} − {absorbed} armour = ", strike.damage.saturating_add(absorbed)));
    let mut words = vec![format!("{sum}{} damage.", strike.damage)];
    let Some(after) = strike.target else { return words.remove(0) };
    creature::set_health(edit, target.id, after.health);
    if strike.shield_broken {
        let shield = gear::in_use(edit, target.id, Arms::Shield).first().map_or(target.id, |shield| shield.id);
        edit.set(shield, BROKEN, true);
        words.push("The shield is destroyed.".to_owned());
    }
    edit.set(target.id, SUNDERED, target.get(SUNDERED) + strike.armour_lost);
    words.push(when(strike.armour_lost > 0, &format!("{} armour is sundered.", strike.armour_lost)));
    words.extend(strike.death_save.as_ref().map(|save| wounds::meet_fate(edit, target.id, save)));
    words.extend(strike.critical_save.as_ref().map(wounds::critical_in_words));
    words.extend(strike.hold_save.as_ref().map(|save| {
        let result = if save.succeeded() { "stands firm" } else { "knocked down, pushed or disarmed" };
        format!("Hold save {}: {result}.", told(save))
    }));
    words.push(creature::health_in_words(&edit.get(target.id)));
    joined(&words, " ")
}
