//! The wounds, scars, falls and debts of an evening.

use super::{masters, owed, story, terms::*};
use crate::play::{
    detail, evening,
    paper::{Paper, by_holder},
    wording::{lines, when},
};

pub fn tell_harm(campaign: &Campaign, evening: Id, paper: &mut Paper) {
    let mut details = evening::made(campaign, evening, Kind::Detail);
    details.keep(|detail| counts(detail) && campaign.is_live(detail.id));
    let mut blows = details.clone();
    blows.keep(|wound| wound.get(HARM) == Harm::Damage && felled(campaign, &campaign.get(wound.owner()), wound));
    crate::play::recap::tell_fallen(campaign, &blows, paper);

    details.keep(|detail| {
        campaign.get(detail.owner()).is(Kind::Character) && evening::stood_after(campaign, evening, detail)
    });
    let (scars, mut wounds): (Vec<Record>, Vec<Record>) = details.into_iter().partition(|detail| detail.get(SCAR));
    wounds.keep(|detail| detail.get(HARM) == Harm::Damage);
    paper.tell("Wounds", by_holder(campaign, &wounds, &detail::words));
    paper.tell("Scars", by_holder(campaign, &scars, &detail::words));
}

fn counts(detail: &Record) -> bool {
    !detail.get(OWED) && detail.get(GRADE) != Grade::Soft
}

/// Whether `wound` filled its victim's capacity, counting the wounds that were still open when it landed.
fn felled(campaign: &Campaign, victim: &Record, wound: &Record) -> bool {
    let scene_order = |scene: Id| campaign.raw(scene).get(ORDER);
    let was_open = |other: &&Record| match campaign.latest(Kind::Detail, SOURCE, other.id, 1).pop() {
        _ if !other.is_crossed() => true,
        Some(scar) => scar.get(ORDER) > wound.get(ORDER),
        None => scene_order(other.get(CROSSED)) > scene_order(wound.get(SCENE)),
    };
    let details = campaign.owned(victim.id, Kind::Detail);
    let so_far = details.iter().filter(|other| counts(other) && other.get(ORDER) <= wound.get(ORDER));
    let harms = so_far.filter(was_open).map(|other| other.get(HARM)).gather();
    Capacity::count(victim.get(CAPACITY), Harm::Damage, &harms).is_reached()
}

/// Details from this evening or before that wait to be written, named or answered, and orders not carried out.
pub fn still_owed(campaign: &Campaign, evening: Id) -> Vec<String> {
    let waiting = |detail: &Record| match detail {
        _ if !evening::stood_after(campaign, evening, detail) => String::new(),
        _ if detail.get(OWED) => {
            let roll = campaign.get(detail.get(ROLL));
            owed::heading(campaign, detail) + &when(roll.exists(), &format!(" ({})", story::title(campaign, &roll)))
        }
        _ if detail.get(ASKS) => when(detail.text(TEXT).is_empty(), &format!("An answer to: {}", detail.title())),
        _ => format!("A name for a detail on {}", owed::place_name(campaign, &campaign.get(detail.owner()))),
    };
    let mut owed = lines(&owed::waiting(campaign), &waiting);
    for character in campaign.all(Kind::Character) {
        for oath in masters::oaths(campaign, character.id) {
            let debt = format!("{} owes {}", character.title(), campaign.get(oath.get(TO)).title());
            owed.extend(oath.get(CALLED).then(|| format!("{debt} an atonement")));
            let order = |order: &Record| when(!order.get(DONE), &format!("{debt}: {}", order.title()));
            owed.extend(lines(&campaign.owned(oath.id, Kind::Order), &order));
        }
    }
    owed
}
