//! Reads dice as people type them.

use std::str::FromStr;

use super::{
    Expression, ExpressionError, MOST_DICE,
    expression::{LARGEST_NUMBER, MOST_SIDES, Part, Scale, Term},
    handful::{Die, Handful, Selection},
};

const DEEPEST: usize = 4;

const PLUS: &[&str] = &["+", "＋"];
const MINUS: &[&str] = &["-", "−", "－", "\u{2010}", "\u{2011}", "\u{2012}", "\u{2013}", "\u{2014}", "\u{2015}"];
const TIMES: &[&str] = &["×", "x", "*", "✕", "＊"];
const OVER: &[&str] = &["÷", "/"];
const HIGHEST: &[&str] = &["highest", "high", "h"];
const LOWEST: &[&str] = &["lowest", "low", "l"];

impl FromStr for Expression {
    type Err = ExpressionError;

    fn from_str(text: &str) -> Result<Self, ExpressionError> {
        let mut reader = Reader { rest: text, dice: 0 };
        reader.peek().ok_or(ExpressionError::Empty)?;
        let sum = reader.sum(0)?;
        reader.peek().map_or(Ok(sum), |next| Err(ExpressionError::Unexpected(next)))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    /// How many dice have been read so far.
    dice: u32,
}

impl Reader<'_> {
    /// The next character that is not space.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        self.rest.chars().next()
    }

    /// Passes the first of these spellings that comes next, in any letter case.
    fn take(&mut self, spellings: &[&str]) -> bool {
        self.peek();
        let comes =
            |spelling: &&&str| self.rest.get(..spelling.len()).is_some_and(|it| it.eq_ignore_ascii_case(spelling));
        spellings.iter().find(comes).inspect(|spelling| self.rest = &self.rest[spelling.len()..]).is_some()
    }

    /// Space never joins digits, or `2d6 1` would pass for `2d61`.
    fn number(&mut self) -> Option<u32> {
        self.peek().filter(char::is_ascii_digit)?;
        let digits;
        (digits, self.rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        Some(digits.parse().unwrap_or(u32::MAX).min(LARGEST_NUMBER + 1))
    }

    /// Whether a sign comes next, and if so whether it is a minus.
    fn sign(&mut self) -> Option<bool> {
        if self.take(PLUS) { Some(false) } else { self.take(MINUS).then_some(true) }
    }

    fn fault(&mut self) -> ExpressionError {
        self.peek().map_or(ExpressionError::Unfinished, ExpressionError::Unexpected)
    }

    fn sum(&mut self, depth: usize) -> Result<Expression, ExpressionError> {
        let (mut sum, mut reach) = (Expression::default(), 0);
        let mut sign = self.sign().or(Some(false));
        while let Some(is_subtracted) = sign {
            match self.term(is_subtracted, depth)? {
                Term { part: Part::Number(number), scale: None, .. } => {
                    sum.bonus += if is_subtracted { -(number as i32) } else { number as i32 };
                }
                term => {
                    reach += term.reach();
                    sum.terms.push(term);
                }
            }
            if reach.max(sum.bonus.abs().into()) > LARGEST_NUMBER.into() {
                return Err(ExpressionError::TooLarge);
            }
            sign = self.sign();
        }
        Ok(sum)
    }

    fn term(&mut self, is_subtracted: bool, depth: usize) -> Result<Term, ExpressionError> {
        let (part, scale) = match self.part(depth)? {
            Part::Number(first) if self.take(TIMES) => match self.part(depth)? {
                Part::Number(second) => (Part::Number(first), Some(Scale::Times(second))),
                part => (part, Some(Scale::Times(first))),
            },
            part if self.take(TIMES) => (part, Some(Scale::Times(self.factor()?))),
            part if self.take(OVER) => match self.factor()? {
                0 => return Err(ExpressionError::Unexpected('0')),
                divisor => (part, Some(Scale::Over(divisor))),
            },
            part => (part, None),
        };
        Ok(Term { is_subtracted, part, scale })
    }

    fn factor(&mut self) -> Result<u32, ExpressionError> {
        within_limit(self.number().ok_or_else(|| self.fault())?)
    }

    fn part(&mut self, depth: usize) -> Result<Part, ExpressionError> {
        if depth < DEEPEST && self.take(&["("]) {
            let inside = self.sum(depth + 1)?;
            return match self.take(&[")"]) {
                true => Ok(Part::Brackets(inside)),
                false => Err(ExpressionError::Unexpected(self.peek().unwrap_or('('))),
            };
        }
        match (self.number(), self.take(&["d"])) {
            (count, true) => self.handful(count.unwrap_or(1)).map(Part::Dice),
            (Some(number), false) => within_limit(number).map(Part::Number),
            (None, false) => Err(self.fault()),
        }
    }

    fn handful(&mut self, count: u32) -> Result<Handful, ExpressionError> {
        let die = match self.number().or_else(|| self.take(&["%"]).then_some(100)) {
            Some(66) => Die::Digits(2),
            Some(666) => Die::Digits(3),
            Some(sides @ 1..=MOST_SIDES) => Die::Sides(sides),
            _ => return Err(ExpressionError::Sides),
        };
        let mut ahead = *self;
        let selection = ahead.selection().inspect(|_| *self = ahead);
        let handful = Handful { count, die, selection };
        self.dice += count * die.made_of().0;
        match handful.kept() {
            0 => Err(ExpressionError::NoDice),
            _ if self.dice > MOST_DICE => Err(ExpressionError::TooManyDice),
            _ => Ok(handful),
        }
    }

    /// `kh3`, `k3`, `dl`, `d1`, `-L` or `drop lowest`. Unless told, it keeps the highest and drops the lowest.
    fn selection(&mut self) -> Option<Selection> {
        // The space in `6d6 d4` more likely lacks a plus than drops four dice.
        let is_apart = self.rest.starts_with(char::is_whitespace);
        let (keeps, needs_end) = match () {
            () if self.take(&["keep", "k"]) => (true, false),
            () if self.take(&["drop"]) => (false, false),
            () if self.take(&["d"]) => (false, is_apart),
            () if self.take(MINUS) => (false, true),
            () => return None,
        };
        let before = self.number();
        let end = if self.take(HIGHEST) { Some(true) } else { self.take(LOWEST).then_some(false) };
        let count = before.or_else(|| self.number());
        let is_whole = end.is_some() || count.is_some() && !needs_end;
        is_whole.then_some(Selection { keeps, highest: end.unwrap_or(keeps), count: count.unwrap_or(1) })
    }
}

fn within_limit(number: u32) -> Result<u32, ExpressionError> {
    if number > LARGEST_NUMBER { Err(ExpressionError::TooLarge) } else { Ok(number) }
}
