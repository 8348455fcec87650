//! The numbers on a sheet that can be thrown against, and checking them.

use super::{adjustment, creature, gear, throw_log::ThrowLog};
use crate::{
    campaign::{
        Campaign, Edit,
        kinds::{Character, Creature, Foe},
        wording::{joined, when},
    },
    engines::e9::records::{Action, ClassTraits, Feat, Throw},
    rules::{
        Word,
        dice::signed,
        e9::{
            self as rules, Ability, AbilityCheck, Condition, Difficulty, Reason, Role, Save, Talent, Talents, Thrown,
            morale_difficulty, talent_reasons,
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

/// The referee's number for an ability check, until they name another.
pub const USUAL_NUMBER: i32 = 4;

impl Check {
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
        let key = &throw.checked();
        let found = Talent::from_key(key).map(Self::Talent).or(Ability::from_key(key).map(Self::Ability));
        found.unwrap_or(Self::Save(Save::from_key(key).unwrap_or_default()))
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn label(self) -> &'static str {
        self.words().1
    }

    /// Its name where there is little room.
    pub fn short(self) -> &'static str {
        if let Self::Ability(ability) = self { ability.short() } else { self.label() }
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
                campaign.pack().progression().attack(creature::role(one), level, ability)
            }
            Self::Save(save) => abilities.save(save, level),
            Self::Talent(talent) => talents(campaign, &kin)[talent],
            Self::Ability(ability) => abilities[ability],
        };
        derived + adjustment::of(&kin, self.key())
    }

    /// What makes it easier or harder, whatever the circumstances.
    pub fn reasons(self, campaign: &Campaign, one: &Creature) -> Vec<Reason> {
        let Self::Talent(talent) = self else { return Vec::new() };
        let expertise =
            one.as_a::<ClassTraits>().is_some_and(|it| it.role() == Role::Expert && it.expertise().contains(talent));
        let (armour, shield) = (gear::armour(campaign, one.id()), gear::has_shield(campaign, one.id()));
        talent_reasons(talent, expertise, armour, shield, gear::burden(campaign, one))
    }

    /// The throw at the referee's `call`. Only an ability check has a number to go `against`.
    pub fn throw(self, campaign: &Campaign, one: &Creature, call: Difficulty, against: i32) -> rules::Throw {
        let (at, difficulty) = (self.threshold(campaign, one), call.with_reasons(&self.reasons(campaign, one)));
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
        training = character.get(ClassTraits::ROLE).scheduled_training_by(one.level(), &schedule(&character));
        training.extend(character.training().known());
    }
    training.extend(campaign.owned::<Feat>(one.id()).iter().flat_map(|feat| feat.training().known()));
    Talents::new(creature::abilities(one), &odd, &training)
}

/// The talents that a magic-user trains by turns.
pub(super) fn schedule(character: &Character) -> [Talent; 2] {
    [character.get(ClassTraits::EARLY_TALENT), character.get(ClassTraits::MAGIC_TALENT)]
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
pub fn reasons_in_words(reasons: &[Reason]) -> String {
    let side = |heading: &str, is_easier: bool| {
        let labels = reasons.iter().filter(|it| it.is_easier() == is_easier).map(|it| it.label()).collect::<Vec<_>>();
        when(!labels.is_empty(), &format!("{heading}: {}.", labels.join(", ")))
    };
    joined(&[side("Easier", true), side("Harder", false)], " ")
}

/// `Easy, 13+: 64%. Easier: Short range.`
pub fn outlook(throw: rules::Throw, reasons: &[Reason]) -> String {
    let odds = throw.odds();
    let critical = when(odds.critical > 0, &format!(", critical {}%", odds.critical_percent()));
    let chance = format!("{}, {}+: {}%{critical}.", throw.difficulty.label(), throw.threshold, odds.percent());
    joined(&[chance, reasons_in_words(reasons)], " ")
}

/// `17 against 13+ (Easy: the better die)`.
pub fn told(thrown: &Thrown) -> String {
    let rules::Throw { threshold, difficulty, .. } = thrown.throw;
    match (thrown.kept, difficulty) {
        (None, _) => difficulty.label().to_owned(),
        (Some(face), Difficulty::Normal) => format!("{face} against {threshold}+"),
        (Some(face), Difficulty::Easy) => format!("{face} against {threshold}+ (Easy: the better die)"),
        (Some(face), _) => format!("{face} against {threshold}+ (Hard: the worse die)"),
    }
}

/// A save, talent or ability check by one creature, or by each of a group. Failed morale panics.
pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let is_morale = throw.action() == Action::Morale;
    let check = if is_morale { Check::Save(Save::Fear) } else { Check::of(throw) };
    let mut checkers = creature::members(edit, throw.actor());
    let is_group = checkers.len() > 1;
    checkers.retain(|one| !is_group || !creature::is_down(one));
    let mut passed = 0;
    for one in &checkers {
        let morale = is_morale.then(|| creature::kin(edit, one).as_a().as_ref().map_or(0, Foe::morale));
        let call = morale_difficulty(morale, throw.difficulty());
        log.ask(format!("{}: {}", one.title(), check.label()));
        let thrown = check.throw(edit, one, call, throw.amount()).roll(log);
        passed += usize::from(thrown.succeeded());
        if is_morale {
            creature::mark(edit, one.id(), Condition::Panicked, !thrown.succeeded());
        }
        let result =
            [["fails", "succeeds"], ["panics", "holds"]][usize::from(is_morale)][usize::from(thrown.succeeded())];
        let score = check.threshold(edit, one);
        let dice = match (check, thrown.kept) {
            (Check::Ability(_), Some(face)) => {
                format!("{face} with {} makes {}, against {}", signed(score), face as i32 + score, throw.amount())
            }
            _ => told(&thrown),
        };
        log.say(&[format!("{} {result}: {dice}.", one.title()), reasons_in_words(&check.reasons(edit, one))]);
    }
    match is_group {
        true => log.verdict = format!("{passed} of {} {}", checkers.len(), if is_morale { "hold" } else { "succeed" }),
        false => log.verdict = if passed > 0 { "Success" } else { "Failure" }.to_owned(),
    }
    log.succeeded = passed > 0;
}
