//! Which spells, items and attacks have an effect.

use super::reading;
use crate::{
    campaign::{
        Campaign, Id,
        kinds::{Creature, Item},
        loot,
    },
    engines::e9::records::{Arms, Attack, Source, Weapon},
    rules::e9::effect::Effect,
};

/// What was chosen for it, or else what its description says.
pub fn given(source: &Source) -> Effect {
    source.effect().unwrap_or_else(|| reading::read(&source.text()))
}

/// What it does, if anything.
pub fn of(source: &(impl Clone + Into<Source>)) -> Option<Effect> {
    Some(given(&source.clone().into())).filter(|effect| !effect.is_idle())
}

/// What a weapon or a monster's attack does after a hit. A description counts only if it names a save.
pub fn rider(weapon: &Weapon) -> Option<Effect> {
    let source: Source = weapon.as_a()?;
    of(&source).filter(|effect| source.effect().is_some() || (effect.save.is_some() && !effect.is_kindly()))
}

/// Whether a line of a monster's attacks takes no attack throw, as a breath or a gaze does not.
pub fn is_special(attack: &Attack) -> bool {
    attack.get(Weapon::DICE) == 0 && attack.get(Weapon::BONUS) == 0 && of(attack).is_some()
}

/// A monster's specials, or the gear with an effect that a character has some of.
pub fn usable(campaign: &Campaign, user: Id<Creature>) -> Vec<Source> {
    let specials = campaign.owned::<Attack>(user).into_iter().filter(is_special).map(Source::from);
    let is_usable = |item: &Item| item.arms() == Arms::Gear && loot::count(item) > 0 && of(item).is_some();
    specials.chain(campaign.owned::<Item>(user).into_iter().filter(is_usable).map(Source::from)).collect()
}
