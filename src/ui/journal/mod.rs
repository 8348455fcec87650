//! The journal: the story by evening and scene. Only what is unfolded is built.

pub mod evenings;
mod search;

use super::{prelude::*, print::PaperView, sheets::frame::Remove, table};
use crate::{
    browser::{files, page},
    campaign::{Session, file::file_name},
    play::{evening, journal, markdown, recap},
};

#[component]
pub fn Journal() -> impl IntoView {
    let query = RwSignal::new(String::new());
    let newest_first = || evening::all(&campaign()).into_iter().rev().collect();
    view! {
        <div class="page narrow">
            <div class="chips">
                <search::SearchBox query />
                <Button label="Export Markdown" press=export />
                <When is=|| evening::is_under_way(&campaign())>
                    <Button label="End the evening" press=evenings::end />
                </When>
            </div>
            <When is=move || !query.get().trim().is_empty()>
                <search::Found query />
            </When>
            <When is=move || query.get().trim().is_empty()>{each_id(newest_first, |id| view! { <Evening id /> })}</When>
        </div>
    }
}

fn export() {
    table::with_session(&mut Session::load_all);
    let name = file_name(&format!("{} journal", get(Id::ROOT).title()), "md");
    files::download(&name, "text/markdown", &markdown::journal(&campaign(), &page::date));
}

#[component]
fn Evening(id: Id) -> impl IntoView {
    let title = move || match (evening::title(&campaign(), id), get(id).get(BEGAN)) {
        (title, 0) => title,
        (title, began) => format!("{title} · {}", page::date(began)),
    };
    let is_open = id == evening::current(&campaign()).id || evening::all(&campaign()).last() == Some(&id);
    let recap = |title: &'static str, evening: Id| {
        view! { <Fold title><PaperView paper=Box::new(move || recap::of(&campaign(), evening)) /></Fold> }
    };
    view! {
        <section class="card evening">
            <Fold title open=is_open>
                <When is=id != evening::UNDATED>
                    <Editable id field=NAME label="Title of the evening" />
                </When>
                {keyed(move || evening::before(&campaign(), id), move |before| recap("Previously", before))}
                {each(move || evening::scenes(&campaign(), id), move |scene| view! { <Chapter evening=id scene /> })}
                <When is=move || get(id).get(DONE)>
                    {recap("Recap", id)}
                    <div class="buttons">
                        <a class="button" href=format!("#/web/{id}")>"The web as it stood"</a>
                        <a class="button" href=format!("#/more/print/{id}")>"Print the recap"</a>
                    </div>
                </When>
            </Fold>
        </section>
    }
}

/// What happened in one scene on one evening.
#[component]
fn Chapter(evening: Id, scene: Id) -> impl IntoView {
    let title = move || match get(scene) {
        one if get(one.get(EVENING)).exists() && one.get(EVENING) != evening => format!("{}, continued", one.title()),
        one => one.title(),
    };
    let entry = |id| match get(id).is(Kind::Note) {
        true => view! { <Note id /> }.into_any(),
        false => view! { <Entry id /> }.into_any(),
    };
    let add = move |edit: &mut Edit, words: &str| _ = evening::note(edit, evening, scene, words);
    view! {
        <h2 dir="auto">{text(title)}</h2>
        <ol class="entries">{each(move || evening::entries(&campaign(), evening, scene), entry)}</ol>
        <Composer label=format!("Note on {}", get(scene).title()) about=scene long=true add />
    }
}

#[component]
fn Note(id: Id) -> impl IntoView {
    view! {
        <li class="entry row note">
            <Editable id field=TEXT label="Note" />
            <Toggle id field=SECRET label="Secret" />
            <Remove id />
        </li>
    }
}

/// A roll with all that came of it, or any other line of the journal.
#[component]
pub fn Entry(id: Id) -> impl IntoView {
    view! {
        <li class="entry">
            <Hint class="" text=move || journal::sentence(&campaign(), &get(id)) />
            <Hint class="muted consequences" text=move || journal::consequences(&campaign(), &get(id)).join("\n") />
        </li>
    }
}
