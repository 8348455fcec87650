//! Setting up a challenge: who rolls, with what, against whom.
//!
//! A challenge is a roll record from its first tap, so it is saved like everything else. The rules
//! fill in its attribute, CL and penalties; the table can then change any of them.

use super::{distance, foes, masters, sheet, terms::*};

/// Opens a challenge, in place of the last if its dice were never touched.
pub fn open(edit: &mut Edit, actor: Id, purpose: Purpose, attribute: Attribute) -> Id {
    let last = latest(edit);
    // A foe's move must still be answered.
    if !edit.get(last.get(TOOL)).is(Kind::Move) {
        abandon(edit, last.id);
    }
    let roll = edit.create(Kind::Roll, edit.scene());
    edit.set(roll, ACTOR, actor);
    edit.set(roll, ATTRIBUTE, attribute);
    set_purpose(edit, roll, purpose);
    roll
}

/// Drops a challenge whose dice were never touched, and with it its marks.
pub fn abandon(edit: &mut Edit, roll: Id) {
    if edit.get(roll).get(FACE) == 0 && edit.get(roll).get(LIGHT_FACE) == 0 {
        edit.remove(roll);
    }
}

pub fn open_with(edit: &mut Edit, actor: Id, purpose: Purpose, tool: Id) -> Id {
    let roll = open(edit, actor, purpose, Attribute::Tough);
    set_tool(edit, roll, tool);
    roll
}

/// Opens a save for each character whom a foe's move threatens, and returns the first.
pub fn open_saves(edit: &mut Edit, threatened: &[Id], threat: Id) -> Id {
    let mut first = Id::NONE;
    for actor in threatened {
        let roll = open_with(edit, *actor, Purpose::Save, threat);
        set_target(edit, roll, edit.get(threat).owner());
        first = if first.is_some() { first } else { roll };
    }
    first
}

/// This scene's recent challenges that are not settled.
pub fn unrolled(campaign: &Campaign) -> Vec<Record> {
    let mut rolls = campaign.latest(Kind::Roll, OWNER, campaign.scene(), 16);
    rolls.keep(|roll| !roll.get(CHOSEN).is_some());
    rolls
}

/// The newest roll, if it still wants dice or details.
pub fn unfinished(campaign: &Campaign) -> Id {
    let roll = latest(campaign);
    let owes = campaign.linked(Kind::Detail, ROLL, roll.id).iter().any(|detail| detail.get(OWED));
    if owes || !roll.get(CHOSEN).is_some() { roll.id } else { Id::NONE }
}

/// The newest roll of this scene.
pub fn latest(campaign: &Campaign) -> Record {
    campaign.latest(Kind::Roll, OWNER, campaign.scene(), 1).pop().unwrap_or_default()
}

/// The purposes open to a character under the pack's rules.
pub fn purposes(campaign: &Campaign, actor: Id) -> Vec<Purpose> {
    let is_open = |purpose: &Purpose| match purpose {
        Purpose::Skill => !campaign.owned(actor, Kind::Skill).is_empty(),
        Purpose::Overthrow => !masters::oaths(campaign, actor).is_empty(),
        Purpose::Conflict => campaign.pack().get(CONFLICT),
        _ => true,
    };
    Purpose::ALL.iter().copied().filter(is_open).gather()
}

pub fn set_purpose(edit: &mut Edit, roll: Id, purpose: Purpose) {
    edit.set(roll, PURPOSE, purpose);
    let earlier = edit.latest(Kind::Roll, ACTOR, edit.get(roll).get(ACTOR), 30);
    let last =
        earlier.iter().rfind(|last| last.id != roll && last.get(PURPOSE) == purpose).cloned().unwrap_or_default();
    let pick = |choices: Vec<Record>, last: Id| {
        let usable = choices.iter().map(|choice| choice.id).filter(|id| !sheet::is_out(edit, *id)).gather();
        if usable.contains(&last) { last } else { usable.first().copied().unwrap_or_default() }
    };
    let fights_unarmed = purpose == Purpose::Attack && last.exists() && !last.get(TOOL).is_some();
    let (target, mut tools) = (pick(targets(edit, roll), last.get(TARGET)), tools(edit, roll));
    if purpose == Purpose::Attack && target.is_some() && !last.exists() {
        // A first attack takes the weapon with the shortest range that still reaches.
        let distance = distance::between(edit, edit.get(roll).get(ACTOR), target);
        Record::sort_by(&mut tools, &|weapon| {
            (weapon.get(RANGE).index() as i64 - distance.index() as i64).rem_euclid(8)
        });
    }
    let tool = if fights_unarmed { Id::NONE } else { pick(tools, last.get(TOOL)) };
    let is_aimed = matches!(purpose, Purpose::Attack | Purpose::Run | Purpose::Overthrow | Purpose::Conflict)
        || edit.get(tool).get(AIMED);
    // With no foe on this device, the CL that the GM called out last still holds.
    let cl = if is_aimed && last.owner() == edit.scene() && !last.get(TARGET).is_some() { last.get(CL) } else { 0 };
    edit.set(roll, CL, cl);
    edit.set(roll, TOOL, tool);
    edit.set(roll, TARGET, if is_aimed { target } else { Id::NONE });
    edit.set(roll, ONE_HANDED, last.get(ONE_HANDED) && tool == last.get(TOOL));
    aim(edit, roll);
}

/// The weapons or skills to choose from.
pub fn tools(campaign: &Campaign, roll: Id) -> Vec<Record> {
    let roll = campaign.get(roll);
    match roll.get(PURPOSE) {
        Purpose::Attack => sheet::gear(campaign, roll.get(ACTOR), Gear::Weapon),
        Purpose::Skill => campaign.owned(roll.get(ACTOR), Kind::Skill),
        _ => Vec::new(),
    }
}

/// Those whom a roll can be aimed at.
pub fn targets(campaign: &Campaign, roll: Id) -> Vec<Record> {
    let roll = campaign.get(roll);
    match roll.get(PURPOSE) {
        Purpose::Overthrow => {
            masters::oaths(campaign, roll.get(ACTOR)).iter().map(|oath| campaign.get(oath.get(TO))).gather()
        }
        Purpose::Conflict => {
            crate::play::scene::party(campaign).into_iter().filter(|other| other.id != roll.get(ACTOR)).gather()
        }
        Purpose::Rest | Purpose::Investigate | Purpose::Surprise => Vec::new(),
        _ => foes::standing(campaign),
    }
}

pub fn set_tool(edit: &mut Edit, roll: Id, tool: Id) {
    edit.set(roll, TOOL, tool);
    edit.set(roll, ONE_HANDED, false);
    let (tool, target) = (edit.get(tool), edit.get(roll).get(TARGET));
    if tool.is(Kind::Skill) && tool.get(AIMED) != target.is_some() {
        let foe = targets(edit, roll).first().filter(|_| tool.get(AIMED)).map_or(Id::NONE, |foe| foe.id);
        return set_target(edit, roll, foe);
    }
    aim(edit, roll);
}

pub fn set_target(edit: &mut Edit, roll: Id, target: Id) {
    edit.set(roll, TARGET, target);
    edit.set(roll, CL, 0);
    aim(edit, roll);
}

pub fn toggle_one_handed(edit: &mut Edit, roll: Id) {
    edit.toggle(roll, ONE_HANDED);
    aim(edit, roll);
}

pub fn set_distance(edit: &mut Edit, roll: Id, distance: Distance) {
    let record = edit.get(roll);
    if edit.get(record.get(TARGET)).is(Kind::Foe) {
        distance::set(edit, record.get(ACTOR), record.get(TARGET), distance);
    }
    edit.set(roll, DISTANCE, distance);
    choose_attribute(edit, roll);
}

/// Overrides the attribute that the rules chose.
pub fn set_attribute(edit: &mut Edit, roll: Id, attribute: Attribute) {
    use_attribute(edit, roll, attribute, Reason::Chosen);
}

fn aim(edit: &mut Edit, roll: Id) {
    let record = edit.get(roll);
    let (actor, target) = (record.get(ACTOR), edit.get(record.get(TARGET)));
    let distance = match target.kind() {
        Some(Kind::Foe) => distance::between(edit, actor, target.id),
        _ => edit.get(record.get(TOOL)).get(RANGE).min(Distance::Far),
    };
    edit.set(roll, DISTANCE, distance);
    if target.is(Kind::Foe) && matches!(record.get(PURPOSE), Purpose::Attack | Purpose::Skill) {
        edit.set(roll, CL, target.get(CL));
    }
    edit.set(roll, UNPROFICIENT, sheet::load(edit, actor).unproficient);
    choose_attribute(edit, roll);
}

fn choose_attribute(edit: &mut Edit, roll: Id) {
    let record = edit.get(roll);
    let (tool, scores) = (edit.get(record.get(TOOL)), sheet::scores(&edit.get(record.get(ACTOR))));
    let (attribute, reason) = match record.get(PURPOSE) {
        Purpose::Attack => Attack {
            weapon: tool.exists().then(|| tool.get(WEAPON)),
            proficient: sheet::is_proficient(edit, &tool),
            one_handed: record.get(ONE_HANDED),
            distance: record.get(DISTANCE),
        }
        .attribute(scores),
        Purpose::Skill => (tool.get(ATTRIBUTE), Reason::Skill),
        Purpose::Save if tool.exists() => (tool.get(ATTRIBUTE), Reason::Rule),
        Purpose::Surprise | Purpose::Run => (Attribute::Precise, Reason::Rule),
        Purpose::Rest => (Attribute::Clever, Reason::Rule),
        Purpose::Investigate if record.get(ATTRIBUTE) == Attribute::Tough => {
            (scores.higher(Attribute::Clever, Attribute::Precise), Reason::Chosen)
        }
        _ => (record.get(ATTRIBUTE), Reason::Chosen),
    };
    use_attribute(edit, roll, attribute, reason);
}

fn use_attribute(edit: &mut Edit, roll: Id, attribute: Attribute, reason: Reason) {
    edit.set(roll, ATTRIBUTE, attribute);
    edit.set(roll, REASON, reason);
    // Dodging, running and climbing need mobility; aiming, looking and listening do not.
    let needs_mobility = matches!(edit.get(roll).get(PURPOSE), Purpose::Plain | Purpose::Save | Purpose::Run);
    edit.set(roll, BULKY, needs_mobility && could_be_bulky(edit, roll));
}

/// Whether armour takes 1 off this roll if it needs mobility.
pub fn could_be_bulky(campaign: &Campaign, roll: Id) -> bool {
    campaign.get(roll).get(ATTRIBUTE) == Attribute::Precise
        && sheet::load(campaign, campaign.get(roll).get(ACTOR)).is_bulky()
}
