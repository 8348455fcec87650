//! What a challenge can be aimed at and made with, and which of those it most likely is.

use super::{distance, foes, manner, masters, sheet};
use crate::{
    campaign::{
        Campaign, Id, RecordType, ids,
        kinds::{Foe, Item, Person},
        presence, scene,
    },
    engines::indie_hack::{
        records::{Roll, Skill, Target, Tool},
        terms::{Gear, Manner, Purpose},
    },
    rules::indie_hack::{Attribute, Distance, Weapon},
};

/// How many of a character's rolls are looked through for their last weapon and target.
const REMEMBERED: usize = 30;

/// The weapons or skills to choose from.
pub fn tools(campaign: &Campaign, roll: &Roll) -> Vec<Tool> {
    match roll.purpose() {
        Purpose::Attack => sheet::gear(campaign, roll.actor(), Gear::Weapon).into_iter().map(Tool::from).collect(),
        Purpose::Skill => campaign.owned::<Skill>(roll.actor()).into_iter().map(Tool::from).collect(),
        _ => Vec::new(),
    }
}

/// Those whom a roll can be aimed at.
pub fn targets(campaign: &Campaign, roll: &Roll) -> Vec<Target> {
    match roll.purpose() {
        Purpose::Overthrow => masters::of(campaign, roll.actor()).into_iter().map(Target::from).collect(),
        Purpose::Conflict => {
            scene::party(campaign).into_iter().filter(|other| other.id() != roll.actor()).map(Target::from).collect()
        }
        Purpose::Rest | Purpose::Investigate | Purpose::Surprise => Vec::new(),
        Purpose::Run => foes::standing(campaign).into_iter().map(Target::from).collect(),
        _ => {
            let foes = foes::standing(campaign).into_iter().map(Target::from);
            foes.chain(listeners(campaign).into_iter().map(Target::from)).collect()
        }
    }
}

/// The people of this scene who are not hidden.
fn listeners(campaign: &Campaign) -> Vec<Person> {
    scene::people(campaign).into_iter().filter(|person| !presence::is_hidden(campaign, person.id())).collect()
}

/// Whom a roller would talk to: whoever they did last, else whoever anyone did, else the first person or foe.
pub fn listener(campaign: &Campaign, roll: &Roll) -> Option<Id<Target>> {
    let people = listeners(campaign).into_iter().map(Target::from);
    let everyone: Vec<Target> = people.chain(foes::standing(campaign).into_iter().map(Target::from)).collect();
    let mut talks = campaign.latest(Roll::OWNER, campaign.scene(), REMEMBERED);
    talks.retain(|talk| talk.manner() == Manner::Talk && talk.is_settled() && talk.target().is_some());
    let last = talks.iter().rfind(|talk| talk.actor() == roll.actor()).or(talks.last());
    usable(campaign, &everyone, last.and_then(Roll::target))
}

/// A plain roll keeps the target of the last with its attribute. Clever is otherwise talk, where there is no fight or
/// someone has come since the last blow.
pub fn plain_target(campaign: &Campaign, roll: &Roll) -> Option<Id<Target>> {
    let is_alike = |last: &Roll| {
        (last.owner(), last.purpose(), last.attribute()) == (roll.owner(), Purpose::Plain, roll.attribute())
    };
    let last = last(campaign, roll, |last| is_alike(last) && last.is_settled());
    let in_sight = ids(&listeners(campaign));
    let newcomer = presence::staying(campaign, roll.owner()).into_iter().rfind(|it| in_sight.contains(&it.to()));
    let came_after = |earlier: &Roll| newcomer.as_ref().is_some_and(|it| earlier.sort_key() < it.sort_key());
    let kept = last.as_ref().and_then(Roll::target).filter(|target| ids(&targets(campaign, roll)).contains(target));
    let is_still_aimless = last.is_some_and(|last| last.target().is_none() && !came_after(&last));
    if kept.is_some() || roll.attribute() != Attribute::Clever || is_still_aimless {
        return kept;
    }
    if foes::standing(campaign).is_empty() {
        return listener(campaign, roll);
    }
    let rolls = campaign.latest(Roll::OWNER, roll.owner(), REMEMBERED);
    let last_blow = rolls.iter().rfind(|it| it.is_settled() && it.manner() == Manner::Fight);
    newcomer.as_ref().filter(|_| last_blow.is_none_or(came_after)).map(|it| it.to().into())
}

/// An aimed skill goes for a foe, and talk for a listener. Either keeps the target that is `in_mind`.
pub fn skill_target(
    campaign: &Campaign,
    roll: &Roll,
    skill: &Skill,
    in_mind: Option<Id<Target>>,
) -> Option<Id<Target>> {
    match manner::of_skill(skill) {
        Manner::Talk if manner::of(campaign, roll) == Manner::Talk => in_mind.or_else(|| listener(campaign, roll)),
        Manner::Talk => listener(campaign, roll),
        _ if skill.aimed() => {
            let is_fair_game =
                |it: &Id<Target>| campaign.get_as::<Person>(*it).is_none() || foes::standing(campaign).is_empty();
            in_mind.filter(is_fair_game).or_else(|| target(campaign, roll))
        }
        _ => None,
    }
}

/// The roller's newest other roll that `fits`.
pub fn last(campaign: &Campaign, roll: &Roll, fits: impl Fn(&Roll) -> bool) -> Option<Roll> {
    let earlier = campaign.latest(Roll::ACTOR, roll.actor(), REMEMBERED);
    earlier.into_iter().rfind(|last| last.id() != roll.id() && fits(last))
}

pub fn target(campaign: &Campaign, roll: &Roll) -> Option<Id<Target>> {
    let last = last(campaign, roll, |last| last.purpose() == roll.purpose());
    let aimed_at = last.as_ref().and_then(Roll::target);
    // While a foe stands, no one is attacked only for being there.
    let is_set_upon = |one: &Target| {
        let is_a_fight_here = |last: &Roll| last.owner() == roll.owner() && last.manner() == Manner::Fight;
        aimed_at == Some(one.id()) && last.as_ref().is_some_and(is_a_fight_here)
    };
    let mut choices = targets(campaign, roll);
    choices.retain(|one| !one.is::<Person>() || roll.purpose() == Purpose::Overthrow || is_set_upon(one));
    usable(campaign, &choices, aimed_at).or_else(|| bystander(campaign, roll))
}

/// With no foe to aim at: whomever the roller would talk to, or else anyone, but never an ally.
fn bystander(campaign: &Campaign, roll: &Roll) -> Option<Id<Target>> {
    let mut people = targets(campaign, roll);
    people.retain(|one| one.as_a::<Person>().is_some_and(|it| !it.ally() && !foes::has_fallen(campaign, it.id())));
    usable(campaign, &people, listener(campaign, roll))
}

/// The weapon or skill for a roll at `target`. Bare hands are a last resort, and are never remembered.
pub fn tool(campaign: &Campaign, roll: &Roll, target: Option<Id<Target>>) -> Option<Id<Tool>> {
    let last = last(campaign, roll, |last| last.purpose() == roll.purpose() && last.tool().is_some());
    let remembered = usable(campaign, &tools(campaign, roll), last.as_ref().and_then(Roll::tool));
    let Some(foe) = campaign.get_as::<Foe>(target).filter(|_| roll.purpose() == Purpose::Attack) else {
        return remembered;
    };
    let distance = distance::between(campaign, roll.actor(), foe.id());
    match last.filter(|last| last.tool() == remembered) {
        // It was picked for this very distance, however badly it suits.
        Some(last) if last.distance() == distance => remembered,
        last => weapon(campaign, roll, distance, last.and_then(|last| last.tool())),
    }
}

/// The weapon `in_hand` unless another suits the distance better, and then the one of shortest range that does.
pub fn weapon(campaign: &Campaign, roll: &Roll, distance: Distance, in_hand: Option<Id<Tool>>) -> Option<Id<Tool>> {
    let mut weapons = sheet::gear(campaign, roll.actor(), Gear::Weapon);
    weapons.retain(|weapon| !sheet::is_out(campaign, weapon.id()));
    let drawbacks = |weapon: &&Item| {
        let is_too_close = weapon.weapon() == Weapon::Ranged && distance == Distance::Close;
        (weapon.range() < distance, is_too_close, in_hand != weapon.id().into(), weapon.range())
    };
    weapons.iter().min_by_key(drawbacks).map(|weapon| weapon.id().into())
}

/// The one that was chosen `last` if it is still in action, or else the first that is.
fn usable<K: RecordType>(campaign: &Campaign, choices: &[K], last: Option<Id<K>>) -> Option<Id<K>> {
    let mut usable = ids(choices);
    usable.retain(|id| !sheet::is_out(campaign, *id));
    last.filter(|last| usable.contains(last)).or(usable.first().copied())
}
