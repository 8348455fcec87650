//! Making a character. All that comes from the pack is copied, so changing the pack harms no one.

use super::{masters, sheet, suggestions, words};
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Field, Id, Kind, RecordType, ids,
        kinds::{Character, Class, Item, Pack, Question, Relationship, Step},
        likeness, people, scene,
        wording::{joined, when},
    },
    engines::indie_hack::{
        records::{Aptitude, Copyable, Skill, score_field},
        terms::Occasion,
    },
    rules::{
        Word,
        dice::{Dice, signed},
        indie_hack::{Attribute, STARTING_FALLEN, Scores, Tone},
    },
    store::schema::KindSpec,
};

/// How many of a class's aptitudes a new character takes.
pub(super) const APTITUDES: usize = 2;

/// A character's luck, gift or flaw.
pub type Adjustment = Field<Character, Option<Attribute>>;

/// A sheet with nothing on it, to be typed in freely.
pub fn blank(edit: &mut Edit) -> Id<Character> {
    let character = edit.create();
    let fallen = edit.pack().capacity();
    edit.set(character, Character::CAPACITY, if fallen > 0 { fallen } else { STARTING_FALLEN });
    edit.set(character, Character::SCENE, edit.scene());
    likeness::give_colour(edit, character);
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

/// Takes a class in place of the last: its bonuses, proficiencies, skills, gear and questions.
pub fn choose_class(edit: &mut Edit, character: Id<Character>, class: Id<Class>) {
    let last = edit.read(character, Character::SOURCE);
    let Some(class) = edit.get(class).filter(|class| last != Some(class.id())) else { return };
    edit.label("the choice of what to play");
    for kind in [Skill::SPEC, Aptitude::SPEC, Item::SPEC, Question::SPEC] {
        for template in last.map(|last| gifts(edit, last, kind)).unwrap_or_default() {
            let given = copy_of(edit, character, template.id());
            edit.remove(given.filter(|it| !it.is::<Question>() || it.text().is_empty()).map(|it| it.id()));
        }
        // Aptitudes are picked, and a question that was answered has stayed.
        for template in gifts(edit, class.id(), kind).iter().filter(|it| !it.is::<Aptitude>()) {
            if !template.is::<Question>() || copy_of(edit, character, template.id()).is_none() {
                take(edit, character, template);
            }
        }
    }
    edit.set(character, Character::SOURCE, class.id());
    edit.set(character, Character::CLASS, class.name());
    edit.set(character, Character::PROFICIENCIES, class.proficiencies());
    add_up(edit, character);
}

/// What a class gives of one kind, with the pack's own item for each that it lists.
fn gifts(campaign: &Campaign, class: Id<Class>, kind: &KindSpec) -> Vec<Copyable> {
    let resolve = |entry: Copyable| entry.as_a().and_then(|it| listed(campaign, &it)).map_or(entry, Copyable::from);
    entries(campaign, class, kind).into_iter().map(resolve).collect()
}

/// The pack's item that a class's entry stands for. A hack's file says so by name alone.
fn listed(campaign: &Campaign, entry: &Item) -> Option<Item> {
    campaign.get_as(entry.source()).or_else(|| people::pack_item(campaign, &entry.name()))
}

/// Adds one of the pack's items to a class's starting gear.
pub fn list_item(edit: &mut Edit, class: Id<Class>, item: Id<Item>) {
    let entry = edit.create_named_in::<Item>(class, &edit.title(item));
    edit.set(entry, Item::SOURCE, item.any());
}

/// Renames an item and, if it is the pack's, the entries of the classes that list it.
pub fn rename_item(edit: &mut Edit, item: Id<Item>, name: String) {
    let classes = if edit.read(item, Item::OWNER) == Pack::ID { edit.owned::<Class>(Pack::ID) } else { Vec::new() };
    let mut entries: Vec<Item> = classes.iter().flat_map(|class| edit.owned(class.id())).collect();
    entries.retain(|entry| listed(edit, entry).is_some_and(|listed| listed.id() == item));
    edit.set(item, Item::NAME, &name);
    for entry in entries {
        // While it is being typed, the name may be another item's.
        edit.set(entry.id(), Item::SOURCE, item.any());
        edit.set(entry.id(), Item::NAME, &name);
    }
}

/// Ends creation, whichever steps are left.
pub fn finish(edit: &mut Edit, character: Id<Character>) {
    edit.label("finishing the character");
    edit.set(character, Character::UNFINISHED, false);
}

/// A warning, if a character has picked more aptitudes than the rules give.
pub fn too_many_aptitudes(campaign: &Campaign, character: Id<Character>) -> String {
    let picked = campaign.owned::<Aptitude>(character).len();
    when(picked > APTITUDES, &format!("That is {picked} aptitudes, and the rules give two."))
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
    let id = edit.bring_about_in(&first_meeting(character, other), character);
    people::describe(edit, id, other.into(), tone, "");
    edit.set(id, Relationship::NAME, suggestions::first(edit, id).unwrap_or_default());
}

fn first_meeting(character: Id<Character>, other: Id<Character>) -> Cause<Relationship> {
    Cause::new(character.raw().derive(other.raw().0), u64::MAX).linking(Relationship::TO, other)
}

/// Who holds a relationship, if it is one that [`relate`] gave them.
pub fn first_held_by(campaign: &Campaign, relationship: &Relationship) -> Option<Id<Character>> {
    let holder = relationship.owner().cast();
    (first_meeting(holder, relationship.to().cast()).id(campaign) == relationship.id()).then_some(holder)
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
    toward.retain(|relationship| !held.contains(relationship) && campaign.is_live(relationship.id()));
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
    let offered = character.source().map_or(0, |class| campaign.owned::<Aptitude>(class).len());
    let steps = [
        when(character.name().trim().is_empty(), "Name"),
        when(character.source().is_none(), &people::class_word(campaign)),
        when(pack.adjusts() && (character.gift().is_none() || character.flaw().is_none()), "Attributes"),
        when(is_unsworn, &words::masters(campaign)),
        when(!strangers(campaign, character.id()).is_empty(), "Relationships"),
        when(campaign.owned::<Aptitude>(character.id()).len() < offered.min(APTITUDES), "Aptitudes"),
    ];
    let steps = joined(&steps, ", ");
    when(!steps.is_empty(), &format!("Still open: {steps}"))
}

/// What taking a class does: `Tough +2, Clever −1 · Cleave, Hold the line`.
pub fn class_in_words(campaign: &Campaign, class: Id<Class>) -> String {
    scores_and_skills(campaign, sheet::scores(campaign, class), class)
}

pub(super) fn scores_and_skills(campaign: &Campaign, scores: Scores, class: Id<Class>) -> String {
    let scores = Attribute::ALL.iter().zip(scores.0).filter(|(_, score)| *score != 0);
    let scores: Vec<String> = scores
        .map(|(attribute, score)| format!("{} {}", words::attribute(campaign, *attribute), signed(score)))
        .collect();
    let skills: Vec<String> = campaign.owned::<Skill>(class).iter().map(|skill| skill.title()).collect();
    joined(&[scores.join(", "), skills.join(", ")], " · ")
}
