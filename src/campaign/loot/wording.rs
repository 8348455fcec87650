//! Loot in words.

use crate::campaign::{
    access::lookup::Campaign,
    kinds::{Event, Happening, Item, Root},
    reader::{Amount, Treasure},
    typed::{id::Id, kind::Any},
    wording::{capital, joined, when},
};

pub fn coins(count: i32) -> String {
    format!("{count} {}", if count == 1 { "coin" } else { "coins" })
}

/// `140 coins`, `3 × Garnet` or `Torches: none left`.
pub fn label(item: &Item) -> String {
    match super::count(item) {
        count if is_plain_coins(item) => coins(count),
        _ if item.money() => item.title(),
        0 => format!("{}: none left", item.title()),
        count => Amount::Fixed(count).of(&item.title()),
    }
}

/// `worth 60`, or nothing.
pub fn worth(item: &Item) -> String {
    when(super::value(item) > 0 && !is_plain_coins(item), &format!("worth {}", super::value(item)))
}

fn is_plain_coins(item: &Item) -> bool {
    item.money() && item.name() == super::PLAIN_COINS
}

pub fn treasure_in_words(Treasure { name, is_coins, count, hundredths }: &Treasure) -> String {
    match is_coins {
        true => format!("{count} {}", name.to_lowercase()),
        false => joined(
            &[
                count.of(name),
                when(
                    *hundredths >= 100,
                    &format!("worth {}{}", hundredths / 100, when(*count != Amount::Fixed(1), " each")),
                ),
            ],
            ", ",
        ),
    }
}

/// What to call whoever holds something.
pub fn holder(campaign: &Campaign, holder: Option<Id<Any>>) -> String {
    holder.filter(|one| *one != Root::ID).map_or_else(|| "the party".to_owned(), |one| campaign.title(one))
}

/// An event of loot or trade, as a sentence.
pub fn sentence(campaign: &Campaign, event: &Event) -> String {
    let (who, money) = (holder(campaign, event.actor()), coins(event.amount()));
    let is_one = event.actor().is_some_and(|actor| actor != Root::ID);
    let subject = if is_one { who.clone() } else { capital(&who) };
    let things = Amount::Fixed(event.count().max(1)).of(&campaign.title(event.item()));
    match event.happening() {
        Happening::Splits => {
            let [each, half] = super::divide(event.amount(), [event.count(), event.halves()]);
            let paid = each.saturating_mul(event.count()).saturating_add(half.saturating_mul(event.halves()));
            let (over, halves) =
                (event.amount().saturating_sub(paid), when(event.halves() > 0, &format!(", {half} for a half share")));
            let (from, over) = (
                when(event.target().is_some(), " from its purse"),
                when(over > 0, &format!(", and {over} to its purse")),
            );
            format!("The party splits {money}{from}: {each} each{halves}{over}.")
        }
        Happening::Buys => format!("{subject} buys {things} for {money}."),
        Happening::Sells => format!("{subject} sells {things} for {money}."),
        Happening::RunsOut => format!("{subject} runs out of {}.", campaign.title(event.item())),
        _ if event.item().is_some() => {
            format!("{subject} takes {things}{}.", when(event.amount() > 0, &format!(", worth {}", event.amount())))
        }
        _ if is_one => format!("{subject} takes {money}."),
        _ => format!("The party puts {money} in its purse."),
    }
}
