//! Properties that hold any closure behind one type, so that each widget is compiled once.

use std::sync::Arc;

use leptos::{children::ToChildren, prelude::*};

use crate::campaign::{Edit, Id, Record};

/// Declares a type that holds a closure. It has a trait of its own, since a `dyn Fn` would put three
/// methods in the wasm for each of the app's closures, and one is enough.
macro_rules! closure {
    ($(#[$doc:meta])* $name:ident, $inner:ident::$method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?) => {
        trait $inner: Send + Sync {
            fn call(&self, $($argument: $type),*) $(-> $result)?;
        }

        impl<F: Fn($($type),*) $(-> $result)? + Send + Sync> $inner for F {
            fn call(&self, $($argument: $type),*) $(-> $result)? {
                self($($argument),*)
            }
        }

        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(Arc<dyn $inner>);

        impl $name {
            #[inline(never)]
            pub fn $method(&self, $($argument: $type),*) $(-> $result)? {
                $inner::call(&*self.0, $($argument),*)
            }
        }

        impl<F: Fn($($type),*) $(-> $result)? + Send + Sync + 'static> From<F> for $name {
            fn from(closure: F) -> Self {
                Self(Arc::new(closure))
            }
        }
    };
}

closure!(#[doc = "Text just now."] LiveWords, Says::get() -> String);
closure!(#[doc = "Something that is true or false just now."] Test, Tests::get() -> bool);
closure!(
    #[doc = "What a button does."]
    Press,
    Presses::run()
);
closure!(#[doc = "A number just now."] Number, Counts::get() -> i32);
closure!(#[doc = "What is done with a new number."] SetNumber, SetsNumber::run(number: i32));
closure!(#[doc = "The chosen id just now."] Chosen, HasChosen::get() -> Id);
closure!(#[doc = "What is done with a newly chosen id."] Choose, Chooses::run(id: Id));
closure!(#[doc = "Ids to choose from, each with its name."] Options, Offers::get() -> Vec<(Id, String)>);
closure!(#[doc = "The edit that typed text makes."] Add, Adds::run(edit: &mut Edit, text: &str));
closure!(#[doc = "The edit that a tap makes."] Change, Changes::run(edit: &mut Edit));
closure!(#[doc = "The edit that makes a record, and its id."] Make, Makes::run(edit: &mut Edit) -> Id);
closure!(#[doc = "Ids just now."] Ids, ListsIds::get() -> Vec<Id>);
closure!(#[doc = "Records just now."] Records, ListsRecords::get() -> Vec<Record>);
closure!(#[doc = "The view of one id."] Row, BuildsRow::build(id: Id) -> AnyView);
closure!(#[doc = "A view that is built when it is wanted."] Later, Builds::build() -> AnyView);

impl<F: Fn() -> V + Send + Sync + 'static, V: IntoAny> ToChildren<F> for Later {
    fn to_children(children: F) -> Self {
        Self::from(move || children().into_any())
    }
}

/// Text that is fixed, or follows what its closure reads.
#[derive(Clone)]
pub enum Words {
    Fixed(&'static str),
    Live(LiveWords),
}

impl Words {
    pub fn get(&self) -> String {
        match self {
            Self::Fixed(words) => (*words).to_owned(),
            Self::Live(words) => words.get(),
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

impl<F: Fn() -> String + Send + Sync + 'static> From<F> for Words {
    fn from(words: F) -> Self {
        Self::Live(words.into())
    }
}

impl From<bool> for Test {
    fn from(answer: bool) -> Self {
        Self::from(move || answer)
    }
}

impl Press {
    /// This action, and then another.
    pub fn then(self, next: fn()) -> Self {
        Self::from(move || {
            self.run();
            next();
        })
    }
}
