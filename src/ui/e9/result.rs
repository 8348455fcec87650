//! A throw's dice as they fell, and what came of them.

use super::{levels, terms::*};

const EXPLAINED: &str = "A die must reach the number with the plus. Any damage is already on the cards.";

pub fn any_die(sides: u32, face: u32, class: &'static str) -> View {
    match (sides, face) {
        (6, 1..=6) => die(face as i32, class),
        _ => tag("span")
            .class(format!("d20 {class}"))
            .attr("role", "img")
            .name(format!("a {face}"))
            .child(face.to_string()),
    }
}

pub fn dice_of(faces: &str, class: &'static str) -> View {
    div("thrown").child(tale::dice_in(faces).into_iter().map(|(sides, face)| any_die(sides, face, class)))
}

pub fn result(id: Id) -> View {
    let record = get(id);
    announce(&format!("{} {}", throw::sentence(&record), record.text(TEXT)));
    let mut faces = record.text(FACES).lines();
    let told =
        |line: String| div("told").child((dice_of(faces.next().unwrap_or_default(), "small lands"), paragraph(line)));
    let verdict = record.get(VERDICT);
    let mut views = vec![
        tag("h3")
            .class(if throw::is_good_news(&campaign(), &record) { "verdict" } else { "verdict failure" })
            .child(verdict),
    ];
    views.extend(throw::lines(&record).into_iter().map(told));
    let has_threshold = matches!(record.get(ACTION), Action::Attack | Action::Check);
    views.extend((has_threshold && panel::is_new_here()).then(|| hint(EXPLAINED)));
    let cleave =
        move |foe| button(title(foe), throws(move |edit| attack::open_cleave(edit, id, foe))).class("chip use");
    views.push(when(
        move || get(id).get(EXCESS) > 0 && !creature::standing_foes(&campaign()).is_empty(),
        move || group("Cleave into").child(each(|| creature::standing_foes(&campaign()), cleave)),
    ));
    if record.get(ACTION) == Action::Level {
        views.push(levels::choices(record.get(ACTOR)));
    }
    div("stack").child(views)
}
