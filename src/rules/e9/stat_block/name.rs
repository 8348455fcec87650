//! Finds a creature's name, and how many there are, in the text before its numbers.

use std::ops::Range;

use super::{
    title::{Name, count, named, trim},
    token::{Gap, Token, Tokens},
};

const SMALL_WORDS: &str = "of the a an and or in on with to from de du von van la le o s d l x hp each";
const PROSE_WORDS: &str = "is are was were has have had that which who they it its their there these this you will can \
    may be by but if when here";

/// Looks in `gap`, which runs from the last block to this one. `width` is this block's longest line.
pub fn find(tokens: &[Token], gap: Range<usize>, width: usize) -> Option<Name> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    for at in gap.clone() {
        match lines.last_mut() {
            Some(line) if !tokens[at].starts_line() => line.end = at + 1,
            _ => lines.push(at..at + 1),
        }
    }
    lines.retain(|line| tokens[line.clone()].iter().any(|token| token.is_word() || token.is_figure()));
    let last = lines.last()?.clone();
    let leads_in = !tokens.at(gap.end).starts_line() && last.end == gap.end || tokens.before(gap.end).is(": (");
    // "Name: Goblin" leaves no doubt.
    let is_labelled = |line: &&Range<usize>| tokens[line.start].is("name") && tokens.at(line.start + 1).is(":");
    if let Some(line) = lines.iter().rev().take(6).find(is_labelled) {
        let end = line.clone().find(|&at| tokens[at].is("; |")).unwrap_or(line.end);
        return named(tokens, (line.start + 2).min(end)..end, false).map(|name| Name { start: line.start, ..name });
    }
    let whole = |place: usize| unbroken(tokens, &lines[..=place], width);

    let sentence = |line: Range<usize>| {
        let end = trim(tokens, line.clone()).end;
        let stop = (line.start..end).rev().find(|&at| tokens.ends_sentence(at) || tokens[at].is(";"));
        stop.map_or(line.start, |stop| stop + 1)..line.end
    };
    if leads_in && !is_kind_of_creature(&tokens[last.clone()]) {
        let line = sentence(whole(lines.len() - 1));
        let is_description = tokens[line.end - 1].is(".") && !is_title(&tokens[line.clone()]);
        let is_filler =
            tokens[trim(tokens, line.clone())].iter().all(|token| token.is("stats statistics stat block value"));
        if !is_description && !is_filler {
            let is_plain = is_phrase(&tokens[line.clone()], 6)
                && !has_count_within(&tokens[line.clone()])
                && !tokens[trim(tokens, line.clone())].at(0).is("and")
                && !tokens[trim(tokens, line.clone())].iter().any(|t| t.is(":"));
            let name = if is_plain || is_title(&tokens[line.clone()]) && line.len() < 20 {
                named(tokens, line.clone(), line.start == gap.start && !tokens[line.start].starts_line())
            } else {
                from_prose(tokens, lines[lines.len().saturating_sub(2)].start..line.end)
            };
            if name.is_some() {
                return name;
            }
        }
    }

    let mut fallback = None;
    for place in (0..lines.len()).rev().take(40) {
        let (line, is_nearest) = (&tokens[lines[place].clone()], place + 1 == lines.len());
        let bare = &tokens[trim(tokens, lines[place].clone())];
        if !line[0].starts_line()
            || is_kind_of_creature(line)
            || bare.iter().all(|t| t.is("stat stats statistic statistics value field attribute block"))
        {
            continue;
        }
        let range = whole(place);
        let is_sentence = line.ends_sentence(line.len() - 1) || line[line.len() - 1].is(", \"") && !is_title(line);
        let has_clause = bare.iter().any(|token| token.is(": ;"));
        let above = tokens.before(range.start);
        let above_is_prose = place > 0 && tokens[lines[place - 1].start].starts_line() && lines[place - 1].len() > 5;
        let stands_apart = tokens[range.start].gap == Gap::Paragraph || !above_is_prose || above.is(". ! ? ) \"");
        // Letter case says nothing where a paste is all capitals.
        let shouts = !line
            .iter()
            .chain(tokens.get(lines[place].end..gap.end).unwrap_or_default().iter().take(12))
            .any(|t| t.shown.contains(char::is_lowercase));
        let is_name = line[0].in_heading
            || !is_sentence
                && !has_clause
                && match (is_title(line) && !shouts, is_nearest) {
                    (true, _) => is_phrase(line, 9) || is_nearest && line.len() < 16,
                    (false, true) => {
                        is_phrase(line, if shouts || !line[0].is_capital() { 7 } else { 3 })
                            && (stands_apart || is_phrase(line, 4))
                    }
                    (false, false) => {
                        is_phrase(line, 4)
                            && stands_apart
                            && !bare.at(bare.len().wrapping_sub(1)).is(SMALL_WORDS)
                            && !bare.at(0).is("a an")
                    }
                };
        if is_name {
            if let Some(name) = named(tokens, range, false) {
                return Some(name);
            }
        } else if fallback.is_none() {
            // A name run into its description: "Goblin: small and spiteful."
            let stop =
                (1..line.len().min(9)).find(|&at| line[at].is(": . (") || line[at].is("-") && !line[at].is_glued());
            let head = stop.filter(|&stop| is_title(&line[..stop]) && is_phrase(&line[..stop], 5));
            let head = head.or((is_nearest && !is_sentence && is_phrase(line, 7)).then_some(line.len()));
            fallback = head.and_then(|stop| named(tokens, range.start..lines[place].start + stop, true));
        }
    }
    fallback.or_else(|| from_prose(tokens, last.clone()).filter(|_| !tokens[last.end - 1].is(".") || leads_in))
}

/// The name on the line that ends `gap`, if that is short enough to be one.
pub fn on_line_before(tokens: &[Token], gap: Range<usize>) -> Option<Name> {
    let start = gap.clone().rev().take(16).find(|&at| tokens[at].starts_line())?;
    let line = &tokens[start..gap.end];
    if line.ends_sentence(line.len() - 1) { None } else { named(tokens, start..gap.end, false) }
}

/// The last of these lines, with those above it that belong to the same name.
fn unbroken(tokens: &[Token], lines: &[Range<usize>], width: usize) -> Range<usize> {
    let mut whole = lines[lines.len() - 1].clone();
    for line in lines.iter().rev().skip(1).take(4) {
        let (above, below) = (&tokens[line.clone()], &tokens[whole.clone()]);
        if !above[0].starts_line() || below[0].gap == Gap::Paragraph && !above[0].in_heading || above.len() > 12 {
            break;
        }
        let count = |mark| below.iter().filter(|token| token.is(mark)).count();
        let last = &above[above.len() - 1];
        let is_cut = count(")") > count("(")
            || below[0].is("( ,")
            || last.is(", of the")
            || above.len() == 1 && last.number().is_some() && below.at(below.len() - 1).is("(")
            || below[0].is("of") && !below[0].is_capital();
        let shouts = |line: &[Token]| !line.iter().any(|token| token.shown.contains(char::is_lowercase));
        let is_wrapped = above.show().len() + 3 * usize::from(above[0].in_heading) + below[0].shown.len() >= width
            && (last.is_word() || last.is(","))
            && !above[0].is("(")
            && is_title(above) == is_title(below)
            && shouts(above) == shouts(below)
            && !below[0].in_heading;
        if !(is_cut || is_wrapped) || !is_phrase(above, 5) && !last.is_figure() || above.ends_sentence(above.len() - 1)
        {
            break;
        }
        whole.start = line.start;
    }
    whole
}

fn is_title(line: &[Token]) -> bool {
    let mut words = line.iter().filter(|token| token.is_word()).peekable();
    let is_small = |word: &Token| word.shown.starts_with(char::is_lowercase);
    words.peek().is_some_and(|first| !is_small(first))
        && (0..line.len()).all(|at| !is_small(&line[at]) || line[at].is(SMALL_WORDS) || line[at].is_glued())
}

/// As in "below lurk [2d4] pale crabs".
fn has_count_within(line: &[Token]) -> bool {
    let is_small = |token: &Token| token.is_word() && !token.is_capital() && !token.is("and x hd hp");
    (0..line.len()).filter(|&at| line[at].is_figure()).any(|at| {
        let step = 1 + usize::from(line.before(at).is("( [") && line.at(at + 1).is(") ]"));
        is_small(line.at(at.wrapping_sub(step))) && is_small(line.at(at + step)) && !line.at(at + step).is_glued()
    })
}

/// A few words that do not read as a sentence.
fn is_phrase(line: &[Token], most: usize) -> bool {
    let words = line.iter().filter(|token| token.is_word() && !token.is_glued()).count();
    let is_prose =
        |at: usize| line[at].is(PROSE_WORDS) && !(line[at].is("will") && (at == 0 || line.at(at + 1).is("- o")));
    line.iter().any(Token::is_word) && words <= most && !(0..line.len()).any(is_prose)
}

/// Dolmenwood's line above the numbers: "Medium Undead—Mindless—Chaotic".
fn is_kind_of_creature(line: &[Token]) -> bool {
    let has = |any| line.iter().any(|token| token.is(any));
    line[usize::from(line[0].is("|") && line.len() > 1)].is("tiny small medium large huge gargantuan sm med lg")
        && has("- , / | • ;")
        && has("lawful neutral chaotic alignment unaligned sentient mindless intelligence intelligent int")
}

/// The creature that a sentence ends on: "Behind the door wait three toll keepers (".
fn from_prose(tokens: &[Token], line: Range<usize>) -> Option<Name> {
    let Range { start, end } = trim(tokens, line);
    let near = start.max(end.saturating_sub(9))..end;
    let is_edge = |at: usize| {
        let token = &tokens[at];
        let in_brackets = tokens.before(at).is("× x") || tokens.before(at).is("( [") && at + 2 >= end;
        (count(token).is_some() || token.is_dice()) && !in_brackets
            || token.is("a an the some : . ;")
            || token.is(PROSE_WORDS)
    };
    let edge = near.clone().rev().find(|&at| is_edge(at));
    let from = match edge {
        Some(at) if tokens[at].is_figure() || count(&tokens[at]).is_some() => at,
        Some(at) => at + 1,
        None => near.clone().rev().take_while(|&at| tokens[at].is_capital()).last().unwrap_or(near.start),
    };
    let capitals = (from..end).rev().take_while(|&at| tokens[at].is_capital()).last();
    let is_counted = edge == Some(from);
    named(tokens, capitals.filter(|_| !is_counted).unwrap_or(from)..end, true)
}
