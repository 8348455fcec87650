//! Help from allies, aptitudes and Masters, and hindering.

use std::collections::HashSet;

use super::{incidents, masters, sheet, words};
use crate::{
    campaign::{
        Campaign, Cause, Edit, Id,
        kinds::{Anyone, Character, Person, Relationship},
        people, scene,
    },
    engines::indie_hack::{
        records::{Aptitude, DieHolder, Help, Helper, Roll},
        terms::{HelpedSide, Incident, Purpose},
    },
    rules::indie_hack::{Feeling, MOST_DARK_DICE, Side},
};

/// How many of someone's newest helps are looked through for one in this scene.
const RECENT: usize = 8;

const NEWEST_ACQUAINTANCES: usize = 6;

/// What someone whose sheet is on another phone is called, until they are named.
const UNNAMED: &str = "An ally";

/// Who and what can help with a roll: allies, then aptitudes, then Masters, unless it is aimed at them.
pub fn offers(campaign: &Campaign, roll: &Roll) -> Vec<Helper> {
    let mut offers = allies(campaign, roll);
    offers.extend(campaign.owned::<Aptitude>(roll.actor()).into_iter().map(Helper::from));
    for master in masters::of(campaign, roll.actor()).into_iter().map(Helper::from) {
        if !offers.contains(&master) && roll.target().map(Id::any) != Some(master.id().any()) {
            offers.push(master);
        }
    }
    offers
}

/// Those on the roller's side who are still standing.
pub fn allies(campaign: &Campaign, roll: &Roll) -> Vec<Helper> {
    let party = scene::party(campaign).into_iter().map(Helper::from);
    let allies = party.chain(campaign.flagged(Person::ALLY, true).into_iter().map(Helper::from));
    let is_in_it = |id: Id<Helper>| id == roll.actor() || roll.target().map(Id::any) == Some(id.any());
    allies.filter(|ally| !is_in_it(ally.id()) && !sheet::is_out(campaign, ally.id())).collect()
}

/// The helps that add a die to one side: helping for Dark, hindering for Light.
pub fn extra_dice(campaign: &Campaign, roll: Id<Roll>, side: Side) -> Vec<Help> {
    let mut helps = campaign.owned::<Help>(roll);
    helps.retain(|help| help.side() == side);
    helps
}

pub fn given(campaign: &Campaign, roll: Id<Roll>, source: Option<Id<Helper>>, side: Side) -> Option<Help> {
    extra_dice(campaign, roll, side).into_iter().find(|help| help.source() == source)
}

/// Adds the die of `source`, or takes it away. No source is an ally whose sheet is on another phone.
pub fn toggle(edit: &mut Edit, roll: Id<Roll>, source: impl Into<Option<Id<Helper>>>, side: Side) {
    let source = source.into();
    if let Some(help) = given(edit, roll, source, side) {
        return edit.remove(help.id());
    }
    let help = edit.create_in::<Help>(roll);
    edit.set(help, Help::SOURCE, source);
    edit.set(help, Help::SCENE, edit.scene());
    edit.set(help, Help::HELPED, HelpedSide(side));
}

/// Whether an ally has helped in this scene, or an aptitude since the last rest, other than on `roll`.
pub fn is_spent(campaign: &Campaign, source: impl Into<Id<Helper>>, roll: Option<Id<Roll>>) -> bool {
    let Some(source) = campaign.get(source.into()) else { return false };
    if let Some(aptitude) = source.as_a::<Aptitude>() {
        return aptitude.used();
    }
    let counts = |help: &Help| {
        help.scene() == Some(campaign.scene())
            && roll.is_none_or(|roll| help.owner() != roll)
            && help.side() == Side::Dark
            && campaign.is_live(help.id())
    };
    is_ally(&source) && campaign.latest(Help::SOURCE, source.id(), RECENT).iter().any(counts)
}

fn is_ally(helper: &Helper) -> bool {
    helper.is::<Character>() || helper.as_a::<Person>().is_some_and(|person| person.ally())
}

/// Whether a help comes from someone with feelings about it. Masters and aptitudes have none.
pub fn is_from_ally(campaign: &Campaign, help: &Help) -> bool {
    campaign.recall(help.source()).is_none_or(|source| is_ally(&source))
}

/// Whose die this is: a helper's, or the roller's own.
pub fn name(campaign: &Campaign, die: impl Into<Id<DieHolder>>) -> String {
    let die = die.into();
    let name = match campaign.get_as::<Help>(die) {
        Some(help) => campaign.recall(help.source()).map_or_else(|| help.name(), |source| source.title()),
        None => {
            let roller = campaign.get_as::<Roll>(die).and_then(|roll| campaign.recall(roll.actor()));
            roller.map(|roller| roller.title()).unwrap_or_default()
        }
    };
    or_unnamed(&name).to_owned()
}

fn or_unnamed(name: &str) -> &str {
    if name.trim().is_empty() { UNNAMED } else { name.trim() }
}

pub fn warnings(campaign: &Campaign, roll: &Roll) -> Vec<String> {
    let (helps, oaths) = (extra_dice(campaign, roll.id(), Side::Dark), masters::oaths(campaign, roll.actor()));
    let mut warnings = Vec::new();
    for source in helps.iter().filter_map(|help| campaign.get(help.source())) {
        if is_spent(campaign, source.id(), Some(roll.id())) {
            let since = if source.is::<Aptitude>() { "since the last rest" } else { "in this scene" };
            warnings.push(format!("{} has helped already {since}.", source.title()));
        } else if oaths.iter().any(|oath| oath.to() == source.id() && oath.called()) {
            warnings.push(format!("Called to account: {} will not help gladly before an atonement.", source.title()));
        }
    }
    // Two helpers may share a name.
    let mut told = HashSet::new();
    warnings.retain(|warning| told.insert(warning.clone()));
    if helps.len() >= MOST_DARK_DICE {
        warnings.push(format!(
            "That is more than four Dark Dice: your own, an ally, an aptitude and the {}.",
            words::masters(campaign)
        ));
    }
    warnings
}

/// What a help or hindrance leaves behind if the die of `chosen` counts.
fn feeling(campaign: &Campaign, help: &Help, chosen: Option<Id<DieHolder>>) -> Option<Feeling> {
    let feeling = match help.side() {
        Side::Dark => Feeling::after_help(chosen == help.id().into()),
        Side::Light => Feeling::Grudge,
    };
    is_from_ally(campaign, help).then_some(feeling)
}

fn feeling_words(feeling: Feeling) -> &'static str {
    match feeling {
        Feeling::Gratitude => "Grateful for the help",
        Feeling::Indignation => "Spurned my help",
        Feeling::Grudge => "Got in my way",
    }
}

/// The relationships that choosing a die would make, in words.
pub fn foresee(campaign: &Campaign, roll: Id<Roll>, chosen: Id<DieHolder>) -> Vec<String> {
    let roller = name(campaign, roll);
    let tell = |help: &Help| match feeling(campaign, help, Some(chosen))? {
        Feeling::Gratitude => Some(format!("+ {roller} is grateful to {}", name(campaign, help.id()))),
        _ => Some(format!("− {} resents {roller}", name(campaign, help.id()))),
    };
    extra_dice(campaign, roll, Side::Dark).iter().filter_map(tell).collect()
}

/// Writes the relationships that a roll's help makes. Choosing another die writes over them.
pub(super) fn settle(edit: &mut Edit, roll: &Roll) {
    for help in edit.owned::<Help>(roll.id()) {
        if let Some(aptitude) = edit.get_as::<Aptitude>(help.source())
            && roll.purpose() != Purpose::Rest
        {
            edit.set(aptitude.id(), Aptitude::USED, true);
        }
        let Some(feeling) = feeling(edit, &help, roll.chosen()) else { continue };
        let cause = Cause::new(help.id().raw(), 0).linking(Relationship::ROLL, roll.id());
        let helper = match edit.get_as::<Anyone>(help.source()) {
            Some(helper) => helper.id(),
            None if feeling.is_held_by_roller() => stand_in(edit, roll.actor(), &name(edit, help.id())),
            None => {
                // The helper writes that one on their own phone.
                edit.remove(cause.id(edit));
                continue;
            }
        };
        let roller = roll.actor().into();
        let (holder, to) = if feeling.is_held_by_roller() { (roller, helper) } else { (helper, roller) };
        let kept = edit.get(cause.id(edit)).filter(|kept| kept.tone() == feeling.tone());
        let words = kept.map_or_else(|| feeling_words(feeling).to_owned(), |kept| kept.name());
        let id = edit.bring_about_in(&cause, holder);
        people::describe(edit, id, to, feeling.tone(), &words);
    }
}

/// The person whom `character` calls by this name, added if this device does not know them. It is never themselves.
fn stand_in(edit: &mut Edit, character: Id<Character>, name: &str) -> Id<Anyone> {
    let is_called = |one: &str, name: &str| one.trim().to_lowercase() == name.to_lowercase();
    let mut others = people::everyone(edit);
    others.retain(|other| other.id() != character && !edit.is_secret(other.id()));
    let find = |name: &str| others.iter().find(|other| is_called(&other.name(), name)).map(Anyone::id);
    let name = if find(name).is_none() && is_called(&edit.title(character), name) { UNNAMED } else { name };
    find(name).unwrap_or_else(|| people::add_person(edit, None, name).into())
}

/// Whom a character is likely to have helped: the party, and those of their newest relationships.
pub fn acquaintances(campaign: &Campaign, character: Id<Character>) -> Vec<Anyone> {
    let mut known: Vec<Anyone> = scene::party(campaign).into_iter().map(Anyone::from).collect();
    for held in campaign.latest(Relationship::OWNER, character, NEWEST_ACQUAINTANCES) {
        known.extend(campaign.get(held.to()).filter(|one| !known.contains(one)));
    }
    known.retain(|one| one.id() != character && !campaign.is_secret(one.id()));
    known
}

/// Notes help given to a roll made on another phone.
pub fn record(edit: &mut Edit, helper: Id<Character>, helped: &str, chosen: bool) {
    let help = edit.create_in::<Help>(edit.scene());
    edit.set(help, Help::SOURCE, helper);
    edit.set(help, Help::SCENE, edit.scene());
    let helped = stand_in(edit, helper, or_unnamed(helped));
    incidents::note(edit, Incident::Help, helper, helped);
    let feeling = Feeling::after_help(chosen);
    if !feeling.is_held_by_roller() {
        people::relate(edit, helper, helped, feeling.tone(), feeling_words(feeling));
    }
}
