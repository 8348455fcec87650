//! Help from allies, aptitudes and Masters, and hindering.

use super::{masters, sheet, terms::*, words};
use crate::play::{journal, people, scene};

/// Who and what can help with a roll: allies, then aptitudes, then Masters.
pub fn offers(campaign: &Campaign, roll: Id) -> Vec<Record> {
    let actor = campaign.get(roll).get(ACTOR);
    let mut offers = allies(campaign, roll);
    offers.extend(campaign.owned(actor, Kind::Aptitude));
    for master in masters::oaths(campaign, actor).iter().map(|oath| campaign.get(oath.get(TO))) {
        if master.exists() && !offers.contains(&master) {
            offers.push(master);
        }
    }
    offers
}

/// Those on the roller's side who are still standing.
pub fn allies(campaign: &Campaign, roll: Id) -> Vec<Record> {
    let roll = campaign.get(roll);
    let mut allies = [scene::party(campaign), campaign.flagged(Kind::Person, ALLY)].concat();
    allies.keep(|ally| ![roll.get(ACTOR), roll.get(TARGET)].contains(&ally.id) && !sheet::is_out(campaign, ally.id));
    allies
}

/// The helps that add a die to one side: helping for Dark, hindering for Light.
pub fn extra_dice(campaign: &Campaign, roll: Id, side: Side) -> Vec<Record> {
    let mut helps = campaign.owned(roll, Kind::Help);
    helps.keep(|help| help.get(HINDERS) == (side == Side::Light));
    helps
}

pub fn given(campaign: &Campaign, roll: Id, source: Id, side: Side) -> Option<Record> {
    extra_dice(campaign, roll, side).into_iter().find(|help| help.get(SOURCE) == source)
}

/// Adds the die of `source`, or takes it away. No source is an ally whose sheet is on another phone.
pub fn toggle(edit: &mut Edit, roll: Id, source: Id, side: Side) {
    if let Some(help) = given(edit, roll, source, side) {
        return edit.remove(help.id);
    }
    let help = edit.create(Kind::Help, roll);
    edit.set(help, SOURCE, source);
    edit.set(help, SCENE, edit.scene());
    edit.set(help, HINDERS, side == Side::Light);
}

/// Whether an ally has helped in this scene, or an aptitude since the last rest, other than on `roll`.
pub fn is_spent(campaign: &Campaign, source: Id, roll: Id) -> bool {
    let record = campaign.get(source);
    if record.is(Kind::Aptitude) {
        return record.get(USED);
    }
    let counts = |help: &Record| help.get(SCENE) == campaign.scene() && help.owner() != roll && !help.get(HINDERS);
    (record.is(Kind::Character) || record.get(ALLY))
        && campaign.latest(Kind::Help, SOURCE, source, 8).iter().any(|help| counts(help) && campaign.is_live(help.id))
}

/// Whether a help comes from someone with feelings about it. Masters and aptitudes have none.
pub fn is_from_ally(campaign: &Campaign, help: &Record) -> bool {
    let source = campaign.get(help.get(SOURCE));
    !source.exists() || source.is(Kind::Character) || source.get(ALLY)
}

/// Whose die this is: a helper's, or the roller's own.
pub fn name(campaign: &Campaign, die: &Record) -> String {
    let source = campaign.get(die.get(if die.is(Kind::Roll) { ACTOR } else { SOURCE }));
    match die.text(NAME).trim() {
        _ if source.exists() => source.title(),
        "" => "An ally".to_owned(),
        name => name.to_owned(),
    }
}

pub fn warnings(campaign: &Campaign, roll: Id) -> Vec<String> {
    let helps = extra_dice(campaign, roll, Side::Dark);
    let mut warnings = Vec::new();
    for source in helps.iter().map(|help| campaign.get(help.get(SOURCE))) {
        let oaths = masters::oaths(campaign, campaign.get(roll).get(ACTOR));
        if is_spent(campaign, source.id, roll) {
            let when = if source.is(Kind::Aptitude) { "since the last rest" } else { "in this scene" };
            warnings.push(format!("{} has helped already {when}.", source.title()));
        } else if oaths.iter().any(|oath| oath.get(TO) == source.id && oath.get(CALLED)) {
            warnings.push(format!("Called to account: {} will not help gladly before an atonement.", source.title()));
        }
    }
    if helps.len() >= MOST_DARK_DICE {
        warnings.push(format!(
            "That is more than four Dark Dice: your own, an ally, an aptitude and the {}.",
            words::masters(campaign)
        ));
    }
    warnings
}

/// What a help or hindrance leaves behind if the die of `chosen` counts.
pub fn feeling(campaign: &Campaign, help: &Record, chosen: Id) -> Option<Feeling> {
    let feeling = if help.get(HINDERS) { Feeling::Grudge } else { Feeling::after_help(help.id == chosen) };
    is_from_ally(campaign, help).then_some(feeling)
}

pub fn feeling_words(feeling: Feeling) -> &'static str {
    match feeling {
        Feeling::Gratitude => "Grateful for the help",
        Feeling::Indignation => "Spurned my help",
        Feeling::Grudge => "Got in my way",
    }
}

/// The relationships that choosing a die would make, in words.
pub fn foresee(campaign: &Campaign, roll: Id, chosen: Id) -> Vec<String> {
    let roller = name(campaign, &campaign.get(roll));
    let tell = |help: &Record| match feeling(campaign, help, chosen)? {
        Feeling::Gratitude => Some(format!("+ {roller} is grateful to {}", name(campaign, help))),
        _ => Some(format!("− {} resents {roller}", name(campaign, help))),
    };
    extra_dice(campaign, roll, Side::Dark).iter().filter_map(tell).gather()
}

/// Writes the relationships that a roll's help makes. Choosing another die writes over them.
pub(super) fn settle(edit: &mut Edit, roll: &Record) {
    for help in edit.owned(roll.id, Kind::Help) {
        let cause = Cause::new(Kind::Relationship, help.id, 0).linking(ROLL, roll.id);
        let (source, id) = (edit.get(help.get(SOURCE)), cause.id(edit));
        if source.is(Kind::Aptitude) && roll.get(PURPOSE) != Purpose::Rest {
            edit.set(source.id, USED, true);
        }
        let Some(feeling) = feeling(edit, &help, roll.get(CHOSEN)) else { continue };
        if !source.exists() && !feeling.is_held_by_roller() {
            // The helper writes that one on their own phone.
            edit.remove(id);
            continue;
        }
        let other = if source.exists() { source.id } else { stand_in(edit, &name(edit, &help)) };
        let pair = if feeling.is_held_by_roller() { (roll.get(ACTOR), other) } else { (other, roll.get(ACTOR)) };
        let kept = edit.get(id);
        let words = if kept.get(TONE) == feeling.tone() { kept.text(NAME) } else { feeling_words(feeling) };
        edit.bring_about(&cause, pair.0);
        people::relate_as(edit, id, pair, feeling.tone(), words);
    }
}

/// The person of this name, added if this device does not know them.
fn stand_in(edit: &mut Edit, name: &str) -> Id {
    let known = people::everyone(edit).into_iter().find(|one| one.text(NAME).eq_ignore_ascii_case(name));
    known.map_or_else(|| people::add_person(edit, Id::NONE, name), |one| one.id)
}

/// Notes help given to a roll made on another phone.
pub fn record(edit: &mut Edit, helper: Id, helped: &str, chosen: bool) {
    let helped = if helped.trim().is_empty() { "An ally" } else { helped.trim() };
    let help = edit.create(Kind::Help, edit.scene());
    edit.set(help, SOURCE, helper);
    edit.set(help, SCENE, edit.scene());
    let helped_id = stand_in(edit, helped);
    journal::log(edit, helper, helped_id, &format!("{} helps {helped}.", edit.get(helper).title()));
    let feeling = Feeling::after_help(chosen);
    if !feeling.is_held_by_roller() {
        people::relate(edit, helper, helped_id, feeling.tone(), feeling_words(feeling));
    }
}
