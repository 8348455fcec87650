//! An open campaign: its records, its undo history and its slot in storage.

mod loading;
mod steps;

use std::rc::Rc;

use super::{
    Campaign, Edit, Id, Record, Saving, Stamp, Topic, compaction,
    edit::Change,
    history::{self, History, Step},
    id::hash,
    past, piece,
    saver::Saver,
    storage::{Device, Slot},
};
use crate::rules::Gather;

/// A run of typing in one field: one undo step, and one piece.
struct Run {
    field: (Id, &'static str),
    piece: String,
}

/// A campaign that is open in this tab. Every change to it is saved, and can be undone.
pub struct Session {
    device: Rc<dyn Device>,
    /// Shared with the views between edits.
    campaign: Rc<Campaign>,
    history: History,
    saver: Saver,
    writer: u32,
    run: Option<Run>,
    /// Keys already read, or found unreadable.
    seen: std::collections::BTreeSet<u64>,
    /// The pieces of merges that were read. If one goes, another tab has undone it.
    merges: Vec<String>,
    unreadable: Vec<String>,
}

impl Session {
    /// Opens what the first screen needs. [`Self::load_more`] brings the past scenes.
    pub fn open(device: Rc<dyn Device>, slot: Slot) -> Self {
        let mut session = Self {
            writer: (device.random() as u32).max(1),
            device,
            campaign: Rc::default(),
            history: History::default(),
            saver: Saver { slot, ..Saver::default() },
            run: None,
            seen: Default::default(),
            merges: Vec::new(),
            unreadable: Vec::new(),
        };
        session.load_present();
        session
    }

    /// Stores records as a new campaign in a fresh slot.
    pub fn create(device: Rc<dyn Device>, records: &[Record]) -> Self {
        let slot = Slot(Id(device.random()));
        let mut session = Self::open(device, slot);
        session.campaign_mut().absorb(records);
        session.queue_everything();
        session.save();
        session
    }

    pub fn campaign(&self) -> &Rc<Campaign> {
        &self.campaign
    }

    pub fn slot(&self) -> Slot {
        self.saver.slot
    }

    pub fn saving(&self) -> Saving {
        self.saver.state
    }

    /// Keys of this slot that are damaged or newer than this release. They are never touched.
    pub fn unreadable(&self) -> &[String] {
        &self.unreadable
    }

    /// The stamp for something written now.
    pub fn stamp(&self) -> Stamp {
        Stamp { time: self.device.now(), writer: self.writer }
    }

    pub fn watch(&mut self, watcher: fn(Topic)) {
        self.campaign_mut().watcher = Some(watcher);
    }

    /// The topics changed since the last call, or `None` for all of them.
    pub fn take_changed(&mut self) -> Option<Vec<Topic>> {
        self.campaign_mut().take_changed()
    }

    /// Makes one undo step, and saves it. Edits in a row that name the same `typing` field share a step.
    pub fn edit(&mut self, typing: Option<(Id, &'static str)>, change: &mut dyn FnMut(&mut Edit)) {
        let changes = self.apply(change);
        if changes.is_empty() {
            return;
        }
        let run = self.run.take().filter(|run| Some(run.field) == typing);
        match run {
            Some(_) => self.history.extend(changes),
            None => self.history.push(Step::Edit(changes)),
        }
        let Some(Step::Edit(changes)) = self.history.done.last() else { return };
        let text = piece::write(&history::patch(&self.campaign, changes));
        let piece = self.queue(text, run.map(|run| run.piece));
        self.run = typing.map(|field| Run { field, piece });
        self.save();
    }

    pub fn end_typing(&mut self) {
        self.run = None;
    }

    /// Writes whatever is waiting, or the whole campaign if storage was emptied under it.
    pub fn save(&mut self) {
        if self.saver.was_wiped(&*self.device) {
            self.queue_everything();
        }
        self.saver.flush(&*self.device);
    }

    /// Compacts once if there is enough to do, and returns whether it did.
    pub fn compact(&mut self) -> bool {
        let keep = |key: &str| {
            self.history.needs(key)
                || self.run.as_ref().is_some_and(|run| run.piece == key)
                || self.unreadable.iter().any(|unreadable| unreadable == key)
        };
        compaction::compact(&*self.device, self.slot(), &self.campaign, &keep)
    }

    fn campaign_mut(&mut self) -> &mut Campaign {
        Rc::make_mut(&mut self.campaign)
    }

    fn apply(&mut self, change: &mut dyn FnMut(&mut Edit)) -> Vec<Change> {
        let (stamp, seed) = (self.stamp(), self.device.random());
        let mut edit = Edit::new(self.campaign_mut(), stamp, seed);
        change(&mut edit);
        let changes = edit.changes;
        self.campaign_mut().in_hand.clear();
        changes
    }

    fn queue_everything(&mut self) {
        let pieces = past::sort_out(&self.campaign, self.campaign.records().cloned().gather());
        self.saver.waiting.clear();
        self.merges.clear();
        let keys = self.saver.queue_batch(&*self.device, pieces);
        self.seen.extend(keys.iter().map(|key| hash(key)));
    }

    fn queue(&mut self, text: String, replaces: Option<String>) -> String {
        let key = self.saver.queue(&*self.device, text, replaces);
        self.seen.insert(hash(&key));
        key
    }
}
