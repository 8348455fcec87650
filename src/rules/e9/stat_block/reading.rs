//! What a paste gives: creatures, with their hit points and attacks.

use std::fmt;

use crate::rules::{
    dice::{Dice, Expression},
    e9::{Abilities, Damage, roll_hit_points},
};

/// Everything in a paste, each kind in the order that it came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The blocks that were read.
    pub creatures: Vec<Creature>,
    /// What looks like a block, and could not be read.
    pub unread: Vec<Unread>,
    /// Passages between the blocks that gave no numbers.
    pub skipped: Vec<String>,
}

/// A block that gives no creature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Its name, or else its first words.
    pub name: String,
    /// Why, and what to do, in plain words.
    pub reason: String,
    /// Its text, as pasted.
    pub text: String,
}

/// A creature, or a group of like creatures, in E9's numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creature {
    /// Its name as written, without any count.
    pub name: String,
    /// How many there are, from 1 to 100.
    pub count: i32,
    /// Its hit dice.
    pub level: i32,
    /// Its hit points.
    pub hit_points: HitPoints,
    /// Its armour rating, from 0 to 3.
    pub armour: i32,
    /// Its abilities, if any are given. The rest are 0.
    pub abilities: Option<Abilities>,
    /// Its morale, up to 12, if given.
    pub morale: Option<i32>,
    /// Its attacks, in the order listed.
    pub attacks: Vec<MonsterAttack>,
    /// Its text as pasted, from its name to the end of the paragraph that its numbers end in.
    pub text: String,
    /// What was assumed, a sentence each.
    pub assumptions: Vec<String>,
}

/// A creature's hit points, or a group's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HitPoints {
    /// One value for all, or one each. A short list starts over.
    Stated(Vec<i32>),
    /// Rolled for each.
    Rolled(Expression),
}

/// One line of a creature's attacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MonsterAttack {
    /// How many throws it makes.
    pub count: i32,
    /// Its name, or `attack` if it has none.
    pub name: String,
    /// It follows an "or": it and those after it are made in place of those before.
    pub is_alternative: bool,
    /// Its damage in d6s, if it does any.
    pub damage: Option<Damage>,
    /// Its damage as written, or nothing.
    pub original: String,
    /// What else it does, such as `+ poison`, or nothing.
    pub effect: String,
}

impl Default for HitPoints {
    fn default() -> Self {
        Self::Stated(vec![1])
    }
}

impl HitPoints {
    /// The hit points of each of `count` creatures, up to 100.
    pub fn for_each(&self, count: i32, dice: &mut dyn Dice) -> Vec<i32> {
        let one = |place: usize| match self {
            Self::Stated(list) => list.get(place % list.len().max(1)).copied().unwrap_or(1),
            Self::Rolled(expression) => roll_hit_points(expression, dice),
        };
        (0..count.clamp(0, 100) as usize).map(one).collect()
    }
}

impl fmt::Display for HitPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rolled(expression) => expression.fmt(f),
            Self::Stated(list) => list
                .iter()
                .enumerate()
                .try_for_each(|(place, hp)| write!(f, "{}{hp}", if place == 0 { "" } else { ", " })),
        }
    }
}

impl MonsterAttack {
    /// The attacks in the sets that are made together. A creature makes one set a round.
    pub fn routines(attacks: &[Self]) -> Vec<&[Self]> {
        attacks.chunk_by(|_, next| !next.is_alternative).collect()
    }
}

impl fmt::Display for MonsterAttack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_alternative {
            f.write_str("or ")?;
        }
        if self.count != 1 {
            write!(f, "{} × ", self.count)?;
        }
        f.write_str(&self.name)?;
        if let Some(damage) = self.damage.map(|damage| damage.to_string()) {
            write!(f, " {damage}")?;
            if !self.original.is_empty() && self.original != damage {
                write!(f, " (was {})", self.original)?;
            }
        }
        Ok(())
    }
}
