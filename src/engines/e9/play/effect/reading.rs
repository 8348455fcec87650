//! Reads an effect from a description, such as `All in a cone take 4d6; half on a save against Blast.`

use crate::{
    engines::e9::play::check::Check,
    rules::e9::{
        Save,
        effect::{Aim, Amount, Deed, Effect, Span},
        element::Element,
        mark::Mark,
        travel::TURNS_AN_HOUR,
    },
};

/// A description is read this far. What follows is lore.
const MOST_WORDS: usize = 120;

/// How long poison works, where its description does not say.
const USUAL_POISON: i32 = 3;

const SAVING: &str = "save saves saving";
const HARMING: &str = "take takes taking damage deal deals dealing lose loses suffer suffers";
const HEALING: &str = "regain regains heal heals restore restores recover recovers cures";
const ENDING: &str = "end ends cure cures lift lifts remove removes wake wakes";
const CREATURES: &str = "creature creatures foe foes ally allies target targets enemies";
const AFTER_DAMAGE: &str = "damage dmg hp hit points and or to on if unless each per from half save with as in when";
const NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const MARKS: [(Mark, &str); 18] = [
    (Mark::Blind, "blind blinded blindness"),
    (Mark::Concealed, "concealed invisible"),
    (Mark::Hobbled, "hobbled slowed entangled"),
    (Mark::Prone, "prone"),
    (Mark::Panicked, "panic panics panicked flee flees frightened"),
    (Mark::Stunned, "stunned dazed"),
    (Mark::Helpless, "helpless paralysed paralyzed paralysis petrified"),
    (Mark::Unconscious, "unconscious sleep sleeps asleep"),
    (Mark::Grabbed, "grabbed restrained stuck"),
    (Mark::Disarmed, "disarmed"),
    (Mark::Deafened, "deaf deafened"),
    (Mark::Confused, "confused confusion"),
    (Mark::Charmed, "charmed"),
    (Mark::Burning, "burning ablaze"),
    (Mark::Poisoned, "poisoned"),
    (Mark::Cursed, "cursed"),
    (Mark::Blessed, "blessed"),
    (Mark::Warded, "warded"),
];

const ELEMENTS: [(Element, &str); 9] = [
    (Element::Fire, "fire flame flames"),
    (Element::Cold, "cold frost"),
    (Element::Lightning, "lightning"),
    (Element::Thunder, "thunder"),
    (Element::Acid, "acid"),
    (Element::Poison, "poison venom"),
    (Element::Radiant, "radiant"),
    (Element::Psychic, "psychic"),
    (Element::Petrifying, "petrifying"),
];

pub fn read(text: &str) -> Effect {
    let text = text.to_lowercase().replace('−', "-");
    let words = Words::of(text.split("cantrip:").next().unwrap_or_default());
    let mut effect = Effect { aim: words.aim(), ..Effect::default() };
    words.read_numbers(&mut effect);
    effect.per_level = words.find("per each").is_some_and(|at| words.is(at + 1, "level") || words.is(at + 2, "level"));
    words.read_mark(&mut effect);
    words.read_save(&mut effect);
    if effect.deed == Deed::Nothing {
        words.read_other_deeds(&mut effect);
    }
    if words.is(0, "you your") && effect.is_kindly() && effect.aim == Aim::One && !words.has(CREATURES) {
        effect.aim = Aim::User;
    }
    effect
}

/// The words of a description, and the places of those that end a clause.
struct Words<'a>(Vec<&'a str>, Vec<usize>);

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        let mut words = Self(Vec::new(), Vec::new());
        for clause in text.split(['.', ',', ';', ':', '(', ')', '\n']) {
            let each = clause.split(|letter: char| !letter.is_alphanumeric() && !"+-".contains(letter));
            words.0.extend(each.filter(|word| !word.is_empty()).take(MOST_WORDS - words.0.len()));
            words.1.extend(words.0.len().checked_sub(1));
        }
        words
    }

    fn is(&self, at: usize, list: &str) -> bool {
        self.0.get(at).is_some_and(|word| is_in(word, list))
    }

    fn comes_after(&self, at: usize, list: &str) -> bool {
        at > 0 && self.is(at - 1, list)
    }

    fn find(&self, list: &str) -> Option<usize> {
        (0..self.0.len()).find(|at| self.is(*at, list))
    }

    fn has(&self, list: &str) -> bool {
        self.find(list).is_some()
    }

    /// Whether the word at `at` names what is saved against, and not what happens.
    fn names_a_save(&self, at: usize) -> bool {
        self.comes_after(at, "against vs versus v") || self.is(at + 1, SAVING)
    }

    /// The number at `at`, and the place of its last word: `2d6 + 1` has three.
    fn amount(&self, at: usize) -> Option<(Amount, usize)> {
        let spelt = NUMBERS.iter().position(|number| *number == self.0[at]).map(|place| place as i32 + 1);
        let spaced = self.0.get(at..at + 3).filter(|_| self.is(at + 1, "+ -"));
        let alone =
            || spelt.or(self.is(at, "a an").then_some(1)).map(Amount::plain).or_else(|| Amount::read(self.0[at]));
        spaced.and_then(|words| Some((Amount::read(&words.concat())?, at + 2))).or_else(|| Some((alone()?, at)))
    }

    fn mark(&self, at: usize) -> Option<Mark> {
        let listed = MARKS.iter().find(|(_, names)| self.is(at, names)).map(|(mark, _)| *mark);
        listed.or((self.is(at, "knocked") && self.is(at + 1, "down over flat")).then_some(Mark::Prone))
    }

    /// Whether dice that end at `at` count hit points, and not years, goblins or Strength.
    fn counts_hit_points(&self, at: usize) -> bool {
        self.1.contains(&at) || self.is(at + 1, AFTER_DAMAGE) || self.element(at) != Element::None
    }

    fn aim(&self) -> Aim {
        match () {
            _ if self.is(0, "one a") && !self.has("all everyone") => Aim::One,
            _ if self.has("all everyone every allies foes creatures party cone") => Aim::All,
            _ => Aim::One,
        }
    }

    /// Sorts each number by the word that follows it.
    fn read_numbers(&self, effect: &mut Effect) {
        let numbers = (0..self.0.len()).filter(|at| !self.comes_after(*at, "+ -") || self.0[*at].contains('d'));
        for (start, (amount, at)) in numbers.filter_map(|start| Some((start, self.amount(start)?))) {
            let is_a_duration = self.comes_after(start, "for lasts") || (start > 0 && self.mark(start - 1).is_some());
            match () {
                _ if self.comes_after(at, "level") => effect.level = amount.bonus,
                _ if self.is(at + 1, "round rounds") && is_a_duration => {
                    (effect.lasts, effect.span) = (amount, Span::Rounds);
                }
                _ if self.is(at + 1, "turn turns") && is_a_duration => {
                    (effect.lasts, effect.span) = (amount, Span::Turns)
                }
                _ if self.is(at + 1, "minute minutes") && is_a_duration => {
                    // A round is six seconds, and a turn ten minutes.
                    let minutes = amount.bonus + amount.dice * (amount.sides as i32 + 1) / 2;
                    let (count, span) =
                        if minutes < 10 { (minutes * 10, Span::Rounds) } else { (minutes / 10, Span::Turns) };
                    (effect.lasts, effect.span) = (Amount::plain(count), span);
                }
                _ if self.is(at + 1, "hour hours") && is_a_duration => {
                    let (dice, bonus) = (amount.dice * TURNS_AN_HOUR, amount.bonus * TURNS_AN_HOUR);
                    (effect.lasts, effect.span) = (Amount { dice: dice.min(100), bonus, ..amount }, Span::Turns);
                }
                _ if self.is(at + 1, "round rounds turn turns hour hours") => {}
                _ if self.is(at + 1, CREATURES) && amount != Amount::plain(1) => {
                    (effect.aim, effect.most) = (Aim::Several, amount);
                }
                _ if effect.deed != Deed::Nothing => {}
                _ if self.is(at + 1, "hit") && self.is(at + 2, "die dice") && self.has(HEALING) => {
                    (effect.deed, effect.amount) = (Deed::Mend, amount);
                }
                _ if !self.counts_hit_points(at) || self.comes_after(start, "extra additional") => {}
                _ if amount.dice == 0 && !self.is(at + 1, "damage hp hit") => {}
                _ if self.0[..start].iter().rev().take(4).any(|word| is_in(word, HEALING)) => {
                    (effect.deed, effect.amount) = (Deed::Heal, amount);
                }
                _ if self.has(HARMING) || self.has(SAVING) => {
                    (effect.deed, effect.amount, effect.element) = (Deed::Harm, amount, self.element(at));
                }
                _ => {}
            }
        }
    }

    /// The element that is named just after the damage at `at`.
    fn element(&self, at: usize) -> Element {
        let after = at + 1 + usize::from(self.is(at + 1, "of"));
        ELEMENTS.iter().find(|(_, names)| self.is(after, names)).map_or(Element::None, |(element, _)| *element)
    }

    fn read_mark(&self, effect: &mut Effect) {
        let named = |at: usize| self.mark(at);
        let first = (0..self.0.len()).filter(|at| !self.names_a_save(*at)).find_map(|at| Some((at, named(at)?)));
        let ending = self.find(ENDING).filter(|at| *at == 0 || self.comes_after(*at, "and it")).or(self.find("longer"));
        let object = ending.and_then(|ending| {
            (ending + 1..ending + 4).find_map(|at| match () {
                _ if self.is(at, "poison venom") => Some(Mark::Poisoned),
                _ if self.is(at, "curse") => Some(Mark::Cursed),
                _ if self.is(at, "fear") => Some(Mark::Panicked),
                _ => named(at),
            })
        });
        let eases_saves = self.find("saves").is_some_and(|at| self.is(at + 2, "easier"));
        effect.cures = object.is_some();
        effect.mark = match first {
            _ if effect.cures => object,
            _ if eases_saves => Some(if self.has("fear") { Mark::Heartened } else { Mark::Blessed }),
            // A mark is a state that someone is put in, and not a word such as the one in `burning oil`.
            Some((at, mark)) if self.comes_after(at, "is are be or and + fall falls become becomes knocked to") => {
                Some(mark)
            }
            _ => None,
        };
    }

    fn read_save(&self, effect: &mut Effect) {
        let Some(at) = self.find(SAVING).filter(|at| !self.is(at + 2, "easier") && !self.comes_after(*at, "no")) else {
            return;
        };
        let near = [&self.0[at + 1..self.0.len().min(at + 4)], &self.0[at.saturating_sub(1)..at]].concat().join(" ");
        effect.halves = effect.deed == Deed::Harm && self.has("half halves halved");
        effect.save = Some(match Check::save_named(&near) {
            Some(Check::Save(save)) => save,
            _ if self.has("poison venom die dies") => Save::Doom,
            _ if effect.deed == Deed::Harm => Save::Blast,
            _ => Save::Curse,
        });
    }

    fn read_other_deeds(&self, effect: &mut Effect) {
        let is_fatal = (0..self.0.len()).any(|at| self.is(at, "die dies death") && self.comes_after(at, "or"));
        if effect.save.is_some() && is_fatal {
            effect.deed = Deed::Fell;
        } else if effect.save.is_some() && effect.mark.is_none() && self.has("poison venom") {
            effect.mark = Some(Mark::Poisoned);
        } else if effect.mark.is_none() && effect.span == Span::Turns && self.has("light daylight") {
            effect.deed = Deed::Light;
        }
        if effect.mark == Some(Mark::Poisoned) && !effect.cures && effect.span == Span::Open {
            (effect.lasts, effect.span) = (Amount::plain(USUAL_POISON), Span::Rounds);
        }
    }
}
