//! Which records a tap and the first screen can do without.

use super::{
    kinds::{Bond, Character, Crossable, Dated, Detail, Form, Progress, Relationship, Root, Scene},
    typed::kind::Kind,
};
use crate::store::{id::RawId, record::Record, state::Store};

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

fn is_scar(record: &Record) -> bool {
    Detail::FORM.read(record) == Form::Scar
}
