//! What follows from a sheet: capacities, armour, proficiency and scars.

use super::words;
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Id, detail,
        kinds::{Change, Character, Detail, Foe, Form, Item, Person, Progress},
        typed::id::Link,
        wording::{joined, when},
    },
    engines::indie_hack::{
        records::{Harmable, Scored, score_field},
        terms::{Gear, ScarRule},
    },
    rules::{
        dice::signed,
        indie_hack::{Attribute, Capacity, Grade, Harm, Load, Scores},
    },
};

/// What a made-up foe or item can take, until the GM says otherwise.
pub const USUAL_CAPACITY: i32 = 3;

pub fn scores(campaign: &Campaign, id: impl Into<Id<Scored>>) -> Scores {
    campaign.get(id.into()).map_or_else(Scores::default, |it| Scores([it.tough(), it.precise(), it.clever()]))
}

/// `Tough +2`.
pub fn score_in_words(campaign: &Campaign, character: Id<Character>, attribute: Attribute) -> String {
    format!("{} {}", words::attribute(campaign, attribute), signed(campaign.read(character, score_field(attribute))))
}

/// The sort of detail that fills this record's capacity.
pub fn harmed_by(campaign: &Campaign, link: impl Link) -> Harm {
    match campaign.get_as::<Harmable>(link).map(|harmable| harmable.as_a::<Item>()) {
        // A person has no capacity, but their wounds count if they become a foe.
        None if campaign.get_as::<Person>(link).is_some() => Harm::Damage,
        None => Harm::None,
        Some(None) => Harm::Damage,
        Some(Some(item)) if item.gear() == Gear::Supply => Harm::Time,
        Some(Some(_)) => Harm::Physical,
    }
}

/// The details that count toward the capacity of a character, foe or item, oldest first.
pub fn harms(campaign: &Campaign, link: impl Link) -> Vec<Detail> {
    let Some(harmable) = campaign.get_as::<Harmable>(link) else { return Vec::new() };
    let (relevant, mut details) = (harmed_by(campaign, link), detail::in_force(campaign, harmable.id()));
    details.retain(|detail| detail.harm() == relevant);
    details
}

/// Of no size, for anything but a character, foe or item.
pub fn capacity(campaign: &Campaign, link: impl Link) -> Capacity {
    let Some(harmable) = campaign.get_as::<Harmable>(link) else { return Capacity::default() };
    let details: Vec<Harm> = detail::in_force(campaign, harmable.id()).iter().map(Detail::harm).collect();
    Capacity::count(harmable.capacity(), harmed_by(campaign, link), &details)
}

/// Fallen, broken or used up.
pub fn is_out(campaign: &Campaign, link: impl Link) -> bool {
    capacity(campaign, link).is_reached()
}

/// The details that will count toward a capacity once they are written, oldest first.
pub fn owed_harms(campaign: &Campaign, link: impl Link) -> Vec<Detail> {
    let Some(harmable) = campaign.get_as::<Harmable>(link) else { return Vec::new() };
    let (relevant, mut details) = (harmed_by(campaign, link), campaign.standing::<Detail>(harmable.id()));
    details.retain(|it| it.progress() == Progress::Owed && it.harm() == relevant && it.grade() != Grade::Soft);
    details
}

/// A [`capacity`] as it will be once all that is owed on it is written.
pub fn with_owed(campaign: &Campaign, link: impl Link) -> Capacity {
    let capacity = capacity(campaign, link);
    Capacity { filled: capacity.filled + owed_harms(campaign, link).len() as i32, ..capacity }
}

/// Whether only details that are still owed keep it in action.
pub fn will_be_out(campaign: &Campaign, link: impl Link) -> bool {
    with_owed(campaign, link).is_reached() && !is_out(campaign, link)
}

/// The name of a capacity: `Fallen`, `Jammed`.
pub fn capacity_name(campaign: &Campaign, link: impl Link) -> String {
    let own = campaign.get_as::<Item>(link).map(|item| item.spent()).unwrap_or_default();
    match (own.as_str(), harmed_by(campaign, link)) {
        ("", Harm::Damage) => "Fallen",
        ("", Harm::Time) => "Used up",
        ("", _) => "Broken",
        (name, _) => name,
    }
    .to_owned()
}

/// An item made up for a character, a foe or the pack.
pub fn new_item(edit: &mut Edit, holder: impl Into<Id<Any>>, name: &str) -> Id<Item> {
    let item = edit.create_named_in(holder, name);
    edit.set(item, Item::CAPACITY, USUAL_CAPACITY);
    item
}

/// Crosses out the newest detail that wears an item.
pub fn mend(edit: &mut Edit, item: Id<Item>) {
    if let Some(harm) = harms(edit, item).last() {
        detail::cross_out(edit, harm.id());
    }
}

/// The items of one sort that someone has at hand.
pub fn gear(campaign: &Campaign, owner: impl Link, gear: Gear) -> Vec<Item> {
    let items = owner.target().into_iter().flat_map(|owner| campaign.owned::<Item>(owner.any()));
    items.filter(|item| item.gear() == gear && !item.stowed()).collect()
}

/// The items of a character or foe that have details on them.
pub fn marked_items(campaign: &Campaign, holder: impl Into<Id<Any>>) -> Vec<Item> {
    let mut items = campaign.owned::<Item>(holder);
    items.retain(|item| !detail::in_force(campaign, item.id()).is_empty());
    items
}

/// The worn armour that can still take a damage detail for its wearer.
pub fn sound_armour(campaign: &Campaign, wearer: impl Link) -> Vec<Item> {
    let mut armour = gear(campaign, wearer, Gear::Armour);
    armour.retain(|piece| with_owed(campaign, piece.id()).has_room());
    armour
}

pub fn is_proficient(campaign: &Campaign, item: &Item) -> bool {
    let needs = item.needs();
    let knows = |holder: Character| {
        holder.proficiencies().split(',').any(|known| known.trim().eq_ignore_ascii_case(needs.trim()))
    };
    needs.trim().is_empty() || campaign.get_as(item.owner()).is_some_and(knows)
}

/// Teaches the holder of an item what it calls for, or takes that away.
pub fn toggle_proficiency(edit: &mut Edit, item: Id<Item>) {
    let Some(item) = edit.get(item) else { return };
    let Some(holder) = edit.get_as::<Character>(item.owner()) else { return };
    let needs = if item.needs().trim().is_empty() { item.title().replace(',', "") } else { item.needs() };
    let proficiencies = holder.proficiencies();
    let mut known: Vec<&str> = proficiencies.split(',').map(str::trim).collect();
    known.retain(|known| !known.is_empty() && !known.eq_ignore_ascii_case(needs.trim()));
    known.extend((!is_proficient(edit, &item)).then_some(needs.trim()));
    edit.set(holder.id(), Character::PROFICIENCIES, known.join(", "));
    edit.set(item.id(), Item::NEEDS, needs);
}

pub fn load(campaign: &Campaign, character: Id<Character>) -> Load {
    let worn = gear(campaign, character, Gear::Armour);
    Load {
        armour_points: worn.iter().map(Item::capacity).fold(0, i32::saturating_add),
        unproficient: worn.iter().any(|piece| !is_proficient(campaign, piece)),
        full_pack: campaign.read(character, Character::FULL_PACK),
    }
}

/// What a character's armour and pack cost them.
pub fn load_in_words(campaign: &Campaign, character: Id<Character>) -> String {
    let load = load(campaign, character);
    let precise = words::attribute(campaign, Attribute::Precise);
    let sentences = [
        when(load.armour_points > 0, &format!("Armour points: {}.", load.armour_points)),
        when(load.is_bulky(), &format!("−1 on {precise} when you must move freely.")),
        when(load.unproficient, "−1 on every Dark Die for unfamiliar armour."),
        when(load.must_test_to_run(), &format!("Running needs a {precise} challenge.")),
    ];
    joined(&sentences, " ")
}

pub fn scars(campaign: &Campaign, character: Id<Character>) -> Vec<Detail> {
    let mut scars = campaign.scars(character, usize::MAX);
    scars.retain(|scar| !scar.secret());
    scars
}

/// A scar that was never a wound in play.
pub fn add_scar(edit: &mut Edit, character: Id<Character>, name: &str) {
    let scar = detail::add(edit, character, name);
    edit.set(scar, Detail::FORM, Form::Scar);
}

/// What a character's scars have earned under the pack's optional rule, if anything.
pub fn scars_earn(campaign: &Campaign, character: Id<Character>) -> Option<ScarRule> {
    let (pack, scars) = (campaign.pack(), scars(campaign, character).len() as i32);
    let (rule, each) = (pack.scar_rule(), pack.scar_count().max(1));
    let earned = match rule {
        ScarRule::Story => false,
        ScarRule::Advancement => scars / each > campaign.read(character, Character::ADVANCES),
        ScarRule::Retirement => scars >= each,
    };
    earned.then_some(rule)
}

/// Spends scars on +1 to an attribute.
pub fn advance(edit: &mut Edit, character: Id<Character>, attribute: Attribute) {
    let score = score_field(attribute);
    edit.set(character, score, edit.read(character, score) + 1);
    // A player and the GM who both note one advance make one change.
    let number = u64::from(edit.read(character, Character::ADVANCES).unsigned_abs()) + 1;
    let cause = Cause::new(character.raw(), number).linking(Change::OWNER, character);
    let change = edit.bring_about_in(&cause, character);
    edit.set(change, Change::FIELD, Character::ADVANCES.name());
    edit.set(change, Change::AMOUNT, 1);
    edit.label("the advance");
}

/// How near a foe is to falling, for those who are not shown the count.
pub fn harm_in_words(campaign: &Campaign, link: impl Link) -> &'static str {
    match capacity(campaign, link) {
        fallen if fallen.is_reached() => "fallen",
        Capacity { filled: 0, .. } => "unhurt",
        Capacity { filled, size } if filled > size / 2 => "badly hurt",
        _ => "hurt",
    }
}

/// Whether the reader is shown how much of this capacity is filled.
pub fn is_counted_aloud(campaign: &Campaign, link: impl Link) -> bool {
    campaign.get_as::<Foe>(link).is_none() || campaign.shows_foes_numbers()
}
