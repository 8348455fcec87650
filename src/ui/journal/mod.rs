//! The journal: the story by evening and scene. Only what is unfolded is built.

pub mod evenings;
mod search;

use super::{prelude::*, print::paper_view, table};
use crate::{
    browser::files,
    campaign::{Session, file::file_name},
    play::{evening, journal, markdown, recap},
};

pub fn journal_screen() -> View {
    let query = RwSignal::new(String::new());
    let newest_first = || evening::all(&campaign()).into_iter().rev().gather();
    div("page narrow").child((
        div("chips").child((
            search::search_box(query),
            button("Export Markdown", export),
            when(|| evening::is_under_way(&campaign()), move || button("End the evening", evenings::end)),
        )),
        when(move || !query.get().trim().is_empty(), move || search::found_entries(query)),
        when(move || query.get().trim().is_empty(), move || each_id(newest_first, evening_card)),
    ))
}

fn export() {
    table::with_session(&mut Session::load_all);
    let name = file_name(&format!("{} journal", get(Id::ROOT).title()), "md");
    files::download(&name, "text/markdown", &markdown::journal(&campaign(), &page::date));
}

fn evening_card(id: Id) -> View {
    let title = move || match (evening::title(&campaign(), id), get(id).get(BEGAN)) {
        (title, 0) => title,
        (title, began) => format!("{title} · {}", page::date(began)),
    };
    let is_open = id == evening::current(&campaign()).id || evening::all(&campaign()).last() == Some(&id);
    let recap = |title: &'static str, evening: Id| {
        fold(title, move || paper_view(Box::new(move || recap::of(&campaign(), evening))))
    };
    tag("section").class("card evening").child(open_fold(title, is_open, move || {
        (
            when(id != evening::UNDATED, move || editable("", id, NAME, "Title of the evening")),
            keyed(move || evening::before(&campaign(), id), move |before| recap("Previously", before)),
            each(move || evening::scenes(&campaign(), id), move |scene| chapter(id, scene)),
            when(
                move || get(id).get(DONE),
                move || {
                    (
                        recap("Recap", id),
                        div("buttons").child((
                            link("The web as it stood", format!("#/web/{id}")).class("button"),
                            link("Print the recap", format!("#/more/print/{id}")).class("button"),
                        )),
                    )
                },
            ),
        )
    }))
}

/// What happened in one scene on one evening.
fn chapter(evening: Id, scene: Id) -> View {
    let title = move || match get(scene) {
        one if get(one.get(EVENING)).exists() && one.get(EVENING) != evening => format!("{}, continued", one.title()),
        one => one.title(),
    };
    let entry = |id| match get(id).is(Kind::Note) {
        true => note_entry(id),
        false => journal_entry(id),
    };
    let add = move |edit: &mut Edit, words: &str| _ = evening::note(edit, evening, scene, words);
    together((
        tag("h2").any_direction().child(title),
        tag("ol").class("entries").child(each(move || evening::entries(&campaign(), evening, scene), entry)),
        note_composer(format!("Note on {}", get(scene).title()), scene, add),
    ))
}

fn note_entry(id: Id) -> View {
    tag("li").class("entry row note").child((editable("", id, TEXT, "Note"), flag(id, SECRET, "Secret"), cross(id)))
}

/// A roll with all that came of it, or any other line of the journal.
pub fn journal_entry(id: Id) -> View {
    tag("li").class(if get(id).is(Kind::Roll) { "entry roll" } else { "entry" }).child((
        paragraph(move || journal::sentence(&campaign(), &get(id))),
        paragraph(move || journal::consequences(&campaign(), &get(id)).join("\n")).class("muted consequences"),
    ))
}
