//! Reads a sheet, whose numbers are E9's already.

use super::{
    abilities,
    creature::{self, Value},
    label::Field,
    numbers::quote,
    reading::Creature,
    sheet::Sheet,
    token::{Token, Tokens},
};
use crate::rules::{
    Word,
    e9::{Ability, Save, threshold},
};

/// The creature, less its text; or why the sheet gives none.
pub fn read(tokens: &[Token], sheet: &Sheet) -> Result<Creature, String> {
    let mut values: Vec<Value> = sheet.rows.iter().map(|(row, end)| (row, &tokens[row.value..*end])).collect();
    let of = |field: Field| sheet.rows.iter().filter(move |(row, _)| row.field == field);
    values.retain(|value| !matches!(value.0.field, Field::Abilities | Field::Save | Field::Other));

    let mut remark = None;
    if let Some((_, value)) = values.iter_mut().find(|value| value.0.field == Field::Attacks) {
        let (list, rest) = value.split_at(end_of_list(value));
        remark = rest.iter().position(Token::is_word).map(|word| quote(&rest[word..]));
        *value = list;
    }
    let mut creature = creature::read(tokens, &values, sheet.name.as_ref())?;
    creature.assumptions.extend(remark.map(|remark| format!("“{remark}…” is left in the text.")));

    let mut given_abilities = [false; 6];
    for (row, _) in of(Field::Abilities) {
        let figure = row.value + usize::from(tokens.at(row.value).is(": |"));
        let given = tokens.signed(figure).filter(|&(_, end)| end == figure + 1 || tokens[end - 1].is_glued());
        if let Some((ability, (score, _))) = abilities::named(&tokens[row.start]).zip(given) {
            creature.abilities.get_or_insert_default()[ability] = score;
            given_abilities[ability.index()] = true;
        }
    }
    if given_abilities.contains(&false) {
        creature.assumptions.push("Abilities that are given no number are 0.".to_owned());
    }
    let note = of(Field::Attacks).next().map_or(&[][..], |(row, _)| &tokens[row.start + 1..row.value]);
    count_throws(&mut creature, note);
    let saves = of(Field::Save).next().map_or(&[][..], |(row, end)| &tokens[row.value..*end]);
    compare_thresholds(&mut creature, note, saves);
    Ok(creature)
}

/// A remark may follow the attacks, after a semicolon.
fn end_of_list(value: &[Token]) -> usize {
    let mut depth = 0;
    let ends = |&at: &usize| {
        let token = &value[at];
        depth += i32::from(token.is("(")) - i32::from(token.is(")") && depth > 0);
        let is_attack = value.at(at + 2).is("(") && value.at(at + 3).is_figure();
        depth == 0 && (token.is("| may") || token.is(";") && !is_attack || token.is("plus") && value.before(at).is(","))
    };
    (0..value.len()).find(ends).unwrap_or(value.len())
}

/// `Attacks (11+ x2)` makes two throws a round.
fn count_throws(creature: &mut Creature, note: &[Token]) {
    let stated = (0..note.len()).find_map(|at| note[at].number().filter(|_| note.before(at).is("x ×")));
    let listed: i32 = creature.attacks.iter().filter(|attack| !attack.is_alternative).map(|attack| attack.count).sum();
    match stated {
        Some(stated) if listed == 1 => {
            creature.attacks.iter_mut().for_each(|attack| attack.count = stated.clamp(1, 100))
        }
        _ if listed > 1 && stated != Some(listed) => creature.assumptions.push(format!(
            "Each listed attack is a throw, {listed} a round, though the block may mean a choice of {}.",
            stated.unwrap_or(1)
        )),
        _ => {}
    }
}

/// Thresholds follow from level and abilities, so any that the sheet gives otherwise are owned up to.
fn compare_thresholds(creature: &mut Creature, attack_note: &[Token], saves: &[Token]) {
    let abilities = creature.abilities.unwrap_or_default();
    let given = |save: Save| {
        let label = saves.iter().position(|token| token.is(save.key()))?;
        saves.at(label + 1 + usize::from(saves.at(label + 1).is(": |"))).number()
    };
    let saves = Save::ALL.iter().map(|&save| (save.label(), given(save), save.ability()));
    let attack = attack_note.at(1).number().filter(|_| attack_note.at(2).is("+"));
    let differing: Vec<String> = saves
        .chain([("attack", attack, Ability::Strength)])
        .filter_map(|(label, given, ability)| {
            let worked = threshold(creature.level, abilities[ability]);
            given.filter(|&given| given != worked).map(|given| format!("{label} {worked}+ (not {given}+)"))
        })
        .collect();
    if !differing.is_empty() {
        creature.assumptions.push(format!("Thresholds come from level and abilities: {}.", differing.join(", ")));
    }
}
