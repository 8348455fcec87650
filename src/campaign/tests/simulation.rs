//! Five phones that edit, undo, compact, reload and merge at random, while writes fail.

use super::*;
use crate::campaign::{
    id::mix,
    storage::{Device, Refusal},
};

const DAY: u64 = 24 * 60 * 60 * 1000;

struct Seat {
    phone: Rc<Phone>,
    session: Session,
    /// The records that this phone made and said were saved, and those that it has yet to save.
    saved: Vec<Id>,
    unsaved: Vec<Id>,
}

impl Seat {
    fn pick(&self, kind: Kind, dice: u64) -> Id {
        let all = self.session.campaign().all(kind);
        all.get(dice as usize % all.len().max(1)).map_or(Id::NONE, |record| record.id)
    }

    fn act(&mut self, dice: u64, files: &[CampaignFile]) {
        let (character, detail) = (self.pick(Kind::Character, dice >> 8), self.pick(Kind::Detail, dice >> 16));
        let words = format!("Wörds {:x}", dice >> 24);
        let session = &mut self.session;
        match dice % 24 {
            0 => self.unsaved.push(session.tap(|edit| edit.create_named(Kind::Character, Id::NONE, &words))),
            1..=3 => self.unsaved.push(session.tap(|edit| edit.create_named(Kind::Detail, character, &words))),
            4 => self.unsaved.push(session.tap(|edit| edit.create_named(Kind::Detail, character, "Gashed arm"))),
            5..=7 => session.edit(Some((character, "text")), &mut |edit| edit.write(character, TEXT, &words)),
            8 | 9 => session.tap(|edit| edit.write(detail, NAME, &words)),
            10 => session.tap(|edit| edit.toggle(detail, SECRET)),
            11 => session.tap(|edit| edit.remove(detail)),
            12..=14 => _ = session.undo(),
            15 => _ = session.redo(),
            16 => self.phone.refusal.set(Some(Refusal::Full)),
            17 | 18 => {
                self.phone.refusal.set(None);
                session.save();
            }
            19 => _ = session.compact(),
            20 if dice.is_multiple_of(5) => self.close_while_compacting((dice >> 8) as usize % 50),
            _ if files.is_empty() => {}
            _ => self.merge(&files[(dice >> 8) as usize % files.len()]),
        }
        if self.session.saving() == Saving::Saved {
            self.saved.append(&mut self.unsaved);
        }
    }

    fn close_while_compacting(&mut self, steps: usize) {
        self.phone.closes_after.set(Some(steps));
        self.session.compact();
        self.phone.closes_after.set(None);
        let reopened = self.phone.reopen(&self.session);
        if self.session.saving() == Saving::Saved {
            assert_eq!(records(reopened.campaign()), records(self.session.campaign()));
        }
        self.session = reopened;
        self.unsaved.clear();
    }

    fn merge(&mut self, file: &CampaignFile) {
        let before = records(self.session.campaign());
        accept(&mut self.session, file);
        assert_recoverable(&self.session, &[before, file.records.clone()].concat());
    }
}

/// Every name and note in `records` either stands, or is in the list of replaced text.
fn assert_recoverable(session: &Session, records: &[Record]) {
    let kept = merge::replaced::all(session.campaign());
    for (record, field) in records.iter().flat_map(|record| [(record, NAME), (record, TEXT)]) {
        let words = record.text(field);
        let stands = words.is_empty() || session.campaign().raw(record.id).text(field) == words;
        assert!(stands || kept.iter().any(|kept| kept.owner() == record.id && kept.text(TEXT) == words), "{words}");
    }
}

/// Returns how many texts were replaced, and how many compacted pieces were written.
fn simulate(seed: u64) -> (usize, usize) {
    let start = records(wren().1.campaign());
    let seat = |place: u64| {
        let phone = Phone::new(seed * 10 + place + 2);
        phone.clock.set(phone.clock.get() + [0, 0, 0, DAY, 2 * DAY][place as usize] - DAY * u64::from(place == 0));
        Seat { session: Session::create(phone.clone(), &start), phone, saved: Vec::new(), unsaved: Vec::new() }
    };
    let (mut seats, mut files): (Vec<Seat>, Vec<CampaignFile>) = ((0..5).map(seat).collect(), Vec::new());
    let first_keys: Vec<String> = seats.iter().flat_map(|seat| seat.phone.keys()).collect();
    for turn in 0..900 {
        let dice = mix(seed << 32 | turn);
        let seat = &mut seats[(dice % 5) as usize];
        seat.act(mix(dice), &files);
        if turn % 25 == 0 {
            let campaign = seat.session.campaign();
            files.push(match turn % 3 {
                0 => CampaignFile::read(CampaignFile::whole(campaign).to_json().as_bytes(), 0).unwrap(),
                1 => CampaignFile::from_packed(&CampaignFile::players(campaign).to_packed()).unwrap(),
                _ => CampaignFile::character(campaign, seat.pick(Kind::Character, dice >> 8)),
            });
        }
    }

    let last_words: Vec<Record> = seats.iter().flat_map(|seat| records(seat.session.campaign())).collect();
    seats.iter().for_each(|seat| seat.phone.refusal.set(None));
    for place in (0..5).cycle().take(10) {
        let file = whole(&seats[place].session);
        seats[(place + 1) % 5].merge(&file);
    }
    let end = records(seats[0].session.campaign());
    for seat in &mut seats {
        seat.session.save();
        let stored = seat.phone.reopen(&seat.session);
        assert_eq!(records(stored.campaign()), end, "seed {seed}");
        assert!(seat.saved.iter().all(|id| stored.campaign().raw(*id).kind().is_some()), "seed {seed}");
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
