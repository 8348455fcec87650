//! Pasting stat blocks: what was read, what was assumed, and correcting it.

use super::terms::*;
use crate::{
    browser::preferences,
    rules::e9::stat_block::{self, Creature, Reading},
};

const DRAFT: &str = "draft:stat-blocks";

/// A longer paste is not kept as a draft, since it would crowd the campaign out of storage.
const LONGEST_DRAFT: usize = 20_000;

pub fn paste(scene: Id) -> View {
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
        let keep = tap(move |edit| pasted::take_in(edit, &creatures(), scene, &mut dice()));
        let keep = keep.then(|| _ = preferences::set(DRAFT, "")).then(dialog::close);
        if scene.is_some() { keep } else { keep.then(|| toast("Kept in the bestiary")) }
    };
    let found = move || {
        let rows = move || (0..reading.with(|reading| reading.creatures.len()) as u64).map(Id).gather();
        let heads = ["Name", "Level", "HP", "Armour", "Read as"].map(|head| tag("th").attr("scope", "col").child(head));
        let table = tag("table").class("found").name("Creatures found").child((
            tag("thead").child(tag("tr").child(Vec::from(heads))),
            tag("tbody").child(each_id(rows, move |place| row(reading, place.0 as usize))),
        ));
        let buttons = (
            button("Add to the scene", keep(scene)).class("primary"),
            button("Only keep in the bestiary", keep(Id::NONE)),
        );
        div("stack").child((table, div("buttons under-thumb").child(buttons)))
    };
    let unread = move || reading.with(pasted::unread_in_words);
    let skipped = move || reading.with(|reading| wording::joined(&reading.skipped, "\n\n"));
    let passages = move || paragraph(skipped).class("muted pasted");
    div("stack").child((
        captioned(
            "Paste stat blocks",
            tag("textarea")
                .attr("rows", "3")
                .placeholder("Orcs (4): AC 6, HD 1, #AT 1, D 1-6, ML 8")
                .on(ev::input, input)
                .child(draft),
        )
        .lead(),
        when(
            move || !fault.get().is_empty(),
            move || tag("p").class("warning").attr("role", "alert").child(move || fault.get()),
        ),
        paragraph(unread).class("warning pasted"),
        when(move || !skipped().is_empty(), move || fold("Text that gave no numbers was left out", passages)),
        when(move || reading.with(|reading| !reading.creatures.is_empty()), found),
    ))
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

    fn counter(self, label: &'static str, part: fn(&mut Creature) -> &mut i32) -> View {
        let value = move || self.0.with(|it| it.creatures.get(self.1).map_or(0, |it| *part(&mut it.clone())));
        counter(label, value, move |to| self.change(&|creature| *part(creature) = to))
    }
}

fn row(reading: RwSignal<Reading>, place: usize) -> View {
    let found = Found(reading, place);
    let parts: [fn(&Creature) -> String; 4] =
        [|it| it.name.clone(), |it| it.level.to_string(), |it| it.hit_points.to_string(), |it| it.armour.to_string()];
    let cell = |view: View| tag("td").child(view);
    let mut cells = Vec::from(parts.map(|part| tag("td").child(found.words(part))));
    let (name, press) =
        (found.words(|it| format!("Change {}", it.name)), move || dialog::open("Change", move || correct(found)));
    let notes = (paragraph(found.words(pasted::reading_in_words)), hint(found.words(|it| it.assumptions.join(" "))));
    cells
        .push(cell(div("row").child((div("wide").child(notes), button("Change", press).class("chip add").name(name)))));
    tag("tr").child(cells)
}

fn correct(found: Found) -> View {
    let start = |part: fn(&Creature) -> String| RwSignal::new(found.words(part).get());
    let (name, hit_points) = (start(|it| it.name.clone()), start(|it| it.hit_points.to_string()));
    let attacks = RwSignal::new(String::new());
    let fault = move || bestiary::hit_points(&hit_points.get(), 1).err().unwrap_or_default();
    effect(move || {
        let (name, hit_points, attacks) = (name.get(), hit_points.get(), attacks.get());
        found.change(&|creature| pasted::correct(creature, &name, &hit_points, &attacks));
    });
    let leave_out = move || {
        dialog::close();
        found.0.update(|reading| _ = (found.1 < reading.creatures.len()).then(|| reading.creatures.remove(found.1)));
    };
    let numbers = (
        found.counter("Level", |it| &mut it.level),
        found.counter("Armour", |it| &mut it.armour),
        found.counter("How many", |it| &mut it.count),
        found.counter("Morale", |it| it.morale.get_or_insert(0)),
    );
    div("stack").child((
        paragraph(found.words(|it| it.text.clone())).class("muted pasted"),
        draft("Name", name).on_enter(dialog::close),
        div("fields").child(numbers),
        draft("Hit points, such as 2d6+1 or 7, 5", hit_points).on_enter(dialog::close),
        warning(fault),
        paragraph(found.words(pasted::reading_in_words)),
        draft("Other attacks, such as 2 claws 1d4", attacks).on_enter(dialog::close),
        div("buttons").child((
            button("Done", dialog::close).class("primary"),
            button("Leave this one out", leave_out).class("quiet"),
        )),
    ))
}
