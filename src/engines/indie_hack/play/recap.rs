//! The wounds, scars, falls and debts of an evening.

use super::{masters, owed, story};
use crate::{
    campaign::{
        Campaign, Id, detail, evening,
        kinds::{Character, Detail, Evening, Form, Scene},
        printout::Printout,
        story::recap::{by_holder, tell_fallen},
    },
    engines::indie_hack::records::{Harmable, Order},
    rules::indie_hack::{Capacity, Harm},
};

pub fn tell_harm(campaign: &Campaign, evening: Id<Evening>, recap: &mut Printout) {
    let mut details = evening::made(campaign, evening, Detail::SCENE);
    details.retain(|detail| detail::counts(detail) && campaign.is_live(detail.id()));
    let blows = details.iter().filter(|wound| wound.harm() == Harm::Damage && felled(campaign, wound));
    tell_fallen(campaign, blows.map(Detail::owner), recap);

    details.retain(|detail| {
        campaign.get_as::<Character>(detail.owner()).is_some() && evening::stood_after(campaign, evening, detail)
    });
    let (scars, mut wounds): (Vec<_>, Vec<_>) = details.into_iter().partition(|detail| detail.form() == Form::Scar);
    wounds.retain(|detail| detail.harm() == Harm::Damage);
    recap.tell("Wounds", by_holder(campaign, &wounds));
    recap.tell("Scars", by_holder(campaign, &scars));
}

/// Whether `wound` filled its victim's capacity, counting the wounds that were still open when it landed.
fn felled(campaign: &Campaign, wound: &Detail) -> bool {
    let Some(victim) = campaign.get_as::<Harmable>(wound.owner()) else { return false };
    let scene_order = |scene: Option<Id<Scene>>| campaign.recall(scene).map_or(0, |scene| scene.order());
    let was_open = |other: &&Detail| match campaign.latest(Detail::SOURCE, other.id(), 1).pop() {
        _ if other.crossed().is_none() => true,
        Some(scar) => scar.order() > wound.order(),
        None => scene_order(other.crossed()) > scene_order(wound.scene()),
    };
    let details = campaign.owned::<Detail>(victim.id());
    let so_far = details.iter().filter(|other| detail::counts(other) && other.order() <= wound.order());
    let harms: Vec<Harm> = so_far.filter(was_open).map(Detail::harm).collect();
    Capacity::count(victim.capacity(), Harm::Damage, &harms).is_reached()
}

/// Details from this evening or before that wait to be written, named or answered, and orders not carried out.
pub fn still_owed(campaign: &Campaign, evening: Id<Evening>) -> Vec<String> {
    let waiting = owed::waiting(campaign).into_iter().filter(|detail| evening::stood_after(campaign, evening, detail));
    let mut lines: Vec<String> = waiting.filter_map(|detail| awaited(campaign, &detail)).collect();
    for character in campaign.all::<Character>() {
        for oath in masters::oaths(campaign, character.id()) {
            let debt = format!("{} owes {}", character.title(), campaign.title(oath.to()));
            lines.extend(oath.called().then(|| format!("{debt} an atonement")));
            let orders = campaign.owned::<Order>(oath.id()).into_iter().filter(|order| !order.done());
            lines.extend(orders.map(|order| format!("{debt}: {}", order.title())));
        }
    }
    lines
}

/// What a detail waits for.
fn awaited(campaign: &Campaign, detail: &Detail) -> Option<String> {
    if owed::is_owed(detail) {
        let roll = campaign.get(detail.roll()).map(|roll| format!(" ({})", story::title(campaign, &roll)));
        Some(owed::heading(campaign, detail) + &roll.unwrap_or_default())
    } else if detail.form() == Form::Question {
        detail.text().is_empty().then(|| format!("An answer to: {}", detail.title()))
    } else {
        Some(format!("A name for a detail on {}", owed::place_name(campaign, detail)))
    }
}
