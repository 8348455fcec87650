//! What the words of a text refer to in one campaign.

use std::{collections::HashSet, ops::Range};

use super::lurkers;
use crate::{
    campaign::{
        access::lookup::Campaign,
        kinds::{Foe, Lurker, Pack, Place, Region, Scene},
        reader::{self, Amount, Mention, Names},
        tables::{self, Source},
        typed::{id::Id, kind::ids},
    },
    rules::dice::Expression,
};

/// How many letters on either side of a save can belong to its sentence.
const NEAR: usize = 200;

/// What tapping some words does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Roll(Expression),
    /// With the words that name the save, and the sentence that they stand in.
    Save {
        name: String,
        sentence: String,
    },
    Summon(Id<Foe>, Amount),
    /// The foes of the place where the party is, which come only once.
    BringOn(Id<Lurker>),
    Open(Id<Place>),
    Draw(Source),
}

pub struct Glossary {
    names: Names,
    places: Vec<Id<Place>>,
    /// Each with the place's own foes of that sort.
    foes: Vec<(Id<Foe>, Option<Lurker>)>,
    tables: Vec<Source>,
    /// The names of one word that only the pack has, in lower case.
    everyday: HashSet<String>,
}

impl Glossary {
    /// For a text of a region, or of one `place` in it.
    pub fn of(campaign: &Campaign, region: Option<Id<Region>>, place: Option<Id<Place>>) -> Self {
        let places = own_level_first(region.map(|region| campaign.owned(region)).unwrap_or_default(), place);
        let is_here = place.is_some() && campaign.read(campaign.scene(), Scene::PLACE) == place;
        let own = place.map(|place| campaign.owned::<Lurker>(place)).unwrap_or_default();
        let own = own
            .iter()
            .filter_map(|lurker| Some((lurkers::template(campaign, lurker)?, is_here.then(|| lurker.clone()))));
        let foes: Vec<_> = own.chain(lurkers::bestiary(campaign, region).into_iter().map(|foe| (foe, None))).collect();
        let (tables, titles): (Vec<_>, Vec<_>) = tables::at_hand(campaign, region).into_iter().unzip();
        let keys: Vec<_> = places.iter().map(Place::key).collect();
        let monsters: Vec<_> = foes.iter().map(|(foe, _)| foe.name()).collect();
        let (packs, regions): (Vec<_>, Vec<_>) =
            foes.iter().partition(|(foe, own)| own.is_none() && foe.owner() == Pack::ID);
        let lower =
            |foes: Vec<&(Foe, _)>| foes.iter().map(|(foe, _)| foe.name().to_lowercase()).collect::<HashSet<_>>();
        Self {
            everyday: lower(packs).difference(&lower(regions)).filter(|name| !name.contains(' ')).cloned().collect(),
            names: Names::new(&keys, &monsters, &titles, &campaign.game().saves(campaign)),
            places: ids(&places),
            foes: foes.into_iter().map(|(foe, lurker)| (foe.id(), lurker)).collect(),
            tables,
        }
    }

    pub fn actions(&self, text: &str, is_bold: bool) -> Vec<(Range<usize>, Action)> {
        let mentions = reader::mentions(text, is_bold, &self.names);
        let saves: Vec<usize> =
            mentions.iter().filter(|it| matches!(it.1, Mention::Save(_))).map(|it| it.0.start).collect();
        let action = |at: &Range<usize>, mention| match mention {
            Mention::Dice(dice) => Action::Roll(dice),
            Mention::Save(name) => Action::Save { name, sentence: sentence_around(text, at, &saves).to_owned() },
            Mention::Monster { which, count } => match &self.foes[which] {
                // Another number of them are others.
                (_, Some(own)) if count == Amount::Fixed(1) || lurkers::count(own).as_ref() == Some(&count) => {
                    Action::BringOn(own.id())
                }
                (foe, _) => Action::Summon(*foe, count),
            },
            Mention::Room(which) => Action::Open(self.places[which]),
            Mention::Table(which) => Action::Draw(self.tables[which]),
        };
        // A bestiary's name may be an everyday word, such as Snuffer.
        let is_everyday = |words: &str| words.starts_with(char::is_lowercase) && self.everyday.contains(words);
        let mentions = mentions.into_iter();
        mentions
            .filter(|(at, _)| !is_everyday(&text[at.clone()]))
            .map(|(at, mention)| (at.clone(), action(&at, mention)))
            .collect()
    }
}

/// The sentence in which a save's words stand, as far as it is near them and about no other of the `saves`.
fn sentence_around<'a>(text: &'a str, words: &Range<usize>, saves: &[usize]) -> &'a str {
    let ends_one = |(at, letter): &(usize, char)| {
        let is_a_stop = ".!?".contains(*letter) && ![" vs", " Vs", " v"].iter().any(|it| text[..*at].ends_with(it));
        *letter == '\n' || (is_a_stop && text[at + 1..].starts_with(char::is_whitespace))
    };
    let before = text[..words.start].char_indices().rev().take(NEAR).take_while(|it| !ends_one(it));
    let after = text[words.end..].char_indices().map(|(at, letter)| (words.end + at, letter));
    let after = after.take(NEAR).take_while(|it| !ends_one(it));
    let start = before.last().map_or(words.start, |(at, _)| at);
    let end = after.last().map_or(words.end, |(at, letter)| at + letter.len_utf8());
    let place = saves.partition_point(|save| *save < words.start);
    let follows_another = saves[..place].last().is_some_and(|earlier| *earlier >= start);
    let end = saves.get(place + 1).map_or(end, |next| end.min(*next));
    text[if follows_another { words.start } else { start }..end].trim()
}

#[test]
fn a_saves_sentence_stops_at_a_full_stop_or_at_the_next_save() {
    let text = "A pit. Gas: save vs. poison or die; save vs breath or take 2d6. Loot.";
    assert_eq!(sentence_around(text, &(12..27), &[12, 36]), "Gas: save vs. poison or die;");
    assert_eq!(sentence_around(text, &(36..50), &[12, 36]), "save vs breath or take 2d6");
}

/// Keys may start again on each level, and a text means those of its own.
fn own_level_first(mut places: Vec<Place>, own: Option<Id<Place>>) -> Vec<Place> {
    let (mut keys, mut level_starts) = (HashSet::new(), 0);
    for (number, place) in places.iter().enumerate() {
        if !place.key().is_empty() && !keys.insert(place.key()) {
            (keys, level_starts) = (HashSet::from([place.key()]), number);
        }
        if Some(place.id()) == own {
            places.rotate_left(level_starts);
            break;
        }
    }
    places
}
