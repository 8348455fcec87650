//! Five phones that edit, undo, compact, reload and merge at random, while writes fail.

use super::*;
use crate::store::{
    device::{Device, Refusal},
    id::{RawId, mix},
    saver::Saving,
};

const DAY: u64 = 24 * 60 * 60 * 1000;

struct Seat {
    phone: Rc<Phone>,
    session: Session,
    /// The records that this phone made and said were saved, and those that it has yet to save.
    saved: Vec<RawId>,
    unsaved: Vec<RawId>,
}

impl Seat {
    fn pick<K: Kind>(&self, dice: u64) -> Option<Id<K>> {
        let all = ids(&self.session.campaign().all::<K>());
        all.get(dice as usize % all.len().max(1)).copied()
    }

    fn act(&mut self, dice: u64, files: &[CampaignFile]) {
        let character = self.pick::<Character>(dice >> 8).expect("Wren is never removed");
        let detail = self.pick::<Detail>(dice >> 16);
        let words = format!("Wörds {:x}", dice >> 24);
        let session = &mut self.session;
        let add = |session: &mut Session, name| session.play(|edit| edit.create_named_in::<Detail>(character, name));
        match dice % 24 {
            0 => self.unsaved.push(session.play(|edit| edit.create_named::<Character>(&words)).raw()),
            1..=3 => self.unsaved.push(add(session, words.as_str()).raw()),
            4 => self.unsaved.push(add(session, "Gashed arm").raw()),
            5..=7 => session.type_in(character, Character::TEXT, |edit| edit.set(character, Character::TEXT, words)),
            8 | 9 => _ = session.play(|edit| detail.map(|detail| edit.set(detail, Detail::NAME, words))),
            10 => _ = session.play(|edit| detail.map(|detail| edit.toggle(detail, Any::SECRET))),
            11 => session.play(|edit| edit.remove(detail)),
            12..=14 => _ = session.undo(),
            15 => _ = session.redo(),
            16 => self.phone.refusal.set(Some(Refusal::Full)),
            17 | 18 => {
                self.phone.refusal.set(None);
                session.replica.save();
            }
            19 => _ = session.replica.compact(),
            20 if dice.is_multiple_of(5) => self.close_while_compacting((dice >> 8) as usize % 50),
            _ if files.is_empty() => {}
            _ => self.merge(&files[(dice >> 8) as usize % files.len()]),
        }
        if self.session.replica.saving() == Saving::Saved {
            self.saved.append(&mut self.unsaved);
        }
    }

    fn close_while_compacting(&mut self, steps: usize) {
        self.phone.closes_after.set(Some(steps));
        self.session.replica.compact();
        self.phone.closes_after.set(None);
        let reopened = reopen(&self.phone, &self.session);
        if self.session.replica.saving() == Saving::Saved {
            assert_eq!(records(&reopened), records(&self.session));
        }
        self.session = reopened;
        self.unsaved.clear();
    }

    fn merge(&mut self, file: &CampaignFile) {
        let before = records(&self.session);
        accept(&mut self.session, file);
        assert_recoverable(&self.session, &[before, file.records.clone()].concat());
    }
}

/// Every name and note in `records` either stands, was knowingly written over, or is in the list of replaced text.
fn assert_recoverable(session: &Session, records: &[Record]) {
    let kept = session.campaign().replaced_texts();
    for (record, field) in records.iter().flat_map(|record| [(record, "name"), (record, "text")]) {
        let words = record.text(field);
        let now = session.replica.store().get(record.id());
        let was_seen = now.cell(field).zip(record.cell(field)).is_some_and(|(now, was)| now.follows(was));
        let stands = words.is_empty() || now.text(field) == words || was_seen;
        assert!(stands || kept.iter().any(|kept| kept.owner().raw() == record.id() && kept.text() == words), "{words}");
    }
}

/// Returns how many texts were replaced, and how many compacted pieces were written.
fn simulate(seed: u64) -> (usize, usize) {
    let start = records(&wren().1);
    let seat = |place: u64| {
        let phone = Phone::new(seed * 10 + place + 2);
        phone.clock.set(phone.clock.get() + [0, 0, 0, DAY, 2 * DAY][place as usize] - DAY * u64::from(place == 0));
        Seat { session: create(&phone, &start), phone, saved: Vec::new(), unsaved: Vec::new() }
    };
    let (mut seats, mut files): (Vec<Seat>, Vec<CampaignFile>) = ((0..5).map(seat).collect(), Vec::new());
    let first_keys: Vec<String> = seats.iter().flat_map(|seat| seat.phone.keys()).collect();
    for turn in 0..900 {
        let dice = mix(seed << 32 | turn);
        let seat = &mut seats[(dice % 5) as usize];
        seat.act(mix(dice), &files);
        if turn % 25 == 0 {
            files.push(match turn % 3 {
                0 => CampaignFile::read(whole(&seat.session).to_json().as_bytes(), 0).unwrap(),
                1 => sent_by_link(&CampaignFile::players(&seat.session)),
                _ => CampaignFile::character(&seat.session, seat.pick(dice >> 8).unwrap()),
            });
        }
    }

    let last_words: Vec<Record> = seats.iter().flat_map(|seat| records(&seat.session)).collect();
    seats.iter().for_each(|seat| seat.phone.refusal.set(None));
    for place in (0..5).cycle().take(10) {
        let file = whole(&seats[place].session);
        seats[(place + 1) % 5].merge(&file);
    }
    let end = records(&seats[0].session);
    for seat in &mut seats {
        seat.session.replica.save();
        let stored = reopen(&seat.phone, &seat.session);
        assert_eq!(records(&stored), end, "seed {seed}");
        assert!(seat.saved.iter().all(|id| stored.replica.store().get(*id).kind().is_some()), "seed {seed}");
    }
    assert_recoverable(&seats[0].session, &last_words);
    let compacted =
        seats.iter().flat_map(|seat| seat.phone.keys()).filter(|key| key.contains(":n") && !first_keys.contains(key));
    (replaced_texts(&seats[0].session).len(), compacted.count())
}

#[test]
fn five_phones_end_equal_with_no_saved_record_missing_and_every_replaced_text_recoverable() {
    for seed in 0..6 {
        let (replaced, compacted) = simulate(seed);
        assert!(replaced > 0 && compacted > 0, "seed {seed} tried too little");
    }
}
