//! A fighter's feats, and what they change.

use super::{
    ability::Save,
    condition::Stance,
    talent::Talent,
    throw::{Difficulty, Throw},
};
use crate::rules::word::words;

words! {
    /// A fighter's feat. Talent Training and Weapon Expertise are taken once for each choice.
    pub enum Feat {
        BattleTrance = "battle-trance" "Battle-Trance",
        Cleave = "cleave" "Cleave",
        Defender = "defender" "Defender",
        DeflectBlows = "deflect-blows" "Deflect Blows",
        Leadership = "leadership" "Leadership",
        MountedCombat = "mounted-combat" "Mounted Combat",
        TalentTraining = "talent-training" "Talent Training",
        WeaponExpertise = "weapon-expertise" "Weapon Expertise",
    }
}

words! {
    /// The weapons that one Weapon Expertise covers.
    pub enum WeaponGroup {
        Blades = "blades" "Blades",
        Axes = "axes" "Axes",
        Bludgeons = "bludgeons" "Bludgeons",
        Flails = "flails" "Flails",
        Spears = "spears" "Spears",
        Bows = "bows" "Bows",
        Crossbows = "crossbows" "Crossbows",
    }
}

impl Feat {
    /// The talents that Talent Training may train, once each.
    pub const TRAINABLE: [Talent; 5] =
        [Talent::Agility, Talent::Stealth, Talent::Alertness, Talent::Survival, Talent::Bearing];

    /// Whether it may be taken again, with another talent or weapon group.
    pub fn is_repeatable(self) -> bool {
        matches!(self, Self::TalentTraining | Self::WeaponExpertise)
    }

    /// What it does, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::BattleTrance => {
                "For a whole fight, add your level to melee damage and pass every Fear save, but neither evade nor do \
                 tasks. If the first blow hits, onlookers save against Fear."
            }
            Self::Cleave => "Melee damage left over from felling a foe passes to another within reach.",
            Self::Defender => "Guard with a shield, and allies beside you are harder to hit.",
            Self::DeflectBlows => "Your armour counts double while you guard or evade.",
            Self::Leadership => "A Bearing check rescues a nearby ally's failed Fear save.",
            Self::MountedCombat => "Move as your mount does, and still take your own action.",
            Self::TalentTraining => "Train Agility, Stealth, Alertness, Survival or Bearing.",
            Self::WeaponExpertise => "Attacks with one group of weapons are easier.",
        }
    }

    /// Whether a fighter makes adjacent allies harder to hit just now.
    pub fn defends(feats: &[Self], stance: Stance, shield: bool) -> bool {
        feats.contains(&Self::Defender) && stance == Stance::Guarding && shield
    }

    /// Whether a fighter's armour counts double just now.
    pub fn deflects(feats: &[Self], stance: Stance) -> bool {
        feats.contains(&Self::DeflectBlows) && stance != Stance::Acting
    }

    /// The difficulty of a save for someone who may be in a battle-trance.
    pub fn trance_save(in_trance: bool, save: Save, difficulty: Difficulty) -> Difficulty {
        if in_trance && save == Save::Fear { Difficulty::Automatic } else { difficulty }
    }

    /// The Bearing check by which Leadership rescues an ally's failed Fear save.
    pub fn rally(bearing: i32, failed: Throw) -> Throw {
        Throw::talent(bearing, failed.difficulty)
    }
}
