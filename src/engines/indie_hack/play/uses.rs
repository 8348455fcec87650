//! Things that an owed detail can be spent on, besides words.

use super::{challenge, dice, distance, foes, owed, rest, sheet, suggestions};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id, detail,
        kinds::{Character, Dated, Detail, Foe, Form, Item, Relationship},
        people, scene,
    },
    engines::indie_hack::{
        records::{Gap, Roll, Skill},
        terms::{Gear, Purpose},
    },
    rules::{
        Word,
        indie_hack::{Distance, Grade, Role, Side, Tone},
    },
};

/// One way to spend a detail.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    pub label: String,
    /// Likely enough to be offered without asking for more.
    pub is_likely: bool,
    effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Effect {
    Heal(Id<Detail>),
    Repair(Id<Detail>),
    LoseSkill(Id<Skill>),
    Turn(Id<Relationship>),
    Move { foe: Id<Foe>, steps: i32 },
    Reinforce(Id<Foe>),
    Lighter(Grade),
}

/// An owed detail, and what is known of how it came about.
struct Circumstances<'a> {
    campaign: &'a Campaign,
    detail: Detail,
    /// One that the GM granted by hand has none.
    roll: Option<Roll>,
    roller: Option<Id<Character>>,
    skill: Option<Skill>,
    foe: Option<Foe>,
}

pub fn offers(campaign: &Campaign, id: Id<Detail>) -> Vec<Use> {
    let Some(detail) = campaign.get(id).filter(|detail| detail.role() != Role::Cost) else { return Vec::new() };
    let (side, roll) = (detail.side(), campaign.get(detail.roll()));
    let target = campaign.get_as(roll.as_ref().and_then(Roll::target));
    let case = Circumstances {
        campaign,
        detail,
        roller: roller(campaign, id),
        skill: campaign.get_as(roll.as_ref().and_then(Roll::tool)),
        foe: target.or_else(|| foes::standing(campaign).into_iter().next()),
        roll,
    };
    match side {
        Side::Dark => [case.cures(), case.steps()].concat(),
        Side::Light => [case.losses(), case.foes_answers()].concat(),
    }
}

fn roller(campaign: &Campaign, detail: Id<Detail>) -> Option<Id<Character>> {
    let roll = campaign.get(campaign.read(detail, Detail::ROLL))?;
    campaign.get(roll.actor()).map(|roller| roller.id())
}

impl Circumstances<'_> {
    fn is_for(&self, purpose: Purpose) -> bool {
        self.roll.as_ref().is_some_and(|roll| roll.purpose() == purpose)
    }

    fn distance_to(&self, foe: &Foe) -> Distance {
        self.roller.map_or(foe.distance(), |roller| distance::between(self.campaign, roller, foe.id()))
    }

    /// Healing a wound, and on a rest mending armour.
    fn cures(&self) -> Vec<Use> {
        let (campaign, rests) = (self.campaign, self.is_for(Purpose::Rest));
        let heals = rests || self.skill.as_ref().is_some_and(Skill::heals);
        let mut uses = Vec::new();
        for patient in scene::party(campaign) {
            for wound in sheet::harms(campaign, patient.id()) {
                let label = format!("Heal {}’s {}", patient.title(), detail::words(&wound));
                uses.push(Use { label, is_likely: heals, effect: Effect::Heal(wound.id()) });
            }
            for armour in sheet::gear(campaign, patient.id(), Gear::Armour).iter().filter(|it| rests && !it.secret()) {
                if let Some(dent) = sheet::harms(campaign, armour.id()).last() {
                    let label = format!("Mend {}", owed::place_name(campaign, dent));
                    uses.push(Use { label, is_likely: true, effect: Effect::Repair(dent.id()) });
                }
            }
        }
        uses
    }

    /// The roller's step toward the foe, or away.
    fn steps(&self) -> Vec<Use> {
        let Some(foe) = &self.foe else { return Vec::new() };
        let gap = self.distance_to(foe);
        let step = |(steps, verb)| Use {
            label: format!("{verb}: {}", gap.moved(steps).label()),
            is_likely: self.detail.grade() == Grade::Scene || self.is_for(Purpose::Run),
            effect: Effect::Move { foe: foe.id(), steps },
        };
        [(-1, "Move in"), (1, "Move off")].into_iter().filter(|(steps, _)| gap.moved(*steps) != gap).map(step).collect()
    }

    /// What a hard detail can take from the roller: the skill, or after an overthrow a bond.
    fn losses(&self) -> Vec<Use> {
        let campaign = self.campaign;
        if self.detail.granted() != Grade::Hard {
            return Vec::new();
        }
        let skill = self.skill.iter().filter(|skill| !skill.used());
        let skill = skill.map(|skill| (format!("Loses {} until a rest", skill.title()), Effect::LoseSkill(skill.id())));
        let rebel = self.roller.filter(|_| self.is_for(Purpose::Overthrow));
        let bonds = (rebel.into_iter().flat_map(|rebel| people::held(campaign, rebel)))
            .filter(|bond| bond.tone() == Tone::Positive && !campaign.is_secret(bond.id()))
            .map(|bond| (format!("Turn “{}” ({})", bond.title(), campaign.title(bond.to())), Effect::Turn(bond.id())));
        skill.chain(bonds).map(|(label, effect)| Use { label, is_likely: true, effect }).collect()
    }

    fn foes_answers(&self) -> Vec<Use> {
        let (campaign, Some(foe)) = (self.campaign, &self.foe) else { return Vec::new() };
        // These words become a detail that the players read.
        let is_hidden = campaign.is_secret(foe.id());
        let name = if is_hidden { "Something".to_owned() } else { foe.title() };
        let went_under = self.roll.as_ref().is_some_and(|roll| distance::is_ranged(campaign, roll));
        let mut uses = Vec::new();
        let mut offer = |label, is_likely, effect| uses.push(Use { label, is_likely, effect });
        if self.distance_to(foe) != Distance::Close {
            let is_likely = self.detail.grade() == Grade::Scene || went_under;
            offer(format!("{name} moves closer"), is_likely, Effect::Move { foe: foe.id(), steps: -1 });
        }
        if went_under {
            offer(format!("{name} takes cover"), true, Effect::Lighter(Grade::Scene));
            offer(format!("{name} turns on {}", campaign.title(self.roller)), true, Effect::Lighter(Grade::Soft));
        }
        if self.detail.role() == Role::Ally && !is_hidden {
            offer(format!("Another {} arrives at far", without_number(&name)), true, Effect::Reinforce(foe.id()));
        }
        uses
    }
}

/// Who must test to run, if moving again on this detail's roll would be a run and they are weighed down.
pub fn burdened_runner(campaign: &Campaign, detail: Id<Detail>) -> Option<Id<Character>> {
    let roll = campaign.get(campaign.read(detail, Detail::ROLL))?;
    let has_moved = owed::of_roll(campaign, roll.id()).iter().any(|other| other.moved() && other.side() == Side::Dark);
    let must_test =
        has_moved && roll.purpose() != Purpose::Run && sheet::load(campaign, roll.actor()).must_test_to_run();
    must_test.then(|| roll.actor())
}

/// Spends a detail on one of its [`offers`]. One that has lapsed does nothing.
pub fn spend(edit: &mut Edit, id: Id<Detail>, offer: &Use) {
    if !offers(edit, id).contains(offer) {
        return;
    }
    let (mut words, mut grade) = (offer.label.clone(), Grade::Soft);
    if edit.read(id, Detail::FORM) == Form::Question {
        edit.set(id, Detail::FORM, Form::Statement);
    }
    match offer.effect {
        Effect::Heal(wound) => {
            if let Some(wound) = edit.get(wound) {
                rest::scar(edit, id, &wound);
            }
            return;
        }
        Effect::Repair(dent) => detail::cross_out(edit, dent),
        Effect::LoseSkill(skill) => edit.set(skill, Skill::USED, true),
        Effect::Turn(bond) => _ = people::turn(edit, bond),
        Effect::Lighter(lighter) => grade = lighter,
        Effect::Move { foe, steps } => {
            let roller = roller(edit, id);
            if let Some(roller) = roller {
                challenge::shift(edit, roller, foe, steps);
            }
            edit.set(id, Detail::MOVED, true);
            grade = Grade::Scene;
            if edit.read(id, Detail::SIDE) == Side::Dark {
                words = format!("{} {}", edit.title(roller), if steps < 0 { "closes in" } else { "falls back" });
            }
        }
        Effect::Reinforce(like) => reinforce(edit, like),
    }
    owed::set_grade(edit, id, grade);
    owed::write(edit, id, &words);
}

/// A fresh foe like `like`, unhurt and at far.
fn reinforce(edit: &mut Edit, like: Id<Foe>) {
    let Some(like) = edit.get(like) else { return };
    let name = scene::free_name(edit, edit.scene(), without_number(&like.title()));
    let foe = edit.copy(&like, edit.scene());
    let came_in_play = |part: &Any| part.is::<Gap>() || part.as_a::<Dated>().is_some_and(|it| it.scene().is_some());
    for part in edit.family(foe).into_iter().filter(came_in_play) {
        edit.remove(part.id());
    }
    edit.set(foe, Foe::NAME, name);
    edit.set(foe, Foe::DISTANCE, Distance::Far);
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end()
}

/// Whether a roll is a run whose runner has yet to be moved.
pub fn can_finish_run(roll: &Roll) -> bool {
    roll.purpose() == Purpose::Run && roll.target().is_some() && !roll.moved()
}

/// Moves a runner as far as their roll allows, toward its foe (−1) or away (1).
pub fn finish_run(edit: &mut Edit, id: Id<Roll>, way: i32) {
    let Some(roll) = edit.get(id) else { return };
    if let Some(foe) = edit.get_as::<Foe>(roll.target()) {
        let reach = Distance::run(dice::outcome(edit, &roll));
        challenge::shift(edit, roll.actor(), foe.id(), way * reach.index() as i32);
    }
    edit.set(id, Roll::MOVED, true);
}

/// Sends a detail to an item. The pack's words for a wound give way to its words for wear, and the table's own stay.
pub fn absorb(edit: &mut Edit, detail: Id<Detail>, item: Id<Item>) {
    let has_stock_words = edit.get(detail).is_some_and(|it| suggestions::has_stock_words(edit, &it));
    owed::aim(edit, detail, item.any());
    if has_stock_words && let Some(words) = suggestions::first(edit, detail) {
        edit.set(detail, Detail::NAME, words);
    }
}
