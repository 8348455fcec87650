//! Lines of text. Each takes no room while it is empty.

use crate::ui::prelude::*;

pub fn paragraph(words: impl Into<Words>) -> View {
    line("", words.into())
}

pub fn hint(words: impl Into<Words>) -> View {
    fn view(words: Words) -> View {
        line("muted", words)
    }
    view(words.into())
}

pub fn warning(words: impl Into<Words>) -> View {
    line("warning", words.into())
}

/// A small heading inside a card or dialog.
pub fn subheading(words: impl Into<Words>) -> View {
    tag("h3").class("label").child(words.into().sentence())
}

/// A record's title, as it is now.
pub fn title(id: Id) -> Words {
    Words::from(move || get(id).title())
}

fn line(class: &'static str, words: Words) -> View {
    tag("p").class(class).child(words.sentence())
}
