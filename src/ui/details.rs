//! Details as chips, and the dialog that edits one.

use super::{engine::views, prelude::*};
use crate::play::{detail, indie_hack::exploit};

/// The classes that draw a detail or relationship.
pub fn look(record: &Record) -> String {
    let is_spent = exploit::is_spent(&campaign(), record.id, Id::NONE);
    let marks = [(record.is_crossed(), " crossed"), (is_spent, " spent"), (record.get(SECRET), " secret")];
    marks.iter().filter(|mark| mark.0).fold(format!("chip {}", record.get(TONE).key()), |look, mark| look + mark.1)
}

#[component]
pub fn DetailChip(id: Id) -> impl IntoView {
    let label = move || {
        let record = get(id);
        format!("{}{}", detail::label(&record), if record.get(SECRET) { " (secret)" } else { "" })
    };
    view! { <Button class=move || look(&get(id)) label press=move || edit_detail(id) /> }
}

/// The details of `owner`, and a box for another.
#[component]
pub fn Details(owner: Id, #[prop(into)] label: Words) -> impl IntoView {
    view! {
        <div class="chips">
            {each(move || detail::shown(&campaign(), owner), |id| view! { <DetailChip id /> })}
            <Composer label about=owner add=move |edit: &mut Edit, name: &str| _ = detail::add(edit, owner, name) />
        </div>
    }
}

pub fn edit_detail(id: Id) {
    let title = move || {
        let record = get(id);
        match record.is(Kind::Relationship) {
            true => crate::play::people::direction(&campaign(), &record),
            false => format!("Detail of {}", get(record.owner()).title()),
        }
    };
    dialog::open_about(id, title, move || view! { <DetailEditor id /> });
}

#[component]
pub fn DetailEditor(id: Id) -> impl IntoView {
    let cross = move || if get(id).is_crossed() { "Restore" } else { "Cross out" }.to_owned();
    let is_relationship = get(id).is(Kind::Relationship);
    view! {
        <Editable class="boxed" id field=NAME label=if is_relationship { "Relationship" } else { "Detail" } />
        <When is=is_relationship>
            <Choice id field=TONE label="Tone" />
        </When>
        {(views().detail_tools)(id)}
        <div class="buttons">
            <When is=move || is_relationship && !get(id).is_crossed()>
                <Button label="Turn" press=move || {
                    let mut successor = id;
                    play(&mut |edit| successor = crate::play::people::turn(edit, id));
                    dialog::close_top();
                    edit_detail(successor);
                } />
            </When>
            <Button label=cross press=tap(move |edit| detail::cross_out(edit, id)).then(dialog::close) />
            <Button class="quiet" label="Remove" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}
