//! Why a throw is easier or harder. [`super::Difficulty::from_reasons`] weighs them.

use super::{
    condition::{Condition, Stance},
    encumbrance::Burden,
    talent::Talent,
    weapon::Range,
};
use crate::rules::word::words;

words! {
    /// One reason for easier or for harder.
    pub enum Reason {
        Advantage = "advantage" "Circumstances help",
        Expertise = "expertise" "Expertise",
        WeaponExpertise = "weapon-expertise" "Weapon expertise",
        ShortRange = "short-range" "Short range",
        HelplessTarget = "helpless-target" "Target is helpless",
        SoftCritical = "soft-critical" "Blunt or entangling weapon",
        Disadvantage = "disadvantage" "Circumstances hinder",
        PointBlank = "point-blank" "Point-blank range",
        LongRange = "long-range" "Long range",
        ShieldedTarget = "shielded-target" "Target has a shield",
        EvadingTarget = "evading-target" "Target is evading",
        DefendedTarget = "defended-target" "Target is defended",
        ConcealedTarget = "concealed-target" "Target is concealed",
        Blind = "blind" "Blind",
        Armour = "armour" "Armour",
        Shield = "shield" "Carrying a shield",
        Encumbered = "encumbered" "Encumbered",
    }
}

impl Reason {
    /// Whether it makes the throw easier, and not harder.
    pub fn is_easier(self) -> bool {
        self < Self::Disadvantage
    }
}

fn that_hold(cases: &[(bool, Reason)]) -> Vec<Reason> {
    cases.iter().filter(|case| case.0).map(|case| case.1).collect()
}

/// The reasons that a character brings to a talent check. `armour` is the rating worn.
pub fn talent_reasons(talent: Talent, expertise: bool, armour: i32, shield: bool, burden: Burden) -> Vec<Reason> {
    let (stealth, agility) = (talent == Talent::Stealth, talent == Talent::Agility);
    that_hold(&[
        (expertise, Reason::Expertise),
        (stealth && armour >= 2 || agility && armour >= 3, Reason::Armour),
        ((stealth || agility) && shield, Reason::Shield),
        ((stealth || agility) && burden != Burden::Unencumbered, Reason::Encumbered),
    ])
}

/// What bears on the difficulty of an attack.
#[derive(Clone, Copy, Debug, Default)]
pub struct AttackSituation<'a> {
    /// The attacker has Weapon Expertise with this weapon's group.
    pub weapon_expertise: bool,
    /// The range of a shot or a thrown weapon.
    pub range: Option<Range>,
    /// The attacker's conditions.
    pub attacker: &'a [Condition],
    /// The target's conditions.
    pub target: &'a [Condition],
    /// The target is dying, and so helpless.
    pub target_dying: bool,
    /// What the target is doing this round.
    pub target_stance: Stance,
    /// The target carries a shield, and is aware of the attack.
    pub target_shield: bool,
    /// A Defender stands beside the target: see [`super::Feat::defends`].
    pub target_defended: bool,
}

impl AttackSituation<'_> {
    /// The reasons that apply. Every attack on the helpless is easy, so that one stands alone.
    pub fn reasons(&self) -> Vec<Reason> {
        if self.target_dying || self.target.iter().any(|condition| condition.is_helpless()) {
            return vec![Reason::HelplessTarget];
        }
        let blind = self.attacker.contains(&Condition::Blind);
        that_hold(&[
            (self.weapon_expertise, Reason::WeaponExpertise),
            (self.range == Some(Range::Short), Reason::ShortRange),
            (self.range == Some(Range::PointBlank), Reason::PointBlank),
            (self.range == Some(Range::Long), Reason::LongRange),
            // The stunned cannot move a shield to block.
            (self.target_shield && !self.target.contains(&Condition::Stunned), Reason::ShieldedTarget),
            (self.target_stance == Stance::Evading, Reason::EvadingTarget),
            (self.target_defended, Reason::DefendedTarget),
            // To the blind everyone is concealed, which is one reason and not two.
            (!blind && self.target.contains(&Condition::Concealed), Reason::ConcealedTarget),
            (blind, Reason::Blind),
        ])
    }
}
