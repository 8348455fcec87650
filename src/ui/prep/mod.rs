//! The GM's page for preparing an evening.

mod plans;
pub mod scenes;

use super::{engine::views, prelude::*, print::PaperView, tv::veil};
use crate::play::prep;

#[component]
pub fn Prep() -> impl IntoView {
    view! {
        <When is=veil::is_on>
            <div class="banner">
                <Hint class="" text="This page is the GM’s, and secrets are hidden on this device." />
                <veil::Switch />
            </div>
        </When>
        <When is=|| !veil::is_on()>
            <div class="page columns">
                {(views().prep)()} <Card title="Last evening’s scene details">
                    <PaperView paper=Box::new(|| prep::last_details(&campaign())) />
                </Card> <Questions /> <plans::Plans /> <scenes::Scenes />
            </div>
        </When>
    }
}

#[component]
fn Questions() -> impl IntoView {
    let question = |id| {
        let state = move || {
            let asker = get(get(id).owner());
            let asker = if asker.is(Kind::Character) { format!(" · {}", asker.title()) } else { String::new() };
            format!("{}{asker}", if prep::is_answered(&get(id)) { "Answered" } else { "Open" })
        };
        view! {
            <li>
                <Editable class="captioned question" id field=TEXT label=move || get(id).title() />
                <div class="card-head">
                    <Hint class="tag" text=state />
                    <When is=get(id).owner() == Id::ROOT>
                        <div class="row">
                            <Toggle id field=SECRET label="Secret" />
                            <super::sheets::frame::Remove id />
                        </div>
                    </When>
                </div>
            </li>
        }
    };
    // Sorted once, so that a question does not jump away while its answer is typed.
    let answered: Vec<Id> =
        prep::questions(&campaign()).iter().filter(|one| prep::is_answered(one)).map(|one| one.id).collect();
    let (count, answered) = (answered.len(), RwSignal::new(answered));
    let those = move |were_answered: bool| {
        move || {
            prep::questions(&campaign())
                .into_iter()
                .filter(|one| answered.get().contains(&one.id) == were_answered)
                .collect()
        }
    };
    let ask = |edit: &mut Edit, name: &str| _ = prep::make_secret(edit, Kind::Question, name);
    let unasked = move |id| view! { <Button class="chip offer" label=get(id).title() press=tap(move |edit| ask(edit, &edit.get(id).title())) /> };
    view! {
        <Card title="Questions about the world">
            <ul class="rows">{each(those(false), question)}</ul>
            <Composer label="New question" about=Id::ROOT add=ask />
            <When is=count != 0>
                <Fold title=format!("Already answered: {count}") open=count <= 6>
                    <ul class="rows">{each(those(true), question)}</ul>
                </Fold>
            </When>
            <When is=|| !prep::unasked(&campaign()).is_empty()>
                <Fold title="Questions that no one was asked">
                    <Hint text="Leave these to the players until the first evening is over. After that, take one up and answer it." />
                    <div class="chips">{each(|| prep::unasked(&campaign()), unasked)}</div>
                </Fold>
            </When>
        </Card>
    }
}
