//! Making a character. All that comes from the pack is copied, so changing the pack harms no one.

use super::{masters, sheet, suggestions, words};
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Field, Id, Kind, RecordType, ids,
        kinds::{Character, Class, Item, Pack, Question, Relationship, Step},
        people, scene,
        wording::{joined, when},
    },
    engines::indie_hack::{
        records::{Aptitude, Copyable, Skill, score_field},
        terms::Occasion,
    },
    rules::{
        Word,
        dice::Dice,
        indie_hack::{Attribute, STARTING_FALLEN, Tone},
    },
    store::schema::KindSpec,
};

/// How many of a class's aptitudes a new character takes.
const APTITUDES: usize = 2;

/// A character's luck, gift or flaw.
pub type Adjustment = Field<Character, Option<Attribute>>;

/// A sheet with nothing on it, to be typed in freely.
pub fn blank(edit: &mut Edit) -> Id<Character> {
    let character = edit.create();
    let fallen = edit.pack().capacity();
    edit.set(character, Character::CAPACITY, if fallen > 0 { fallen } else { STARTING_FALLEN });
    edit.set(character, Character::SCENE, edit.scene());
    character
}

/// A sheet that goes through the pack's steps, with its random bonus rolled.
pub fn begin(edit: &mut Edit, dice: &mut dyn Dice) -> Id<Character> {
    let character = blank(edit);
    edit.set(character, Character::UNFINISHED, true);
    if edit.pack().adjusts() {
        adjust(edit, character, Character::LUCK, Attribute::ALL[dice.roll(3) as usize - 1]);
    }
    for step in edit.owned::<Step>(Pack::ID) {
        edit.create_named_in::<Question>(character, &step.name());
    }
    character
}

/// Takes a class in place of the last: its bonuses, proficiencies, skills, first aptitudes, gear and questions.
pub fn choose_class(edit: &mut Edit, character: Id<Character>, class: Id<Class>) {
    let Some(class) = edit.get(class) else { return };
    for kind in [Skill::SPEC, Aptitude::SPEC, Item::SPEC, Question::SPEC] {
        for given in entries(edit, character, kind).iter().filter(|entry| entry.source().is_some()) {
            if !given.is::<Question>() || given.text().is_empty() {
                edit.remove(given.id());
            }
        }
        let most = if kind == Aptitude::SPEC { APTITUDES } else { usize::MAX };
        for template in entries(edit, class.id(), kind).into_iter().take(most) {
            // A class lists its gear by name, and the pack's item of that name says what it is.
            let item = template.as_a::<Item>().and_then(|item| people::pack_item(edit, &item.name()));
            take(edit, character, &item.map_or(template, Copyable::from));
        }
    }
    edit.set(character, Character::SOURCE, class.id());
    edit.set(character, Character::CLASS, class.name());
    edit.set(character, Character::PROFICIENCIES, class.proficiencies());
    add_up(edit, character);
}

pub fn adjust(edit: &mut Edit, character: Id<Character>, adjustment: Adjustment, attribute: Attribute) {
    edit.set(character, adjustment, attribute);
    add_up(edit, character);
}

fn add_up(edit: &mut Edit, character: Id<Character>) {
    let Some(sheet) = edit.get(character) else { return };
    let bonuses = sheet.source().map(|class| sheet::scores(edit, class)).unwrap_or_default();
    for &attribute in Attribute::ALL {
        let one_if = |adjusted| i32::from(adjusted == Some(attribute));
        let score = bonuses.of(attribute) + one_if(sheet.luck()) + one_if(sheet.gift()) - one_if(sheet.flaw());
        edit.set(character, score_field(attribute), score);
    }
}

/// What a class offers or a character has, of one kind.
pub fn entries(campaign: &Campaign, owner: impl Into<Id<Any>>, kind: &KindSpec) -> Vec<Copyable> {
    campaign.owned_of_kind(owner, kind).into_iter().filter_map(Copyable::narrow).collect()
}

/// The copy that a character has of something from the pack.
pub fn copy_of(campaign: &Campaign, character: Id<Character>, template: Id<Copyable>) -> Option<Copyable> {
    let kind = campaign.get(template)?.kind();
    entries(campaign, character, kind).into_iter().find(|copy| copy.source() == Some(template.any()))
}

/// Gives `holder` a copy of something from the pack.
pub fn take<K: RecordType>(edit: &mut Edit, holder: impl Into<Id<Any>>, template: &K) -> Id<K>
where
    Id<K>: Into<Id<Copyable>>,
{
    let copy = edit.copy(template, holder);
    edit.set(copy, Copyable::SOURCE, template.borrow().id());
    copy
}

pub fn toggle(edit: &mut Edit, character: Id<Character>, template: Id<Copyable>) {
    if let Some(copy) = copy_of(edit, character, template) {
        edit.remove(copy.id());
    } else if let Some(template) = edit.get(template) {
        take(edit, character, &template);
    }
}

/// Gives a character a relationship to another in suggested words, or changes the tone of the one they have.
pub fn relate(edit: &mut Edit, character: Id<Character>, other: Id<Character>, tone: Tone) {
    let cause = Cause::new(character.raw().derive(other.raw().0), u64::MAX).linking(Relationship::TO, other);
    let id = edit.bring_about_in(&cause, character);
    people::describe(edit, id, other.into(), tone, "");
    edit.set(id, Relationship::NAME, suggestions::first(edit, id).unwrap_or_default());
}

/// The other characters of the party to whom this one holds no relationship yet.
pub fn strangers(campaign: &Campaign, character: Id<Character>) -> Vec<Character> {
    let held = campaign.owned::<Relationship>(character);
    let mut others = scene::party(campaign);
    others.retain(|other| other.id() != character && held.iter().all(|held| held.to() != other.id()));
    others
}

/// Those of the party who hold no relationship to this character yet.
pub fn unmet(campaign: &Campaign, character: Id<Character>) -> Vec<Character> {
    let mut others = scene::party(campaign);
    others.retain(|other| ids(&strangers(campaign, other.id())).contains(&character));
    others
}

/// The relationships that a character holds, and then those toward them.
pub fn relationships(campaign: &Campaign, character: Id<Character>) -> Vec<Relationship> {
    let held = people::held(campaign, character);
    let mut toward = campaign.linked(Relationship::TO, character);
    toward.retain(|relationship| !held.contains(relationship));
    [held, toward].concat()
}

/// Names that no other character has.
pub fn suggested_names(campaign: &Campaign, character: Id<Character>) -> Vec<String> {
    let others = campaign.all::<Character>().into_iter().filter(|other| other.id() != character);
    let taken: Vec<String> = others.map(|other| other.name()).collect();
    suggestions::offer(campaign, Occasion::Name, "", character.raw(), &taken)
}

/// The steps that a character has not been through, none of which stops them being finished.
pub fn steps_left(campaign: &Campaign, character: &Character) -> String {
    let pack = campaign.pack();
    let is_unsworn = !pack.no_masters() && masters::oaths(campaign, character.id()).is_empty();
    let steps = [
        when(character.name().trim().is_empty(), "Name"),
        when(character.source().is_none(), &people::class_word(campaign)),
        when(pack.adjusts() && (character.gift().is_none() || character.flaw().is_none()), "Attributes"),
        when(is_unsworn, &words::masters(campaign)),
        when(!strangers(campaign, character.id()).is_empty(), "Relationships"),
    ];
    let steps = joined(&steps, ", ");
    when(!steps.is_empty(), &format!("Still open: {steps}"))
}
