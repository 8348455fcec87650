//! Pairs attacks with their damage, where a book lists them apart.

use super::MonsterAttack;
use crate::rules::Gather;

/// Gives each attack its damage: by name, or else by place.
pub fn paired(
    mut attacks: Vec<MonsterAttack>,
    damages: Vec<MonsterAttack>,
    assumed: &mut Vec<String>,
) -> Vec<MonsterAttack> {
    let throws: i32 = attacks.iter().map(|attack| attack.count).sum();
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
        return merged(damages.into_iter().map(|damage| MonsterAttack { count, ..damage }));
    }
    // "2 claws, 1 bite" with "1-3/1-3/1-6" has a damage for each throw.
    if damages.len() as i32 == throws
        && damages.len() > attacks.len()
        && damages.iter().all(|damage| damage.name.is_empty() || damage.damage.is_none())
    {
        let single = |attack: &MonsterAttack| vec![MonsterAttack { count: 1, ..attack.clone() }; attack.count as usize];
        attacks = attacks.iter().flat_map(single).gather();
    }
    let (alike, mut used) = (attacks.len() == damages.len(), vec![false; damages.len()]);
    for (place, attack) in attacks.iter_mut().enumerate().filter(|(_, attack)| attack.damage.is_none()) {
        let shared = |at: &usize| (words_shared(&attack.name, &damages[*at].name), *at == place);
        let by_name = (0..damages.len()).max_by_key(shared).filter(|at| shared(at).0 > 0);
        let is_free = |at: usize| {
            damages.get(at).is_some_and(|damage| alike || damage.name.is_empty() || !used[at] && place == 0)
        };
        let only = (damages.len() == 1 && damages[0].name.is_empty() && !attack.is_alternative).then_some(0);
        let by_place = is_free(place).then_some(place);
        if let Some(at) = by_name.filter(|&at| damages[at].damage.is_some() || !alike).or(by_place).or(only) {
            let damage = &damages[at];
            (attack.damage, attack.original, used[at]) = (damage.damage, damage.original.clone(), true);
            if damage.damage.is_none() && damage.name != attack.name {
                attack.effect.clone_from(&damage.name);
            } else if !damage.effect.is_empty() {
                attack.effect.clone_from(&damage.effect);
            }
            if attack.name.is_empty() && damage.effect.is_empty() {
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
