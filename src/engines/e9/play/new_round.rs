//! Starting the next round, and what the end of the last one leaves to throw.

use super::{creature, dying, effect, facts, marking, marks, resolution, round, throw};
use crate::{
    campaign::{
        Edit, Id, ids,
        kinds::{Character, Creature},
        scene,
    },
    engines::e9::records::{Action, Battleground, Throw},
    rules::e9::{
        Stance,
        effect::{Aim, Effect},
        element::ONGOING,
        mark::Mark,
    },
};

/// Starts the next round. Returns the throw for any who burn or are poisoned, or else for the dying and unconscious.
///
/// Each who is `played` on another device is left a save of their own.
pub fn next_round(edit: &mut Edit, played: &[Id<Character>]) -> Option<Id<Throw>> {
    let now = edit.scene();
    edit.label("the next round");
    let everyone =
        [scene::party(edit).into_iter().map(Creature::from).collect(), creature::standing_foes(edit)].concat();
    let is_suffering = |one: &&Creature| !one.dead() && marks::of(edit, one).into_iter().any(Mark::is_ongoing);
    let suffering: Vec<_> = everyone.iter().filter(is_suffering).map(Creature::id).collect();
    edit.set(now, Battleground::ROUNDS, edit.read(now, Battleground::ROUNDS) + 1);
    round::clear(edit);
    let ended = marking::run_out(edit);
    facts::note_any(edit, ended);
    for one in &everyone {
        edit.set(one.id(), Creature::STANCE, Stance::Acting);
        marking::clear(edit, one, Mark::ends_with_round);
    }
    let is_played = |one: &Id<Creature>| played.iter().any(|played| one == played);
    let (elsewhere, here): (Vec<_>, Vec<_>) = ids(&dying::in_peril(edit)).into_iter().partition(is_played);
    for one in elsewhere {
        let save = owe(edit, Some(one), vec![one]);
        resolution::amend(edit, save);
    }
    let saves = (!here.is_empty()).then(|| owe(edit, None, here));
    // The hidden burn in a throw of their own, which is as secret as they are.
    let (hidden, seen): (Vec<_>, Vec<_>) = suffering.into_iter().partition(|one| edit.is_secret(*one));
    [hidden, seen].into_iter().filter(|suffering| !suffering.is_empty()).fold(saves, |earlier, suffering| {
        earlier.into_iter().for_each(|earlier| resolution::amend(edit, earlier));
        let ongoing = Effect { aim: Aim::All, ..Effect::harm(ONGOING) };
        Some(effect::set_up(edit, Action::Ongoing, None, ongoing, suffering))
    })
}

fn owe(edit: &mut Edit, actor: Option<Id<Creature>>, owing: Vec<Id<Creature>>) -> Id<Throw> {
    let saves = throw::open(edit, Action::RoundEnd, actor);
    edit.set(saves, Throw::OWING, owing);
    saves
}
