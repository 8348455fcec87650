//! A character's classes. With two, the first keeps the hit dice, and the second only catches up with it.

use crate::{
    campaign::kinds::{Character, Creature},
    engines::e9::{records::ClassTraits, terms::Terms},
    rules::e9::{Ability, Role, Talent},
};

/// One of a character's classes, and their level in it.
#[derive(Clone, PartialEq)]
pub struct Career {
    pub name: String,
    pub level: i32,
    pub role: Role,
    pub prime: Ability,
    pub expertise: Terms<Talent>,
    /// The talents that a magic-user trains by turns. The second is also checked for rituals.
    pub schedule: [Talent; 2],
    pub is_arcane: bool,
}

fn first(one: &Character) -> Career {
    Career {
        name: one.class(),
        level: one.get(Creature::LEVEL),
        role: one.get(ClassTraits::ROLE),
        prime: one.get(ClassTraits::PRIME),
        expertise: one.get(ClassTraits::EXPERTISE),
        schedule: [one.get(ClassTraits::EARLY_TALENT), one.get(ClassTraits::MAGIC_TALENT)],
        is_arcane: one.get(ClassTraits::ARCANE),
    }
}

fn second(one: &Character) -> Option<Career> {
    (one.second_level() > 0).then(|| Career {
        name: one.second_class(),
        level: one.second_level(),
        role: one.second_role(),
        prime: one.second_prime(),
        expertise: one.second_expertise(),
        schedule: [one.second_early_talent(), one.second_magic_talent()],
        is_arcane: one.second_arcane(),
    })
}

pub fn all(one: &Character) -> Vec<Career> {
    [first(one)].into_iter().chain(second(one)).collect()
}

pub fn with_role(one: &Character, role: Role) -> Option<Career> {
    all(one).into_iter().find(|career| career.role == role)
}

/// Whether a creature is a character with a class of this role.
pub fn has_role(one: &Creature, role: Role) -> bool {
    one.as_a().is_some_and(|one| with_role(&one, role).is_some())
}

/// The class by which a character casts. Anyone may be given a spell, and then casts by their first.
pub fn casting(one: &Character) -> Career {
    with_role(one, Role::MagicUser).unwrap_or_else(|| first(one))
}

/// The level at which a creature works magic. A monster's is its hit dice.
pub fn casting_level(one: &Creature) -> i32 {
    one.as_a().map_or(one.level(), |one| casting(&one).level)
}

pub fn is_priest(one: &Character) -> bool {
    with_role(one, Role::MagicUser).is_some_and(|career| !career.is_arcane)
}

/// The role by which a character's attacks improve. A second class counts once it has caught up.
pub fn attacking(one: &Character) -> Role {
    let fighter = second(one).filter(|second| second.role == Role::Fighter && one.second_caught_up());
    fighter.unwrap_or_else(|| first(one)).role
}

pub fn is_second_rising(one: &Character) -> bool {
    (1..one.get(Creature::LEVEL)).contains(&one.second_level())
}

/// The class that gains the next level.
pub fn rising(one: &Character) -> Career {
    second(one).filter(|_| is_second_rising(one)).unwrap_or_else(|| first(one))
}

/// `Fighter 3 / Wizard 1`.
pub fn in_words(one: &Character) -> String {
    all(one).iter().map(|career| format!("{} {}", career.name, career.level)).collect::<Vec<_>>().join(" / ")
}
