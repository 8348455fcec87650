//! Ties each view to just the records and lists that it read.

use std::{cell::OnceCell, rc::Rc};

use leptos::{prelude::*, reactive::graph::Observer};

use crate::store::index::Topic;

/// Topics share triggers by their hash, so memory is bounded. A collision costs one needless check.
const TRIGGERS: usize = 8192;

#[derive(Clone)]
pub struct Topics(Rc<[OnceCell<ArcTrigger>]>);

impl Default for Topics {
    fn default() -> Self {
        Self(vec![OnceCell::new(); TRIGGERS].into())
    }
}

impl Topics {
    pub fn track(&self, topic: Topic) {
        if Observer::get().is_some() {
            self.trigger(topic).get_or_init(ArcTrigger::new).track();
        }
    }

    pub fn notify(&self, topic: Topic) {
        if let Some(trigger) = self.trigger(topic).get() {
            trigger.notify();
        }
    }

    pub fn notify_all(&self) {
        self.0.iter().filter_map(OnceCell::get).for_each(Notify::notify);
    }

    fn trigger(&self, topic: Topic) -> &OnceCell<ArcTrigger> {
        &self.0[(topic.0 % TRIGGERS as u64) as usize]
    }
}
