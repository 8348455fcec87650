//! Things that an owed detail can be spent on, besides words.

use super::{distance, foes, owed, rest, sheet, terms::*};
use crate::{
    campaign::secrets,
    play::{detail, people, scene},
};

/// One way to spend a detail.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    pub label: String,
    /// Likely enough to be offered without asking for more.
    pub is_likely: bool,
    effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    Heal(Id),
    Repair(Id),
    LoseSkill(Id),
    Turn(Id),
    Move { foe: Id, steps: i32 },
    Reinforce(Id),
    Lighter(Grade),
}

impl Use {
    /// Stays the same for as long as the use does.
    pub fn key(&self) -> Id {
        let subject = match self.effect {
            Effect::Heal(id) | Effect::Repair(id) | Effect::Turn(id) => id,
            _ => Id::NONE,
        };
        subject.derive(crate::campaign::id::hash(&self.label))
    }
}

pub fn offers(campaign: &Campaign, id: Id) -> Vec<Use> {
    let detail = campaign.get(id);
    let roll = campaign.get(detail.get(ROLL));
    let (actor, tool, purpose) = (campaign.get(roll.get(ACTOR)), campaign.get(roll.get(TOOL)), roll.get(PURPOSE));
    let foe = Some(campaign.get(roll.get(TARGET)))
        .filter(|target| target.is(Kind::Foe))
        .or_else(|| foes::standing(campaign).first().cloned());
    let (is_hard, is_scene) = (detail.get(GRANTED) == Grade::Hard, detail.get(GRADE) == Grade::Scene);
    let mut uses = Vec::new();
    let mut offer = |label: String, is_likely: bool, effect: Effect| uses.push(Use { label, is_likely, effect });
    if detail.get(ROLE) == Role::Cost {
        return uses;
    }

    if detail.get(SIDE) == Side::Dark {
        for patient in scene::party(campaign) {
            for wound in sheet::harms(campaign, patient.id) {
                let label = format!("Heal {}’s {}", patient.title(), detail::words(&wound));
                offer(label, purpose == Purpose::Rest || tool.get(HEALS), Effect::Heal(wound.id));
            }
            for armour in sheet::gear(campaign, patient.id, Gear::Armour).iter().filter(|_| purpose == Purpose::Rest) {
                if let Some(dent) = sheet::harms(campaign, armour.id).last() {
                    offer(format!("Mend {}", owed::place_name(campaign, armour)), true, Effect::Repair(dent.id));
                }
            }
        }
        if let Some(foe) = &foe {
            let gap = distance::between(campaign, actor.id, foe.id);
            let is_likely = is_scene || purpose == Purpose::Run;
            for (steps, verb) in
                [(-1, "Move in"), (1, "Move off")].into_iter().filter(|(steps, _)| gap.moved(*steps) != gap)
            {
                offer(format!("{verb}: {}", gap.moved(steps).label()), is_likely, Effect::Move { foe: foe.id, steps });
            }
        }
        return uses;
    }

    if tool.is(Kind::Skill) && !tool.get(USED) && is_hard {
        offer(format!("Loses {} until a rest", tool.title()), true, Effect::LoseSkill(tool.id));
    }
    if purpose == Purpose::Overthrow && is_hard {
        for bond in people::held(campaign, actor.id)
            .iter()
            .filter(|held| held.get(TONE) == Tone::Positive && !secrets::is_secret(campaign, held.id))
        {
            offer(
                format!("Turn “{}” ({})", bond.title(), campaign.get(bond.get(TO)).title()),
                true,
                Effect::Turn(bond.id),
            );
        }
    }
    if let Some(foe) = foe {
        // These words become a detail that the players read.
        let is_hidden = secrets::is_secret(campaign, foe.id);
        let name = if is_hidden { "Something".to_owned() } else { foe.title() };
        let went_under = is_ranged(campaign, &roll);
        if distance::between(campaign, actor.id, foe.id) != Distance::Close {
            offer(format!("{name} moves closer"), is_scene || went_under, Effect::Move { foe: foe.id, steps: -1 });
        }
        if went_under {
            offer(format!("{name} takes cover"), true, Effect::Lighter(Grade::Scene));
            offer(format!("{name} turns on {}", actor.title()), true, Effect::Lighter(Grade::Soft));
        }
        if detail.get(ROLE) == Role::Ally && !is_hidden {
            offer(format!("Another {} arrives at far", without_number(&name)), true, Effect::Reinforce(foe.id));
        }
    }
    uses
}

/// Whether a roll is an attack or skill from beyond arm's reach.
pub fn is_ranged(campaign: &Campaign, roll: &Record) -> bool {
    campaign.get(roll.get(TOOL)).get(RANGE) > Distance::Close && roll.get(DISTANCE) > Distance::Close
}

/// Whether moving again on this roll would be a run that its roller must test for.
pub fn must_test_to_run(campaign: &Campaign, detail: Id) -> bool {
    let roll = campaign.follow(detail, ROLL);
    let has_moved =
        owed::of_roll(campaign, roll.id).iter().any(|other| other.get(MOVED) && other.get(SIDE) == Side::Dark);
    has_moved && roll.get(PURPOSE) != Purpose::Run && sheet::load(campaign, roll.get(ACTOR)).must_test_to_run()
}

pub fn spend(edit: &mut Edit, id: Id, key: Id) {
    let Some(Use { label, effect, .. }) = offers(edit, id).into_iter().find(|offer| offer.key() == key) else { return };
    let actor = edit.follow(edit.get(id).get(ROLL), ACTOR);
    let (mut words, mut grade) = (label, Grade::Soft);
    edit.set(id, ASKS, false);
    match effect {
        Effect::Heal(wound) => return rest::scar(edit, id, wound),
        Effect::Repair(dent) => detail::cross_out(edit, dent),
        Effect::LoseSkill(skill) => edit.set(skill, USED, true),
        Effect::Turn(bond) => _ = people::turn(edit, bond),
        Effect::Lighter(lighter) => grade = lighter,
        Effect::Move { foe, steps } => {
            distance::shift(edit, actor.id, foe, steps);
            edit.set(id, MOVED, true);
            grade = Grade::Scene;
            if edit.get(id).get(SIDE) == Side::Dark {
                words = format!("{} {}", actor.title(), if steps < 0 { "closes in" } else { "falls back" });
            }
        }
        Effect::Reinforce(like) => reinforce(edit, like),
    }
    owed::set_grade(edit, id, grade);
    owed::write(edit, id, &words);
}

/// A fresh foe like `like`, unhurt and at far.
fn reinforce(edit: &mut Edit, like: Id) {
    let name = scene::free_name(edit, edit.scene(), without_number(&edit.get(like).title()));
    let foe = edit.copy(like, edit.scene());
    for part in edit.family(foe).iter().filter(|part| part.is(Kind::Gap) || part.get(SCENE).is_some()) {
        edit.remove(part.id);
    }
    edit.write(foe, NAME, &name);
    edit.set(foe, DISTANCE, Distance::Far);
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end()
}

/// Moves a runner as far as their roll allows, toward its foe (−1) or away (1).
pub fn finish_run(edit: &mut Edit, roll: Id, way: i32) {
    let record = edit.get(roll);
    let reach = Distance::run(super::dice::outcome(edit, &record));
    distance::shift(edit, record.get(ACTOR), record.get(TARGET), way * reach.index() as i32);
    edit.set(roll, MOVED, true);
}
