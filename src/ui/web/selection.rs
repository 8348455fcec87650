//! What can be done with the person or line that was tapped.

use super::View;
use crate::{
    play::{detail, graph::Filter, people},
    ui::{details, engine::views, prelude::*, relationships::Relationships, sheets},
};

#[component]
pub fn Selection(view: View, id: Id) -> impl IntoView {
    if get(id).exists() {
        return view! { <Person view id /> }.into_any();
    }
    let records = move || {
        view.web
            .try_with(|web| Some(web.line(id)?.records.iter().rev().copied().collect::<Vec<_>>()))
            .flatten()
            .unwrap_or_default()
    };
    view! {
        {each_id(records, |id| view! { <Strand id /> })}
        <Hint text=move || {
            if records().is_empty() { "This line is gone. Undo brings it back." } else { "" }.to_owned()
        } />
    }
    .into_any()
}

/// One of the relationships, or the oath, that a line stands for.
#[component]
fn Strand(id: Id) -> impl IntoView {
    view! {
        <div class="stack strand">
            <h2 class="label">{text(move || people::direction(&campaign(), &get(id)))}</h2>
            <When is=get(id).is(Kind::Fealty)>
                <div class="buttons">
                    <a class="button" href=sheets::address(get(id).owner())>
                        "Sworn: see the sheet"
                    </a>
                </div>
            </When>
            <When is=get(id).is(Kind::Relationship)>
                <div class="chips">
                    <details::DetailChip id />
                </div>
                <div class="buttons">
                    {(views().line_tools)(id)} <Button label="Edit" press=move || details::edit_detail(id) />
                    <Button label="Turn" press=tap(move |edit| people::turn(edit, id)) />
                    <Button label="Cross out" press=tap(move |edit| detail::cross_out(edit, id)) />
                </div>
            </When>
        </div>
    }
}

#[component]
fn Person(view: View, id: Id) -> impl IntoView {
    let open = move || {
        if get(id).is(Kind::Character) { route::go(&format!("sheets/{id}")) } else { sheets::world::edit_person(id) }
    };
    let is_focus = move || view.filter.try_get().is_some_and(|filter| filter.focus == id);
    let focus = move || view.refilter(Filter { focus: if is_focus() { Id::NONE } else { id }, ..view.filter.get() });
    let nudge = move |label: &'static str, name: &'static str, way| view! { <Button class="icon" label name press=move || view.nudge(id, way) /> };
    view! {
        <Editable class="name" id field=NAME label="Name" />
        <div class="buttons">
            <Button label=if get(id).is(Kind::Character) { "Open sheet" } else { "Details" } press=open />
            <Button label="Focus" pressed=is_focus press=focus />
        </div>
        <Relationships holder=id />
        <Fold title="Move">
            <div class="buttons">
                {nudge("←", "Move left", [-2.0, 0.0])} {nudge("↑", "Move up", [0.0, -2.0])}
                {nudge("↓", "Move down", [0.0, 2.0])} {nudge("→", "Move right", [2.0, 0.0])}

            </div>
        </Fold>
    }
}
