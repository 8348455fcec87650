//! Who fell and who rose a level in an evening, and how it left the party.

use super::{advancement, creature};
use crate::{
    campaign::{
        Campaign, Id, evening,
        kinds::{Character, Creature, Evening},
        printout::Printout,
        story::recap,
    },
    engines::e9::records::{Action, Condition, Throw},
};

pub fn tell_harm(campaign: &Campaign, evening: Id<Evening>, printout: &mut Printout) {
    let fallen: Vec<_> = evening::made(campaign, evening, Condition::SCENE).iter().map(Condition::owner).collect();
    recap::tell_fallen(campaign, fallen.iter().map(|id| id.any()), printout);
    if recap::is_known_as_it_stood(campaign, evening) {
        // Those who died on an earlier evening are old news.
        let is_news = |one: &Creature| if one.dead() { fallen.contains(&one.id()) } else { one.hp() < one.max_hp() };
        let hurt = campaign.all::<Character>().into_iter().map(Creature::from).filter(is_news);
        printout.tell("Wounds", hurt.map(|one| creature::health_in_words(campaign, one.id())));
    }
    let scenes = evening::scenes(campaign, evening);
    let entries = scenes.iter().flat_map(|scene| evening::entries(campaign, evening, scene.id()));
    let levels = entries.filter_map(|entry| entry.as_a::<Throw>()).filter(|throw| throw.action() == Action::Level);
    printout.tell("New levels", levels.map(|throw| format!("{}: {}", campaign.title(throw.actor()), throw.verdict())));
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
