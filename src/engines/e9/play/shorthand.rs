//! How facts are stored: each as its key and then its parts, with spaces between, such as `damage 5 1`.

use std::{fmt::Write, iter::Peekable, str::SplitWhitespace};

use crate::{campaign::Id, rules::Word};

/// Stands for a part that is not there.
const ABSENT: &str = "-";

pub type Tokens<'a> = Peekable<SplitWhitespace<'a>>;

/// A fact, or a part of one.
pub trait Shorthand: Sized {
    /// Adds its tokens, each after a space.
    fn put(&self, text: &mut String);

    fn take(tokens: &mut Tokens) -> Option<Self>;

    fn written(&self) -> String {
        let mut text = String::new();
        self.put(&mut text);
        text.trim_start().to_owned()
    }

    /// Reads it, unless it is damaged or from a newer release.
    fn read(text: &str) -> Option<Self> {
        Self::take(&mut text.split_whitespace().peekable())
    }
}

impl Shorthand for i32 {
    fn put(&self, text: &mut String) {
        _ = write!(text, " {self}");
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        tokens.next()?.parse().ok()
    }
}

impl Shorthand for bool {
    fn put(&self, text: &mut String) {
        *text += if *self { " yes" } else { " no" };
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        Some(tokens.next()? == "yes")
    }
}

impl<K> Shorthand for Id<K> {
    fn put(&self, text: &mut String) {
        _ = write!(text, " {self}");
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        Id::parse(tokens.next()?)
    }
}

impl<W: Word> Shorthand for W {
    fn put(&self, text: &mut String) {
        _ = write!(text, " {}", self.key());
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        W::from_key(tokens.next()?)
    }
}

impl<T: Shorthand> Shorthand for Option<T> {
    fn put(&self, text: &mut String) {
        match self {
            Some(part) => part.put(text),
            None => _ = write!(text, " {ABSENT}"),
        }
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        if tokens.next_if_eq(&ABSENT).is_some() { Some(None) } else { T::take(tokens).map(Some) }
    }
}

/// A list takes all the tokens that are left, so it is a fact's last part.
impl<T: Shorthand> Shorthand for Vec<T> {
    fn put(&self, text: &mut String) {
        self.iter().for_each(|part| part.put(text));
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        std::iter::from_fn(|| tokens.peek().is_some().then(|| T::take(tokens))).collect()
    }
}

/// Declares an enum that is kept in shorthand: `Variant = "key" { part: Type },` for each sort of fact.
macro_rules! shorthand {
    (
        $(#[doc = $doc:literal])+
        pub enum $name:ident {
            $($(#[doc = $about:literal])* $variant:ident = $key:literal $({ $($part:ident: $type:ty),+ $(,)? })?,)+
        }
    ) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($(#[doc = $about])* $variant $({ $($part: $type),+ })?,)+
        }

        impl Shorthand for $name {
            fn put(&self, text: &mut String) {
                match self {
                    $(Self::$variant $({ $($part),+ })? => {
                        *text += concat!(" ", $key);
                        $($($part.put(text);)+)?
                    })+
                }
            }

            fn take(tokens: &mut Tokens) -> Option<Self> {
                Some(match tokens.next()? {
                    $($key => Self::$variant $({ $($part: Shorthand::take(tokens)?),+ })?,)+
                    _ => return None,
                })
            }
        }
    };
}
pub(super) use shorthand;
