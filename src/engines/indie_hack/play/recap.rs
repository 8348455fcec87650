//! The wounds, scars, falls and debts of an evening.

use super::{falls, incidents, masters, owed, story};
use crate::{
    campaign::{
        Campaign, Id, detail, evening,
        kinds::{Character, Detail, Evening, Form},
        printout::Printout,
        story::recap::{by_holder, tell_fallen},
    },
    engines::indie_hack::records::Order,
    rules::indie_hack::Harm,
};

pub fn tell_harm(campaign: &Campaign, evening: Id<Evening>, recap: &mut Printout) {
    let mut details = evening::made(campaign, evening, Detail::SCENE);
    let scenes = evening::scenes(campaign, evening);
    for entry in scenes.iter().flat_map(|scene| evening::entries(campaign, evening, scene.id())) {
        let revealed = entry.as_a().and_then(|event| incidents::revealed(campaign, &event));
        details.extend(revealed.filter(|detail| !details.contains(detail)));
    }
    details.retain(detail::counts);
    tell_fallen(campaign, details.iter().filter(|wound| falls::felled(campaign, wound)).map(Detail::owner), recap);

    details.retain(|detail| {
        campaign.get_as::<Character>(detail.owner()).is_some() && evening::stood_after(campaign, evening, detail)
    });
    let (scars, mut wounds): (Vec<_>, Vec<_>) = details.into_iter().partition(|detail| detail.form() == Form::Scar);
    wounds.retain(|detail| detail.harm() == Harm::Damage);
    recap.tell("Wounds", by_holder(campaign, &wounds));
    recap.tell("Scars", by_holder(campaign, &scars));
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
