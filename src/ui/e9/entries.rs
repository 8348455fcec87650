//! The rows and chips that E9's lists are made of.

use super::terms::*;
use crate::ui::{
    reference::RuleLink,
    widgets::{
        choice::Terms,
        props::{Later, Test},
    },
};

pub fn button(class: &'static str, label: impl Into<Words>, press: impl Into<Press>) -> AnyView {
    plain_button(class, label.into(), press.into())
}

fn plain_button(class: &'static str, label: Words, press: Press) -> AnyView {
    view! { <Button class label press /> }.into_any()
}

pub fn chip(label: impl Into<Words>, pressed: impl Into<Test>, press: impl Into<Press>) -> AnyView {
    plain_chip(label.into(), pressed.into(), press.into())
}

fn plain_chip(label: Words, pressed: Test, press: Press) -> AnyView {
    view! { <Button class="chip" label pressed press /> }.into_any()
}

/// A button with a line of small print.
pub fn listed(label: Words, about: Words, press: Press) -> AnyView {
    view! { <Button class="listed" label press><span class="muted">{text(about)}</span></Button> }.into_any()
}

/// Views side by side or one above another, as `class` says. One container for all keeps the app small.
pub fn block(class: &'static str, views: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{views}</div> }.into_any()
}

/// Chips under a caption.
pub fn group(label: &'static str, chips: Vec<AnyView>) -> AnyView {
    view! {
        <div class="chips" role="group" aria-label=label>
            <span class="caption" aria-hidden="true">{label}</span>
            {chips}
        </div>
    }
    .into_any()
}

pub fn card(title: &'static str, rule: &'static str, views: Vec<AnyView>) -> AnyView {
    match rule {
        "" => view! { <Card title>{views}</Card> }.into_any(),
        _ => view! { <Card title rule>{views}</Card> }.into_any(),
    }
}

/// A line with a link into the rules reference at its end.
pub fn with_rule(line: AnyView, topic: &'static str) -> AnyView {
    block("card-head", vec![line, view! { <RuleLink topic /> }.into_any()])
}

pub fn hint(class: &'static str, words: impl Into<Words>) -> AnyView {
    plain_hint(class, words.into())
}

fn plain_hint(class: &'static str, text: Words) -> AnyView {
    view! { <Hint class text /> }.into_any()
}

/// A view that is there only while something holds.
pub fn when(is: impl Into<Test>, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    plain_when(is.into(), view.into())
}

fn plain_when(is: Test, children: Later) -> AnyView {
    view! { <When is>{children.build()}</When> }.into_any()
}

pub fn fold(title: &'static str, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    plain_fold(title, view.into())
}

fn plain_fold(title: &'static str, children: Later) -> AnyView {
    view! { <Fold title>{children.build()}</Fold> }.into_any()
}

pub fn title(id: Id) -> Words {
    Words::from(move || get(id).title())
}

pub fn number(id: Id, field: Field<i32>, label: &'static str) -> AnyView {
    view! { <Stepper id field label /> }.into_any()
}

pub fn modifier(id: Id, field: Field<i32>, label: &'static str) -> AnyView {
    view! { <Stepper id field label signed=true /> }.into_any()
}

pub fn flag(id: Id, field: Field<bool>, label: &'static str) -> AnyView {
    view! { <Toggle id field label /> }.into_any()
}

pub fn line(id: Id, field: Field<String>, label: &'static str) -> AnyView {
    view! { <Editable class="captioned" id field label /> }.into_any()
}

pub fn one_of(id: Id, field: Terms, label: &'static str) -> AnyView {
    view! { <Choice id field label /> }.into_any()
}

/// A chip for each term that a list field can hold.
pub fn some_of<W: Word>(id: Id, field: Field<String>, label: &'static str) -> AnyView {
    keys_of(id, field, label, W::KEYS, W::LABELS)
}

fn keys_of(
    id: Id,
    field: Field<String>,
    label: &'static str,
    keys: &'static [&'static str],
    labels: &'static [&'static str],
) -> AnyView {
    let term = |(&key, &label): (&&'static str, &&'static str)| {
        chip(label, move || lists::has(&get(id), field, key), tap(move |edit| lists::toggle(edit, id, field, key)))
    };
    group(label, keys.iter().zip(labels).map(term).collect())
}

/// A box that adds to `owner` on Enter.
pub fn composer(owner: Id, label: &'static str, add: fn(&mut Edit, Id, &str)) -> AnyView {
    view! { <Composer label about=owner add=move |edit: &mut Edit, words: &str| add(edit, owner, words) /> }.into_any()
}

/// A box for text that no record holds yet.
pub fn typed(label: &'static str, words: RwSignal<String>, enter: Press) -> AnyView {
    view! {
        <Draft label words enter />
    }
    .into_any()
}
