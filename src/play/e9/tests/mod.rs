//! E9 through its taps, on the sample. Expected numbers are worked from the rule texts.
//!
//! Brann is a level 2 fighter with Str +2, Con +1, 12 of 15 HP, medium armour and a shield. The soot goblins are
//! level 1, with 4, 2 and 3 HP. The wax penitent is level 2, with 9 HP and armour 1.

mod characters;
mod combat;
mod dungeon;
mod hordes;
mod monsters;

use super::{check::Check, terms::*, *};
use crate::{
    campaign::Session,
    play::testing::{Loaded, sample},
};

fn dungeon() -> Session {
    sample(Engine::E9)
}

impl Session {
    fn who(&self, name: &str) -> Id {
        let is_character = self.campaign().all(Kind::Character).iter().any(|one| one.text(NAME) == name);
        self.find(if is_character { Kind::Character } else { Kind::Foe }, name)
    }

    fn one(&self, name: &str) -> Record {
        self.campaign().get(self.who(name))
    }

    fn hp(&self, name: &str) -> i32 {
        self.one(name).get(HP)
    }

    fn threshold(&self, name: &str, check: Check) -> i32 {
        check.threshold(self.campaign(), &self.one(name))
    }

    /// Opens a throw, and rolls it with exactly these faces.
    fn throws(&mut self, open: impl FnOnce(&mut Edit) -> Id, faces: &[u32]) -> Record {
        let (id, mut dice) = (self.tap(open), Loaded(faces.to_vec()));
        self.tap(|edit| throw::roll(edit, id, &mut dice));
        assert!(dice.0.is_empty(), "{:?} were not rolled", dice.0);
        self.campaign().get(id)
    }

    fn acts(&mut self, name: &str, action: Action, faces: &[u32]) -> Record {
        let actor = if name.is_empty() { Id::NONE } else { self.who(name) };
        self.throws(|edit| throw::open(edit, action, actor, Id::NONE), faces)
    }

    /// Sets up an attack, with a new weapon from the pack if one is named.
    fn aims(&mut self, attacker: &str, target: &str, weapon: &str) -> Id {
        let (attacker, target) = (self.who(attacker), self.who(target));
        self.tap(|edit| {
            let id = attack::open(edit, attacker, None);
            edit.set(id, TARGET, target);
            if !weapon.is_empty() {
                let weapon = gear::add(edit, attacker, weapon);
                edit.set(id, TOOL, weapon);
            }
            id
        })
    }

    fn attacks(&mut self, attacker: &str, target: &str, weapon: &str, faces: &[u32]) -> Record {
        let id = self.aims(attacker, target, weapon);
        self.throws(|_| id, faces)
    }

    fn sets(&mut self, name: &str, field: Field<i32>, number: i32) {
        let id = self.who(name);
        self.tap(|edit| edit.set(id, field, number));
    }
}
