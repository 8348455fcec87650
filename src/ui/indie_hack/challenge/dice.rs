//! Rolling, entering real dice, and picking among Dark Dice.

use crate::{
    browser::page,
    play::indie_hack::{dice as faces, help},
    ui::indie_hack::terms::*,
};

/// Brings the result into view once the last die has fallen.
fn show_result(id: Id) {
    if faces::stage(&campaign(), id) != faces::Stage::Setting {
        page::window().scroll_to_with_x_and_y(0.0, 0.0);
        page::focus_soon("#panel");
    }
}

#[component]
pub fn Cup(id: Id) -> impl IntoView {
    let roll = move || {
        panel::use_real_dice(false);
        play(&mut |edit| faces::throw(edit, id, &mut dice()));
        show_result(id);
    };
    // The die of an ally on another phone is always a real one.
    let helps = move || {
        campaign()
            .owned(id, Kind::Help)
            .into_iter()
            .filter(|help| panel::uses_real_dice() || !help.get(SOURCE).is_some())
            .collect()
    };
    let extra = move |holder| {
        let side = if get(holder).get(HINDERS) { Side::Light } else { Side::Dark };
        view! { <Pad id holder field=FACE side name=move || format!("{}’s die", help::name(&campaign(), &get(holder))) /> }
    };
    view! {
        <div class="cup stack">
            <super::odds::Chances id />
            <When is=panel::uses_real_dice>
                <Pad id holder=id field=FACE side=Side::Dark name="Dark" />
                <Pad id holder=id field=LIGHT_FACE side=Side::Light name="Light" />
            </When>
            {each(helps, extra)}
            <div class="buttons">
                <Button
                    class=|| if panel::uses_real_dice() { "wide" } else { "primary wide" }.to_owned()
                    label="Roll"
                    press=roll
                />
                <Button label="Enter real dice" pressed=panel::uses_real_dice press=|| panel::use_real_dice(true) />
            </div>
        </div>
    }
}

/// The six faces of one real die.
#[component]
fn Pad(id: Id, holder: Id, field: Field<i32>, side: Side, #[prop(into)] name: Words) -> impl IntoView {
    let button = |face: i32| {
        let name = name.clone();
        let enter = move || {
            play(&mut |edit| faces::enter(edit, id, holder, field, face));
            show_result(id);
        };
        view! {
            <Button
                class="face"
                label=""
                name=move || format!("{} {face}", name.get())
                pressed=move || get(holder).get(field) == face
                press=enter
            >
                <Die face class=side.key() />
            </Button>
        }
        .into_any()
    };
    let buttons: Vec<AnyView> = (1..=6).map(button).collect();
    view! {
        <div class="pad">
            <span class="caption">{text(name)}</span>
            {buttons}
        </div>
    }
}

/// Each Dark Die, with the result and the relationships that picking it would bring.
#[component]
pub fn Pick(id: Id) -> impl IntoView {
    let option = move |die: Id| {
        let face = get(die).get(FACE);
        let label = move || {
            format!(
                "{}’s {face}: {}",
                help::name(&campaign(), &get(die)),
                faces::outcome_with(&campaign(), &get(id), face)
            )
        };
        let choose = move || {
            play(&mut |edit| faces::choose(edit, id, die));
            show_result(id);
        };
        view! {
            <Button class="listed pick" label pressed=move || get(id).get(CHOSEN) == die press=choose>
                <Die face class="dark" />
                <span class="muted">{text(move || help::foresee(&campaign(), id, die).join(" · "))}</span>
            </Button>
        }
    };
    view! {
        <Card
            title=move || {
                format!("Pick a Dark Die against the Light {}", faces::face(&campaign(), &get(id), Side::Light))
            }
            rule="help"
        >
            {each(move || faces::dark(&campaign(), id), option)}
        </Card>
    }
}
