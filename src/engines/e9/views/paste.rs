//! Pasting stat blocks: what was read, what was assumed, and correcting it.

use std::time::Duration;

use leptos::{html, prelude::*};
use web_sys::HtmlTextAreaElement;

use crate::{
    browser::{device::dice, preferences},
    campaign::kinds::Scene,
    engines::e9::play::{bestiary, pasted},
    rules::e9::stat_block::{self, Creature, Reading},
    ui::prelude::*,
};

const DRAFT: &str = "draft:stat-blocks";

/// A longer paste is not kept as a draft, since it would crowd the campaign out of storage.
const LONGEST_DRAFT: u32 = 20_000;

/// The text is read once it has stood still this long. Some keyboards paste a line at a time.
const PAUSE: Duration = Duration::from_millis(200);

const EXAMPLE: &str = "Orcs (4): AC 6, HD 1, #AT 1, D 1-6, ML 8";

const ROWS_A_PAGE: usize = 500;

const COLUMNS: [&str; 5] = ["Name", "Level", "HP", "Armour", "Read as"];

#[component]
pub fn Paste(scene: Id<Scene>) -> impl IntoView {
    let (reading, fault) = (RwSignal::new(Reading::default()), RwSignal::new(String::new()));
    let read = move |pasted: &str| {
        let read = stat_block::read(pasted);
        fault.set(read.as_ref().err().map(ToString::to_string).unwrap_or_default());
        reading.set(read.unwrap_or_default());
    };
    let draft = if use_switches().hide_secrets.is_on() { String::new() } else { preferences::get(DRAFT) };
    read(&draft);
    let (area, is_behind) = (NodeRef::<html::Textarea>::new(), StoredValue::new(false));
    let catch_up = move || {
        if let Some(area) = area.get_untracked().filter(|_| is_behind.get_value()) {
            is_behind.set_value(false);
            read(&area.value());
        }
    };
    let mut read_soon = debounce(PAUSE, move |()| catch_up());
    let input = move |event| {
        let area = event_target::<HtmlTextAreaElement>(&event);
        preferences::set(DRAFT, &if area.text_length() > LONGEST_DRAFT { String::new() } else { area.value() });
        is_behind.set_value(true);
        read_soon(());
    };
    let skipped = Memo::new(move |_| reading.with(pasted::skipped_in_words));
    view! {
        <div class="stack">
            <label class="editable boxed captioned" data-lead="">
                <span class="caption">"Paste stat blocks"</span>
                <textarea node_ref=area rows="3" data-draft="" placeholder=EXAMPLE on:input=input>
                    {draft}
                </textarea>
            </label>
            <Show when=move || !fault.read().is_empty()>
                <p class="warning" role="alert">{fault}</p>
            </Show>
            <Paragraph text=move || reading.with(pasted::unread_in_words) class="warning pasted" />
            <Show when=move || !skipped.read().is_empty()>
                <Fold title="Text that gave no numbers was left out">
                    <Paragraph text=skipped class="muted pasted" />
                </Fold>
            </Show>
            <Show when=move || !reading.read().creatures.is_empty()>
                <Preview reading scene catch_up />
            </Show>
        </div>
    }
}

#[component]
fn Preview(
    reading: RwSignal<Reading>,
    scene: Id<Scene>,
    /// Reads whatever was typed since the preview was drawn.
    #[prop(into)]
    catch_up: Callback<()>,
) -> impl IntoView {
    let (table, dialogs, notices) = (use_table(), use_dialogs(), use_notices());
    let take_in = move |scene: Option<Id<Scene>>| {
        catch_up.run(());
        if reading.read().creatures.is_empty() {
            return;
        }
        if let Err(fault) = table.play(|edit| pasted::take_in(edit, &reading.read().creatures, scene, &mut dice())) {
            return notices.alert(fault);
        }
        notices.clear_alert();
        preferences::set(DRAFT, "");
        dialogs.close();
        if scene.is_none() {
            notices.toast("Kept in the bestiary");
        }
    };
    let (total, turns) = (Memo::new(move |_| reading.read().creatures.len()), RwSignal::new(0));
    let places = move || {
        let first = turns.get() % total.get().div_ceil(ROWS_A_PAGE).max(1) * ROWS_A_PAGE;
        first..total.get().min(first + ROWS_A_PAGE)
    };
    let shown = move || format!("Showing {} to {} of {}.", places().start + 1, places().end, total.get());
    view! {
        <div class="stack">
            <Show when=move || { total.get() > ROWS_A_PAGE }>
                <div class="card-head">
                    <Hint text=shown />
                    <button on:click=move |_| *turns.write() += 1>"Next page"</button>
                </div>
            </Show>
            <table class="found" aria-label="Creatures found">
                <thead>
                    <tr>{COLUMNS.map(|column| view! { <th scope="col">{column}</th> })}</tr>
                </thead>
                <tbody>
                    <Each each=places let:place>
                        <FoundRow found=Found { reading, place } />
                    </Each>
                </tbody>
            </table>
            <div class="buttons under-thumb">
                <button class="primary" on:click=move |_| take_in(Some(scene))>"Add to the scene"</button>
                <button on:click=move |_| take_in(None)>"Only keep in the bestiary"</button>
            </div>
        </div>
    }
}

/// One creature of the preview, by its place.
#[derive(Clone, Copy)]
struct Found {
    reading: RwSignal<Reading>,
    place: usize,
}

impl Found {
    /// Follows one part of the creature. Its dialog may read it once more as the one beneath it closes.
    fn part<T: Default>(self, part: fn(&Creature) -> T) -> impl Fn() -> T + Copy {
        move || self.reading.try_with(|it| it.creatures.get(self.place).map(part)).flatten().unwrap_or_default()
    }

    fn change(self, change: impl FnOnce(&mut Creature)) {
        self.reading.try_update(|reading| reading.creatures.get_mut(self.place).map(change));
    }

    fn leave_out(self) {
        self.reading.update(|reading| {
            if self.place < reading.creatures.len() {
                reading.creatures.remove(self.place);
            }
        });
    }
}

#[component]
fn FoundRow(found: Found) -> impl IntoView {
    let dialogs = use_dialogs();
    let change = move |_| dialogs.open("Change", move || view! { <Correction found /> });
    view! {
        <tr>
            <td>{found.part(|it| it.name.clone())}</td>
            <td>{found.part(|it| it.level)}</td>
            <td>{found.part(|it| it.hit_points.to_string())}</td>
            <td>{found.part(|it| it.armour)}</td>
            <td>
                <div class="row">
                    <div class="wide">
                        <Paragraph text=found.part(pasted::reading_in_words) />
                        <Hint text=found.part(|it| it.assumptions.join(" ")) />
                    </div>
                    <button class="add" aria-label=found.part(|it| format!("Change {}", it.name)) on:click=change>
                        "Change"
                    </button>
                </div>
            </td>
        </tr>
    }
}

#[component]
fn Correction(found: Found) -> impl IntoView {
    let dialogs = use_dialogs();
    let name = RwSignal::new(found.part(|it| it.name.clone())());
    let hit_points = RwSignal::new(found.part(|it| it.hit_points.to_string())());
    let attacks = RwSignal::new(String::new());
    Effect::new(move || {
        let (name, hit_points, attacks) = (name.get(), hit_points.get(), attacks.get());
        found.change(|creature| pasted::correct(creature, &name, &hit_points, &attacks));
    });
    let counter = move |label: &'static str, get: fn(&Creature) -> i32, set: fn(&mut Creature, i32)| {
        view! { <Counter label value=found.part(get) on_change=move |to| found.change(|it| set(it, to)) /> }
    };
    let close = move || dialogs.close();
    let leave_out = move |_| {
        close();
        found.leave_out();
    };
    view! {
        <div class="stack">
            <Paragraph text=found.part(|it| it.text.clone()) class="muted pasted" />
            <Draft label="Name" text=name on_enter=close />
            <div class="fields">
                {counter("Level", |it| it.level, |it, to| it.level = to)}
                {counter("Armour", |it| it.armour, |it, to| it.armour = to)}
                {counter("How many", |it| it.count, |it, to| it.count = to)}
                {counter("Morale", |it| it.morale.unwrap_or(0), |it, to| it.morale = Some(to))}
            </div>
            <Draft label="Hit points, such as 2d6+1 or 7, 5" text=hit_points on_enter=close />
            <Paragraph text=move || bestiary::fault_in_hit_points(&hit_points.read()) class="warning" />
            <Paragraph text=found.part(pasted::reading_in_words) />
            <Draft label="Other attacks, such as 2 claws 1d4" text=attacks on_enter=close />
            <div class="buttons">
                <button class="primary" on:click=move |_| close()>"Done"</button>
                <button class="quiet" on:click=leave_out>"Leave this one out"</button>
            </div>
        </div>
    }
}
