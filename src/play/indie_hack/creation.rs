//! Making a character. All that comes from the pack is copied, so changing the pack harms no one.

use super::{suggestions, terms::*};
use crate::campaign::Field;
use crate::play::{
    people,
    wording::{joined, when},
};
use crate::rules::dice::Dice;

/// How many of a class's aptitudes a new character takes.
pub const APTITUDES: usize = 2;

/// A sheet with nothing on it, to be typed in freely.
pub fn blank(edit: &mut Edit) -> Id {
    let character = edit.create(Kind::Character, Id::NONE);
    let fallen = edit.pack().get(CAPACITY);
    edit.set(character, CAPACITY, if fallen > 0 { fallen } else { STARTING_FALLEN });
    edit.set(character, SCENE, edit.scene());
    character
}

/// A sheet that goes through the pack's steps, with its random bonus rolled.
pub fn begin(edit: &mut Edit, dice: &mut dyn Dice) -> Id {
    let character = blank(edit);
    edit.set(character, UNFINISHED, true);
    if edit.pack().get(ADJUSTS) {
        adjust(edit, character, LUCK, Attribute::ALL[(dice.roll(3) as usize - 1) % 3]);
    }
    for step in edit.owned(Id::PACK, Kind::Step) {
        edit.create_named(Kind::Question, character, step.text(NAME));
    }
    character
}

/// Takes a class in place of the last: its bonuses, proficiencies, skills, first aptitudes, gear and questions.
pub fn choose_class(edit: &mut Edit, character: Id, class: Id) {
    for kind in [Kind::Skill, Kind::Aptitude, Kind::Item, Kind::Question] {
        for given in edit.owned(character, kind).iter().filter(|record| record.get(SOURCE).is_some()) {
            if !given.is(Kind::Question) || given.text(TEXT).is_empty() {
                edit.remove(given.id);
            }
        }
        let most = if kind == Kind::Aptitude { APTITUDES } else { usize::MAX };
        for template in edit.owned(class, kind).iter().take(most) {
            // A class lists its gear by name, and the pack's item of that name says what it is.
            let item = if kind == Kind::Item { edit.pack_item(template.text(NAME)) } else { None };
            take(edit, character, item.map_or(template.id, |item| item.id));
        }
    }
    let class = edit.get(class);
    edit.set(character, SOURCE, class.id);
    edit.write(character, CLASS, class.text(NAME));
    edit.write(character, PROFICIENCIES, class.text(PROFICIENCIES));
    add_up(edit, character);
}

/// The attribute on which `LUCK`, `GIFT` or `FLAW` falls.
pub fn adjusted(character: &Record, field: Field<i32>) -> Option<Attribute> {
    Attribute::ALL.get(usize::try_from(character.get(field) - 1).ok()?).copied()
}

pub fn adjust(edit: &mut Edit, character: Id, field: Field<i32>, attribute: Attribute) {
    edit.set(character, field, attribute.index() as i32 + 1);
    add_up(edit, character);
}

fn add_up(edit: &mut Edit, character: Id) {
    let (sheet, class) = (edit.get(character), edit.follow(character, SOURCE));
    for attribute in Attribute::ALL.iter().copied() {
        let one_if = |field| i32::from(adjusted(&sheet, field) == Some(attribute));
        let field = score_field(attribute);
        edit.set(character, field, class.get(field) + one_if(LUCK) + one_if(GIFT) - one_if(FLAW));
    }
}

/// The copy that `holder` has of something from the pack.
pub fn copy_of(campaign: &Campaign, holder: Id, template: Id) -> Option<Record> {
    let kind = campaign.get(template).kind()?;
    campaign.owned(holder, kind).into_iter().find(|copy| copy.get(SOURCE) == template)
}

pub fn take(edit: &mut Edit, holder: Id, template: Id) -> Id {
    let copy = edit.copy(template, holder);
    edit.set(copy, SOURCE, template);
    copy
}

pub fn toggle(edit: &mut Edit, character: Id, template: Id) {
    match copy_of(edit, character, template) {
        Some(copy) => edit.remove(copy.id),
        None => _ = take(edit, character, template),
    }
}

/// Gives a character a relationship to another in suggested words, or changes the tone of the one they have.
pub fn relate(edit: &mut Edit, character: Id, other: Id, tone: Tone) {
    let cause = Cause::new(Kind::Relationship, character.derive(other.0), u64::MAX).linking(TO, other);
    let id = edit.bring_about(&cause, character);
    people::relate_as(edit, id, (character, other), tone, "");
    let words = suggestions::for_detail(edit, id).into_iter().next().unwrap_or_default();
    edit.write(id, NAME, &words);
}

/// The other characters of the party to whom this one holds no relationship yet.
pub fn strangers(campaign: &Campaign, character: Id) -> Vec<Record> {
    let held = campaign.owned(character, Kind::Relationship);
    let mut others = crate::play::scene::party(campaign);
    others.keep(|other| other.id != character && held.iter().all(|held| held.get(TO) != other.id));
    others
}

/// The steps that a character has not been through, none of which stops them being finished.
pub fn steps_left(campaign: &Campaign, character: Id) -> String {
    let (sheet, pack) = (campaign.get(character), campaign.pack());
    let is_unsworn = !pack.get(NO_MASTERS) && super::masters::oaths(campaign, character).is_empty();
    let steps = [
        when(sheet.text(NAME).trim().is_empty(), "Name"),
        when(!sheet.get(SOURCE).is_some(), &people::class_word(campaign)),
        when(pack.get(ADJUSTS) && (sheet.get(GIFT) == 0 || sheet.get(FLAW) == 0), "Attributes"),
        when(is_unsworn, &super::words::masters(campaign)),
        when(!strangers(campaign, character).is_empty(), "Relationships"),
    ];
    let steps = joined(&steps, ", ");
    when(!steps.is_empty(), &format!("Still open: {steps}"))
}
