//! Words, numbers, dice and marks, each knowing what space came before it.

use compact_str::CompactString;

use super::clean::HEADING;
use crate::rules::row::Letter;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Number(i32),
    /// Count and sides.
    Dice(i32, i32),
    Mark,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gap {
    Glued,
    Space,
    Line,
    Paragraph,
}

pub struct Token {
    pub kind: Kind,
    pub gap: Gap,
    /// As written, with any asterisks that followed.
    pub shown: CompactString,
    pub in_heading: bool,
    /// Where its first and last characters stand in the paste.
    pub origin: (usize, usize),
}

static NOTHING: Token = Token {
    kind: Kind::Mark,
    gap: Gap::Paragraph,
    shown: CompactString::const_new(""),
    in_heading: false,
    origin: (0, 0),
};

impl Token {
    /// In small letters, with no asterisks.
    pub fn text(&self) -> CompactString {
        let mut text = CompactString::new(self.shown.trim_end_matches('*'));
        text.make_ascii_lowercase();
        text
    }

    /// Whether its text is one of these, which spaces separate.
    pub fn is(&self, any: &str) -> bool {
        let own = self.shown.trim_end_matches('*');
        any.split(' ').any(|text| text.eq_ignore_ascii_case(own))
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_dice(&self) -> bool {
        matches!(self.kind, Kind::Dice(..))
    }

    pub fn number(&self) -> Option<i32> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// A number, a fraction or dice.
    pub fn is_figure(&self) -> bool {
        self.number().is_some() || self.is_dice() || self.is("½ ¼ ¾ ⅓ ⅛")
    }

    pub fn is_capital(&self) -> bool {
        self.shown.starts_with(char::is_uppercase)
    }

    pub fn is_glued(&self) -> bool {
        self.gap == Gap::Glued
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }
}

/// Looking about in a row of tokens, with no fear of its ends.
pub trait Tokens {
    fn at(&self, at: usize) -> &Token;
    fn before(&self, at: usize) -> &Token;
    /// A number with any sign before it, and the place after it.
    fn signed(&self, at: usize) -> Option<(i32, usize)>;
    /// Whether the token here is a full stop that ends a sentence.
    fn ends_sentence(&self, at: usize) -> bool;
    /// As written, on one line.
    fn show(&self) -> String;
}

impl Tokens for [Token] {
    fn at(&self, at: usize) -> &Token {
        self.get(at).unwrap_or(&NOTHING)
    }

    fn before(&self, at: usize) -> &Token {
        self.at(at.wrapping_sub(1))
    }

    fn signed(&self, at: usize) -> Option<(i32, usize)> {
        let digits = at + usize::from(self.at(at).is("+ -"));
        let sign = if self.at(at).is("-") { -1 } else { 1 };
        Some((sign * self.at(digits).number()?, digits + 1))
    }

    fn ends_sentence(&self, at: usize) -> bool {
        self.at(at).is(". ! ?")
            && !self.at(at + 1).is_glued()
            && !self.before(at).is("no vs st mr mrs dr ft sgt capt lt")
    }

    fn show(&self) -> String {
        let mut shown = String::new();
        for token in self {
            if !shown.is_empty() && !token.is_glued() {
                shown.push(' ');
            }
            shown.push_str(&token.shown);
        }
        shown
    }
}

pub fn tokens(letters: &[Letter]) -> Vec<Token> {
    // Tokens are most of what a paste costs in memory, so their list is never grown by doubling.
    let most =
        letters.chunk_by(|a, b| a.0.is_alphabetic() && b.0.is_alphabetic()).filter(|run| !run[0].0.is_whitespace());
    let mut tokens: Vec<Token> = Vec::with_capacity(most.count());
    let (mut at, mut gap, mut in_heading) = (0, Gap::Paragraph, false);
    while let Some(&(c, origin)) = letters.get(at) {
        let mut end = at + 1;
        match c {
            '\n' => {
                gap = if gap >= Gap::Line || in_heading { Gap::Paragraph } else { Gap::Line };
                in_heading = false;
            }
            HEADING => (gap, in_heading) = (Gap::Paragraph, true),
            ' ' | '\t' if gap == Gap::Glued => gap = Gap::Space,
            ' ' | '\t' => {}
            '*' => {
                if let Some(last) = tokens.last_mut().filter(|_| gap == Gap::Glued) {
                    last.shown.push('*');
                    last.origin.1 = origin;
                }
            }
            _ => {
                let kind;
                (kind, end) = next(letters, at);
                let shown = letters[at..end].iter().map(|letter| straight(letter.0)).collect();
                tokens.push(Token { kind, gap, shown, in_heading, origin: (origin, letters[end - 1].1) });
                gap = Gap::Glued;
            }
        }
        at = end;
    }
    tokens
}

/// Quotes stay curly until now, since only a straight one can end a spreadsheet's cell.
fn straight(letter: char) -> char {
    if matches!(letter, '“' | '”' | '″') { '"' } else { letter }
}

/// The kind of the token that starts here, and the place after it.
fn next(letters: &[Letter], at: usize) -> (Kind, usize) {
    let get = |at: usize| letters.get(at).map_or(' ', |letter| letter.0);
    let digits = |mut at: usize| {
        let mut value = 0;
        while let Some(digit) = get(at).to_digit(10) {
            value = (value * 10 + digit as i32).min(1_000_000);
            at += 1;
        }
        (value, at)
    };
    let (count, end) = digits(at);
    if matches!(get(end), 'd' | 'D') && get(end + 1).is_ascii_digit() {
        let (sides, after) = digits(end + 1);
        // In "D2-8" and "D1d6" the D is the label for damage.
        let labels = matches!(get(after), 'd' | 'D') || get(after) == '-' && digits(after + 1).0 > sides;
        if end > at {
            return (Kind::Dice(count, sides), after);
        } else if !labels && sides > 1 {
            return (Kind::Dice(1, sides), after);
        }
    }
    if end > at {
        (Kind::Number(count), end)
    } else if get(at).is_alphabetic() {
        let in_word = |c: char| c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c);
        (Kind::Word, (at..).find(|&at| !in_word(get(at))).unwrap_or(at + 1))
    } else {
        (Kind::Mark, at + 1)
    }
}
