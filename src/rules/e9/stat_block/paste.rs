//! Shares a whole paste out among creatures, unread blocks and skipped prose.

use std::ops::Range;

use super::{
    block, creature,
    entry::{self, Entry},
    label::Field,
    name::{self, Name},
    reading::{Creature, Reading, Unread},
    token::{Gap, Token, Tokens},
};

pub fn read(paste: &str, tokens: &[Token]) -> Reading {
    let entries = entry::entries(tokens);
    let mut named: Vec<(&[Entry], Option<Name>)> = Vec::new();
    let mut taken = 0;
    for block in block::blocks(tokens, &entries) {
        let (first, last) = (&block[0], &block[block.len() - 1]);
        if is_stat_block(tokens, block) {
            let width = widest_line(&tokens[first.start..last.least]);
            named.push((block, name::find(tokens, taken.min(first.start)..first.start, width)));
            taken = last.least;
        }
    }

    let start_of = |(block, name): &(&[Entry], Option<Name>)| name.as_ref().map_or(block[0].start, |name| name.start);
    let mut reading = Reading::default();
    skip(paste, tokens, 0..named.first().map_or(tokens.len(), start_of), &mut reading);
    for (place, found @ (block, name)) in named.iter().enumerate() {
        let (start, limit) = (start_of(found), named.get(place + 1).map_or(tokens.len(), start_of));
        let (mut values, mut end) = (Vec::new(), start);
        for (at, entry) in block.iter().enumerate() {
            let next = block.get(at + 1);
            end = block::value_end(tokens, entry, next.map_or(limit, |next| next.start), next.is_none());
            values.push((entry, &tokens[entry.value..end]));
        }
        // Special abilities follow the numbers, and the referee will want them at the table.
        let is_apart = |at: usize| tokens[at].gap == Gap::Paragraph;
        let text = as_pasted(paste, tokens, start..(end..limit).find(|&at| is_apart(at)).unwrap_or(limit.max(end)));
        match creature::read(tokens, &values, name.as_ref()) {
            Ok(creature) => reading.creatures.push(Creature { text, ..creature }),
            Err(reason) => {
                let first_words = || tokens[start..end.min(start + 8)].show();
                let name = name.as_ref().map_or_else(first_words, |name| name.text.clone());
                reading.unread.push(Unread { name, reason, text });
            }
        }
        skip(paste, tokens, end..limit, &mut reading);
    }
    reading
}

/// Prose mentions a number or two; a block lists them.
fn is_stat_block(tokens: &[Token], block: &[Entry]) -> bool {
    let has = |wanted: fn(Field) -> bool| block.iter().any(|entry| wanted(entry.field));
    let kinds = [has(Field::is_armour), has(Field::is_level), has(|field| field == Field::HitPoints)];
    let core = kinds.iter().filter(|&&has| has).count();
    let (first, last) = (&block[0], &block[block.len() - 1]);
    // "rat hd 1" is enough, on a short line of its own.
    let lead = (first.start.saturating_sub(6)..=first.start).rev().find(|&at| tokens[at].starts_line());
    let tail = (last.least..last.least + 12).find(|&at| tokens.at(at).starts_line());
    let is_shorthand = lead.zip(tail).is_some_and(|(lead, tail)| {
        let is_sentence = (lead..tail).any(|at| tokens.at(at).is("is are has have with by than ."));
        !is_sentence && (tail - last.least < 3 || tokens[last.least..tail].iter().any(Token::is_dice))
    });
    // "Hellhound, 3 HD" is a name.
    let is_shorthand = is_shorthand && !(first.value_first && block.len() == 1 && tokens.before(first.start).is(","));
    let is_labelled = block.iter().any(|entry| entry.field.is_core() && !entry.value_first);
    match core {
        0 => block.len() >= 4 && has(|field| field == Field::Attacks),
        1 => {
            block.len() >= 3 && is_labelled || is_shorthand && has(|field| field == Field::HitDice || field.is_armour())
        }
        _ => is_labelled || is_shorthand || block.len() >= 3,
    }
}

/// A name that would not have fitted in this width may have been broken across lines.
fn widest_line(tokens: &[Token]) -> usize {
    let lines = || tokens.chunk_by(|_, next| !next.starts_line());
    let is_broken = |line: &[Token]| super::label::label_at(line, 0).is_none();
    let widest = lines().map(|line| line.show().len()).max().unwrap_or(0);
    if lines().skip(1).any(is_broken) { widest } else { widest.max(24) }
}

fn skip(paste: &str, tokens: &[Token], range: Range<usize>, reading: &mut Reading) {
    let mut start = range.start;
    for paragraph in tokens.get(range).unwrap_or_default().chunk_by(|_, next| next.gap != Gap::Paragraph) {
        if paragraph.iter().any(|token| token.is_word() || token.is_figure()) {
            reading.skipped.push(as_pasted(paste, tokens, start..start + paragraph.len()));
        }
        start += paragraph.len();
    }
}

/// The pasted text behind some tokens, with the Markdown that opens and closes their lines.
fn as_pasted(paste: &str, tokens: &[Token], range: Range<usize>) -> String {
    let origins = || tokens[range.clone()].iter().map(|token| token.origin);
    let (Some(start), Some(last)) = (origins().map(|at| at.0).min(), origins().map(|at| at.1).max()) else {
        return String::new();
    };
    let end = last + paste[last..].chars().next().map_or(0, char::len_utf8);
    let is_markup = |byte: &u8| b"#*_|` ".contains(byte);
    let start = start - paste[..start].bytes().rev().take(8).take_while(is_markup).count();
    let end = end + paste[end..].bytes().take(8).take_while(is_markup).count();
    paste[start..end].trim().to_owned()
}
