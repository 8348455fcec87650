//! Ending an evening, and opening the next with a recap.

use crate::{
    campaign::Session,
    play::{evening, recap, scene},
    ui::{prelude::*, print::PaperView, table},
};

pub fn end() {
    table::with_session(&mut Session::load_all);
    play(&mut evening::end);
    let id = evening::current(&campaign()).id;
    dialog::open_while(
        "The evening is over",
        move || get(id).get(DONE),
        move || {
            view! {
                <Editable class="boxed" id field=NAME label="Title of the evening" />
                <crate::ui::exchange::ExportReminder />
                <PaperView paper=Box::new(move || recap::of(&campaign(), id)) />
            }
        },
    );
}

fn start() {
    table::with_session(&mut Session::load_all);
    let last = evening::current(&campaign()).id;
    play(&mut |edit| _ = evening::start(edit));
    route::go("scene");
    if last.is_some() {
        dialog::open("Previously", move || {
            view! {
                <PaperView paper=Box::new(move || recap::of(&campaign(), last)) />
                <div class="buttons">
                    <Button class="primary" label="Play on" press=dialog::close />
                    <Button label="Open on a fresh scene" press=tap(scene::begin).then(dialog::close) />
                </div>
            }
        });
    }
}

/// Stands above the scene and the journal from the end of one evening to the start of the next.
#[component]
pub fn BetweenEvenings() -> impl IntoView {
    let is_shown = || !["sheets", "web", "more"].contains(&route::part(0).as_str());
    view! {
        <When is=move || is_shown() && !evening::is_under_way(&campaign())>
            <div class="banner">
                <Hint class="" text="The table is between evenings." />
                <Button class="primary" label="Start the next evening" press=start />
            </div>
        </When>
    }
}
