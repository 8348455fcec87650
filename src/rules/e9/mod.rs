//! E9: a d20 for attacks and saves, and a d6 for everything else.
//!
//! Classes, origins and weapons are pack data, so their numbers arrive here as plain values.
//! Any number within ±1,000,000 is safe to pass, and no roll holds more than 100 dice.

mod ability;
mod armour;
mod attack;
mod condition;
mod damage;
pub(crate) mod effect;
pub(crate) mod element;
mod encumbrance;
mod experience;
mod exploration;
pub(crate) mod factor;
mod feat;
mod health;
mod hit_points;
mod magic;
pub(crate) mod manoeuvre;
pub(crate) mod mark;
mod monster;
mod origin;
mod reason;
pub(crate) mod rebuke;
pub(crate) mod recuperation;
mod rest;
pub(crate) mod social;
pub mod stat_block;
mod talent;
pub(crate) mod tally;
mod throw;
pub(crate) mod travel;
mod weapon;

pub use ability::{Abilities, Ability, AbilityCheck, Save};
pub use armour::{Armour, Defence};
pub(crate) use attack::Resistance;
pub use attack::{Attack, Strike, Target, Wound};
pub use condition::{Condition, Stance};
pub use damage::{Damage, DamageRoll};
pub use encumbrance::{Burden, Load};
pub use experience::{Gains, HIGHEST_LEVEL, Role, experience_after_level, experience_needed, is_level_due};
pub use exploration::{Encounter, MINUTES_A_TURN, light_torch, minutes_passed, torch_turns_left};
pub use feat::{Feat, WeaponGroup};
pub use health::{DeathSave, Fate, Harm, Health};
pub use hit_points::HitDice;
pub use magic::{Casting, Circle, FIRST_BOOK, Preparations, Ritual, highest_ritual, preparing_checks};
pub use monster::{armour_from_ac, convert_damage, monster_hit_points, morale_difficulty, roll_hit_points};
pub use origin::{Leaning, Origin, RolledAbility};
pub use reason::{AttackSituation, Reason, talent_reasons};
pub use rest::{FirstAid, Recovery};
pub use talent::{Spread, Talent, Talents};
pub use throw::{Difficulty, Odds, Outcome, Progression, Throw, Thrown, threshold};
pub use weapon::{Blow, Grip, Property, Range, Size, Weapon, Wielder};

#[cfg(test)]
mod tests;
