//! The frame around every screen.

mod arrows;
mod header;
pub mod keys;
pub mod notices;
mod storage_alerts;

use super::{
    journal::journal_screen, more::more_screen, prelude::*, scene::scene_screen, sheets::sheets_screen, table,
    web::web_screen, welcome::welcome_screen,
};
use crate::campaign::id::hash;

pub fn shell() -> View {
    keys::listen();
    super::exchange::follow_links();
    let is_playing = || table::slot().0.is_some() && route::part(0) != "welcome";
    effect(move || {
        page::set_title(&if is_playing() {
            format!("{} · Tallow", get(Id::ROOT).title())
        } else {
            "Tallow".to_owned()
        })
    });
    together((
        when(move || !is_playing(), welcome_screen),
        keyed(move || if is_playing() { table::slot().0 } else { Id::NONE }, |_| table_or_tv()),
        when(|| !dialog::is_open(), notices::notices),
        notices::announcer(),
        dialog::dialogs(),
    ))
}

fn table_or_tv() -> View {
    super::tv::veil::apply();
    together((
        when(|| route::part(0) == "table", super::tv::table_view),
        when(|| route::part(0) != "table", table_screens),
    ))
}

fn table_screens() -> View {
    super::scene::panel::reopen();
    let screen = |_| match route::part(0).as_str() {
        "sheets" => sheets_screen(),
        "web" => web_screen(),
        "journal" => journal_screen(),
        "more" => more_screen(),
        _ => scene_screen(),
    };
    tag("div").class(either(|| header::screen() == "scene", "table at-scene", "table")).child((
        header::header(),
        tag("main").child((
            storage_alerts::storage_alerts(),
            super::hosted::newer_copy(),
            super::journal::evenings::between_evenings(),
            keyed(|| Id(hash(&header::screen())), screen),
        )),
    ))
}
