//! Undoes what PDFs, web pages and Markdown do to text.

use crate::rules::row::Letter;

/// Stands at the start of a line that was a Markdown heading.
pub const HEADING: char = '\u{1}';

/// In bytes. Markdown hides page numbers in comments; a longer one may hide a block.
const LONGEST_COMMENT: usize = 40;

pub fn clean(paste: &str) -> Vec<Letter> {
    let letters = without_markdown(&plain(paste));
    unhyphenated(&letters)
}

fn plain(paste: &str) -> Vec<Letter> {
    const WRITTEN_OUT: [(&str, &str); 8] = [
        ("\r\n", "\n"),
        ("&nbsp;", " "),
        ("&amp;", "&"),
        ("&times;", "×"),
        ("<br>", " "),
        ("<br/>", " "),
        ("<b>", ""),
        ("</b>", ""),
    ];
    let (mut letters, mut resume) = (Vec::with_capacity(paste.len()), 0);
    for (at, c) in paste.char_indices() {
        if at < resume {
            continue;
        }
        let mut same = [0; 4];
        let written = |pair: &&(&str, &str)| paste[at..].starts_with(pair.0);
        let plain: &str = match c {
            '<' if paste[at..].starts_with("<!--") => {
                let comment = paste.as_bytes()[at..].windows(3).take(LONGEST_COMMENT).position(|end| end == b"-->");
                resume = comment.map_or(at, |end| at + end + 3);
                if comment.is_some() { "" } else { "<" }
            }
            '\r' | '&' | '<' if WRITTEN_OUT.iter().any(|pair| written(&pair)) => {
                let (long, short) = WRITTEN_OUT.iter().find(written).unwrap_or(&("", ""));
                resume = at + long.len();
                short
            }
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
            '\t' => "\t",
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '`' | '\\' => "",
            '\u{2010}'..='\u{2015}' | '−' => "-",
            '‘' | '’' | '′' | '´' | 'ʼ' => "'",
            '•' | '·' | '▶' | '►' | '▸' | '●' | '▪' | '■' | '◆' | '◦' => "•",
            '⁄' => "/",
            // Full-width forms, as East Asian keyboards type them.
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8).encode_utf8(&mut same),
            '✕' | '⨯' => "×",
            '∗' => "*",
            'ﬀ' => "ff",
            'ﬁ' => "fi",
            'ﬂ' => "fl",
            'ﬃ' => "ffi",
            'ﬄ' => "ffl",
            'ﬅ' | 'ﬆ' => "st",
            _ if c.is_whitespace() || c.is_control() => " ",
            _ => c.encode_utf8(&mut same),
        };
        letters.extend(plain.chars().map(|c| (c, at)));
    }
    letters
}

fn without_markdown(letters: &[Letter]) -> Vec<Letter> {
    let get = |at: usize| letters.get(at).map_or('\n', |letter| letter.0);
    let run = |at: usize| letters[at..].iter().take_while(|l| l.0 == get(at)).count();
    let mut kept = Vec::with_capacity(letters.len());
    let (mut at, mut margin, mut emphasis) = (0, true, 0);
    while let Some(&(c, origin)) = letters.get(at) {
        let length = if matches!(c, '#' | '*' | '-' | '=') { run(at) } else { 1 };
        let spaced = get(at + length).is_whitespace();
        let opens = !spaced
            && !matches!(get(at + length), ',' | ';' | '.' | ')')
            && (margin || matches!(get(at - 1), ' ' | '\t' | '(' | '|' | '['));
        let mut skip = length;
        match c {
            // "# AT 1" and "# of Attacks" are labels, not headings.
            '#' if margin && (spaced || length > 1) && !is_attack_label(&letters[at + 1..]) => {
                kept.push((HEADING, origin));
            }
            '-' | '*' | '•' | '=' if margin && spaced => {}
            '>' if margin => {}
            '_' => {}
            '*' if opens => emphasis = length,
            '*' if length == 1 && emphasis == 2 => kept.push((c, origin)),
            '*' => {
                kept.extend((emphasis..length).map(|_| ('*', origin)));
                emphasis = emphasis.saturating_sub(length);
            }
            ']' if get(at + 1) == '(' && !get(at.saturating_sub(1)).is_ascii_digit() => {
                let address = letters[at..].iter().take(300).take_while(|l| !l.0.is_whitespace());
                skip = address.into_iter().position(|l| l.0 == ')').map_or(1, |end| end + 1);
            }
            _ => {
                kept.extend(&letters[at..at + length]);
                if c == '\n' && margin {
                    emphasis = 0;
                }
                margin = c == '\n' || margin && c.is_whitespace();
            }
        }
        at += skip;
    }
    kept
}

fn is_attack_label(letters: &[Letter]) -> bool {
    let start: String = letters.iter().take(8).map(|l| l.0.to_ascii_lowercase()).collect();
    [" at ", " at:", " att ", " of att"].iter().any(|label| start.starts_with(label))
}

fn unhyphenated(letters: &[Letter]) -> Vec<Letter> {
    let get = |at: usize| letters.get(at).map_or('\0', |letter| letter.0);
    let past_space = |at: usize| (at..).find(|&at| !matches!(get(at), ' ' | '\t')).unwrap_or(at);
    let mut kept: Vec<Letter> = Vec::with_capacity(letters.len());
    let mut at = 0;
    while let Some(&(c, origin)) = letters.get(at) {
        at += 1;
        let before = kept.last().map_or(' ', |letter| letter.0);
        if matches!(c, '-' | '\u{ad}') && before.is_alphanumeric() && get(past_space(at)) == '\n' {
            let next = past_space(past_space(at) + 1);
            let after = get(next);
            let in_word = before.is_alphabetic() && after.is_alphabetic();
            if in_word || after.is_ascii_digit() || c != '-' && after.is_alphabetic() {
                at = next;
                // A capital after a small letter shows that the hyphen is the word's own.
                if in_word && !(before.is_lowercase() && after.is_uppercase()) {
                    continue;
                }
            }
        }
        if c != '\u{ad}' {
            kept.push((c, origin));
        }
    }
    kept
}
