//! Views, written in Leptos's builder style, but all of one type.
//!
//! Leptos gives each element and closure a type of its own, and compiles its renderer again for each. A [`View`] is one
//! pointer whatever it holds, so the renderer is compiled once, which makes the app a sixth smaller.

mod children;
pub mod flow;
pub mod props;
mod render;

pub use children::{Children, together};
use leptos::ev::{self, EventDescriptor};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event};

use props::{Ids, Listener, OnElement, Press, Row, Test, Words};

/// An element, some text, a list that follows its ids, or several of these side by side.
#[must_use]
pub struct View(Box<Node>);

#[derive(Default)]
struct Node {
    form: Form,
    settings: Vec<(&'static str, Setting)>,
    children: Vec<View>,
}

#[derive(Default)]
enum Form {
    /// Only its children.
    #[default]
    Group,
    Element(&'static str),
    Text(Words),
    Rows(Ids, Row),
}

/// What an element has under a name.
enum Setting {
    Attribute(Words),
    /// An attribute that has the first value while the test holds, and otherwise the second.
    Switch(Test, &'static str, Option<&'static str>),
    Listener(Listener),
    Effect(OnElement),
}

/// An HTML or SVG element.
pub fn tag(name: &'static str) -> View {
    View::new(Form::Element(name))
}

pub fn div(class: &'static str) -> View {
    tag("div").class(class)
}

pub fn span(class: &'static str) -> View {
    tag("span").class(class)
}

impl Default for View {
    fn default() -> Self {
        Self::new(Form::Group)
    }
}

impl View {
    fn new(form: Form) -> Self {
        Self(Box::new(Node { form, ..Node::default() }))
    }

    /// Adds a view, text, or a tuple of them, after any children that it has.
    pub fn child(self, children: impl Children) -> Self {
        children.add_to(self)
    }

    /// Sets an attribute, in place of any value that it had.
    pub fn attr(self, name: &'static str, value: impl Into<Words>) -> Self {
        self.set_attribute(name, value.into())
    }

    pub fn class(self, class: impl Into<Words>) -> Self {
        self.set_class(class.into())
    }

    /// What a screen reader calls it.
    pub fn name(self, name: impl Into<Words>) -> Self {
        self.set_name(name.into())
    }

    /// Lets the script of the user's text choose its direction.
    pub fn any_direction(self) -> Self {
        self.attr("dir", "auto")
    }

    pub fn pressed(self, is: impl Into<Test>) -> Self {
        self.set_pressed(is.into())
    }

    pub fn disabled(self, is: impl Into<Test>) -> Self {
        self.set("disabled", Setting::Switch(is.into(), "", None))
    }

    /// Marks a link as leading to the page that is shown.
    pub fn current(self, is: impl Into<Test>) -> Self {
        self.set("aria-current", Setting::Switch(is.into(), "page", None))
    }

    /// Sets the placeholder of the text box that this is, or that it ends with.
    pub fn placeholder(self, words: impl Into<Words>) -> Self {
        self.set_placeholder(words.into())
    }

    /// Listens for an event, in place of any listener that it had for it.
    pub fn on<E: EventDescriptor>(self, event: E, listener: impl Fn(E::EventType) + Send + Sync + 'static) -> Self
    where
        E::EventType: From<JsValue>,
    {
        let std::borrow::Cow::Borrowed(name) = event.name() else { unreachable!("only a custom event owns its name") };
        self.set_listener(name, Listener::from(move |event: Event| listener(JsValue::from(event).into())))
    }

    /// Makes a button, or the box inside this, where a keyboard starts in its dialog or panel.
    pub fn lead(self) -> Self {
        self.attr("data-lead", "")
    }

    /// Gives it a key, which presses a button or goes to a box.
    pub fn shortcut(self, key: impl Into<Words>) -> Self {
        self.attr("aria-keyshortcuts", key)
    }

    /// Acts on an Enter that is not meant for an input method.
    pub fn on_enter(self, press: impl Into<Press>) -> Self {
        self.set_enter(press.into())
    }

    /// Works on the element once it is made, and again whenever what `work` read has changed.
    pub fn with_element(self, work: impl Fn(&Element) + Send + Sync + 'static) -> Self {
        self.set("", Setting::Effect(work.into()))
    }

    // The methods above are compiled for each closure, and those below only once.

    fn set_attribute(self, name: &'static str, value: Words) -> Self {
        self.set(name, Setting::Attribute(value))
    }

    #[inline(never)]
    fn set_class(self, class: Words) -> Self {
        self.set_attribute("class", class)
    }

    #[inline(never)]
    fn set_name(self, name: Words) -> Self {
        self.set_attribute("aria-label", name)
    }

    fn set_pressed(self, is: Test) -> Self {
        self.set("aria-pressed", Setting::Switch(is, "true", Some("false")))
    }

    fn set_placeholder(mut self, words: Words) -> Self {
        let is_box = matches!(self.0.form, Form::Element("input" | "textarea"));
        match self.0.children.pop_if(|_| !is_box) {
            Some(last) => self.child(last.set_placeholder(words)),
            None => self.set_attribute("placeholder", words),
        }
    }

    fn set_enter(self, press: Press) -> Self {
        self.on(ev::keydown, move |event| {
            // Safari ends a composition before it sends the key, which it marks with this code.
            if event.key() == "Enter" && !event.is_composing() && event.key_code() != 229 && !event.repeat() {
                event.prevent_default();
                press.run();
            }
        })
    }

    fn set_listener(self, event: &'static str, listener: Listener) -> Self {
        self.set(event, Setting::Listener(listener))
    }

    fn set(mut self, name: &'static str, setting: Setting) -> Self {
        debug_assert!(matches!(self.0.form, Form::Element(_)), "only an element can have {name}");
        match self.0.settings.iter_mut().find(|earlier| earlier.0 == name && !name.is_empty()) {
            Some(earlier) => earlier.1 = setting,
            None => self.0.settings.push((name, setting)),
        }
        self
    }
}
