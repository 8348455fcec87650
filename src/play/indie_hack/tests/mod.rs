//! Each rule of the engine, played through a campaign.

mod characters;
mod combat;
mod details;
mod helping;
mod oaths;
mod resting;

use super::{terms::*, *};
use crate::{
    campaign::{Session, Stamp, pack::BUNDLED, testing::Phone},
    play::{detail, people, scene, start, testing::Loaded},
};

/// Ash (Tough +2, Precise +1, Clever −1) and Elm (all 0) against a close Ghoul of CL 1 that falls at 3.
struct Table {
    session: Session,
    ash: Id,
    elm: Id,
    ghoul: Id,
}

impl std::ops::Deref for Table {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        self.session.campaign()
    }
}

impl Table {
    fn new() -> Self {
        Self::with_pack("Fantasy")
    }

    fn with_pack(name: &str) -> Self {
        let pack = BUNDLED.iter().find(|pack| pack.name == name).unwrap().read().unwrap();
        let mut session = Session::create(Phone::new(1), &start::campaign("", &pack, Stamp { time: 1, writer: 1 }, 1));
        let (ash, elm, ghoul) = session.tap(|edit| {
            let [ash, elm] = ["Ash", "Elm"].map(|name| {
                let id = creation::blank(edit);
                edit.write(id, NAME, name);
                id
            });
            [(TOUGH, 2), (PRECISE, 1), (CLEVER, -1)].into_iter().for_each(|(field, score)| edit.set(ash, field, score));
            let ghoul = foes::new_foe(edit, edit.scene(), "Ghoul");
            edit.set(ghoul, CL, 1);
            (ash, elm, ghoul)
        });
        Self { session, ash, elm, ghoul }
    }

    fn tap<T>(&mut self, change: impl FnOnce(&mut Edit) -> T) -> T {
        self.session.tap(change)
    }

    /// Gives `holder` the pack's item of this name.
    fn give(&mut self, holder: Id, name: &str) -> Id {
        let template = self.owned(Id::PACK, Kind::Item).into_iter().find(|item| item.text(NAME) == name).unwrap();
        self.tap(|edit| creation::take(edit, holder, template.id))
    }

    fn armour(&mut self, capacity: i32) -> Id {
        let ash = self.ash;
        self.tap(|edit| {
            let armour = edit.create_named(Kind::Item, ash, "Mail");
            edit.set(armour, GEAR, Gear::Armour);
            edit.set(armour, CAPACITY, capacity);
            armour
        })
    }

    fn harm(&mut self, on: Id, name: &str) -> Id {
        self.tap(|edit| {
            let harm = settle::grant_by_hand(edit, on);
            owed::write(edit, harm, name);
            harm
        })
    }

    /// Opens a challenge for Ash.
    fn open(&mut self, purpose: Purpose, attribute: Attribute) -> Id {
        let ash = self.ash;
        self.tap(|edit| challenge::open(edit, ash, purpose, attribute))
    }

    /// Rolls the Dark Die, the Light Die and then each help's.
    fn throw(&mut self, roll: Id, faces: &[u32]) {
        self.tap(|edit| dice::throw(edit, roll, &mut Loaded(faces.to_vec())));
    }

    /// Rolls threes, with whatever ruling gives this margin. Returns the details owed.
    fn settle(&mut self, roll: Id, margin: i32) -> Vec<Record> {
        let Challenge { dark_modifier, light_modifier } = self.sums(roll);
        self.tap(|edit| edit.set(roll, EXTRA, margin - dark_modifier + light_modifier));
        self.throw(roll, &[3, 3]);
        owed::of_roll(self, roll)
    }

    fn play(&mut self, purpose: Purpose, margin: i32) -> Vec<Record> {
        let roll = self.open(purpose, Attribute::Tough);
        self.settle(roll, margin)
    }

    fn sums(&self, roll: Id) -> Challenge {
        sums::challenge(self, &self.get(roll))
    }

    fn outcome(&self, roll: Id) -> String {
        dice::outcome(self, &self.get(roll)).to_string()
    }

    fn headings(&self, details: &[Record]) -> Vec<String> {
        details.iter().map(|detail| owed::heading(self, &self.get(detail.id))).collect()
    }

    fn warns(&self, roll: Id, words: &str) -> bool {
        advice::warnings(self, roll).iter().any(|warning| warning.contains(words))
    }

    fn filled(&self, id: Id) -> i32 {
        sheet::capacity(self, id).filled
    }

    /// Spends an owed detail on the use whose label starts this way.
    fn spend(&mut self, detail: Id, label: &str) {
        let offer = uses::offers(self, detail).into_iter().find(|offer| offer.label.starts_with(label));
        let key = offer.unwrap_or_else(|| panic!("{label} is not offered")).key();
        self.tap(|edit| uses::spend(edit, detail, key));
    }

    /// Whom each of `holder`'s relationships is to, and its tone.
    fn feelings(&self, holder: Id) -> Vec<(Id, Tone)> {
        people::held(self, holder).iter().map(|held| (held.get(TO), held.get(TONE))).collect()
    }
}
