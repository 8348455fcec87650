//! A character's sheet, for paper.

use super::{
    advancement,
    check::{self, Check},
    creature, gear, magic,
    terms::*,
};
use crate::play::{detail, paper::Paper, wording::lines};

/// With no character, a blank sheet.
pub fn sheet(campaign: &Campaign, id: Id) -> Paper {
    let (one, mut paper) = (campaign.get(id), Paper::sheet(campaign, id));
    let owned = |kind, line: &dyn Fn(&Record) -> String| lines(&campaign.owned(id, kind), line);
    let mut number = |name: &str, value: String| paper.boxes.push((name.to_owned(), when(one.exists(), &value)));
    for (ability, field) in Ability::ALL.iter().zip(ABILITIES) {
        number(ability.short(), signed(one.get(field)));
    }
    number("Level", one.get(LEVEL).to_string());
    number("Experience", one.get(EXPERIENCE).to_string());
    number("HP", format!("{}/{}", one.get(HP), one.get(MAX_HP)));
    number("Armour", creature::defence(campaign, &one).armour.to_string());
    for check in [vec![Check::Melee, Check::Ranged], Check::saves(), Check::talents()].concat() {
        number(check.label(), format!("{}+", check.threshold(campaign, &one)));
    }

    let known = |mut lines: Vec<String>| {
        lines.keep(|line| one.exists() && !line.is_empty());
        lines
    };
    let standing = [creature::summary(campaign, &one), advancement::progress(&one), creature::state(&one)];
    let details = lines(&detail::in_force(campaign, id), &detail::label);
    let talents = vec![check::talent_notes(campaign, &one)];
    paper.rule("Origin, conditions and details", known([standing.to_vec(), talents, details].concat()), 4);
    let mut items = owned(Kind::Item, &|item| {
        let summary = gear::summary(campaign, item);
        let about = when(!summary.contains(item.text(TEXT)), item.text(TEXT));
        joined(&[item.title(), summary, about], " · ")
    });
    items.push(format!("Coins: {}. {}", one.get(COINS), gear::load_in_words(campaign, &one)));
    paper.rule("Gear", known(items), 10);
    let feats = owned(Kind::Feat, &|feat| joined(&[feat.title(), feat.get(TEXT)], ". "));
    if !feats.is_empty() || one.get(CLASS_ROLE) == Role::Fighter {
        paper.rule("Feats", feats, 4);
    }
    let mut spells = owned(Kind::Spell, &|spell| {
        let prepared = when(spell.get(PREPARED) > 0, &format!(", prepared {}", spell.get(PREPARED)));
        format!("{} ({}{prepared}). {}", spell.title(), spell.get(CIRCLE).label(), spell.text(TEXT))
    });
    if !spells.is_empty() || !one.exists() || one.get(CLASS_ROLE) == Role::MagicUser {
        spells.insert(0, magic::pool(campaign, &one));
        paper.rule("Spells", known(spells), 6);
    }
    paper.finish_sheet(campaign, id);
    paper
}
