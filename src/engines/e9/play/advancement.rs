//! Experience, new levels, and the choices that they bring.

use std::collections::HashSet;

use super::{
    careers, check, creature,
    facts::{self, Asking, Fact, Verdict},
    health, magic,
    news::News,
    second_class,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Change, Character, Creature, Pack},
        sums,
    },
    engines::e9::{
        records::{Action, Feat, Throw},
        terms,
    },
    rules::{
        Word,
        e9::{self as rules, Role, Talent, WeaponGroup, experience_after_level, experience_needed, is_level_due},
    },
};

fn prime(one: &Character) -> i32 {
    creature::abilities(&creature::of(one))[careers::rising(one).prime]
}

pub fn is_due(one: &Character) -> bool {
    is_level_due(careers::rising(one).level, prime(one), one.experience())
}

/// Whether a level could be gained, due or not.
pub fn can_rise(one: &Character) -> bool {
    careers::rising(one).level < rules::HIGHEST_LEVEL
}

pub fn progress(one: &Character) -> String {
    let rising = careers::rising(one);
    match experience_needed(rising.level, prime(one)) {
        Some(needed) => {
            let level = if one.second_level() > 0 { &rising.name } else { "level" };
            format!("{} of {needed} experience toward {level} {}", one.experience(), rising.level + 1)
        }
        None => "At the highest level".to_owned(),
    }
}

/// Gives 1 experience to one character or, with no id, to all the party but its retainers.
pub fn award(edit: &mut Edit, to: Option<Id<Character>>) {
    let event = facts::open_event(edit, to.map(Into::into), None);
    for one in creature::adventurers(edit).iter().filter(|one| to.map_or(!one.retainer(), |to| to == one.id())) {
        let gain = sums::add(edit, one.id(), Character::EXPERIENCE, 1, event.any());
        edit.set(gain, Change::BY_HAND, true);
    }
    facts::tell(edit, event, &[vec![Fact::Award { to: to.map(Into::into) }]]);
}

pub(super) fn level_up(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let Some(before) = edit.get_as::<Character>(throw.actor()) else { return };
    let (career, is_second) = (careers::rising(&before), careers::is_second_rising(&before));
    let level = career.level + 1;
    edit.set(before.id(), Character::EXPERIENCE, experience_after_level(prime(&before)));
    if is_second {
        second_class::raise_second(edit, before.id())
    } else {
        edit.set(before.id(), Creature::LEVEL, level)
    }
    let Some(character) = edit.get(before.id()) else { return };
    let mut facts = vec![match is_second {
        true => Fact::about(character.id(), News::NoHitDie),
        false => gain_hit_die(edit, &creature::of(&character), throw, log),
    }];
    facts.extend(career.role.gains(level, &career.schedule).scheduled_training.map(|talent| Fact::Trained { talent }));
    let slots = || Fact::Slots { counts: magic::slots(edit, &character).0.into() };
    facts.extend((career.role == Role::MagicUser).then(slots));
    log.verdict = Verdict::Level { level };
    log.say(facts);
}

fn gain_hit_die(edit: &mut Edit, one: &Creature, throw: &Throw, log: &mut ThrowLog) -> Fact {
    log.ask(Asking::HitDie { who: one.id() });
    let (roll, maximum) = creature::hit_dice(one).new_maximum(one.max_hp(), log);
    edit.set(one.id(), Creature::MAX_HP, maximum);
    let gained = creature::health(one).with_maximum(maximum).hp - one.hp();
    health::grow(edit, one.id(), gained, throw.id().any());
    Fact::HitDice { total: roll.total, maximum }
}

/// Whether a throw raised a level that another device raised too, whose throw is the one that counts.
pub fn is_a_repeat(campaign: &Campaign, throw: &Throw) -> bool {
    let gave_hit_points = |throw: &Throw| !campaign.latest(Change::CAUSE, throw.id().any(), 1).is_empty();
    let is_for_the_first_class = |throw: &Throw| matches!(facts::of(throw).concat()[..], [Fact::HitDice { .. }, ..]);
    let outranks = |other: &Throw| {
        other.upshot() == throw.upshot()
            && is_for_the_first_class(other) == is_for_the_first_class(throw)
            && (gave_hit_points(other) || other.sort_key() < throw.sort_key())
    };
    throw.action() == Action::Level
        && !throw.upshot().is_empty()
        && !gave_hit_points(throw)
        && throw.actor().is_some_and(|one| campaign.linked(Throw::ACTOR, one).iter().any(outranks))
}

/// The talents that an expert who is owed training may choose from.
pub fn training_owed(campaign: &Campaign, one: &Character) -> Vec<Talent> {
    let due: usize = careers::all(one).iter().map(|career| career.role.chosen_training_by(career.level)).sum();
    let is_owed = due > one.training().known().len();
    let talents = check::talents(campaign, &creature::of(one));
    Talent::ALL.iter().copied().filter(|talent| is_owed && talents.can_train(*talent)).collect()
}

pub fn train(edit: &mut Edit, id: Id<Character>, talent: Talent) {
    terms::push(edit, id, Character::TRAINING, talent);
}

pub fn is_feat_owed(campaign: &Campaign, one: &Character) -> bool {
    let due: usize = careers::all(one).iter().map(|career| career.role.feats_by(career.level)).sum();
    due > campaign.owned::<Feat>(one.id()).len()
}

pub fn has_choices(campaign: &Campaign, one: &Character) -> bool {
    is_feat_owed(campaign, one) || !training_owed(campaign, one).is_empty()
}

/// One of the pack's feats, with its talent or weapon group if it takes one.
#[derive(Clone, PartialEq)]
pub struct FeatOffer {
    pub source: Feat,
    pub name: String,
    choice: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Talent(Talent),
    Group(WeaponGroup),
}

/// The feats that a character has not taken yet, each name once.
pub fn feats_on_offer(campaign: &Campaign, id: Id<Character>) -> Vec<FeatOffer> {
    let mut names: HashSet<String> = campaign.owned::<Feat>(id).iter().map(Feat::name).collect();
    campaign.owned(Pack::ID).iter().flat_map(offers).filter(|offer| names.insert(offer.name.clone())).collect()
}

fn offers(feat: &Feat) -> Vec<FeatOffer> {
    let with = |label: &str, choice| FeatOffer {
        source: feat.clone(),
        name: format!("{}: {label}", feat.title()),
        choice: Some(choice),
    };
    match feat.effects().known().into_iter().find(|effect| effect.is_repeatable()) {
        Some(rules::Feat::TalentTraining) => {
            rules::Feat::TRAINABLE.iter().map(|talent| with(talent.label(), Choice::Talent(*talent))).collect()
        }
        Some(_) => WeaponGroup::ALL.iter().map(|group| with(group.label(), Choice::Group(*group))).collect(),
        None => vec![FeatOffer { source: feat.clone(), name: feat.title(), choice: None }],
    }
}

pub fn take_feat(edit: &mut Edit, id: Id<Character>, name: &str) {
    let Some(offer) = feats_on_offer(edit, id).into_iter().find(|offer| offer.name == name) else { return };
    let feat = edit.copy(&offer.source, id);
    edit.set(feat, Feat::NAME, offer.name);
    match offer.choice {
        Some(Choice::Talent(talent)) => edit.set(feat, Feat::TRAINING, talent),
        Some(Choice::Group(group)) => edit.set(feat, Feat::GROUPS, group),
        None => {}
    }
}
