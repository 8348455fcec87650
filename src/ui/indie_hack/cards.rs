//! A character in the scene, and the parts that foes' cards share.

use super::{items, owed, terms::*};
use crate::{
    play::{
        indie_hack::{challenge, help, settle, sheet, turns},
        journal,
    },
    ui::{details::DetailChip, sheets},
};

thread_local! {
    /// Worked out once for all the cards.
    static WAITED_LONGEST: ArcMemo<Id> = ArcMemo::new(|_| turns::waited_longest(&campaign()));
}

#[component]
pub fn PartyCard(id: Id) -> impl IntoView {
    let has_fallen = move || sheet::is_out(&campaign(), id);
    let class = move || get(id).get(CLASS);
    let is_next = move || WAITED_LONGEST.with(Get::get) == id;
    view! {
        <article
            class=move || if has_fallen() { "card one fallen" } else { "card one" }
            aria-label=move || get(id).title()
        >
            <When is=is_next>
                <span class="ribbon">"Waited longest"</span>
            </When>
            <div class="one-head">
                <h3 dir="auto">
                    <a href=sheets::address(id)>{text(move || get(id).title())}</a>
                </h3>
                <span class="muted">{text(class)}</span>
                <Meter id />
                <Button
                    class="dots"
                    label="•••"
                    name=move || format!("More for {}", get(id).title())
                    press=move || more(id)
                />
            </div>
            <Throws id />
            <div class="chips">
                <Marks id />
                <When is=move || help::is_spent(&campaign(), id, Id::NONE)>
                    <span class="chip spent">"Helped this scene"</span>
                </When>
                <When is=has_fallen>
                    <Button
                        class="chip urgent"
                        label=|| format!("Face {}", words::fates(&campaign()))
                        press=move || face_the_fates(id)
                    />
                </When>

            </div>
        </article>
    }
}

/// The buttons that open a plain challenge or an attack.
#[component]
pub fn Throws(id: Id) -> impl IntoView {
    let button = move |attribute: Attribute| {
        let score = move || signed(get(id).get(score_field(attribute)));
        let name = move || format!("{}: {} {}", get(id).title(), words::attribute(&campaign(), attribute), score());
        view! {
            <Button
                label=attribute_word(attribute)
                name
                press=panel::opens(move |edit| challenge::open(edit, id, Purpose::Plain, attribute))
            >
                <b>{text(score)}</b>
            </Button>
        }
        .into_any()
    };
    view! {
        <div class="throws">
            {each_word(button)}
            <Button
                class="attack"
                label="Attack"
                name=move || format!("{}: Attack", get(id).title())
                press=panel::opens(move |edit| challenge::open(edit, id, Purpose::Attack, Attribute::Tough))
            />
        </div>
    }
}

/// A capacity's name and pips.
#[component]
pub fn Meter(id: Id) -> impl IntoView {
    view! { <span class="meter">{text(move || sheet::capacity_name(&get(id)))} <CapacityPips id /></span> }
}

#[component]
pub fn CapacityPips(id: Id) -> impl IntoView {
    view! { <Pips filled=move || sheet::capacity(&campaign(), id).filled size=move || get(id).get(CAPACITY) /> }
}

/// The details of a character or foe, and those of its items that have suffered.
#[component]
pub fn Marks(id: Id) -> impl IntoView {
    let details = move || detail::shown(&campaign(), id);
    let worn = move || {
        campaign()
            .owned(id, Kind::Item)
            .into_iter()
            .filter(|item| !detail::in_force(&campaign(), item.id).is_empty())
            .collect()
    };
    view! {
        {each(details, |id| view! { <DetailChip id /> })}
        {each(worn, |id| view! { <items::ItemChip id /> })}
        <When is=move || sheet::capacity(&campaign(), id).is_one_from_reached()>
            <span class="tag warning">"One from falling"</span>
        </When>
    }
}

/// Opens a new detail from the GM on a character, foe or item.
pub fn take_detail(on: Id) {
    let mut id = Id::NONE;
    play(&mut |edit| id = settle::grant_by_hand(edit, on));
    owed::open(id);
}

fn more(id: Id) {
    dialog::open_about(id, move || get(id).title(), move || view! { <Actions id /> });
}

#[component]
fn Actions(id: Id) -> impl IntoView {
    let purposes = challenge::purposes(&campaign(), id);
    let purpose = |purpose: &Purpose| {
        let purpose = *purpose;
        view! {
            <Button
                label=purpose.label()
                press=panel::opens(move |edit| challenge::open(edit, id, purpose, Attribute::Tough))
            />
        }
        .into_any()
    };
    let others =
        purposes.iter().filter(|purpose| !matches!(purpose, Purpose::Plain | Purpose::Attack | Purpose::Skill));
    let others: Vec<AnyView> = others.map(purpose).collect();
    let skill = move |skill| {
        let class = move || if get(skill).get(USED) { "chip spent" } else { "chip" }.to_owned();
        view! {
            <Button
                class
                label=move || get(skill).title()
                press=panel::opens(move |edit| challenge::open_with(edit, id, Purpose::Skill, skill))
            />
        }
    };
    let take = move || {
        dialog::close();
        take_detail(id);
    };
    view! {
        <div class="chips">{each(move || campaign().owned(id, Kind::Skill), skill)}</div>
        <div class="buttons">{others}</div>
        <div class="buttons">
            <Button label="Take a detail" press=take />
            <Button
                label="I helped someone"
                press=move || dialog::open("Help given on another phone", move || view! { <HelpGiven id /> })
            />
            <Button label="Sit out" press=tap(move |edit| edit.set(id, ABSENT, true)).then(dialog::close) />
        </div>
    }
}

#[component]
fn HelpGiven(id: Id) -> impl IntoView {
    let helped = RwSignal::new(String::new());
    let record =
        move |chosen: bool| tap(move |edit| help::record(edit, id, &helped.get(), chosen)).then(dialog::close_all);
    let known = move || {
        let campaign = campaign();
        let held = campaign.latest(Kind::Relationship, OWNER, id, 6).into_iter().map(|held| campaign.get(held.get(TO)));
        crate::play::scene::party(&campaign)
            .into_iter()
            .chain(held)
            .filter(|one| one.exists() && one.id != id)
            .collect()
    };
    let pick = move |one| {
        view! {
            <Button
                class="chip"
                label=move || get(one).title()
                pressed=move || helped.get() == get(one).title()
                press=move || helped.set(get(one).title())
            />
        }
    };
    view! {
        <div class="chips">{each(known, pick)}</div>
        <Draft label="Whom did you help?" words=helped />
        <Hint text="If they took your die, they write their gratitude. If not, you resent them." />
        <div class="buttons">
            <Button label="They took my die" press=record(true) />
            <Button label="They kept their own" press=record(false) />
        </div>
    }
}

fn face_the_fates(id: Id) {
    let bargain = move |edit: &mut Edit, price: &str| {
        journal::log(edit, id, Id::NONE, &format!("{} faces {}.", edit.get(id).title(), words::fates(edit)));
        detail::add(edit, id, price);
    };
    let rise = move |wound| {
        let label = move || format!("Scar {}", detail::words(&get(wound)));
        view! {
            <Button
                class="chip"
                label
                press=tap(move |edit| crate::play::indie_hack::rest::heal(edit, wound)).then(dialog::close)
            />
        }
    };
    dialog::open_about(id, format!("{} faces {}", get(id).title(), words::fates(&campaign())), move || {
        view! {
            <Hint
                class=""
                text="Falling is not dying. Play the meeting: what is asked, what is offered, and what it costs to go back?"
            />
            <Composer label="The price, as a detail" about=id add=bargain />
            <Hint text="If the table agrees that they rise, turn a wound into a scar." />
            <div class="chips">{each(move || sheet::harms(&campaign(), id), rise)}</div>
        }
    });
}
