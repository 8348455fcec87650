//! Foes in the scene, and adding them.

use super::{
    cards::{Marks, Meter, take_detail},
    items::Items,
    sheet::talents::Talents,
    terms::*,
};
use crate::{
    play::{
        indie_hack::{challenge, distance, sheet},
        scene,
    },
    ui::sheets::frame::PrivateNotes,
};

#[component]
pub fn Foes() -> impl IntoView {
    let survivors = || sheet::survivors(&campaign());
    let survivor = |id| {
        view! {
            <Button
                class="chip add"
                label=move || format!("Bring {}", get(id).title())
                press=tap(move |edit| scene::bring_foe(edit, id))
            />
        }
    };
    view! {
        {each(|| scene::foes(&campaign()), |id| view! { <FoeCard id /> })}
        <When is=move || !survivors().is_empty() && !challenge::latest(&campaign()).exists()>
            <div class="chips">
                <span class="caption">"Still standing from the last scene"</span>
                {each(survivors, survivor)}
            </div>
        </When>
    }
}

#[component]
fn FoeCard(id: Id) -> impl IntoView {
    let has_fallen = move || sheet::is_out(&campaign(), id);
    let class = move || {
        format!(
            "card one{}{}",
            if has_fallen() { " fallen" } else { "" },
            if get(id).get(SECRET) { " secret" } else { "" }
        )
    };
    let about = move || {
        if has_fallen() {
            "Has fallen".to_owned()
        } else {
            format!("CL {} · {}", get(id).get(CL), distance::summary(&campaign(), id))
        }
    };
    let moves = move || if has_fallen() { Vec::new() } else { campaign().owned(id, Kind::Move) };
    let threat = |threat| view! { <Button class="chip move" label=move || get(threat).title() press=move || threaten(threat) /> };
    view! {
        <article class=class aria-label=move || get(id).title()>
            <div class="one-head">
                <h3 dir="auto">{text(move || get(id).title())}</h3>
                <span class="muted">{text(about)}</span>
                <Meter id />
                <Button
                    class="dots"
                    label="•••"
                    name=move || format!("Edit {}", get(id).title())
                    press=move || edit_foe(id)
                />
            </div>
            <div class="chips">
                <When is=move || get(id).get(SECRET)>
                    <Button
                        class="chip urgent"
                        label="Hidden: reveal"
                        press=tap(move |edit| edit.set(id, SECRET, false))
                    />
                </When>
                <Marks id />
                {each(moves, threat)}

            </div>
        </article>
    }
}

fn threaten(threat: Id) {
    let title = move || format!("{}: {}", get(get(threat).owner()).title(), get(threat).title());
    dialog::open_about(threat, title, move || view! { <Threat threat /> });
}

/// Asks whom a foe's move threatens, and opens a save for each.
#[component]
fn Threat(threat: Id) -> impl IntoView {
    let threatened = RwSignal::new(Vec::<Id>::new());
    let victim = move |id| {
        view! {
            <Button
                label=move || get(id).title()
                press=panel::opens(move |edit| challenge::open_saves(edit, &[id], threat))
            />
        }
    };
    let several = move |id| {
        let toggle = move || {
            threatened.update(|all| if all.contains(&id) { all.retain(|one| *one != id) } else { all.push(id) })
        };
        view! {
            <Button
                class="chip"
                label=move || get(id).title()
                pressed=move || threatened.get().contains(&id)
                press=toggle
            />
        }
    };
    let standing = || scene::party(&campaign()).into_iter().filter(|one| !sheet::is_out(&campaign(), one.id)).collect();
    view! {
        <Hint class="" text=move || get(threat).get(TEXT) />
        <Hint text=move || format!("Who must save with {}?", words::attribute(&campaign(), get(threat).get(ATTRIBUTE))) />
        <div class="buttons">{each(standing, victim)}</div>
        <Fold title="Several at once">
            <div class="chips">{each(standing, several)}</div>
            <Button
                class="primary"
                label="Open their saves"
                disabled=move || threatened.get().is_empty()
                press=panel::opens(move |edit| challenge::open_saves(edit, &threatened.get(), threat))
            />
        </Fold>
    }
}

pub fn edit_foe(id: Id) {
    dialog::open_about(id, move || get(id).title(), move || view! { <FoeEditor id /> });
}

#[component]
pub fn FoeEditor(id: Id) -> impl IntoView {
    let is_in_play = get(id).owner() == campaign().scene();
    let gap = move |character| {
        let step = move |far: Distance| {
            let pressed = move || distance::between(&campaign(), character, id) == far;
            view! {
                <Button
                    class="chip"
                    label=far.label()
                    pressed
                    press=tap(move |edit| distance::set(edit, character, id, far))
                />
            }
            .into_any()
        };
        view! {
            <div class="chips" role="group" aria-label=get(character).title()>
                <span class="caption">{text(move || get(character).title())}</span>
                {each_word(step)}
            </div>
        }
    };
    view! {
        <Editable class="boxed" id field=NAME label="Name" />
        <Editable id field=TEXT label="About it" />
        <div class="fields">
            <Stepper id field=CL label="CL" signed=true />
            <Stepper id field=CAPACITY label="Fallen at" />
        </div>
        <Choice id field=DISTANCE label="Starts at" />
        <When is=is_in_play>
            <Fold title="Distance from each character">{each(|| scene::party(&campaign()), gap)}</Fold>
            <div class="chips">
                <Marks id />
                <Button class="chip add" label="Add a detail" press=move || take_detail(id) />
            </div>
        </When>
        <h3 class="label">"Weapons and armour"</h3>
        <Items holder=id />
        <h3 class="label">"Moves"</h3>
        <Talents holder=id kind=Kind::Move label="New move" />
        <Editable
            class="captioned"
            id
            field=TAGS
            label="Its body, for suggestions"
            placeholder="flesh, bone, spirit, stone or swarm"
        />
        <PrivateNotes owner=id />
        <div class="buttons">
            <Toggle id field=SECRET label="Hidden from the players" />
            <Button class="quiet" label="Remove foe" press=tap(move |edit| edit.remove(id)) />
        </div>
    }
}

#[component]
pub fn AddFoes(scene: Id) -> impl IntoView {
    let is_hidden = RwSignal::new(false);
    let added = move |edit: &mut Edit, foe: Id| edit.set(foe, SECRET, is_hidden.get());
    let template = move |id| {
        let add = tap(move |edit| {
            let foe = scene::add_foe(edit, id, scene);
            added(edit, foe);
        });
        view! {
            <Button class="listed" label=move || get(id).title() press=add>
                <span class="muted">
                    {text(move || {
                        format!("CL {} · Fallen at {}. {}", get(id).get(CL), get(id).get(CAPACITY), get(id).text(TEXT))
                    })}
                </span>
            </Button>
        }
    };
    let make = move |edit: &mut Edit, name: &str| {
        let foe = sheet::new_foe(edit, scene, name);
        added(edit, foe);
    };
    let here = |id| view! { <Button class="chip" label=move || get(id).title() press=move || edit_foe(id) /> };
    view! {
        <div class="chips sticky">
            <span class="caption">"In the scene"</span>
            {each(move || campaign().owned(scene, Kind::Foe), here)}
        </div>
        <div class="chips">
            <Composer label="New foe" about=scene add=make />
            <Button
                class="chip toggle"
                label="Add hidden"
                pressed=move || is_hidden.get()
                press=move || is_hidden.set(!is_hidden.get())
            />
        </div>
        <div class="listing">{each(|| campaign().owned(Id::PACK, Kind::Foe), template)}</div>
    }
}
