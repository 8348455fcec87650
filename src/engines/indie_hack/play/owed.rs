//! Writing a detail that is owed, and changing one that is written.

use super::{distance, falls, foes, incidents, manner, sheet, words};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id, Kind, detail,
        kinds::{Character, Detail, Foe, Form, Item, Person, Progress, Scene},
        passage::Passage,
        scene,
        story::narration,
    },
    engines::indie_hack::{
        records::{Roll, Technique},
        terms::{Gear, Incident, Manner, Purpose, Voice, Writer},
    },
    rules::{
        Word,
        indie_hack::{Capacity, Grade, Harm, Role, Side, Tone, Weapon},
    },
};

pub fn is_owed(detail: &Detail) -> bool {
    detail.progress() == Progress::Owed
}

/// The side that a granted detail is good for. The price of a win is good for the loser.
pub fn favoured(detail: &Detail) -> Side {
    if (detail.side() == Side::Dark) == (detail.role() == Role::Cost) { Side::Light } else { Side::Dark }
}

/// The tone of what talk leaves on a listener, be they a person or a foe: for or against the party.
pub(super) fn swayed_tone(favoured: Side) -> Tone {
    if favoured == Side::Dark { Tone::Positive } else { Tone::Negative }
}

/// The details that a roll granted, written or not.
pub fn of_roll(campaign: &Campaign, roll: Id<Roll>) -> Vec<Detail> {
    campaign.linked(Detail::ROLL, roll)
}

/// Whether any of a roll's details is still to be written.
pub fn is_any_left(campaign: &Campaign, roll: Id<Roll>) -> bool {
    of_roll(campaign, roll).iter().any(is_owed)
}

/// Notes on a detail's roll whether the players can see all its details. Only the GM can tell.
fn note_secrecy(edit: &mut Edit, detail: Id<Detail>) {
    if let Some(roll) = edit.read(detail, Detail::ROLL).filter(|roll| edit.is_gms() && !edit.is_secret(*roll)) {
        edit.set(roll, Roll::HELD_BACK, of_roll(edit, roll).iter().any(|it| edit.is_secret(it.id())));
    }
}

/// Every detail still to be written, named or answered, and those in the GM's reserve.
pub fn waiting(campaign: &Campaign) -> Vec<Detail> {
    let mut waiting = [Progress::Owed, Progress::Later].map(|it| campaign.flagged(Detail::PROGRESS, it)).concat();
    waiting.extend(campaign.marked_secret());
    waiting.retain(|detail| campaign.is_live(detail.id()) && !(detail.secret() && detail.crossed().is_some()));
    waiting.sort_by_cached_key(|detail| detail.sort_key());
    waiting.dedup();
    waiting
}

/// `Hard detail`, `Scene detail`, `Soft detail` or `Negative detail`.
fn kind_name(detail: &Detail) -> String {
    let is_cost = detail.role() == Role::Cost && detail.grade() == Grade::Hard;
    format!("{} detail", if is_cost { "Negative" } else { detail.grade().label() })
}

/// The GM writes for a character who is gone.
pub fn writer_name(campaign: &Campaign, writer: Writer) -> String {
    match writer {
        Writer::Character(id) => campaign.get(id).map_or_else(|| words::voice(campaign, Voice::Gm), |one| one.title()),
        Writer::Voice(voice) => words::voice(campaign, voice),
    }
}

/// `Hard detail · Wren writes`.
pub fn heading(campaign: &Campaign, detail: &Detail) -> String {
    let writer = writer_name(campaign, detail.writer());
    let verb = match detail.form() {
        Form::Question => "asks",
        _ if detail.writer() == Writer::FATES && writer.ends_with('s') => "write",
        _ => "writes",
    };
    format!("{} · {writer} {verb}", kind_name(detail))
}

/// A detail as the journal tells it, written or not.
pub fn sentence(campaign: &Campaign, detail: &Detail) -> String {
    if is_owed(detail) {
        format!("Still owed: {}.", heading(campaign, detail))
    } else if wounds_an_absent_foe(campaign, detail) && !detail.secret() {
        Passage::from(format!("The foe is wounded: {}", detail::words(detail))).stop().to_string()
    } else {
        narration::landed(campaign, detail)
    }
}

/// Whether the details that a roller wins are wounds, unless the table says otherwise.
pub(super) fn roller_wounds(campaign: &Campaign, roll: &Roll) -> bool {
    matches!(roll.purpose(), Purpose::Attack | Purpose::Conflict)
        || campaign.get_as::<Technique>(roll.tool()).is_some_and(|it| it.harm() == Harm::Damage)
}

/// Whether a detail is a wound on a foe that only another device holds, so that here it lies in the scene.
pub(super) fn wounds_an_absent_foe(campaign: &Campaign, detail: &Detail) -> bool {
    let is_blind_blow = |roll: Roll| roll.target().is_none() && roller_wounds(campaign, &roll);
    (detail.side(), detail.grade(), detail.tone()) == (Side::Dark, Grade::Hard, Tone::Negative)
        && detail.role() != Role::Cost
        && campaign.get_as::<Scene>(detail.owner()).is_some()
        && campaign.get(detail.roll()).is_some_and(is_blind_blow)
}

fn can_listen(campaign: &Campaign, id: Id<Any>) -> bool {
    campaign.get(id).is_some_and(|one| one.is::<Person>() || one.is::<Foe>())
}

/// Whether talk left a detail on a person or foe, so that its tone is for or against the party.
pub(super) fn sways(campaign: &Campaign, detail: &Detail) -> bool {
    detail.harm() == Harm::None
        && can_listen(campaign, detail.owner())
        && campaign.get(detail.roll()).is_some_and(|roll| manner::of(campaign, &roll) == Manner::Talk)
}

/// Whether a detail is what a search found, lying in its scene.
pub(super) fn is_a_find(campaign: &Campaign, detail: &Detail) -> bool {
    let is_a_search = |roll: Roll| manner::is_open(&roll) && manner::of(campaign, &roll) == Manner::Search;
    (favoured(detail), detail.form()) == (Side::Dark, Form::Statement)
        && detail.grade() != Grade::Soft
        && campaign.get_as::<Scene>(detail.owner()).is_some()
        && campaign.get(detail.roll()).is_some_and(is_a_search)
}

/// The scene, and everyone in it, that a detail can land on.
pub fn holders(campaign: &Campaign, detail: &Detail) -> Vec<Any> {
    let mut holders: Vec<Any> = campaign.get_as(campaign.scene()).into_iter().collect();
    holders.extend(scene::people(campaign).into_iter().map(Any::from));
    holders.extend(scene::foes(campaign).into_iter().map(Any::from));
    holders.extend(scene::party(campaign).into_iter().map(Any::from));
    let target = campaign.get(detail.roll()).and_then(|roll| roll.target());
    for other in [holder(campaign, detail), campaign.get_as(target)].into_iter().flatten() {
        if !holders.contains(&other) {
            holders.push(other);
        }
    }
    holders
}

/// Whom a detail is on, or who carries the item that it is on.
pub fn holder(campaign: &Campaign, detail: &Detail) -> Option<Any> {
    campaign.get(campaign.get_as::<Item>(detail.owner()).map_or(detail.owner(), |item| item.owner()))
}

/// The [`holder`] of a detail, and then their items.
pub fn places(campaign: &Campaign, detail: &Detail) -> Vec<Any> {
    let with_items = |holder: Any| [vec![holder.clone()], campaign.owned_of_kind(holder.id(), Item::SPEC)].concat();
    holder(campaign, detail).map(with_items).unwrap_or_default()
}

/// What a detail is on: `Wren`, `Wren's Longbow` or `the scene`.
pub fn place_name(campaign: &Campaign, detail: &Detail) -> String {
    detail::place_name(campaign, campaign.get(detail.owner()).as_ref())
}

/// Moves a detail. One that harms goes on harming, in the way that its new place is harmed.
pub fn aim(edit: &mut Edit, id: Id<Detail>, place: Id<Any>) {
    let Some(detail) = edit.get(id) else { return };
    let is_scene = |id| edit.get_as::<Scene>(id).is_some();
    let leaves_scene = is_scene(detail.owner()) && !is_scene(place);
    edit.set(id, Detail::OWNER, place);
    note_secrecy(edit, id);
    let roll = edit.get(detail.roll());
    let is_talk = roll.as_ref().is_some_and(|roll| manner::of(edit, roll) == Manner::Talk);
    // A listener's tone is for or against the party, and anyone else's for or against themselves.
    let changes_meaning = is_talk && can_listen(edit, place) != can_listen(edit, detail.owner());
    if is_owed(&detail) && (leaves_scene || changes_meaning) && detail.grade() == Grade::Hard {
        if is_talk && can_listen(edit, place) {
            return set_effect(edit, id, swayed_tone(favoured(&detail)), false);
        }
        let is_own_side = edit.lineage(place).iter().any(Any::is::<Character>) == (detail.side() == Side::Dark);
        let hurts = !is_own_side || detail.role() == Role::Cost;
        let is_violent = roll.is_none_or(|roll| manner::is_dangerous(edit, &roll) || roller_wounds(edit, &roll));
        let harms = hurts && (is_violent || edit.get_as::<Item>(place).is_some());
        return set_effect(edit, id, if hurts { Tone::Negative } else { Tone::Positive }, harms);
    }
    set_effect(edit, id, detail.tone(), detail.harm() != Harm::None);
}

/// Sets a detail's tone, and whether it counts toward the capacity of what it is on.
pub fn set_effect(edit: &mut Edit, detail: Id<Detail>, tone: Tone, harms: bool) {
    edit.set(detail, Detail::TONE, tone);
    let harm = if harms { sheet::harmed_by(edit, edit.read(detail, Detail::OWNER)) } else { Harm::None };
    edit.set(detail, Detail::HARM, harm);
    falls::note_landing(edit, detail);
}

/// What could take a detail in its place: armour for a wound, and gun or rounds for the price of a shot.
pub fn absorbers(campaign: &Campaign, id: Id<Detail>) -> Vec<Item> {
    let Some(detail) = campaign.get(id).filter(|detail| detail.crossed().is_none()) else { return Vec::new() };
    if detail.harm() == Harm::Damage {
        return sheet::sound_armour(campaign, detail.owner());
    }
    let is_price = (detail.side(), detail.role(), detail.harm()) == (Side::Dark, Role::Cost, Harm::Physical);
    let fired = campaign.get(detail.roll()).and_then(|roll| campaign.get_as::<Item>(roll.tool()));
    let Some(fired) = fired.filter(|it| is_price && is_owed(&detail) && it.weapon() == Weapon::Ranged) else {
        return Vec::new();
    };
    let mut others = sheet::gear(campaign, fired.owner(), Gear::Ammunition);
    others.push(fired);
    others.retain(|other| other.id() != detail.owner() && sheet::with_owed(campaign, other.id()).has_room());
    others
}

/// What a detail does to what it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Impact {
    /// It is negative, and counts toward a capacity.
    Harms,
    Harmless(Tone),
}

pub fn impact(campaign: &Campaign, detail: Id<Detail>) -> Impact {
    match campaign.read(detail, Detail::HARM) {
        Harm::None => Impact::Harmless(campaign.read(detail, Detail::TONE)),
        _ => Impact::Harms,
    }
}

/// What a detail could do where it is, the worst first, each with its name.
pub fn impacts(campaign: &Campaign, detail: &Detail) -> Vec<(Impact, String)> {
    let harm = sheet::harmed_by(campaign, detail.owner());
    let harming = (harm != Harm::None).then(|| (Impact::Harms, harm.label().to_owned()));
    let tones = Tone::ALL.iter().rev().map(|tone| (Impact::Harmless(*tone), tone.label().to_owned()));
    harming.into_iter().chain(tones).collect()
}

pub fn set_impact(edit: &mut Edit, detail: Id<Detail>, impact: Impact) {
    match impact {
        Impact::Harms => set_effect(edit, detail, Tone::Negative, true),
        Impact::Harmless(tone) => set_effect(edit, detail, tone, false),
    }
}

/// Changes a detail's grade. Only a hard detail harms, and a scene detail belongs to the scene.
pub fn set_grade(edit: &mut Edit, detail: Id<Detail>, grade: Grade) {
    edit.set(detail, Detail::GRADE, grade);
    if grade == Grade::Scene {
        edit.set(detail, Detail::OWNER, edit.scene());
    }
    if grade != Grade::Hard {
        set_effect(edit, detail, Tone::Neutral, false);
    }
}

/// The capacity that a detail counts toward, as it will be once it and those owed before it are written.
pub fn capacity_after(campaign: &Campaign, detail: &Detail) -> Option<Capacity> {
    let capacity = sheet::capacity(campaign, detail.owner());
    let counts = capacity.size > 0 && detail.harm() == sheet::harmed_by(campaign, detail.owner());
    let owed = sheet::owed_harms(campaign, detail.owner());
    let to_come = owed.iter().filter(|other| is_owed(detail) && other.sort_key() <= detail.sort_key()).count();
    counts.then_some(Capacity { filled: capacity.filled + to_come as i32, ..capacity })
}

/// What becomes of a detail's owner if [`capacity_after`] is reached: `falls`, `Jammed`.
pub fn ending(campaign: &Campaign, detail: &Detail) -> String {
    match detail.harm() {
        _ if !capacity_after(campaign, detail).is_some_and(Capacity::is_reached) => String::new(),
        Harm::Damage => "falls".to_owned(),
        _ => sheet::capacity_name(campaign, detail.owner()),
    }
}

/// Lands a detail. With no name yet it counts all the same, and waits for one; a question waits for its answer.
pub fn write(edit: &mut Edit, id: Id<Detail>, name: &str) {
    let (Some(detail), name) = (edit.get(id), name.trim()) else { return };
    if is_owed(&detail) && !edit.is_live(detail.owner()) {
        aim(edit, id, edit.scene().any());
    }
    let waits = name.is_empty() || (detail.form() == Form::Question && detail.text().trim().is_empty());
    edit.set(id, Detail::NAME, name);
    edit.set(id, Detail::PROGRESS, if waits { Progress::Later } else { Progress::Written });
    if is_owed(&detail) {
        falls::note_landing(edit, id);
        spare_the_fallen(edit, id);
    }
}

/// Once a wound has felled a foe, those that its roll still owes that foe go to another in reach, if one stands.
fn spare_the_fallen(edit: &mut Edit, wound: Id<Detail>) {
    let fallen = edit.get_as::<Foe>(edit.read(wound, Detail::OWNER)).filter(|foe| sheet::is_out(edit, foe.id()));
    let Some((fallen, roll)) = fallen.zip(edit.get(edit.read(wound, Detail::ROLL))) else { return };
    let is_in_reach = |foe: &Foe| distance::between(edit, roll.actor(), foe.id()) <= distance::reach(edit, &roll);
    let Some(next) = foes::standing(edit).into_iter().find(is_in_reach) else { return };
    for other in of_roll(edit, roll.id()) {
        if is_owed(&other) && other.owner() == fallen.id() && other.harm() == Harm::Damage {
            aim(edit, other.id(), next.id().any());
        }
    }
}

/// Lands a detail with whatever has been typed for it.
pub fn confirm(edit: &mut Edit, detail: Id<Detail>) {
    write(edit, detail, &edit.read(detail, Detail::NAME));
}

/// Holds a detail in the GM's reserve, where it counts toward nothing.
pub fn reserve(edit: &mut Edit, detail: Id<Detail>) {
    earmark(edit, detail, true);
    confirm(edit, detail);
}

/// Sets whether a detail that is still owed goes to the reserve, however it comes to be written.
pub fn earmark(edit: &mut Edit, detail: Id<Detail>, is_reserved: bool) {
    edit.set(detail, Any::SECRET, is_reserved);
    note_secrecy(edit, detail);
}

/// Tells the table of a reserved detail, which happens now.
pub fn reveal(edit: &mut Edit, id: Id<Detail>) {
    edit.set(id, Any::SECRET, false);
    if edit.get_as::<Scene>(edit.read(id, Detail::OWNER)).is_some() {
        edit.set(id, Detail::OWNER, edit.scene());
    }
    falls::note_landing(edit, id);
    note_secrecy(edit, id);
    incidents::note(edit, Incident::Reveal, None, id);
}

/// Follows up a change to a detail's secrecy. A scar may quote its wound, so it is hidden with it.
pub fn follow_secrecy(edit: &mut Edit, wound: Id<Any>) {
    note_secrecy(edit, wound.cast());
    if edit.is_secret(wound) {
        for scar in edit.linked(Detail::SOURCE, wound.cast::<Detail>()) {
            edit.set(scar.id(), Any::SECRET, true);
        }
    }
}
