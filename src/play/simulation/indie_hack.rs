//! How a simulated table plays The Indie Hack Engine.

use super::{Game, Table};
use crate::play::{
    detail,
    indie_hack::{terms::*, *},
    scene,
};

pub const GAME: Game = Game { create, prepare, roll };

fn create(table: &mut Table) -> Id {
    let character = table.tap(|edit, chance| creation::begin(edit, chance));
    let class = table.pick(&table.campaign().owned(Id::PACK, Kind::Class));
    table.tap(|edit, _| creation::choose_class(edit, character, class));
    table.tap(|edit, chance| masters::swear_to_new(edit, character, &chance.phrase(2)));
    table.tap(|edit, _| edit.set(character, UNFINISHED, false));
    character
}

fn prepare(table: &mut Table) {
    table.tap(|edit, _| rest::inn(edit, &rest::inn_wounds(edit)));
    for character in scene::party(table.campaign()) {
        for holder in [vec![character.clone()], table.campaign().owned(character.id, Kind::Item)].concat() {
            for old in detail::in_force(table.campaign(), holder.id) {
                table.tap(|edit, _| detail::cross_out(edit, old.id));
            }
        }
    }
    for _ in 0..2 {
        let foe = table.pick(&table.campaign().owned(Id::PACK, Kind::Foe));
        table.tap(|edit, _| scene::add_foe(edit, foe, edit.scene()));
    }
}

fn roll(table: &mut Table, actor: Id) {
    let purpose = table.chance.pick(&[Purpose::Attack, Purpose::Attack, Purpose::Plain, Purpose::Save, Purpose::Skill]);
    let attribute = table.chance.pick(Attribute::ALL);
    let roll = table.tap(|edit, _| challenge::open(edit, actor, purpose, attribute));
    if table.chance.one_in(10) {
        let helper = table.pick(&help::offers(table.campaign(), roll));
        table.tap(|edit, _| help::toggle(edit, roll, helper, Side::Dark));
    }
    if table.chance.one_in(4) {
        let detail = table.pick(&exploit::offers(table.campaign(), roll, false));
        table.tap(|edit, _| exploit::toggle(edit, roll, detail));
    }
    table.tap(|edit, chance| dice::throw(edit, roll, chance));
    if dice::stage(table.campaign(), roll) == dice::Stage::Choosing {
        let die = table.pick(&dice::dark(table.campaign(), roll));
        table.tap(|edit, _| dice::choose(edit, roll, die));
    }
    for detail in owed::of_roll(table.campaign(), roll) {
        table.tap(|edit, chance| {
            let name = if chance.one_in(2) {
                chance.phrase(4)
            } else {
                chance.pick(&suggestions::for_detail(edit, detail.id))
            };
            owed::write(edit, detail.id, &name);
        });
    }
}
