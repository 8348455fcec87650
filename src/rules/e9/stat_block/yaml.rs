//! Rewrites the YAML of Obsidian's stat block plugins as ordinary stat blocks.

use super::{
    clean::HEADING,
    label::field_named,
    rewrite::{write_cell, write_extent, write_field, write_name},
};
use crate::rules::row::{Cell, Letter, is_blank, trim};

const LONGEST_KEY: usize = 30;
const MOST_KEYS: usize = 80;

/// The order of a `stats` list.
const ABILITIES: [&str; 6] = ["Str", "Dex", "Con", "Int", "Wis", "Cha"];

/// A key at the margin, its value, and the lines that are indented under it.
struct Pair<'a> {
    key: String,
    value: Cell<'a>,
    nested: Vec<Cell<'a>>,
}

pub fn as_blocks(letters: &[Letter]) -> Vec<Letter> {
    let lines: Vec<Cell> = letters.split_inclusive(|letter| letter.0 == '\n').collect();
    // The lines before `copied` are dealt with.
    let (mut out, mut copied, mut at) = (Vec::with_capacity(letters.len()), 0, 0);
    while at < lines.len() {
        let (pairs, taken) = pairs(&lines[at..]);
        let fence = (copied..at).last().filter(|&above| text(trim(lines[above])) == "statblock");
        let title = (copied..fence.unwrap_or(at)).rev().take(3).find(|&above| !is_blank(lines[above]));
        let heading = title.filter(|&title| lines[title][0].0 == HEADING).map(|title| trim(&lines[title][1..]));
        let name =
            pairs.iter().find(|pair| pair.key == "name").map(|pair| pair.value).or(heading.filter(|_| fence.is_some()));
        let has_numbers = pairs.iter().any(|pair| field_named(&pair.key).is_some_and(|label| label.0.is_core()));
        if let Some(name) = name.filter(|_| has_numbers || fence.is_some()) {
            let repeats_name = heading.is_some_and(|heading| text(heading).eq_ignore_ascii_case(&text(name)));
            let start = title.filter(|_| repeats_name).or(fence).unwrap_or(at);
            out.extend(lines[copied..start].iter().copied().flatten());
            copied = at + taken;
            write_block(&mut out, name, &pairs);
            write_extent(&mut out, &lines[start..copied]);
        }
        at += taken.max(1);
    }
    out.extend(lines[copied..].iter().copied().flatten());
    out
}

fn text(cell: Cell) -> String {
    cell.iter().map(|letter| letter.0).collect()
}

/// The pairs of one document, if one starts here, and how many lines they take.
fn pairs<'a>(lines: &[Cell<'a>]) -> (Vec<Pair<'a>>, usize) {
    let (mut pairs, mut taken) = (Vec::<Pair>::new(), 0);
    for (place, &line) in lines.iter().enumerate() {
        let is_indented = matches!(line[0].0, ' ' | '\t');
        let new = pair(line).filter(|(key, _)| pairs.len() < MOST_KEYS && pairs.iter().all(|pair| pair.key != *key));
        match (pairs.last_mut(), new) {
            (Some(_), _) if is_blank(line) && place == taken => continue,
            (Some(last), _) if is_indented && !is_blank(line) => last.nested.push(trim(line)),
            (_, Some((key, value))) => pairs.push(Pair { key, value, nested: Vec::new() }),
            _ => break,
        }
        taken = place + 1;
    }
    (pairs, taken)
}

/// `key: value`, where the key is one word in small letters.
fn pair(line: Cell<'_>) -> Option<(String, Cell<'_>)> {
    let colon = line.iter().take(LONGEST_KEY).position(|letter| letter.0 == ':')?;
    let is_key =
        line[0].0.is_ascii_lowercase() && line[..colon].iter().all(|l| l.0.is_ascii_alphanumeric() || l.0 == '-');
    is_key.then(|| (text(&line[..colon]).to_ascii_lowercase(), unquoted(&line[colon + 1..])))
}

fn unquoted(value: Cell<'_>) -> Cell<'_> {
    match trim(value) {
        [(open @ ('"' | '\''), _), inside @ .., (close, _)] if open == close => inside,
        [('“', _), inside @ .., ('”', _)] => inside,
        value => value,
    }
}

fn write_block(out: &mut Vec<Letter>, name: Cell, pairs: &[Pair]) {
    write_name(out, name);
    let ascends =
        pairs.iter().any(|pair| pair.key == "layout" && text(pair.value).to_lowercase().contains("shadowdark"));
    for Pair { key, value, nested } in pairs {
        match key.as_str() {
            "actions" | "attacks" | "attack" if !nested.is_empty() => write_field(out, "attacks", &actions(nested)),
            "stats" => write_abilities(out, value),
            "ac" if ascends => write_field(out, "aac", value),
            _ => {
                if let Some((_, label)) = field_named(key).filter(|label| label.0.is_read()) {
                    write_field(out, label, value);
                }
            }
        }
    }
}

fn write_abilities(out: &mut Vec<Letter>, list: Cell) {
    let scores =
        text(list).trim_matches(['[', ']']).split(',').map(|it| it.trim().parse().ok()).collect::<Option<Vec<i32>>>();
    if let Some(scores) = scores.filter(|scores| scores.len() == ABILITIES.len()) {
        let are_modifiers = list.iter().any(|letter| letter.0 == '+') || scores.iter().all(|&score| score < 8);
        for (ability, score) in ABILITIES.iter().zip(scores) {
            let sign = if are_modifiers && score >= 0 { "+" } else { "" };
            out.extend(format!("{ability} {sign}{score} ").chars().map(|c| (c, list[0].1)));
        }
        out.push(('\n', list[0].1));
    }
}

/// A list of actions as a list of attacks: each name, with the damage from its description.
fn actions(lines: &[Cell]) -> Vec<Letter> {
    let (mut list, mut is_keyed) = (Vec::<Letter>::new(), false);
    for &line in lines {
        let mut add = |before: &str, cell: Cell, after: &str| {
            let Some(&(_, origin)) = cell.first() else { return };
            list.extend(before.chars().map(|c| (c, origin)));
            write_cell(&mut list, cell);
            list.extend(after.chars().map(|c| (c, origin)));
        };
        match pair(line) {
            Some((key, name)) if key == "name" => {
                is_keyed = true;
                add(", ", name, "");
            }
            Some((key, desc)) if matches!(key.as_str(), "desc" | "damage" | "damagedice") => {
                add(" (", damage(desc), ")")
            }
            None if !is_keyed => add(", ", unquoted(line), ""),
            _ => {}
        }
    }
    list.split_off(list.iter().take_while(|letter| matches!(letter.0, ',' | ' ')).count())
}

/// What is in the first brackets that open with a figure, or else the first dice and their bonus.
fn damage(description: Cell<'_>) -> Cell<'_> {
    let get = |at: usize| description.get(at).map_or(' ', |letter| letter.0);
    let is_die = |at: usize| get(at) == 'd' && get(at + 1).is_ascii_digit() && !get(at.wrapping_sub(1)).is_alphabetic();
    let run = |start: usize, belongs: fn(char) -> bool| {
        trim(&description[start..start + description[start..].iter().take_while(|letter| belongs(letter.0)).count()])
    };
    let Some(die) = (0..description.len()).find(|&at| is_die(at)) else {
        let is_flat = |&at: &usize| get(at) == '(' && get(at + 1).is_ascii_digit();
        return (0..description.len()).find(is_flat).map_or(&[], |open| run(open + 1, |c| c != ')'));
    };
    let bracket = (0..die).rev().find(|&at| matches!(get(at), '(' | ')')).filter(|&at| get(at) == '(');
    match bracket {
        Some(open) => run(open + 1, |c| c != ')'),
        None => {
            let start = die - description[..die].iter().rev().take_while(|letter| letter.0.is_ascii_digit()).count();
            run(start, |c| !matches!(c, '.' | ',' | ';' | '(' | ')'))
        }
    }
}
