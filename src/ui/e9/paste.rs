//! Pasting stat blocks: what was read, what was assumed, and correcting it.

use super::terms::*;
use crate::{
    browser::preferences,
    rules::e9::stat_block::{self, Creature, Reading},
    ui::widgets::stepper::Counter,
};

const DRAFT: &str = "draft:stat-blocks";

/// A longer paste is not kept as a draft, since it would crowd the campaign out of storage.
const LONGEST_DRAFT: usize = 20_000;

pub fn paste(scene: Id) -> AnyView {
    let (reading, fault) = (RwSignal::new(Reading::default()), RwSignal::new(String::new()));
    let read = move |pasted: &str| {
        let read = stat_block::read(pasted);
        fault.set(read.as_ref().err().map(ToString::to_string).unwrap_or_default());
        reading.set(read.unwrap_or_default());
    };
    let draft = if crate::ui::tv::veil::is_on() { String::new() } else { preferences::get(DRAFT) };
    read(&draft);
    let input = move |event| {
        let pasted = event_target_value(&event);
        preferences::set(DRAFT, if pasted.len() > LONGEST_DRAFT { "" } else { &pasted });
        read(&pasted);
    };
    let keep = move |scene: Id| {
        let creatures = move || reading.with(|reading| reading.creatures.clone());
        let keep = tap(move |edit| bestiary::take_in(edit, &creatures(), scene, &mut dice()));
        keep.then(|| _ = preferences::set(DRAFT, "")).then(dialog::close).then(|| toast("Kept in the bestiary"))
    };
    let found = move || {
        let rows = move || (0..reading.with(|reading| reading.creatures.len()) as u64).map(Id).collect();
        let heads =
            ["Name", "Level", "HP", "Armour", "Read as"].map(|head| view! { <th scope="col">{head}</th> }.into_any());
        let table = view! {
            <table class="found" aria-label="Creatures found">
                <thead><tr>{Vec::from(heads)}</tr></thead>
                <tbody>{each_id(rows, move |place| row(reading, place.0 as usize))}</tbody>
            </table>
        };
        let buttons = vec![
            button("primary", "Add to the scene", keep(scene)),
            button("", "Only keep in the bestiary", keep(Id::NONE)),
        ];
        block("stack", vec![table.into_any(), block("buttons under-thumb", buttons)])
    };
    let unread = move || reading.with(bestiary::unread_in_words);
    let skipped = move || reading.with(|reading| lists::phrase(&reading.skipped, "\n\n"));
    let passages = move || hint("muted pasted", skipped);
    let views = vec![
        view! {
            <label class="editable boxed captioned">
                <span class="caption">"Paste stat blocks"</span>
                <textarea
                    rows="3"
                    data-draft=""
                    placeholder="Orcs (4): AC 6, HD 1, #AT 1, D 1-6, ML 8"
                    prop:value=draft
                    on:input=input
                ></textarea>
            </label>
        }
        .into_any(),
        when(
            move || !fault.get().is_empty(),
            move || view! { <p class="warning" role="alert">{text(move || fault.get())}</p> }.into_any(),
        ),
        hint("warning pasted", unread),
        when(move || !skipped().is_empty(), move || fold("Text that gave no numbers was left out", passages)),
        when(move || reading.with(|reading| !reading.creatures.is_empty()), found),
    ];
    block("stack", views)
}

/// One creature of the preview, by its place.
#[derive(Clone, Copy)]
struct Found(RwSignal<Reading>, usize);

impl Found {
    fn words(self, part: fn(&Creature) -> String) -> Words {
        Words::from(move || self.0.with(|reading| reading.creatures.get(self.1).map(part).unwrap_or_default()))
    }

    fn change(self, change: &dyn Fn(&mut Creature)) {
        self.0.update(|reading| reading.creatures.get_mut(self.1).map(change).unwrap_or_default());
    }

    fn counter(self, label: &'static str, part: fn(&mut Creature) -> &mut i32) -> AnyView {
        let value = move || self.0.with(|it| it.creatures.get(self.1).map_or(0, |it| *part(&mut it.clone())));
        view! { <Counter label value set=move |to| self.change(&|creature| *part(creature) = to) /> }.into_any()
    }
}

fn row(reading: RwSignal<Reading>, place: usize) -> AnyView {
    let found = Found(reading, place);
    let parts: [fn(&Creature) -> String; 4] =
        [|it| it.name.clone(), |it| it.level.to_string(), |it| it.hit_points.to_string(), |it| it.armour.to_string()];
    let cell = |view: AnyView| view! { <td>{view}</td> }.into_any();
    let mut cells = Vec::from(parts.map(|part| cell(text(found.words(part)))));
    let (name, press) =
        (found.words(|it| format!("Correct {}", it.name)), move || dialog::open("Correct", move || correct(found)));
    let notes = vec![
        hint("", found.words(bestiary::reading_in_words)),
        hint("muted", found.words(|it| it.assumptions.join(" "))),
    ];
    cells.push(cell(block(
        "row",
        vec![block("wide", notes), view! { <Button class="chip add" label="Correct" name press /> }.into_any()],
    )));
    view! { <tr>{cells}</tr> }.into_any()
}

fn correct(found: Found) -> AnyView {
    let start = |part: fn(&Creature) -> String| RwSignal::new(found.words(part).get());
    let (name, hit_points) = (start(|it| it.name.clone()), start(|it| it.hit_points.to_string()));
    let attacks = RwSignal::new(String::new());
    let fault = move || bestiary::hit_points(&hit_points.get(), 1).err().unwrap_or_default();
    Effect::new(move || {
        let (name, hit_points, attacks) = (name.get(), hit_points.get(), attacks.get());
        found.change(&|creature| bestiary::correct(creature, &name, &hit_points, &attacks));
    });
    let drop = move || {
        dialog::close();
        found.0.update(|reading| _ = (found.1 < reading.creatures.len()).then(|| reading.creatures.remove(found.1)));
    };
    let numbers = vec![
        found.counter("Level", |it| &mut it.level),
        found.counter("Armour", |it| &mut it.armour),
        found.counter("How many", |it| &mut it.count),
        found.counter("Morale", |it| it.morale.get_or_insert(0)),
    ];
    let views = vec![
        hint("muted pasted", found.words(|it| it.text.clone())),
        typed("Name", name, dialog::close.into()),
        block("fields", numbers),
        typed("Hit points, such as 2d6+1 or 7, 5", hit_points, dialog::close.into()),
        hint("warning", fault),
        hint("", found.words(bestiary::reading_in_words)),
        typed("Other attacks, such as 2 claws 1d4", attacks, dialog::close.into()),
        block("buttons", vec![button("primary", "Done", dialog::close), button("quiet", "Leave this one out", drop)]),
    ];
    block("stack", views)
}
