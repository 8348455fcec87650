//! Sheets, the web and recaps, laid out for paper.

use super::{
    engine::views,
    prelude::*,
    table,
    tv::veil,
    web::{View, past},
};
use crate::{
    browser::page,
    campaign::{Session, id::hash},
    play::{
        evening,
        graph::Filter,
        paper::{Paper, Section},
        picture, recap,
    },
};

// Among the ids of characters and evenings, these stand for the other things to print.
const SHEETS: Id = Id::ROOT;
const BLANK: Id = Id::PACK;
const WEB: Id = Id(3);

#[component]
pub fn Print() -> impl IntoView {
    veil::apply();
    table::with_session(&mut Session::load_all);
    let chosen = || Id::parse(&route::part(2)).unwrap_or(SHEETS);
    let options = || {
        let campaign = campaign();
        let fixed = [(SHEETS, "Every character’s sheet"), (BLANK, "A blank sheet"), (WEB, "The web of relationships")];
        let mut options = fixed.map(|(id, name)| (id, name.to_owned())).to_vec();
        options.extend(campaign.all(Kind::Character).iter().map(|one| (one.id, format!("Sheet: {}", one.title()))));
        let recap = |one: &Record| (one.id, format!("Recap of {}", evening::title(&campaign, one.id)));
        options.extend(campaign.all(Kind::Evening).iter().rev().map(recap));
        options
    };
    let sheet = |id| view! { <PaperView paper=Box::new(move || (views().printed)(&campaign(), id)) /> }.into_any();
    let pages = move |id| match id {
        SHEETS => each(|| campaign().all(Kind::Character), sheet),
        WEB => view! { <WebPage /> }.into_any(),
        _ if get(id).is(Kind::Evening) => {
            view! { <PaperView paper=Box::new(move || recap::of(&campaign(), id)) /> }.into_any()
        }
        _ if get(id).is(Kind::Character) => sheet(id),
        _ => sheet(Id::NONE),
    };
    view! {
        <div class="page pages">
            <div class="chips unprinted">
                <Select
                    class="bare"
                    label="What to print"
                    options
                    value=chosen
                    choose=|id| route::replace(&format!("more/print/{id}"))
                />
                <Button class="primary" label="Print" press=|| _ = page::window().print() />
                <Hint text="Fits A4 and Letter. Secrets are left out." />
            </div>
            {keyed(chosen, pages)}
        </div>
    }
}

#[component]
fn WebPage() -> impl IntoView {
    let view = View::new(Filter::default());
    let source = move || format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&past::svg(view))));
    view! {
        <div class="paper">
            <h2>{text(|| get(Id::ROOT).title())}</h2>
            <img src=source alt="The web of relationships, which is listed below" />
            <PaperView paper=Box::new(|| picture::legend(&campaign(), Filter::default())) />
        </div>
    }
}

/// A page of plain text, drawn afresh whenever any of it changes.
#[component]
pub fn PaperView(paper: Box<dyn Fn() -> Paper + Send + Sync>) -> impl IntoView {
    let paper = StoredValue::new(paper);
    let read = move || paper.with_value(|paper| paper());
    keyed(move || Id(hash(&read().words())), move |_| draw(read()))
}

fn draw(paper: Paper) -> AnyView {
    let list = |class: &'static str, items: Vec<AnyView>| view! { <ul class=class>{items}</ul> }.into_any();
    let item = |words: String| view! { <li dir="auto">{text(words)}</li> }.into_any();
    let number = |(name, value): (String, String)| {
        view! {
            <li>
                <Hint class="label" text=name />
                <Hint class="count" text=value />
            </li>
        }
        .into_any()
    };
    let section = |Section { title, mut lines, rules }| {
        lines.resize(lines.len() + rules, String::new());
        let lines = list(if rules > 0 { "ruled" } else { "unruled" }, lines.into_iter().map(item).collect());
        view! {
            <section>
                <h3 class="label">{text(title)}</h3>
                {lines}
            </section>
        }
        .into_any()
    };
    let is_bare = paper.sections.is_empty();
    view! {
        <div class="paper">
            {(!paper.title.is_empty()).then(|| view! { <h2 dir="auto">{text(paper.title)}</h2> }.into_any())}
            <Hint text=paper.subtitle /> {list("boxes", paper.boxes.into_iter().map(number).collect())}
            <div class="sections">{paper.sections.into_iter().map(section).collect_view()}</div>
            <Hint text=if is_bare { "Nothing to tell yet." } else { "" } />
        </div>
    }
    .into_any()
}
