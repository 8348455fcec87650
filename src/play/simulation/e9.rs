//! How a simulated table plays E9.

use super::{Game, Table};
use crate::play::{
    e9::{attack, bestiary, check::Check, creation, exploration, terms::*, throw, wounds},
    scene,
};

pub const GAME: Game = Game { create, prepare, roll };

fn create(table: &mut Table) -> Id {
    table.tap(|edit, chance| creation::random(edit, false, chance))
}

fn prepare(table: &mut Table) {
    for character in scene::party(table.campaign()) {
        table.tap(|edit, _| wounds::heal(edit, character.id, 100));
    }
    table.tap(|edit, _| exploration::next_turn(edit));
    let monster = table.pick(&table.campaign().owned(Id::PACK, Kind::Foe));
    table.tap(|edit, chance| bestiary::summon(edit, monster, edit.scene(), 4, chance));
}

fn roll(table: &mut Table, actor: Id) {
    let (save, talent) = (table.chance.pick(Save::ALL), table.chance.pick(Talent::ALL));
    let foe = table.pick(&scene::foes(table.campaign()));
    let id = table.tap(|edit, chance| {
        let id = match chance.roll(5) {
            1 => throw::open_check(edit, actor, Check::Save(save)),
            2 => throw::open_check(edit, actor, Check::Talent(talent)),
            3 => attack::open(edit, foe, None),
            _ => attack::open(edit, actor, None),
        };
        throw::begin(edit, id, Difficulty::Normal, false, chance);
        id
    });
    table.tap(|edit, chance| throw::roll(edit, id, chance));
}
