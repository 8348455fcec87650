//! The inn and the rough rest.

use super::{owed::Suggestions, terms::*};
use crate::play::{
    indie_hack::{challenge, rest, sheet, story},
    scene,
};

pub fn open() {
    dialog::open("Rest", || view! { <Rest /> });
}

#[component]
fn Rest() -> impl IntoView {
    let wounds = RwSignal::new(rest::inn_wounds(&campaign()));
    let wound = move |id| {
        let toggle =
            move || wounds.update(|all| if all.contains(&id) { all.retain(|one| *one != id) } else { all.push(id) });
        view! {
            <Button
                class="chip toggle"
                label=move || detail::words(&get(id))
                pressed=move || wounds.get().contains(&id)
                press=toggle
            />
        }
    };
    let patient = move |id| {
        let warning = move || {
            if rest::is_too_many(&campaign(), id, &wounds.get()) { "One night heals two wounds at most." } else { "" }
                .to_owned()
        };
        view! {
            <div class="chips">
                <span class="caption">{text(move || get(id).title())}</span>
                {each(move || sheet::harms(&campaign(), id), wound)}
                <Hint class="warning" text=warning />
            </div>
        }
    };
    let hurt =
        || scene::party(&campaign()).into_iter().filter(|one| !sheet::harms(&campaign(), one.id).is_empty()).collect();
    let sleep = move || {
        let mut scars = Vec::new();
        play(&mut |edit| scars = rest::inn(edit, &wounds.get()));
        dialog::close();
        toast("The party is rested.");
        if !scars.is_empty() {
            dialog::open("New scars", move || {
                scars.iter().map(|id| view! { <NewScar id=*id /> }.into_any()).collect_view()
            });
        }
    };
    let healer = |id| {
        view! {
            <Button
                label=move || get(id).title()
                press=panel::opens(move |edit| challenge::open(edit, id, Purpose::Rest, Attribute::Clever))
            />
        }
    };
    view! {
        <Card title="In town" rule="rest">
            <Hint text="Up to two wounds each become scars. Aptitudes and lost skills come back." />
            {each(hurt, patient)}
            <Button class="primary" label="Rest at an inn" press=sleep />
        </Card>
        <Card title="Rough rest">
            <Hint text=|| {
                format!(
                    "Eight hours on the road. Who tests {} to heal, or to mend armour?",
                    words::attribute(&campaign(), Attribute::Clever),
                )
            } />
            <div class="buttons">{each(|| scene::party(&campaign()), healer)}</div>
        </Card>
    }
}

#[component]
fn NewScar(id: Id) -> impl IntoView {
    view! {
        <Card title=move || get(get(id).owner()).title()>
            <Editable class="boxed" id field=NAME label="Scar" />
            <div class="chips">
                <Suggestions id />
            </div>
            <Hint text=move || story::origin(&campaign(), &get(id)) />
        </Card>
    }
}
