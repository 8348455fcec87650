//! A rule, explained in place as it first comes up on this device.

use leptos::{html::Div, prelude::*};

use crate::{
    browser::{preferences, sight::Lookout},
    engines::indie_hack::play::{
        lessons::{Lesson, Moment, Taught},
        words,
    },
    rules::Word,
    ui::{context::table::Table, prelude::*},
};

/// What this device has been taught of the open campaign.
#[derive(Clone, Copy)]
struct Tutor {
    table: Table,
    taught: RwSignal<Taught>,
}

pub fn provide_tutor() {
    let tutor = Tutor { table: use_table(), taught: RwSignal::default() };
    Effect::new(move || tutor.taught.set(Taught::read(&preferences::get(&tutor.preference()))));
    provide_context(tutor);
}

impl Tutor {
    fn preference(self) -> String {
        format!("taught:{}", self.table.slot().map(|slot| slot.to_string()).unwrap_or_default())
    }

    fn note(self, change: impl FnOnce(&mut Taught)) {
        let mut taught = self.taught.get_untracked();
        change(&mut taught);
        if taught != *self.taught.read_untracked() {
            preferences::set(&untrack(|| self.preference()), &taught.written());
            self.taught.set(taught);
        }
    }
}

#[component]
pub fn Tip(moment: Moment) -> impl IntoView {
    let (table, tutor) = (use_table(), expect_context::<Tutor>());
    let due = table.memo(move |campaign| tutor.taught.read().due(campaign, moment));
    view! { <Each each=move || due.get() children=move |lesson| view! { <Note lesson moment /> } /> }
}

/// A lesson counts as taught only once it has been on the screen.
#[component]
fn Note(lesson: Lesson, moment: Moment) -> impl IntoView {
    let (table, tutor, note) = (use_table(), expect_context::<Tutor>(), NodeRef::<Div>::new());
    let (is_seen, lookout) = (RwSignal::new(false), StoredValue::new_local(None));
    Effect::new(move || {
        lookout.set_value(note.get().and_then(|note| Lookout::new(&note, move || _ = is_seen.try_set(true))));
    });
    Effect::new(move || {
        if is_seen.get() {
            untrack(|| table.read(|campaign| tutor.note(|taught| taught.see(campaign, lesson, moment))));
        }
    });
    view! {
        <div class="tip" role="note" aria-label="Tip" node_ref=note>
            <p>{move || table.read(|campaign| words::translate(campaign, lesson.label()))}</p>
            <button class="quiet icon" aria-label="Dismiss this tip" on:click=move |_| tutor.note(|it| it.dismiss(&[lesson]))>
                "×"
            </button>
            <button class="add" on:click=move |_| tutor.note(|it| it.dismiss(Lesson::ALL))>"No more tips"</button>
        </div>
    }
}
