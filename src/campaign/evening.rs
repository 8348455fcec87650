//! Evenings of play. Ending one resets nothing, so a scene can run on into the next.
//!
//! Where an evening is optional here, `None` stands for the time since the last one ended. What is read of an ended
//! evening is as it stood at its end.

use super::{
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    calendar::Calendar,
    journal,
    kinds::{Crossable, Dated, Evening, Note, Root, Scene},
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

fn under_way(campaign: &Campaign) -> Option<Id<Evening>> {
    current(campaign).filter(|evening| !evening.done()).map(|evening| evening.id())
}

pub fn is_under_way(campaign: &Campaign) -> bool {
    under_way(campaign).is_some()
}

pub fn end(edit: &mut Edit) {
    if let Some(evening) = under_way(edit) {
        edit.label("the end of the evening");
        edit.set(evening, Evening::DONE, true);
        edit.set(evening, Evening::ENDED, edit.latest_time());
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
    edit.label("the new evening");
    edit.move_last(evening);
    edit.set(evening, Evening::BEGAN, edit.now());
    edit.set(evening, Evening::SCENE, edit.scene());
    edit.set(Root::ID, Root::EVENING, evening);
    evening
}

/// Every evening, oldest first, and then `None` if anything has happened since the last ended.
pub fn all(campaign: &Campaign) -> Vec<Option<Id<Evening>>> {
    let since = (!is_under_way(campaign) && !scenes(campaign, None).is_empty()).then_some(None);
    ids(&campaign.all::<Evening>()).into_iter().map(Some).chain(since).collect()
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
    match heading(campaign, evening.into()) {
        (Some(number), name) => format!("{number}: {name}"),
        (None, title) => title,
    }
}

/// `Evening 2` and `The bell below`. An evening with no name has its number in the name's place.
pub fn heading(campaign: &Campaign, evening: Option<Id<Evening>>) -> (Option<String>, String) {
    let numbered = campaign.all::<Evening>().into_iter().zip(1..).find(|(one, _)| Some(one.id()) == evening);
    let Some((evening, number)) = numbered else {
        return (None, if current(campaign).is_some() { "Between evenings" } else { "The story so far" }.to_owned());
    };
    let number = format!("Evening {number}");
    match evening.name().trim() {
        "" => (None, number),
        name => (Some(number), name.to_owned()),
    }
}

/// The scenes played in an evening: earlier ones in which anything more happened, and those that began in it.
pub fn scenes(campaign: &Campaign, evening: impl Into<Option<Id<Evening>>>) -> Vec<Scene> {
    let evening = evening.into();
    campaign.after(evening, |campaign| {
        let calendar = Calendar::of(campaign);
        let place = calendar.place(evening);
        let now = (campaign.root().evening() == evening).then(|| campaign.scene());
        let notes = evening.map(|evening| campaign.linked(Note::EVENING, evening)).unwrap_or_default();
        let was_resumed = |scene: &Scene| {
            let is_recent = |entry: Any| calendar.by_time(&entry) >= place;
            (journal::newest(campaign, scene.id()).any(is_recent)
                || notes.iter().any(|note| note.owner() == scene.id()))
                && !entries_of(campaign, &calendar, place, scene).is_empty()
        };
        let is_played = |scene: &Scene| match calendar.beginning(scene) {
            _ if now == Some(scene.id()) && calendar.beginning(scene) <= place => true,
            began if began < place => was_resumed(scene),
            began => began == place && !scene::is_stray(campaign, scene),
        };
        scene::played(campaign).into_iter().filter(is_played).collect()
    })
}

/// What a scene was called in an evening, and whether it had begun in an earlier one.
pub fn scene_title(campaign: &Campaign, evening: Option<Id<Evening>>, scene: Id<Scene>) -> String {
    campaign.after(evening, |campaign| {
        let calendar = Calendar::of(campaign);
        let is_continued =
            campaign.recall(scene).is_some_and(|scene| calendar.beginning(&scene) < calendar.place(evening));
        campaign.title(scene) + if is_continued { ", continued" } else { "" }
    })
}

/// The journal's entries for the part of a scene that was played in one evening.
pub fn entries(campaign: &Campaign, evening: impl Into<Option<Id<Evening>>>, scene: Id<Scene>) -> Vec<Any> {
    let evening = evening.into();
    campaign.after(evening, |campaign| {
        let calendar = Calendar::of(campaign);
        let entries = |scene| entries_of(campaign, &calendar, calendar.place(evening), &scene);
        campaign.recall(scene).map(entries).unwrap_or_default()
    })
}

fn entries_of(campaign: &Campaign, calendar: &Calendar, place: usize, scene: &Scene) -> Vec<Any> {
    let mut entries = journal::entries(campaign, scene.id());
    entries.retain(|entry| calendar.making(scene, entry) == place);
    entries
}

/// The records that were made in an evening, by the field that names their scene.
pub fn made<K: Kind>(campaign: &Campaign, evening: Id<Evening>, scene_field: Field<K, Option<Id<Scene>>>) -> Vec<K> {
    campaign.after(evening, |campaign| {
        let calendar = &Calendar::of(campaign);
        let place = calendar.place(Some(evening));
        let made_in = |scene: Scene| {
            let records = campaign.linked(scene_field, scene.id()).into_iter();
            records.filter(move |record| calendar.making(&scene, record.borrow()) == place)
        };
        scenes(campaign, evening).into_iter().flat_map(made_in).collect()
    })
}

/// Whether a person, relationship, oath or detail, read as it stood after `evening`, was there and not crossed out.
pub fn stood_after(campaign: &Campaign, evening: Id<Evening>, record: &Any) -> bool {
    // A sample's evenings were all written at one moment, so only its scenes tell them apart.
    let is_later = |scene: Id<Scene>| {
        let began_in = campaign.get(campaign.recall(scene).and_then(|scene| scene.evening()));
        began_in.zip(campaign.get(evening)).is_some_and(|(began_in, evening)| began_in.order() > evening.order())
    };
    !record.as_a::<Dated>().and_then(|dated| dated.scene()).is_some_and(is_later)
        && record.as_a::<Crossable>().and_then(|crossable| crossable.crossed()).is_none_or(is_later)
}

/// Adds a note to a scene's story, under the evening in which it is being read.
pub fn note(edit: &mut Edit, evening: impl Into<Option<Id<Evening>>>, scene: Id<Scene>, text: &str) -> Id<Note> {
    let note = edit.create_in::<Note>(scene);
    edit.set(note, Note::TEXT, text);
    edit.set(note, Note::EVENING, evening);
    note
}

/// Adds a note to the scene being played: under this evening, or between evenings if it has ended.
pub fn jot(edit: &mut Edit, text: &str, is_secret: bool) -> Id<Note> {
    let note = note(edit, under_way(edit), edit.scene(), text);
    edit.set(note, Any::SECRET, is_secret);
    note
}
