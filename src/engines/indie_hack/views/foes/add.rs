//! Adding foes to a scene, from the pack or by name.

use leptos::prelude::*;

use super::editor::edit_foe;
use crate::{
    campaign::kinds::{Foe, Pack, Scene},
    engines::indie_hack::play::foes,
    ui::prelude::*,
};

#[component]
pub fn AddFoes(scene: Id<Scene>) -> impl IntoView {
    let (table, seat) = (use_table(), use_seat());
    let known = move || {
        table.read(|campaign| ids(&campaign.owned::<Foe>(Pack::ID))).into_iter().filter(move |_| seat.runs_the_table())
    };
    let is_hidden = RwSignal::new(false);
    let make = move |name: String| {
        table.play(|edit| {
            let foe = foes::new_foe(edit, scene, &name);
            edit.set(foe, Any::SECRET, is_hidden.get());
        });
    };
    let copy = move |template| _ = table.play(|edit| foes::add(edit, template, scene, is_hidden.get()));
    let about = |foe: Foe| format!("CL {} · Fallen at {}. {}", foe.cl(), foe.capacity(), foe.text());
    view! {
        <div class="chips">
            <Composer label="New foe" about=scene on_add=make secret=is_hidden />
            <Show when=move || table.read(Campaign::is_gms)>
                <Chip class="chip toggle" pressed=is_hidden on_press=move || is_hidden.set(!is_hidden.get())>
                    "Add hidden"
                </Chip>
            </Show>
        </div>
        <div class="listing">
            <Records each=known let:template>
                <button class="listed" on:click=move |_| copy(template)>
                    <Portrait of=template />
                    {move || table.title(template)}
                    <span class="muted">{move || table.get(template).map(about)}</span>
                </button>
            </Records>
        </div>
        // Below the list, which would otherwise move under the thumb as this grows.
        <div class="chips sticky">
            <span class="caption">"In the scene"</span>
            <Records each=move || table.read(|campaign| ids(&campaign.owned::<Foe>(scene))) let:foe>
                <button class="chip" on:click=move |_| edit_foe(foe)><Portrait of=foe /> {move || table.title(foe)}</button>
            </Records>
        </div>
    }
}
