//! Properties that hold any closure behind one pointer, so that each widget is compiled once.

use std::{borrow::Cow, sync::Arc};

use web_sys::{Element, Event};

use super::{Children, View};
use crate::{
    campaign::{Edit, Id, Record},
    play::wording::isolated,
};

/// Declares types that hold a closure. Each has a trait of its own, since a `dyn Fn` would put three methods in the
/// wasm for each of the app's closures, and one is enough.
macro_rules! closures {
    ($(
        #[$doc:meta] $name:ident: $inner:ident::$method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;
    )*) => {$(
        trait $inner: Send + Sync {
            fn call(&self, $($argument: $type),*) $(-> $result)?;
        }

        impl<F: Fn($($type),*) $(-> $result)? + Send + Sync> $inner for F {
            fn call(&self, $($argument: $type),*) $(-> $result)? {
                self($($argument),*)
            }
        }

        #[$doc]
        #[derive(Clone)]
        pub struct $name(Arc<Box<dyn $inner>>);

        impl $name {
            #[inline(never)]
            fn new(closure: Box<dyn $inner>) -> Self {
                Self(Arc::new(closure))
            }

            #[inline(never)]
            pub fn $method(&self, $($argument: $type),*) $(-> $result)? {
                $inner::call(&**self.0, $($argument),*)
            }
        }

        impl<F: Fn($($type),*) $(-> $result)? + Send + Sync + 'static> From<F> for $name {
            fn from(closure: F) -> Self {
                Self::new(Box::new(closure))
            }
        }
    )*};
}

closures! {
    /// Text just now.
    LiveWords: Says::get() -> String;
    /// Texts just now.
    Texts: ListsTexts::get() -> Vec<String>;
    /// Something that is true or false just now.
    Test: Tests::get() -> bool;
    /// What a button does.
    Press: Presses::run();
    /// What is done with an event.
    Listener: Listens::run(event: Event);
    /// What is done with an element.
    OnElement: WorksOn::run(element: &Element);
    /// A number just now.
    Number: Counts::get() -> i32;
    /// What is done with a new number.
    SetNumber: SetsNumber::run(number: i32);
    /// The chosen id just now.
    Chosen: HasChosen::get() -> Id;
    /// What is done with a newly chosen id.
    Choose: Chooses::run(id: Id);
    /// Ids to choose from, each with its name.
    Options: Offers::get() -> Vec<(Id, String)>;
    /// The edit that typed text makes.
    Add: Adds::run(edit: &mut Edit, text: &str);
    /// The edit that a tap makes.
    Change: Changes::run(edit: &mut Edit);
    /// The edit that makes a record, and its id.
    Make: Makes::run(edit: &mut Edit) -> Id;
    /// Ids just now.
    Ids: ListsIds::get() -> Vec<Id>;
    /// Records just now.
    Records: ListsRecords::get() -> Vec<Record>;
    /// The view of one id.
    Row: BuildsRow::build(id: Id) -> View;
    /// The view of one text.
    TextRow: BuildsTextRow::build(text: String) -> View;
    /// A view that is built when it is wanted.
    Later: Builds::build() -> View;
}

impl Row {
    pub fn of<V: Children>(row: impl Fn(Id) -> V + Send + Sync + 'static) -> Self {
        Self::from(move |id| row(id).into_view())
    }
}

impl Later {
    pub fn of<V: Children>(view: impl Fn() -> V + Send + Sync + 'static) -> Self {
        Self::from(move || view().into_view())
    }
}

impl Add {
    pub fn of<T>(add: impl Fn(&mut Edit, &str) -> T + Send + Sync + 'static) -> Self {
        Self::from(move |edit: &mut Edit, text: &str| _ = add(edit, text))
    }
}

/// Text that is fixed, or follows what its closure reads.
#[derive(Clone)]
pub struct Words(Arc<Source>);

enum Source {
    Fixed(Cow<'static, str>),
    Live(LiveWords),
}

impl Words {
    pub fn get(&self) -> String {
        match &*self.0 {
            Source::Fixed(words) => words.to_string(),
            Source::Live(words) => words.get(),
        }
    }

    /// The text, if it can never change.
    pub fn fixed(&self) -> Option<&str> {
        match &*self.0 {
            Source::Fixed(words) => Some(words),
            Source::Live(_) => None,
        }
    }

    #[inline(never)]
    fn live(words: Box<dyn Says>) -> Self {
        Self(Arc::new(Source::Live(LiveWords::new(words))))
    }

    /// These words as a sentence of the app's own, which may hold names in any script.
    pub fn sentence(self) -> Self {
        match self.fixed() {
            Some(words) => isolated(words.to_owned()).into(),
            None => Self::from(move || isolated(self.get())),
        }
    }
}

/// The first text while something holds, and otherwise the second.
pub fn either(is: impl Into<Test>, yes: &'static str, no: &'static str) -> Words {
    fn words(is: Test, yes: &'static str, no: &'static str) -> Words {
        Words::from(move || if is.get() { yes } else { no }.to_owned())
    }
    words(is.into(), yes, no)
}

impl From<&'static str> for Words {
    #[inline(never)]
    fn from(words: &'static str) -> Self {
        Self(Arc::new(Source::Fixed(words.into())))
    }
}

impl From<String> for Words {
    #[inline(never)]
    fn from(words: String) -> Self {
        Self(Arc::new(Source::Fixed(words.into())))
    }
}

impl<F: Fn() -> String + Send + Sync + 'static> From<F> for Words {
    fn from(words: F) -> Self {
        Self::live(Box::new(words))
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
