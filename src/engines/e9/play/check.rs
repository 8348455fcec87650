//! The numbers on a sheet that can be thrown against.

use super::{adjustment, careers, creature, gear, marks};
use crate::{
    campaign::{
        Campaign,
        kinds::{Character, Creature},
        wording::{joined, when},
    },
    engines::e9::records::{Feat, Throw},
    rules::{
        Word,
        dice::signed,
        e9::{
            self as rules, Ability, AbilityCheck, Difficulty, Role, Save, Talent, Talents,
            factor::{self, Ground, weigh},
            talent_reasons,
        },
    },
};

/// A number that can be thrown against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Melee,
    Ranged,
    Save(Save),
    Talent(Talent),
    Ability(Ability),
}

/// What a check's button shows.
#[derive(Clone, Default, PartialEq)]
pub struct Figures {
    pub number: String,
    /// Arrows, if it is easier or harder.
    pub mark: &'static str,
    pub percent: u32,
}

impl Figures {
    pub fn in_words(&self) -> String {
        format!("{}{}", self.number, self.mark)
    }
}

/// The referee's number for an ability check, until they name another.
pub const USUAL_NUMBER: i32 = 4;

/// The words by which adventures for E9 and its kin name each save.
pub const SAVE_WORDS: [(Save, &str); 6] = [
    (Save::Doom, "doom poison death disease con constitution fortitude"),
    (Save::Hold, "hold paralysis paralyzation paralysation petrification petrify stone str strength"),
    (Save::Blast, "blast breath dragon dex dexterity reflex"),
    (Save::Trick, "trick illusion illusions charm int intelligence"),
    (Save::Curse, "curse spell spells magic wand wands rod rods staves wis wisdom wil will"),
    (Save::Fear, "fear cha charisma"),
];

impl Check {
    /// The save that the first of these words to name one names.
    pub fn save_named(words: &str) -> Option<Self> {
        let named = |word: &str| SAVE_WORDS.iter().find(|(_, names)| names.split(' ').any(|name| name == word));
        words.to_lowercase().split(|c: char| !c.is_alphabetic()).find_map(named).map(|(save, _)| Self::Save(*save))
    }

    pub fn saves() -> Vec<Self> {
        Save::ALL.iter().map(|save| Self::Save(*save)).collect()
    }

    pub fn talents() -> Vec<Self> {
        Talent::ALL.iter().map(|talent| Self::Talent(*talent)).collect()
    }

    pub fn abilities() -> Vec<Self> {
        Ability::ALL.iter().map(|ability| Self::Ability(*ability)).collect()
    }

    /// Every check that has a face to reach, in the order of a sheet.
    pub fn thresholds() -> Vec<Self> {
        [vec![Self::Melee, Self::Ranged], Self::saves(), Self::talents()].concat()
    }

    /// What a throw checks.
    pub fn of(throw: &Throw) -> Self {
        Self::from_key(&throw.checked())
    }

    /// The talent, ability or save that has this key.
    pub fn from_key(key: &str) -> Self {
        let found = Talent::from_key(key).map(Self::Talent).or(Ability::from_key(key).map(Self::Ability));
        found.unwrap_or(Self::Save(Save::from_key(key).unwrap_or_default()))
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn label(self) -> &'static str {
        self.words().1
    }

    /// `Stealth 4+`.
    pub fn in_words(self, campaign: &Campaign, one: &Creature) -> String {
        format!("{} {}+", self.label(), self.threshold(campaign, one))
    }

    pub fn figures(self, campaign: &Campaign, one: &Creature, call: Difficulty) -> Figures {
        let throw = self.throw(campaign, one, call, USUAL_NUMBER);
        let mark = ["", "▲▲", "▲", "▼", "▼▼"][throw.difficulty.index()];
        let number = match self {
            Self::Ability(_) => signed(self.threshold(campaign, one)),
            _ => format!("{}+", throw.threshold),
        };
        Figures { number, mark, percent: throw.odds().percent() }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Melee => ("melee", "Melee"),
            Self::Ranged => ("ranged", "Ranged"),
            Self::Save(save) => (save.key(), save.label()),
            Self::Talent(talent) => (talent.key(), talent.label()),
            Self::Ability(ability) => (ability.key(), ability.label()),
        }
    }

    /// The face to reach, with the table's adjustment. For an ability it is the score that is added.
    pub fn threshold(self, campaign: &Campaign, one: &Creature) -> i32 {
        let kin = creature::kin(campaign, one);
        let (abilities, level) = (creature::abilities(&kin), kin.level());
        let derived = match self {
            Self::Melee | Self::Ranged => {
                let ability = abilities.attack(self == Self::Ranged);
                campaign.pack().progression().attack(one.as_a().as_ref().map(careers::attacking), level, ability)
            }
            Self::Save(save) => abilities.save(save, level),
            Self::Talent(talent) => talents(campaign, &kin)[talent],
            Self::Ability(ability) => abilities[ability],
        };
        derived + adjustment::of(&kin, self.key())
    }

    /// What makes it easier or harder, whatever the circumstances.
    pub fn reasons(self, campaign: &Campaign, one: &Creature) -> Vec<Ground> {
        let marks = marks::of(campaign, one);
        let talent = match self {
            Self::Melee | Self::Ranged => return factor::of_a_d20(&marks, None),
            Self::Save(save) => return factor::of_a_d20(&marks, Some(save)),
            Self::Ability(_) => return factor::of_any_throw(&marks),
            Self::Talent(talent) => talent,
        };
        let expert = one.as_a().and_then(|one| careers::with_role(&one, Role::Expert));
        let expertise = expert.as_ref().is_some_and(|career| career.expertise.contains(talent));
        let (armour, shield) = (gear::armour(campaign, one.id()), gear::has_shield(campaign, one.id()));
        let own = talent_reasons(talent, expertise, armour, shield, gear::burden(campaign, one));
        own.into_iter().map(Ground::from).chain(factor::of_a_talent(&marks, talent, expert.is_some())).collect()
    }

    /// Its [`Self::reasons`] together with those of the moment.
    pub fn reasons_with(self, campaign: &Campaign, one: &Creature, more: &[Ground]) -> Vec<Ground> {
        factor::together(self.reasons(campaign, one), more)
    }

    /// The throw at the referee's `call`. Only an ability check has a number to go `against`.
    pub fn throw(self, campaign: &Campaign, one: &Creature, call: Difficulty, against: i32) -> rules::Throw {
        self.throw_with(campaign, one, call, against, &[])
    }

    /// As [`Self::throw`], with `more` reasons than the creature's own.
    pub fn throw_with(
        self,
        campaign: &Campaign,
        one: &Creature,
        call: Difficulty,
        against: i32,
        more: &[Ground],
    ) -> rules::Throw {
        let (at, difficulty) = (self.threshold(campaign, one), weigh(call, &self.reasons_with(campaign, one, more)));
        match self {
            Self::Melee | Self::Ranged => rules::Throw::attack(at, creature::role(one), difficulty),
            Self::Save(save) => rules::Throw::save(at, rules::Feat::trance_save(one.trance(), save, difficulty)),
            Self::Talent(_) => rules::Throw::talent(at, difficulty),
            Self::Ability(_) => AbilityCheck { ability: at, against }.throw(difficulty),
        }
    }
}

/// A creature's talents, with all a character's training: chosen, scheduled and from feats.
pub fn talents(campaign: &Campaign, one: &Creature) -> Talents {
    let (mut odd, mut training) = (Vec::new(), Vec::new());
    if let Some(character) = one.as_a::<Character>() {
        odd = character.odd_talents().known();
        let scheduled = |it: careers::Career| it.role.scheduled_training_by(it.level, &it.schedule);
        training = careers::all(&character).into_iter().flat_map(scheduled).collect();
        training.extend(character.training().known());
    }
    training.extend(campaign.owned::<Feat>(one.id()).iter().flat_map(|feat| feat.training().known()));
    Talents::new(creature::abilities(one), &odd, &training)
}

/// Why some of a character's talents are easier or harder.
pub fn talent_notes(campaign: &Campaign, one: &Creature) -> String {
    let note = |check: &Check| {
        let reasons = reasons_in_words(&check.reasons(campaign, one));
        when(!reasons.is_empty(), &format!("{}. {reasons}", check.label()))
    };
    joined(&Check::talents().iter().map(note).collect::<Vec<_>>(), "\n")
}

/// `Easier: Expertise. Harder: Armour.`
pub fn reasons_in_words(reasons: &[Ground]) -> String {
    let side = |heading: &str, is_easier: bool| {
        let side = reasons.iter().filter(|it| it.reason().is_easier() == is_easier);
        let mut labels: Vec<_> = side.map(|it| it.label()).collect();
        labels.dedup();
        when(!labels.is_empty(), &format!("{heading}: {}.", labels.join(", ")))
    };
    joined(&[side("Easier", true), side("Harder", false)], " ")
}

/// `Easy, 13+: 64%. Easier: Short range.`
pub fn outlook(throw: rules::Throw, reasons: &[Ground]) -> String {
    let odds = throw.odds();
    let critical = when(odds.critical > 0, &format!(", critical {}%", odds.critical_percent()));
    let chance = format!("{}, {}+: {}%{critical}.", throw.difficulty.label(), throw.threshold, odds.percent());
    joined(&[chance, reasons_in_words(reasons)], " ")
}

/// The [`outlook`] of a check that has `more` reasons than the creature's own.
pub fn outlook_with(campaign: &Campaign, one: &Creature, check: Check, call: Difficulty, more: &[Ground]) -> String {
    outlook(check.throw_with(campaign, one, call, 0, more), &check.reasons_with(campaign, one, more))
}
