//! Setting up an attack, by one creature or a whole group: its target, its weapons and its chances.

use super::{
    check::{self, Check},
    creature, gear,
    terms::*,
    throw,
};

/// The most throws that one line of a monster's attacks makes.
const MOST_THROWS: i32 = 20;

/// Sets up an attack with the last target and weapon. `ranged` asks for a weapon of one kind.
pub fn open(edit: &mut Edit, actor: Id, ranged: Option<bool>) -> Id {
    let attacker = edit.get(actor);
    let (targets, mut tools) = (targets(edit, actor), tools(edit, actor));
    let last = targets.iter().find(|one| one.id == attacker.get(LAST_TARGET) && !creature::is_down(one));
    // A hidden foe is never picked for the player, and monsters spread over the party.
    let first = targets.iter().find(|one| one.is(Kind::Foe) && !creature::kin(edit, one).get(SECRET));
    let id = throw::open(edit, Action::Attack, actor, last.or(first).map_or(Id::NONE, |one| one.id));
    tools.keep(|tool| ranged.is_none_or(|ranged| ranged == (tool.get(ARMS) == Arms::Ranged)));
    let tool = tools.iter().find(|tool| tool.id == attacker.get(TOOL)).or(tools.first());
    edit.set(id, TOOL, tool.map_or(Id::NONE, |tool| tool.id));
    edit.set(id, HURLED, tool.is_none() && ranged == Some(true));
    edit.set(id, OFF_HAND, attacker.get(OFF_HAND));
    edit.set(id, COUNT, creature::members(edit, actor).iter().filter(|one| creature::can_attack(one)).count() as i32);
    id
}

pub fn targets(campaign: &Campaign, actor: Id) -> Vec<Record> {
    if campaign.get(actor).is(Kind::Foe) { creature::party(campaign) } else { creature::standing_foes(campaign) }
}

/// A character's weapons, or the first attack of each of a monster's routines.
pub fn tools(campaign: &Campaign, actor: Id) -> Vec<Record> {
    let attacks = campaign.owned(actor, Kind::Attack).into_iter().enumerate();
    let firsts = attacks.filter(|(place, attack)| *place == 0 || attack.get(ALTERNATIVE)).map(|(_, attack)| attack);
    firsts.chain(gear::weapons(campaign, actor)).gather()
}

/// What is swung, one entry a throw.
pub(super) fn routine(campaign: &Campaign, tool: &Record) -> Vec<Record> {
    if !tool.is(Kind::Attack) {
        return vec![tool.clone()];
    }
    let from = campaign.owned(tool.owner(), Kind::Attack).into_iter().skip_while(|attack| attack.id != tool.id);
    let together = from.take_while(|attack| attack.id == tool.id || !attack.get(ALTERNATIVE));
    together.flat_map(|attack| vec![attack.clone(); attack.get(COUNT).clamp(1, MOST_THROWS) as usize]).gather()
}

/// A weapon and its damage, or all the attacks of a routine.
pub fn tool_in_words(campaign: &Campaign, tool: &Record) -> String {
    let mut routine = routine(campaign, tool);
    routine.dedup_by_key(|attack| attack.id);
    let words = |tool: &Record| match tool.is(Kind::Attack) {
        true => super::bestiary::attack_in_words(tool),
        false => format!("{} {}", tool.title(), gear::blow(&campaign.get(tool.owner()), tool).damage),
    };
    joined(&routine.iter().map(words).gather(), ", ").trim_start_matches("or ").to_owned()
}

/// The light weapons that could be swung along with a throw's own.
pub fn off_hands(campaign: &Campaign, throw: &Record) -> Vec<Record> {
    let mut weapons = gear::weapons(campaign, throw.get(ACTOR));
    let is_melee = !is_shot(campaign, throw);
    weapons
        .keep(|it| is_melee && it.id != throw.get(TOOL) && it.get(ARMS) == Arms::Melee && it.get(SIZE) == Size::Light);
    weapons
}

pub fn is_shot(campaign: &Campaign, throw: &Record) -> bool {
    throw.get(HURLED) || campaign.get(throw.get(TOOL)).get(ARMS) == Arms::Ranged
}

/// Whether a fighter in the party is making those beside them harder to hit.
pub fn has_defender(campaign: &Campaign) -> bool {
    let defends = |one: &Record| {
        Feat::defends(&creature::feats(campaign, one.id), one.get(STANCE), gear::has_shield(campaign, one.id))
    };
    creature::party(campaign).iter().any(defends)
}

/// One attacker's throw with one weapon, and the reasons for its difficulty.
pub(super) fn plan(
    campaign: &Campaign,
    throw: &Record,
    one: &Record,
    tool: &Record,
    target: &Record,
) -> (Attack, Vec<Reason>) {
    let is_shot = is_shot(campaign, throw);
    let covers =
        |feat: &Record| lists::read::<WeaponGroup>(feat, GROUPS).iter().any(|it| lists::has(tool, GROUPS, it.key()));
    let reasons = AttackSituation {
        weapon_expertise: campaign.owned(one.id, Kind::Feat).iter().any(covers),
        range: is_shot.then(|| throw.get(BAND)),
        attacker: &creature::conditions(one),
        target: &creature::conditions(target),
        target_dying: creature::is_down(target),
        target_stance: target.get(STANCE),
        target_shield: creature::defence(campaign, target).shield,
        target_defended: throw.get(DEFENDED),
    }
    .reasons();
    let mut blow = if is_shot { gear::shot(one, tool) } else { gear::blow(one, tool) };
    blow.damage = blow.damage.after_charge(if is_shot { 0 } else { throw.get(AMOUNT) });
    let second = off_hands(campaign, throw).into_iter().find(|weapon| weapon.id == throw.get(OFF_HAND));
    let check = if is_shot { Check::Ranged } else { Check::Melee };
    let attack = Attack {
        throw: check.throw(campaign, one, throw.get(DIFFICULTY).with_reasons(&reasons), 0),
        sneak: throw.get(SNEAK).then(|| Check::Talent(Talent::Stealth).threshold(campaign, one)),
        blows: [blow].into_iter().chain(second.map(|weapon| gear::blow(one, &weapon))).gather(),
    };
    (attack, reasons)
}

pub fn outlook(campaign: &Campaign, throw: &Record) -> String {
    let [actor, tool, target] = [ACTOR, TOOL, TARGET].map(|field| campaign.get(throw.get(field)));
    let (attack, reasons) = plan(campaign, throw, &actor, &tool, &target);
    check::outlook(attack.throw, &reasons)
}

/// What the rules hold against an attack. It warns, and never blocks.
pub fn objection(campaign: &Campaign, throw: &Record) -> String {
    let [actor, tool] = [ACTOR, TOOL].map(|field| campaign.get(throw.get(field)));
    match creature::members(campaign, actor.id).iter().any(creature::can_attack) {
        true => gear::objection(campaign, &actor, &tool).to_owned(),
        false => format!("{} is in no state to attack.", actor.title()),
    }
}

/// Opens the throw that passes on what was left of a felling blow.
pub fn open_cleave(edit: &mut Edit, felling: Id, target: Id) -> Id {
    let blow = edit.get(felling);
    let id = throw::open(edit, Action::Cleave, blow.get(ACTOR), target);
    edit.set(id, TOOL, blow.get(TOOL));
    edit.set(id, AMOUNT, blow.get(EXCESS));
    edit.set(felling, EXCESS, 0);
    id
}
