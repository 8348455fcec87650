//! Carrying copies of recent writes to IndexedDB, and back at start. Nothing waits for it, so it may fail or hang.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen_futures::spawn_local;

use super::{copies::Copies, local::Local};
use crate::store::{
    device::Device,
    recent::{Batch, KEPT_FOR, Recent, Replayed},
};

/// How many milliseconds pass between two looks for copies that are old enough to drop.
const BETWEEN_PRUNINGS: u64 = 10 * 60 * 1000;

thread_local! {
    static RECENT: Rc<Recent> = Rc::new(Recent::new(Rc::new(Local)));
    /// It is here while it rests: not before the replay, nor while it carries a batch.
    static CARRIER: Cell<Option<Carrier>> = const { Cell::new(None) };
}

/// Writes to localStorage, and sends the copies once the tap is over.
pub fn write<T>(change: impl FnOnce(&Recent) -> T) -> T {
    let result = change(&recent());
    if let Some(carrier) = CARRIER.take() {
        spawn_local(carrier.work());
    }
    result
}

/// Puts back what localStorage lost, and tells `then` if there was any. See [`Recent::replay`] for `was_seen`.
pub fn start(was_seen: bool, then: impl FnOnce(Replayed) + 'static) {
    let recent = recent();
    spawn_local(async move {
        let mut carrier = Carrier { copies: Copies::open().await.ok(), pruned: 0 };
        if let Some(copies) = &carrier.copies
            && let Ok(lost) = copies.after(recent.lost_after()).await
        {
            let replayed = recent.replay(lost, was_seen);
            if !replayed.refused.is_empty() {
                // They are in no other safe place yet.
                carrier.pruned = Local.now();
            }
            if replayed != Replayed::default() {
                then(replayed);
            }
            carrier.prune().await;
        }
        carrier.work().await;
    });
}

fn recent() -> Rc<Recent> {
    RECENT.with(Rc::clone)
}

struct Carrier {
    copies: Option<Copies>,
    /// When it last dropped old copies.
    pruned: u64,
}

impl Carrier {
    /// Carries batches until none is left, or one is refused. That one goes with the next write's.
    async fn work(mut self) {
        let recent = recent();
        while let Some(batch) = Some(recent.take_batch()).filter(|batch| !batch.is_empty()) {
            // Clearing the site's data closes the connection, so a second try opens another.
            if !self.carry(&batch).await && !self.carry(&batch).await {
                recent.return_batch(batch);
                break;
            }
            self.prune().await;
        }
        CARRIER.set(Some(self));
    }

    async fn carry(&mut self, batch: &Batch) -> bool {
        let copies = match self.copies.take() {
            Some(copies) => Ok(copies),
            None => Copies::open().await,
        };
        if let Ok(copies) = copies
            && copies.keep(batch).await == Ok(true)
        {
            self.copies = Some(copies);
        }
        self.copies.is_some()
    }

    async fn prune(&mut self) {
        let now = Local.now();
        if let Some(copies) = self.copies.as_ref().filter(|_| now.abs_diff(self.pruned) > BETWEEN_PRUNINGS) {
            self.pruned = now;
            let _ = copies.drop_before(now.saturating_sub(KEPT_FOR)).await;
        }
    }
}
