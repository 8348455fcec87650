//! Who fell and who rose a level in an evening, and how it left the party.

use std::collections::BTreeSet;

use super::{advancement, creature, health, wording};
use crate::{
    campaign::{
        Any, Campaign, Id,
        calendar::Calendar,
        evening,
        kinds::{Change, Character, Creature, Evening, Foe, Scene},
        printout::Printout,
        story::recap,
    },
    engines::e9::records::{Action, Condition, Throw},
};

pub fn tell_harm(campaign: &Campaign, evening: Id<Evening>, printout: &mut Printout) {
    let scenes = evening::scenes(campaign, evening);
    let entries = scenes.iter().flat_map(|scene| evening::entries(campaign, evening, scene.id()));
    let throws: Vec<Throw> = entries.filter_map(|entry| entry.as_a()).collect();
    let fallen = fallen(campaign, evening, &scenes, &throws);
    recap::tell_fallen(campaign, fallen.iter().map(|id| id.any()), printout);
    if recap::is_known_as_it_stood(campaign, evening) {
        // Those who died on an earlier evening are old news.
        let is_news = |one: &Creature| if one.dead() { fallen.contains(&one.id()) } else { one.hp() < one.max_hp() };
        let hurt = campaign.all::<Character>().into_iter().map(Creature::from).filter(is_news);
        printout.tell("Wounds", hurt.map(|one| wording::health_now(campaign, one.id())));
    }
    let level = |throw: &Throw| format!("{}: {}", campaign.title(throw.actor()), wording::verdict(campaign, throw));
    // Two devices may each have thrown for one level.
    let mut told = BTreeSet::new();
    let raised = throws.iter().filter(|throw| throw.action() == Action::Level);
    printout.tell("New levels", raised.filter(|throw| told.insert((throw.actor(), level(throw)))).map(level));
}

/// Who went down in an evening of these scenes and throws, in the order that they did.
fn fallen(campaign: &Campaign, evening: Id<Evening>, scenes: &[Scene], throws: &[Throw]) -> Vec<Id<Creature>> {
    let foes = scenes.iter().flat_map(|scene| campaign.owned::<Foe>(scene.id()));
    let foes = foes.flat_map(|foe| creature::members(campaign, foe.id())).map(|one| one.id());
    // These include any who have been removed since.
    let struck = throws.iter().flat_map(|throw| campaign.linked(Change::CAUSE, throw.id())).map(|it| it.owner().cast());
    let characters = campaign.all::<Character>().into_iter().map(|one| one.id().into());
    let anyone: BTreeSet<Id<Creature>> = foes.chain(struck).chain(characters).collect();

    let calendar = Calendar::of(campaign);
    let falls = anyone.into_iter().flat_map(|one| health::falls(campaign, one)).map(Any::from);
    let mut falls: Vec<Any> = falls.filter(|fall| calendar.by_time(fall) == calendar.place(Some(evening))).collect();
    falls.extend(evening::made(campaign, evening, Condition::SCENE).into_iter().map(Any::from));
    falls.sort_by_cached_key(Any::sort_key);
    falls.iter().filter_map(Any::owner).map(Id::cast).collect()
}

pub fn still_owed(campaign: &Campaign) -> Vec<String> {
    let owed = |one: &Character| match one.title() {
        name if advancement::is_due(one) => Some(format!("{name} is due a level")),
        name if advancement::has_choices(campaign, one) => {
            Some(format!("{name} has yet to choose what a level brings"))
        }
        _ => None,
    };
    creature::adventurers(campaign).iter().filter_map(owed).collect()
}
