//! Choices of on or off that belong to this device.

use leptos::prelude::*;

use crate::browser::preferences;

/// A preference that views can follow.
#[derive(Clone, Copy)]
pub struct Switch {
    name: &'static str,
    is_on: RwSignal<bool>,
}

/// All of this device's switches.
#[derive(Clone, Copy)]
pub struct Switches {
    pub hide_secrets: Switch,
    /// Whether the player last chose to roll real dice.
    pub real_dice: Switch,
    pub stay_awake: Switch,
    /// Speech input and some assistive tools send single letters that their user did not mean as shortcuts.
    pub no_shortcuts: Switch,
}

pub fn use_switches() -> Switches {
    expect_context()
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            hide_secrets: Switch::new("hide-secrets"),
            real_dice: Switch::new("real-dice"),
            stay_awake: Switch::new("awake"),
            no_shortcuts: Switch::new("no-shortcuts"),
        }
    }
}

impl Switches {
    /// Takes up what storage holds now.
    pub fn reload(self) {
        [self.hide_secrets, self.real_dice, self.stay_awake, self.no_shortcuts].into_iter().for_each(Switch::reload);
    }
}

impl Switch {
    fn new(name: &'static str) -> Self {
        Self { name, is_on: RwSignal::new(is_stored(name)) }
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn set(self, is_on: bool) {
        if self.is_on.get_untracked() != is_on {
            preferences::set(self.name, if is_on { "yes" } else { "" });
            self.is_on.set(is_on);
        }
    }

    pub fn flip(self) {
        self.set(!self.is_on.get_untracked());
    }

    /// Takes up what another tab has chosen.
    pub fn reload(self) {
        let is_on = is_stored(self.name);
        self.is_on.maybe_update(|shown| std::mem::replace(shown, is_on) != is_on);
    }
}

fn is_stored(name: &str) -> bool {
    !preferences::get(name).is_empty()
}
