//! Ties each view to just the records and lists that it read.

use leptos::{prelude::*, reactive::graph::Observer};

use crate::campaign::Topic;

/// Topics share triggers by their hash, so memory is bounded. A collision costs one needless check.
const TRIGGERS: usize = 8192;

thread_local! {
    static ALL: Vec<std::cell::OnceCell<ArcTrigger>> = vec![std::cell::OnceCell::new(); TRIGGERS];
}

fn place(topic: Topic) -> usize {
    (topic.0 % TRIGGERS as u64) as usize
}

pub fn track(topic: Topic) {
    if Observer::get().is_some() {
        ALL.with(|all| all[place(topic)].get_or_init(ArcTrigger::new).track());
    }
}

pub fn notify(topic: Topic) {
    ALL.with(|all| all[place(topic)].get().map(Notify::notify));
}

pub fn notify_all() {
    ALL.with(|all| all.iter().filter_map(|trigger| trigger.get()).for_each(Notify::notify));
}

/// State that lives as long as the page, and that views can follow.
pub struct Global<T> {
    value: std::cell::RefCell<T>,
    trigger: ArcTrigger,
}

impl<T: Default> Default for Global<T> {
    fn default() -> Self {
        Self { value: Default::default(), trigger: ArcTrigger::new() }
    }
}

impl<T: Clone> Global<T> {
    pub fn get(&self) -> T {
        if Observer::get().is_some() {
            self.trigger.track();
        }
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        self.value.replace(value);
        self.trigger.notify();
    }
}
