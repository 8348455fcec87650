//! Setting up a challenge: who rolls, with what, against whom.
//!
//! A challenge is a roll record from its first tap, so it is saved like everything else. The rules
//! fill in its attribute, CL and penalties; the table can then change any of them.

use super::{distance, foes, masters, owed, sheet};
use crate::{
    campaign::{
        Campaign, Edit, Id, RecordType, ids,
        kinds::{Character, Foe, Item},
        scene,
    },
    engines::indie_hack::{
        records::{Move, Roll, Skill, Target, Technique, Tool},
        terms::{Gear, Purpose},
    },
    rules::{
        Word,
        indie_hack::{Attack, Attribute, Distance, Reason},
    },
};

/// How many of a scene's newest rolls are looked through for unsettled ones.
const RECENT: usize = 16;

/// How many of a character's rolls are looked through for their last weapon and target.
const REMEMBERED: usize = 30;

/// Opens a challenge, in place of the last if its dice were never touched.
pub fn open(edit: &mut Edit, actor: Id<Character>, purpose: Purpose, attribute: Attribute) -> Id<Roll> {
    // A foe's move must still be answered.
    if let Some(last) = latest(edit).filter(|last| edit.get_as::<Move>(last.tool()).is_none()) {
        abandon(edit, last.id());
    }
    let roll = edit.create_in(edit.scene());
    edit.set(roll, Roll::ACTOR, actor);
    edit.set(roll, Roll::ATTRIBUTE, attribute);
    set_purpose(edit, roll, purpose);
    roll
}

/// Drops a challenge whose dice were never touched, and with it its marks.
pub fn abandon(edit: &mut Edit, roll: Id<Roll>) {
    if edit.read(roll, Roll::FACE).is_none() && edit.read(roll, Roll::LIGHT_FACE).is_none() {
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
    let foe = edit.get(threat).map(|threat| threat.owner().into());
    let mut first = None;
    for actor in threatened {
        let roll = open_with(edit, *actor, Purpose::Save, threat);
        set_target(edit, roll, foe);
        first.get_or_insert(roll);
    }
    first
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
    edit.set(id, Roll::PURPOSE, purpose);
    let Some(roll) = edit.get(id) else { return };
    let earlier = edit.latest(Roll::ACTOR, roll.actor(), REMEMBERED);
    let last = earlier.iter().rfind(|last| last.id() != id && last.purpose() == purpose);
    let target = usable(edit, &targets(edit, &roll), last.and_then(Roll::target));
    let tool = likely_tool(edit, &roll, target, last);
    let is_aimed = matches!(purpose, Purpose::Attack | Purpose::Run | Purpose::Overthrow | Purpose::Conflict)
        || is_aimed_skill(edit, tool);
    // With no foe on this device, the CL that the GM called out last still holds.
    let called_out = last.filter(|last| is_aimed && last.owner() == edit.scene() && last.target().is_none());
    edit.set(id, Roll::CL, called_out.map_or(0, Roll::cl));
    edit.set(id, Roll::TOOL, tool);
    edit.set(id, Roll::TARGET, target.filter(|_| is_aimed));
    edit.set(id, Roll::ONE_HANDED, last.is_some_and(|last| last.one_handed() && last.tool() == tool));
    aim(edit, id);
}

/// The one that was chosen `last` if it is still in action, or else the first that is.
fn usable<K: RecordType>(campaign: &Campaign, choices: &[K], last: Option<Id<K>>) -> Option<Id<K>> {
    let mut usable = ids(choices);
    usable.retain(|id| !sheet::is_out(campaign, *id));
    last.filter(|last| usable.contains(last)).or(usable.first().copied())
}

fn likely_tool(campaign: &Campaign, roll: &Roll, target: Option<Id<Target>>, last: Option<&Roll>) -> Option<Id<Tool>> {
    let mut tools = tools(campaign, roll);
    match (roll.purpose(), last, campaign.get_as::<Foe>(target)) {
        (Purpose::Attack, Some(last), _) if last.tool().is_none() => return None,
        // A first attack takes the weapon with the shortest range that still reaches.
        (Purpose::Attack, None, Some(foe)) => {
            let distance = distance::between(campaign, roll.actor(), foe.id());
            tools.sort_by_key(|weapon| (weapon.range() < distance, weapon.range(), weapon.id()));
        }
        _ => {}
    }
    usable(campaign, &tools, last.and_then(Roll::tool))
}

fn is_aimed_skill(campaign: &Campaign, tool: Option<Id<Tool>>) -> bool {
    campaign.get_as::<Skill>(tool).is_some_and(|skill| skill.aimed())
}

/// Whether a roll must reach its target: an attack, or an aimed skill.
pub fn has_range(campaign: &Campaign, roll: &Roll) -> bool {
    roll.purpose() == Purpose::Attack || is_aimed_skill(campaign, roll.tool())
}

/// The weapons or skills to choose from.
fn tools(campaign: &Campaign, roll: &Roll) -> Vec<Tool> {
    match roll.purpose() {
        Purpose::Attack => sheet::gear(campaign, roll.actor(), Gear::Weapon).into_iter().map(Tool::from).collect(),
        Purpose::Skill => campaign.owned::<Skill>(roll.actor()).into_iter().map(Tool::from).collect(),
        _ => Vec::new(),
    }
}

/// Those whom a roll can be aimed at.
fn targets(campaign: &Campaign, roll: &Roll) -> Vec<Target> {
    match roll.purpose() {
        Purpose::Overthrow => masters::of(campaign, roll.actor()).into_iter().map(Target::from).collect(),
        Purpose::Conflict => {
            scene::party(campaign).into_iter().filter(|other| other.id() != roll.actor()).map(Target::from).collect()
        }
        Purpose::Rest | Purpose::Investigate | Purpose::Surprise => Vec::new(),
        _ => foes::standing(campaign).into_iter().map(Target::from).collect(),
    }
}

/// [`targets`], and the roll's own even if it has fallen since.
pub fn target_choices(campaign: &Campaign, roll: &Roll) -> Vec<Target> {
    let mut choices = targets(campaign, roll);
    choices.extend(campaign.get(roll.target()).filter(|target| !choices.contains(target)));
    choices
}

/// [`tools`], and for an attack bare hands.
pub fn tool_choices(campaign: &Campaign, roll: &Roll) -> Vec<Option<Id<Tool>>> {
    let unarmed = (roll.purpose() == Purpose::Attack).then_some(None);
    ids(&tools(campaign, roll)).into_iter().map(Some).chain(unarmed).collect()
}

/// No tool is bare hands.
pub fn set_tool(edit: &mut Edit, id: Id<Roll>, tool: Option<Id<Tool>>) {
    edit.set(id, Roll::TOOL, tool);
    edit.set(id, Roll::ONE_HANDED, false);
    let Some(roll) = edit.get(id) else { return };
    match edit.get_as::<Skill>(tool) {
        Some(skill) if skill.aimed() != roll.target().is_some() => {
            let foe = targets(edit, &roll).first().filter(|_| skill.aimed()).map(Target::id);
            set_target(edit, id, foe);
        }
        _ => aim(edit, id),
    }
}

pub fn set_target(edit: &mut Edit, roll: Id<Roll>, target: Option<Id<Target>>) {
    edit.set(roll, Roll::TARGET, target);
    edit.set(roll, Roll::CL, 0);
    aim(edit, roll);
}

pub fn toggle_one_handed(edit: &mut Edit, roll: Id<Roll>) {
    edit.toggle(roll, Roll::ONE_HANDED);
    aim(edit, roll);
}

pub fn set_distance(edit: &mut Edit, id: Id<Roll>, distance: Distance) {
    let Some(roll) = edit.get(id) else { return };
    if let Some(foe) = edit.get_as::<Foe>(roll.target()) {
        distance::set(edit, roll.actor(), foe.id(), distance);
    }
    edit.set(id, Roll::DISTANCE, distance);
    choose_attribute(edit, id);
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
        None => distance::reach(edit, &roll).min(Distance::Far),
    };
    edit.set(id, Roll::DISTANCE, distance);
    if let (Some(foe), Purpose::Attack | Purpose::Skill) = (foe, roll.purpose()) {
        edit.set(id, Roll::CL, foe.cl());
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
