//! Scenes and foes prepared ahead, which are secret until they are played.

use crate::{
    play::{detail, prep, scene},
    ui::{
        details::DetailChip,
        prelude::*,
        scene::add_foes,
        sheets::frame::{PrivateNotes, Remove},
    },
};

#[component]
pub fn Scenes() -> impl IntoView {
    view! {
        <Card title="Prepared scenes">
            <Hint text="A scene, its details and its foes stay secret until you play it." />
            {each(|| prep::prepared(&campaign()), |id| view! { <Prepared id /> })}
            <Composer
                label="Prepare a scene"
                about=Id::ROOT
                add=|edit: &mut Edit, name: &str| _ = prep::make_secret(edit, Kind::Scene, name)
            />
        </Card>
    }
}

#[component]
fn Prepared(id: Id) -> impl IntoView {
    let foes = move || crate::play::paper::lines(&campaign().owned(id, Kind::Foe), &Record::title).join(", ");
    view! {
        <article class="stack prepared" aria-label=move || get(id).title()>
            <div class="row">
                <Editable class="name" id field=NAME label="Scene title" />
                <Remove id />
            </div>
            <div class="chips">
                {each(move || detail::shown(&campaign(), id), |id| view! { <DetailChip id /> })}
                <Composer
                    label="Prepare a detail"
                    about=id
                    add=move |edit: &mut Edit, name: &str| prep::add_detail(edit, id, name)
                />
            </div>
            <Hint class="" text=foes />
            <PrivateNotes owner=id />
            <div class="buttons">
                <Button label="Prepare foes" press=move || add_foes(id) />
                <Button
                    label="Play this scene"
                    press=tap(move |edit| scene::enter(edit, id)).then(|| route::go("scene"))
                />
            </div>
        </article>
    }
}

/// Brings on a prepared scene from the scene being played. Its list is closed, so it gives no title away.
#[component]
pub fn PlayPrepared() -> impl IntoView {
    let options = || options("Play a prepared scene…", &prep::prepared(&campaign()));
    let choose = |id: Id| {
        if id.is_some() {
            play(&mut |edit| scene::enter(edit, id));
        }
    };
    view! {
        <When is=|| !prep::prepared(&campaign()).is_empty()>
            <div class="buttons">
                <Select class="bare" label="Play a prepared scene" options value=|| Id::NONE choose />
            </div>
        </When>
    }
}
