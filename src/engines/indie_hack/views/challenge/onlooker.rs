//! Taking part in a challenge that is being set up on another device.

use leptos::prelude::*;

use super::{cup::Pad, exploits::ExploitsCard, helping::HowHelped, odds::Chances};
use crate::{
    browser::device,
    campaign::{
        cue::Hands,
        kinds::{Character, Pack},
    },
    engines::indie_hack::{
        play::{cues, dice, help, lessons::Moment},
        records::{Help, Roll},
        views::tip::Tip,
    },
    rules::{Word, indie_hack::Side},
    ui::prelude::*,
};

#[component]
pub fn Onlooker(roll: Id<Roll>) -> impl IntoView {
    let (lent, real_dice) = (lent(roll), use_switches().real_dice);
    view! {
        <Chances roll />
        <Card title="Help, before the dice" rule="help">
            <Tip moment=Moment::Helping(roll) />
            <div class="buttons">
                <HelpButtons roll with_hindering=true />
                <Show when=move || lent().is_empty()>
                    <Chip pressed=move || real_dice.is_on() on_press=move || real_dice.flip()>"With a real die"</Chip>
                </Show>
            </div>
            <Records each=lent let:help>
                <OwnDie roll help />
            </Records>
        </Card>
        <ExploitsCard roll />
    }
}

/// How this device's characters help. It stays when the dice fall, which may be in the middle of a word.
#[component]
pub fn HowWeHelp(roll: Id<Roll>) -> impl IntoView {
    view! {
        <Records each=lent(roll) let:id>
            <HowHelped id />
        </Records>
    }
}

fn lent(roll: Id<Roll>) -> impl Fn() -> Vec<Id<Help>> + Copy {
    let (table, seat) = (use_table(), use_seat());
    move || ids(&table.read(|campaign| cues::lent(campaign, &Hands::Player { own: seat.own() }, roll)))
}

/// One tap lends a die and rolls it. With real dice it opens the roll, for the face.
#[component]
pub fn HelpButtons(roll: Id<Roll>, #[prop(optional)] with_hindering: bool) -> impl IntoView {
    let (table, live, panel, real_dice) = (use_table(), use_live(), use_panel(), use_switches().real_dice);
    let helpers = table.memo(move |campaign| {
        live.hands()
            .zip(campaign.get(roll))
            .map(|(hands, roll)| cues::helpers(campaign, &hands, &roll))
            .unwrap_or_default()
    });
    let sides =
        move || [Some(Side::Dark), (with_hindering && table.field(Pack::ID, Pack::HINDERING)).then_some(Side::Light)];
    let offers = move || {
        helpers.get().into_iter().flat_map(move |one| sides().into_iter().flatten().map(move |side| (one, side)))
    };
    let button = move |(helper, side): (Id<Character>, Side)| {
        let given =
            table.memo(move |campaign| help::given(campaign, roll, Some(helper.into()), side).map(|it| it.face()));
        let is_spent =
            move || side == Side::Dark && table.read(|campaign| help::is_spent(campaign, helper, Some(roll)));
        let label = move || {
            let verb = if side == Side::Dark { "Help" } else { "Hinder" };
            let again = if is_spent() { " again" } else { "" };
            if helpers.read().len() > 1 {
                format!("{verb}{again} as {}", table.title(helper))
            } else {
                format!("{verb}{again}")
            }
        };
        let lend = move |_| {
            if real_dice.is_on() {
                table.play(|edit| cues::lend(edit, roll, helper, side, None));
                panel.show(roll);
            } else {
                table.play(|edit| cues::lend(edit, roll, helper, side, Some(&mut device::dice())));
            }
        };
        view! {
            <Show when=move || given.get().is_none()>
                <button class:primary=move || side == Side::Dark && !is_spent() on:click=lend>{label}</button>
            </Show>
            {move || given.get().flatten().map(|face| view! {
                <span class="lent" role="img" aria-label=format!("Your die shows {}", face.number())>
                    <Die face=face.into() class=side.key() />
                </span>
            })}
        }
    };
    view! { <Each each=offers children=button /> }
}

/// A die that was lent and has yet to fall.
#[component]
fn OwnDie(roll: Id<Roll>, help: Id<Help>) -> impl IntoView {
    let table = use_table();
    let side = table.get(help).map(|help| help.side()).unwrap_or_default();
    let throw = move |_| {
        if let Some(helper) = table.field(help, Help::SOURCE) {
            table.play(|edit| cues::lend(edit, roll, helper.cast(), side, Some(&mut device::dice())));
        }
    };
    view! {
        <Show when=move || table.field(help, Help::FACE).is_none()>
            <Pad roll die=dice::Die::Held(help.into()) side name="Your die" />
            <button on:click=throw>"Roll my die"</button>
        </Show>
    }
}
