//! Pasting an adventure, and the preview of what was found in it.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    corrections,
    desk::{Desk, surveyed, use_desk},
};
use crate::{
    browser::device::dice,
    campaign::{
        Kind,
        adventure::{survey::Survey, taking_in},
        file::foreign,
        kinds::{Foe, Place, RollTable},
        wording::{counted, joined, when},
    },
    store::text,
    ui::{
        exchange::import::receive,
        prelude::*,
        widgets::{file_chooser::FileChooser, text_box::area_showing},
    },
};

/// The text is read once it has stood still this long. Some keyboards paste a line at a time.
const PAUSE: Duration = Duration::from_millis(200);

pub fn open() {
    use_dialogs().open("Paste an adventure", Paste);
}

/// Adds an adventure that needs no preview.
pub fn add_at_once(markdown: &str) {
    let table = use_table();
    if let Ok(survey) = table.read(|campaign| Survey::of(campaign, markdown)) {
        use_desk().receive(table.play(|edit| taking_in::add(edit, &survey, &mut dice())));
    }
}

#[component]
fn Paste() -> impl IntoView {
    let (table, notices, desk @ Desk { pasted, survey, .. }) = (use_table(), use_notices(), use_desk());
    let (fault, is_behind) = (RwSignal::new(String::new()), StoredValue::new(survey.read_untracked().is_none()));
    let catch_up = move || {
        if is_behind.try_update_value(std::mem::take) == Some(true) {
            let text = pasted.read_untracked();
            let read = untrack(|| table.read(|campaign| Survey::of(campaign, &text)));
            fault
                .set(read.as_ref().map_or_else(ToString::to_string, |it| taking_in::objection(it).unwrap_or_default()));
            survey.set(read.ok().filter(|_| !text.trim().is_empty() && fault.read_untracked().is_empty()));
        }
    };
    catch_up();
    // Closed before the pause is over, the dialog must not keep a preview of the text before.
    on_cleanup(move || {
        if is_behind.try_get_value() != Some(false) {
            survey.set(None);
        }
    });
    let take = move |text: String| {
        pasted.set(text);
        is_behind.set_value(true);
    };
    let mut read_soon = debounce(PAUSE, move |()| catch_up());
    let input = move |event| {
        take(event_target_value(&event));
        read_soon(());
    };
    let read_file = move |bytes: &[u8]| match (foreign::advice(bytes), text::decode(bytes)) {
        (Some(advice), _) => notices.alert(advice),
        (_, Ok(text)) if text.trim().is_empty() => {
            notices.alert("This file is empty. Nothing was changed: choose another.")
        }
        (_, Ok(text)) if foreign::is_json(&text) => receive(bytes),
        (_, Ok(text)) => {
            notices.clear_alert();
            take(text);
            catch_up();
        }
        (_, Err(problem)) => notices.refuse(&problem),
    };
    let add = move |_| {
        catch_up();
        if let Some(survey) = survey.try_update(Option::take).flatten() {
            pasted.set(String::new());
            desk.receive(table.play(|edit| taking_in::add(edit, &survey, &mut dice())));
        }
    };
    view! {
        <label class="editable boxed captioned" data-lead="">
            <span class="caption">"Adventure text"</span>
            <textarea
                node_ref=area_showing(pasted.into())
                rows="4"
                spellcheck="false"
                data-draft=""
                placeholder="Markdown, or text copied from a PDF or web page"
                on:input=input
            />
        </label>
        <div class="buttons">
            <FileChooser label="Choose a file" name="Adventure file" on_read=read_file />
        </div>
        <Show when=move || !fault.read().is_empty()>
            <p class="warning" role="alert">{fault}</p>
        </Show>
        <Show when=move || survey.read().is_some()>
            <Preview />
            <div class="buttons sticky">
                <button class="primary wide" on:click=add>"Add to the campaign"</button>
            </div>
        </Show>
    }
}

#[component]
fn Preview() -> impl IntoView {
    let (desk, all_wait) = (use_desk(), surveyed(|survey| survey.all_wait));
    let rooms = surveyed(|survey| survey.reading.rooms.len());
    let summary = surveyed(|Survey { reading, blocks, .. }| {
        let counts =
            [(reading.rooms.len(), Place::SPEC), (blocks.len(), Foe::SPEC), (reading.tables.len(), RollTable::SPEC)];
        let counts = counts.map(|(count, kind)| when(count > 0 || kind == Place::SPEC, &counted(count, kind)));
        joined(&[reading.title.clone(), joined(&counts, ", ")], ": ") + "."
    });
    let monsters =
        surveyed(|it| it.blocks.iter().map(|it| format!("{}: {}", it.name, it.reading)).collect::<Vec<_>>().join("\n"));
    let tables = surveyed(|survey| {
        let lines =
            survey.reading.tables.iter().map(|it| {
                joined(&[it.name.clone(), it.dice.clone(), format!("{} rows", it.rows.lines().count())], ", ")
            });
        lines.collect::<Vec<_>>().join("\n")
    });
    let preface = surveyed(|survey| survey.reading.preface.split_whitespace().count());
    view! {
        <Paragraph text=summary class="epigraph" attr:role="status" />
        <Show when=move || { rooms.get() > 0 } fallback=|| view! { <p class="warning">"No keyed rooms were found. Split the introduction to make some, or add it as it is."</p> }>
            <p class="muted">"Players see a place’s name when they arrive. A name in italics was made from its first words. Editing the text above starts your changes over."</p>
            <div class="chips">
                <Chip class="chip toggle" pressed=all_wait on_press=move || desk.correct(|it| it.all_wait = !it.all_wait)>
                    "All foes lie in wait until I bring them on"
                </Chip>
            </div>
            <table class="surveyed" aria-label="Places found">
                <thead>
                    <tr>
                        <th scope="col">"Key"</th>
                        <th scope="col">"Name"</th>
                        <th scope="col">"Guessed"</th>
                        <th scope="col"><span class="spoken">"Corrections"</span></th>
                    </tr>
                </thead>
                <tbody><Each each=move || 0..rooms.get() children=|room| view! { <Row room /> } /></tbody>
            </table>
        </Show>
        <Show when=move || !monsters.read().is_empty()>
            <Fold title="Monsters found"><Paragraph text=monsters class="muted pasted" /></Fold>
        </Show>
        <Show when=move || !tables.read().is_empty()>
            <Fold title="Tables found"><Paragraph text=tables class="muted pasted" /></Fold>
        </Show>
        <Show when=move || { preface.get() > 0 }>
            <div class="line">
                <Hint text=move || format!("{} words belong to no place, and become the introduction.", preface.get()) />
                <button class="add" on:click=|_| corrections::open_preface()>"See the introduction"</button>
            </div>
        </Show>
    }
}

#[component]
fn Row(room: usize) -> impl IntoView {
    let heading = surveyed(move |it| {
        it.reading.rooms.get(room).map(|it| (it.key.clone(), it.name.clone(), it.is_name_guessed)).unwrap_or_default()
    });
    let guessed =
        surveyed(move |it| it.guesses(room).iter().map(|guess| it.in_words(guess)).collect::<Vec<_>>().join(" · "));
    view! {
        <tr>
            <td>{move || heading.get().0}</td>
            <td dir="auto" class:guessed=move || heading.read().2>{move || heading.get().1}</td>
            <td class="muted">{guessed}<Paragraph text=surveyed(move |it| it.doubts(room)) class="warning" /></td>
            <td>
                <button class="add" aria-label=move || format!("Change {} {}", heading.get().0, heading.get().1) on:click=move |_| corrections::open(room)>
                    "Change"
                </button>
            </td>
        </tr>
    }
}
