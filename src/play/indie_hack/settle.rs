//! What the dice bring about: the details owed, each aimed at its likely target.

use super::{dice, help, masters, owed, rest, sheet, sums, terms::*, turns};

/// The most details that the Deadly house rule adds.
const MOST_DEADLY: i32 = 4;

/// Whether exploits and modifiers may still change a roll: none of its details is written yet.
pub fn can_change(campaign: &Campaign, roll: Id) -> bool {
    campaign.linked(Kind::Detail, ROLL, roll).iter().all(|detail| detail.get(OWED))
}

/// Settles a roll anew after a modifier has changed, if its dice have fallen.
pub fn again(edit: &mut Edit, roll: Id) {
    if edit.get(roll).get(CHOSEN).is_some() && can_change(edit, roll) {
        settle(edit, roll, false);
    }
}

/// Everything made here has a derived id, so settling again changes it rather than doubling it.
pub(super) fn settle(edit: &mut Edit, id: Id, is_first: bool) {
    let roll = edit.get(id);
    let outcome = dice::outcome(edit, &roll);
    help::settle(edit, &roll);
    match roll.get(PURPOSE) {
        Purpose::Rest if is_first => rest::refresh_party(edit),
        Purpose::Overthrow => masters::settle_overthrow(edit, &roll, outcome.is_success()),
        _ => {}
    }
    let mut granted = outcome.details_owed();
    if let Outcome::Over { winner, .. } = outcome
        && sums::is_deadly(edit, &roll, winner)
    {
        let extra = edit.pack().get(DEADLY_DAMAGE).clamp(0, MOST_DEADLY);
        granted.extend((0..extra).map(|_| Owed { side: winner, grade: Grade::Hard, role: Role::Own }));
    }
    for place in 0..2 + MOST_DEADLY as usize {
        let cause = Cause::new(Kind::Detail, id, place as u64).linking(ROLL, id);
        let old = edit.get(cause.id(edit));
        match granted.get(place) {
            None => edit.remove(cause.id(edit)),
            Some(owed)
                if old.exists()
                    && (old.get(SIDE), old.get(GRANTED), old.get(ROLE)) == (owed.side, owed.grade, owed.role) => {}
            Some(owed) => {
                let detail = edit.bring_about(&cause, Id::NONE);
                grant(edit, detail, &roll, *owed);
            }
        }
    }
}

/// Adds a hard detail that the chart did not give, as a skill may.
pub fn grant_another(edit: &mut Edit, roll: Id, side: Side) {
    let detail = edit.create(Kind::Detail, Id::NONE);
    grant(edit, detail, &edit.get(roll), Owed { side, grade: Grade::Hard, role: Role::Own });
}

/// Opens a detail from the GM with no roll behind it. Like most of the GM's, it starts as a harm.
pub fn grant_by_hand(edit: &mut Edit, on: Id) -> Id {
    let detail = crate::play::detail::add(edit, on, "");
    edit.set(detail, OWED, true);
    edit.set(detail, SIDE, Side::Light);
    owed::set_effect(edit, detail, Tone::Negative, true);
    detail
}

fn grant(edit: &mut Edit, detail: Id, roll: &Record, owed: Owed) {
    let (on, tone, harms) = likely_target(edit, roll, owed);
    edit.set(detail, OWNER, on);
    edit.move_last(detail);
    edit.set(detail, ROLL, roll.id);
    edit.set(detail, SCENE, roll.owner());
    edit.set(detail, OWED, true);
    edit.set(detail, SIDE, owed.side);
    edit.set(detail, ROLE, owed.role);
    edit.set(detail, GRADE, owed.grade);
    edit.set(detail, GRANTED, owed.grade);
    edit.set(
        detail,
        ASKS,
        roll.get(PURPOSE) == Purpose::Investigate && owed.side == Side::Dark && owed.role != Role::Cost,
    );
    owed::set_effect(edit, detail, tone, harms);
    let (writer, voice) = writer(edit, roll, owed);
    owed::bounce(edit, detail, writer, voice);
}

/// Where a detail most likely lands, its tone, and whether it counts toward a capacity.
fn likely_target(campaign: &Campaign, roll: &Record, owed: Owed) -> (Id, Tone, bool) {
    let (actor, target, tool) = (roll.get(ACTOR), campaign.get(roll.get(TARGET)), campaign.get(roll.get(TOOL)));
    let on_scene = (roll.owner(), Tone::Neutral, false);
    let sound = |owner: Id, gears: &[Gear]| {
        let mut items = gears.iter().flat_map(|gear| sheet::gear(campaign, owner, *gear));
        items.find(|item| sheet::capacity(campaign, item.id).has_room()).map(|item| (item.id, Tone::Negative, true))
    };
    let hampers =
        |one: Id| if one.is_some() { (one, Tone::Negative, false) } else { (roll.owner(), Tone::Negative, false) };
    match (owed.side, owed.role, roll.get(PURPOSE)) {
        _ if owed.grade == Grade::Scene => on_scene,
        (Side::Dark, Role::Cost, Purpose::Attack) if tool.exists() => {
            let ammunition = sound(actor, &[Gear::Ammunition]).filter(|_| tool.get(WEAPON) == Weapon::Ranged);
            ammunition.unwrap_or((tool.id, Tone::Negative, true))
        }
        (Side::Dark, Role::Cost, Purpose::Save | Purpose::Conflict) => {
            sound(actor, &[Gear::Armour]).unwrap_or(hampers(actor))
        }
        (Side::Dark, Role::Cost, Purpose::Rest | Purpose::Investigate) => {
            sound(actor, &[Gear::Supply]).unwrap_or(hampers(actor))
        }
        (Side::Dark, Role::Cost, _) => hampers(actor),
        (Side::Light, Role::Cost, _) => sound(target.id, &[Gear::Weapon]).unwrap_or(hampers(target.id)),
        (_, _, Purpose::Investigate | Purpose::Surprise) => on_scene,
        (Side::Dark, _, Purpose::Rest) => (actor, Tone::Positive, false),
        (Side::Dark, _, Purpose::Skill) if tool.get(HEALS) => (actor, Tone::Positive, false),
        (Side::Dark, _, Purpose::Save | Purpose::Run | Purpose::Overthrow) => on_scene,
        (Side::Dark, _, purpose) if target.exists() => (
            target.id,
            Tone::Negative,
            matches!(purpose, Purpose::Attack | Purpose::Conflict) || tool.get(HARM) == Harm::Damage,
        ),
        (Side::Dark, ..) => on_scene,
        (Side::Light, _, Purpose::Rest) => sound(actor, &[Gear::Tool, Gear::Supply]).unwrap_or(on_scene),
        (Side::Light, _, Purpose::Run) => hampers(actor),
        (Side::Light, ..) => (actor, Tone::Negative, !tool.is(Kind::Move) || tool.get(HARM) == Harm::Damage),
    }
}

fn writer(campaign: &Campaign, roll: &Record, owed: Owed) -> (Id, Voice) {
    match (owed.side, owed.role) {
        (Side::Dark, Role::Own) => (roll.get(ACTOR), Voice::Gm),
        (Side::Light, Role::Own) if roll.get(PURPOSE) == Purpose::Conflict => (roll.get(TARGET), Voice::Gm),
        (Side::Light, _) => (Id::NONE, Voice::Gm),
        (Side::Dark, _) => {
            let mut allies = help::allies(campaign, roll.id);
            allies.keep(|ally| ally.is(Kind::Character));
            let helper = allies.iter().find(|ally| help::given(campaign, roll.id, ally.id, Side::Dark).is_some());
            let ally = helper.map_or_else(|| turns::longest_of(campaign, &allies), |helper| helper.id);
            (ally, if ally.is_some() { Voice::Gm } else { Voice::Fates })
        }
    }
}
