//! Help and hindrance, before the roll.

use crate::{play::indie_hack::help, ui::indie_hack::terms::*};

pub fn helping(id: Id) -> View {
    let offer = move |side: Side| {
        move |source: Id| {
            let is_spent = move || side == Side::Dark && help::is_spent(&campaign(), source, id);
            let label = move || match side {
                _ if !source.is_some() => "Another’s die".to_owned(),
                Side::Dark => get(source).title(),
                Side::Light => format!("{} hinders", get(source).title()),
            };
            button(label, tap(move |edit| help::toggle(edit, id, source, side)))
                .class(either(is_spent, "chip spent", "chip"))
                .pressed(move || help::given(&campaign(), id, source, side).is_some())
        }
    };
    let how = |given: Id| {
        let label = move || {
            format!(
                "How does {} {}?",
                help::name(&campaign(), &get(given)),
                if get(given).get(HINDERS) { "hinder" } else { "help" }
            )
        };
        together((
            when(!get(given).get(SOURCE).is_some(), move || editable("", given, NAME, "Who helps?")),
            editable("", given, TEXT, label),
        ))
    };
    let helpers = move || help::offers(&campaign(), id).iter().map(|one| one.id).chain([Id::NONE]).gather();
    ruled_card("Help, before the dice", "help").child((
        div("chips").child(each_id(helpers, offer(Side::Dark))),
        when(
            || campaign().pack().get(HINDERING),
            move || div("chips").child(each(move || help::allies(&campaign(), id), offer(Side::Light))),
        ),
        each(move || campaign().owned(id, Kind::Help), how),
    ))
}
