//! Puts one block's values together as a creature.

use super::{
    abilities, armour,
    attacks::{self, List},
    damage,
    entry::Entry,
    label::Field,
    numbers::{self, Level, quote},
    pairing,
    reading::{Creature, HitPoints, MonsterAttack},
    title::Name,
    token::{Token, Tokens},
};
use crate::rules::{e9::monster_hit_points, row::date_warning};

const LARGEST_GROUP: i32 = 100;

/// An entry, and the tokens of its value.
pub type Value<'a> = (&'a Entry, &'a [Token]);

/// The creature, less its text; or why the block gives none.
pub fn read(tokens: &[Token], values: &[Value], name: Option<&Name>) -> Result<Creature, String> {
    let mut creature = Creature { count: 1, ..Creature::default() };
    let assumed = &mut creature.assumptions;
    let (dates, values): (Vec<Value>, Vec<Value>) = values.iter().partition(|value| as_date(value).is_some());
    assumed.extend(dates.iter().filter_map(as_date));
    let values = &values[..];
    let find = |field: Field| values.iter().find(|value| value.0.field == field).map(|value| value.1);

    creature.name = name.map_or("Unnamed creature", |name| &name.text).to_owned();
    match name {
        None => assumed.push("No name was found.".to_owned()),
        Some(name) if name.is_doubtful => {
            assumed.push("The name was picked out of the text before the numbers.".to_owned())
        }
        Some(_) => {}
    }

    let level = match level(values, name, assumed) {
        // The hit dice that become dates are such as 1-1 and 1/2.
        Err(_) if dates.iter().any(|date| date.0.field.is_level()) => {
            assumed.push("Its level is set to 1.".to_owned());
            Level { level: 1, bonus: 0, hit_points: None }
        }
        level => level?,
    };
    creature.level = level.level;
    let listed = find(Field::HitPoints).and_then(|value| numbers::hit_points(value, assumed));
    let is_adrift =
        |value: &&Value| value.0.value_first && tokens.before(value.0.start).is_word() && !value.1.at(0).starts_line();
    if let Some((entry, _)) = values.iter().find(|value| value.0.field == Field::HitPoints).filter(is_adrift) {
        assumed.push(format!("“{}” is taken as its own hit points.", tokens[entry.start..entry.least].show()));
    }
    let by_name = name.and_then(|name| name.hit_points.clone());
    let by_name = by_name.and_then(|range| numbers::bracketed_hit_points(&tokens[range], assumed));
    creature.hit_points = listed.or(by_name).or(level.hit_points).unwrap_or_else(|| {
        let dice = monster_hit_points(level.level, level.bonus);
        if level.level == 0 {
            assumed.push("No hit points are given, and it has less than one hit die, so it has 1.".to_owned());
            return HitPoints::Stated(vec![1]);
        }
        assumed.push(format!("No hit points are given, so they are rolled: {dice}."));
        HitPoints::Rolled(dice)
    });
    creature.count = count(name, &creature.hit_points, assumed);
    if let Some((_, number)) = values.iter().find(|value| tokens[value.0.start].is("row")) {
        let is_count = name.is_some_and(|name| name.count.is_some() && name.count == number.at(0).number());
        let taken = if is_count { "how many there are" } else { "the number of its row, not how many there are" };
        assumed.push(format!("“{}” is taken as {taken}.", quote(number)));
    }

    for value in values.iter().filter(|value| value.0.field == Field::Abilities) {
        if let Some(row) = abilities::row_at(value.1, 0) {
            row.add_to(&mut creature.abilities, assumed);
        }
    }
    let moves_near = find(Field::Move).is_some_and(|value| value.iter().any(|token| token.is("near close far")));
    let ends_on_level = values.iter().any(|value| tokens[value.0.start].is("lv"))
        && find(Field::HitDice).is_none()
        && (creature.abilities.is_some() || values.iter().any(|value| tokens[value.0.start].is("atk")));
    let armours = [Field::Rating, Field::Ascending, Field::ArmourClass, Field::Armor];
    match armours.into_iter().find_map(|field| Some((field, find(field)?))) {
        Some((field, value)) => creature.armour = armour::read(field, value, moves_near || ends_on_level, assumed),
        None => match values.iter().find_map(|value| armour::mentioned(value.1, assumed)) {
            Some(rating) => creature.armour = rating,
            None => assumed.push("No armour class is given, so armour is 0.".to_owned()),
        },
    }

    creature.morale = find(Field::Morale).and_then(|value| value.at(0).number());
    // AD&D's morale runs to 20, and its 12 is only steady. Its lines are the ones that give a size as "SZ".
    let runs_to_twenty = values.iter().any(|value| tokens[value.0.start].is("sz"));
    creature.morale.take_if(|morale| *morale > 12 || runs_to_twenty);
    if let Some(value) = find(Field::Morale).filter(|_| creature.morale.is_none()) {
        assumed.push(format!("Morale “{}” is not on the scale of 2 to 12, and is left out.", quote(value)));
    }
    creature.attacks = attacks(values, assumed);

    for (place, value) in values.iter().enumerate().take(40).filter(|(_, value)| value.0.field.is_core()) {
        if values[..place].iter().any(|earlier| earlier.0.field == value.0.field) {
            let label = tokens[value.0.start..value.0.value].show();
            assumed.push(format!(
                "A second value, “{}”, is left in the text.",
                format!("{label} {}", quote(value.1)).trim()
            ));
        }
    }
    Ok(creature)
}

/// The warning for a value that is left out because it looks like a date.
fn as_date((entry, value): &Value) -> Option<String> {
    entry.field.is_read().then(|| date_warning(&quote(value)))?
}

fn level(values: &[Value], name: Option<&Name>, assumed: &mut Vec<String>) -> Result<Level, String> {
    let given = [Field::HitDice, Field::Level].map(|field| values.iter().find(|value| value.0.field == field));
    for (entry, value) in given.iter().flatten() {
        // After "2 Hit Dice" comes something else altogether.
        let own = if entry.value_first && !value.at(entry.least - entry.value).is("(") {
            &value[..value.len().min(entry.least - entry.value)]
        } else {
            value
        };
        if let Some(level) = numbers::level(own, assumed) {
            return Ok(level);
        }
    }
    let mut unsaved = values.iter().filter(|value| !matches!(value.0.field, Field::Save | Field::Abilities));
    let by_name = name.and_then(|name| name.level.clone());
    if let Some((level, class)) = by_name.or_else(|| unsaved.find_map(|value| numbers::class_level(value.1))) {
        assumed.push(format!("“{class}” is taken as level {level}."));
        return Ok(Level { level, bonus: 0, hit_points: None });
    }
    Err(match given.iter().flatten().next() {
        Some((_, value)) => format!("Its hit dice, “{}”, give no level. Write a number, such as HD 2.", quote(value)),
        None => "It gives no hit dice or level. Add them, such as HD 2.".to_owned(),
    })
}

fn count(name: Option<&Name>, hit_points: &HitPoints, assumed: &mut Vec<String>) -> i32 {
    let listed = match hit_points {
        HitPoints::Stated(list) => list.len() as i32,
        HitPoints::Rolled(_) => 1,
    };
    let stated = name.and_then(|name| name.count);
    let count = stated.unwrap_or(1).max(listed);
    if let Some(dice) = name.and_then(|name| name.rolled_count.as_ref()) {
        assumed.push(format!("The number appearing is “{dice}”; the count is set to {count}."));
    }
    if let Some(stated) = stated.filter(|&stated| listed > 1 && stated != listed) {
        assumed
            .push(format!("{stated} creatures are named with {listed} hit point values; the count is set to {count}."));
    }
    if count > LARGEST_GROUP {
        assumed.push(format!("A group holds at most {LARGEST_GROUP}, not {count}."));
    }
    count.min(LARGEST_GROUP)
}

fn attacks(values: &[Value], assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
    let find = |field: Field| values.iter().find(|value| value.0.field == field).map(|value| value.1);
    let (mut labelled, mut damages) = (find(Field::Attacks), find(Field::Damage));
    if labelled.is_none() {
        // Knave's "Dam: 2 × cudgel (1d6)" lists attacks.
        labelled = damages.take_if(|value| attacks::lists_attacks(value));
    }
    let listed = match labelled {
        Some(value) => attacks::list(value, List::Attacks, assumed),
        None => values.iter().take(40).flat_map(|value| unlabelled_attacks(value, assumed)).collect(),
    };
    let damages = damages.map_or(Vec::new(), |value| attacks::list(value, List::Damage, assumed));
    let mut attacks = pairing::paired(listed, damages, assumed);
    for attack in &mut attacks {
        damage::fill_in_weapon(attack, assumed);
        if attack.name.is_empty() {
            "attack".clone_into(&mut attack.name);
        }
        if attack.damage.is_none() {
            assumed.push(format!("No damage is given for “{}”.", attack.name));
        }
    }
    if attacks.is_empty() && !labelled.is_some_and(|value| value.at(0).is("none nil 0 -")) {
        assumed.push("No attacks were found.".to_owned());
    }
    attacks
}

/// LotFP and shorthand put "bite 1d6" after any other value.
fn unlabelled_attacks(&(entry, value): &Value, assumed: &mut Vec<String>) -> Vec<MonsterAttack> {
    if !entry.field.is_core() && !matches!(entry.field, Field::Move | Field::Morale | Field::Abilities) {
        return Vec::new();
    }
    let least =
        (entry.least - entry.value).max(if entry.field.is_armour() { armour::length_of_name(value) } else { 0 });
    let own = (least..value.len()).find(|&at| !value[at].is_glued() && !value[at].is("[ (") || value[at].is(", ;"));
    let mut remarks = Vec::new();
    let mut found = attacks::list(&value[own.unwrap_or(value.len())..], List::Attacks, &mut remarks);
    found.retain(|attack| {
        attack.damage.is_some()
            && (!attack.name.is_empty() || entry.field != Field::HitPoints && attack.original.contains(['d', 'D']))
    });
    if !found.is_empty() {
        assumed.append(&mut remarks);
    }
    found
}
