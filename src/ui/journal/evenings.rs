//! Ending an evening, and opening the next with a recap.

use crate::{
    campaign::Session,
    play::{evening, recap, scene},
    ui::{prelude::*, print::paper_view, table},
};

pub fn end() {
    table::with_session(&mut Session::load_all);
    play(&mut evening::end);
    let id = evening::current(&campaign()).id;
    dialog::open_while(
        "The evening is over",
        move || get(id).get(DONE),
        move || {
            together((
                editable("boxed", id, NAME, "Title of the evening"),
                crate::ui::exchange::export_reminder(),
                paper_view(Box::new(move || recap::of(&campaign(), id))),
            ))
        },
    );
}

fn start() {
    table::with_session(&mut Session::load_all);
    let last = evening::current(&campaign()).id;
    play(&mut |edit| _ = evening::start(edit));
    route::go("scene");
    if last.is_some() {
        dialog::open("Previously", move || {
            together((
                paper_view(Box::new(move || recap::of(&campaign(), last))),
                div("buttons").child((
                    button("Play on", dialog::close).class("primary"),
                    button("Open on a fresh scene", tap(scene::begin).then(dialog::close)),
                )),
            ))
        });
    }
}

/// Stands above the scene and the journal from the end of one evening to the start of the next.
pub fn between_evenings() -> View {
    let is_shown = || !["sheets", "web", "more"].contains(&route::part(0).as_str());
    when(
        move || is_shown() && !evening::is_under_way(&campaign()),
        move || {
            div("banner").child((
                paragraph("The table is between evenings."),
                button("Start the next evening", start).class("primary"),
            ))
        },
    )
}
