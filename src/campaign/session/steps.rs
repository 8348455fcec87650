//! Merging, undoing and redoing.

use super::Session;
use crate::campaign::{
    Campaign, Record,
    history::{self, Step},
    id::hash,
    merge::replaced,
    piece,
    storage::Class,
};
use crate::rules::{Gather, Keep};

impl Session {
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

    fn bring(&mut self, incoming: &[Record]) -> Option<Step> {
        self.load_all();
        self.run = None;
        // A file may give one record twice.
        let incoming = Campaign::from_records(incoming).records().cloned().gather();
        let mut before = incoming.iter().map(|record| self.campaign.raw(record.id)).gather();
        let came = self.campaign_mut().absorb(&incoming);
        before.keep(|record| came.binary_search_by_key(&record.id, |came| came.id).is_ok());
        if came.is_empty() {
            return None;
        }
        let pieces = piece::split(&came).into_iter().map(|text| (Class::Merge, text)).gather();
        let pieces = self.saver.queue_batch(&*self.device, pieces);
        self.seen.extend(pieces.iter().map(|key| hash(key)));
        self.save();
        Some(Step::Merge { came, before, pieces })
    }

    fn mend_after_unmerge(&mut self, came: &[Record], before: &[Record]) {
        // What other tabs wrote meanwhile may have lost to the merge, and wins now.
        self.seen.clear();
        self.load_all();
        // A field that was edited after the merge does not go back, so its old text must stay set aside.
        let mut aside = Vec::new();
        for (came, before) in came.iter().zip(before) {
            let before = before.only(&|cell| came.cell(&cell.name).is_some());
            aside.extend(replaced::between(&before, &self.campaign.raw(came.id)));
        }
        let aside = self.campaign_mut().absorb(&aside);
        if !aside.is_empty() {
            self.queue(piece::write(&aside), None);
        }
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
                self.mend_after_unmerge(&came, &before);
                (Step::Unmerged(came), merge())
            }
            Step::Unmerged(came) => (self.bring(&came)?, merge()),
        };
        self.save();
        Some(reversed)
    }
}
