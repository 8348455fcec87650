//! Characters, other people, and the relationships between them.

use super::{
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    detail, journal,
    kinds::{
        Anyone, Bond, Character, Class, Event, Foe, Happening, Item, Oath, Pack, Person, Region, Relationship, Scene,
    },
    presence,
    typed::{id::Id, kind::Any},
    wording::{arrow, pack_word},
};
use crate::{rules::detail::Tone, store::id::hash};

/// Everyone who can hold a relationship, characters first.
pub fn everyone(campaign: &Campaign) -> Vec<Anyone> {
    let characters = campaign.all::<Character>().into_iter().map(Anyone::from);
    characters.chain(campaign.all::<Person>().into_iter().map(Anyone::from)).collect()
}

/// Adds someone who is not a player's character; in a region, they are one of its notables.
pub fn add_person(edit: &mut Edit, region: Option<Id<Region>>, name: &str) -> Id<Person> {
    let person = edit.create_named(name);
    edit.set(person, Person::REGION, region);
    edit.set(person, Person::SCENE, edit.scene());
    person
}

/// Brings someone into a scene by name. If the table knows no one of that name, they are new, and of its region.
pub fn introduce(edit: &mut Edit, scene: Id<Scene>, name: &str, is_hidden: bool) -> Id<Person> {
    let wanted = name.trim().to_lowercase();
    if let Some(known) = edit.all::<Person>().iter().find(|known| known.name().to_lowercase() == wanted) {
        presence::bring_on(edit, known.id(), scene, is_hidden);
        return known.id();
    }
    let region = edit.get(edit.read(scene, Scene::REGION)).filter(|region| !region.secret());
    // Two devices that each bring on a stranger of one name bring on one person.
    let cause = Cause::<Person>::new(scene.raw(), hash(&wanted));
    let is_shared = !is_hidden && !edit.is_secret(scene) && edit.recall(cause.id(edit)).is_none();
    let person = if is_shared { edit.bring_about(&cause) } else { edit.create() };
    edit.set(person, Person::NAME, name.trim());
    edit.set(person, Person::REGION, region.map(|region| region.id()));
    edit.set(person, Person::SCENE, scene);
    presence::bring_on(edit, person, scene, is_hidden);
    // One who is made for a prepared scene is secret until it is played.
    edit.set(person, Any::SECRET, is_hidden || edit.read(scene, Any::SECRET));
    person
}

pub fn relate(
    edit: &mut Edit,
    holder: impl Into<Id<Anyone>>,
    to: impl Into<Id<Anyone>>,
    tone: Tone,
    name: &str,
) -> Id<Relationship> {
    let relationship = edit.create_in(holder);
    describe(edit, relationship, to.into(), tone, name);
    relationship
}

/// Says whom a relationship is about, and how, as of this scene.
pub fn describe(edit: &mut Edit, relationship: Id<Relationship>, to: Id<Anyone>, tone: Tone, name: &str) {
    edit.set(relationship, Relationship::TO, to);
    edit.set(relationship, Relationship::TONE, tone);
    edit.set(relationship, Relationship::SCENE, edit.scene());
    edit.set(relationship, Relationship::NAME, name.trim());
}

/// The relationships that `holder` holds and that are neither crossed out nor to someone who is gone.
pub fn held(campaign: &Campaign, holder: impl Into<Id<Anyone>>) -> Vec<Relationship> {
    campaign.standing::<Relationship>(holder).into_iter().filter(|held| campaign.get(held.to()).is_some()).collect()
}

/// The relationships that someone holds or is the subject of, either those crossed out or the rest.
pub fn involving(campaign: &Campaign, one: Id<Anyone>, are_crossed: bool) -> Vec<Relationship> {
    let mut all = [campaign.owned(one), campaign.linked(Relationship::TO, one)].concat();
    all.retain(|it| {
        it.crossed().is_some() == are_crossed && campaign.is_live(it.id()) && campaign.get(it.to()).is_some()
    });
    all
}

/// The oaths that stand sworn to a person, if the pack's rules have oaths.
pub fn oaths_to(campaign: &Campaign, person: Id<Person>) -> Vec<Oath> {
    let mut oaths = campaign.linked(Oath::TO, person);
    oaths.retain(|oath| oath.crossed().is_none() && campaign.is_live(oath.id()) && campaign.game().has_oaths(campaign));
    oaths
}

/// Crosses a relationship out and makes its opposite, so that the past can still be drawn.
pub fn turn(edit: &mut Edit, id: Id<Relationship>) -> Option<Id<Relationship>> {
    let old = edit.get(id)?;
    let (tone, name) =
        if old.tone() == Tone::Negative { (Tone::Positive, "Reconciled") } else { (Tone::Negative, "Soured") };
    edit.set(id, Relationship::CROSSED, edit.scene());
    let successor = relate(edit, old.owner(), old.to(), tone, &format!("{name}: {}", old.title()));
    edit.set(successor, Relationship::SOURCE, id);
    edit.set(successor, Any::SECRET, old.secret());
    Some(successor)
}

/// `Wren → Oda`.
pub fn direction(campaign: &Campaign, bond: &(impl Clone + Into<Bond>)) -> String {
    let bond: Bond = bond.clone().into();
    arrow(&campaign.title(bond.owner()), &campaign.title(bond.to()))
}

/// A person takes the field against the party. The foe shares their details.
pub fn become_foe(edit: &mut Edit, id: Id<Person>) -> Option<Id<Foe>> {
    let name = edit.get(id)?.title();
    let foe = edit.create_named_in(edit.scene(), &name);
    take_the_field(edit, id, foe);
    Some(foe)
}

/// Brings a person into the scene as this foe.
pub fn take_the_field(edit: &mut Edit, id: Id<Person>, foe: Id<Foe>) {
    let is_hidden = presence::is_hidden(edit, id);
    edit.set(foe, Foe::OWNER, edit.scene());
    edit.set(foe, Foe::SOURCE, id);
    edit.set(foe, Any::SECRET, is_hidden);
    edit.set(id, Person::ALLY, false);
    let line = journal::log(edit, id.any(), is_hidden.then(|| foe.any()), "");
    edit.set(line, Event::HAPPENING, Happening::BecomesFoe);
}

/// A foe who was a person stands in the scene as one again. The person keeps the foe, and so all that befell it.
pub fn stand_down(edit: &mut Edit, id: Id<Foe>) {
    let Some((foe, person)) = edit.get(id).zip(detail::person_behind(edit, id)) else { return };
    edit.set(id, Foe::OWNER, person.id().any());
    presence::bring_on(edit, person.id(), edit.scene(), foe.secret());
    // Otherwise a foe whom the players have fought would vanish behind a person who is still secret.
    if !foe.secret() {
        presence::reveal(edit, person.id());
    }
    journal::log(edit, person.id().any(), id.any(), &format!("{} is no longer a foe.", person.title()));
    edit.label("the truce");
}

/// Hands an item, and its details, to someone else.
pub fn give(edit: &mut Edit, id: Id<Item>, to: impl Into<Id<Any>>) {
    let (Some(item), to) = (edit.get(id), to.into()) else { return };
    edit.set(id, Item::OWNER, to);
    edit.move_last(id);
    let line = journal::log(edit, item.owner(), to, "");
    edit.set(line, Event::HAPPENING, Happening::Passes);
    edit.set(line, Event::ITEM, id);
}

/// The pack's item of this name, whatever its capitals.
pub fn pack_item(campaign: &Campaign, name: &str) -> Option<Item> {
    let name = name.to_lowercase();
    campaign.owned::<Item>(Pack::ID).into_iter().find(|item| item.name().to_lowercase() == name)
}

/// The pack's class that a character took, or whose name they bear.
pub fn class_of(campaign: &Campaign, character: &Character) -> Option<Class> {
    let name = character.class();
    campaign
        .owned::<Class>(Pack::ID)
        .into_iter()
        .find(|class| class.name() == name)
        .or(campaign.get(character.source()))
}

/// The pack's word for a class.
pub fn class_word(campaign: &Campaign) -> String {
    pack_word(campaign, Pack::WORD_CLASS, "Class")
}
