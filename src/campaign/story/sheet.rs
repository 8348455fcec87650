//! The top and the foot of a printed sheet, which are the same in every game. With no character, they are blank.

use crate::campaign::{
    access::lookup::Campaign,
    detail,
    kinds::{Character, Note},
    people,
    printout::Printout,
};

pub fn begin(campaign: &Campaign, character: Option<&Character>) -> Printout {
    let class = character.map(Character::class).unwrap_or_default();
    Printout {
        title: character.map_or_else(|| "Name:".to_owned(), |character| character.title()),
        subtitle: format!("{}: {class}", people::class_word(campaign)),
        ..Printout::default()
    }
}

pub fn finish(campaign: &Campaign, character: Option<&Character>, sheet: &mut Printout) {
    let held = character.into_iter().flat_map(|character| people::held(campaign, character.id()));
    sheet.rule("Relationships", held.map(|it| format!("{}: {}", campaign.title(it.to()), detail::label(&it))), 6);
    let notes = character.into_iter().flat_map(|character| campaign.owned::<Note>(character.id()));
    sheet.rule("Notes", notes.map(|note| note.text()).chain(character.map(Character::text)), 4);
}
