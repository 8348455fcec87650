//! Characters, other people, and the relationships between them.

use super::{detail, journal, wording::pack_word};
use crate::campaign::{Campaign, Edit, Id, Kind, Record, fields::*};
use crate::rules::indie_hack::Tone;

/// Everyone who can hold a relationship, characters first.
pub fn everyone(campaign: &Campaign) -> Vec<Record> {
    [campaign.all(Kind::Character), campaign.all(Kind::Person)].concat()
}

/// Adds someone who is not a player's character; in a region, they are one of its notables.
pub fn add_person(edit: &mut Edit, region: Id, name: &str) -> Id {
    let person = edit.create_named(Kind::Person, region, name);
    edit.set(person, SCENE, edit.scene());
    person
}

pub fn relate(edit: &mut Edit, holder: Id, to: Id, tone: Tone, name: &str) -> Id {
    let relationship = edit.create(Kind::Relationship, holder);
    relate_as(edit, relationship, (holder, to), tone, name);
    relationship
}

/// Makes relationship `id` one from the first of `pair` to the second.
pub fn relate_as(edit: &mut Edit, id: Id, pair: (Id, Id), tone: Tone, name: &str) {
    edit.set(id, OWNER, pair.0);
    edit.set(id, TO, pair.1);
    edit.set(id, TONE, tone);
    edit.set(id, SCENE, edit.scene());
    edit.write(id, NAME, name.trim());
}

/// The relationships that `holder` holds and that are not crossed out.
pub fn held(campaign: &Campaign, holder: Id) -> Vec<Record> {
    campaign.standing(holder, Kind::Relationship)
}

/// Crosses a relationship out and makes its opposite, so that the past can still be drawn.
pub fn turn(edit: &mut Edit, id: Id) -> Id {
    let old = edit.get(id);
    let (tone, name) =
        if old.get(TONE) == Tone::Negative { (Tone::Positive, "Reconciled") } else { (Tone::Negative, "Soured") };
    edit.set(id, CROSSED, edit.scene());
    let successor = relate(edit, old.owner(), old.get(TO), tone, &format!("{name}: {}", old.title()));
    edit.set(successor, SOURCE, id);
    edit.set(successor, SECRET, old.get(SECRET));
    successor
}

/// `Wren → Oda`.
pub fn direction(campaign: &Campaign, relationship: &Record) -> String {
    format!("{} → {}", campaign.get(relationship.owner()).title(), campaign.get(relationship.get(TO)).title())
}

/// A person takes the field against the party, with all that is known of them.
pub fn become_foe(edit: &mut Edit, person: Id) -> Id {
    let foe = edit.create_named(Kind::Foe, edit.scene(), &edit.get(person).title());
    edit.set(foe, SOURCE, person);
    edit.set(foe, SECRET, edit.get(person).get(SECRET));
    edit.set(person, ALLY, false);
    for known in detail::in_force(edit, person) {
        let copy = edit.copy(known.id, foe);
        edit.set(copy, SCENE, Id::NONE);
    }
    journal::log(edit, person, Id::NONE, &format!("{} becomes a foe.", edit.get(person).title()));
    foe
}

/// Hands an item, and its details, to someone else.
pub fn give(edit: &mut Edit, item: Id, to: Id) {
    let (from, name) = (edit.follow(item, OWNER), edit.get(item).title());
    edit.set(item, OWNER, to);
    edit.move_last(item);
    let line =
        journal::log(edit, from.id, to, &format!("{name} passes from {} to {}.", from.title(), edit.get(to).title()));
    edit.set(line, SECRET, edit.get(item).get(SECRET));
}

/// The pack's word for a class.
pub fn class_word(campaign: &Campaign) -> String {
    pack_word(campaign, WORD_CLASS, "Class")
}
