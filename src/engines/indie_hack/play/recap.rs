//! The wounds, scars, falls and debts of an evening.

use super::{dice, falls, incidents, masters, owed, story, words};
use crate::{
    campaign::{
        Any, Campaign, Id, detail, evening,
        kinds::{Character, Detail, Evening, Event, Form},
        passage::{Passage, Voice},
        story::written::quoted,
    },
    engines::indie_hack::{
        records::{Order, Roll},
        terms::{Incident, Purpose},
    },
    rules::indie_hack::{Harm, Tone},
};

/// The details that took effect in an evening.
fn landed(campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Detail> {
    let mut details = evening::made(campaign, evening, Detail::SCENE);
    for event in entries.iter().filter_map(Any::as_a) {
        details.extend(incidents::revealed(campaign, &event).filter(|detail| !details.contains(detail)));
    }
    details.retain(detail::counts);
    details
}

pub fn fallen(campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Id<Any>> {
    landed(campaign, evening, entries).iter().filter(|it| falls::felled(campaign, it)).map(Detail::owner).collect()
}

pub fn harmed(campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Id<Any>> {
    landed(campaign, evening, entries).iter().filter(|it| it.harm() == Harm::Damage).map(Detail::owner).collect()
}

/// `Oda fell, carries a wound (Bruise) and has a new scar (Thin line).`
pub fn fortunes(campaign: &Campaign, evening: Id<Evening>, entries: &[Any], fallen: &[Id<Any>]) -> Vec<Passage> {
    let mut lasting = landed(campaign, evening, entries);
    lasting.retain(|detail| evening::stood_after(campaign, evening, detail));
    let fortune = |one: Character| {
        let id = one.id().any();
        let marks = |wanted: fn(&Detail) -> bool, [single, several]: [&str; 2]| {
            let marks: Vec<_> = lasting.iter().filter(|it| it.owner() == id && wanted(it)).collect();
            let opening = Passage::from(format!("{} (", if marks.len() == 1 { single } else { several }));
            let words = marks.iter().fold(Passage::default(), |all, it| all.join("; ", quoted(campaign, it)));
            (!marks.is_empty()).then(|| opening.join("", words).say(")"))
        };
        let mut news = Vec::from_iter(fallen.contains(&id).then(|| Passage::default().with(Voice::Weighty, "fell")));
        for deed in entries.iter().filter_map(|entry| deed(campaign, entry, id)).map(Passage::from) {
            news.extend((!news.contains(&deed)).then_some(deed));
        }
        news.extend(marks(|it| it.harm() == Harm::Damage, ["carries a wound", "carries wounds"]));
        news.extend(marks(|it| it.form() == Form::Scar, ["has a new scar", "has new scars"]));
        (!news.is_empty()).then(|| Passage::about(id).say(&format!("{} ", one.title())).list(news).stop())
    };
    campaign.all().into_iter().filter_map(fortune).collect()
}

/// What a character did in an entry, if the next evening should remember it.
fn deed(campaign: &Campaign, entry: &Any, character: Id<Any>) -> Option<String> {
    if let Some(roll) = entry.as_a::<Roll>().filter(|it| it.actor() == character && it.purpose() == Purpose::Overthrow)
    {
        let verb = if dice::outcome(campaign, &roll).is_success() { "overthrew" } else { "failed to overthrow" };
        return Some(format!("{verb} {}", campaign.title(roll.target())));
    }
    let event = entry.as_a::<Event>().filter(|event| event.actor() == Some(character))?;
    match event.incident() {
        Incident::Fates => Some(format!("faced {}", words::fates(campaign))),
        Incident::Atonement => Some(format!("atoned before {}", campaign.title(event.target()))),
        _ => None,
    }
}

/// Orders not carried out, questions not answered, and details not written.
pub fn still_owed(campaign: &Campaign, evening: Id<Evening>) -> Vec<Passage> {
    let mut lines = Vec::new();
    for character in campaign.all::<Character>() {
        for oath in masters::oaths(campaign, character.id()) {
            let debt = format!("{} owes {}", character.title(), campaign.title(oath.to()));
            let debt = Passage::about(character.id()).say(&debt).say(if oath.called() { " an atonement" } else { "" });
            let orders = campaign.owned::<Order>(oath.id()).into_iter().filter(|order| !order.done());
            let orders = orders.map(|order| Passage::default().quote(Tone::Neutral, &order.title()));
            let orders = orders.fold(Passage::default(), |all, order| all.join("; ", order));
            if oath.called() || !orders.is_empty() {
                lines.push(debt.join(if oath.called() { ", and more: " } else { ": " }, orders).stop());
            }
        }
    }
    let waiting = owed::waiting(campaign).into_iter().filter(|detail| evening::stood_after(campaign, evening, detail));
    let (unwritten, begun): (Vec<_>, Vec<_>) = waiting.partition(owed::is_owed);
    let questions = begun.iter().filter(|detail| detail.form() == Form::Question && detail.text().is_empty());
    lines.extend(questions.map(|it| Passage::from("An answer to:".to_owned()).then(quoted(campaign, it)).stop()));
    let debts: Vec<String> = unwritten.iter().map(|detail| debt(campaign, detail)).collect();
    lines.extend(debts.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => format!("A detail {}.", run[0]).into(),
        count => format!("{count} details {}.", run[0]).into(),
    }));
    lines
}

/// Who is to write a detail, and what for: `from the GM, for “Wren saves”`.
fn debt(campaign: &Campaign, detail: &Detail) -> String {
    let about = match campaign.get(detail.roll()) {
        Some(roll) => format!("for “{}”", story::title(campaign, &roll)),
        None => format!("on {}", owed::place_name(campaign, detail)),
    };
    format!("from {}, {about}", owed::writer_name(campaign, detail.writer()))
}
