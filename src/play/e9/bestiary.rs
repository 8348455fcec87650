//! Monsters: kept in the pack, and brought into a scene alone or as a group.
//!
//! A group is one foe that holds the numbers, and owns a foe for each member's hit points and conditions.

use super::{
    gear,
    terms::{stat_block::*, *},
};
use crate::{play::scene, rules::dice::Expression};

/// The largest group.
pub const MOST: i32 = 100;

/// Reads `2d6+1` or `7, 5`. With no text, a monster has a d6 for each level.
pub fn hit_points(text: &str, level: i32) -> Result<HitPoints, String> {
    let stated: Option<Vec<i32>> =
        text.split(',').map(|hp| hp.trim().parse().ok().filter(|hp| (1..=1_000_000).contains(hp))).collect();
    match stated {
        Some(list) => Ok(HitPoints::Stated(list)),
        None if text.trim().is_empty() => Ok(HitPoints::Rolled(monster_hit_points(level, 0))),
        None => text.parse::<Expression>().map(HitPoints::Rolled).map_err(|error| error.to_string()),
    }
}

pub(super) fn write_attacks(edit: &mut Edit, foe: Id, attacks: &[MonsterAttack]) {
    for attack in attacks {
        let id = edit.create_named(Kind::Attack, foe, &attack.name);
        let damage = attack.damage.unwrap_or_default();
        edit.set(id, COUNT, attack.count);
        edit.set(id, DICE, damage.dice);
        edit.set(id, BONUS, damage.bonus);
        edit.set(id, ALTERNATIVE, attack.is_alternative);
        edit.set(id, ORIGINAL, when(attack.original != damage.to_string(), &attack.original));
        edit.write(id, TEXT, &attack.effect);
    }
}

/// Adds attacks typed as a book would give them. Words that give none become the name of one.
pub fn add_attacks(edit: &mut Edit, foe: Id, text: &str) {
    let mut attacks = read_attacks(text);
    if attacks.is_empty() {
        attacks.push(MonsterAttack { count: 1, name: text.to_owned(), ..MonsterAttack::default() });
    }
    write_attacks(edit, foe, &attacks);
}

/// Brings `count` of a monster from the bestiary into a scene, each with its own hit points.
pub fn summon(edit: &mut Edit, template: Id, scene: Id, count: i32, dice: &mut dyn Dice) -> Id {
    let name = free_name(edit, scene, &edit.get(template).title());
    let foe = scene::add_foe(edit, template, scene);
    edit.set(foe, NAME, name);
    muster(edit, foe, count, dice);
    foe
}

/// Adds monsters that have only a name and hit dice.
pub fn improvise(edit: &mut Edit, scene: Id, name: &str, level: i32, count: i32, dice: &mut dyn Dice) -> Id {
    let name = free_name(edit, scene, if name.trim().is_empty() { "Monster" } else { name.trim() });
    let foe = edit.create_named(Kind::Foe, scene, &name);
    edit.set(foe, LEVEL, level);
    muster(edit, foe, count, dice);
    foe
}

/// `name`, or `name B` and so on if the scene has one already. Numbers are for a group's members.
fn free_name(campaign: &Campaign, scene: Id, name: &str) -> String {
    let foes = campaign.owned(scene, Kind::Foe);
    let mut names = std::iter::once(name.to_owned()).chain(('B'..='Z').map(|letter| format!("{name} {letter}")));
    let free = names.find(|name| foes.iter().all(|foe| foe.text(NAME) != name));
    free.unwrap_or_else(|| scene::free_name(campaign, scene, name))
}

/// Gives a foe its hit points, or its members theirs.
pub fn muster(edit: &mut Edit, foe: Id, count: i32, dice: &mut dyn Dice) {
    let (record, count) = (edit.get(foe), count.clamp(1, MOST));
    let level = record.get(LEVEL);
    let source = hit_points(record.text(HIT_POINTS), level).or_else(|_| hit_points("", level)).unwrap_or_default();
    for (hp, number) in source.for_each(count, dice).into_iter().zip(1..) {
        let name = format!("{} {number}", record.title());
        let one = if count == 1 { foe } else { edit.create_named(Kind::Foe, foe, &name) };
        edit.set(one, HP, hp);
        edit.set(one, MAX_HP, hp);
    }
}

/// `2 × claw 1d6−1 (was 1d4)`.
pub fn attack_in_words(attack: &Record) -> String {
    let damage = gear::blow(attack, attack).damage;
    let told = MonsterAttack {
        count: attack.get(COUNT).max(1),
        name: attack.title(),
        is_alternative: attack.get(ALTERNATIVE),
        damage: (damage != Damage::default()).then_some(damage),
        original: attack.get(ORIGINAL),
        effect: attack.get(TEXT),
    };
    attacks_in_words(&[told])
}

pub fn attacks_in_words(attacks: &[MonsterAttack]) -> String {
    let each = attacks.iter().map(|one| joined(&[one.to_string(), one.effect.clone()], " ")).gather();
    joined(&each, ", ")
}

/// A monster's numbers in a line.
pub fn summary(campaign: &Campaign, foe: &Record) -> String {
    let attacks = campaign.owned(foe.id, Kind::Attack).iter().map(attack_in_words).gather();
    let parts = [
        format!("Level {}", foe.get(LEVEL)),
        when(foe.get(ARMOUR) > 0, &format!("armour {}", foe.get(ARMOUR))),
        when(foe.get(SHIELD), "shield"),
        joined(&attacks, ", "),
    ];
    joined(&parts, " · ")
}
