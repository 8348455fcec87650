//! A finished character in one tap, whose scores are fixed by the class. The rest is left to chance.

use std::cmp::Reverse;

use super::{creation, masters, sheet};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Character, Class, Oath},
    },
    engines::indie_hack::records::Aptitude,
    rules::{
        Word,
        dice::Dice,
        indie_hack::{Attribute, Scores, Tone},
    },
};

/// A higher score than this would win a first fight too easily.
const STRONG: i32 = 2;

pub fn make(edit: &mut Edit, class: Id<Class>, dice: &mut dyn Dice) -> Id<Character> {
    let character = creation::begin(edit, dice);
    creation::choose_class(edit, character, class);
    let name = creation::suggested_names(edit, character).into_iter().next();
    edit.set(character, Character::NAME, name.unwrap_or_else(|| edit.title(class)));
    if edit.pack().adjusts() {
        let (gift, weakest) = adjustments(sheet::scores(edit, class));
        // The luck and the flaw cancel, so that nothing which the class promises is lost.
        for (adjustment, attribute) in [(Character::GIFT, gift), (Character::LUCK, weakest), (Character::FLAW, weakest)]
        {
            creation::adjust(edit, character, adjustment, attribute);
        }
    }
    let mut aptitudes = edit.owned::<Aptitude>(class);
    for aptitude in std::iter::from_fn(|| draw(&mut aptitudes, dice)).take(creation::APTITUDES) {
        creation::take(edit, character, &aptitude);
    }
    if !edit.pack().no_masters() {
        swear(edit, character);
    }
    let mut tone = || if dice.roll(3) == 1 { Tone::Negative } else { Tone::Positive };
    for other in creation::strangers(edit, character) {
        creation::relate(edit, character, other.id(), tone());
    }
    for other in creation::unmet(edit, character) {
        creation::relate(edit, other.id(), character, tone());
    }
    creation::finish(edit, character);
    edit.label("the ready-made character");
    character
}

/// The attribute that gains 1, and the weakest. One that is at [`STRONG`] already gains nothing.
fn adjustments(bonuses: Scores) -> (Attribute, Attribute) {
    let mut ranked = [Attribute::Tough, Attribute::Precise, Attribute::Clever];
    ranked.sort_by_key(|attribute| Reverse(bonuses.of(*attribute)));
    let [best, middling, weakest] = ranked;
    (if bonuses.of(best) < STRONG { best } else { middling }, weakest)
}

/// The scores and skills that [`make`] gives.
pub fn in_words(campaign: &Campaign, class: Id<Class>) -> String {
    let mut scores = sheet::scores(campaign, class);
    if campaign.pack().adjusts() {
        let (gift, _) = adjustments(scores);
        scores.0[gift.index()] = scores.of(gift).saturating_add(1);
    }
    creation::scores_and_skills(campaign, scores, class)
}

fn draw<T>(from: &mut Vec<T>, dice: &mut dyn Dice) -> Option<T> {
    let sides = u32::try_from(from.len()).ok().filter(|sides| *sides > 0)?;
    Some(from.remove(dice.roll(sides) as usize - 1))
}

/// To new Masters while the pack has names for them, and with a first order.
fn swear(edit: &mut Edit, character: Id<Character>) {
    if let Some(name) = masters::suggested_names(edit, character).first() {
        masters::swear_to_new(edit, character, name);
    } else if let Some(master) = masters::served_by_others(edit, character).first() {
        masters::swear(edit, character, master.id());
    }
    for oath in edit.owned::<Oath>(character) {
        if let Some(order) = masters::suggested_orders(edit, &oath).first() {
            masters::give_order(edit, oath.id(), order);
        }
    }
}
