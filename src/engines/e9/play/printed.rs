//! A character's sheet, for paper. With no character, it is blank.

use super::{
    advancement,
    check::{self, Check},
    creature, gear, magic,
};
use crate::{
    campaign::{
        Campaign, detail,
        kinds::{Character, Item},
        printout::Printout,
        story,
        wording::{joined, when},
    },
    engines::e9::records::{ABILITIES, ClassTraits, Feat, Spell},
    rules::{
        Word,
        dice::signed,
        e9::{Ability, Role},
    },
};

pub fn sheet(campaign: &Campaign, character: Option<&Character>) -> Printout {
    let mut sheet = story::sheet::begin(campaign, character);
    sheet.boxes = boxes(campaign, character);
    let lines = |of: fn(&Campaign, &Character) -> Vec<String>| character.map_or_else(Vec::new, |it| of(campaign, it));
    let may_be = |role| character.is_none_or(|character| character.get(ClassTraits::ROLE) == role);
    sheet.rule("Origin, conditions and details", lines(standing), 4);
    sheet.rule("Gear", lines(items), 10);
    let (feats, spells) = (lines(feats), lines(spells));
    if !feats.is_empty() || may_be(Role::Fighter) {
        sheet.rule("Feats", feats, 4);
    }
    if !spells.is_empty() || may_be(Role::MagicUser) {
        let pool = character.map(|character| magic::pool(campaign, character));
        sheet.rule("Spells", pool.into_iter().chain(spells), 6);
    }
    story::sheet::finish(campaign, character, &mut sheet);
    sheet
}

fn boxes(campaign: &Campaign, character: Option<&Character>) -> Vec<(String, String)> {
    let one = character.map(creature::of);
    let one = one.as_ref();
    let scores = Ability::ALL.iter().zip(ABILITIES);
    let scores = scores.map(|(ability, field)| (ability.short(), one.map(|one| signed(one.get(field)))));
    let numbers = [
        ("Level", one.map(|one| one.level().to_string())),
        ("Experience", character.map(|character| character.experience().to_string())),
        ("HP", one.map(|one| format!("{}/{}", one.hp(), one.max_hp()))),
        ("Armour", one.map(|one| creature::defence(campaign, one).armour.to_string())),
    ];
    let threshold = |check: Check| (check.label(), one.map(|one| format!("{}+", check.threshold(campaign, one))));
    let all = scores.chain(numbers).chain(Check::thresholds().into_iter().map(threshold));
    all.map(|(name, value)| (name.to_owned(), value.unwrap_or_default())).collect()
}

fn standing(campaign: &Campaign, character: &Character) -> Vec<String> {
    let one = creature::of(character);
    let mut lines = vec![
        creature::summary(campaign, character),
        advancement::progress(character),
        creature::state(&one),
        check::talent_notes(campaign, &one),
    ];
    lines.extend(detail::in_force(campaign, character.id()).iter().map(detail::label));
    lines
}

fn items(campaign: &Campaign, character: &Character) -> Vec<String> {
    let line = |item: &Item| {
        let summary = gear::summary(campaign, item);
        let about = when(!summary.contains(&item.text()), &item.text());
        joined(&[item.title(), summary, about], " · ")
    };
    let load = format!("Coins: {}. {}", character.coins(), gear::load_in_words(campaign, &creature::of(character)));
    campaign.owned(character.id()).iter().map(line).chain([load]).collect()
}

fn feats(campaign: &Campaign, character: &Character) -> Vec<String> {
    campaign.owned::<Feat>(character.id()).iter().map(|feat| joined(&[feat.title(), feat.text()], ". ")).collect()
}

fn spells(campaign: &Campaign, character: &Character) -> Vec<String> {
    let line = |spell: &Spell| {
        let prepared = when(spell.prepared() > 0, &format!(", prepared {}", spell.prepared()));
        format!("{} ({}{prepared}). {}", spell.title(), spell.circle().label(), spell.text())
    };
    campaign.owned(character.id()).iter().map(line).collect()
}
