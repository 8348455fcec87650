//! What waits for each device of a live table.

use super::{check::Check, dying, resolution, throw, wording};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        cue::{Cue, Hands, Urge},
        kinds::Character,
    },
    engines::e9::records::Throw,
    rules::e9::Difficulty,
};

/// The throws of a player's characters that want dice. The GM follows a call among its answers.
pub fn of(campaign: &Campaign, hands: &Hands) -> Vec<Cue> {
    let is_due = |throw: &Throw| !throw.done() && hands.own().iter().any(|own| throw.actor() == Some((*own).into()));
    let cue = |throw: Throw| Cue {
        about: throw.id().any(),
        is_a_roll: true,
        urge: Urge::Roll,
        face: throw.actor().map(Id::any),
        words: wording::title(campaign, &throw),
    };
    let earlier = throw::due(campaign).into_iter().filter(|throw| throw.owner() != campaign.scene());
    earlier
        .chain(throw::recent(campaign))
        .filter(|throw| is_due(throw) && !dying::is_lapsed(campaign, throw))
        .map(cue)
        .collect()
}

/// Opens a check for its character's player to throw. Only an ability check has a number to go `against`.
pub fn open_called(edit: &mut Edit, actor: Id<Character>, check: Check, call: Difficulty, against: i32) -> Id<Throw> {
    let id = throw::open_check(edit, actor, check);
    if let Check::Ability(_) = check {
        edit.set(id, Throw::AMOUNT, against);
    }
    resolution::revise(edit, id, Throw::DIFFICULTY, call);
    id
}
