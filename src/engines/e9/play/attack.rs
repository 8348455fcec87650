//! Setting up an attack, by one creature or a whole group: its target, its weapons and its chances.

use super::{
    bestiary,
    check::{self, Check},
    creature, effect, gear, manoeuvre, marks, throw,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Foe, Item},
        wording::joined,
    },
    engines::e9::records::{Action, Arms, Attack, Feat, Throw, Weapon},
    rules::e9::{
        self as rules, AttackSituation, Difficulty, Property, Size, Stance, Talent,
        factor::{self, Factor, Ground, weigh},
        mark::Mark,
    },
};

/// The most throws that one line of a monster's attacks makes.
const MOST_THROWS: i32 = 20;

/// Sets up an attack with the last target and weapon. `ranged` asks for a weapon of one kind.
pub fn open(edit: &mut Edit, actor: impl Into<Id<Creature>>, ranged: Option<bool>) -> Id<Throw> {
    let actor = actor.into();
    let (last_target, last_weapon) = (edit.read(actor, Creature::LAST_TARGET), edit.read(actor, Creature::LAST_WEAPON));
    let (targets, mut weapons) = (targets(edit, actor), weapons(edit, actor));
    let last = targets.iter().find(|one| Some(one.id()) == last_target && !creature::is_down(one));
    // A hidden foe is never picked for the player, and monsters spread over the party.
    let first = targets.iter().find(|one| one.is::<Foe>() && !creature::kin(edit, one).secret());
    let id = throw::open_at(edit, Action::Attack, actor, last.or(first).map(Creature::id));
    weapons.retain(|weapon| ranged.is_none_or(|ranged| ranged == gear::is_ranged(weapon)));
    let weapon = weapons.iter().find(|weapon| Some(weapon.id()) == last_weapon).or(weapons.first());
    edit.set(id, Throw::TOOL, weapon.map(|weapon| weapon.id().into()));
    edit.set(id, Throw::HURLED, weapon.is_none() && ranged == Some(true));
    edit.set(id, Throw::OFF_HAND, edit.read(actor, Creature::LAST_OFF_HAND));
    let able = creature::members(edit, actor).into_iter().filter(|one| creature::can_attack(edit, one)).count();
    edit.set(id, Throw::ATTACKERS, able as i32);
    id
}

pub fn targets(campaign: &Campaign, actor: Id<Creature>) -> Vec<Creature> {
    if campaign.get_as::<Foe>(actor).is_some() { creature::party(campaign) } else { creature::standing_foes(campaign) }
}

/// A character's weapons, or the first attack of each of a monster's routines.
pub fn weapons(campaign: &Campaign, actor: Id<Creature>) -> Vec<Weapon> {
    let attacks = blows(campaign, actor).into_iter().enumerate();
    let firsts = attacks.filter(|(place, attack)| *place == 0 || attack.alternative()).map(|(_, attack)| attack.into());
    firsts.chain(gear::weapons(campaign, actor).into_iter().map(Weapon::from)).collect()
}

/// A monster's attacks, less its specials.
fn blows(campaign: &Campaign, monster: Id<Creature>) -> Vec<Attack> {
    campaign.owned::<Attack>(monster).into_iter().filter(|attack| !effect::source::is_special(attack)).collect()
}

/// What a throw is struck with, unless that is bare hands.
pub(super) fn weapon(campaign: &Campaign, throw: &Throw) -> Option<Weapon> {
    campaign.get_as(throw.tool())
}

/// A monster's attack, and those that are made along with it.
fn routine(campaign: &Campaign, first: &Attack) -> Vec<Attack> {
    let from = blows(campaign, first.owner()).into_iter().skip_while(|attack| attack.id() != first.id());
    from.take_while(|attack| attack.id() == first.id() || !attack.alternative()).collect()
}

/// What is swung, one entry a throw.
pub(super) fn swings(campaign: &Campaign, weapon: Option<&Weapon>) -> Vec<Option<Weapon>> {
    let Some(first) = weapon.and_then(|weapon| weapon.as_a()) else { return vec![weapon.cloned()] };
    let throws = |attack: Attack| vec![Some(attack.clone().into()); attack.count().clamp(1, MOST_THROWS) as usize];
    routine(campaign, &first).into_iter().flat_map(throws).collect()
}

/// A weapon and its damage, or all the attacks of a routine.
pub fn weapon_in_words(campaign: &Campaign, weapon: &Weapon) -> String {
    let words = match weapon.as_a() {
        Some(first) => routine(campaign, &first).iter().map(bestiary::attack_in_words).collect(),
        None => vec![format!("{} {}", weapon.title(), gear::damage(campaign, weapon))],
    };
    joined(&words, ", ").trim_start_matches("or ").to_owned()
}

/// The light weapons that could be swung along with a throw's own.
pub fn off_hands(campaign: &Campaign, throw: &Throw) -> Vec<Item> {
    let Some(actor) = throw.actor().filter(|_| !is_shot(campaign, throw)) else { return Vec::new() };
    let mut weapons = gear::weapons(campaign, actor);
    weapons.retain(|it| throw.tool() != Some(it.id().into()) && it.arms() == Arms::Melee && it.size() == Size::Light);
    weapons
}

/// The second weapon that a throw names, if it can be swung.
pub fn off_hand(campaign: &Campaign, throw: &Throw) -> Option<Item> {
    off_hands(campaign, throw).into_iter().find(|weapon| Some(weapon.id()) == throw.off_hand())
}

pub fn is_shot(campaign: &Campaign, throw: &Throw) -> bool {
    throw.hurled() || weapon(campaign, throw).as_ref().is_some_and(gear::is_ranged)
}

/// Whether a fighter in the party is making those beside them harder to hit.
pub fn has_defender(campaign: &Campaign) -> bool {
    creature::party(campaign).iter().any(|one| {
        rules::Feat::defends(&creature::feats(campaign, one.id()), one.stance(), gear::has_shield(campaign, one.id()))
    })
}

/// One attacker's throw with one weapon, and the reasons for its difficulty.
pub(super) fn plan(
    campaign: &Campaign,
    throw: &Throw,
    one: &Creature,
    weapon: Option<&Weapon>,
    target: Option<&Creature>,
) -> (rules::Attack, Vec<Ground>) {
    let is_shot = is_shot(campaign, throw);
    let reasons = reasons(campaign, throw, one, weapon, target, target.is_some_and(creature::is_down));
    let mut blow = if is_shot { gear::shot(one, weapon) } else { gear::blow(one, weapon) };
    blow.damage = blow.damage.after_charge(if is_shot { 0 } else { throw.amount() });
    let second = off_hand(campaign, throw).map(|item| gear::blow(one, Some(&item.into())));
    let check = if is_shot { Check::Ranged } else { Check::Melee };
    let attack = rules::Attack {
        throw: check.throw_with(campaign, one, throw.difficulty(), 0, &reasons),
        sneak: throw.sneak().then(|| Check::Talent(Talent::Stealth).threshold(campaign, one)),
        blows: [blow].into_iter().chain(second).collect(),
    };
    (attack, check.reasons_with(campaign, one, &reasons))
}

fn reasons(
    campaign: &Campaign,
    throw: &Throw,
    one: &Creature,
    weapon: Option<&Weapon>,
    target: Option<&Creature>,
    target_dying: bool,
) -> Vec<Ground> {
    let groups = weapon.map(Weapon::groups).unwrap_or_default();
    let covers = |feat: &Feat| feat.groups().known().into_iter().any(|group| groups.contains(group));
    let situation = AttackSituation {
        weapon_expertise: campaign.owned::<Feat>(one.id()).iter().any(covers),
        range: is_shot(campaign, throw).then(|| throw.band()),
        attacker: &creature::conditions(campaign, one),
        target: &target.map(|target| creature::conditions(campaign, target)).unwrap_or_default(),
        target_dying,
        target_stance: target.map(Creature::stance).unwrap_or_default(),
        // A shield counts only against an attack that its bearer is aware of.
        target_shield: !throw.sneak() && target.is_some_and(|target| creature::defence(campaign, target).shield),
        target_defended: throw.defended(),
    };
    let is_exposed =
        target.is_some_and(|target| one.stance() == Stance::Guarding && swings_to_sunder(campaign, target));
    let is_warded = target
        .is_some_and(|target| marks::has(campaign, target, Mark::Warded) && creature::is_active(campaign, target));
    let factors = factor::that_hold(&[(is_exposed, Factor::SunderingFoe), (is_warded, Factor::WardedTarget)]);
    situation.reasons().into_iter().map(Ground::from).chain(factors).collect()
}

/// Whether the weapon that a creature last used, or else its first, is a sundering one.
fn swings_to_sunder(campaign: &Campaign, one: &Creature) -> bool {
    let kin = creature::kin(campaign, one);
    let weapon = campaign.get(kin.last_weapon()).or_else(|| weapons(campaign, kin.id()).into_iter().next());
    weapon.is_some_and(|weapon| weapon.properties().contains(Property::Sundering))
}

pub fn outlook(campaign: &Campaign, throw: &Throw) -> String {
    let Some(actor) = campaign.get(throw.actor()) else { return String::new() };
    let (weapon, target) = (weapon(campaign, throw), campaign.get(throw.target()));
    let (attack, reasons) = plan(campaign, throw, &actor, weapon.as_ref(), target.as_ref());
    check::outlook(attack.throw, &reasons)
}

/// What the rules hold against an attack. It warns, and never blocks.
pub fn objection(campaign: &Campaign, throw: &Throw) -> String {
    match campaign.get(throw.actor()) {
        Some(actor)
            if creature::members(campaign, actor.id()).iter().any(|one| creature::can_attack(campaign, one)) =>
        {
            let disarmed = marks::has(campaign, &actor, Mark::Disarmed) && throw.tool().is_some();
            let objection = gear::objection(campaign, &actor, weapon(campaign, throw).as_ref());
            let objection = objection.or(disarmed.then_some("The disarmed must first get their weapon back."));
            objection.map(str::to_owned).or_else(|| manoeuvre::objection(campaign, throw, &actor)).unwrap_or_default()
        }
        _ => format!("{} is in no state to attack.", campaign.title(throw.actor())),
    }
}

/// Whether `next` is harder to hit than the target that a blow felled, so that by the rule Cleave does not pass to it.
pub fn is_harder_target(campaign: &Campaign, felling: &Throw, next: Id<Creature>) -> bool {
    let (Some(one), weapon) = (campaign.get(felling.actor()), weapon(campaign, felling)) else { return false };
    let hardness = |target: Option<Creature>| {
        let difficulty =
            weigh(Difficulty::Normal, &reasons(campaign, felling, &one, weapon.as_ref(), target.as_ref(), false));
        Difficulty::SCALE.iter().position(|step| *step == difficulty)
    };
    hardness(campaign.get(next)) > hardness(campaign.recall(felling.target()))
}

/// Opens the throw that passes on what was left of a felling blow.
pub fn open_cleave(edit: &mut Edit, felling: Id<Throw>, target: Id<Creature>) -> Id<Throw> {
    let actor = edit.read(felling, Throw::ACTOR);
    let is_harder = edit.get(felling).is_some_and(|felling| is_harder_target(edit, &felling, target));
    let id = throw::open_at(edit, Action::Cleave, actor, target);
    edit.set(id, Throw::HARDER_TARGET, is_harder);
    edit.set(id, Throw::TOOL, edit.read(felling, Throw::TOOL));
    edit.set(id, Throw::AMOUNT, edit.read(felling, Throw::EXCESS));
    edit.set(felling, Throw::EXCESS, 0);
    id
}
