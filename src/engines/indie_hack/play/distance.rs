//! How far each character is from each foe.

use crate::{
    campaign::{
        Campaign, Cause, Edit, Id,
        kinds::{Character, Foe},
    },
    engines::indie_hack::records::{Gap, Roll},
    rules::{Word, indie_hack::Distance},
};

fn gap(character: Id<Character>, foe: Id<Foe>) -> Cause<Gap> {
    Cause::new(foe.raw(), character.raw().0).linking(Gap::OWNER, foe).linking(Gap::TO, character)
}

pub fn between(campaign: &Campaign, character: Id<Character>, foe: Id<Foe>) -> Distance {
    let gap = campaign.get(gap(character, foe).id(campaign)).filter(|gap| gap.scene() == Some(campaign.scene()));
    gap.map_or_else(|| campaign.read(foe, Foe::DISTANCE), |gap| gap.distance())
}

pub fn set(edit: &mut Edit, character: Id<Character>, foe: Id<Foe>, distance: Distance) {
    let gap = edit.bring_about_in(&gap(character, foe), foe);
    edit.set(gap, Gap::SCENE, edit.scene());
    edit.set(gap, Gap::DISTANCE, distance);
}

/// A foe's distance, and those of the characters who differ from it: `far, Oda close`.
pub fn summary(campaign: &Campaign, foe: Id<Foe>) -> String {
    let usual = campaign.read(foe, Foe::DISTANCE);
    let mut parts = vec![usual.label().to_owned()];
    for gap in campaign.owned::<Gap>(foe) {
        let distance = between(campaign, gap.to(), foe);
        if distance != usual {
            parts.push(format!("{} {}", campaign.title(gap.to()), distance.label()));
        }
    }
    parts.join(", ")
}

/// The furthest that a roll's weapon or skill reaches.
pub fn reach(campaign: &Campaign, roll: &Roll) -> Distance {
    campaign.get(roll.tool()).map_or(Distance::Close, |tool| tool.range())
}

/// Whether a roll is an attack or skill from beyond arm's reach.
pub fn is_ranged(campaign: &Campaign, roll: &Roll) -> bool {
    reach(campaign, roll) > Distance::Close && roll.distance() > Distance::Close
}
