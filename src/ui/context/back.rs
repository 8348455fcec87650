//! A spare history entry, which lets Back close a dialog or a roll rather than leave the screen.

use leptos::prelude::*;

use crate::browser::address;

#[derive(Clone, Copy)]
pub struct Back {
    /// A `popstate` event does not say which entry was left.
    is_caught: StoredValue<bool>,
}

impl Default for Back {
    fn default() -> Self {
        Self { is_caught: StoredValue::new(address::is_spare()) }
    }
}

impl Back {
    /// Makes the next Back close what has just been opened.
    pub fn catch(self) {
        address::add_spare();
        self.is_caught.set_value(true);
    }

    /// Notes that the history has moved, and returns whether it left a spare entry.
    pub fn moved(self) -> bool {
        std::mem::replace(&mut self.is_caught.write_value(), address::is_spare())
    }
}
