//! Everyone's colour and emblem: as chosen, or else as their class or name suggests.

pub mod emblem;

use self::emblem::Emblem;
use super::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Character, Class, Colour, Foe, Person, Portrayed},
    people,
    typed::id::{Id, Link},
};
use crate::{rules::Word, store::id::mix};

/// How someone is drawn, on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Likeness {
    pub frame: Frame,
    pub colour: Colour,
    /// The key of an [`Emblem`].
    pub emblem: &'static str,
}

/// What sets the sorts of people apart, so that colour does not have to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// A coloured disc.
    Character,
    /// A dark square.
    Foe,
    /// A pale disc.
    Person,
    /// A dark disc in a ring.
    Master,
}

impl Frame {
    pub fn key(self) -> &'static str {
        match self {
            Self::Character => "character",
            Self::Foe => "foe",
            Self::Person => "person",
            Self::Master => "master",
        }
    }

    /// The emblems of those whose words call for none.
    fn plain_emblems(self) -> &'static [&'static str] {
        match self {
            Self::Character => &["cowled", "hooded-figure", "bandana", "polar-star"],
            Self::Person => &[
                "character",
                "cowled",
                "hooded-figure",
                "bandana",
                "oak-leaf",
                "rose",
                "key",
                "compass",
                "lantern-flame",
                "ringing-bell",
                "hourglass",
                "candle-light",
            ],
            Self::Foe => &["monster-grasp", "triple-scratches", "crossed-swords", "imp-laugh"],
            Self::Master => &["all-seeing-eye", "triquetra", "polar-star", "moon", "sun"],
        }
    }
}

impl Likeness {
    /// Of a character, person, foe or class, even one that has been removed.
    pub fn of(campaign: &Campaign, link: impl Link) -> Option<Self> {
        let one = campaign.recall(link.target()?.cast::<Portrayed>())?;
        let frame = frame(campaign, &one);
        let models = models(campaign, &one);
        let chosen = models.iter().map(Portrayed::colour).find(|colour| *colour != Colour::Unchosen);
        let plain = frame.plain_emblems();
        let emblem = emblem(&models).map_or_else(|| plain[lot(&one, plain.len())], |emblem| emblem.key);
        Some(Self { frame, colour: chosen.unwrap_or_else(|| usual_colour(campaign, &one, frame)), emblem })
    }

    /// Of a character on another device, from the keys that it sent.
    pub fn described(emblem: &str, colour: &str) -> Option<Self> {
        Some(Self { frame: Frame::Character, colour: Colour::from_key(colour)?, emblem: Emblem::named(emblem)?.key })
    }

    /// The colour behind the emblem, for CSS or SVG. It is the same in both themes.
    pub fn ground(self) -> &'static str {
        match self.frame {
            Frame::Character => shades(self.colour).0,
            Frame::Foe => "#2b1c19",
            Frame::Person => "#eadfc4",
            Frame::Master => "#1d1811",
        }
    }

    /// The colour of the emblem, and of a Master's ring.
    pub fn ink(self) -> &'static str {
        match self.frame {
            Frame::Character => "#fff7e3",
            Frame::Person => shades(self.colour).0,
            Frame::Foe | Frame::Master => shades(self.colour).1,
        }
    }
}

/// A colour's deep shade and its pale one.
pub fn shades(colour: Colour) -> (&'static str, &'static str) {
    match colour {
        Colour::Teal => ("#1d6f66", "#8fdccd"),
        Colour::Rust => ("#a3421c", "#f5b5a0"),
        Colour::Indigo => ("#484a9c", "#b9bbf5"),
        Colour::Plum => ("#843a74", "#e8b0dc"),
        Colour::Moss => ("#4f6b1f", "#c0db8e"),
        Colour::Gold => ("#85600a", "#f0b04e"),
        Colour::Sea => ("#1f6193", "#9ccdf2"),
        Colour::Crimson => ("#a0243f", "#ffa3b4"),
        Colour::Umber => ("#5c4630", "#dcc3a3"),
        Colour::Slate | Colour::Unchosen => ("#4b5560", "#c5ced8"),
    }
}

/// Every colour that can be chosen.
pub fn colours() -> &'static [Colour] {
    &Colour::ALL[1..]
}

/// Gives a new character the colour that fewest others have.
pub fn give_colour(edit: &mut Edit, character: Id<Character>) {
    let others = edit.all::<Character>().into_iter().filter(|other| other.id() != character);
    let taken: Vec<Colour> = others.filter_map(|other| Likeness::of(edit, other.id())).map(|it| it.colour).collect();
    let rarest = colours().iter().min_by_key(|colour| taken.iter().filter(|other| other == colour).count());
    edit.set(character, Character::COLOUR, rarest.copied().unwrap_or_default());
}

fn frame(campaign: &Campaign, one: &Portrayed) -> Frame {
    let is_served = |person: Person| !people::oaths_to(campaign, person.id()).is_empty();
    match one.as_a::<Person>().map(is_served) {
        Some(true) => Frame::Master,
        Some(false) => Frame::Person,
        None if one.is::<Foe>() => Frame::Foe,
        None => Frame::Character,
    }
}

/// Someone, and then whom they take after: their class, their group, or the person that they were.
fn models(campaign: &Campaign, one: &Portrayed) -> Vec<Portrayed> {
    let class = one.as_a::<Character>().and_then(|character| people::class_of(campaign, &character));
    let group = one.as_a::<Foe>().and_then(|foe| campaign.recall(foe.owner().cast::<Foe>()));
    let person = group.clone().or_else(|| one.as_a()).and_then(|foe| campaign.recall(foe.source()));
    let others = [class.map(Portrayed::from), group.map(Portrayed::from), person.map(Portrayed::from)];
    std::iter::once(one.clone()).chain(others.into_iter().flatten()).collect()
}

fn emblem(models: &[Portrayed]) -> Option<Emblem> {
    let class = models.iter().filter_map(|one| one.as_a::<Character>()).map(|one| one.class());
    // Only the start of a description says what someone is.
    let opening = |one: &Portrayed| one.text().split_whitespace().take(8).map(str::to_owned).collect::<Vec<_>>();
    let mut words = class.chain(models.iter().map(Portrayed::name)).chain(models.iter().flat_map(opening));
    let chosen = models.iter().find_map(|one| Emblem::named(&one.emblem()));
    chosen.or_else(|| words.find_map(|words| Emblem::suiting(&words)))
}

fn usual_colour(campaign: &Campaign, one: &Portrayed, frame: Frame) -> Colour {
    let place = match frame {
        Frame::Foe => return Colour::Rust,
        Frame::Master => return Colour::Gold,
        Frame::Person => None,
        Frame::Character if one.is::<Class>() => {
            campaign.all::<Class>().iter().position(|other| other.id() == one.id())
        }
        Frame::Character => campaign.all::<Character>().iter().position(|other| other.id() == one.id()),
    };
    colours()[place.map_or_else(|| lot(one, colours().len()), |place| place % colours().len())]
}

/// One of `count` places, which is the same for someone on every device.
fn lot(one: &Portrayed, count: usize) -> usize {
    (mix(one.id().raw().0) % count as u64) as usize
}
