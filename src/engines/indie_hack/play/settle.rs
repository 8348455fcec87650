//! What the dice bring about: the details owed, each aimed at its likely target.

use super::{deadly, dice, help, manner, masters, owed, rest, sheet, turns};
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Id, detail,
        kinds::{Character, Detail, Form, Item, Progress},
        typed::id::Link,
    },
    engines::indie_hack::{
        records::{Roll, Skill},
        terms::{Gear, Manner, Purpose, Writer},
    },
    rules::indie_hack::{Grade, Owed, Role, Side, Tone, Weapon},
};

/// The most details that the chart grants.
const MOST_CHARTED: usize = 2;

/// The most details that the Deadly house rule adds for one side.
const MOST_DEADLY: i32 = 4;

/// Whether exploits and modifiers may still change a roll: none of its details is written yet, even in secret.
pub fn can_change(campaign: &Campaign, roll: Id<Roll>) -> bool {
    !campaign.read(roll, Roll::HELD_BACK) && owed::of_roll(campaign, roll).iter().all(owed::is_owed)
}

/// Whether the GM holds back a detail of this roll, so that the reader sees fewer than the chart grants.
pub fn is_any_withheld(campaign: &Campaign, roll: &Roll) -> bool {
    let granted = dice::outcome(campaign, roll).details_owed().len();
    roll.held_back() && !campaign.is_gms() && owed::of_roll(campaign, roll.id()).len() < granted
}

/// Settles a roll anew after a modifier has changed, if its dice have fallen.
pub fn again(edit: &mut Edit, roll: Id<Roll>) {
    if edit.read(roll, Roll::CHOSEN).is_some() && can_change(edit, roll) {
        settle(edit, roll, false);
    }
}

/// Aims a roll's details anew after its sort or its danger has changed, if its dice have fallen.
pub(super) fn aim_again(edit: &mut Edit, id: Id<Roll>) {
    let Some(roll) = edit.get(id).filter(Roll::is_settled) else { return };
    manner::record(edit, &roll);
    for detail in owed::of_roll(edit, id) {
        let owed = Owed { side: detail.side(), grade: detail.grade(), role: detail.role() };
        let Landing { on, tone, harms } = likely_landing(edit, &roll, owed);
        edit.set(detail.id(), Detail::OWNER, on);
        owed::set_effect(edit, detail.id(), tone, harms && owed.grade == Grade::Hard);
    }
}

/// Everything made here has a derived id, so settling again changes it rather than doubling it.
pub(super) fn settle(edit: &mut Edit, id: Id<Roll>, is_first: bool) {
    let Some(roll) = edit.get(id) else { return };
    let outcome = dice::outcome(edit, &roll);
    manner::record(edit, &roll);
    help::settle(edit, &roll);
    match roll.purpose() {
        Purpose::Rest if is_first => rest::refresh_party(edit),
        Purpose::Overthrow => masters::settle_overthrow(edit, &roll, outcome.is_success()),
        _ => {}
    }
    let mut granted = outcome.details_owed();
    let extra = edit.pack().deadly_damage().clamp(0, MOST_DEADLY);
    for side in deadly::hits(edit, &roll, outcome) {
        granted.extend((0..extra).map(|_| hard(side)));
    }
    for place in 0..MOST_CHARTED + 2 * MOST_DEADLY as usize {
        let cause = Cause::new(id.raw(), place as u64).linking(Detail::ROLL, id);
        let detail = cause.id(edit);
        // One that the table has dropped is still held, and stays dropped while the chart grants the same. One that was
        // undone is not.
        let is_undone = |it: &Detail| it.untyped().is_removed() && (is_first || owed::is_owed(it));
        let held = edit.recall(detail).filter(|it| !is_undone(it));
        let held = held.map(|it| Owed { side: it.side(), grade: it.granted(), role: it.role() });
        match granted.get(place).copied() {
            owed if owed == held => {}
            None => withdraw(edit, detail),
            Some(owed) => {
                if edit.get(detail).is_none_or(|held| held.side() != owed.side) {
                    withdraw(edit, detail);
                }
                grant(edit, &roll, owed, |edit, on| edit.bring_about_in(&cause, on));
            }
        }
    }
}

/// Takes back a detail that the chart no longer grants. If it is granted again, it starts afresh.
fn withdraw(edit: &mut Edit, detail: Id<Detail>) {
    // The chart grants no soft detail, so this is never taken for one that the table dropped.
    edit.set(detail, Detail::GRANTED, Grade::Soft);
    edit.set(detail, Detail::NAME, "");
    edit.set(detail, Detail::TEXT, "");
    edit.set(detail, Detail::MOVED, false);
    edit.set(detail, Detail::SOURCE, None);
    edit.set(detail, Detail::CROSSED, None);
    edit.set(detail, Any::SECRET, false);
    edit.remove(detail);
}

fn hard(side: Side) -> Owed {
    Owed { side, grade: Grade::Hard, role: Role::Own }
}

/// Adds a hard detail that the chart did not give, as a skill may.
pub fn grant_another(edit: &mut Edit, roll: Id<Roll>, side: Side) {
    if let Some(roll) = edit.get(roll) {
        grant(edit, &roll, hard(side), |edit, on| edit.create_in(on));
    }
}

/// Opens a detail from the GM with no roll behind it. Like most of the GM's, it starts as a harm.
pub fn grant_by_hand(edit: &mut Edit, on: impl Into<Id<Any>>) -> Id<Detail> {
    let detail = detail::add(edit, on, "");
    edit.set(detail, Detail::PROGRESS, Progress::Owed);
    edit.set(detail, Detail::SIDE, Side::Light);
    owed::set_effect(edit, detail, Tone::Negative, true);
    detail
}

/// The table does without an owed detail.
pub fn waive(edit: &mut Edit, detail: Id<Detail>) {
    edit.set(detail, Detail::PROGRESS, Progress::Later);
    edit.remove(detail);
}

/// Drops a detail from [`grant_by_hand`] that was neither begun nor passed to anyone.
pub fn drop_unused(edit: &mut Edit, id: Id<Detail>) {
    let is_unused = |it: Detail| owed::is_owed(&it) && it.name().trim().is_empty() && it.writer() == Writer::GM;
    if edit.get(id).is_some_and(is_unused) {
        edit.remove(id);
    }
}

/// `make` gives a detail to the owner that it is passed.
fn grant(edit: &mut Edit, roll: &Roll, owed: Owed, make: impl FnOnce(&mut Edit, Id<Any>) -> Id<Detail>) {
    let Landing { on, tone, harms } = likely_landing(edit, roll, owed);
    let asks = roll.purpose() == Purpose::Investigate && owed.side == Side::Dark && owed.role != Role::Cost;
    let detail = make(edit, on);
    edit.move_last(detail);
    edit.set(detail, Detail::ROLL, roll.id());
    edit.set(detail, Detail::SCENE, roll.owner());
    edit.set(detail, Detail::PROGRESS, Progress::Owed);
    edit.set(detail, Detail::SIDE, owed.side);
    edit.set(detail, Detail::ROLE, owed.role);
    edit.set(detail, Detail::GRADE, owed.grade);
    edit.set(detail, Detail::GRANTED, owed.grade);
    edit.set(detail, Detail::FORM, if asks { Form::Question } else { Form::Statement });
    owed::set_effect(edit, detail, tone, harms);
    edit.set(detail, Detail::WRITER, writer(edit, roll, owed));
}

/// Where a detail lands, its tone, and whether it counts toward a capacity.
#[derive(Clone, Copy)]
struct Landing {
    on: Id<Any>,
    tone: Tone,
    harms: bool,
}

impl Landing {
    fn harmless<K>(on: Id<K>, tone: Tone) -> Self {
        Self { on: on.any(), tone, harms: false }
    }

    fn negative<K>(on: Id<K>, harms: bool) -> Self {
        Self { on: on.any(), tone: Tone::Negative, harms }
    }
}

/// Wear on the first item of these sorts that can still take some.
fn wear(campaign: &Campaign, owner: impl Link, sorts: &[Gear]) -> Option<Landing> {
    let mut items = sorts.iter().flat_map(|gear| sheet::gear(campaign, owner, *gear));
    items.find(|item| sheet::with_owed(campaign, item.id()).has_room()).map(|item| Landing::negative(item.id(), true))
}

fn likely_landing(campaign: &Campaign, roll: &Roll, owed: Owed) -> Landing {
    let (actor, target) = (roll.actor(), campaign.get(roll.target()).map(|target| target.id()));
    let on_scene = Landing::harmless(roll.owner(), Tone::Neutral);
    let heals = campaign.get_as::<Skill>(roll.tool()).is_some_and(|skill| skill.heals());
    let (manner, is_dangerous) = (manner::of(campaign, roll), manner::is_dangerous(campaign, roll));
    let listener = campaign.get(roll.target()).filter(|_| manner == Manner::Talk);
    let swayed = |favoured| listener.as_ref().map(|it| Landing::harmless(it.id(), owed::swayed_tone(favoured)));
    match (owed.side, roll.purpose()) {
        _ if owed.grade == Grade::Scene => on_scene,
        (Side::Dark, _) if owed.role == Role::Cost => rollers_cost(campaign, roll),
        (Side::Light, _) if owed.role == Role::Cost => swayed(Side::Dark)
            .or_else(|| wear(campaign, target, &[Gear::Weapon]))
            .unwrap_or(Landing::negative(target.map_or(on_scene.on, Id::any), false)),
        (Side::Light, _) if is_dangerous => Landing::negative(actor, true),
        (side, _) if listener.is_some() => swayed(side).unwrap_or(on_scene),
        _ if manner == Manner::Search => on_scene,
        (Side::Dark, Purpose::Rest) => Landing::harmless(actor, Tone::Positive),
        (Side::Dark, Purpose::Skill) if heals => Landing::harmless(actor, Tone::Positive),
        (Side::Dark, Purpose::Save | Purpose::Run | Purpose::Overthrow) => on_scene,
        (Side::Dark, _) => match (target, owed::roller_wounds(campaign, roll)) {
            (Some(target), harms) => Landing::negative(target, harms),
            (None, true) => Landing::negative(roll.owner(), false),
            (None, false) => on_scene,
        },
        (Side::Light, Purpose::Rest) => wear(campaign, actor, &[Gear::Tool, Gear::Supply]).unwrap_or(on_scene),
        (Side::Light, _) => Landing::negative(actor, false),
    }
}

/// What the roller pays for a win by 1. A gun jams, where a bow loses arrows.
fn rollers_cost(campaign: &Campaign, roll: &Roll) -> Landing {
    let wear = |gear| wear(campaign, roll.actor(), &[gear]);
    let manner = manner::of(campaign, roll);
    let worn = match roll.purpose() {
        Purpose::Attack => campaign.get_as::<Item>(roll.tool()).map(|weapon| {
            let jams = weapon.spent().trim().eq_ignore_ascii_case("Jammed");
            let ammunition = wear(Gear::Ammunition).filter(|_| weapon.weapon() == Weapon::Ranged && !jams);
            ammunition.unwrap_or(Landing::negative(weapon.id(), true))
        }),
        _ if manner == Manner::Talk => None,
        Purpose::Save | Purpose::Conflict => wear(Gear::Armour),
        Purpose::Rest | Purpose::Investigate => wear(Gear::Supply),
        Purpose::Plain if manner == Manner::Search => wear(Gear::Supply),
        _ => None,
    };
    worn.unwrap_or(Landing::negative(roll.actor(), false))
}

fn writer(campaign: &Campaign, roll: &Roll, owed: Owed) -> Writer {
    match (owed.side, owed.role) {
        (Side::Dark, Role::Own) => Writer::Character(roll.actor()),
        (Side::Light, _) if roll.purpose() == Purpose::Conflict => {
            campaign.get_as::<Character>(roll.target()).map_or(Writer::GM, |rival| Writer::Character(rival.id()))
        }
        (Side::Light, _) => Writer::GM,
        (Side::Dark, _) => {
            let allies = help::allies(campaign, roll);
            let allies: Vec<_> = allies.iter().filter_map(|ally| ally.as_a::<Character>()).map(|it| it.id()).collect();
            let has_helped =
                |ally: &Id<Character>| help::given(campaign, roll.id(), (*ally).into(), Side::Dark).is_some();
            let ally = allies.iter().copied().find(has_helped).or_else(|| turns::longest_of(campaign, &allies));
            ally.map_or(Writer::FATES, Writer::Character)
        }
    }
}
