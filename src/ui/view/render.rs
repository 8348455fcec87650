//! Turns a view into elements, with Leptos's effects to keep them current and its keyed lists for rows.

use std::{any::Any, collections::BTreeSet};

use leptos::{
    ev,
    prelude::*,
    tachys::{
        html::event::on,
        reactive_graph::OwnedView,
        renderer::Rndr,
        view::{Mountable, keyed::keyed},
    },
};
use web_sys::{Element, Event};

use super::{
    Form, Node, Setting, View,
    props::{Ids, Row, Words},
};
use crate::{
    campaign::Id,
    rules::{Gather, Keep},
};

const SVG: &str = "http://www.w3.org/2000/svg";
const SVG_TAGS: [&str; 5] = ["svg", "g", "path", "rect", "text"];

/// A view in the page. Dropping it stops its effects and listeners.
#[derive(Default)]
pub struct Built {
    /// The outermost nodes and lists, which carry the rest with them.
    roots: Vec<Box<dyn Mountable>>,
    kept: Vec<Box<dyn Any>>,
}

/// A part of an element that can change.
enum Live {
    Text(web_sys::Text, Words),
    Setting(Element, &'static str, Setting),
}

impl Render for View {
    type State = Built;

    fn build(self) -> Built {
        let (mut built, mut live) = (Built::default(), Vec::new());
        built.add(self, None, &mut live);
        built.follow(live);
        // A row with nothing in it must still hold its place among the others.
        if built.roots.is_empty() {
            built.roots.push(Box::new(Rndr::create_placeholder()));
        }
        built
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

impl Built {
    fn add(&mut self, view: View, parent: Option<&Element>, live: &mut Vec<Live>) {
        let Node { form, settings, children } = *view.0;
        let mut made: Box<dyn Mountable> = match form {
            Form::Group => return children.into_iter().for_each(|child| self.add(child, parent, live)),
            Form::Element(tag) => Box::new(self.element(tag, settings, children)),
            Form::Text(words) => {
                let text = Rndr::create_text_node(words.fixed().unwrap_or_default());
                live.extend(words.fixed().is_none().then(|| Live::Text(text.clone(), words)));
                Box::new(text)
            }
            Form::Rows(ids, row) => Box::new(rows(ids, row).build()),
        };
        match parent {
            Some(parent) => {
                made.mount(parent, None);
                self.kept.push(Box::new(made));
            }
            None => self.roots.push(made),
        }
    }

    fn element(&mut self, tag: &str, settings: Vec<(&'static str, Setting)>, children: Vec<View>) -> Element {
        let element = Rndr::create_element(tag, SVG_TAGS.contains(&tag).then_some(SVG));
        let mut live = Vec::new();
        children.into_iter().for_each(|child| self.add(child, Some(&element), &mut live));
        for (name, setting) in settings {
            match setting {
                Setting::Attribute(words) if words.fixed().is_some() => {
                    // An empty class is none, while other empty attributes mean "true".
                    set(&element, name, words.fixed().filter(|value| name != "class" || !value.is_empty()));
                }
                Setting::Listener(listener) => {
                    let listen = on(ev::Custom::<Event>::new(name), move |event| listener.run(event));
                    self.kept.push(Box::new(listen.attach(&element)));
                }
                Setting::Effect(work) => {
                    let element = element.clone();
                    self.keep_running(Box::new(move || work.run(&element)));
                }
                setting => live.push(Live::Setting(element.clone(), name, setting)),
            }
        }
        self.follow(live);
        element
    }

    /// One effect serves all the live parts of an element, since making effects is much of what a tap costs.
    fn follow(&mut self, live: Vec<Live>) {
        if live.is_empty() {
            return;
        }
        let mut shown = vec![None; live.len()];
        self.keep_running(Box::new(move || live.iter().zip(&mut shown).for_each(|(part, shown)| part.update(shown))));
    }

    fn keep_running(&mut self, mut work: Box<dyn FnMut()>) {
        self.kept.push(Box::new(RenderEffect::new(move |_| work())));
    }
}

impl Live {
    fn update(&self, shown: &mut Option<String>) {
        let value = match self {
            Self::Text(_, words) | Self::Setting(_, _, Setting::Attribute(words)) => Some(words.get()),
            Self::Setting(_, _, Setting::Switch(is, on, off)) => {
                if is.get() { Some(*on) } else { *off }.map(Into::into)
            }
            Self::Setting(..) => None,
        };
        if value != *shown {
            match self {
                Self::Text(text, _) => Rndr::set_text(text, value.as_deref().unwrap_or_default()),
                Self::Setting(element, name, _) => set(element, name, value.as_deref()),
            }
            *shown = value;
        }
    }
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    let name = Rndr::intern(name);
    match value {
        Some(value) => Rndr::set_attribute(element, name, value),
        None => Rndr::remove_attribute(element, name),
    }
}

/// As Leptos's `<For>`: each row has an owner of its own, so it outlives changes to the list.
fn rows(ids: Ids, row: Row) -> impl Render<State: 'static> {
    let ids = ArcMemo::new(move |_| {
        let (mut ids, mut seen) = (ids.get(), BTreeSet::new());
        if ids.len() > 1 {
            ids.keep(|id| seen.insert(id.0));
        }
        ids
    });
    let parent = Owner::current().unwrap_or_default();
    let build = move |_, id: Id| {
        let owner = parent.child();
        (drop, OwnedView::new_with_owner(owner.with(|| untrack(|| row.build(id))), owner))
    };
    move || keyed(ids.get(), |id| *id, build.clone())
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.roots.iter_mut().for_each(|root| root.unmount());
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.roots.iter_mut().for_each(|root| root.mount(parent, marker));
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.roots.iter().any(|root| root.insert_before_this(child))
    }

    fn elements(&self) -> Vec<Element> {
        self.roots.iter().flat_map(|root| root.elements()).gather()
    }
}
