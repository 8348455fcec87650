//! A browser that dies before localStorage is on disk.

use std::collections::BTreeMap;

use super::*;
use crate::store::{
    piece,
    recent::{Recent, Replayed, Write},
    slot::{Slot, slots},
};

type Disk = BTreeMap<String, String>;

/// localStorage, and the database of copies beside it.
struct Browser {
    phone: Rc<Phone>,
    copies: BTreeMap<String, Write>,
}

impl Browser {
    /// A browser whose one tab has a new campaign of Wren.
    fn playing() -> (Self, Rc<Recent>, Session, Id<Character>) {
        let (_, model, wren) = wren();
        let mut browser = Self { phone: Phone::new(3), copies: BTreeMap::new() };
        let (tab, _) = browser.start();
        let session = Session::create(tab.clone(), &records(&model), games());
        browser.send(&tab);
        (browser, tab, session, wren)
    }

    fn tab(&self) -> Rc<Recent> {
        Rc::new(Recent::new(self.phone.clone()))
    }

    fn start(&mut self) -> (Rc<Recent>, Replayed) {
        let tab = self.tab();
        let replayed = self.replay(&tab, false);
        (tab, replayed)
    }

    fn replay(&mut self, tab: &Recent, was_seen: bool) -> Replayed {
        let lost = self.copies.clone().into_iter().filter(|(_, copy)| copy.mark.time > tab.lost_after());
        let replayed = tab.replay(lost.collect(), was_seen);
        self.send(tab);
        replayed
    }

    fn send(&mut self, tab: &Recent) {
        for (key, copy) in tab.take_batch() {
            match copy {
                Some(copy) => self.copies.insert(key, copy),
                None => self.copies.remove(&key),
            };
        }
    }

    fn disk(&self) -> Disk {
        self.phone.store.borrow().clone()
    }

    /// Dies with only `disk` written, and starts again.
    fn die(&mut self, disk: &Disk) -> Replayed {
        self.phone.store.replace(disk.clone());
        self.start().1
    }

    fn read(&self, slot: Slot) -> Vec<Record> {
        let mut session = Session::open(self.phone.clone(), slot, games());
        session.replica.load_all();
        records(&session)
    }
}

fn merge_a_new_name(session: &mut Session, wren: Id<Character>) {
    let mut other = copy(session, 9);
    rename(&mut other, wren, "Merged");
    assert!(session.replica.merge(&records(&other)));
}

#[test]
fn whatever_reached_the_disk_two_tabs_lose_nothing_and_nothing_comes_back() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    let (other_tab, slot) = (browser.start().0, session.replica.slot());
    let mut other = Session::open(other_tab.clone(), slot, games());
    let doomed = Session::create(tab.clone(), &records(&session), games()).replica.slot();
    let mut disks = vec![Disk::new(), browser.disk()];
    for step in 0..70 {
        match step {
            5 => merge_a_new_name(&mut session, wren),
            7 => _ = session.undo(),
            10..=14 => session.type_in(wren, Character::TEXT, |edit| edit.set(wren, Character::TEXT, "a".repeat(step))),
            20 => doomed.delete(&*other_tab).unwrap(),
            65 => assert!(other.replica.compact()),
            _ if step % 2 == 0 => _ = other.play(|edit| edit.create_named_in::<Detail>(wren, "Bruised")),
            _ => session.play(|edit| place(edit, wren, step as i32)),
        }
        browser.send(&tab);
        browser.send(&other_tab);
        disks.push(browser.disk());
    }
    let (whole, copies) = (browser.read(slot), browser.copies.clone());
    assert!(whole.iter().any(|record| record.text("name") == "Wren"));
    for (step, disk) in disks.iter().enumerate() {
        browser.copies = copies.clone();
        // The second death comes before the replay is on disk either.
        for _ in 0..2 {
            browser.die(disk);
            assert_eq!(slots(&*browser.phone), [slot], "step {step}");
            assert!(browser.read(slot) == whole, "step {step}");
        }
    }
}

#[test]
fn a_start_after_nothing_was_lost_reads_no_copy_and_writes_nothing() {
    let (mut browser, ..) = Browser::playing();
    let (disk, tab) = (browser.disk(), browser.tab());
    assert!(browser.copies.values().all(|copy| copy.mark.time <= tab.lost_after()));
    assert_eq!(browser.replay(&tab, false), Replayed::default());
    assert_eq!(browser.disk(), disk);
}

#[test]
fn a_merge_that_was_undone_while_no_copies_were_kept_stays_undone() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    merge_a_new_name(&mut session, wren);
    browser.send(&tab);
    session.undo();
    assert_eq!(browser.start().1, Replayed::default());
}

#[test]
fn a_clock_that_is_set_back_loses_nothing() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    let disk = browser.disk();
    browser.phone.clock.set(1000);
    rename(&mut session, wren, "Robin");
    browser.send(&tab);
    browser.die(&disk);
    assert_eq!(name(&reopen(&browser.phone, &session), wren), "Robin");
}

#[test]
fn storage_that_was_cleared_stays_empty_and_its_copies_go() {
    for was_seen in [true, false] {
        let (mut browser, ..) = Browser::playing();
        if !was_seen {
            // An hour has passed since the history began.
            browser.copies.remove("tallow:mark");
        }
        browser.phone.store.take();
        browser.replay(&browser.tab(), was_seen);
        assert_eq!((browser.disk().len(), browser.copies.len()), (0, 0));
    }
}

#[test]
fn copies_from_before_storage_was_cleared_do_not_enter_its_next_history() {
    let (mut browser, tab, ..) = Browser::playing();
    browser.phone.store.take();
    browser.phone.clock.set(1000);
    tab.set("tallow:preference:real-dice", "\"yes\"").unwrap();
    browser.send(&tab);
    browser.start();
    assert_eq!(slots(&*browser.phone), []);
}

#[test]
fn what_a_page_writes_before_its_replay_stands_and_hides_nothing() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    let (disk, key) = (browser.disk(), "tallow:preference:last-campaign");
    rename(&mut session, wren, "Robin");
    tab.set(key, "before").unwrap();
    browser.send(&tab);
    browser.phone.store.replace(disk);
    let tab = browser.tab();
    tab.set(key, "after").unwrap();
    browser.replay(&tab, false);
    assert_eq!(tab.get(key).unwrap(), "after");
    assert_eq!(name(&reopen(&browser.phone, &session), wren), "Robin");
}

#[test]
fn a_piece_with_no_room_is_handed_over_and_nothing_is_removed_for_it() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    let disk = browser.disk();
    browser.phone.quota.set(Some(browser.phone.characters_used()));
    let quota = browser.phone.quota.take();
    rename(&mut session, wren, "Robin");
    browser.send(&tab);
    browser.phone.quota.set(quota);
    let [(slot, text)] = &browser.die(&disk).refused[..] else { panic!("not one piece") };
    assert_eq!((*slot, piece::read(text).unwrap()[0].text("name")), (session.replica.slot(), "Robin"));
    assert_eq!(browser.disk(), disk);
}

#[test]
fn a_deletion_that_made_room_is_replayed_before_what_took_the_room() {
    let (mut browser, tab, mut session, wren) = Browser::playing();
    let doomed = Session::create(tab.clone(), &records(&session), games()).replica.slot();
    browser.phone.quota.set(Some(browser.phone.characters_used()));
    let disk = browser.disk();
    rename(&mut session, wren, "Robin");
    doomed.delete(&*tab).unwrap();
    session.replica.save();
    browser.send(&tab);
    assert_eq!(browser.die(&disk).refused, []);
    assert_eq!(slots(&*browser.phone), [session.replica.slot()]);
    assert_eq!(name(&reopen(&browser.phone, &session), wren), "Robin");
}

#[test]
fn the_copies_hold_no_more_than_storage_does_whether_or_not_they_are_sent() {
    for is_sent in [true, false] {
        let (mut browser, tab, mut session, wren) = Browser::playing();
        for length in 1..200 {
            session.type_in(wren, Character::TEXT, |edit| edit.set(wren, Character::TEXT, "a".repeat(length)));
            if is_sent {
                browser.send(&tab);
            }
        }
        let unsent = tab.take_batch();
        assert_eq!(browser.copies.len() + unsent.len(), 3, "the mark, the campaign and the typing");
        tab.return_batch(unsent);
        session.replica.slot().delete(&*tab).unwrap();
        browser.send(&tab);
        assert!(browser.copies.keys().eq([&session.replica.slot().tombstone(), "tallow:mark"]));
    }
}
