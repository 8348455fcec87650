//! Evenings of play. Ending one resets nothing, so a scene can run on into the next.
//!
//! Where an evening is optional here, `None` stands for the scenes that belong to no evening.

use super::{
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    journal,
    kinds::{Crossable, Dated, Detail, Evening, Note, Relationship, Root, Scene},
    scene,
    typed::{
        field::Field,
        id::Id,
        kind::{Any, Kind, ids},
    },
};

/// The evening being played, or the last one if it has ended.
pub fn current(campaign: &Campaign) -> Option<Evening> {
    campaign.get(campaign.root().evening())
}

pub fn is_under_way(campaign: &Campaign) -> bool {
    current(campaign).is_some_and(|evening| !evening.done())
}

pub fn end(edit: &mut Edit) {
    if let Some(evening) = current(edit) {
        edit.set(evening.id(), Evening::DONE, true);
    }
}

/// Starts the next evening in the scene where play stopped. Two devices that both do so make one evening.
pub fn start(edit: &mut Edit) -> Id<Evening> {
    end(edit);
    let campaign = edit.root().campaign().map_or(Root::ID.raw(), Id::raw);
    let mut next = Cause::<Evening>::new(campaign, current(edit).map_or(0, |last| last.id().raw().0));
    while let Some(played) = edit.recall(next.id(edit)).filter(Evening::done) {
        next = Cause::new(played.id().raw(), 0);
    }
    let evening = edit.bring_about(&next);
    edit.move_last(evening);
    edit.set(evening, Evening::BEGAN, edit.now());
    edit.set(evening, Evening::SCENE, edit.scene());
    edit.set(Root::ID, Root::EVENING, evening);
    evening
}

/// Every evening, oldest first, after `None` if any scene belongs to none.
pub fn all(campaign: &Campaign) -> Vec<Option<Id<Evening>>> {
    let undated = (!scenes(campaign, None).is_empty()).then_some(None);
    undated.into_iter().chain(ids(&campaign.all::<Evening>()).into_iter().map(Some)).collect()
}

pub fn before(campaign: &Campaign, evening: Id<Evening>) -> Option<Id<Evening>> {
    ids(&campaign.all::<Evening>()).windows(2).find(|pair| pair[1] == evening).map(|pair| pair[0])
}

/// The evening that a recap or a GM's preparation looks back on.
pub fn last_finished(campaign: &Campaign) -> Option<Id<Evening>> {
    let now = current(campaign)?;
    if now.done() { Some(now.id()) } else { before(campaign, now.id()) }
}

/// `Evening 2: The bell below`.
pub fn title(campaign: &Campaign, evening: impl Into<Option<Id<Evening>>>) -> String {
    let evening = evening.into();
    let numbered = campaign.all::<Evening>().into_iter().zip(1..).find(|(one, _)| Some(one.id()) == evening);
    let Some((evening, number)) = numbered else { return "Other scenes".to_owned() };
    match evening.name().trim() {
        "" => format!("Evening {number}"),
        name => format!("Evening {number}: {name}"),
    }
}

/// The scenes played in an evening, after the one that it took over if anything more happened there.
pub fn scenes(campaign: &Campaign, evening: impl Into<Option<Id<Evening>>>) -> Vec<Scene> {
    let Some(evening) = evening.into() else {
        return scene::played(campaign).into_iter().filter(|scene| campaign.get(scene.evening()).is_none()).collect();
    };
    let mut scenes = campaign.linked(Scene::EVENING, evening);
    if let Some(carried) = campaign.get(campaign.read(evening, Evening::SCENE)).filter(|it| !scenes.contains(it)) {
        let is_now = carried.id() == campaign.scene() && campaign.root().evening() == Some(evening);
        if is_now || !entries(campaign, evening, carried.id()).is_empty() {
            scenes.insert(0, carried);
        }
    }
    scenes.retain(|scene| !scene.secret());
    scenes
}

/// The journal's entries for the part of a scene that was played in one evening.
pub fn entries(campaign: &Campaign, evening: impl Into<Option<Id<Evening>>>, scene: Id<Scene>) -> Vec<Any> {
    let (evening, mut entries) = (evening.into(), journal::entries(campaign, scene));
    entries.retain(|entry| at(campaign, scene, entry) == evening);
    entries
}

/// The records that were made in an evening, by the field that names their scene.
pub fn made<K: Kind>(campaign: &Campaign, evening: Id<Evening>, scene_field: Field<K, Option<Id<Scene>>>) -> Vec<K> {
    let made_in = |scene: Scene| {
        let records = campaign.linked(scene_field, scene.id()).into_iter();
        records.filter(move |record| at(campaign, scene.id(), record.borrow()) == Some(evening))
    };
    scenes(campaign, evening).into_iter().flat_map(made_in).collect()
}

/// The evening in which `record` was made, in `scene`.
pub fn at(campaign: &Campaign, scene: Id<Scene>, record: &Any) -> Option<Id<Evening>> {
    let noted = record.as_a::<Note>().and_then(|note| note.evening());
    let resumed = campaign.linked(Evening::SCENE, scene).into_iter().rfind(|evening| evening.order() < record.order());
    let begun = campaign.recall(scene).and_then(|scene| scene.evening());
    campaign.get(noted).or(resumed).or_else(|| campaign.get(begun)).map(|evening| evening.id())
}

/// Whether a person, relationship, oath or detail was there, and not crossed out, when `evening` ended.
pub fn stood_after(campaign: &Campaign, evening: Id<Evening>, record: &Any) -> bool {
    let ended = campaign.get(evening).map_or(0, |evening| evening.order());
    let is_later = |scene: Id<Scene>, dated_by: &Any| {
        campaign.get(at(campaign, scene, dated_by)).is_some_and(|when| when.order() > ended)
    };
    let made = record.as_a::<Dated>().and_then(|dated| dated.scene());
    let crossed = record.as_a::<Crossable>().and_then(|crossable| crossable.crossed());
    // A crossing has no time of its own, but what replaced the record has.
    !made.is_some_and(|scene| is_later(scene, record))
        && crossed.is_none_or(|scene| is_later(scene, successor(campaign, record).as_ref().unwrap_or(record)))
}

/// The scar of a wound, or what a relationship was turned into.
fn successor(campaign: &Campaign, record: &Any) -> Option<Any> {
    if let Some(wound) = record.as_a::<Detail>() {
        return campaign.latest(Detail::SOURCE, wound.id(), 1).pop().map(Any::from);
    }
    campaign.latest(Relationship::SOURCE, record.as_a::<Relationship>()?.id(), 1).pop().map(Any::from)
}

/// Adds a note to a scene's story, under the evening in which it is being read.
pub fn note(edit: &mut Edit, evening: impl Into<Option<Id<Evening>>>, scene: Id<Scene>, text: &str) -> Id<Note> {
    let note = edit.create_in::<Note>(scene);
    edit.set(note, Note::TEXT, text);
    edit.set(note, Note::EVENING, evening);
    note
}
