//! The dialog that starts a campaign.

use crate::{
    campaign::{field::Shape, pack::starters},
    play::start,
    ui::{prelude::*, table, widgets::editable::fits},
};

pub fn open() {
    dialog::open("Start a campaign", new_campaign);
}

fn new_campaign() -> View {
    let (name, chosen) = (RwSignal::new(String::new()), RwSignal::new(Id(0)));
    let create = move || {
        let (stamp, seed) = table::fresh();
        match starters()[chosen.get().0 as usize].read() {
            Ok(_) if !fits(&name.get(), Shape::Line) => {}
            Ok(pack) => {
                table::create(&start::campaign(&name.get(), &pack, stamp, seed));
                route::go("scene");
            }
            Err(problem) => alert(&problem.to_string()),
        }
    };
    let game = move |place: Id| {
        let pack = starters()[place.0 as usize];
        let label = format!("{}: {}", pack.engine.label(), pack.name);
        chip(label, move || chosen.get() == place, move || chosen.set(place))
    };
    together((
        draft("Campaign name", name).placeholder("Our campaign").on_enter(create).lead(),
        div("chips")
            .attr("role", "group")
            .name("Game")
            .child(each_id(|| (0..starters().len() as u64).map(Id).gather(), game)),
        button("Create", create).class("primary"),
    ))
}
