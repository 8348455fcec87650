//! Taking up a second class.

use super::{
    creation,
    facts::{self, Fact},
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Character, Class, Creature, Pack},
    },
    engines::e9::records::{ClassTraits, Spell},
    rules::e9::Role,
};

/// The pack's classes that a character could take as their second.
pub fn on_offer(campaign: &Campaign, one: &Character) -> Vec<Class> {
    let mut classes = campaign.owned::<Class>(Pack::ID);
    classes.retain(|class| one.second_level() == 0 && class.get(ClassTraits::ROLE) != one.get(ClassTraits::ROLE));
    classes
}

/// Starts a second class at level 1, with no experience.
pub fn take_second(edit: &mut Edit, id: Id<Character>, class: Id<Class>) {
    let Some(class) = edit.get(class) else { return };
    edit.set(id, Character::SECOND_CLASS, class.title());
    edit.set(id, Character::SECOND_ROLE, class.get(ClassTraits::ROLE));
    edit.set(id, Character::SECOND_PRIME, class.get(ClassTraits::PRIME));
    edit.set(id, Character::SECOND_EXPERTISE, class.get(ClassTraits::EXPERTISE));
    edit.set(id, Character::SECOND_EARLY_TALENT, class.get(ClassTraits::EARLY_TALENT));
    edit.set(id, Character::SECOND_MAGIC_TALENT, class.get(ClassTraits::MAGIC_TALENT));
    edit.set(id, Character::SECOND_ARCANE, class.get(ClassTraits::ARCANE));
    edit.set(id, Character::SECOND_CAUGHT_UP, false);
    edit.set(id, Character::EXPERIENCE, 0);
    raise_second(edit, id);
    if class.get(ClassTraits::ROLE) == Role::MagicUser && edit.owned::<Spell>(id).is_empty() {
        creation::first_book(edit, id);
    }
    facts::note(edit, id.into(), &[Fact::SecondClass { who: id.into(), class: class.id().any() }]);
    edit.label("the second class");
}

pub(super) fn raise_second(edit: &mut Edit, id: Id<Character>) {
    let level = edit.read(id, Character::SECOND_LEVEL) + 1;
    edit.set(id, Character::SECOND_LEVEL, level);
    if level >= edit.read(id, Creature::LEVEL) {
        edit.set(id, Character::SECOND_CAUGHT_UP, true);
    }
}
