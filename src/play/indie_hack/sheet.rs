//! What follows from a sheet: capacities, armour, proficiency and scars.

use super::terms::*;
use crate::play::{
    detail,
    wording::{joined, when},
};

pub fn scores(character: &Record) -> Scores {
    Scores([TOUGH, PRECISE, CLEVER].map(|field| character.get(field)))
}

/// The sort of detail that fills this record's capacity.
pub fn harmed_by(record: &Record) -> Harm {
    match record.kind() {
        Some(Kind::Character | Kind::Foe) => Harm::Damage,
        Some(Kind::Item) if record.get(GEAR) == Gear::Supply => Harm::Time,
        Some(Kind::Item) => Harm::Physical,
        _ => Harm::None,
    }
}

/// The details that count toward the capacity of a character, foe or item, oldest first.
pub fn harms(campaign: &Campaign, id: Id) -> Vec<Record> {
    let relevant = harmed_by(&campaign.get(id));
    let mut details = detail::in_force(campaign, id);
    details.keep(|detail| relevant != Harm::None && detail.get(HARM) == relevant);
    details
}

pub fn capacity(campaign: &Campaign, id: Id) -> Capacity {
    let record = campaign.get(id);
    let details = detail::in_force(campaign, id).iter().map(|detail| detail.get(HARM)).gather();
    Capacity::count(record.get(CAPACITY), harmed_by(&record), &details)
}

/// Fallen, broken or used up.
pub fn is_out(campaign: &Campaign, id: Id) -> bool {
    capacity(campaign, id).is_reached()
}

/// Whether this is the wound that has left its character or foe fallen.
pub fn has_felled(campaign: &Campaign, wound: &Record) -> bool {
    let is_last = || harms(campaign, wound.owner()).last().is_some_and(|last| last.id == wound.id);
    wound.get(HARM) == Harm::Damage && is_last() && is_out(campaign, wound.owner())
}

/// Puts the fall that a wound brings into the journal, or takes it out if the wound went elsewhere after all.
pub(super) fn note_fall(edit: &mut Edit, wound: Id) {
    let (fall, victim) = (Cause::new(Kind::Event, wound, u64::MAX), edit.follow(wound, OWNER));
    if !has_felled(edit, &edit.get(wound)) {
        return edit.remove(fall.id(edit));
    }
    let line = edit.bring_about(&fall, edit.scene());
    edit.set(line, ACTOR, victim.id);
    edit.write(line, NAME, &super::story::fall(&victim));
}

/// The name of a capacity: `Fallen`, `Jammed`.
pub fn capacity_name(record: &Record) -> String {
    match (record.text(SPENT), harmed_by(record)) {
        ("", Harm::Damage) => "Fallen",
        ("", Harm::Time) => "Used up",
        ("", _) => "Broken",
        (name, _) => name,
    }
    .to_owned()
}

/// Crosses out the newest detail that wears an item.
pub fn mend(edit: &mut Edit, item: Id) {
    if let Some(harm) = harms(edit, item).last() {
        detail::cross_out(edit, harm.id);
    }
}

pub fn gear(campaign: &Campaign, owner: Id, gear: Gear) -> Vec<Record> {
    let mut items = campaign.owned(owner, Kind::Item);
    items.keep(|item| item.get(GEAR) == gear && !item.get(STOWED));
    items
}

/// The worn armour that can still take a damage detail for its wearer.
pub fn sound_armour(campaign: &Campaign, wearer: Id) -> Vec<Record> {
    let mut armour = gear(campaign, wearer, Gear::Armour);
    armour.keep(|piece| capacity(campaign, piece.id).has_room());
    armour
}

/// The armour that could take this detail in its wearer's place.
pub fn absorbers(campaign: &Campaign, detail: Id) -> Vec<Record> {
    let detail = campaign.get(detail);
    if detail.get(HARM) == Harm::Damage && !detail.is_crossed() {
        sound_armour(campaign, detail.owner())
    } else {
        Vec::new()
    }
}

pub fn absorb(edit: &mut Edit, detail: Id, armour: Id) {
    edit.set(detail, OWNER, armour);
    edit.set(detail, HARM, Harm::Physical);
    note_fall(edit, detail);
}

pub fn is_proficient(campaign: &Campaign, item: &Record) -> bool {
    let (needs, holder) = (item.text(NEEDS).trim(), campaign.get(item.owner()));
    needs.is_empty() || holder.text(PROFICIENCIES).split(',').any(|known| known.trim().eq_ignore_ascii_case(needs))
}

/// Teaches the holder of an item what it calls for, or takes that away.
pub fn toggle_proficiency(edit: &mut Edit, item: Id) {
    let item = edit.get(item);
    let (was_proficient, holder) = (is_proficient(edit, &item), edit.get(item.owner()));
    let needs = if item.text(NEEDS).trim().is_empty() { item.title().replace(',', "") } else { item.get(NEEDS) };
    let mut known = holder.text(PROFICIENCIES).split(',').map(str::trim).gather();
    known.keep(|known| !known.is_empty() && !known.eq_ignore_ascii_case(needs.trim()));
    known.extend((!was_proficient).then_some(needs.trim()));
    edit.write(holder.id, PROFICIENCIES, &known.join(", "));
    edit.write(item.id, NEEDS, &needs);
}

pub fn load(campaign: &Campaign, character: Id) -> Load {
    let worn = gear(campaign, character, Gear::Armour);
    Load {
        armour_points: worn.iter().fold(0, |sum: i32, piece| sum.saturating_add(piece.get(CAPACITY))),
        unproficient: worn.iter().any(|piece| !is_proficient(campaign, piece)),
        full_pack: campaign.get(character).get(FULL_PACK),
    }
}

/// What a character's armour and pack cost them.
pub fn load_in_words(campaign: &Campaign, character: Id) -> String {
    let load = load(campaign, character);
    let precise = super::words::attribute(campaign, Attribute::Precise);
    let sentences = [
        when(load.armour_points > 0, &format!("Armour points: {}.", load.armour_points)),
        when(load.is_bulky(), &format!("−1 on {precise} when you must move freely.")),
        when(load.unproficient, "−1 on every Dark Die for unfamiliar armour."),
        when(load.must_test_to_run(), &format!("Running needs a {precise} challenge.")),
    ];
    joined(&sentences, " ")
}

/// Whether `weapon` is Deadly against `victim` at this distance.
pub fn is_deadly(campaign: &Campaign, weapon: &Record, victim: Id, distance: Distance) -> bool {
    weapon.get(DEADLY).applies(distance, sound_armour(campaign, victim).iter().any(|piece| piece.get(VEST)))
}

pub fn scars(campaign: &Campaign, character: Id) -> Vec<Record> {
    let mut scars = campaign.scars(character, usize::MAX);
    scars.keep(|scar| !scar.get(SECRET));
    scars
}

/// What a character's scars have earned under the pack's optional rule, if anything.
pub fn scars_earn(campaign: &Campaign, character: Id) -> Option<ScarRule> {
    let (pack, scars) = (campaign.pack(), scars(campaign, character).len() as i32);
    let (rule, each) = (pack.get(SCAR_RULE), pack.get(SCAR_COUNT).max(1));
    let earned = match rule {
        ScarRule::Story => false,
        ScarRule::Advancement => scars / each > campaign.get(character).get(ADVANCES),
        ScarRule::Retirement => scars >= each,
    };
    earned.then_some(rule)
}

/// Spends scars on +1 to an attribute.
pub fn advance(edit: &mut Edit, character: Id, attribute: Attribute) {
    let sheet = edit.get(character);
    edit.set(character, score_field(attribute), sheet.get(score_field(attribute)) + 1);
    edit.set(character, ADVANCES, sheet.get(ADVANCES) + 1);
}
