//! Writing a note in the journal's margin, and changing one.

use leptos::prelude::*;

use crate::{
    browser::{focus, page},
    campaign::{
        evening,
        kinds::{Note, Scene},
        prep,
    },
    ui::{
        context::{seat::Seating, table::Table},
        prelude::*,
    },
};

/// Opens a dialog that adds a note to the scene being played.
pub fn write() {
    use_dialogs().open("A note for the journal", NewNote);
    // There is nothing else to do here, so even a phone's keyboard is welcome.
    focus::once_drawn(|| _ = page::find(".new-note textarea").inspect(focus::put));
}

#[component]
fn NewNote() -> impl IntoView {
    let (table, dialogs, notices, seat) = (use_table(), use_dialogs(), use_notices(), use_seat());
    let (scene, author) = untrack(|| (table.read(Campaign::scene), seat.own().first().copied()));
    let is_kept_back = RwSignal::new(false);
    let add = move |words: String| {
        match author.filter(|_| is_kept_back.get()) {
            Some(character) => {
                table.play(|edit| prep::own_note(edit, character, &words));
                notices.toast("Kept under My notes, on your sheet.");
            }
            None => {
                write_signed(table, seat, |edit| evening::jot(edit, &words, is_kept_back.get()));
                notices.toast("Noted in the journal.");
            }
        }
        dialogs.close();
    };
    view! {
        <div class="new-note">
            <Composer label=label(table, scene) draft="note" placeholder="What should be remembered?" on_add=add secret=is_kept_back note=true />
            <Show when=move || author.is_some() || table.read(Campaign::is_gms)>
                <Chip class="chip toggle" pressed=is_kept_back on_press=move || is_kept_back.update(|it| *it = !*it)>
                    {if author.is_some() { "Just for me" } else { "Secret" }}
                </Chip>
            </Show>
        </div>
    }
}

/// What the box for a scene's note is called.
pub fn label(table: Table, scene: Id<Scene>) -> Signal<String> {
    Signal::derive(move || format!("Note on {}", table.title(scene)))
}

/// Adds a note which, in a player's seat, bears their character's face.
pub fn write_signed(table: Table, seat: Seating, add: impl FnOnce(&mut Edit) -> Id<Note>) {
    let author = seat.own().first().copied();
    table.play(|edit| {
        let note = add(edit);
        edit.set(note, Note::AUTHOR, author);
    });
}

#[component]
pub fn EditButton(note: Id<Note>) -> impl IntoView {
    let edit = move |_| use_dialogs().open_about(note, "Note", move || view! { <Editor note /> });
    let (table, live, seat) = (use_table(), use_live(), use_seat());
    let is_anothers = move || live.is_a_guest() && table.field(note, Note::AUTHOR).is_some_and(|one| !seat.is_own(one));
    view! {
        <Show when=move || !is_anothers()>
            <button class="entry-aside" aria-label="Edit the note" on:click=edit>"Edit"</button>
        </Show>
    }
}

#[component]
fn Editor(note: Id<Note>) -> impl IntoView {
    view! {
        <div class="new-note" data-lead="">
            <Editable id=note field=Note::TEXT label="Note" />
        </div>
        <div class="buttons">
            <SecretToggle id=note />
            <RemoveButton id=note label="Remove the note" />
        </div>
    }
}
