//! A pretend browser for native tests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::{
    Campaign, Edit, Id, Record, Session,
    id::mix,
    storage::{Device, Refusal},
};

/// localStorage in memory, a clock that ticks at each look, and seeded randomness.
#[derive(Default)]
pub struct Phone {
    pub store: RefCell<BTreeMap<String, String>>,
    pub clock: Cell<u64>,
    pub seed: Cell<u64>,
    /// While set, every write fails.
    pub refusal: Cell<Option<Refusal>>,
    /// After this many more writes and removals, the tab is closed and nothing more happens.
    pub closes_after: Cell<Option<usize>>,
}

impl Phone {
    pub fn new(seed: u64) -> Rc<Self> {
        Rc::new(Self { clock: Cell::new(1_800_000_000_000), seed: Cell::new(mix(seed)), ..Self::default() })
    }

    /// The campaign as a new tab would find it.
    pub fn reopen(self: &Rc<Self>, session: &Session) -> Session {
        let mut session = Session::open(self.clone(), session.slot());
        session.load_all();
        session
    }

    pub fn characters_used(&self) -> usize {
        self.store.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn is_open(&self) -> bool {
        let left = self.closes_after.get();
        self.closes_after.set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }
}

impl Device for Phone {
    fn keys(&self) -> Vec<String> {
        self.store.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        assert!(key.is_ascii() && value.is_ascii(), "storage holds ASCII only");
        self.refusal.get().map_or(Ok(()), Err)?;
        if self.is_open() {
            self.store.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.is_open() {
            self.store.borrow_mut().remove(key);
        }
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 7)
    }

    fn random(&self) -> u64 {
        self.seed.set(self.seed.get().wrapping_add(1));
        mix(mix(self.seed.get()) ^ 0x5eed)
    }
}

impl Session {
    /// One tap, and what it returns.
    pub fn tap<T>(&mut self, change: impl FnOnce(&mut Edit) -> T) -> T {
        let (mut change, mut result) = (Some(change), None);
        self.edit(None, &mut |edit| result = change.take().map(|change| change(edit)));
        result.expect("the edit ran")
    }
}

/// Every record with its stamps, for comparing campaigns.
pub fn records(campaign: &Campaign) -> Vec<Record> {
    campaign.records().cloned().collect()
}

/// What a player can see: the values of the records that are not removed.
pub fn visible(campaign: &Campaign) -> Vec<(Id, String, serde_json::Value)> {
    let shown = campaign.records().filter(|record| campaign.get(record.id).exists());
    let cells =
        shown.flat_map(|record| record.cells().iter().map(|cell| (record.id, cell.name.clone(), cell.value.clone())));
    cells.filter(|(_, _, value)| !value.is_null()).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
