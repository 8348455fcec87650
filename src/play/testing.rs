//! Campaigns and dice for native tests.

use super::start;
use crate::campaign::{Id, Kind, Session, Stamp, fields::*, testing::Phone};
use crate::rules::dice::Dice;

/// Dice that show these faces, in order.
pub struct Loaded(pub Vec<u32>);

impl Dice for Loaded {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.remove(0);
        assert!((1..=sides).contains(&face), "a d{sides} cannot show {face}");
        face
    }
}

/// An engine's sample, freshly opened.
pub fn sample(engine: Engine) -> Session {
    Session::create(Phone::new(1), &start::sample(engine, Stamp { time: 1, writer: 1 }, 1).unwrap())
}

impl Session {
    /// The record of this kind and name, preferring one in play to the pack's.
    pub fn find(&self, kind: Kind, name: &str) -> Id {
        let campaign = self.campaign();
        let mut found = campaign.all(kind);
        found.retain(|record| record.text(NAME) == name);
        let in_play = found.iter().find(|record| campaign.lineage(record.id).iter().all(|owner| owner.id != Id::PACK));
        in_play.or(found.first()).unwrap_or_else(|| panic!("no {kind:?} is called {name}")).id
    }
}
