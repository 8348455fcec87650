//! What comes with an attack beside its damage: manoeuvres, reach, reloading, and spells that it disrupts.

use super::{
    attack, careers,
    check::Check,
    checking, creature,
    facts::{self, Fact},
    gear, magic, marks,
    news::News,
    resolution, round,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        kinds::{Creature, Item},
    },
    engines::e9::records::{Throw, Weapon},
    rules::{
        Word,
        e9::{
            Difficulty, Property, Range, Role, Save, Stance, Talent, WeaponGroup,
            effect::{Portion, Span},
            manoeuvre::{Hands, Manoeuvre, reach, sizes},
        },
    },
};

/// A shot is only ever a strike.
pub fn of(campaign: &Campaign, throw: &Throw) -> Manoeuvre {
    if attack::is_shot(campaign, throw) { Manoeuvre::Strike } else { throw.manoeuvre() }
}

fn properties(campaign: &Campaign, throw: &Throw) -> Vec<Property> {
    attack::weapon(campaign, throw).map(|weapon| weapon.properties().known()).unwrap_or_default()
}

/// Those that suit the attacker and the weapon.
pub fn on_offer(campaign: &Campaign, throw: &Throw) -> Vec<Manoeuvre> {
    let is_expert = campaign.get(throw.actor()).is_some_and(|one| careers::has_role(&one, Role::Expert));
    let suits = |it: &Manoeuvre| match it {
        Manoeuvre::Brace => properties(campaign, throw).contains(&Property::Polearm),
        it => is_expert || !it.takes_finesse(),
    };
    Manoeuvre::ALL.iter().copied().filter(|it| suits(it) || *it == throw.manoeuvre()).collect()
}

/// What the rules hold against an attack's manoeuvre, its distance or its crossbow.
pub(super) fn objection(campaign: &Campaign, throw: &Throw, one: &Creature) -> Option<String> {
    let (weapon, properties) = (attack::weapon(campaign, throw), properties(campaign, throw));
    let item = weapon.as_ref().and_then(|weapon| weapon.as_a::<Item>());
    if item.as_ref().is_some_and(Item::unloaded) {
        return Some("It is not loaded, and reloading takes an action.".to_owned());
    }
    let most = match item.as_ref().and_then(ranges) {
        Some([.., long]) if attack::is_shot(campaign, throw) => long,
        _ if attack::is_shot(campaign, throw) => i32::MAX,
        _ => reach(&properties),
    };
    if throw.paces() > most {
        return Some(format!("It reaches {most} {} at most.", if most == 1 { "pace" } else { "paces" }));
    }
    let hands = Hands {
        properties: &properties,
        has_one_free: gear::has_a_free_hand(campaign, one, weapon.as_ref()) && throw.off_hand().is_none(),
        is_expert: careers::has_role(one, Role::Expert),
        is_guarding: one.stance() == Stance::Guarding,
    };
    of(campaign, throw).objection(hands).map(str::to_owned)
}

fn ranges(item: &Item) -> Option<[i32; 3]> {
    item.ranges().split('/').map(|paces| paces.trim().parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

/// After a change to how far off the target is: a shot's range follows from that.
pub fn measure(edit: &mut Edit, id: Id<Throw>) {
    let ranges = edit.get_as::<Item>(edit.read(id, Throw::TOOL)).as_ref().and_then(ranges);
    if let (Some(ranges), paces @ 1..) = (ranges, edit.read(id, Throw::PACES)) {
        edit.set(id, Throw::BAND, Range::at(paces, ranges).unwrap_or(Range::Long));
    }
    resolution::amend(edit, id);
}

/// Tries a manoeuvre that has hit. Returns how much of the damage is dealt, if any is.
pub(super) fn attempt(
    edit: &mut Edit,
    manoeuvre: Manoeuvre,
    (one, target): (&Creature, Option<&Creature>),
    log: &mut ThrowLog,
) -> Option<Portion> {
    let (works, mut facts) = match target {
        _ if manoeuvre.takes_finesse() => {
            checking::attempt(edit, one, Check::Talent(Talent::Finesse), Difficulty::Normal, &[], log)
        }
        Some(target) => {
            let sizes = sizes(creature::kin(edit, one).bulk(), creature::kin(edit, target).bulk());
            let (saved, facts) =
                checking::attempt(edit, target, Check::Save(Save::Hold), Difficulty::Normal, &sizes, log);
            (!saved, facts)
        }
        None => return Some(Portion::Whole),
    };
    facts.extend(target.map(Creature::id).map(|who| match manoeuvre.mark() {
        _ if !works => Fact::about(who, News::Resists),
        Some(mark) => marks::put_for(edit, who, mark, (0, Span::Open)),
        None => Fact::about(who, if manoeuvre == Manoeuvre::Pilfer { News::Pilfered } else { News::Shoved }),
    }));
    log.say(facts);
    manoeuvre.allows_a_save().then_some(if works { Portion::Whole } else { Portion::Half })
}

/// One who is hit between declaring a spell and casting it saves against Doom, or loses it.
pub fn disrupt(edit: &mut Edit, who: Id<Creature>, cause: Id<Any>, log: &mut ThrowLog) {
    let Some((one, spell)) = edit.get(who).and_then(|one| Some((one.clone(), edit.get(one.declared())?))) else {
        return;
    };
    let (saved, mut facts) = match creature::is_down(&one) {
        true => (false, Vec::new()),
        false => checking::attempt(edit, &one, Check::Save(Save::Doom), Difficulty::Normal, &[], log),
    };
    if !saved {
        magic::spend(edit, &spell, cause);
        round::note_action(edit, who);
    }
    facts.push(Fact::about(who, if saved { News::KeepsCasting } else { News::Disrupted }));
    log.say(facts);
}

/// Empties a crossbow that is shot in a fight.
pub(super) fn unload(edit: &mut Edit, weapon: &Weapon) {
    if weapon.groups().contains(WeaponGroup::Crossbows) && round::is_a_fight(edit) {
        edit.set(weapon.id().cast(), Item::UNLOADED, true);
    }
}

pub fn unloaded(campaign: &Campaign, who: Id<Creature>) -> Vec<Item> {
    campaign.owned::<Item>(who).into_iter().filter(Item::unloaded).collect()
}

/// Loads a creature's crossbows, as there is time to between fights.
pub(super) fn load(edit: &mut Edit, who: Id<Creature>) {
    unloaded(edit, who).iter().for_each(|crossbow| edit.set(crossbow.id(), Item::UNLOADED, false));
}

/// Spends the round's action on that.
pub fn reload(edit: &mut Edit, who: Id<Creature>) {
    load(edit, who);
    round::note_action(edit, who);
    facts::note(edit, who, &[Fact::about(who, News::Reloads)]);
    edit.label("the reloading");
}
