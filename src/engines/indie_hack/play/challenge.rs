//! Setting up a challenge: who rolls, with what, against whom.
//!
//! A challenge is a roll record from its first tap, so it is saved like everything else. The rules
//! fill in its attribute, CL and penalties; the table can then change any of them.

use super::{dice, distance, likely, manner, masters, owed, settle, sheet};
use crate::{
    campaign::{
        Campaign, Edit, Id, ids,
        kinds::{Character, Foe, Item, Person},
    },
    engines::indie_hack::{
        records::{Help, Move, Roll, Skill, Target, Technique, Tool},
        terms::{Manner, Purpose},
    },
    rules::{
        Word,
        indie_hack::{Attack, Attribute, Distance, Reason},
    },
};

/// How many of a scene's newest rolls are looked through for unsettled ones.
const RECENT: usize = 16;

/// Opens a challenge, in place of this device's last if its dice were never touched.
pub fn open(edit: &mut Edit, actor: Id<Character>, purpose: Purpose, attribute: Attribute) -> Id<Roll> {
    // A foe's move must still be answered.
    let is_idle =
        |last: &Roll| last.face().or(last.light_face()).is_none() && edit.get_as::<Move>(last.tool()).is_none();
    let is_own = |roll: &Roll| roll.call().is_none() && edit.may_replace(roll.id().any(), roll.actor() == actor);
    if let Some(last) = edit.latest(Roll::OWNER, edit.scene(), RECENT).into_iter().rfind(is_own).filter(is_idle) {
        edit.remove(last.id());
    }
    let roll = edit.create_in(edit.scene());
    edit.set(roll, Roll::ACTOR, actor);
    edit.set(roll, Roll::ATTRIBUTE, attribute);
    set_purpose(edit, roll, purpose);
    roll
}

/// Drops a challenge that still wants a die, and with it its marks.
pub fn cancel(edit: &mut Edit, roll: Id<Roll>) {
    if dice::stage(edit, roll) == dice::Stage::Setting {
        edit.remove(roll);
    }
}

pub fn open_with(edit: &mut Edit, actor: Id<Character>, purpose: Purpose, tool: impl Into<Id<Tool>>) -> Id<Roll> {
    let roll = open(edit, actor, purpose, Attribute::Tough);
    set_tool(edit, roll, Some(tool.into()));
    roll
}

/// Opens a save for each character whom a foe's move threatens, and returns the first.
pub fn open_saves(edit: &mut Edit, threatened: &[Id<Character>], threat: Id<Move>) -> Option<Id<Roll>> {
    let saves: Vec<Id<Roll>> = threatened.iter().map(|actor| open_save(edit, *actor, threat)).collect();
    saves.first().copied()
}

pub fn open_save(edit: &mut Edit, actor: Id<Character>, threat: Id<Move>) -> Id<Roll> {
    let roll = open_with(edit, actor, Purpose::Save, threat);
    set_target(edit, roll, edit.get(threat).map(|threat| threat.owner().into()));
    roll
}

/// This scene's recent challenges that are not settled.
pub fn unrolled(campaign: &Campaign) -> Vec<Roll> {
    let mut rolls = campaign.latest(Roll::OWNER, campaign.scene(), RECENT);
    rolls.retain(|roll| !roll.is_settled());
    rolls
}

/// The newest roll, if it still wants dice or details.
pub fn unfinished(campaign: &Campaign) -> Option<Id<Roll>> {
    let roll = latest(campaign)?;
    (owed::is_any_left(campaign, roll.id()) || !roll.is_settled()).then(|| roll.id())
}

/// The newest roll of this scene.
pub fn latest(campaign: &Campaign) -> Option<Roll> {
    campaign.latest(Roll::OWNER, campaign.scene(), 1).pop()
}

/// The purposes open to a character under the pack's rules.
pub fn purposes(campaign: &Campaign, actor: Id<Character>) -> Vec<Purpose> {
    let is_open = |purpose: &Purpose| match purpose {
        Purpose::Skill => !campaign.owned::<Skill>(actor).is_empty(),
        Purpose::Overthrow => !masters::oaths(campaign, actor).is_empty(),
        Purpose::Conflict => campaign.pack().conflict(),
        _ => true,
    };
    Purpose::ALL.iter().copied().filter(is_open).collect()
}

pub fn set_purpose(edit: &mut Edit, id: Id<Roll>, purpose: Purpose) {
    let Some(before) = edit.get(id) else { return };
    edit.set(id, Roll::PURPOSE, purpose);
    edit.set(id, Roll::TOOL, None);
    edit.set(id, Roll::TARGET, None);
    manner::forget(edit, id);
    let Some(roll) = edit.get(id) else { return };
    let target = likely::target(edit, &roll);
    let tool = likely::tool(edit, &roll, target);
    let target = match purpose {
        Purpose::Attack | Purpose::Run | Purpose::Overthrow | Purpose::Conflict => target,
        Purpose::Plain => likely::plain_target(edit, &roll),
        _ => edit.get_as::<Skill>(tool).and_then(|skill| likely::skill_target(edit, &roll, &skill, None)),
    };
    let last = likely::last(edit, &roll, |last| last.tool() == tool);
    edit.set(id, Roll::TOOL, tool);
    edit.set(id, Roll::TARGET, target);
    edit.set(id, Roll::ONE_HANDED, last.is_some_and(|last| last.one_handed()));
    carry_call(edit, &before);
    aim(edit, id);
}

/// With no foe on this device, the CL and distance that the GM last called out in this scene still hold.
fn carry_call(edit: &mut Edit, before: &Roll) {
    let Some(roll) = edit.get(before.id()) else { return };
    let is_called = |one: &Roll| one.owner() == roll.owner() && one.target().is_none() && has_range(edit, one);
    let call = Some(before.clone()).filter(is_called).or_else(|| likely::last(edit, &roll, is_called));
    let call = call.filter(|_| is_called(&roll));
    let distance = call.as_ref().filter(|call| call.distance_called()).map(Roll::distance);
    edit.set(roll.id(), Roll::CL, call.map_or(0, |call| call.cl()));
    edit.set(roll.id(), Roll::DISTANCE_CALLED, distance.is_some());
    edit.set(roll.id(), Roll::DISTANCE, distance.unwrap_or(roll.distance()));
}

fn is_aimed_skill(campaign: &Campaign, tool: Option<Id<Tool>>) -> bool {
    campaign.get_as::<Skill>(tool).is_some_and(|skill| skill.aimed())
}

/// Whether a roll must reach its target: an attack, or an aimed skill.
pub fn has_range(campaign: &Campaign, roll: &Roll) -> bool {
    roll.purpose() == Purpose::Attack || is_aimed_skill(campaign, roll.tool())
}

pub fn is_out_of_range(campaign: &Campaign, roll: &Roll) -> bool {
    has_range(campaign, roll) && roll.distance() > distance::reach(campaign, roll)
}

/// The likely targets, and the roll's own even if it has fallen since.
pub fn target_choices(campaign: &Campaign, roll: &Roll) -> Vec<Target> {
    let mut choices = likely::targets(campaign, roll);
    choices.extend(campaign.get(roll.target()).filter(|target| !choices.contains(target)));
    choices
}

/// An overthrow is always of someone.
pub fn may_lack_target(roll: &Roll) -> bool {
    roll.purpose() != Purpose::Overthrow
}

/// The weapons or skills to choose from, and for an attack bare hands.
pub fn tool_choices(campaign: &Campaign, roll: &Roll) -> Vec<Option<Id<Tool>>> {
    let unarmed = (roll.purpose() == Purpose::Attack).then_some(None);
    ids(&likely::tools(campaign, roll)).into_iter().map(Some).chain(unarmed).collect()
}

/// No tool is bare hands.
pub fn set_tool(edit: &mut Edit, id: Id<Roll>, tool: Option<Id<Tool>>) {
    let Some(before) = edit.get(id) else { return };
    edit.set(id, Roll::TOOL, tool);
    edit.set(id, Roll::ONE_HANDED, false);
    if let Some(skill) = edit.get_as::<Skill>(tool) {
        let target = likely::skill_target(edit, &before, &skill, before.target());
        manner::forget(edit, id);
        edit.set(id, Roll::TARGET, target);
        if target != before.target() || skill.aimed() != has_range(edit, &before) {
            carry_call(edit, &before);
        }
    }
    aim(edit, id);
}

/// A weapon gives way to one that suits the new distance, and a foe's move stays with its foe.
pub fn set_target(edit: &mut Edit, id: Id<Roll>, target: Option<Id<Target>>) {
    let Some(roll) = edit.get(id).filter(|roll| target.is_some() || may_lack_target(roll)) else { return };
    let distance = edit.get_as::<Foe>(target).map(|foe| distance::between(edit, roll.actor(), foe.id()));
    let tool = match (edit.get_as::<Move>(roll.tool()), distance) {
        (Some(threat), _) if target != threat.owner().into() => None,
        (_, Some(distance)) if roll.purpose() == Purpose::Attack && distance != roll.distance() => {
            likely::weapon(edit, &roll, distance, roll.tool())
        }
        _ => roll.tool(),
    };
    edit.set(id, Roll::TARGET, target);
    edit.set(id, Roll::TOOL, tool);
    edit.set(id, Roll::ONE_HANDED, roll.one_handed() && tool == roll.tool());
    edit.set(id, Roll::CL, 0);
    edit.set(id, Roll::DISTANCE_CALLED, false);
    aim(edit, id);
}

/// Says what sort of challenge it is. Until the dice fall, its target follows.
pub fn set_manner(edit: &mut Edit, id: Id<Roll>, chosen: Manner) {
    let Some(roll) = edit.get(id).filter(|_| settle::can_change(edit, id)) else { return };
    let was_talking = manner::of(edit, &roll) == Manner::Talk;
    manner::forget(edit, id);
    edit.set(id, Roll::MANNER, chosen);
    let is_at_a_person = edit.get_as::<Person>(roll.target()).is_some();
    let target = match chosen {
        _ if roll.is_settled() || roll.purpose() == Purpose::Save => roll.target(),
        Manner::Talk => roll.target().or_else(|| likely::listener(edit, &roll)),
        Manner::Fight => roll.target().or_else(|| likely::target(edit, &roll)),
        _ if is_at_a_person && was_talking => None,
        _ => roll.target(),
    };
    if target != roll.target() {
        set_target(edit, id, target);
    }
    settle::aim_again(edit, id);
}

/// Marks a challenge as dangerous, or as not.
pub fn toggle_danger(edit: &mut Edit, id: Id<Roll>) {
    if let Some(roll) = edit.get(id).filter(|_| settle::can_change(edit, id)) {
        manner::set_danger(edit, id, !manner::is_dangerous(edit, &roll));
        settle::aim_again(edit, id);
    }
}

pub fn toggle_one_handed(edit: &mut Edit, roll: Id<Roll>) {
    edit.toggle(roll, Roll::ONE_HANDED);
    aim(edit, roll);
}

pub fn set_distance(edit: &mut Edit, id: Id<Roll>, distance: Distance) {
    let Some(roll) = edit.get(id) else { return };
    match edit.get_as::<Foe>(roll.target()) {
        Some(foe) => place(edit, roll.actor(), foe.id(), distance),
        None => edit.set(id, Roll::DISTANCE_CALLED, true),
    }
    edit.set(id, Roll::DISTANCE, distance);
    choose_attribute(edit, id);
}

/// Puts a character at a distance from a foe.
pub fn place(edit: &mut Edit, character: Id<Character>, foe: Id<Foe>, distance: Distance) {
    distance::set(edit, character, foe, distance);
    follow_distance(edit, foe);
}

/// Moves the two apart by `steps`, or together if negative.
pub fn shift(edit: &mut Edit, character: Id<Character>, foe: Id<Foe>, steps: i32) {
    place(edit, character, foe, distance::between(edit, character, foe).moved(steps));
}

/// Gives the open challenges against a foe its distance as it now is.
pub fn follow_distance(edit: &mut Edit, foe: Id<Foe>) {
    for roll in open_against(edit, foe) {
        let distance = distance::between(edit, roll.actor(), foe);
        if distance != roll.distance() {
            edit.set(roll.id(), Roll::DISTANCE, distance);
            choose_attribute(edit, roll.id());
        }
    }
}

/// Gives the open challenges against a foe its CL as it now is.
pub fn follow_cl(edit: &mut Edit, foe: Id<Foe>) {
    for roll in open_against(edit, foe).iter().filter(|roll| takes_cl(roll)) {
        edit.set(roll.id(), Roll::CL, edit.read(foe, Foe::CL));
    }
}

fn open_against(campaign: &Campaign, foe: Id<Foe>) -> Vec<Roll> {
    unrolled(campaign).into_iter().filter(|roll| roll.target() == foe.into()).collect()
}

fn takes_cl(roll: &Roll) -> bool {
    matches!(roll.purpose(), Purpose::Attack | Purpose::Skill)
}

/// Overrides the attribute that the rules chose.
pub fn set_attribute(edit: &mut Edit, roll: Id<Roll>, attribute: Attribute) {
    use_attribute(edit, roll, attribute, Reason::Chosen);
}

fn aim(edit: &mut Edit, id: Id<Roll>) {
    let Some(roll) = edit.get(id) else { return };
    let foe = edit.get_as::<Foe>(roll.target());
    let distance = match &foe {
        Some(foe) => distance::between(edit, roll.actor(), foe.id()),
        None if roll.distance_called() => roll.distance(),
        None => distance::reach(edit, &roll).min(Distance::Far),
    };
    edit.set(id, Roll::DISTANCE, distance);
    if let Some(foe) = foe.filter(|_| takes_cl(&roll)) {
        edit.set(id, Roll::CL, foe.cl());
    }
    // No one helps against themselves.
    for help in edit.owned::<Help>(id) {
        if help.source().is_some_and(|source| roll.target().map(Id::any) == Some(source.any())) {
            edit.remove(help.id());
        }
    }
    edit.set(id, Roll::UNPROFICIENT, sheet::load(edit, roll.actor()).unproficient);
    choose_attribute(edit, id);
}

fn choose_attribute(edit: &mut Edit, id: Id<Roll>) {
    let Some(roll) = edit.get(id) else { return };
    let (weapon, scores) = (edit.get_as::<Item>(roll.tool()), sheet::scores(edit, roll.actor()));
    let called_for = edit.get_as::<Technique>(roll.tool()).map(|technique| technique.attribute());
    let (attribute, reason) = match (roll.purpose(), called_for) {
        (Purpose::Attack, _) => Attack {
            weapon: weapon.as_ref().map(Item::weapon),
            proficient: weapon.is_none_or(|weapon| sheet::is_proficient(edit, &weapon)),
            one_handed: roll.one_handed(),
            distance: roll.distance(),
        }
        .attribute(scores),
        (Purpose::Skill, _) => (called_for.unwrap_or_default(), Reason::Skill),
        (Purpose::Save, Some(attribute)) => (attribute, Reason::Rule),
        (Purpose::Surprise | Purpose::Run, _) => (Attribute::Precise, Reason::Rule),
        (Purpose::Rest, _) => (Attribute::Clever, Reason::Rule),
        (Purpose::Investigate, _) if roll.attribute() == Attribute::Tough => {
            (scores.higher(Attribute::Clever, Attribute::Precise), Reason::Chosen)
        }
        _ => (roll.attribute(), Reason::Chosen),
    };
    use_attribute(edit, id, attribute, reason);
}

fn use_attribute(edit: &mut Edit, id: Id<Roll>, attribute: Attribute, reason: Reason) {
    edit.set(id, Roll::ATTRIBUTE, attribute);
    edit.set(id, Roll::REASON, reason);
    let Some(roll) = edit.get(id) else { return };
    // Dodging, running and climbing need mobility; aiming, looking and listening do not.
    let needs_mobility = matches!(roll.purpose(), Purpose::Plain | Purpose::Save | Purpose::Run);
    edit.set(id, Roll::BULKY, needs_mobility && could_be_bulky(edit, &roll));
}

/// Whether armour takes 1 off this roll if it needs mobility.
pub fn could_be_bulky(campaign: &Campaign, roll: &Roll) -> bool {
    roll.attribute() == Attribute::Precise && sheet::load(campaign, roll.actor()).is_bulky()
}
