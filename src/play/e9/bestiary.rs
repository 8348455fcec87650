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

/// Keeps what was pasted, and brings it into `scene` if there is one.
pub fn take_in(edit: &mut Edit, creatures: &[Creature], scene: Id, dice: &mut dyn Dice) {
    for creature in creatures {
        let kept = keep(edit, creature);
        if scene.is_some() {
            summon(edit, kept, scene, creature.count, dice);
        }
    }
}

/// Takes a referee's corrections to a preview. Hit points that cannot be read, and no attacks, change nothing.
pub fn correct(creature: &mut Creature, name: &str, points: &str, attacks: &str) {
    creature.name = name.trim().to_owned();
    if let Ok(points) = hit_points(points, creature.level) {
        creature.hit_points = points;
    }
    if !attacks.trim().is_empty() {
        creature.attacks = read_attacks(attacks);
    }
}

/// Each block that gave no creature, and why, a line each.
pub fn unread_in_words(reading: &Reading) -> String {
    let lines: Vec<String> = reading.unread.iter().map(|it| format!("Not read: {}. {}", it.name, it.reason)).collect();
    joined(&lines, "\n")
}

/// What a preview shows beside a creature's main numbers.
pub fn reading_in_words(creature: &Creature) -> String {
    let scores = Ability::ALL.iter().zip(creature.abilities.unwrap_or_default().0);
    let scores: Vec<String> =
        scores.map(|(it, score)| when(score != 0, &format!("{} {}", it.short(), signed(score)))).collect();
    let morale = creature.morale.filter(|morale| *morale > 0).map(|morale| format!("morale {morale}"));
    let count = when(creature.count > 1, &format!("{} of them", creature.count));
    joined(&[count, attacks_in_words(&creature.attacks), morale.unwrap_or_default(), joined(&scores, ", ")], " · ")
}

/// Keeps a creature in the bestiary as the GM's secret, in place of any earlier paste of the same block.
fn keep(edit: &mut Edit, creature: &Creature) -> Id {
    for old in edit.owned(Id::PACK, Kind::Foe) {
        let is_same = |note: &Record| note.text(TEXT) == creature.text;
        if old.text(NAME) == creature.name && edit.owned(old.id, Kind::Note).iter().any(is_same) {
            edit.remove(old.id);
        }
    }
    let id = write(edit, creature, Id::PACK);
    edit.set(id, SECRET, true);
    id
}

fn write(edit: &mut Edit, creature: &Creature, owner: Id) -> Id {
    let id = edit.create_named(Kind::Foe, owner, &creature.name);
    let numbers = [creature.count, creature.level, creature.armour, creature.morale.unwrap_or(0)];
    for (field, number) in [COUNT, LEVEL, ARMOUR, MORALE].into_iter().zip(numbers) {
        edit.set(id, field, number);
    }
    set_abilities(edit, id, creature.abilities.unwrap_or_default());
    edit.set(id, HIT_POINTS, creature.hit_points.to_string());
    write_attacks(edit, id, &creature.attacks);
    // A book's words stay with the GM even after the monster is met.
    for words in [&creature.text, &creature.assumptions.join(" ")] {
        if !words.is_empty() {
            let note = edit.create(Kind::Note, id);
            edit.write(note, TEXT, words);
            edit.set(note, SECRET, true);
        }
    }
    id
}

pub fn set_abilities(edit: &mut Edit, id: Id, abilities: Abilities) {
    for (field, score) in ABILITIES.into_iter().zip(abilities.0) {
        edit.set(id, field, score);
    }
}

fn write_attacks(edit: &mut Edit, foe: Id, attacks: &[MonsterAttack]) {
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
    let each: Vec<String> = attacks.iter().map(|one| joined(&[one.to_string(), one.effect.clone()], " ")).collect();
    joined(&each, ", ")
}

/// A monster's numbers in a line.
pub fn summary(campaign: &Campaign, foe: &Record) -> String {
    let attacks: Vec<String> = campaign.owned(foe.id, Kind::Attack).iter().map(attack_in_words).collect();
    let parts = [
        format!("Level {}", foe.get(LEVEL)),
        when(foe.get(ARMOUR) > 0, &format!("armour {}", foe.get(ARMOUR))),
        when(foe.get(SHIELD), "shield"),
        joined(&attacks, ", "),
    ];
    joined(&parts, " · ")
}
