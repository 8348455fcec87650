//! Words to offer, so that no one has to type.

use std::cmp::Reverse;

use super::{distance, lists, manner, owed, sheet};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Character, Detail, Foe, Form, Item, Person, Relationship, Written},
        wording::when,
    },
    engines::indie_hack::{
        records::{Move, Roll, Skill, roll_behind},
        terms::{Gear, Manner, Occasion, Purpose},
    },
    rules::{
        Word,
        indie_hack::{Harm, Side, Tone},
    },
    store::id::{RawId, hash},
};

/// How many suggestions fit a glance.
const MOST: usize = 4;

/// How many of an owner's newest details are not suggested again.
const RECENT: usize = 12;

/// Names that suit a detail or relationship, what it is on, and what caused it.
pub fn for_detail(campaign: &Campaign, id: impl Into<Id<Written>>) -> Vec<String> {
    let id = id.into();
    let roll = campaign.get(id).and_then(|written| campaign.get(roll_behind(&written)));
    let (occasion, tags, siblings): (_, _, Vec<Written>) = if let Some(detail) = campaign.get_as::<Detail>(id) {
        let occasion = occasion_of(campaign, &detail, roll.as_ref());
        let siblings = campaign.latest(Detail::OWNER, detail.owner(), RECENT).into_iter().map(Written::from);
        (occasion, tags_of(campaign, &detail, occasion, roll.as_ref()), siblings.collect())
    } else if let Some(it) = campaign.get_as::<Relationship>(id) {
        let siblings = campaign.latest(Relationship::OWNER, it.owner(), RECENT).into_iter().map(Written::from);
        (occasion_for(it.tone()), blow_tags(campaign, it.owner().any(), roll.as_ref(), Side::Dark), siblings.collect())
    } else {
        return Vec::new();
    };
    let taken: Vec<String> = siblings.iter().filter(|other| other.id() != id).map(Written::name).collect();
    offer(campaign, occasion, &tags, id.raw(), &taken)
}

/// The likeliest of [`for_detail`].
pub fn first(campaign: &Campaign, id: impl Into<Id<Written>>) -> Option<String> {
    for_detail(campaign, id).into_iter().next()
}

/// Whether a detail has landed with words that the pack lists for such a detail.
pub(super) fn has_stock_words(campaign: &Campaign, detail: &Detail) -> bool {
    let lists = lists::of(campaign, occasion_of(campaign, detail, campaign.get(detail.roll()).as_ref()));
    let mut lines = lists.iter().flat_map(|list| list.text.lines()).map(str::trim).filter(|line| !line.is_empty());
    !owed::is_owed(detail) && lines.any(|line| line == detail.name())
}

/// Gives a detail or relationship the words that were offered. A detail that is owed lands with them.
pub fn accept(edit: &mut Edit, id: Id<Written>, words: &str) {
    match edit.get_as::<Detail>(id) {
        Some(detail) => owed::write(edit, detail.id(), words),
        None => edit.set(id, Written::NAME, words),
    }
}

/// Where the words for a relationship of this tone are listed.
pub fn occasion_for(tone: Tone) -> Occasion {
    if tone == Tone::Negative { Occasion::Grudge } else { Occasion::Bond }
}

fn occasion_of(campaign: &Campaign, detail: &Detail, roll: Option<&Roll>) -> Occasion {
    let manner = roll.map(|roll| manner::of(campaign, roll));
    let is_on_a_person = campaign.get_as::<Person>(detail.owner()).is_some();
    let is_on_a_foe = campaign.get_as::<Foe>(detail.owner()).is_some();
    let is_on_a_character = campaign.get_as::<Character>(detail.owner()).is_some();
    let is_a_blow = detail.side() == Side::Dark && roll.is_some_and(|roll| owed::roller_wounds(campaign, roll));
    let is_talk = manner.map_or(is_on_a_person, |manner| manner == Manner::Talk);
    let is_peaceful = roll.is_some_and(manner::is_open) && manner != Some(Manner::Fight);
    let searches = manner == Some(Manner::Search) && roll.is_some_and(|roll| roll.purpose() != Purpose::Surprise);
    match (detail.form(), detail.harm(), detail.tone()) {
        (Form::Scar, ..) => Occasion::Scar,
        (Form::Question, ..) => Occasion::Question,
        (_, Harm::Damage, _) if is_on_a_character && manner.is_some_and(|it| it != Manner::Fight) => Occasion::Hurt,
        (_, Harm::Damage, _) => Occasion::Wound,
        (.., Tone::Negative) if is_on_a_person && is_a_blow => Occasion::Wound,
        _ if owed::wounds_an_absent_foe(campaign, detail) => Occasion::Wound,
        (_, Harm::Physical, _) => Occasion::Wear,
        (_, Harm::Time, _) => Occasion::Time,
        (.., Tone::Positive) if is_talk && (is_on_a_person || is_on_a_foe) => Occasion::Sway,
        (.., Tone::Negative) if is_talk && (is_on_a_person || is_on_a_foe) => Occasion::Rebuff,
        (.., Tone::Negative) if is_talk && is_on_a_character => Occasion::Fluster,
        (.., Tone::Negative) if is_peaceful && is_on_a_character => Occasion::Mishap,
        _ if detail.side() == Side::Light && searches => Occasion::Omen,
        (.., Tone::Negative) => Occasion::Hindrance,
        (.., Tone::Positive) => Occasion::Boon,
        _ if is_on_a_person => Occasion::Motive,
        _ if is_talk => Occasion::Mood,
        _ if is_peaceful && searches => Occasion::Find,
        _ if is_peaceful && detail.side() == Side::Dark => Occasion::Stunt,
        _ => Occasion::Scene,
    }
}

fn tags_of(campaign: &Campaign, detail: &Detail, occasion: Occasion, roll: Option<&Roll>) -> String {
    match occasion {
        Occasion::Scar => campaign.get(detail.source()).map(|wound| wound.name()).unwrap_or_default(),
        Occasion::Wear | Occasion::Time => {
            let gear = campaign.get_as::<Item>(detail.owner()).map(|item| item.gear()).unwrap_or_default();
            format!("{} {}", own_tags(campaign, detail.owner()), gear.key())
        }
        Occasion::Wound if detail.harm() == Harm::None => {
            format!("flesh {}", blow_tags(campaign, detail.owner(), roll, detail.side()))
        }
        _ => blow_tags(campaign, detail.owner(), roll, detail.side()),
    }
}

fn own_tags(campaign: &Campaign, id: Id<Any>) -> String {
    let of_foe = campaign.get_as::<Foe>(id).map(|foe| foe.tags());
    of_foe.or_else(|| campaign.get_as::<Item>(id).map(|item| item.tags())).unwrap_or_default()
}

/// The tags of what is struck, of what strikes it, and of the roll.
fn blow_tags(campaign: &Campaign, on: Id<Any>, roll: Option<&Roll>, side: Side) -> String {
    let own = own_tags(campaign, on);
    let body = if own.is_empty() && sheet::harmed_by(campaign, on) == Harm::Damage { "flesh" } else { &own };
    let dealer = roll.map(|roll| dealer_tags(campaign, roll, side)).unwrap_or_default();
    // A save with no enemy in it is a feat like any other, and a cry or a snare is no shot.
    let has_tactics = |roll: &&Roll| roll.purpose() != Purpose::Save || manner::of(campaign, roll) == Manner::Fight;
    let purpose = roll.filter(has_tactics).map(Roll::purpose).unwrap_or_default();
    let is_a_shot = |roll: &Roll| distance::is_ranged(campaign, roll) && owed::roller_wounds(campaign, roll);
    let ranged = when(roll.is_some_and(is_a_shot), "ranged");
    let doing = roll.map(|roll| doing_tags(campaign, roll)).unwrap_or_default();
    format!("{body} {dealer} {} {} {ranged} {doing}", purpose.key(), side.key())
}

/// The sort of a challenge, its attribute, and the words of its skill's name.
fn doing_tags(campaign: &Campaign, roll: &Roll) -> String {
    let manner = manner::of(campaign, roll);
    // In a fight a skill has tags for the purpose, and its name might match another weapon's wounds.
    let skill = campaign.get_as::<Skill>(roll.tool()).filter(|_| manner != Manner::Fight);
    let skill = skill.map(|skill| format!("{} {}", skill.name(), skill.tags())).unwrap_or_default();
    format!("{} {} {skill}", manner.key(), roll.attribute().key())
}

/// The tags of whatever deals a detail: the roller's weapon or skill, or the foe's move or weapon.
fn dealer_tags(campaign: &Campaign, roll: &Roll, side: Side) -> String {
    match campaign.get(roll.tool()) {
        Some(tool) if side == Side::Dark || tool.is::<Move>() => tool.tags(),
        _ if side == Side::Light => {
            sheet::gear(campaign, roll.target(), Gear::Weapon).first().map(Item::tags).unwrap_or_default()
        }
        _ => when(roll.purpose() == Purpose::Attack, "unarmed"),
    }
}

/// Suggestions from the lists whose every tag matches, the most particular first. `seed` varies them.
pub fn offer(campaign: &Campaign, occasion: Occasion, tags: &str, seed: RawId, taken: &[String]) -> Vec<String> {
    let tags: Vec<&str> = tags.split(|letter: char| !letter.is_alphanumeric()).collect();
    let is_met = |wanted: &str| wanted.split('|').any(|choice| tags.iter().any(|tag| tag.eq_ignore_ascii_case(choice)));
    let mut ranked = Vec::new();
    for list in lists::of(campaign, occasion) {
        let wanted = &list.tags;
        if wanted.split_whitespace().all(is_met) {
            let matched = wanted.split_whitespace().count();
            let chance = |line: &str| seed.derive(hash(line)).0 & 0xff_ffff;
            ranked.extend(list.text.lines().map(str::trim).map(|it| ((Reverse(matched), chance(it)), it.to_owned())));
        }
    }
    ranked.sort_by_cached_key(|(rank, _)| *rank);
    let mut offered = Vec::new();
    for (_, line) in ranked {
        if offered.len() < MOST && !line.is_empty() && !taken.contains(&line) && !offered.contains(&line) {
            offered.push(line);
        }
    }
    offered
}
