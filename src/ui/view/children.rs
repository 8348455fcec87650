//! All that can stand inside a view.

use std::iter::Map;

use super::{Form, View, props::Words};

/// A view, fixed text, a closure that gives text, or a tuple, list or option of views.
pub trait Children: Sized {
    fn add_to(self, parent: View) -> View;

    fn into_view(self) -> View {
        self.add_to(View::default())
    }
}

/// Views side by side, with no element around them.
pub fn together(children: impl Children) -> View {
    children.into_view()
}

impl Children for View {
    #[inline(never)]
    fn add_to(self, mut parent: View) -> View {
        parent.0.children.push(self);
        parent
    }

    fn into_view(self) -> View {
        self
    }
}

impl Children for Words {
    #[inline(never)]
    fn add_to(self, parent: View) -> View {
        parent.child(View::new(Form::Text(self)))
    }
}

impl Children for &'static str {
    fn add_to(self, parent: View) -> View {
        parent.child(Words::from(self))
    }
}

impl Children for String {
    fn add_to(self, parent: View) -> View {
        parent.child(Words::from(self))
    }
}

impl<F: Fn() -> String + Send + Sync + 'static> Children for F {
    fn add_to(self, parent: View) -> View {
        parent.child(Words::from(self))
    }
}

impl Children for Option<View> {
    fn add_to(self, parent: View) -> View {
        parent.child(self.unwrap_or_default())
    }
}

impl Children for Vec<View> {
    fn add_to(self, parent: View) -> View {
        self.into_iter().fold(parent, View::child)
    }
}

impl<I: Iterator, F: FnMut(I::Item) -> View> Children for Map<I, F> {
    fn add_to(self, parent: View) -> View {
        self.fold(parent, View::child)
    }
}

impl FromIterator<View> for View {
    fn from_iter<I: IntoIterator<Item = View>>(views: I) -> Self {
        views.into_iter().fold(Self::default(), Self::child)
    }
}

/// Implements the trait for a tuple of all these types, and for each shorter one.
macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Children, $($rest: Children),*> Children for ($first, $($rest),*) {
            #[expect(non_snake_case)]
            #[inline(always)]
            fn add_to(self, parent: View) -> View {
                let ($first, $($rest),*) = self;
                parent.child($first)$(.child($rest))*
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L M N);
