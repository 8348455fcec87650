//! An open campaign: its records, its undo history and its slot in storage.

use std::rc::Rc;

use super::{
    Campaign, Edit, Id, Record, Saving, Stamp, Topic, compaction,
    edit::Change,
    history::{self, History, Step},
    piece,
    saver::Saver,
    storage::{Class, Device, Slot},
};

/// A run of typing in one field: one undo step, and one piece.
struct Run {
    field: (Id, &'static str),
    piece: String,
}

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
            unreadable: Vec::new(),
        };
        session.load_present();
        session
    }

    /// Stores records as a new campaign in a fresh slot.
    pub fn create(device: Rc<dyn Device>, records: &[Record]) -> Self {
        let slot = Slot(Id(device.random()));
        let mut session = Self::open(device, slot);
        let records = session.campaign_mut().absorb(records);
        let pieces = piece::sort_out(&session.campaign, records);
        let keys = session.saver.queue_batch(&*session.device, pieces);
        session.seen.extend(keys.iter().map(|key| super::id::hash(key)));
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

    /// Merges records in as one undo step. Returns whether any cell was new.
    pub fn merge(&mut self, incoming: &[Record]) -> bool {
        let Some(step) = self.bring(incoming) else { return false };
        self.history.push(step);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Takes back the last step, and says what it was about.
    pub fn undo(&mut self) -> Option<String> {
        let step = self.history.done.pop()?;
        let (opposite, subject) = self.reverse(step)?;
        self.history.undone.push(opposite);
        Some(subject)
    }

    pub fn redo(&mut self) -> Option<String> {
        let step = self.history.undone.pop()?;
        let (opposite, subject) = self.reverse(step)?;
        self.history.done.push(opposite);
        Some(subject)
    }

    /// Writes whatever is waiting.
    pub fn save(&mut self) {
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

    /// Reads one more piece, and returns whether there was one.
    pub fn load_more(&mut self) -> bool {
        self.unseen().first().map(|key| self.load(key)).is_some()
    }

    /// Reads all that is stored, as export and merge need.
    pub fn load_all(&mut self) {
        while self.load_where(&|_| true) {}
    }

    /// Takes in another tab's write, or its removal of a key.
    pub fn hear(&mut self, key: &str, value: Option<&str>) {
        if Slot::of(key) != Some(self.slot()) {
            return;
        }
        if self.slot().is_deleted(&*self.device) {
            return self.save();
        }
        match value {
            Some(text) => self.take_in(key, text),
            None if self.slot().parse_key(key).is_some_and(|key| key.class == Class::Merge) => self.reload(),
            None => {}
        }
    }

    /// Reads storage afresh, since another tab has undone a merge or compacted one.
    fn reload(&mut self) {
        let old = std::mem::take(&mut self.campaign);
        self.seen.clear();
        self.unreadable.clear();
        self.load_all();
        let unsaved: Vec<Record> =
            self.saver.waiting.iter().flat_map(|piece| piece::read(&piece.text)).flatten().collect();
        self.campaign_mut().absorb(&unsaved);
        // Changing the old campaign into the new tells the views just what changed.
        let new = std::mem::replace(&mut self.campaign, old);
        let ids: Vec<Id> = self.campaign.records().chain(new.records()).map(|record| record.id).collect();
        for id in ids {
            if new.raw(id) != self.campaign.raw(id) {
                self.campaign_mut().replace(new.raw(id));
            }
        }
    }

    fn load_present(&mut self) {
        let slot = self.slot();
        while self.load_where(&|key| slot.parse_key(key).is_none_or(|key| key.class != Class::Past)) {}
    }

    /// Callers repeat this until it finds nothing, since another tab may compact between listing and reading.
    fn load_where(&mut self, wanted: &dyn Fn(&str) -> bool) -> bool {
        let mut keys = self.unseen();
        keys.retain(|key| wanted(key));
        keys.iter().for_each(|key| self.load(key));
        !keys.is_empty()
    }

    fn unseen(&self) -> Vec<String> {
        let mut keys = self.slot().keys(&*self.device);
        keys.retain(|key| !self.seen.contains(&super::id::hash(key)));
        keys
    }

    fn load(&mut self, key: &str) {
        self.seen.insert(super::id::hash(key));
        if let Some(text) = self.device.get(key) {
            self.take_in(key, &text);
        }
    }

    fn take_in(&mut self, key: &str, text: &str) {
        self.seen.insert(super::id::hash(key));
        match self.slot().parse_key(key).and_then(|_| piece::read(text).ok()) {
            Some(records) => {
                let news = self.campaign_mut().absorb(&records);
                // The run's next piece must not repeat, or its undo skip, what the other tab wrote.
                self.run.take_if(|run| news.iter().any(|record| record.id == run.field.0));
            }
            None if self.unreadable.iter().any(|known| known == key) => {}
            None => self.unreadable.push(key.to_owned()),
        }
    }

    fn campaign_mut(&mut self) -> &mut Campaign {
        Rc::make_mut(&mut self.campaign)
    }

    fn apply(&mut self, change: &mut dyn FnMut(&mut Edit)) -> Vec<Change> {
        let (stamp, seed) = (self.stamp(), self.device.random());
        let mut edit = Edit::new(self.campaign_mut(), stamp, seed);
        change(&mut edit);
        edit.changes
    }

    fn queue(&mut self, text: String, replaces: Option<String>) -> String {
        let key = self.saver.queue(&*self.device, text, replaces);
        self.seen.insert(super::id::hash(&key));
        key
    }

    fn bring(&mut self, incoming: &[Record]) -> Option<Step> {
        self.load_all();
        self.run = None;
        // A file may give one record twice.
        let incoming: Vec<Record> = Campaign::from_records(incoming).records().cloned().collect();
        let mut before: Vec<Record> = incoming.iter().map(|record| self.campaign.raw(record.id)).collect();
        let came = self.campaign_mut().absorb(&incoming);
        before.retain(|record| came.binary_search_by_key(&record.id, |came| came.id).is_ok());
        if came.is_empty() {
            return None;
        }
        let pieces = piece::split(&came).into_iter().map(|text| (Class::Merge, text)).collect();
        let pieces = self.saver.queue_batch(&*self.device, pieces);
        self.seen.extend(pieces.iter().map(|key| super::id::hash(key)));
        self.save();
        Some(Step::Merge { came, before, pieces })
    }

    /// Takes a step back, and returns the step that takes that back.
    fn reverse(&mut self, step: Step) -> Option<(Step, String)> {
        self.run = None;
        let merge = || "the merge".to_owned();
        let reversed = match step {
            Step::Edit(changes) => {
                let writer = self.writer;
                let opposite = self.apply(&mut |edit| history::reverse(edit, &changes, writer));
                if !opposite.is_empty() {
                    self.queue(piece::write(&history::patch(&self.campaign, &opposite)), None);
                }
                (Step::Edit(opposite), history::subject(&self.campaign, &changes))
            }
            Step::Merge { came, before, pieces } => {
                self.saver.withdraw(&*self.device, &pieces).then_some(())?;
                history::unmerge(self.campaign_mut(), &came, &before);
                (Step::Unmerged(came), merge())
            }
            Step::Unmerged(came) => (self.bring(&came)?, merge()),
        };
        self.save();
        Some(reversed)
    }
}
