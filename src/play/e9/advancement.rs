//! Experience, new levels, and the choices that they bring.

use super::{check, creature, magic, tale::Tale, terms::*};
use crate::play::journal;

fn prime(one: &Record) -> i32 {
    creature::abilities(one)[one.get(PRIME)]
}

pub fn is_due(one: &Record) -> bool {
    is_level_due(one.get(LEVEL), prime(one), one.get(EXPERIENCE))
}

pub fn progress(one: &Record) -> String {
    match experience_needed(one.get(LEVEL), prime(one)) {
        Some(needed) => format!("{} of {needed} experience toward level {}", one.get(EXPERIENCE), one.get(LEVEL) + 1),
        None => "At the highest level".to_owned(),
    }
}

/// Gives 1 experience to one character or, with no id, to all the party but its retainers.
pub fn award(edit: &mut Edit, to: Id) {
    for one in creature::party(edit).iter().filter(|one| one.id == to || !to.is_some() && !one.get(RETAINER)) {
        edit.set(one.id, EXPERIENCE, one.get(EXPERIENCE) + 1);
    }
    let name = if to.is_some() { edit.get(to).title() } else { "The party".to_owned() };
    journal::log(edit, to, Id::NONE, &format!("{name} gains 1 experience."));
}

pub(super) fn level_up(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let id = throw.get(ACTOR);
    edit.set(id, LEVEL, edit.get(id).get(LEVEL) + 1);
    let one = edit.get(id);
    edit.set(id, EXPERIENCE, experience_after_level(prime(&one)));
    tale.ask(format!("{}: hit die", one.title()));
    let (roll, maximum) = creature::hit_dice(&one).new_maximum(one.get(MAX_HP), tale);
    creature::set_health(edit, id, creature::health(&one).with_maximum(maximum));
    let gains = one.get(CLASS_ROLE).gains(one.get(LEVEL), &[one.get(EARLY_TALENT), one.get(MAGIC_TALENT)]);
    tale.verdict = format!("Level {}", one.get(LEVEL));
    tale.say(&[
        format!("The hit dice give {}. Maximum HP: {maximum}.", roll.total),
        gains.scheduled_training.map(|talent| format!("{} is trained.", talent.label())).unwrap_or_default(),
        when(one.get(CLASS_ROLE) == Role::MagicUser, &magic::pool(edit, &one)),
    ]);
}

/// The talents that an expert who is owed training may choose from.
pub fn training_owed(campaign: &Campaign, one: &Record) -> Vec<Talent> {
    let is_owed = one.get(CLASS_ROLE).chosen_training_by(one.get(LEVEL)) > lists::read::<Talent>(one, TRAINING).len();
    let talents = check::talents(campaign, one);
    Talent::ALL.iter().copied().filter(|talent| is_owed && talents.can_train(*talent)).gather()
}

pub fn is_feat_owed(campaign: &Campaign, one: &Record) -> bool {
    one.get(CLASS_ROLE).feats_by(one.get(LEVEL)) > campaign.owned(one.id, Kind::Feat).len()
}

pub fn has_choices(campaign: &Campaign, one: &Record) -> bool {
    is_feat_owed(campaign, one) || !training_owed(campaign, one).is_empty()
}

/// One of the pack's feats, with its talent or weapon group if it takes one.
#[derive(Clone)]
pub struct FeatOffer {
    pub source: Id,
    pub name: String,
    choice: Option<(Field<String>, &'static str)>,
}

/// The feats that a character has not taken yet.
pub fn feats_on_offer(campaign: &Campaign, id: Id) -> Vec<FeatOffer> {
    let mut offers = Vec::new();
    for feat in campaign.owned(Id::PACK, Kind::Feat) {
        let mut offer = |suffix: &str, choice| {
            let name = joined(&[feat.title(), suffix.to_owned()], ": ");
            offers.push(FeatOffer { source: feat.id, name, choice });
        };
        match lists::read::<Feat>(&feat, EFFECTS).into_iter().find(|effect| effect.is_repeatable()) {
            Some(Feat::TalentTraining) => {
                Feat::TRAINABLE.iter().for_each(|it| offer(it.label(), Some((TRAINING, it.key()))))
            }
            Some(_) => WeaponGroup::ALL.iter().for_each(|it| offer(it.label(), Some((GROUPS, it.key())))),
            None => offer("", None),
        }
    }
    let taken = campaign.owned(id, Kind::Feat);
    offers.keep(|offer| taken.iter().all(|feat| feat.text(NAME) != offer.name));
    offers
}

pub fn take_feat(edit: &mut Edit, id: Id, name: &str) {
    let Some(offer) = feats_on_offer(edit, id).into_iter().find(|offer| offer.name == name) else { return };
    let feat = edit.copy(offer.source, id);
    edit.write(feat, NAME, &offer.name);
    if let Some((field, key)) = offer.choice {
        edit.write(feat, field, key);
    }
}
