//! Pairs attacks with their damage, where a book lists them apart.

use super::reading::MonsterAttack;
use crate::rules::e9::monster::damage_of_mean;

/// Gives each attack its damage: by name, or else by place.
pub fn paired(
    mut attacks: Vec<MonsterAttack>,
    damages: Vec<MonsterAttack>,
    assumed: &mut Vec<String>,
) -> Vec<MonsterAttack> {
    let throws: i32 = attacks.iter().map(|attack| attack.count).sum();
    let damages = spelt_out(damages, throws, assumed);
    if attacks.iter().all(|attack| attack.name.is_empty() && attack.damage.is_none())
        && damages.len() != 1
        && !damages.is_empty()
        || attacks.is_empty()
    {
        let rounds = damages.iter().filter(|damage| !damage.is_alternative).count() as i32;
        let count = if rounds == 1 { throws.max(1) } else { 1 };
        if rounds > 1 && throws > 0 && rounds != throws {
            assumed.push(format!("{throws} attacks are listed with {rounds} kinds of damage; each kind is one throw."));
        }
        return merged(damages.into_iter().map(|mut damage| {
            damage.name.truncate(own_name(&damage).len());
            MonsterAttack { count, ..damage }
        }));
    }
    if has_damage_for_each_throw(&attacks, &damages, throws) {
        for mut attack in std::mem::take(&mut attacks) {
            for _ in 0..attack.count {
                attacks.push(MonsterAttack { count: 1, ..attack.clone() });
                attack.is_alternative = false;
            }
        }
    }
    let (alike, mut used) = (attacks.len() == damages.len(), vec![false; damages.len()]);
    for (place, attack) in attacks.iter_mut().enumerate().filter(|(_, attack)| attack.damage.is_none()) {
        let shared = |at: &usize| (words_shared(&attack.name, &damages[*at].name), *at == place);
        let by_name = (0..damages.len()).max_by_key(shared).filter(|at| shared(at).0 > 0);
        let is_free = |at: usize| {
            damages.get(at).is_some_and(|damage| alike || damage.name.is_empty() || !used[at] && place == 0)
        };
        let only = (damages.len() == 1 && own_name(&damages[0]).is_empty() && !attack.is_alternative).then_some(0);
        let by_place = is_free(place).then_some(place);
        if let Some(at) = by_name.filter(|&at| damages[at].damage.is_some() || !alike).or(by_place).or(only) {
            let damage = &damages[at];
            (attack.damage, attack.original, used[at]) = (damage.damage, damage.original.clone(), true);
            if damage.damage.is_none() && damage.name != attack.name {
                attack.effect.clone_from(&damage.name);
            } else if !attack.name.contains(damage.effect.as_str()) {
                attack.effect.clone_from(&damage.effect);
            }
            if attack.name.is_empty() && damage.effect.is_empty() && damage.damage.is_some() {
                attack.name.clone_from(&damage.name);
            }
        }
    }
    for (damage, _) in damages.iter().zip(used).filter(|(damage, used)| !used && damage.damage.is_some()) {
        let shown = format!("{} {}", damage.original, damage.name);
        assumed.push(format!("Damage “{}” matches no listed attack, and is left in the text.", shown.trim_end()));
    }
    merged(attacks.into_iter())
}

/// Makes "1d4×2" two damages, unless too few `throws` are listed for that: then it is twice the damage.
fn spelt_out(damages: Vec<MonsterAttack>, throws: i32, assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
    let wanted: i32 = damages.iter().filter(|damage| !damage.is_alternative).map(|damage| damage.count).sum();
    let mut each = Vec::new();
    for mut one in damages {
        let times = std::mem::replace(&mut one.count, 1);
        match one.damage.filter(|_| times > 1) {
            None => each.push(one),
            Some(damage) if (1..wanted).contains(&throws) => {
                one.original = format!("{}×{times}", one.original);
                assumed.push(format!("“{}” is taken as the damage of one throw.", one.original));
                let twice_mean = (7 * damage.dice + 2 * damage.bonus).saturating_mul(times).min(2_000_000);
                each.push(MonsterAttack { damage: Some(damage_of_mean(twice_mean)), ..one });
            }
            Some(_) => {
                assumed.push(format!("“×{times}” after “{}” is taken as {times} throws.", one.original));
                each.extend(
                    (0..times)
                        .map(|place| MonsterAttack { is_alternative: one.is_alternative && place == 0, ..one.clone() }),
                );
            }
        }
    }
    each
}

/// As "2 claws, 1 bite" has in "1-3/1-3/1-6", and has not in "1-3/1-6" or "1-3 claw, 1-6 bite, 2-8 hug".
fn has_damage_for_each_throw(attacks: &[MonsterAttack], damages: &[MonsterAttack], throws: i32) -> bool {
    // A closing "or breath" often has no damage listed.
    let lacks_last = matches!((attacks, damages), ([first, .., last], [one, two, .., end])
        if first.count > 1 && one.original == two.original && last.is_alternative && !end.is_alternative);
    damages.len() as i32 + i32::from(lacks_last) >= throws
        && (1..damages.len()).any(|at| own_name(&damages[at - 1]) == own_name(&damages[at]))
}

/// A damage's name, unless that only repeats its effect. Such words still pair "1d6 + poison sting" with a stinger.
fn own_name(damage: &MonsterAttack) -> &str {
    if damage.effect.contains(damage.name.as_str()) { "" } else { &damage.name }
}

/// "claws" and "claw" are one word, and so are "stinger" and "sting".
fn words_shared(one: &str, other: &str) -> usize {
    let (one, other) = (one.to_ascii_lowercase(), other.to_ascii_lowercase());
    let is_shared = |word: &&str| {
        other.split(' ').any(|other| word.len().min(other.len()) > 2 && (word.contains(other) || other.contains(word)))
    };
    one.split(' ').filter(is_shared).count()
}

fn merged(attacks: impl Iterator<Item = MonsterAttack>) -> Vec<MonsterAttack> {
    let mut merged: Vec<MonsterAttack> = Vec::new();
    for attack in attacks {
        match merged.last_mut() {
            Some(last)
                if !attack.is_alternative
                    && (&last.name, &last.original, &last.effect)
                        == (&attack.name, &attack.original, &attack.effect) =>
            {
                last.count += attack.count
            }
            _ => merged.push(attack),
        }
    }
    merged
}
