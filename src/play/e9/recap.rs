//! Who fell and who rose a level in an evening, and how it left the party.

use super::{advancement, creature, terms::*};
use crate::play::{evening, paper::Paper, recap, wording::lines};

pub fn tell_harm(campaign: &Campaign, evening: Id, paper: &mut Paper) {
    let falls = evening::made(campaign, evening, Kind::Condition);
    recap::tell_fallen(campaign, &falls, paper);
    if recap::is_latest(campaign, evening) {
        let hurt = |one: &Record| when(one.get(DEAD) || one.get(HP) < one.get(MAX_HP), &creature::health_in_words(one));
        let mut characters = campaign.all(Kind::Character);
        // Those who died on an earlier evening are old news.
        characters.keep(|one| !one.get(DEAD) || falls.iter().any(|fall| fall.owner() == one.id));
        paper.tell("Wounds", lines(&characters, &hurt));
    }
    let level = |throw: &Record| {
        let name = campaign.get(throw.get(ACTOR)).title();
        when(throw.is(Kind::Throw) && throw.get(ACTION) == Action::Level, &format!("{name}: {}", throw.text(VERDICT)))
    };
    let scenes = evening::scenes(campaign, evening);
    let levels = scenes.iter().flat_map(|scene| lines(&evening::entries(campaign, evening, scene.id), &level));
    paper.tell("New levels", levels.gather());
}

pub fn still_owed(campaign: &Campaign) -> Vec<String> {
    let owed = |one: &Record| match one.title() {
        name if advancement::is_due(one) => format!("{name} is due a level"),
        name => when(advancement::has_choices(campaign, one), &format!("{name} has yet to choose what a level brings")),
    };
    lines(&creature::party(campaign), &owed)
}
