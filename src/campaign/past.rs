//! What the store is told of the past: when it ended, what is kept of it, and what a tap can do without.

use super::{
    kinds::{
        Anyone, Bond, Character, Crossable, Dated, Detail, Evening, Foe, Form, Former, Item, Lurker, Note, Person,
        Place, Portrayed, Progress, Question, Region, Relationship, RollTable, Root, Scene, Tile,
    },
    typed::kind::{Any, Kind},
};
use crate::store::{
    former::Moment,
    id::RawId,
    index::Topic,
    record::{KIND, REMOVED, Record},
    schema::{Category, Schema, Shape},
    state::Store,
};

/// An owner's details or relationships that are neither crossed out nor scars.
pub const STANDING: &str = " standing";
/// An owner's scars that are not crossed out.
pub const SCARS: &str = " scars";

/// A hundred evenings leave a character far more past than present, and a tap reads only the present.
pub fn sublist(record: &Record) -> Option<&'static str> {
    let is_written = Detail::is_kind_of(record) || Relationship::is_kind_of(record);
    (is_written && Crossable::CROSSED.read(record).is_none()).then(|| if is_scar(record) { SCARS } else { STANDING })
}

/// Whether the first screen, and any roll made from it, can do without a record.
pub fn is_past(store: &Store, id: RawId) -> bool {
    let record = store.get(id);
    if Former::is_kind_of(&record) {
        return true;
    }
    let now = Root::SCENE.read(&store.get(RawId::ROOT)).unwrap_or(Root::ID.cast());
    let is_at_the_table = |id: RawId| {
        let one = store.get(id);
        Character::is_kind_of(&one) && !Character::ABSENT.read(&one)
    };
    let in_past_scene = store.lineage(id).skip(1).any(|owner| Scene::is_kind_of(&owner) && owner.id() != now.raw());
    let is_distant = Relationship::is_kind_of(&record)
        && [Bond::OWNER, Bond::TO].iter().all(|end| !is_at_the_table(end.read(&record).raw()));
    let crossed = Crossable::CROSSED.read(&record);
    let is_history = (crossed.is_some() || is_scar(&record) || is_distant)
        && ![crossed, Dated::SCENE.read(&record)].contains(&Some(now));
    (in_past_scene || is_history) && Detail::PROGRESS.read(&record) == Progress::Written
}

/// When an evening ended, if it has.
pub fn end_of(evening: &Record) -> Option<Moment> {
    /// No stamp after this could be exported.
    const LATEST: u64 = 1 << 61;

    let done = evening.cell(Evening::DONE.name()).filter(|done| done.value == true)?;
    let Some(ended) = evening.cell(Evening::ENDED.name()).filter(|ended| ended.value.is_u64()) else {
        // Format 1 has only the stamp, and kept no former values.
        let time = done.last_led().unwrap_or(done.stamp).time.min(LATEST);
        return Some(Moment { time, were_empty: &[REMOVED, "crossed"] });
    };
    // Redo stamps an end afresh, after all else that it has brought back.
    let redone = ended.last_written().map_or(0, |stamp| stamp.time);
    Some(Moment { time: ended.value.as_u64()?.max(redone).min(LATEST), were_empty: &[] })
}

/// When the last `most` evenings ended.
pub fn ends(store: &Store, most: usize) -> Vec<u64> {
    let ended = store.list(Topic::flagged(Evening::SPEC, Evening::DONE.name())).rev().take(most);
    ended.filter_map(|id| end_of(&store.get(id))).map(|end| end.time).collect()
}

/// Whether an ended evening keeps what a field held. It does not where a change only corrects or completes its story.
pub fn has_past(schema: &Schema, before: &Record, after: &Record, name: &str) -> bool {
    let Some(kind) = before.kind().and_then(|key| schema.kind(key)) else { return false };
    let is_looks = [Portrayed::EMBLEM.name(), Portrayed::COLOUR.name()].contains(&name);
    let is_layout = name == KIND || is_looks || Anyone::SPOT.has_cell(name);
    let is_completed = match Detail::PROGRESS.read(before) {
        Progress::Written => false,
        Progress::Later => schema.is_text(name) || Detail::PROGRESS.has_cell(name),
        Progress::Owed => true,
    };
    // No story quotes a description, and a players' copy should not keep what was struck from one.
    let described = [Character::SPEC, Person::SPEC, Foe::SPEC, Region::SPEC, Item::SPEC, Question::SPEC, Place::SPEC];
    let is_description = schema.shape_on(kind, name) == Some(Shape::Prose) && described.contains(&kind);
    let is_aside = [Evening::SPEC, Note::SPEC, RollTable::SPEC, Lurker::SPEC, Tile::SPEC].contains(&kind)
        || kind.category == Category::Ledger
        || [Root::PLAYERS_COPY.name(), Root::SHOWS_NUMBERS.name()].contains(&name);
    let is_folded = Any::SAME_AS.read(after).is_some();
    !(is_layout || is_completed || is_description || is_aside || is_folded)
}

fn is_scar(record: &Record) -> bool {
    Detail::FORM.read(record) == Form::Scar
}
