//! The graph as SVG.

use super::{Drawing, gestures::Gestures};
use crate::{
    play::{
        drawing::Curve,
        graph::{self, Line},
        layout::RADIUS,
    },
    ui::prelude::*,
};

/// In a window wider than this, more lines than this are a crowd, and only the selection's are labelled.
const CROWDED: (f64, usize) = (700.0, 30);

/// `select` is what follows the selecting of a person or line.
pub fn graph_picture(drawing: Drawing, select: Option<Press>) -> View {
    let gestures = Gestures::new(drawing);
    let subject = |event: &web_sys::Event| {
        let marked = event_target::<web_sys::Element>(event).closest("[data-id]").ok().flatten();
        marked.and_then(|marked| Id::parse(&marked.get_attribute("data-id")?)).unwrap_or_default()
    };
    let select = StoredValue::new(select);
    let choose = move |id: Id| {
        drawing.selected.set(id);
        match select.get_value() {
            _ if !id.is_some() => {}
            Some(select) => select.run(),
            None => page::after(0, Box::new(|| focus::show_soon(page::find("#selection")))),
        }
    };
    let click = move |event: web_sys::MouseEvent| {
        if gestures.was_tap() {
            choose(subject(&event));
        }
    };
    let key = move |event: web_sys::KeyboardEvent| {
        let id = subject(&event);
        match event.key().as_str() {
            "Enter" | " " => choose(id),
            _ if !get(id).exists() => return,
            "ArrowLeft" => drawing.nudge(id, [-1.0, 0.0]),
            "ArrowRight" => drawing.nudge(id, [1.0, 0.0]),
            "ArrowUp" => drawing.nudge(id, [0.0, -1.0]),
            "ArrowDown" => drawing.nudge(id, [0.0, 1.0]),
            _ => return,
        }
        event.prevent_default();
    };
    let class = Memo::new(move |_| {
        let is_crowded = drawing.window().size[0].max(drawing.window().size[1]) > CROWDED.0
            && drawing.web.with(|web| web.lines.len()) > CROWDED.1;
        format!(
            "graph{}{}",
            if is_crowded { " crowded" } else { "" },
            if drawing.selected.get().is_some() { " selecting" } else { "" }
        )
    });
    tag("svg")
        .class(move || class.get())
        .attr("role", "group")
        .name("Relationship graph")
        .attr("viewBox", move || drawing.window().view_box())
        .on(ev::keydown, key)
        .on(ev::pointerdown, move |event| gestures.down(&event, subject(&event)))
        .on(ev::pointermove, move |event| gestures.moved(&event))
        .on(ev::pointerup, move |event| gestures.up(&event))
        .on(ev::pointercancel, move |event| gestures.up(&event))
        .on(ev::wheel, move |event| gestures.wheel(&event))
        .on(ev::click, click)
        .child((
            tag("g").child(each_id(
                move || drawing.web.with(|web| web.lines.iter().map(|line| line.id).gather()),
                move |id| thread(drawing, id),
            )),
            tag("g").child(each_id(move || drawing.web.with(|web| web.people.clone()), move |id| node(drawing, id))),
        ))
}

fn thread(drawing: Drawing, id: Id) -> View {
    let line = Memo::new(move |_| drawing.web.with(|web| web.line(id).cloned()));
    let of_line = move |read: &dyn Fn(&Line) -> String| line.with(|line| line.as_ref().map(read).unwrap_or_default());
    let curve = Memo::new(move |_| {
        line.with(|line| {
            line.as_ref()
                .map(|line| Curve::between(drawing.position(line.from), drawing.position(line.to), line.lane))
                .unwrap_or_default()
        })
    });
    let class = move || {
        of_line(&|line| {
            let is_near = [id, line.from, line.to].contains(&drawing.selected.get());
            format!("thread {}{}", line.tone.key(), if is_near { " near" } else { "" })
        })
    };
    let words = move |room: usize| of_line(&|line| graph::label(&campaign(), line, room));
    let label = move || words(curve.with(|curve| curve.room));
    let name = move || {
        of_line(&|line| format!("{} to {}: {}", get(line.from).title(), get(line.to).title(), words(usize::MAX)))
    };
    let path = move || curve.with(|curve| curve.path.clone());
    tag("g").class(class).attr("data-id", id.to_string()).attr("role", "button").attr("tabindex", "0").name(name).child(
        (
            tag("path").class("reach").attr("d", path),
            tag("path").class("stroke").attr("d", path),
            tag("path").class("arrow").attr("d", move || curve.with(|curve| curve.arrow.clone())),
            tag("text").attr("transform", move || curve.with(|curve| curve.label.clone())).child(label),
        ),
    )
}

fn node(drawing: Drawing, id: Id) -> View {
    let sort = move || match get(id) {
        one if one.is(Kind::Character) => "character",
        _ if graph::is_master(&campaign(), id) => "master",
        _ => "person",
    };
    let class = move || {
        let is_long = graph::name_rows(&get(id).title()).iter().any(|row| row.chars().count() > 6);
        let marks = [(drawing.selected.get() == id, " near"), (is_long, " long"), (get(id).get(SECRET), " secret")];
        marks.iter().filter(|mark| mark.0).fold(format!("node {}", sort()), |class, mark| class + mark.1)
    };
    let place = move || {
        let [x, y] = drawing.position(id);
        format!("translate({} {})", x.round() as i32, y.round() as i32)
    };
    let rows = move || graph::name_rows(&get(id).title());
    let row = move |place: Id| {
        let place = place.0 as usize;
        let down = move || (place as i32 * 15 - (rows().len() as i32 - 1) * 15 / 2).to_string();
        tag("text").attr("y", down).child(move || rows().get(place).cloned().unwrap_or_default())
    };
    let (corner, side) = ((-RADIUS as i32).to_string(), (RADIUS as i32 * 2).to_string());
    tag("g")
        .class(class)
        .attr("transform", place)
        .attr("data-id", id.to_string())
        .attr("role", "button")
        .attr("tabindex", "0")
        .name(title(id))
        .child((
            tag("rect")
                .attr("x", corner.clone())
                .attr("y", corner)
                .attr("width", side.clone())
                .attr("height", side)
                .attr("rx", either(move || sort() == "master", "12", "50%")),
            each_id(move || (0..rows().len() as u64).map(Id).gather(), row),
        ))
}
