//! What characters and monsters have in common: their numbers and their state.

use super::{check::Check, derived, gear, terms::*};
use crate::play::scene;

/// The record that holds a creature's level and abilities: its group, or itself.
pub fn kin(campaign: &Campaign, one: &Record) -> Record {
    Some(campaign.get(one.owner())).filter(|owner| owner.is(Kind::Foe)).unwrap_or_else(|| one.clone())
}

/// The members of a group, or the creature itself.
pub fn members(campaign: &Campaign, id: Id) -> Vec<Record> {
    let members = campaign.owned(id, Kind::Foe);
    if members.is_empty() { Vec::from_iter(Some(campaign.get(id)).filter(Record::exists)) } else { members }
}

/// The living characters who are made and present.
pub fn party(campaign: &Campaign) -> Vec<Record> {
    let mut party = scene::party(campaign);
    party.keep(|one| !one.get(DEAD) && !one.get(UNFINISHED));
    party
}

/// Each foe of the scene that is still on its feet.
pub fn standing_foes(campaign: &Campaign) -> Vec<Record> {
    let each = scene::foes(campaign).into_iter().flat_map(|foe| members(campaign, foe.id));
    each.filter(|one| !is_down(one)).gather()
}

/// The foes of the last scene that were left standing.
pub fn survivors(campaign: &Campaign) -> Vec<Record> {
    let mut foes = campaign.owned(scene::previous(campaign), Kind::Foe);
    foes.keep(|foe| !members(campaign, foe.id).iter().all(is_down));
    foes
}

pub fn abilities(one: &Record) -> Abilities {
    Abilities(ABILITIES.map(|field| one.get(field)))
}

pub fn set_abilities(edit: &mut Edit, id: Id, abilities: Abilities) {
    for (field, score) in ABILITIES.into_iter().zip(abilities.0) {
        edit.set(id, field, score);
    }
}

/// Monsters have no role.
pub fn role(one: &Record) -> Option<Role> {
    one.is(Kind::Character).then(|| one.get(CLASS_ROLE))
}

pub fn health(one: &Record) -> Health {
    Health { hp: one.get(HP), max: one.get(MAX_HP) }
}

pub fn hit_dice(one: &Record) -> HitDice {
    HitDice { level: one.get(LEVEL), constitution: one.get(CON), class_bonus: one.get(HIT_BONUS) }
}

pub fn conditions(one: &Record) -> Vec<Condition> {
    lists::read(one, MARKED)
}

/// Dead or dying. A foe that has not been given hit points is neither.
pub fn is_down(one: &Record) -> bool {
    one.get(DEAD) || (one.get(MAX_HP) > 0 && health(one).is_dying())
}

pub fn is_dying(one: &Record) -> bool {
    is_down(one) && !one.get(DEAD)
}

pub fn can_attack(one: &Record) -> bool {
    !is_down(one) && !conditions(one).iter().any(|condition| condition.stops_attacks())
}

pub fn feats(campaign: &Campaign, id: Id) -> Vec<Feat> {
    campaign.owned(id, Kind::Feat).iter().flat_map(|feat| lists::read(feat, EFFECTS)).gather()
}

pub fn defence(campaign: &Campaign, one: &Record) -> Defence {
    let kin = kin(campaign, one);
    let worn = kin.get(ARMOUR).max(gear::armour(campaign, one.id));
    Defence {
        armour: (worn + derived::adjustment(one, "armour") - one.get(SUNDERED)).max(0),
        shield: (kin.get(SHIELD) && !one.get(BROKEN)) || gear::has_shield(campaign, one.id),
        deflecting: Feat::deflects(&feats(campaign, one.id), one.get(STANCE)),
    }
}

pub fn as_target(campaign: &Campaign, one: &Record) -> Target {
    let [doom, hold] = [Save::Doom, Save::Hold].map(|save| Check::Save(save).threshold(campaign, one));
    Target { health: health(one), defence: defence(campaign, one), doom, hold }
}

/// Sets hit points. An injury that is over leaves the next one open to first aid.
pub fn set_health(edit: &mut Edit, id: Id, health: Health) {
    if health.hp <= 0 && edit.get(id).get(HP) > 0 {
        // The recap tells of a fall even when it was healed.
        let fall = edit.create_named(Kind::Condition, id, "Fell");
        edit.set(fall, SCENE, edit.scene());
    }
    edit.set(id, HP, health.hp);
    edit.set(id, MAX_HP, health.max);
    if !health.is_injured() {
        edit.set(id, AIDED, false);
    }
}

pub fn mark(edit: &mut Edit, id: Id, condition: Condition, is_marked: bool) {
    lists::put(edit, id, MARKED, condition.key(), is_marked);
}

/// `Brann has 4 of 9 HP.`, or that they are dying or dead.
pub fn health_in_words(one: &Record) -> String {
    match one.title() {
        name if one.get(DEAD) => format!("{name} is dead."),
        name if is_down(one) => format!("{name} is down and dying."),
        name => format!("{name} has {} of {} HP.", one.get(HP), one.get(MAX_HP)),
    }
}

/// All that is unusual about a creature just now: `Injured, Prone`.
pub fn state(one: &Record) -> String {
    let mut words = vec![match () {
        () if one.get(DEAD) => return "Dead".to_owned(),
        () if is_down(one) => "Dying".to_owned(),
        () => when(one.get(MAX_HP) > 0 && health(one).is_injured(), "Injured"),
    }];
    words.extend(conditions(one).iter().map(|condition| condition.label().to_owned()));
    words.push(when(one.get(STANCE) != Stance::Acting, one.get(STANCE).label()));
    words.push(when(one.get(TRANCE), "In a trance"));
    joined(&words, ", ")
}

/// What a creature's conditions do, and anything that the rules hold against its stance.
pub fn advice(campaign: &Campaign, one: &Record) -> String {
    let (marked, dexterity) = (conditions(one), kin(campaign, one).get(DEX));
    let objection =
        one.get(STANCE).objection(role(one), dexterity, gear::burden(campaign, one), &marked, one.get(TRANCE));
    let mut lines = marked.iter().map(|it| format!("{}: {}", it.label(), it.summary())).gather();
    lines.extend(objection.map(str::to_owned));
    joined(&lines, " ")
}

pub fn toggle_guard(edit: &mut Edit, id: Id) {
    let is_guarding = edit.get(id).get(STANCE) == Stance::Guarding;
    edit.set(id, STANCE, if is_guarding { Stance::Acting } else { Stance::Guarding });
}

pub fn percent_left(one: &Record) -> u32 {
    crate::rules::dice::percent(one.get(HP).max(0) as u64, one.get(MAX_HP).max(0) as u64)
}

/// What tells a member from the rest of its group: its number and its conditions.
pub fn member_in_words(group: &Record, one: &Record) -> String {
    let name = one.title();
    let number = name.rsplit(' ').next().filter(|last| last.bytes().all(|digit| digit.is_ascii_digit()));
    let name = when(one.id != group.id, &number.map_or(name.clone(), |number| format!("#{number}")));
    joined(&[name, if is_down(one) { "down".to_owned() } else { one.text(MARKED).replace(' ', ", ") }], " ")
}

/// `Level 2 Human · armour 2 · shield`.
pub fn summary(campaign: &Campaign, one: &Record) -> String {
    let Defence { armour, shield, .. } = defence(campaign, one);
    let level = format!("Level {} {}", one.get(LEVEL), one.text(ORIGIN));
    joined(&[level, format!("armour {armour}"), when(shield, "shield")], " · ")
}
