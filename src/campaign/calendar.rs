//! Which evening a thing belongs to. An evening runs from the end of the one before it to its own end, so what is
//! prepared between two evenings belongs to the second.

use super::{
    access::lookup::Campaign,
    kinds::{Evening, Note, Scene},
    past,
    typed::{id::Id, kind::Any},
};
use crate::store::record::ORDER;

/// The evenings, oldest first. `None` stands for the time after the last has ended, or for all time if there are none.
pub struct Calendar {
    evenings: Vec<Evening>,
    /// When each ended. The one under way has no end yet.
    ends: Vec<u64>,
}

impl Calendar {
    pub fn of(campaign: &Campaign) -> Self {
        let evenings = campaign.all::<Evening>();
        let end = |(place, evening): (usize, &Evening)| match past::end_of(evening.untyped()) {
            Some(end) => end.time,
            None => evenings.get(place + 1).map_or(u64::MAX, |next| next.untyped().made()),
        };
        Self { ends: evenings.iter().enumerate().map(end).collect(), evenings }
    }

    /// How many evenings come before this one.
    pub fn place(&self, evening: Option<Id<Evening>>) -> usize {
        self.evenings.iter().position(|one| Some(one.id()) == evening).unwrap_or(self.evenings.len())
    }

    /// The place of the evening in which a scene began.
    pub fn beginning(&self, scene: &Scene) -> usize {
        // A player's phone may name an evening that is over, or one that the GM had yet to start.
        let is_named = |one: &Evening| Some(one.id()) == scene.evening() && one.untyped().made() <= time(scene);
        self.evenings.iter().position(is_named).unwrap_or(0).max(self.by_time(scene))
    }

    /// The place of the evening in which an entry of `scene` was made.
    pub fn making(&self, scene: &Scene, entry: &Any) -> usize {
        let noted = entry.as_a::<Note>().and_then(|note| note.evening());
        let noted = noted.and_then(|noted| self.evenings.iter().position(|one| one.id() == noted));
        noted.unwrap_or_else(|| self.beginning(scene).max(self.by_time(entry)))
    }

    /// The place of the evening that was under way, or next, when a record took its place in its lists.
    pub fn by_time(&self, record: &Any) -> usize {
        self.ends.iter().position(|end| time(record) <= *end).unwrap_or(self.ends.len())
    }
}

/// A sort key may run ahead of the clock, and its stamp does not.
fn time(record: &Any) -> u64 {
    record.untyped().cell(ORDER).map_or(0, |cell| cell.stamp.time)
}
