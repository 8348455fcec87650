//! Masters: oaths, orders, being called to account, and overthrow.

use super::{sheet, terms::*};
use crate::play::{journal, people};

/// The oaths that bind a character now. A pack without Masters has none.
pub fn oaths(campaign: &Campaign, character: Id) -> Vec<Record> {
    let mut oaths = campaign.owned(character, Kind::Fealty);
    oaths.keep(|oath| !oath.is_crossed() && !campaign.pack().get(NO_MASTERS));
    oaths
}

/// Those whom other characters serve, and this one does not.
pub fn served_by_others(campaign: &Campaign, character: Id) -> Vec<Record> {
    let own = oaths(campaign, character);
    let mut masters: Vec<Record> = Vec::new();
    for oath in campaign.all(Kind::Fealty).iter().filter(|oath| !oath.is_crossed()) {
        let master = campaign.get(oath.get(TO));
        if master.exists() && !masters.contains(&master) && own.iter().all(|own| own.get(TO) != master.id) {
            masters.push(master);
        }
    }
    masters
}

pub fn swear(edit: &mut Edit, character: Id, master: Id) {
    if oaths(edit, character).iter().all(|oath| oath.get(TO) != master) {
        let oath = edit.create(Kind::Fealty, character);
        edit.set(oath, TO, master);
        edit.set(oath, SCENE, edit.scene());
    }
}

/// Swears a character to new Masters, whose two starting details are suggested and can be reworded.
pub fn swear_to_new(edit: &mut Edit, character: Id, name: &str) -> Id {
    let master = people::add_person(edit, Id::NONE, name);
    swear(edit, character, master);
    for _ in 0..2 {
        let motive = edit.create(Kind::Detail, master);
        let name = super::suggestions::for_detail(edit, motive).into_iter().next().unwrap_or_default();
        super::owed::write(edit, motive, &name);
    }
    master
}

/// Calls the holder of an oath to account, or accepts their atonement.
pub fn toggle_called(edit: &mut Edit, oath: Id) {
    edit.toggle(oath, CALLED);
    let (character, master) = (edit.follow(oath, OWNER), edit.follow(oath, TO));
    let what = if edit.get(oath).get(CALLED) { "is called to account by" } else { "atones before" };
    journal::log(edit, character.id, master.id, &format!("{} {what} {}.", character.title(), master.title()));
}

/// Notes an evil deed that was done or allowed with no order written for it.
pub fn add_evil_deed(edit: &mut Edit, oath: Id, name: &str) {
    let deed = edit.create_named(Kind::Order, oath, name);
    edit.set(deed, EVIL, true);
    edit.set(deed, DONE, true);
}

pub fn count(campaign: &Campaign, character: Id) -> Overthrow {
    let mut held = people::held(campaign, character);
    held.keep(|relationship| !relationship.get(SECRET));
    let of_tone = |tone| held.iter().filter(|relationship| relationship.get(TONE) == tone).count();
    let orders = oaths(campaign, character).into_iter().flat_map(|oath| campaign.owned(oath.id, Kind::Order));
    Overthrow {
        positives: of_tone(Tone::Positive),
        negatives: of_tone(Tone::Negative),
        evil_deeds: orders.filter(|order| order.get(EVIL) && order.get(DONE)).count(),
        wounds: sheet::harms(campaign, character).len(),
    }
}

/// Destroyed Masters bind no one. An exploit after the dice can still save them.
pub(super) fn settle_overthrow(edit: &mut Edit, roll: &Record, succeeded: bool) {
    for oath in edit.linked(Kind::Fealty, TO, roll.get(TARGET)) {
        if !oath.is_crossed() || oath.get(ROLL) == roll.id {
            edit.set(oath.id, CROSSED, if succeeded { roll.owner() } else { Id::NONE });
            edit.set(oath.id, ROLL, if succeeded { roll.id } else { Id::NONE });
        }
    }
}
