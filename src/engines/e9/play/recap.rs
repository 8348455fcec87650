//! Who fell and who rose a level in an evening, and how it left the party.

use std::collections::BTreeSet;

use super::{
    advancement, creature,
    facts::{self, Fact},
    health,
    news::News,
    plural, wording,
};
use crate::{
    campaign::{
        Any, Campaign, Id,
        calendar::Calendar,
        evening,
        kinds::{Change, Character, Creature, Evening, Foe},
        passage::{Passage, Voice},
        story::recap,
        wording::when,
    },
    engines::e9::records::{Action, Condition, Throw},
};

/// `Brann fell, reached level 3 and is injured, on 4 of 15 HP.` Scratches are left out.
pub fn fortunes(campaign: &Campaign, evening: Id<Evening>, entries: &[Any], fallen: &[Id<Any>]) -> Vec<Passage> {
    let throws = entries.iter().filter_map(Any::as_a::<Throw>);
    let level = |throw: Throw| (throw.actor(), wording::verdict(campaign, &throw).to_lowercase());
    let levels: Vec<_> = throws.filter(|throw| throw.action() == Action::Level).map(level).collect();
    let is_known = recap::is_known_as_it_stood(campaign, evening);
    // Those who died on an earlier evening are old news.
    let were_dead = evening::before(campaign, evening).map(|before| campaign.after(before, dead)).unwrap_or_default();
    let fortune = |one: Creature| {
        let has_died = is_known && one.dead() && (fallen.contains(&one.id().any()) || !were_dead.contains(&one.id()));
        let fall = if has_died { "died".to_owned() } else { when(fallen.contains(&one.id().any()), "fell") };
        let level = levels.iter().rfind(|(who, _)| *who == Some(one.id())).map(|(_, level)| format!("reached {level}"));
        let state = match creature::health(&one) {
            _ if !is_known || one.dead() || one.max_hp() <= 0 => String::new(),
            health if health.is_dying() => "lies dying".to_owned(),
            health => when(health.is_injured(), &format!("is injured, on {} of {} HP", health.hp, health.max)),
        };
        let mut news =
            vec![level.unwrap_or_default().into(), Passage::default().with(Voice::Weighty, &fall), state.into()];
        news.retain(|news: &Passage| !news.is_empty());
        (!news.is_empty()).then(|| Passage::about(one.id()).say(&format!("{} ", one.title())).list(news).stop())
    };
    let each = campaign.all::<Character>().into_iter().map(Creature::from).filter_map(fortune);
    doings(campaign, entries).into_iter().chain(each).collect()
}

/// How far the party went, who joined or left it, and what else outlasts the evening.
fn doings(campaign: &Campaign, entries: &[Any]) -> Vec<Passage> {
    let facts: Vec<Fact> = entries.iter().flat_map(|entry| facts::of(entry).concat()).collect();
    let leagues = |fact: &Fact| if let Fact::Travelled { leagues, .. } = fact { *leagues } else { 0 };
    let leagues = facts.iter().map(leagues).fold(0, i32::saturating_add);
    let journey = when(leagues > 0, &format!("The party travelled {}.", plural::counted(leagues, "league")));
    let lasting = |fact: &Fact| match *fact {
        Fact::News { news: News::ComesHome, .. } => Some("The party came home.".to_owned()),
        Fact::News { news: News::Recruited, who, .. } => Some(format!("{} joined the retinue.", campaign.title(who))),
        Fact::News { news: News::Dismissed, who, .. } => Some(format!("{} left the retinue.", campaign.title(who))),
        Fact::News { news: News::BreaksOath, who, .. } => Some(format!("{} broke an oath.", campaign.title(who))),
        Fact::SecondClass { who, class } => {
            Some(format!("{} took up a second class: {}.", campaign.title(who), campaign.title(class)))
        }
        _ => None,
    };
    [journey]
        .into_iter()
        .chain(facts.iter().filter_map(lasting))
        .filter(|it| !it.is_empty())
        .map(Passage::from)
        .collect()
}

fn dead(campaign: &Campaign) -> Vec<Id<Creature>> {
    campaign.all::<Character>().into_iter().map(Creature::from).filter(Creature::dead).map(|one| one.id()).collect()
}

/// Who went down in an evening of these entries, in the order that they did.
pub fn fallen(campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Id<Any>> {
    let scenes = evening::scenes(campaign, evening);
    let foes = scenes.iter().flat_map(|scene| campaign.owned::<Foe>(scene.id()));
    let foes = foes.flat_map(|foe| creature::members(campaign, foe.id())).map(|one| one.id());
    // These include any who have been removed since.
    let struck =
        entries.iter().flat_map(|entry| campaign.linked(Change::CAUSE, entry.id())).map(|it| it.owner().cast());
    let characters = campaign.all::<Character>().into_iter().map(|one| one.id().into());
    let anyone: BTreeSet<Id<Creature>> = foes.chain(struck).chain(characters).collect();

    let calendar = Calendar::of(campaign);
    let falls = anyone.into_iter().flat_map(|one| health::falls(campaign, one)).map(Any::from);
    let mut falls: Vec<Any> = falls.filter(|fall| calendar.by_time(fall) == calendar.place(Some(evening))).collect();
    falls.extend(evening::made(campaign, evening, Condition::SCENE).into_iter().map(Any::from));
    falls.sort_by_cached_key(Any::sort_key);
    falls.iter().filter_map(Any::owner).collect()
}

pub fn harmed(campaign: &Campaign, entries: &[Any]) -> Vec<Id<Any>> {
    let changes = entries.iter().flat_map(|entry| campaign.linked(Change::CAUSE, entry.id()));
    changes.filter(|it| it.field() == Creature::HP.name() && it.amount() < 0).map(|it| it.owner()).collect()
}

pub fn still_owed(campaign: &Campaign) -> Vec<Passage> {
    let owed = |one: &Character| match one.title() {
        name if advancement::is_due(one) => Some(format!("{name} is due a level.")),
        name if advancement::has_choices(campaign, one) => {
            Some(format!("{name} has yet to choose what a level brings."))
        }
        _ => None,
    };
    creature::adventurers(campaign).iter().filter_map(|one| Some(Passage::about(one.id()).say(&owed(one)?))).collect()
}
