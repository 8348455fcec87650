//! What a store needs from the browser.

/// Why a write failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Blocked,
}

/// localStorage, a clock and randomness.
pub trait Device {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    /// Removes a key that is needless, and would do no harm if it came back.
    fn remove(&self, key: &str);
    /// Removes a key that must not come back.
    fn revoke(&self, key: &str) {
        self.remove(key);
    }
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u64;
}
