//! Whether a challenge is a fight, a conversation, a search or a feat, and whether it is dangerous.

use super::foes;
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Foe, Person},
        wording::when,
    },
    engines::indie_hack::{
        records::{Move, Roll, Skill},
        terms::{Manner, Purpose, Risk},
    },
    rules::{
        Word,
        indie_hack::{Attribute, Harm},
    },
};

/// Words that give away what a skill is for, when its hack does not say.
const TALKING: &str = "answer bargain believe bluff calm charm convince flatter haggle intimidate lie negotiate \
    parley persuade say seduce talk";
const SEARCHING: &str = "ask examine find inspect learn listen question read scan search sense spot study track";

/// The sort that was chosen, or else the likeliest.
pub fn of(campaign: &Campaign, roll: &Roll) -> Manner {
    if roll.manner() == Manner::Unchosen { guess(campaign, roll) } else { roll.manner() }
}

fn guess(campaign: &Campaign, roll: &Roll) -> Manner {
    let is_at_a_person = campaign.get_as::<Person>(roll.target()).is_some();
    match (roll.purpose(), campaign.get_as::<Skill>(roll.tool())) {
        (Purpose::Attack | Purpose::Conflict | Purpose::Overthrow, _) => Manner::Fight,
        (Purpose::Investigate | Purpose::Surprise, _) => Manner::Search,
        (Purpose::Run | Purpose::Rest, _) => Manner::Feat,
        (Purpose::Skill, Some(skill)) => of_skill(&skill),
        _ if campaign.get_as::<Foe>(roll.target()).is_some() => Manner::Fight,
        (Purpose::Save, _) if is_at_a_person && roll.attribute() == Attribute::Clever => Manner::Talk,
        (Purpose::Save, _) => Manner::Feat,
        // Tough leans on them and Clever wins them round, where Precise slips past.
        _ if is_at_a_person && roll.attribute() != Attribute::Precise => Manner::Talk,
        _ if roll.attribute() == Attribute::Clever => Manner::Search,
        _ => Manner::Feat,
    }
}

pub fn of_skill(skill: &Skill) -> Manner {
    // What the GM may do about a skill says nothing of what it is for.
    let words = format!("{} {}", skill.name(), skill.text().split("GM:").next().unwrap_or_default()).to_lowercase();
    let has_one_of = |telling: &str| {
        words.split(|letter: char| !letter.is_alphabetic()).any(|word| telling.split(' ').any(|it| it == word))
    };
    match skill.manner() {
        Manner::Unchosen if skill.aimed() || skill.harm() == Harm::Damage => Manner::Fight,
        Manner::Unchosen if skill.heals() => Manner::Feat,
        Manner::Unchosen if has_one_of(SEARCHING) => Manner::Search,
        Manner::Unchosen if has_one_of(TALKING) => Manner::Talk,
        Manner::Unchosen => Manner::Feat,
        chosen => chosen,
    }
}

/// What a skill's sort is taken to be, while no one has chosen it.
pub fn guess_in_words(skill: &Skill) -> String {
    when(skill.manner() == Manner::Unchosen, &format!("As it stands, that gives {}.", of_skill(skill).label()))
}

/// Whether the GM's details start as damage.
pub fn is_dangerous(campaign: &Campaign, roll: &Roll) -> bool {
    if roll.risk() != Risk::Unchosen {
        return roll.risk() == Risk::Dangerous;
    }
    match (of(campaign, roll), roll.purpose()) {
        (Manner::Fight, _) => campaign.get_as::<Move>(roll.tool()).is_none_or(|it| it.harm() == Harm::Damage),
        (Manner::Talk | Manner::Search, _) | (_, Purpose::Run | Purpose::Rest) => false,
        // Clever saves you from tricks, and the other two from harm.
        (_, Purpose::Save) => roll.attribute() != Attribute::Clever,
        _ => !foes::standing(campaign).is_empty(),
    }
}

/// Whether the purpose of a challenge leaves its sort open.
pub fn is_open(roll: &Roll) -> bool {
    matches!(roll.purpose(), Purpose::Plain | Purpose::Skill | Purpose::Save)
}

/// Leaves both to be guessed again.
pub(super) fn forget(edit: &mut Edit, roll: Id<Roll>) {
    edit.set(roll, Roll::MANNER, Manner::Unchosen);
    edit.set(roll, Roll::RISK, Risk::Unchosen);
}

/// Keeps what was guessed as the dice fall, since foes and people come and go.
pub(super) fn record(edit: &mut Edit, roll: &Roll) {
    edit.set(roll.id(), Roll::MANNER, of(edit, roll));
    set_danger(edit, roll.id(), is_dangerous(edit, roll));
}

pub(super) fn set_danger(edit: &mut Edit, roll: Id<Roll>, is_dangerous: bool) {
    edit.set(roll, Roll::RISK, if is_dangerous { Risk::Dangerous } else { Risk::Safe });
}
