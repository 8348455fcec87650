//! Shares a whole paste out among creatures, unread blocks and skipped prose.

use std::ops::Range;

use super::{
    block, creature,
    entry::{self, Entry},
    label::Field,
    name, native,
    reading::{Creature, Reading, Unread},
    sheet,
    title::Name,
    token::{Gap, Token, Tokens},
};

impl Reading {
    fn append(&mut self, other: Self) {
        self.creatures.extend(other.creatures);
        self.unread.extend(other.unread);
        self.skipped.extend(other.skipped);
    }
}

pub fn read(paste: &str, tokens: &[Token]) -> Reading {
    let (sheets, mut reading, mut taken) = (sheet::sheets(tokens), Reading::default(), 0);
    for (place, sheet) in sheets.iter().enumerate() {
        reading.append(read_blocks(paste, &tokens[taken..sheet.span.start]));
        // Its powers follow, up to the next heading, unless another creature does.
        let limit = sheets.get(place + 1).map_or(tokens.len(), |next| next.span.start);
        let stop = (sheet.span.end..limit).find(|&at| tokens[at].in_heading).unwrap_or(limit);
        let after = read_blocks(paste, &tokens[sheet.span.end..stop]);
        taken = if after.creatures.is_empty() && after.unread.is_empty() { stop } else { sheet.span.end };
        let text = as_pasted(paste, tokens, sheet.span.start..taken);
        match native::read(tokens, sheet) {
            Ok(creature) => reading.creatures.push(Creature { text, ..creature }),
            Err(reason) => {
                reading.unread.push(Unread {
                    name: called(sheet.name.as_ref(), &tokens[sheet.span.clone()]),
                    reason,
                    text,
                });
            }
        }
    }
    reading.append(read_blocks(paste, &tokens[taken..]));
    reading
}

/// A block's name, or else its first words.
fn called(name: Option<&Name>, block: &[Token]) -> String {
    name.map_or_else(|| block[..block.len().min(8)].show(), |name| name.text.clone())
}

fn read_blocks(paste: &str, tokens: &[Token]) -> Reading {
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
                reading.unread.push(Unread { name: called(name.as_ref(), &tokens[start..end]), reason, text })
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
    // Cairn and its kin give hit points and abilities, and often nothing else.
    if kinds[2] && has(|field| field == Field::Abilities) {
        return true;
    }
    match core {
        0 => block.len() >= 4 && has(|field| field == Field::Attacks),
        1 => {
            let fights = has(|field| field == Field::HitDice) && has(|field| field == Field::Damage);
            (block.len() >= 3 || fights) && is_labelled
                || is_shorthand && has(|field| field == Field::HitDice || field.is_armour())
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
    for at in range.clone().filter(|&at| tokens[at].starts_line()) {
        let close = sheet::level_tag(tokens, at).map(|tag| tag.1).filter(|&close| tokens.at(close + 1).starts_line());
        if let Some((name, close)) =
            close.and_then(|close| Some((name::on_line_before(tokens, range.start..at)?, close)))
        {
            let reason = "It gives a level, and no armour, hit points or attacks.".to_owned();
            reading.unread.push(Unread {
                text: as_pasted(paste, tokens, name.start..close + 1),
                name: name.text,
                reason,
            });
        }
    }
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
