//! A double tap does one thing.
//!
//! For a moment after a tap, an unseen cover lies on that spot and takes the next one, whatever has appeared beneath.
//! Keys and taps elsewhere never meet it. Unlike a count of clicks, it works the same for a finger and a mouse.

use std::time::Duration;

use leptos::{ev, prelude::*};
use web_sys::{Element, MouseEvent};

use crate::browser::focus;

/// From the first tap's result being drawn. A phone allows about 300 ms between the halves of a double tap.
const COVERED_FOR: Duration = Duration::from_millis(350);

/// How many pixels the second tap may stray. A fingertip's is about half a control.
const FINGER_REACH: i32 = 24;
const MOUSE_REACH: i32 = 6;

const CONTROLS: &str = "button, a, summary, .file, [role=button]";

/// What is meant to be tapped again at once. A view adds to these with `data-repeats`, on a control or around several,
/// and takes a control out with `data-once`.
const REPEATING: &str = "[aria-pressed], summary, .face, .stepper *, .graph *, [data-repeats], [data-repeats] *";

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    x: i32,
    y: i32,
    reach: i32,
}

#[derive(Clone, Copy)]
pub struct Taps {
    /// The reach of the pointer that is down. A click that comes of a key has none.
    pressed: StoredValue<Option<i32>>,
    covered: RwSignal<Option<Spot>>,
    /// Tells each cover from the next, which its timer must not lift.
    covers: StoredValue<u32>,
}

pub fn use_taps() -> Taps {
    expect_context()
}

impl Taps {
    pub fn start() -> Self {
        let taps = Self { pressed: StoredValue::new(None), covered: RwSignal::new(None), covers: StoredValue::new(0) };
        window_event_listener(ev::pointerdown, move |event| {
            taps.pressed.set_value(Some(if event.pointer_type() == "mouse" { MOUSE_REACH } else { FINGER_REACH }));
        });
        window_event_listener(ev::keydown, move |_| taps.pressed.set_value(None));
        window_event_listener(ev::click, move |event| taps.clicked(&event));
        taps
    }

    /// Covers the spot of a press that has done something without waiting for its click.
    pub fn cover(self, event: &MouseEvent) {
        if let Some(spot) = self.spot(event) {
            self.lay(spot);
        }
    }

    fn clicked(self, event: &MouseEvent) {
        // A script's click, as on the link that saves a file, comes in the middle of the tap that caused it.
        let Some(spot) = event.is_trusted().then(|| self.spot(event)).flatten() else { return };
        let Some(tapped) = control(event_target(event)) else { return };
        if tapped.matches(REPEATING) != Ok(true) || tapped.has_attribute("data-once") {
            return self.lay(spot);
        }
        // The last die of a roll, say, gives way to the result, which no one has aimed at yet.
        focus::once_drawn(move || {
            let beneath = document().element_from_point(spot.x as f32, spot.y as f32).and_then(control);
            if !beneath.map_or(tapped.is_connected(), |beneath| beneath.is_equal_node(Some(&tapped))) {
                self.lay(spot);
            }
        });
    }

    fn spot(self, event: &MouseEvent) -> Option<Spot> {
        let reach = self.pressed.write_value().take()?;
        Some(Spot { x: event.client_x(), y: event.client_y(), reach })
    }

    fn lay(self, spot: Spot) {
        self.covered.set(Some(spot));
        self.covers.update_value(|covers| *covers = covers.wrapping_add(1));
        let number = self.covers.get_value();
        let lift = move || {
            if self.covers.get_value() == number {
                self.covered.set(None);
            }
        };
        request_animation_frame(move || set_timeout(lift, COVERED_FOR));
    }
}

fn control(element: Element) -> Option<Element> {
    element.closest(CONTROLS).ok()?
}

/// One stands in the page and one in each dialog, since nothing outside the front dialog can be tapped.
#[component]
pub fn TapCover() -> impl IntoView {
    let covered = use_taps().covered;
    let pixels = move |measure: fn(Spot) -> i32| move || format!("{}px", covered.get().map_or(0, measure));
    view! {
        <div
            class="tap-cover"
            hidden=move || covered.read().is_none()
            style:left=pixels(|spot| spot.x - spot.reach)
            style:top=pixels(|spot| spot.y - spot.reach)
            style:width=pixels(|spot| 2 * spot.reach)
            // The focus stays where the first tap put it.
            on:mousedown=|event| event.prevent_default()
            // A finger that came down on the cover makes no click, even if the cover lifts before the finger does.
            on:touchend=|event| event.prevent_default()
        />
    }
}
