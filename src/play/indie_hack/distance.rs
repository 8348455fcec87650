//! How far each character is from each foe.

use super::terms::*;

fn gap(character: Id, foe: Id) -> Cause {
    Cause::new(Kind::Gap, foe, character.0).linking(OWNER, foe).linking(TO, character)
}

pub fn between(campaign: &Campaign, character: Id, foe: Id) -> Distance {
    let gap = campaign.get(gap(character, foe).id(campaign));
    if gap.exists() && gap.get(SCENE) == campaign.scene() { gap.get(DISTANCE) } else { campaign.get(foe).get(DISTANCE) }
}

pub fn set(edit: &mut Edit, character: Id, foe: Id, distance: Distance) {
    let gap = edit.bring_about(&gap(character, foe), foe);
    edit.set(gap, SCENE, edit.scene());
    edit.set(gap, DISTANCE, distance);
}

/// Moves the two apart by `steps`, or together if negative.
pub fn shift(edit: &mut Edit, character: Id, foe: Id, steps: i32) {
    set(edit, character, foe, between(edit, character, foe).moved(steps));
}

/// A foe's distance, and those of the characters who differ from it: `far, Oda close`.
pub fn summary(campaign: &Campaign, foe: Id) -> String {
    let usual = campaign.get(foe).get(DISTANCE);
    let mut parts = vec![usual.label().to_owned()];
    for gap in campaign.owned(foe, Kind::Gap) {
        let distance = between(campaign, gap.get(TO), foe);
        if distance != usual {
            parts.push(format!("{} {}", campaign.get(gap.get(TO)).title(), distance.label()));
        }
    }
    parts.join(", ")
}
