//! E9's part of the pack editor.

use super::{editors, terms::*};

/// A card for each of the pack's lists, and one for its attack progression.
pub fn pack_lists() -> View {
    let lists = [
        ("Origins", Kind::Origin, "New origin"),
        ("Classes", Kind::Class, "New class"),
        ("Feats", Kind::Feat, "New feat"),
        ("Spells", Kind::Spell, "New spell"),
        ("Weapons and gear", Kind::Item, "New item"),
        ("Bestiary", Kind::Foe, "New monster"),
    ];
    let list = |(title, kind, label)| {
        let entries = fold("Show all", move || editors::list(Id::PACK, kind));
        let add = move |edit: &mut Edit, name: &str| _ = edit.create_named(kind, Id::PACK, name);
        let edit_it = move || campaign().latest(kind, OWNER, Id::PACK, 1).iter().for_each(|new| editors::open(new.id));
        card(title).child((entries, composer_then(label, Id::PACK, add, edit_it)))
    };
    together((
        card("Attacks").child(progression()),
        card("Words").child(editable("captioned", Id::PACK, WORD_CLASS, "Word for Class")),
        lists.into_iter().map(list),
    ))
}

pub(super) fn progression() -> View {
    choice(Id::PACK, PROGRESSION, "Attack progression")
}
