//! Throws and creatures at a glance.

use super::{creature, marks, wording};
use crate::{
    campaign::{
        Campaign,
        glance::{Gauge, Landing, Vitals, logged_dice},
        kinds::{Character, Creature},
        wording::{joined, when},
    },
    engines::e9::records::Throw,
};

/// A horde throws hundreds of dice, and no one looks at more than these.
const MOST_DICE: usize = 12;

pub fn landing(campaign: &Campaign, throw: &Throw) -> Landing {
    let dice = throw.faces().lines().flat_map(logged_dice).take(MOST_DICE).collect();
    Landing { verdict: wording::verdict(campaign, throw), dice }
}

/// The players know their own hit points, and their foes' only if the GM shows them.
pub fn vitals(campaign: &Campaign, one: &Creature) -> Vitals {
    let members = creature::members(campaign, one.id());
    let standing = members.iter().filter(|member| !creature::is_down(member)).count();
    let has_numbers = creature::is_counted_aloud(campaign, one);
    let (words, gauge) = match &members[..] {
        _ if standing == 0 && !one.is::<Character>() => ("down".to_owned(), None),
        [only] if has_numbers && only.max_hp() > 0 => {
            let hp = creature::hit_points_in_words(campaign, only);
            (
                joined(&[hp, creature::state(campaign, only)], " · "),
                Some(Gauge::Bar { left: only.hp(), most: only.max_hp() }),
            )
        }
        [only] => {
            let harm = when(only.max_hp() > 0, creature::harm_in_words(only));
            let marks = marks::in_words(campaign, only).into_iter().map(|mark| mark.to_lowercase());
            (joined(&[harm].into_iter().chain(marks).collect::<Vec<_>>(), ", "), None)
        }
        all => (format!("{standing} of {} standing", all.len()), None),
    };
    Vitals { words, gauge, is_down: standing == 0 }
}
