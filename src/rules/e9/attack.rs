//! An attack from the throw to the last save.

use super::{
    armour::Defence,
    damage::{Damage, DamageRoll},
    effect::Portion,
    health::{DeathSave, Health},
    reason::Reason,
    throw::{Difficulty, Outcome, Throw, Thrown},
    weapon::{Blow, Property},
};
use crate::rules::dice::Dice;

/// An attack about to be made.
///
/// ```
/// use tallow::rules::{dice::Entered, e9::*};
///
/// let sword = Weapon { size: Size::Medium, ..Weapon::default() };
/// let attack = Attack {
///     throw: Throw::attack(13, Some(Role::Fighter), Difficulty::Normal),
///     sneak: None,
///     blows: vec![sword.blow(Wielder { strength: 1, ..Wielder::default() })],
/// };
/// let ogre = Target {
///     health: Health { hp: 19, max: 19 },
///     defence: Defence { armour: 2, ..Defence::default() },
///     doom: 11,
///     hold: 11,
/// };
/// // A critical hit for 5 + 1 − 2, and the ogre saves: 15 less half.
/// let strike = attack.resolve(Some(ogre), &mut Entered::new(&[20, 5, 11]));
/// assert_eq!(strike.target.map(|ogre| ogre.health.hp), Some(8));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The attack throw.
    pub throw: Throw,
    /// The Stealth threshold of an expert whose target is unaware.
    pub sneak: Option<i32>,
    /// One weapon, or two that share the throw.
    pub blows: Vec<Blow>,
}

/// The creature attacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// Its hit points.
    pub health: Health,
    /// Its armour and shield.
    pub defence: Defence,
    /// Its threshold against Doom.
    pub doom: i32,
    /// Its threshold against Hold.
    pub hold: i32,
}

/// What else bears on how a hit lands.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Resistance<'a> {
    /// How much is taken of the damage that gets past armour.
    pub portion: Portion,
    /// The target ran onto a braced polearm, against which no armour counts.
    pub is_impaled: bool,
    /// The reasons that the target brings to its saves.
    pub saves: &'a [Reason],
}

/// One weapon's damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wound {
    /// The dice.
    pub roll: DamageRoll,
    /// What armour stopped.
    pub absorbed: i32,
}

/// All that an attack did, in the order that its dice were rolled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strike {
    /// An expert's Stealth check.
    pub sneak: Option<Thrown>,
    /// The attack throw, unless the Stealth check made it needless.
    pub thrown: Option<Thrown>,
    /// A miss, a hit or a critical hit.
    pub outcome: Outcome,
    /// Each weapon's damage, on a hit.
    pub wounds: Vec<Wound>,
    /// The damage that got past armour.
    pub damage: i32,
    /// Damage beyond what felled the target, which Cleave passes on.
    pub excess: i32,
    /// The save of a target that was already dying.
    pub death_save: Option<DeathSave>,
    /// The save against Doom after a critical hit, if the target still stood.
    pub critical_save: Option<Thrown>,
    /// The save against Hold that a blunt or entangling 6 forces, if the target still stands.
    /// Failure knocks it down, or pushes or disarms it, as the attacker likes.
    pub hold_save: Option<Thrown>,
    /// The shield was destroyed.
    pub shield_broken: bool,
    /// How much armour was sundered.
    pub armour_lost: i32,
    /// The target afterwards, ready for the next attack of a group.
    pub target: Option<Target>,
}

impl Blow {
    fn has(&self, property: Property) -> bool {
        self.properties.contains(&property)
    }

    fn staggers(&self) -> bool {
        self.has(Property::Blunt) || self.has(Property::Entangling)
    }
}

impl Attack {
    /// Makes the attack. With no target it stops at the damage roll.
    pub fn resolve(&self, target: Option<Target>, dice: &mut dyn Dice) -> Strike {
        let swung = self.swing(dice);
        self.follow_through(swung, target, Resistance::default(), dice)
    }

    /// The attack as far as a hit or a miss.
    pub(crate) fn swing(&self, dice: &mut dyn Dice) -> Strike {
        let check = |stealth| Throw::talent(stealth, self.throw.difficulty).roll(dice);
        let sneak = self.sneak.map(check);
        let unseen = sneak.as_ref().is_some_and(Thrown::succeeded);
        let thrown = (!unseen).then(|| self.throw.roll(dice));
        let outcome = thrown.as_ref().map_or(Outcome::Critical, |thrown| thrown.outcome);
        Strike { sneak, thrown, outcome, ..Strike::default() }
    }

    /// The rest of an attack that was swung.
    pub(crate) fn follow_through(
        &self,
        swung: Strike,
        target: Option<Target>,
        resistance: Resistance,
        dice: &mut dyn Dice,
    ) -> Strike {
        let mut strike = Strike { target, ..swung };
        if strike.outcome.succeeded() {
            let defence = target.filter(|_| !resistance.is_impaled).unwrap_or_default().defence;
            for blow in &self.blows {
                let roll = blow.damage.roll(dice);
                let absorbed = defence.absorbs(roll.total, blow.has(Property::Piercing));
                strike.damage = strike.damage.saturating_add(roll.total - absorbed);
                strike.wounds.push(Wound { roll, absorbed });
            }
            strike.damage = resistance.portion.of(strike.damage);
            strike.target = target.map(|target| self.land(target, resistance.saves, &mut strike, dice));
        }
        strike
    }

    fn land(&self, target: Target, saves: &[Reason], strike: &mut Strike, dice: &mut dyn Dice) -> Target {
        let (mut staggering, mut sundering) = (0, 0);
        for (blow, wound) in self.blows.iter().zip(&strike.wounds) {
            staggering += i32::from(blow.staggers()) * wound.roll.sixes();
            sundering += i32::from(blow.has(Property::Sundering)) * wound.roll.sixes();
        }
        let defence = target.defence.sundered(sundering);
        strike.shield_broken = target.defence.shield && !defence.shield;
        strike.armour_lost = (target.defence.armour - defence.armour).max(0);

        let harm = target.health.harm_at(strike.damage, target.doom, Difficulty::from_reasons(saves), dice);
        let mut health = harm.health;
        (strike.excess, strike.death_save) = (harm.excess, harm.death_save);
        if strike.outcome == Outcome::Critical && !health.is_dying() {
            let soft = self.blows.iter().any(Blow::staggers).then_some(Reason::SoftCritical);
            let save =
                Throw::save(target.doom, Difficulty::from_reasons(&[saves, soft.as_slice()].concat())).roll(dice);
            health = health.after_critical(save.succeeded());
            strike.critical_save = Some(save);
        }
        if staggering > 0 && !health.is_dying() {
            let difficulty = if staggering == 1 { Difficulty::Easy } else { Difficulty::Hard };
            strike.hold_save = Some(Throw::save(target.hold, difficulty.with_reasons(saves)).roll(dice));
        }
        Target { health, defence, ..target }
    }

    /// Passes a felling blow's `excess` to another target, whose armour applies as usual.
    pub fn cleave(&self, excess: i32, target: Target, dice: &mut dyn Dice) -> Strike {
        let properties = self.blows.first().map(|blow| blow.properties.clone()).unwrap_or_default();
        let blow = Blow { damage: Damage { dice: 0, bonus: excess }, properties };
        let throw = Throw { difficulty: Difficulty::Automatic, ..self.throw };
        Self { throw, sneak: None, blows: vec![blow] }.resolve(Some(target), dice)
    }
}
