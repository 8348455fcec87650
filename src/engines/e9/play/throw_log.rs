//! The log of one throw: it hands out dice, real or rolled, and notes each beside the line that it led to.

use crate::{
    campaign::wording::joined,
    rules::dice::{Dice, Entered},
};

/// The most bytes of text and faces that a throw keeps, so that a horde's attack is still a small write to storage.
const LONGEST: usize = 31_000;

/// The dice of a throw under way, and what has been said of it so far.
pub struct ThrowLog<'a> {
    entered: Entered<'a>,
    /// Rolls whatever was not entered. Without it, the log only finds out what is wanted next.
    rest: Option<&'a mut dyn Dice>,
    /// The sides of the dice rolled since the last line.
    rolled: Vec<u32>,
    asking: String,
    /// In an attack: how many dice come before the damage, and who would save after it.
    blow: Option<(usize, String)>,
    /// What the first missing die is for.
    pub wanted_for: Option<String>,
    pub faces: String,
    pub text: String,
    pub verdict: String,
    pub succeeded: bool,
}

impl<'a> ThrowLog<'a> {
    pub fn new(entered: &'a [u32], rest: Option<&'a mut dyn Dice>) -> Self {
        Self {
            entered: Entered::new(entered),
            rest,
            rolled: Vec::new(),
            asking: String::new(),
            blow: None,
            wanted_for: None,
            faces: String::new(),
            text: String::new(),
            verdict: String::new(),
            succeeded: true,
        }
    }

    /// Says what the next dice are for.
    pub fn ask(&mut self, purpose: String) {
        (self.asking, self.blow) = (purpose, None);
    }

    /// Says that the next dice are an attack's, of which the first `sneaking` are a Stealth check.
    pub fn ask_attack(&mut self, attacker: String, sneaking: u32, target: String) {
        (self.asking, self.blow) = (attacker, Some((sneaking as usize, target)));
    }

    /// Ends a line with these sentences.
    pub fn say(&mut self, sentences: &[String]) {
        self.text += &(joined(sentences, " ").replace('\n', " ") + "\n");
        self.faces.truncate(self.faces.trim_end_matches(' ').len());
        self.faces.push('\n');
        self.rolled.clear();
    }

    /// Ends a throw that waited for its dice while its target was healed or taken out of play.
    pub fn come_too_late(&mut self) {
        self.verdict = "Too late, or not needed".to_owned();
    }

    /// Drops the lines past [`LONGEST`] and their dice, and says so. What they did stands.
    pub fn abridge(&mut self) {
        let (mut text, mut faces, mut dropped) = (0, 0, 0);
        for (line, dice) in self.text.split_inclusive('\n').zip(self.faces.split_inclusive('\n')) {
            if text + faces < LONGEST {
                (text, faces) = (text + line.len(), faces + dice.len());
            } else {
                dropped += 1;
            }
        }
        if dropped > 1 {
            self.text.truncate(text);
            self.faces.truncate(faces);
            self.say(&[format!("{dropped} more lines are left out. The result and all hit points take them in.")]);
        }
    }

    /// The sides of the first die that is missing, and how many entered faces came before it.
    pub fn wanted(&self) -> (Option<u32>, usize) {
        (self.entered.wanted().filter(|_| self.rest.is_none()), self.entered.used())
    }

    fn purpose(&self, sides: u32) -> String {
        let Some((sneaking, target)) = &self.blow else { return self.asking.clone() };
        match self.rolled.get(*sneaking..) {
            _ if self.rolled.len() < *sneaking => format!("{}: Stealth", self.asking),
            _ if sides == 6 => format!("{}: damage", self.asking),
            Some(since) if since.contains(&6) => format!("{target}: save"),
            _ => format!("{}: attack", self.asking),
        }
    }
}

impl Dice for ThrowLog<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let mut face = self.entered.roll(sides);
        if self.entered.wanted().is_some() {
            match &mut self.rest {
                Some(dice) => face = dice.roll(sides),
                None if self.wanted_for.is_none() => self.wanted_for = Some(self.purpose(sides)),
                None => {}
            }
        }
        self.rolled.push(sides);
        self.faces += &format!("{sides}:{face} ");
        face
    }
}

/// The sides and face of each die in one line of a throw's faces.
pub fn dice_in(line: &str) -> Vec<(u32, u32)> {
    let die = |die: &str| die.split_once(':').and_then(|(sides, face)| Some((sides.parse().ok()?, face.parse().ok()?)));
    line.split([' ', '\n']).filter_map(die).collect()
}
