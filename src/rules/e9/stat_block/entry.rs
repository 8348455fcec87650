//! Finds the labelled values in a paste, and passes over the same words in prose.

use super::{
    abilities, armour,
    label::{Field, Needs, label_at, may_be_label},
    token::{Gap, Token, Tokens},
};

/// A label and its value, as places in the tokens.
#[derive(Clone, Copy)]
pub struct Entry {
    pub field: Field,
    pub start: usize,
    pub value: usize,
    /// The least that it must cover ends here.
    pub least: usize,
    /// The value came first, as in "2 Hit Dice".
    pub value_first: bool,
    pub has_colon: bool,
}

const SEPARATORS: &str = ", ; | . : ( [ • -";
const ALIGNMENTS: &str =
    "l n c a lg ln le ng ne cg cn ce law lawful neutral neutrality chaos chaotic any none good evil";

pub fn entries(tokens: &[Token]) -> Vec<Entry> {
    let mut found: Vec<Entry> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        if let Some(end) = aside(tokens, at) {
            at = end;
        } else if let Some(entry) = entry_at(tokens, at, &found) {
            at = if entry.value_first || entry.field == Field::Abilities { entry.least } else { entry.value };
            found.push(entry);
        } else {
            at += 1;
        }
    }
    let kept = (0..found.len()).filter(|&at| !is_part_of_name(tokens, &found[at..]));
    kept.map(|at| found[at]).collect()
}

/// The end of a short remark in brackets, unless the brackets hold a stat block.
fn aside(tokens: &[Token], open: usize) -> Option<usize> {
    if !tokens[open].is("(") {
        return None;
    }
    let close = (open + 1..open + 30).find(|&at| tokens.at(at).is("( )"))?;
    let labels = (open + 1..close.min(tokens.len())).filter_map(|at| Some((at, label_at(tokens, at)?)));
    let mut weight = 0;
    for (at, (field, _, end)) in labels.filter(|label| label.1.0.is_core()) {
        let opens = at == open + 1 && field == Field::HitDice && tokens.at(end).is_figure();
        weight += 1 + usize::from(opens);
    }
    (tokens.at(close).is(")") && weight < 2).then_some(close + 1)
}

/// As in "Hellhound, 3 HD", above a block that gives its hit dice properly.
fn is_part_of_name(tokens: &[Token], entries: &[Entry]) -> bool {
    let [entry, next, ..] = entries else {
        return false;
    };
    let again = entries[1..].iter().take(3).any(|later| later.field == entry.field && !later.value_first);
    let touches = tokens[entry.least.min(next.start)..next.start].iter().all(|token| token.is(SEPARATORS));
    entry.value_first
        && entry.field.is_level()
        && again
        && touches
        && !next.value_first
        && (tokens[next.start].starts_line() || tokens.before(next.start).is(": ( - |"))
}

/// The entry whose label starts here, unless the word is only prose. `found` holds those before it.
fn entry_at(tokens: &[Token], at: usize, found: &[Entry]) -> Option<Entry> {
    if !may_be_label(&tokens[at]) && (tokens[at].number().is_none() || !abilities::is_named(tokens.at(at + 1))) {
        return None;
    }
    let last = found.last();
    let near = last.is_some_and(|last| at < last.least + 40);
    if let Some(row) = abilities::row_at(tokens, at).filter(|row| near || row.has_willpower()) {
        let field = Field::Abilities;
        return Some(Entry { field, start: at, value: at, least: row.end, value_first: false, has_colon: false });
    }
    let (field, needs, end) = label_at(tokens, at)?;
    let mut value = end + usize::from(tokens.at(end).is(".") && tokens.at(end + 1).is(":"));
    let has_colon = tokens.at(value).is(": = |");
    value += (value..value + 3).take_while(|&at| tokens.at(at).is(": = |")).count();
    let dash = tokens.at(value).is("-") && !tokens.at(value + 1).is_glued();
    let full_stop = tokens.at(value).is(".") && tokens[at].is("att atk dam dmg mv") && tokens.at(value + 1).is_figure();
    value += usize::from(dash && tokens.at(value + 1).is_figure() || full_stop);
    let first = value + usize::from(tokens.at(value).is("+ - < ~ [ ."));
    let figure = tokens.at(first).is_figure() && (!tokens.at(value).is(".") || tokens.at(first).is_glued());

    let labels_next = has_colon && !tokens.at(end).is("|") && (figure || !tokens[at].is("hd level"));
    // Cairn's "1 Armor".
    let follows_rating = field == Field::Armor && !figure && tokens.before(at).is("0 1 2 3");
    if field.is_core() && (!field.is_armour() || follows_rating) && !labels_next {
        let floor = last.map_or(0, |last| last.least);
        match value_before(tokens, at, field, figure.then_some(first)) {
            Some(start) if field == Field::HitPoints && is_damage(tokens, start, end, last) => return None,
            Some(start) if start >= floor => {
                return Some(Entry { field, start, value: start, least: end, value_first: true, has_colon: false });
            }
            // "HD 1hp" is one value, whatever begins the next line.
            Some(_) if tokens[at].is_glued() && !tokens.at(value).is_glued() => return None,
            Some(_) if tokens.at(end).is("|") && !figure => return None,
            _ => {}
        }
    }

    let (token, before) = (&tokens[at], tokens.before(at));
    let at_edge = token.starts_line() || !before.is_word();
    let is_short = end == at + 1 && token.text().len() <= 3 || token.is("# thac thaco");
    // DCC gives attacks before armour, so its blocks begin with initiative.
    let begins_block = |entry: &Entry| entry.field.is_armour() || tokens[entry.start].is("init");
    let this_block = || found.iter().rev().take(20).take_while(|entry| !begins_block(entry));
    let repeats = this_block().any(|entry| {
        tokens[entry.start].text() == token.text() && tokens.at(entry.start + 1).text() == tokens.at(at + 1).text()
            || field == Field::Attacks && entry.field == field
    });
    // In "bite +1 to hit 1d8" it labels nothing.
    if token.is("to") && before.number().is_some() && tokens.before(at - 1).is("+ -") {
        return None;
    }
    let is_by_weapon = field == Field::Damage && (tokens.at(value).is("weapon") || tokens.at(value + 1).is("weapon"));
    let is_unwritten = last.is_some_and(|last| last.value == at && !token.starts_line());
    let accepted = if token.is("d at st") && end == at + 1 && !has_colon {
        let after_save = last.is_some_and(|last| last.field == Field::Save && at < last.least + 2 && !before.is(", ;"));
        let after_attacks = last.is_some_and(|last| last.field == Field::Attacks) && token.is("d");
        let is_worded = after_attacks && tokens.at(value).is_word() && (before.is(", ; |") || token.is_capital());
        let is_placed = before.is(", ; |") || after_attacks || token.shown == "AT" && at_edge;
        (figure || is_worded || is_by_weapon) && near && !after_save && is_placed
    } else if has_colon {
        at_edge || near || is_short || field.is_core() || token.is_capital()
    } else if needs == Needs::Colon || is_unwritten {
        false
    } else if is_by_weapon || field.is_armour() && armour::is_named_at(tokens, value) {
        near || is_short || at_edge
    } else if figure {
        is_short || at_edge || field.is_core() || last.is_some_and(|last| at < last.least + 12)
    } else if token.is("al") {
        (near || at_edge) && tokens.at(value).is(ALIGNMENTS)
    } else {
        let is_adrift = field.is_core() && tokens.at(value).starts_line();
        let has_value = tokens.at(value).is_word() && !is_adrift || tokens.at(value).is("? - (");
        let is_listed = near && !repeats && (at_edge || is_short || end > at + 1 || token.is_capital());
        let leads = at_edge && (field == Field::Opening || field.is_core() && (is_short || token.starts_line()));
        needs == Needs::Anything
            && has_value
            && (is_listed && !field.is_core()
                || leads
                || field.is_armour() && is_short && tokens.at(value).is("as none"))
    };
    if !accepted || field == Field::Armor && before.is("natural leather plate chain") && !token.starts_line() {
        return None;
    }
    // An empty field must not swallow the next label, nor the next name.
    let is_empty = tokens.at(value).gap == Gap::Paragraph && !figure || value >= tokens.len();
    let least = if is_empty {
        value
    } else if figure {
        first + 1
    } else {
        value + 1
    };
    Some(Entry {
        field,
        start: at,
        value: value.min(tokens.len()),
        least: least.min(tokens.len()),
        value_first: false,
        has_colon,
    })
}

/// Whether the "2 hp" from `start` to `end` is harm that the creature does, and not its own hit points.
fn is_damage(tokens: &[Token], start: usize, end: usize, last: Option<&Entry>) -> bool {
    const VERBS: &str = "drain drains deals dealing does doing inflicts heals regains regenerates loses takes plus";
    let before = tokens.before(start);
    let in_attack = last.is_some_and(|last| {
        let is_run_on =
            !tokens[start].starts_line() && (before.is_word() || before.is("+ (")) && start < last.least + 12;
        matches!(last.field, Field::Attacks | Field::Damage) && (start == last.value || is_run_on)
    });
    let is_rate =
        tokens.at(end).is("damage dmg per") || tokens.at(end).is("/") && tokens.at(end + 1).is("round rd turn");
    let is_own = tokens.at(end).is_figure() && !tokens.at(end).starts_line() || tokens.at(end).is(":");
    !is_own
        && (in_attack
            || before.is(VERBS)
            || is_rate
                && !tokens.at(end).starts_line()
                && !tokens.at(end + 1).is(":")
                && !tokens.at(end + 1).is_figure())
}

/// Where the value starts in "2 Hit Dice", "3+1 HD", "9hp" or "2nd-level".
fn value_before(tokens: &[Token], label: usize, field: Field, figure_after: Option<usize>) -> Option<usize> {
    let mut start = label;
    start -= usize::from(tokens.before(start).is("-") && tokens.before(start).is_glued());
    let ordinal = tokens.before(start).is("st nd rd th");
    start -= usize::from(ordinal);
    start = start.checked_sub(1).filter(|&start| tokens[start].is_figure())?;
    if tokens.before(start).is("+ - /") && tokens.before(start - 1).is_figure() {
        start -= 2;
    }
    let stands_alone = tokens[start].starts_line() || tokens.before(start).is(SEPARATORS);
    let glued = tokens[label].is_glued();
    let fits = match figure_after {
        Some(after) if tokens[after].is_glued() && tokens[after - 1].is_word() => false,
        Some(after) => {
            let listed =
                tokens.before(start).is(",") && tokens.before(start - 1).is_figure() && tokens[label].starts_line();
            glued
                || stands_alone && !listed && !tokens[label].starts_line()
                || tokens.at(after + 1).is("hp") && tokens.at(after + 1).is_glued() && !tokens[label].starts_line()
        }
        None => stands_alone || ordinal || field != Field::Level,
    };
    fits.then_some(start)
}
