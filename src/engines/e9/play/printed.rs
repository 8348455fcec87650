//! A character's sheet, for paper. With no character, it is blank.

use super::{
    advancement, careers,
    check::{self, Check},
    creature, gear, magic,
};
use crate::{
    campaign::{
        Campaign, detail,
        kinds::{Character, Item},
        loot,
        passage::Passage,
        printout::{Boxes, Printout},
        story,
        wording::{joined, when},
    },
    engines::e9::records::{ABILITIES, Feat, Spell},
    rules::{
        Word,
        dice::signed,
        e9::{Ability, Role},
    },
};

pub fn sheet(campaign: &Campaign, character: Option<&Character>) -> Printout {
    let mut sheet = story::sheet::begin(campaign, character);
    sheet.boxes = boxes(campaign, character);
    let lines = |of: fn(&Campaign, &Character) -> Vec<Passage>| character.map_or_else(Vec::new, |it| of(campaign, it));
    let may_be = |role| character.is_none_or(|character| careers::with_role(character, role).is_some());
    sheet.rule("Origin, conditions and details", lines(standing), 4);
    sheet.rule("Gear", lines(items), 10);
    let (feats, spells) = (lines(feats), lines(spells));
    if !feats.is_empty() || may_be(Role::Fighter) {
        sheet.rule("Feats", feats, 4);
    }
    if !spells.is_empty() || may_be(Role::MagicUser) {
        let pool = character.map(|character| Passage::named("", &magic::pool(campaign, character)));
        sheet.rule("Spells", pool.into_iter().chain(spells), 6);
    }
    story::sheet::finish(campaign, character, &mut sheet);
    sheet
}

fn boxes(campaign: &Campaign, character: Option<&Character>) -> Vec<Boxes> {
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
    let titled = |title, numbers: Vec<(&str, Option<String>)>| Boxes {
        title,
        numbers: numbers.into_iter().map(|(name, value)| (name.to_owned(), value.unwrap_or_default())).collect(),
    };
    vec![
        titled("Abilities", scores.collect()),
        titled("Combat", numbers.into_iter().chain([Check::Melee, Check::Ranged].map(threshold)).collect()),
        titled("Saves", Check::saves().into_iter().map(threshold).collect()),
        titled("Talents", Check::talents().into_iter().map(threshold).collect()),
    ]
}

fn standing(campaign: &Campaign, character: &Character) -> Vec<Passage> {
    let one = creature::of(character);
    let lines = [
        creature::summary(campaign, character),
        when(character.second_level() > 0, &careers::in_words(character)),
        when(!character.domain().is_empty(), &format!("Domain: {}", character.domain())),
        advancement::progress(character),
        creature::state(campaign, &one),
        check::talent_notes(campaign, &one),
    ];
    let details = detail::in_force(campaign, character.id());
    lines.into_iter().map(Passage::from).chain(details.iter().map(story::written::signed_words)).collect()
}

fn items(campaign: &Campaign, character: &Character) -> Vec<Passage> {
    let line = |item: &Item| {
        let summary = gear::summary(campaign, item);
        let about = when(!summary.contains(&item.text()), &item.text());
        Passage::named(&loot::wording::label(item), &joined(&[summary, about], " · "))
    };
    let load = format!("Coins: {}. {}", character.coins(), gear::load_in_words(campaign, &creature::of(character)));
    campaign.owned(character.id()).iter().map(line).chain([Passage::named("", &load)]).collect()
}

fn feats(campaign: &Campaign, character: &Character) -> Vec<Passage> {
    campaign.owned::<Feat>(character.id()).iter().map(|feat| Passage::named(&feat.title(), &feat.text())).collect()
}

fn spells(campaign: &Campaign, character: &Character) -> Vec<Passage> {
    let line = |spell: &Spell| {
        let prepared = when(spell.prepared() > 0, &format!(", prepared {}", spell.prepared()));
        Passage::named(&spell.title(), &joined(&[spell.circle().label().to_owned() + &prepared, spell.text()], " · "))
    };
    campaign.owned(character.id()).iter().map(line).collect()
}
