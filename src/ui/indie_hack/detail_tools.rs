//! What the rules can do with a detail or relationship that is already written.

use super::{
    owed::{Landing, Suggestions},
    terms::*,
};
use crate::play::indie_hack::{exploit, owed, rest, story};

#[component]
pub fn DetailTools(id: Id) -> impl IntoView {
    let is_detail = get(id).is(Kind::Detail);
    let is_wound =
        move || get(id).get(HARM) == Harm::Damage && !get(id).is_crossed() && get(get(id).owner()).is(Kind::Character);
    // Scars, relationships and Masters' details are first written by the app, so other words are worth offering.
    let wants_words =
        get(id).text(NAME).is_empty() || get(id).get(SCAR) || !is_detail || get(get(id).owner()).is(Kind::Person);
    let is_in_reserve = move || get(id).get(SECRET);
    view! {
        <When is=wants_words>
            <div class="chips">
                <Suggestions id />
            </div>
        </When>
        <When is=move || get(id).get(ASKS)>
            <Editable class="boxed captioned" id field=TEXT label="The GM’s answer" />
        </When>
        <When is=move || is_detail && !get(id).get(SCAR)>
            <Landing id />
        </When>
        <Hint text=move || story::origin(&campaign(), &get(id)) />
        <div class="buttons">
            <When is=move || get(id).get(LATER)>
                <Button
                    class="primary"
                    label="Done"
                    press=tap(move |edit| owed::confirm(edit, id)).then(dialog::close)
                />
            </When>
            <When is=move || !get(id).is_crossed() && !is_in_reserve()>
                <ExploitButton id />
            </When>
            <When is=is_wound>
                <Button label="Heal to a scar" press=tap(move |edit| rest::heal(edit, id)).then(dialog::close) />
            </When>
            <When is=move || is_detail && is_in_reserve()>
                <Button
                    class="primary"
                    label="Reveal"
                    press=tap(move |edit| owed::reveal(edit, id)).then(dialog::close)
                />
            </When>
            <When is=move || !is_detail || !is_in_reserve()>
                <Toggle id field=SECRET label="Secret" />
            </When>
        </div>
    }
}

#[component]
pub fn ExploitButton(id: Id) -> impl IntoView {
    let is_spent = move || exploit::is_spent(&campaign(), id, Id::NONE);
    let press = move || {
        let press = if is_spent() {
            tap(move |edit| exploit::unmark(edit, id))
        } else {
            panel::opens(move |edit| exploit::from_its_place(edit, id))
        };
        press.run();
    };
    view! { <Button label=move || if is_spent() { "Exploited: rub out" } else { "Exploit" }.to_owned() press /> }
}
