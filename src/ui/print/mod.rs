//! Sheets, the web and recaps, laid out for paper.

use super::{
    engine::views,
    prelude::*,
    table,
    tv::veil,
    web::{Drawing, past},
};
use crate::{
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

pub fn print_page() -> View {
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
    let sheet = |id| paper_view(Box::new(move || (views().printed)(&campaign(), id)));
    let pages = move |id| match id {
        SHEETS => each(|| campaign().all(Kind::Character), sheet),
        WEB => web_page(),
        _ if get(id).is(Kind::Evening) => paper_view(Box::new(move || recap::of(&campaign(), id))),
        _ if get(id).is(Kind::Character) => sheet(id),
        _ => sheet(Id::NONE),
    };
    div("page pages").child((
        div("chips unprinted").child((
            select("What to print", options, chosen, |id| route::replace(&format!("more/print/{id}"))),
            button("Print", || _ = page::window().print()).class("primary"),
            hint("Fits A4 and Letter. Secrets are left out."),
        )),
        keyed(chosen, pages),
    ))
}

fn web_page() -> View {
    let drawing = Drawing::new(Filter::default());
    let source =
        move || format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&past::svg(drawing))));
    div("paper").child((
        tag("h2").child(title(Id::ROOT)),
        tag("img").attr("src", source).attr("alt", "The web of relationships, which is listed below"),
        paper_view(Box::new(|| picture::legend(&campaign(), Filter::default()))),
    ))
}

/// A page of plain text, drawn afresh whenever any of it changes.
pub fn paper_view(paper: Box<dyn Fn() -> Paper + Send + Sync>) -> View {
    let paper = StoredValue::new(paper);
    let read = move || paper.with_value(|paper| paper());
    keyed(move || Id(hash(&read().words())), move |_| draw(read()))
}

fn draw(paper: Paper) -> View {
    let list = |class: &'static str, items: Vec<View>| tag("ul").class(class).child(items);
    let item = |words: String| tag("li").any_direction().child(words);
    let number = |(name, value): (String, String)| {
        tag("li").child((paragraph(name).class("label"), paragraph(value).class("count")))
    };
    let section = |Section { title, mut lines, rules }| {
        lines.resize(lines.len() + rules, String::new());
        let lines = list(if rules > 0 { "ruled" } else { "unruled" }, lines.into_iter().map(item).gather());
        tag("section").child((subheading(title), lines))
    };
    let is_bare = paper.sections.is_empty();
    div("paper").child((
        (!paper.title.is_empty()).then(|| tag("h2").any_direction().child(paper.title)),
        hint(paper.subtitle),
        list("boxes", paper.boxes.into_iter().map(number).gather()),
        div("sections").child(paper.sections.into_iter().map(section)),
        hint(if is_bare { "Nothing to tell yet." } else { "" }),
    ))
}
