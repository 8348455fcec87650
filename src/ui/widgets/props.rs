//! Properties that hold any closure behind one type, so that each widget is compiled once.

use std::sync::Arc;

use crate::campaign::{Edit, Id};

/// Text that is fixed, or follows what its closure reads.
#[derive(Clone)]
pub enum Words {
    Fixed(&'static str),
    Live(Arc<dyn Fn() -> String + Send + Sync>),
}

impl Words {
    pub fn get(&self) -> String {
        match self {
            Self::Fixed(words) => (*words).to_owned(),
            Self::Live(words) => words(),
        }
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::Fixed("")
    }
}

impl From<&'static str> for Words {
    fn from(words: &'static str) -> Self {
        Self::Fixed(words)
    }
}

impl From<String> for Words {
    fn from(words: String) -> Self {
        Self::from(move || words.clone())
    }
}

impl From<bool> for Test {
    fn from(answer: bool) -> Self {
        Self::from(move || answer)
    }
}

impl<F: Fn() -> String + Send + Sync + 'static> From<F> for Words {
    fn from(words: F) -> Self {
        Self::Live(Arc::new(words))
    }
}

macro_rules! closure {
    ($(#[$doc:meta])* $name:ident: Fn($($argument:ty),*) $(-> $result:ty)?) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(pub Arc<dyn Fn($($argument),*) $(-> $result)? + Send + Sync>);

        impl<F: Fn($($argument),*) $(-> $result)? + Send + Sync + 'static> From<F> for $name {
            fn from(closure: F) -> Self {
                Self(Arc::new(closure))
            }
        }
    };
}

closure!(#[doc = "Something that is true or false just now."] Test: Fn() -> bool);
closure!(#[doc = "What a button does."] Press: Fn());
closure!(#[doc = "A number just now."] Number: Fn() -> i32);
closure!(#[doc = "What is done with a new number."] SetNumber: Fn(i32));
closure!(#[doc = "The chosen id just now."] Chosen: Fn() -> Id);
closure!(#[doc = "What is done with a newly chosen id."] Choose: Fn(Id));
closure!(#[doc = "Ids to choose from, each with its name."] Options: Fn() -> Vec<(Id, String)>);
closure!(#[doc = "The edit that typed text makes."] Add: Fn(&mut Edit, &str));

impl Press {
    /// This action, and then another.
    pub fn then(self, next: fn()) -> Self {
        Self::from(move || {
            (self.0)();
            next();
        })
    }
}
