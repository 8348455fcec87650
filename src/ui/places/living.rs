//! Markdown in which dice, saves, monsters, rooms and tables can be tapped.

use leptos::{context::Provider, prelude::*};

use super::{page, saves};
use crate::{
    browser::device::dice,
    campaign::{
        adventure::{
            glossary::{Action, Glossary},
            living::{self, Block, Node, Span},
            lurkers,
        },
        kinds::{Lurker, Note, Place, Region},
    },
    ui::{prelude::*, tables},
};

/// Marks the views of the GM's text, whose dice are rolled in secret.
#[derive(Clone)]
struct InSecret;

/// The secret notes of a place or region.
#[component]
pub fn GmText(owner: Id<Any>, region: Id<Region>) -> impl IntoView {
    let table = use_table();
    let place = table.read(|campaign| campaign.get_as::<Place>(owner)).map(|place| place.id());
    view! {
        <Provider value=InSecret>
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Note>(owner))) let:note>
                <Living text=move || table.field(note, Note::TEXT) region=Some(region) place />
            </Records>
        </Provider>
    }
}

#[component]
pub fn Living(
    #[prop(into)] text: Signal<String>,
    region: Option<Id<Region>>,
    place: Option<Id<Place>>,
) -> impl IntoView {
    let nodes = use_table().memo(move |campaign| living::read(&text.read(), &Glossary::of(campaign, region, place)));
    view! { <div class="living">{move || draw(nodes.get())}</div> }
}

fn draw(nodes: Vec<Node>) -> Vec<AnyView> {
    let node = |node| match node {
        Node::Words(span) => words(span),
        Node::Block(block, children) => {
            let children = draw(children);
            match block {
                Block::Paragraph => view! { <p>{children}</p> }.into_any(),
                Block::Heading => view! { <h3>{children}</h3> }.into_any(),
                Block::Quote => view! { <blockquote>{children}</blockquote> }.into_any(),
                Block::Code => view! { <pre>{children}</pre> }.into_any(),
                Block::List(None) => view! { <ul>{children}</ul> }.into_any(),
                Block::List(Some(first)) => view! { <ol start=first>{children}</ol> }.into_any(),
                Block::Entry => view! { <li>{children}</li> }.into_any(),
                Block::Grid => view! { <table><tbody>{children}</tbody></table> }.into_any(),
                Block::Row => view! { <tr>{children}</tr> }.into_any(),
                Block::Cell => view! { <td>{children}</td> }.into_any(),
                Block::Rule => view! { <hr /> }.into_any(),
            }
        }
    };
    nodes.into_iter().map(node).collect()
}

fn words(Span { text, style, action }: Span) -> AnyView {
    // A player can roll a text's dice, and no more.
    let mut words = match action.filter(|action| matches!(action, Action::Roll(_)) || use_seat().runs_the_table()) {
        Some(action) => view! { <LiveWords text action /> }.into_any(),
        None => text.into_any(),
    };
    if style.bold > 0 {
        words = view! { <strong>{words}</strong> }.into_any();
    }
    if style.italic > 0 {
        words = view! { <em>{words}</em> }.into_any();
    }
    if style.struck > 0 { view! { <s>{words}</s> }.into_any() } else { words }
}

#[component]
fn LiveWords(text: String, action: Action) -> impl IntoView {
    let (table, notices) = (use_table(), use_notices());
    let is_secret = use_context::<InSecret>().is_some();
    let told = format!("In the scene: {text}");
    let act = move |_| match &action {
        Action::Roll(expression) => tables::roll_dice(expression, is_secret),
        Action::Draw(source) => tables::roll(*source),
        Action::Save { name, sentence } => saves::ask(name, sentence),
        Action::Open(place) => page::open(*place),
        Action::BringOn(lurker) if table.field(*lurker, Lurker::DONE) => {
            notices.toast("These have come on already. For more, use Add foes.");
        }
        Action::BringOn(lurker) => {
            notices.toast(told.clone());
            table.play(|edit| lurkers::bring_on(edit, *lurker, &mut dice()));
        }
        Action::Summon(foe, count) => {
            notices.toast(told.clone());
            table.play(|edit| lurkers::summon(edit, *foe, count, &mut dice()));
        }
    };
    view! { <button class="live-words" on:click=act>{text}</button> }
}
