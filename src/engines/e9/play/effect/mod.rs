//! The one flow of spells, traps, monsters' specials and items: setting it up. `landing` resolves it.

pub(super) mod landing;
pub mod reading;
pub mod source;
pub mod wording;

use super::{
    careers, creature,
    facts::{self, Fact, Verdict},
    marks,
    shorthand::Shorthand,
    throw,
};
use crate::{
    campaign::{
        Campaign, Edit, Id, ids,
        kinds::{Character, Creature, Foe},
    },
    engines::e9::records::{Action, Source, Spell, Throw},
    rules::e9::{
        Save, Stance,
        effect::{Aim, Amount, Deed, Effect},
    },
};

/// The paces that a dodge must go to get clear, until the referee says otherwise.
const USUAL_BLAST: i32 = 3;

/// Sets up the casting of a spell, or the use of an item or a special.
pub fn open(edit: &mut Edit, source: Id<Source>) -> Option<Id<Throw>> {
    let action = if edit.get(source)?.is::<Spell>() { Action::Cast } else { Action::Use };
    open_from(edit, action, source)
}

/// Sets up the effect of a ritual that has succeeded. It empties no slot.
pub fn open_ritual(edit: &mut Edit, ritual: Id<Throw>) -> Option<Id<Throw>> {
    open_from(edit, Action::Use, edit.read(ritual, Throw::TOOL)?.cast())
}

fn open_from(edit: &mut Edit, action: Action, id: Id<Source>) -> Option<Id<Throw>> {
    let source = edit.get(id)?;
    let (effect, user) = (source::of(&source)?, edit.get_as::<Creature>(source.owner())?);
    let effect = effect.at_level(careers::casting_level(&user));
    let targets = likely(edit, &user, &effect);
    let throw = set_up(edit, action, Some(user.id()), effect, targets);
    edit.set(throw, Throw::TOOL, id);
    Some(throw)
}

/// Sets up a trap or a hazard.
pub fn open_trap(edit: &mut Edit, effect: Effect, victims: Vec<Id<Creature>>) -> Id<Throw> {
    set_up(edit, Action::Trap, None, Effect { aim: Aim::Several, ..effect }, victims)
}

/// Sets up a trap for the whole party: this scene's last one again, or else a plain one.
pub fn open_any_trap(edit: &mut Edit) -> Id<Throw> {
    let last = throw::recent(edit).into_iter().rfind(|throw| throw.action() == Action::Trap);
    let plain = Effect { save: Some(Save::Blast), ..Effect::harm(Amount::d6s(1)) };
    let party = standing(creature::party(edit));
    open_trap(edit, last.and_then(|last| last.effect()).unwrap_or(plain), ids(&party))
}

/// Sets up a mark or anything else that the table has in mind for one creature.
pub fn open_at(edit: &mut Edit, target: Id<Creature>) -> Id<Throw> {
    set_up(edit, Action::Apply, None, Effect { aim: Aim::Several, ..Effect::default() }, vec![target])
}

/// The number that a finished throw came to, and whether it healed.
pub fn total(throw: &Throw) -> Option<(i32, bool)> {
    let found = match Verdict::read(&throw.upshot())? {
        Verdict::Total { total } => (total, false),
        Verdict::Struck { .. } | Verdict::Volley { .. } => (rolled(throw), false),
        Verdict::Heals { hp } => (hp, true),
        Verdict::Worked { rolled, .. } => (rolled, throw.effect().is_some_and(|effect| effect.is_kindly())),
        _ => return None,
    };
    Some(found).filter(|(total, _)| *total > 0)
}

/// Whether a finished throw has already done its work on someone.
pub fn has_landed(throw: &Throw) -> bool {
    let is_aimed = throw.target().is_some() || !throw.targets().is_empty();
    is_aimed || facts::of(throw).concat().iter().any(|fact| matches!(fact, Fact::Health { .. } | Fact::Dead { .. }))
}

/// All the damage that a finished attack rolled, before armour.
fn rolled(throw: &Throw) -> i32 {
    let damage = |fact| if let Fact::Damage { dealt, absorbed } = fact { dealt.saturating_add(absorbed) } else { 0 };
    facts::of(throw).into_iter().flatten().map(damage).fold(0, i32::saturating_add)
}

/// Sets up a finished throw's number as damage or healing for anyone.
pub fn open_apply(edit: &mut Edit, rolled: Id<Throw>) -> Option<Id<Throw>> {
    let (total, heals) = total(&edit.get(rolled)?)?;
    let deed = if heals { Deed::Heal } else { Deed::Harm };
    let effect = Effect { aim: Aim::Several, deed, amount: Amount::plain(total), ..Effect::default() };
    Some(set_up(edit, Action::Apply, None, effect, Vec::new()))
}

pub(super) fn set_up(
    edit: &mut Edit,
    action: Action,
    user: Option<Id<Creature>>,
    effect: Effect,
    targets: Vec<Id<Creature>>,
) -> Id<Throw> {
    let id = throw::open(edit, action, user);
    edit.set(id, Throw::EFFECT, effect);
    throw::aim_at(edit, id, targets);
    id
}

fn standing(mut creatures: Vec<Creature>) -> Vec<Creature> {
    creatures.retain(|one| !creature::is_down(one));
    creatures
}

/// The party and the foes, with first the side that an effect is meant for.
fn sides(campaign: &Campaign, user: Option<&Creature>, effect: &Effect) -> [Vec<Creature>; 2] {
    let (party, foes) = (creature::party(campaign), creature::standing_foes(campaign));
    match user {
        Some(user) if user.is::<Foe>() == effect.is_kindly() => [foes, party],
        _ => [party, foes],
    }
}

/// Whom a throw may be aimed at: the likely side, and then the other.
pub fn candidates(campaign: &Campaign, throw: &Throw) -> [Vec<Id<Creature>>; 2] {
    let sides = sides(campaign, campaign.get(throw.actor()).as_ref(), &throw.effect().unwrap_or_default());
    sides.map(|side| ids(&side))
}

fn likely(campaign: &Campaign, user: &Creature, effect: &Effect) -> Vec<Id<Creature>> {
    let [mut side, _] = sides(campaign, Some(user), effect);
    // A hidden foe is never picked for the player.
    side.retain(|one| one.is::<Character>() || user.is::<Foe>() || !campaign.is_secret(one.id()));
    side.retain(|one| effect.affects(creature::kin(campaign, one).level()));
    if !effect.is_kindly() {
        side = standing(side);
    }
    let likeliest = match effect.deed {
        Deed::Heal | Deed::Mend => side.iter().min_by_key(|one| creature::percent_left(one)),
        _ if effect.cures => side.iter().find(|one| effect.mark.is_some_and(|mark| marks::has(campaign, one, mark))),
        _ if effect.is_kindly() => side.iter().find(|one| one.id() == user.id()),
        _ => side.iter().find(|one| Some(one.id()) == user.last_target()),
    };
    match effect.aim {
        _ if !effect.has_targets() => Vec::new(),
        Aim::User => creature::members(campaign, user.id()).first().map(Creature::id).into_iter().collect(),
        Aim::One => likeliest.or(side.first()).map(Creature::id).into_iter().collect(),
        Aim::Several if effect.most.dice == 0 && effect.most.bonus > 0 => {
            side.iter().take(effect.most.bonus as usize).map(Creature::id).collect()
        }
        Aim::Several | Aim::All => ids(&side),
    }
}

/// A tap on a target. An effect on one moves to it, and any other gains or loses it.
pub fn choose(edit: &mut Edit, id: Id<Throw>, target: Id<Creature>) {
    match edit.read(id, Throw::EFFECT).unwrap_or_default().aim {
        Aim::One | Aim::User => throw::aim_at(edit, id, vec![target]),
        Aim::Several | Aim::All => throw::toggle_target(edit, id, target),
    }
}

/// Whether a throw calls for a save from any of those who are `played` on other devices.
pub fn has_saves_for(throw: &Throw, played: &[Id<Character>]) -> bool {
    throw.effect().is_some_and(|effect| effect.save.is_some())
        && played.iter().any(|one| throw.targets().contains(&(*one).into()))
}

/// Leaves the saves of those who are `played` on other devices to their players.
pub fn leave_saves_to(edit: &mut Edit, id: Id<Throw>, played: &[Id<Character>]) {
    edit.set(id, Throw::OWING, played.iter().map(|one| (*one).into()).collect::<Vec<_>>());
}

/// Whether any of a throw's targets could dodge it.
pub fn can_be_dodged(campaign: &Campaign, throw: &Throw) -> bool {
    throw.effect().is_some_and(|effect| effect.save == Some(Save::Blast))
        && throw::targets(campaign, throw).iter().any(|one| one.stance() == Stance::Evading)
}

/// The paces that a dodge must go to get clear.
pub fn blast_paces(throw: &Throw) -> i32 {
    if throw.paces() > 0 { throw.paces() } else { USUAL_BLAST }
}

/// Whether its mark could be held by an oath: it is the blessing of a priest's ritual.
pub fn can_be_sworn(campaign: &Campaign, throw: &Throw) -> bool {
    throw.action() == Action::Use
        && campaign.get_as::<Spell>(throw.tool()).is_some_and(|spell| !spell.arcane())
        && throw.effect().is_some_and(|effect| effect.is_kindly() && effect.mark.is_some() && !effect.cures)
}
