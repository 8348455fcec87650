//! The GM's call for the same roll from several characters.

use super::{
    access::{edit::Edit, lookup::Campaign},
    journal,
    kinds::{Call, Character},
    scene,
    typed::{id::Id, kind::Any},
};

/// One character's part in a call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    pub roll: Id<Any>,
    pub character: Id<Any>,
    /// Once the dice have fallen.
    pub verdict: Option<String>,
}

/// Those whom a call is for, unless the GM says otherwise.
pub fn standing(campaign: &Campaign) -> Vec<Id<Character>> {
    let party = scene::party(campaign).into_iter().map(|character| character.id());
    party.filter(|character| !campaign.game().vitals(campaign, (*character).into()).is_down).collect()
}

/// Ends any open call, and makes one with a roll from `open` for each character.
pub fn make(
    edit: &mut Edit,
    title: &str,
    called: &[Id<Character>],
    mut open: impl FnMut(&mut Edit, Id<Character>) -> Id<Any>,
) {
    let earlier = self::open(edit);
    earlier.into_iter().for_each(|earlier| close(edit, earlier));
    let call = edit.create_named_in::<Call>(edit.scene(), title);
    for character in called {
        let roll = open(edit, *character);
        edit.game().add_to_call(edit, roll, call);
    }
    edit.label("the call");
}

/// This scene's call, until the GM ends it.
pub fn open(campaign: &Campaign) -> Option<Id<Call>> {
    campaign.latest(Call::OWNER, campaign.scene(), 1).pop().filter(|call| !call.done()).map(|call| call.id())
}

/// In the order of the party, whoever answers first.
pub fn answers(campaign: &Campaign, call: Id<Call>) -> Vec<Answer> {
    let game = campaign.game();
    let answer = |(roll, is_in): (Any, bool)| {
        let verdict = game.landing(campaign, &roll).filter(|_| is_in).map(|landing| landing.verdict);
        Some(Answer { roll: roll.id(), character: game.roller(&roll)?, verdict })
    };
    let mut answers: Vec<Answer> = game.called(campaign, call).into_iter().filter_map(answer).collect();
    answers.sort_by_cached_key(|answer| campaign.recall(answer.character).map(|character| character.sort_key()));
    answers
}

/// Whether a roll is one of those that a call asked for.
pub fn includes(campaign: &Campaign, call: Id<Call>, roll: Id<Any>) -> bool {
    answers(campaign, call).iter().any(|answer| answer.roll == roll)
}

/// Whether every die of a call has fallen.
pub fn is_answered(campaign: &Campaign, call: Id<Call>) -> bool {
    answers(campaign, call).iter().all(|answer| answer.verdict.is_some())
}

/// Whether a call is answered, and play has gone on to another roll.
pub fn is_past(campaign: &Campaign, call: Id<Call>) -> bool {
    let is_later = |roll: Any| {
        campaign.get(call).is_some_and(|call| call.sort_key() < roll.sort_key()) && !includes(campaign, call, roll.id())
    };
    is_answered(campaign, call) && journal::last_roll(campaign).is_some_and(is_later)
}

/// Ends a call, and withdraws the rolls that no one has made.
pub fn close(edit: &mut Edit, call: Id<Call>) {
    for unanswered in answers(edit, call).into_iter().filter(|answer| answer.verdict.is_none()) {
        edit.remove(unanswered.roll);
    }
    edit.set(call, Call::DONE, true);
    edit.label("the end of the call");
}
