//! The web as it stood after an evening, and as a picture.

use super::Drawing;
use crate::{
    browser::files,
    campaign::{Session, file::file_name},
    play::{evening, graph::Filter, picture},
    ui::{prelude::*, table},
};

pub fn svg(drawing: Drawing) -> String {
    // Places are read first, since the picture hides secrets while it is drawn.
    let places = drawing.web.get().people.iter().map(|one| (*one, drawing.position(*one))).gather();
    let position = |id| places.iter().find(|place| place.0 == id).map(|place| place.1).unwrap_or_default();
    picture::svg(&campaign(), drawing.filter.get(), &position)
}

pub fn past_tools(drawing: Drawing) -> View {
    let evenings = || {
        let campaign = campaign();
        let after = |one: &Record| (one.id, format!("After {}", evening::title(&campaign, one.id)));
        [(Id::NONE, "Now".to_owned())]
            .into_iter()
            .chain(campaign.flagged(Kind::Evening, DONE).iter().rev().map(after))
            .gather()
    };
    let choose = move |after: Id| {
        table::with_session(&mut Session::load_all);
        drawing.refilter(Filter { after, ..drawing.filter.get() });
    };
    Id::parse(&route::part(1)).filter(|id| get(*id).is(Kind::Evening)).map(choose);
    when(
        || !campaign().flagged(Kind::Evening, DONE).is_empty(),
        move || select("As it stood", evenings, move || drawing.filter.get().after, choose),
    )
}

pub fn save_picture(drawing: Drawing) -> View {
    button("Save picture", move || {
        let name = file_name(&format!("{} web", get(Id::ROOT).title()), "svg");
        files::download(&name, "image/svg+xml", &svg(drawing));
    })
}
