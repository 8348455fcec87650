//! The GM's page for preparing an evening.

mod plans;
pub mod scenes;

use super::{engine::views, prelude::*, print::paper_view, tv::veil};
use crate::play::prep;

const UNASKED: &str = "Leave these to the players until the first evening is over. \
    After that, take one up and answer it.";

pub fn prep_page() -> View {
    together((
        when(veil::is_on, move || {
            div("banner").child((
                paragraph("This page is the GM’s, and secrets are hidden on this device."),
                veil::secrets_switch(),
            ))
        }),
        when(
            || !veil::is_on(),
            move || {
                div("page columns").child((
                    (views().prep)(),
                    card("Last evening’s scene details")
                        .child(paper_view(Box::new(|| prep::last_details(&campaign())))),
                    questions_card(),
                    plans::plans_card(),
                    scenes::scenes_card(),
                ))
            },
        ),
    ))
}

fn questions_card() -> View {
    let question = |id| {
        let state = move || {
            let asker = get(get(id).owner());
            let asker = if asker.is(Kind::Character) { format!(" · {}", asker.title()) } else { String::new() };
            format!("{}{asker}", if prep::is_answered(&get(id)) { "Answered" } else { "Open" })
        };
        tag("li").child((
            editable("captioned question", id, TEXT, title(id)),
            div("card-head").child((
                paragraph(state).class("tag"),
                when(get(id).owner() == Id::ROOT, move || div("row").child((flag(id, SECRET, "Secret"), cross(id)))),
            )),
        ))
    };
    // Sorted once, so that a question does not jump away while its answer is typed.
    let answered = prep::questions(&campaign()).iter().filter(|one| prep::is_answered(one)).map(|one| one.id).gather();
    let (count, answered) = (answered.len(), RwSignal::new(answered));
    let those = move |were_answered: bool| {
        move || {
            prep::questions(&campaign())
                .into_iter()
                .filter(|one| answered.get().contains(&one.id) == were_answered)
                .gather()
        }
    };
    let ask = |edit: &mut Edit, name: &str| _ = prep::make_secret(edit, Kind::Question, name);
    let unasked =
        move |id| button(get(id).title(), tap(move |edit| ask(edit, &edit.get(id).title()))).class("chip offer");
    card("Questions about the world").child((
        tag("ul").class("rows").child(each(those(false), question)),
        composer("New question", Id::ROOT, ask),
        when(count != 0, move || {
            open_fold(format!("Already answered: {count}"), count <= 6, move || {
                tag("ul").class("rows").child(each(those(true), question))
            })
        }),
        when(
            || !prep::unasked(&campaign()).is_empty(),
            move || {
                fold("Questions that no one was asked", move || {
                    (hint(UNASKED), div("chips").child(each(|| prep::unasked(&campaign()), unasked)))
                })
            },
        ),
    ))
}
