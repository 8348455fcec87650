//! Closed sets of game terms, such as the three attributes.

/// One of a fixed set of game terms. The first of the set is its default.
///
/// ```
/// use tallow::rules::{Word, indie_hack::Distance};
///
/// assert_eq!(Distance::from_key("very-far").map(Word::label), Some("very far"));
/// ```
pub trait Word: Copy + PartialEq + Send + Sync + 'static {
    /// Every term, in the rulebook's order.
    const ALL: &'static [Self];
    /// How each term is spelt in a file, in the order of [`Word::ALL`].
    const KEYS: &'static [&'static str];
    /// How each term is shown to a player, in the order of [`Word::ALL`].
    const LABELS: &'static [&'static str];

    /// This term's place in [`Word::ALL`].
    fn index(self) -> usize;

    /// How this term is spelt in a file.
    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    /// How this term is shown to a player.
    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    /// The term that a file spells this way.
    fn from_key(key: &str) -> Option<Self> {
        let index = Self::KEYS.iter().position(|known| *known == key)?;
        Some(Self::ALL[index])
    }
}

/// Declares an enum that is a [`Word`]: `Variant = "key" "Label",` for each term.
macro_rules! words {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $(#[$first_meta:meta])* $first:ident = $first_key:literal $first_label:literal,
        $($(#[$term_meta:meta])* $term:ident = $key:literal $label:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            #[doc = $first_label]
            $(#[$first_meta])*
            #[default]
            $first,
            $(#[doc = $label] $(#[$term_meta])* $term,)*
        }

        impl $crate::rules::Word for $name {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$term),*];
            const KEYS: &'static [&'static str] = &[$first_key, $($key),*];
            const LABELS: &'static [&'static str] = &[$first_label, $($label),*];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use words;
