//! What an attack tries beside damage, and how far it reaches.

use super::{
    attack, careers, check::Check, checking, creature, facts::Fact, gear, marking, news::News, plural,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Creature, Item},
    },
    engines::e9::records::Throw,
    rules::{
        Word,
        e9::{
            Difficulty, Property, Range, Role, Save, Stance, Talent,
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
        return Some(format!("It reaches {} at most.", plural::counted(most, "pace")));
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
        Some(mark) => marking::put_for(edit, who, mark, (0, Span::Open)),
        None => Fact::about(who, if manoeuvre == Manoeuvre::Pilfer { News::Pilfered } else { News::Shoved }),
    }));
    log.say(facts);
    manoeuvre.allows_a_save().then_some(if works { Portion::Whole } else { Portion::Half })
}
