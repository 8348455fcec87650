//! Scenes and foes prepared ahead, which are secret until they are played.

use crate::{
    play::{detail, prep, scene},
    ui::{details::detail_chip, prelude::*, scene::add_foes, sheets::frame::private_notes},
};

pub fn scenes_card() -> View {
    card("Prepared scenes").child((
        hint("A scene, its details and its foes stay secret until you play it."),
        each(|| prep::prepared(&campaign()), prepared_scene),
        composer("Prepare a scene", Id::ROOT, |edit, name| prep::make_secret(edit, Kind::Scene, name)),
    ))
}

fn prepared_scene(id: Id) -> View {
    let foes = move || wording::lines(&campaign().owned(id, Kind::Foe), &Record::title).join(", ");
    tag("article").class("stack prepared").name(title(id)).child((
        div("row").child((editable("name", id, NAME, "Scene title"), cross(id))),
        div("chips").child((
            each(move || detail::shown(&campaign(), id), detail_chip),
            composer("Prepare a detail", id, move |edit, name| prep::add_detail(edit, id, name)),
        )),
        paragraph(foes),
        private_notes(id),
        div("buttons").child((
            button("Prepare foes", move || add_foes(id)),
            button("Play this scene", tap(move |edit| scene::enter(edit, id)).then(|| route::go("scene"))),
        )),
    ))
}

/// Brings on a prepared scene from the scene being played. Its list is closed, so it gives no title away.
pub fn play_prepared() -> View {
    let options = || options("Play a prepared scene…", &prep::prepared(&campaign()));
    let choose = |id: Id| play(&mut |edit| scene::enter(edit, id));
    when(
        || !prep::prepared(&campaign()).is_empty(),
        move || div("buttons").child(picker("Play a prepared scene", options, choose)),
    )
}
