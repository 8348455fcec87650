//! What characters and monsters have in common: their numbers and their state.

use super::{adjustment, careers, check::Check, gear, marks};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Character, Creature, Foe},
        scene,
        wording::{joined, when},
    },
    engines::e9::records::{self, ABILITIES, ClassTraits},
    rules::{
        Word,
        dice::percent,
        e9::{Abilities, Condition, Defence, Feat, Health, HitDice, Role, Save, Stance, Target, mark::Mark},
    },
};

/// A character, for what they have in common with monsters.
pub fn of(character: &Character) -> Creature {
    character.clone().into()
}

/// The record that holds a creature's level and abilities: its group, or itself.
pub fn kin(campaign: &Campaign, one: &Creature) -> Creature {
    campaign.get_as::<Foe>(one.owner()).map_or_else(|| one.clone(), Creature::from)
}

/// The members of a group, or the creature itself.
pub fn members(campaign: &Campaign, id: impl Into<Option<Id<Creature>>>) -> Vec<Creature> {
    let Some(id) = id.into() else { return Vec::new() };
    let members: Vec<Creature> = campaign.owned::<Foe>(id).into_iter().map(Creature::from).collect();
    if members.is_empty() { Vec::from_iter(campaign.get(id).filter(|one| !is_emptied(campaign, one))) } else { members }
}

/// Whether a foe with no members is a group that has lost them all, as when two devices each removed some.
fn is_emptied(campaign: &Campaign, one: &Creature) -> bool {
    let was_a_member = |record: &Any| record.is::<Foe>() && record.owner() == Some(one.id().any());
    one.is::<Foe>() && one.max_hp() == 0 && campaign.removed().iter().any(was_a_member)
}

/// Takes one of a group out of play. The group goes with its last member.
pub fn remove_member(edit: &mut Edit, id: Id<Creature>) {
    let group = edit.get(id).and_then(|one| edit.get_as::<Foe>(one.owner()));
    edit.remove(id);
    edit.remove(group.map(|group| group.id()).filter(|group| edit.owned::<Foe>(*group).is_empty()));
}

/// The living characters who are made and present.
pub fn adventurers(campaign: &Campaign) -> Vec<Character> {
    scene::party(campaign).into_iter().filter(|one| !one.get(Creature::DEAD) && !one.unfinished()).collect()
}

/// The [`adventurers`], as creatures.
pub fn party(campaign: &Campaign) -> Vec<Creature> {
    adventurers(campaign).into_iter().map(Creature::from).collect()
}

/// Those of the [`party`] who are neither down nor helpless.
pub fn active(campaign: &Campaign) -> Vec<Creature> {
    party(campaign).into_iter().filter(|one| is_active(campaign, one)).collect()
}

/// Those of the [`party`] who can act.
pub fn able(campaign: &Campaign) -> Vec<Creature> {
    party(campaign).into_iter().filter(|one| can_attack(campaign, one)).collect()
}

/// Each foe of the scene that is still on its feet.
pub fn standing_foes(campaign: &Campaign) -> Vec<Creature> {
    let each = scene::foes(campaign).into_iter().flat_map(|foe| members(campaign, foe.id()));
    each.filter(|one| !is_down(one)).collect()
}

/// The [`standing_foes`] that are not hidden.
pub fn known_foes(campaign: &Campaign) -> Vec<Creature> {
    standing_foes(campaign).into_iter().filter(|one| !campaign.is_secret(one.id())).collect()
}

/// The foes of the last scene that were left standing.
pub fn survivors(campaign: &Campaign) -> Vec<Foe> {
    let foes = scene::previous(campaign).into_iter().flat_map(|scene| campaign.owned::<Foe>(scene));
    foes.filter(|foe| !members(campaign, foe.id()).iter().all(is_down)).collect()
}

pub fn abilities(one: &Creature) -> Abilities {
    Abilities(ABILITIES.map(|field| one.get(field)))
}

pub fn set_abilities(edit: &mut Edit, id: impl Into<Id<Creature>>, abilities: Abilities) {
    let id = id.into();
    for (field, score) in ABILITIES.into_iter().zip(abilities.0) {
        edit.set(id, field, score);
    }
}

/// The role by which a creature fights. Monsters have none, and one with two classes is a fighter if either is.
pub fn role(one: &Creature) -> Option<Role> {
    if careers::has_role(one, Role::Fighter) { Some(Role::Fighter) } else { one.as_a().as_ref().map(ClassTraits::role) }
}

pub fn health(one: &Creature) -> Health {
    Health { hp: one.hp(), max: one.max_hp() }
}

pub fn hit_dice(one: &Creature) -> HitDice {
    let class_bonus = one.as_a().as_ref().map_or(0, ClassTraits::hit_bonus);
    HitDice { level: one.level(), constitution: one.constitution(), class_bonus }
}

pub fn conditions(campaign: &Campaign, one: &Creature) -> Vec<Condition> {
    marks::of(campaign, one).into_iter().filter_map(Mark::condition).collect()
}

/// Dead or dying. A foe that has not been given hit points is neither.
pub fn is_down(one: &Creature) -> bool {
    one.dead() || (one.max_hp() > 0 && health(one).is_dying())
}

pub fn is_dying(one: &Creature) -> bool {
    is_down(one) && !one.dead()
}

/// Whether a character is dead, or all of a foe's members are down.
pub fn is_out_of_the_fight(campaign: &Campaign, id: Id<Creature>) -> bool {
    members(campaign, id).iter().all(|one| one.dead() || (one.is::<Foe>() && is_down(one)))
}

/// On their feet and aware: neither down nor helpless.
pub fn is_active(campaign: &Campaign, one: &Creature) -> bool {
    !is_down(one) && !conditions(campaign, one).iter().any(|condition| condition.is_helpless())
}

pub fn can_attack(campaign: &Campaign, one: &Creature) -> bool {
    !is_down(one) && !marks::of(campaign, one).into_iter().any(Mark::stops_attacks)
}

pub fn feats(campaign: &Campaign, id: Id<Creature>) -> Vec<Feat> {
    campaign.owned::<records::Feat>(id).iter().flat_map(|feat| feat.effects().known()).collect()
}

pub fn defence(campaign: &Campaign, one: &Creature) -> Defence {
    let kin = kin(campaign, one);
    let worn = kin.hide().max(gear::worn(campaign, one.id()).map_or(0, |armour| gear::stops(&armour)));
    let sundered = if is_sundered_itself(campaign, one) { one.sundered() } else { 0 };
    Defence {
        armour: (worn + adjustment::of(one, adjustment::ARMOUR) - sundered).max(0),
        shield: (kin.shield() && !one.shield_broken()) || gear::has_shield(campaign, one.id()),
        deflecting: Feat::deflects(&feats(campaign, one.id()), one.stance()),
    }
}

/// Whether a creature's own count of sundering applies. It does not to armour that was got since.
pub fn is_sundered_itself(campaign: &Campaign, one: &Creature) -> bool {
    let when = one.untyped().cell(Creature::SUNDERED.name()).map(|cell| cell.stamp.time);
    gear::worn(campaign, one.id()).is_none_or(|armour| one.sundered() != 0 && Some(armour.untyped().made()) <= when)
}

pub fn as_target(campaign: &Campaign, one: &Creature) -> Target {
    let [doom, hold] = [Save::Doom, Save::Hold].map(|save| Check::Save(save).threshold(campaign, one));
    Target { health: health(one), defence: defence(campaign, one), doom, hold }
}

/// All that is unusual about a creature just now: `Injured, Prone`.
pub fn state(campaign: &Campaign, one: &Creature) -> String {
    if one.dead() {
        return "Dead".to_owned();
    }
    let is_injured = one.max_hp() > 0 && health(one).is_injured();
    let mut words = vec![if is_down(one) { "Dying".to_owned() } else { when(is_injured, "Injured") }];
    words.extend(marks::in_words(campaign, one));
    words.push(when(one.stance() != Stance::Acting, one.stance().label()));
    words.push(when(one.trance(), "In a trance"));
    joined(&words, ", ")
}

/// Whether all that is unusual about a creature is to its good.
pub fn is_well(campaign: &Campaign, one: &Creature) -> bool {
    !is_down(one) && !health(one).is_injured() && marks::of(campaign, one).into_iter().all(Mark::is_a_boon)
}

/// A foe's hit points, for those who are not shown the numbers.
pub fn harm_in_words(one: &Creature) -> &'static str {
    match health(one) {
        _ if is_down(one) => "down",
        Health { hp, max } if hp >= max => "unhurt",
        health if health.is_injured() => "badly hurt",
        _ => "hurt",
    }
}

/// `12/15 HP`, or words where the GM keeps a foe's numbers from the players.
pub fn hit_points_in_words(campaign: &Campaign, one: &Creature) -> String {
    match is_counted_aloud(campaign, one) {
        true => format!("{}/{} HP", one.hp(), one.max_hp()),
        false => harm_in_words(one).to_owned(),
    }
}

/// Whether the reader is shown this creature's numbers.
pub fn is_counted_aloud(campaign: &Campaign, one: &Creature) -> bool {
    !one.is::<Foe>() || campaign.shows_foes_numbers()
}

/// What a creature's conditions do, and anything that the rules hold against its stance.
pub fn advice(campaign: &Campaign, one: &Creature) -> String {
    let (marked, dexterity) = (conditions(campaign, one), kin(campaign, one).dexterity());
    let objection = one.stance().objection(role(one), dexterity, gear::burden(campaign, one), &marked, one.trance());
    let mut lines: Vec<String> =
        marks::of(campaign, one).iter().map(|it| format!("{}: {}", it.label(), it.summary())).collect();
    lines.extend(objection.map(str::to_owned));
    joined(&lines, " ")
}

pub fn toggle_guard(edit: &mut Edit, id: Id<Creature>) {
    let is_guarding = edit.read(id, Creature::STANCE) == Stance::Guarding;
    edit.set(id, Creature::STANCE, if is_guarding { Stance::Acting } else { Stance::Guarding });
}

pub fn percent_left(one: &Creature) -> u32 {
    percent(one.hp().max(0) as u64, one.max_hp().max(0) as u64)
}

/// What tells a member from the rest of its group: `#2`, or its name if that has no number.
pub fn member_mark(one: &Creature) -> String {
    let name = one.title();
    let number = name.rsplit(' ').next().filter(|last| last.bytes().all(|digit| digit.is_ascii_digit()));
    number.map_or(name.clone(), |number| format!("#{number}"))
}

/// The conditions of those of a foe's members who stand: `#2 panicked`.
pub fn members_in_words(campaign: &Campaign, group: &Foe) -> String {
    let words = |one: &Creature| match marks::in_words(campaign, one).join(", ").to_lowercase() {
        marked if marked.is_empty() || is_down(one) => String::new(),
        marked => joined(&[when(one.id() != group.id(), &member_mark(one)), marked], " "),
    };
    joined(&members(campaign, group.id()).iter().map(words).collect::<Vec<_>>(), " · ")
}

/// `Hired Fighter 2`.
pub fn rank(character: &Character) -> String {
    if character.unfinished() {
        return "Not finished".to_owned();
    }
    format!("{}{}", when(character.retainer(), "Hired "), careers::in_words(character))
}

/// `Level 2 Human · armour 2 · shield`.
pub fn summary(campaign: &Campaign, character: &Character) -> String {
    let one = of(character);
    let Defence { armour, shield, .. } = defence(campaign, &one);
    let level = format!("Level {} {}", one.level(), character.origin());
    joined(&[level, format!("armour {armour}"), when(shield, "shield")], " · ")
}
