//! What a list says of a campaign, so that two of one name can be told apart.

use super::{
    access::lookup::Campaign,
    games::Games,
    kinds::{Character, Root},
    typed::kind::Kind,
    wording,
};
use crate::store::{device::Device, slot::Slot, text::shorten};

/// How many characters are named, and at what length.
const MOST_NAMED: usize = 4;
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub name: String,
    /// `None` if the campaign's own record cannot be read.
    pub(super) game: Option<&'static str>,
    pub(super) is_players_copy: bool,
    pub(super) characters: Vec<String>,
    /// When it last changed, in milliseconds since 1970.
    pub played: Option<u64>,
}

impl Listing {
    /// A list may be seen by anyone, so it names no secret character.
    pub fn of(campaign: &Campaign, played: Option<u64>) -> Self {
        let root = campaign.root();
        let game = Root::is_kind_of(root.untyped()).then(|| campaign.game().name());
        let names = |seen: &Campaign| seen.all::<Character>().iter().map(|one| one.title()).collect();
        Self {
            name: if game.is_some() { root.title() } else { "Unread campaign".to_owned() },
            game,
            is_players_copy: campaign.is_players_copy(),
            characters: campaign.as_players(names),
            played,
        }
    }

    /// A stored campaign that is not open.
    pub fn stored(device: &dyn Device, slot: Slot, games: &'static Games) -> Self {
        let is_listed = |kind: &str| kind == Root::SPEC.key || kind == Character::SPEC.key;
        Self::of(&Campaign::of(games, &slot.peek(device, is_listed)), slot.last_written(device))
    }

    /// Its game, whose copy it is, who is in it and when it was played. `when` words a time.
    pub fn about(&self, when: impl Fn(u64) -> String) -> String {
        let Some(game) = self.game else { return "Damaged, or from a newer Tallow".to_owned() };
        wording::joined(&[game.to_owned(), self.marks(when)], " · ")
    }

    /// Its name, and what tells it apart if it has a namesake among `all`, of which it is one.
    pub fn label<'a>(&self, all: impl IntoIterator<Item = &'a Listing>, when: impl Fn(u64) -> String) -> String {
        match all.into_iter().filter(|other| other.name == self.name).count() {
            0 | 1 => self.name.clone(),
            _ => format!("{} ({})", self.name, self.marks(when)),
        }
    }

    /// Whether it takes the seconds to tell it from one of `all`.
    pub fn is_close_to<'a>(&self, all: impl IntoIterator<Item = &'a Listing>) -> bool {
        let minute = |listing: &Listing| listing.played.map(|time| time / 60_000);
        all.into_iter().filter(|other| other.name == self.name && minute(other) == minute(self)).count() > 1
    }

    fn marks(&self, when: impl Fn(u64) -> String) -> String {
        let named = self.characters.iter().take(MOST_NAMED).map(|name| shorten(name, LONGEST_NAME));
        let mut party = named.collect::<Vec<_>>().join(", ");
        if self.characters.len() > MOST_NAMED {
            party += &format!(" and {} more", self.characters.len() - MOST_NAMED);
        }
        let played = self.played.map(|time| format!("last played {}", when(time))).unwrap_or_default();
        wording::joined(&[wording::when(self.is_players_copy, "players’ copy"), played, party], " · ")
    }
}
