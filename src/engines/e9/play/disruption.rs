//! A declared spell, and the blow that may break it.

use super::{check::Check, checking, creature, facts::Fact, magic, news::News, round, throw_log::ThrowLog};
use crate::{
    campaign::{Any, Edit, Id, kinds::Creature},
    rules::e9::{Difficulty, Save},
};

/// One who is hit between declaring a spell and casting it saves against Doom, or loses it.
pub fn disrupt(edit: &mut Edit, who: Id<Creature>, cause: Id<Any>, log: &mut ThrowLog) {
    let Some((one, spell)) = edit.get(who).and_then(|one| Some((one.clone(), edit.get(one.declared())?))) else {
        return;
    };
    let (saved, mut facts) = match creature::is_down(&one) {
        true => (false, Vec::new()),
        false => checking::attempt(edit, &one, Check::Save(Save::Doom), Difficulty::Normal, &[], log),
    };
    if !saved {
        magic::spend(edit, &spell, cause);
        round::note_action(edit, who);
    }
    facts.push(Fact::about(who, if saved { News::KeepsCasting } else { News::Disrupted }));
    log.say(facts);
}
