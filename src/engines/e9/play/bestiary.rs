//! Monsters: kept in the pack, and brought into a scene alone or as a group.
//!
//! A group is one foe that holds the numbers, and owns a foe for each member's hit points and conditions.

use super::effect;
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        adventure::lurkers,
        kinds::{Creature, Foe, Person, Scene},
        matching::holds_all,
        people, scene,
        wording::{joined, when},
    },
    engines::e9::records::{Attack, Weapon},
    rules::{
        Word,
        dice::{Dice, Expression},
        e9::{
            Damage, Property, monster_hit_points,
            stat_block::{HitPoints, MonsterAttack, read_attacks},
        },
    },
};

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

/// Why [`hit_points`] cannot read this, if it cannot.
pub fn fault_in_hit_points(text: &str) -> String {
    hit_points(text, 1).err().unwrap_or_default()
}

pub(super) fn write_attacks(edit: &mut Edit, foe: Id<Foe>, attacks: &[MonsterAttack]) {
    for attack in attacks {
        let id = edit.create_named_in::<Attack>(foe, &attack.name);
        let damage = attack.damage.unwrap_or_default();
        edit.set(id, Attack::COUNT, attack.count);
        edit.set(id, Weapon::DICE, damage.dice);
        edit.set(id, Weapon::BONUS, damage.bonus);
        edit.set(id, Attack::ALTERNATIVE, attack.is_alternative);
        edit.set(id, Attack::ORIGINAL, when(attack.original != damage.to_string(), &attack.original));
        edit.set(id, Attack::TEXT, &attack.effect);
        // As in "bite (d6 piercing)". Of "blunt or piercing" the first stands.
        let word = attack.effect.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
        if let Some(property) = Property::from_key(&word).filter(|_| attack.damage.is_some()) {
            edit.set(id, Weapon::PROPERTIES, property);
        }
    }
}

/// Adds attacks typed as a book would give them. Words that give none become the name of one.
pub fn add_attacks(edit: &mut Edit, foe: Id<Foe>, text: &str) {
    let mut attacks = read_attacks(text);
    if attacks.is_empty() {
        attacks.push(MonsterAttack { count: 1, name: text.to_owned(), ..MonsterAttack::default() });
    }
    write_attacks(edit, foe, &attacks);
}

/// Brings `count` of a monster from the bestiary into a scene, each with its own hit points. The hidden stay so.
pub fn bring_on(edit: &mut Edit, template: &Foe, scene: Id<Scene>, count: i32, dice: &mut dyn Dice) -> Id<Foe> {
    let name = free_name(edit, scene, &template.title());
    let foe = scene::add_foe(edit, template, scene);
    edit.set(foe, Foe::NAME, name);
    muster(edit, foe, count, dice);
    foe
}

/// As [`bring_on`], but in plain view whatever the bestiary says.
pub fn summon(edit: &mut Edit, template: &Foe, scene: Id<Scene>, count: i32, dice: &mut dyn Dice) -> Id<Foe> {
    let foe = bring_on(edit, template, scene, count, dice);
    edit.set(foe, Any::SECRET, false);
    foe
}

/// Adds monsters that have only a name and hit dice.
pub fn improvise(
    edit: &mut Edit,
    scene: Id<Scene>,
    name: &str,
    level: i32,
    count: i32,
    dice: &mut dyn Dice,
) -> Id<Foe> {
    let name = free_name(edit, scene, if name.trim().is_empty() { "Monster" } else { name.trim() });
    let foe = edit.create_named_in::<Foe>(scene, &name);
    edit.set(foe, Creature::LEVEL, level);
    muster(edit, foe, count, dice);
    foe
}

/// A person takes the field as a monster of their level.
pub fn enlist(edit: &mut Edit, person: Id<Person>, dice: &mut dyn Dice) {
    if let Some(foe) = people::become_foe(edit, person) {
        edit.set(foe, Creature::LEVEL, edit.read(person, Person::LEVEL).max(1));
        muster(edit, foe, 1, dice);
    }
}

/// The monsters of the region and the bestiary whose names hold these letters, whatever their capitals and accents.
pub fn matching(campaign: &Campaign, letters: &str) -> Vec<Foe> {
    let mut foes = lurkers::bestiary(campaign, campaign.read(campaign.scene(), Scene::REGION));
    foes.retain(|foe| holds_all(&foe.name(), letters));
    foes
}

/// `name`, or `name B` and so on if the scene has one already. Numbers are for a group's members.
fn free_name(campaign: &Campaign, scene: Id<Scene>, name: &str) -> String {
    let foes = campaign.owned::<Foe>(scene);
    let mut names = std::iter::once(name.to_owned()).chain(('B'..='Z').map(|letter| format!("{name} {letter}")));
    let free = names.find(|name| foes.iter().all(|foe| foe.name() != *name));
    free.unwrap_or_else(|| scene::free_name(campaign, scene, name))
}

/// Gives a foe its hit points, or its members theirs.
pub fn muster(edit: &mut Edit, foe: Id<Foe>, count: i32, dice: &mut dyn Dice) {
    let Some(record) = edit.get(foe) else { return };
    let (level, count) = (record.get(Creature::LEVEL), count.clamp(1, MOST));
    let source = hit_points(&record.hit_points(), level).or_else(|_| hit_points("", level)).unwrap_or_default();
    for (hp, number) in source.for_each(count, dice).into_iter().zip(1..) {
        let name = format!("{} {number}", record.title());
        let one = if count == 1 { foe } else { edit.create_named_in::<Foe>(foe, &name) };
        edit.set(one, Creature::HP, hp);
        edit.set(one, Creature::MAX_HP, hp);
    }
}

/// `2 × claw 1d6−1 (was 1d4)`.
pub fn attack_in_words(attack: &Attack) -> String {
    let damage = Damage { dice: attack.get(Weapon::DICE), bonus: attack.get(Weapon::BONUS) };
    let told = MonsterAttack {
        count: attack.count().max(1),
        name: attack.title(),
        is_alternative: attack.alternative(),
        damage: (damage != Damage::default()).then_some(damage),
        original: attack.original(),
        effect: attack.text(),
    };
    attacks_in_words(&[told])
}

pub fn attacks_in_words(attacks: &[MonsterAttack]) -> String {
    let each = attacks.iter().map(|one| joined(&[one.to_string(), one.effect.clone()], " ")).collect::<Vec<_>>();
    joined(&each, ", ")
}

/// A monster's numbers in a line.
pub fn summary(campaign: &Campaign, foe: &Foe) -> String {
    let words =
        |attack: &Attack| if effect::source::is_special(attack) { attack.title() } else { attack_in_words(attack) };
    let attacks = campaign.owned::<Attack>(foe.id()).iter().map(words).collect::<Vec<_>>();
    let parts = [
        format!("Level {}", foe.get(Creature::LEVEL)),
        when(foe.get(Creature::HIDE) > 0, &format!("armour {}", foe.get(Creature::HIDE))),
        when(foe.get(Creature::SHIELD), "shield"),
        joined(&attacks, ", "),
    ];
    joined(&parts, " · ")
}
