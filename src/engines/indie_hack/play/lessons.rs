//! The rules, a sentence or two each, for a campaign that teaches them as they come up.

use std::collections::BTreeMap;

use super::{bonds, challenge, exploit, falls, help, manner};
use crate::{
    campaign::{
        Any, Campaign, Id,
        kinds::{Character, Creature, Detail, Foe, Form},
    },
    engines::indie_hack::{
        records::Roll,
        terms::{Manner, Purpose},
    },
    rules::{
        Word,
        indie_hack::{Grade, Harm, Role, Side},
        word::words,
    },
};

words! {
    /// One rule. Its label is what is said of it, in the usual terms.
    pub enum Lesson {
        Talk = "talk" "Talk is rolled like anything else. Win, and you write what changes in them. Lose, and the GM does, but no one is hurt.",
        Search = "search" "Win a search, and you say what is there to find, to exploit here or in the next scene. Lose, and the GM adds a sign of trouble.",
        Feat = "feat" "Losing a feat is a setback. If it could wound, mark it Danger.",
        Save = "save" "A save is your answer to danger: Tough for what hurts, Precise for what might miss, Clever for what tricks.",
        Attack = "attack" "Your weapon picks the attribute, and the foe adds its challenge level (CL) to the Light Die. Foes never roll: when you lose, they strike.",
        Range = "range" "This foe is out of reach. Use a weapon that carries further, or spend a scene detail to move in.",
        Skill = "skill" "Only you can try your skills. If you lose, the GM may take this one away until you rest.",
        Exploit = "exploit" "Tap a detail that bears on this roll, and say how. It moves the Light Die by 1, once a scene.",
        Help = "help" "A friend, an aptitude or your Masters can lend a Dark Die, and you pick one. Take a friend’s and you are grateful; refuse it and they resent you.",
        Hard = "hard" "A hard detail is a lasting change, written on someone or something. The wider the win, the more gets written.",
        Loss = "loss" "There is no plain failure: when Light wins, the GM writes what goes wrong.",
        Price = "price" "A win by 1 has a price, which falls on the winner’s own side.",
        Scene = "scene" "A win by 3 adds a scene detail: a change to the place or the tactics, for anyone to exploit.",
        Ally = "ally" "A win by 4 lets an ally write a detail too.",
        Pile = "pile" "When Light wins by 4, the GM writes a second detail: another foe joins in, or luck turns.",
        Question = "question" "This detail is a question, and the GM must answer it truly.",
        Wound = "wound" "Each wound fills a pip of Fallen. Armour with a pip to spare can take it for you.",
        Fell = "fell" "Each wound fills one of a foe’s pips, and it falls when they are full.",
        Fates = "fates" "With every pip full you are out of action, not dead. Face the Fates, and hear their price.",
        Bond = "bond" "If this will outlast the scene, make it a relationship. It joins the web, and can be exploited anywhere.",
        Rest = "rest" "Rest turns wounds into scars. They fill no pip, stay for good, and can be exploited like any detail.",
        Masters = "masters" "Everyone serves Masters, who lend a Dark Die once a scene and give orders in return. The GM can pick one from Suggested orders. Make enough friends, and you can overthrow them.",
    }
}

/// Where a lesson is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Aiming(Id<Roll>),
    Exploiting(Id<Roll>),
    Helping(Id<Roll>),
    Writing(Id<Detail>),
    /// It is being written on another device.
    Watching(Id<Detail>),
    Written(Id<Detail>),
    Resting,
    Serving,
}

impl Moment {
    /// The record with which its lesson stays.
    pub fn subject(self, campaign: &Campaign) -> Id<Any> {
        match self {
            Self::Aiming(roll) | Self::Exploiting(roll) | Self::Helping(roll) => roll.any(),
            Self::Writing(detail) | Self::Watching(detail) | Self::Written(detail) => detail.any(),
            Self::Resting | Self::Serving => campaign.scene().any(),
        }
    }

    /// The rules that come up in it, the most pressing first.
    fn lessons(self, campaign: &Campaign) -> Vec<Lesson> {
        // The first roll has enough to explain, so exploits wait for the second and help for the third.
        let is_after = |rolls: usize| campaign.recent::<Roll>(rolls + 1).len() > rolls;
        let when = |applies: bool, lesson: Lesson| Vec::from_iter(applies.then_some(lesson));
        match self {
            Self::Aiming(roll) => campaign.get(roll).map(|roll| of_aim(campaign, &roll)),
            Self::Exploiting(roll) => campaign
                .get(roll)
                .map(|roll| when(is_after(1) && !exploit::offers(campaign, &roll, false).is_empty(), Lesson::Exploit)),
            Self::Helping(roll) => campaign
                .get(roll)
                .map(|roll| when(is_after(2) && !help::offers(campaign, &roll).is_empty(), Lesson::Help)),
            Self::Writing(detail) => campaign.get(detail).map(|detail| of_owed(campaign, &detail)),
            Self::Watching(detail) => campaign.get(detail).map(|it| when(it.side() == Side::Light, Lesson::Loss)),
            Self::Written(detail) => campaign.get(detail).map(|detail| {
                let has_felled =
                    falls::keeps_down(campaign, &detail) && campaign.get_as::<Character>(detail.owner()).is_some();
                [when(has_felled, Lesson::Fates), when(bonds::likeliest(campaign, &detail).is_some(), Lesson::Bond)]
                    .concat()
            }),
            Self::Resting => Some(vec![Lesson::Rest]),
            Self::Serving => Some(vec![Lesson::Masters]),
        }
        .unwrap_or_default()
    }
}

fn of_aim(campaign: &Campaign, roll: &Roll) -> Vec<Lesson> {
    let is_too_far = challenge::is_out_of_range(campaign, roll);
    let own = match (roll.purpose(), manner::of(campaign, roll)) {
        (Purpose::Attack, _) => Some(Lesson::Attack),
        (Purpose::Save, _) => Some(Lesson::Save),
        (Purpose::Skill, _) => Some(Lesson::Skill),
        (Purpose::Plain, Manner::Talk) => Some(Lesson::Talk),
        (Purpose::Plain, Manner::Search) => Some(Lesson::Search),
        (Purpose::Plain, Manner::Feat) => Some(Lesson::Feat),
        _ => None,
    };
    own.into_iter().chain(is_too_far.then_some(Lesson::Range)).collect()
}

fn of_owed(campaign: &Campaign, detail: &Detail) -> Vec<Lesson> {
    let granted = match (detail.role(), detail.granted(), detail.side()) {
        _ if detail.form() == Form::Question => Lesson::Question,
        (Role::Cost, ..) => Lesson::Price,
        (Role::Ally, _, Side::Light) => Lesson::Pile,
        (Role::Ally, ..) => Lesson::Ally,
        (_, Grade::Scene, _) => Lesson::Scene,
        (.., Side::Light) => Lesson::Loss,
        (.., Side::Dark) => Lesson::Hard,
    };
    let victim = campaign.get_as::<Creature>(detail.owner()).filter(|_| detail.harm() == Harm::Damage);
    let wound = victim.map(|victim| if victim.is::<Foe>() { Lesson::Fell } else { Lesson::Wound });
    wound.into_iter().chain([granted]).collect()
}

/// What one device has been taught of one campaign: each lesson, and the record with which it is still shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Taught(BTreeMap<Lesson, Option<Id<Any>>>);

impl Taught {
    pub fn read(stored: &str) -> Self {
        let read = |word: &str| {
            let (key, subject) = word.split_once('=')?;
            Some((Lesson::from_key(key)?, Id::parse(subject)))
        };
        Self(stored.split_whitespace().filter_map(read).collect())
    }

    pub fn written(&self) -> String {
        let word = |(lesson, subject): (&Lesson, &Option<Id<Any>>)| {
            format!("{}={}", lesson.key(), subject.map(|id| id.to_string()).unwrap_or_default())
        };
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The lesson to show at a moment. One that came with a roll that was then cancelled is given again.
    pub fn due(&self, campaign: &Campaign, moment: Moment) -> Option<Lesson> {
        if !campaign.root().teaches() || Lesson::ALL.iter().all(|lesson| self.0.get(lesson) == Some(&None)) {
            return None;
        }
        let is_dropped = |id| campaign.recall(id).is_some() && campaign.get::<Any>(id).is_none();
        moment.lessons(campaign).into_iter().find(|lesson| match self.0.get(lesson) {
            Some(shown) => shown.is_some_and(|with| with == moment.subject(campaign) || is_dropped(with)),
            None => true,
        })
    }

    /// Notes that a lesson has been on the screen, unless it was dismissed or seen elsewhere first.
    pub fn see(&mut self, campaign: &Campaign, lesson: Lesson, moment: Moment) {
        if self.due(campaign, moment) == Some(lesson) {
            self.show(lesson, moment.subject(campaign));
        }
    }

    pub fn show(&mut self, lesson: Lesson, with: Id<Any>) {
        self.0.insert(lesson, Some(with));
    }

    pub fn dismiss(&mut self, lessons: &[Lesson]) {
        self.0.extend(lessons.iter().map(|lesson| (*lesson, None)));
    }
}
