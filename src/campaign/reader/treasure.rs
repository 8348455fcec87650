//! The treasure in a room's text.

use std::collections::HashSet;

use super::{
    amount::Amount,
    key::LABELS,
    magic_item, statement,
    sum::{AFTER_NAME, Sum, names_goods, sums},
    treasure_line::{entries, takes_price, without_place},
    word::{Word, capitalised, has_any, is_among, plain, sentences, starts_with_any, words},
};

const DEALS: &str = "wager wagers bet bets reward rewards bounty pay pays paid offer offers cost costs fee toll bribe \
    ransom give gives demand demands charge charges buy buys sell sells";
const HOLDERS: &str = "chest chests bag bags sack sacks pouch pouches purse coffer strongbox pile hoard contain \
    contains containing hold holds holding has have carry carries";
const JEWELS: &str = "necklace ring bracelet brooch amulet pendant crown circlet torc";
const PREPOSITIONS: &str = "of with in on at to for from under behind inside by into";
/// Those who may have coins, and are never bought.
const FOLK: &str = "acolyte adventurer bandit beggar berserker brigand bugbear cleric cultist dwarf dwarves elf elves \
    fighter ghoul giant gnoll gnome goblin guard halfling harpy harpies hobgoblin knight kobold lizardfolk lizardman \
    lizardmen man men mercenary mercenaries merchant minotaur monk noble ogre orc peasant pilgrim pirate priest raider \
    robber sailor skeleton smuggler soldier thief thieves thug trader troglodyte troll veteran villager warrior wight \
    wizard woman women zombie";
/// How many words back a thing may have been counted.
const RECALL: usize = 60;

/// One line of treasure.
#[derive(Clone, Debug, PartialEq)]
pub struct Treasure {
    /// "Silver snuffer", or for coins "Gold pieces", "Silver pieces" or "Coins".
    pub name: String,
    /// It is money, not a thing with a price.
    pub is_coins: bool,
    /// How many things, or coins of that metal. Dice if the text gives dice.
    pub count: Amount,
    /// The worth of one, in hundredths of a coin (gp or "coin" 100, sp 10, cp 1, ep 50, pp 500). 0 if not given.
    pub hundredths: i32,
}

/// The likely treasure in a room's text, or just what its "Treasure:" line says.
pub fn treasure(text: &str) -> Vec<Treasure> {
    match statement::clauses(text, statement::TREASURE) {
        Some(clauses) => clauses.into_iter().flat_map(listed).collect(),
        None => guessed(text),
    }
}

/// "400 gp, a sword +1 and a rope". Any sentence after the list is prose.
fn listed(clause: &str) -> Vec<Treasure> {
    if starts_with_any(clause, "none nothing no") && sums(clause).is_empty() {
        return Vec::new();
    }
    let first = sentences(clause).next().filter(|first| !sums(first).is_empty()).unwrap_or(clause);
    let entries = entries(first.trim_end_matches('.')).into_iter();
    entries.flat_map(stated).chain(guessed(&clause[first.len()..])).collect()
}

/// "140 coins", "3 garnets (50 coins each)" or "a flask of oil".
fn stated(clause: &str) -> Vec<Treasure> {
    let whole = |text: &str| {
        let counted = Amount::starting(text).filter(|(length, _)| text[*length..].starts_with([' ', 'x']));
        let (length, count) = counted.unwrap_or((0, Amount::Fixed(1)));
        let name = if length > 0 { text[length..].trim_start().trim_start_matches("x ") } else { text };
        (capitalised(&plain(without_place(name))), count)
    };
    let sums = sums(clause);
    let bracket = sums.last().and_then(|sum| clause[..sum.place.start].rfind('('));
    match (&sums[..], bracket) {
        ([], _) if starts_with_any(clause, "none nothing no") => Vec::new(),
        ([], _) => vec![thing(whole(clause), None, false)],
        ([sum], Some(bracket)) => {
            vec![thing(whole(&clause[..bracket]), Some(sum), has_any(&clause[bracket..], "each apiece"))]
        }
        ([sum], None) if sum.place.start == 0 => vec![coins(sum)],
        _ => guessed(clause),
    }
}

fn guessed(text: &str) -> Vec<Treasure> {
    let (mut found, mut earlier, mut magic) = (Vec::new(), Vec::new(), HashSet::new());
    for sentence in sentences(text) {
        let priced = priced(sentence, &earlier[earlier.len().saturating_sub(RECALL)..]);
        let things = priced.iter().filter(|it| !it.is_coins);
        let known: HashSet<_> = things.map(|it| noun(&it.name).to_lowercase()).collect();
        let items = if has_any(sentence, DEALS) { Vec::new() } else { magic_item::find(sentence) };
        let is_new = |(name, _): &(String, Amount)| {
            !known.contains(&noun(name).to_lowercase()) && magic.insert(name.to_lowercase())
        };
        found.extend(priced);
        found.extend(items.into_iter().filter(is_new).map(|item| thing(item, None, false)));
        earlier.extend(words(sentence));
    }
    found
}

/// Coins, and things with a price. `earlier` are the words before the sentence.
fn priced(sentence: &str, earlier: &[Word]) -> Vec<Treasure> {
    let sums = sums(sentence);
    let mut found = Vec::new();
    let mut is_deal = false;
    for (at, sum) in sums.iter().enumerate() {
        let before = &sentence[at.checked_sub(1).map_or(0, |last| sums[last].place.end)..sum.place.start];
        let after = &sentence[sum.place.end..sums.get(at + 1).map_or(sentence.len(), |next| next.place.start)];
        let lead: Vec<Word> = words(before).skip_while(|word| at > 0 && word.is("each apiece and")).collect();
        let next = words(after).next().filter(Word::runs_on);
        is_deal |= has_any(before, DEALS);
        let is_price = lead.last().is_some_and(|word| word.is("for")) || before.ends_with("for a total of ");
        if is_deal || is_price || next.is_some_and(|word| word.is(DEALS)) {
            continue;
        }
        let near = || lead.iter().rev().take(3);
        let is_each = next.is_some_and(|word| word.is("each apiece ea")) || near().any(|word| word.is("each"));
        let is_valued = near().any(|word| word.is("worth value valued")) || next.is_some_and(|word| word.is("value"));
        let is_among_coins = at + 1 < sums.len() && words(after).all(|word| word.is("and"));
        let (subject, count) = subject(before, &lead);
        let is_owned = is_folk(noun(&subject));
        let is_tagged = match before.trim_end().chars().next_back() {
            Some('(') => true,
            Some(',') => is_each || (count == Amount::Fixed(1) && takes_price(&subject)),
            _ => false,
        };
        let is_tagged = is_tagged
            && !is_owned
            && !lead.is_empty()
            && !is_among_coins
            && sum.hundredths == 100
            && !near().any(|word| word.is(HOLDERS));
        // "7x 50gp gems"
        let is_priced = names_goods(after);
        let times = lead.iter().rev().find(|word| !word.is("x")).and_then(|word| Amount::starting(word.text));
        found.push(match times {
            _ if is_valued || is_tagged => {
                let recalled = count_of(noun(&subject), earlier).filter(|_| is_each && count == Amount::Fixed(1));
                thing((subject, recalled.unwrap_or(count)), Some(sum), is_each)
            }
            Some((_, count)) if is_priced => {
                thing((name(after, &words(after).collect::<Vec<_>>()), count), Some(sum), true)
            }
            _ if is_each && (is_owned || has_any(before, HOLDERS)) => in_each(&coins(sum), &count),
            _ => coins(sum),
        });
    }
    found
}

fn is_folk(noun: &str) -> bool {
    is_among(noun, FOLK) || noun.strip_suffix('s').is_some_and(|one| is_among(one, FOLK))
}

fn coins(sum: &Sum) -> Treasure {
    Treasure { name: sum.coin.to_owned(), is_coins: true, count: sum.count.clone(), hundredths: sum.hundredths }
}

/// All the coins, where several chests or people have as many each.
fn in_each(coins: &Treasure, holders: &Amount) -> Treasure {
    let (Amount::Fixed(each), Amount::Fixed(holders)) = (&coins.count, holders) else { return coins.clone() };
    Treasure { count: Amount::Fixed(each.saturating_mul(*holders.max(&1))), ..coins.clone() }
}

/// The "lamps" of "Tall lamps of brass".
fn noun(name: &str) -> &str {
    let head = words(name).take_while(|word| !word.is("of"));
    head.filter(|word| word.text.starts_with(char::is_alphabetic)).last().map_or("", |word| word.text)
}

/// The count that these words last gave a noun, as in "three speckled eggs".
fn count_of(noun: &str, words: &[Word]) -> Option<Amount> {
    let mut places = (0..words.len()).rev().filter(|at| words[*at].is(noun));
    places.find_map(|at| {
        let pairs = words[..=at].windows(2).rev().take(3);
        let mut lead = pairs.take_while(|pair| pair[1].runs_on() && !pair[1].is(PREPOSITIONS));
        lead.find_map(|pair| Amount::starting(pair[0].text)).map(|(_, count)| count)
    })
}

fn thing((name, count): (String, Amount), worth: Option<&Sum>, is_each: bool) -> Treasure {
    let total = worth.map_or(0, |sum| match &sum.count {
        Amount::Fixed(count) => count.saturating_mul(sum.hundredths),
        Amount::Rolled(dice) => dice.twice_mean().saturating_mul(sum.hundredths) / 2,
    });
    let hundredths = match count {
        Amount::Fixed(count) if !is_each => total / count.max(1),
        _ => total,
    };
    let name = if name.is_empty() { "Valuables".to_owned() } else { name };
    Treasure { name, is_coins: false, count, hundredths }
}

/// The last thing that these words bring in with a count or an article.
fn subject(text: &str, lead: &[Word]) -> (String, Amount) {
    let opens = |at: &usize| {
        let is_object = at.checked_sub(1).is_some_and(|before| lead[before].is(PREPOSITIONS));
        let is_jewel = || lead[*at..].iter().take(4).any(|word| word.is(JEWELS));
        (!is_object || is_jewel())
            && !lead[*at].gap.ends_with('#')
            && !lead[..*at].last().is_some_and(|word| word.is("dc") || (word.is(LABELS) && lead[*at].runs_on()))
            && *at + 1 < lead.len()
            && (lead[*at].is("the") || Amount::starting(lead[*at].text).is_some())
    };
    let Some(at) = (0..lead.len()).rfind(opens) else { return (name(text, lead), Amount::Fixed(1)) };
    let (length, count) = Amount::starting(&text[lead[at].start..]).unwrap_or((1, Amount::Fixed(1)));
    let first = lead.partition_point(|word| word.start < lead[at].start + length);
    (name(text, &lead[first..]), count)
}

fn name(text: &str, words: &[Word]) -> String {
    let belongs = |(at, word): &(usize, &Word)| {
        !word.is(AFTER_NAME) && (*at == 0 || word.runs_on() || *at == 1 && word.gap == ", ")
    };
    let last = words.iter().enumerate().take(6).take_while(belongs).filter(|(_, word)| !word.is("of a the")).last();
    last.map(|(_, last)| capitalised(&plain(&text[words[0].start..last.end()]))).unwrap_or_default()
}
