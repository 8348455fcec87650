//! Like dice that are thrown together, of which some may be dropped.

use std::fmt;

use super::{Dice, Face};

/// What each d6 of a d666 stands for. A d66 has the last two.
const PLACES: [&str; 3] = ["hundreds", "tens", "units"];

/// `4d6kh3`, `1d66`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handful {
    pub count: u32,
    pub die: Die,
    pub selection: Option<Selection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Die {
    Sides(u32),
    /// So many d6s, read as the digits of one number.
    Digits(u32),
}

/// Which dice are kept, or which are dropped, as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Selection {
    pub keeps: bool,
    pub highest: bool,
    pub count: u32,
}

/// One die on the table, with what a [`Face`] does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fallen {
    pub face: Face,
    pub is_dropped: bool,
    /// The digit that it stands for in a d66, such as `tens`.
    pub place: Option<&'static str>,
}

impl Die {
    /// How many real dice it takes, and their sides.
    pub fn made_of(self) -> (u32, u32) {
        match self {
            Self::Sides(sides) => (1, sides),
            Self::Digits(digits) => (digits, 6),
        }
    }

    /// Every result, lowest first. They are equally likely.
    fn results(self) -> Vec<u32> {
        let (dice, sides) = self.made_of();
        let longer = |heads: Vec<u32>| heads.into_iter().flat_map(|head| (1..=sides).map(move |last| head * 10 + last));
        (0..dice).fold(vec![0], |heads, _| longer(heads).collect())
    }

    fn highest(self) -> u32 {
        let (dice, sides) = self.made_of();
        (0..dice).fold(0, |head, _| head * 10 + sides)
    }
}

impl Handful {
    /// How many dice count.
    pub fn kept(self) -> u32 {
        match self.selection {
            None => self.count,
            Some(Selection { keeps: true, count, .. }) => count.min(self.count),
            Some(Selection { count, .. }) => self.count.saturating_sub(count),
        }
    }

    fn keeps_highest(self) -> bool {
        self.selection.is_none_or(|selection| selection.keeps == selection.highest)
    }

    pub fn highest(self) -> i64 {
        i64::from(self.kept()) * i64::from(self.die.highest())
    }

    pub fn mean(self) -> f64 {
        let results = self.die.results();
        let of_all = f64::from(self.count) * f64::from(results.iter().sum::<u32>()) / results.len() as f64;
        match self.kept() {
            kept if kept == self.count => of_all,
            kept if self.keeps_highest() => mean_of_highest(&results, self.count, kept),
            kept => of_all - mean_of_highest(&results, self.count, self.count - kept),
        }
    }

    /// Throws them all onto `table`, and sums those that are kept. Of equal dice, the later is dropped.
    pub fn roll(self, subtracted: bool, dice: &mut dyn Dice, table: &mut Vec<Fallen>) -> i32 {
        let (each, sides) = self.die.made_of();
        let mut throw = |place: &&'static str| Fallen {
            face: Face { sides, shows: dice.roll(sides), subtracted },
            is_dropped: false,
            place: (each > 1).then_some(*place),
        };
        let (start, places) = (table.len(), &PLACES[PLACES.len() - each as usize..]);
        (0..self.count).for_each(|_| table.extend(places.iter().map(&mut throw)));

        let value = |die: &[Fallen]| die.iter().fold(0, |head, digit| head * 10 + digit.face.shows as i32);
        let mut ranked: Vec<&mut [Fallen]> = table[start..].chunks_mut(places.len()).collect();
        ranked.sort_by_key(|die| if self.keeps_highest() { -value(die) } else { value(die) });
        let (kept, dropped) = ranked.split_at_mut(self.kept() as usize);
        dropped.iter_mut().flat_map(|die| die.iter_mut()).for_each(|digit| digit.is_dropped = true);
        kept.iter().map(|die| value(die)).sum()
    }
}

/// Each step up from one result to the next is earned once by each kept die that reaches it.
fn mean_of_highest(results: &[u32], count: u32, kept: u32) -> f64 {
    let (mut mean, mut below) = (0.0, 0);
    for (place, &result) in results.iter().enumerate() {
        let reaches = (results.len() - place) as f64 / results.len() as f64;
        let (mut ways, mut earners) = (1.0, 0.0);
        for dice in 1..=count {
            ways *= f64::from(count - dice + 1) / f64::from(dice);
            let chance = ways * reaches.powi(dice as i32) * (1.0 - reaches).powi((count - dice) as i32);
            earners += chance * f64::from(dice.min(kept));
        }
        mean += earners * f64::from(result - below);
        below = result;
    }
    mean
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.die.highest())?;
        let Some(Selection { keeps, highest, count }) = self.selection else { return Ok(()) };
        write!(f, "{}{}{count}", if keeps { 'k' } else { 'd' }, if highest { 'h' } else { 'l' })
    }
}
