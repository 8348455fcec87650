//! The device that the app uses: localStorage, with a copy of each write in case the browser dies.

use rand::{rand_core::UnwrapErr, rngs::SysRng};

use super::{local::Local, recent};
use crate::{
    rules::dice::{Dice, Fair},
    store::{
        device::{Device, Refusal},
        stamp::Stamp,
    },
};

pub struct Browser;

/// Dice of the system's randomness, through getrandom.
pub fn dice() -> impl Dice {
    Fair(UnwrapErr(SysRng))
}

/// A stamp and a seed for records made outside any campaign.
pub fn fresh() -> (Stamp, u64) {
    (Stamp { time: Browser.now(), writer: (Browser.random() % Stamp::PLAYERS).max(1) }, Browser.random())
}

impl Device for Browser {
    fn keys(&self) -> Vec<String> {
        Local.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        Local.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        recent::write(|device| device.set(key, value))
    }

    fn remove(&self, key: &str) {
        recent::write(|device| device.remove(key));
    }

    fn revoke(&self, key: &str) {
        recent::write(|device| device.revoke(key));
    }

    fn now(&self) -> u64 {
        Local.now()
    }

    fn random(&self) -> u64 {
        Local.random()
    }
}
