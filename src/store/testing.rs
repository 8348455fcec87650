//! A pretend browser for native tests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::{
    device::{Device, Refusal},
    id::mix,
};

/// localStorage in memory, a clock that ticks at each look, and seeded randomness.
#[derive(Default)]
pub struct Phone {
    pub store: RefCell<BTreeMap<String, String>>,
    pub clock: Cell<u64>,
    pub seed: Cell<u64>,
    /// While set, every write fails.
    pub refusal: Cell<Option<Refusal>>,
    /// The most characters that it holds. A write that adds none is taken even past that.
    pub quota: Cell<Option<usize>>,
    /// After this many more writes and removals, the tab is closed and nothing more happens.
    pub closes_after: Cell<Option<usize>>,
}

impl Phone {
    pub fn new(seed: u64) -> Rc<Self> {
        Rc::new(Self { clock: Cell::new(1_800_000_000_000), seed: Cell::new(mix(seed)), ..Self::default() })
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
        let (was, is) = (self.get(key).map_or(0, |old| key.len() + old.len()), key.len() + value.len());
        if self.quota.get().is_some_and(|quota| is > was && self.characters_used() + is - was > quota) {
            return Err(Refusal::Full);
        }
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

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
