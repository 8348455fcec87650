//! The log of one throw: it hands out dice, real or rolled, and notes each beside the facts that it led to.

use super::facts::{Asking, Fact, Links, Verdict};
use crate::{
    campaign::glance::{DROPPED, logged_dice},
    rules::dice::{Dice, Entered},
};

/// The most bytes of facts and faces that a throw keeps, so that a horde's attack is still a small write to storage.
const LONGEST: usize = 38_000;

/// The dice of a throw under way, and what has come of it so far.
pub struct ThrowLog<'a> {
    entered: Entered<'a>,
    /// Rolls whatever was not entered. Without it, the log only finds out what is wanted next.
    rest: Option<&'a mut dyn Dice>,
    /// How many dice were rolled since the last line.
    rolled: usize,
    /// How many of those came before the first that is missing, if it is among them.
    missing: Option<usize>,
    asking: Option<Asking>,
    /// The facts of each line, and whether it is the GM's secret.
    lines: Vec<(Vec<Fact>, bool)>,
    /// What the first missing die is for, if the throw's action does not say.
    pub wanted_for: Option<Asking>,
    pub faces: String,
    pub verdict: Verdict,
    pub succeeded: bool,
}

impl<'a> ThrowLog<'a> {
    pub fn new(entered: &'a [u32], rest: Option<&'a mut dyn Dice>) -> Self {
        Self {
            entered: Entered::new(entered),
            rest,
            rolled: 0,
            missing: None,
            asking: None,
            lines: Vec::new(),
            wanted_for: None,
            faces: String::new(),
            // A throw waits for its dice, and its target may be healed or taken out of play meanwhile.
            verdict: Verdict::TooLate,
            succeeded: true,
        }
    }

    /// Says what the next dice are for.
    pub fn ask(&mut self, purpose: Asking) {
        self.asking = Some(purpose);
    }

    /// Says afterwards what a missing die of this line was for, given how many came before it.
    pub fn explain(&mut self, purpose: impl FnOnce(usize) -> Option<Asking>) {
        if let Some(place) = self.missing {
            self.wanted_for = purpose(place);
        }
    }

    /// How many dice were rolled since the last line.
    pub fn rolled(&self) -> usize {
        self.rolled
    }

    /// Ends a line with these facts.
    pub fn say(&mut self, facts: impl IntoIterator<Item = Fact>) {
        self.end_line(facts.into_iter().collect(), false);
    }

    /// As [`Self::say`], unless there are none.
    pub fn say_any(&mut self, facts: impl IntoIterator<Item = Fact>) {
        let facts: Vec<Fact> = facts.into_iter().collect();
        if !facts.is_empty() {
            self.say(facts);
        }
    }

    /// Ends a line that only the GM may read, dice and all.
    pub fn confide(&mut self, facts: impl IntoIterator<Item = Fact>) {
        self.end_line(facts.into_iter().collect(), true);
    }

    pub fn has_secrets(&self) -> bool {
        self.lines.iter().any(|(_, is_secret)| *is_secret)
    }

    fn end_line(&mut self, facts: Vec<Fact>, is_secret: bool) {
        self.lines.push((facts, is_secret));
        self.faces.truncate(self.faces.trim_end_matches(' ').len());
        self.faces.push('\n');
        (self.rolled, self.missing) = (0, None);
    }

    /// The facts and the faces to store, of the open lines or the secret ones.
    ///
    /// Lines past [`LONGEST`] are dropped, and it says so. What they did stands.
    pub fn written(&self, links: &Links, are_secret: bool) -> (String, String) {
        let (mut facts, mut faces) = (String::new(), String::new());
        let lines = self.lines.iter().zip(self.faces.split_inclusive('\n'));
        let lines: Vec<_> = lines.filter(|((_, is_secret), _)| *is_secret == are_secret).collect();
        for (place, ((line, _), dice)) in lines.iter().enumerate() {
            let left = lines.len() - place;
            if facts.len() + faces.len() >= LONGEST && left > 1 {
                facts += &links.write(&[Fact::LeftOut { lines: left as i32 }]);
                break;
            }
            facts += &(links.write(line) + "\n");
            faces += dice;
        }
        (facts.trim_end().to_owned(), faces.trim_end().to_owned())
    }

    /// The sides of the first die that is missing, and how many entered faces came before it.
    pub fn wanted(&self) -> (Option<u32>, usize) {
        (self.entered.wanted().filter(|_| self.rest.is_none()), self.entered.used())
    }
}

impl Dice for ThrowLog<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let had_all = self.entered.wanted().is_none();
        let mut face = self.entered.roll(sides);
        if self.entered.wanted().is_some() {
            match &mut self.rest {
                Some(dice) => face = dice.roll(sides),
                None if had_all => (self.wanted_for, self.missing) = (self.asking.clone(), Some(self.rolled)),
                None => {}
            }
        }
        self.rolled += 1;
        self.faces += &format!("{sides}:{face} ");
        face
    }

    fn drop_die(&mut self, since: usize) {
        if let Some((end, _)) = self.faces.rmatch_indices(' ').nth(since) {
            self.faces.insert(end, DROPPED);
        }
    }
}

/// The sides and face of each die in one line of a throw's faces.
pub fn dice_in(line: &str) -> Vec<(u32, u32)> {
    logged_dice(line).into_iter().map(|die| (die.sides, die.face)).collect()
}
