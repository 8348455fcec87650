//! The scene: the party, the place, its foes, the graph and the roll.

pub mod panel;

use leptos::prelude::{request_animation_frame, window_event_listener_untyped};

use super::{details::details_of, engine::views, prelude::*, web::table_graph};
use crate::play::scene;

/// The width from which the party, scene, graph and roll share one screen.
pub const WIDE: &str = "(min-width: 64em)";

pub fn scene_screen() -> View {
    // The graph is laid out after the first paint, which does not have to wait for it.
    let is_wide = RwSignal::new(false);
    request_animation_frame(move || page::after(0, Box::new(move || _ = is_wide.try_set(page::matches(WIDE)))));
    let resize = window_event_listener_untyped("resize", move |_| is_wide.set(page::matches(WIDE)));
    on_cleanup(move || resize.remove());
    div("scene").child((
        panel::dice_panel(),
        tag("section")
            .class("place stack")
            .name("Scene")
            .child((keyed(|| campaign().scene(), place_cards), when(move || is_wide.get(), table_graph))),
        party_cards(),
        panel::earlier(),
    ))
}

fn place_cards(scene: Id) -> View {
    let regions = || options("No region", &campaign().all(Kind::Region));
    let to_details = || focus::enter_soon(if focus::is_keyboard() { "#place input" } else { "#place" });
    // A title that the app gave is there to be typed over.
    let select_number = move |event: web_sys::FocusEvent| {
        if scene::is_untitled(&get(scene)) {
            event_target::<web_sys::HtmlInputElement>(&event).select();
        }
    };
    together((
        div("scene-head").child((
            editable("title", scene, NAME, "Scene title").on(ev::focusin, select_number),
            div("buttons").child((
                button("Add foes", move || add_foes(scene)).shortcut("f"),
                (views().scene_tools)(),
                button("New scene", tap(scene::begin).then(to_details)),
            )),
        )),
        tag("section").class("card").attr("id", "place").attr("tabindex", "-1").child((
            div("card-head").child((
                tag("h2").class("label").child("Scene details"),
                when(
                    || !campaign().recent(Kind::Region, 1).is_empty(),
                    move || {
                        select(
                            "Region",
                            regions,
                            move || get(scene).get(REGION),
                            move |region| play(&mut |edit| edit.set(scene, REGION, region)),
                        )
                        .class("field bare region")
                    },
                ),
            )),
            details_of(scene, "New scene detail").shortcut("d"),
        )),
        (views().foes)(),
        super::prep::scenes::play_prepared(),
    ))
}

pub fn add_foes(scene: Id) {
    dialog::open_about(scene, "Foes", views().add_foes);
}

fn party_cards() -> View {
    let absent = || campaign().flagged(Kind::Character, ABSENT);
    let rejoin = |id| {
        button(move || format!("{} rejoins", get(id).title()), tap(move |edit| edit.set(id, ABSENT, false)))
            .class("chip")
    };
    tag("section").class("party stack").name("Party").child((
        div("card-head").child((
            tag("h2").class("label").child("Party"),
            when(
                || !panel::has_been_used() && !scene::party(&campaign()).is_empty(),
                || hint("To roll, tap a number or Attack."),
            ),
        )),
        each(|| scene::party(&campaign()), views().party_card),
        when(
            || scene::party(&campaign()).is_empty(),
            move || {
                div("card").child((
                    hint("No one is here yet. Make a character, and their dice will be a tap away."),
                    (views().new_character)(),
                ))
            },
        ),
        when(
            move || !absent().is_empty(),
            move || {
                fold(
                    move || format!("Sitting out: {}", absent().len()),
                    move || div("chips").child(each(absent, rejoin)),
                )
            },
        ),
    ))
}
