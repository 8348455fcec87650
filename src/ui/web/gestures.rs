//! Dragging people, panning and pinching, by mouse or touch.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

use super::drawing::Drawing;
use crate::campaign::{
    Id,
    kinds::Anyone,
    web::plane::{Point, apart},
};

/// A pointer that has moved fewer pixels than this is tapping.
const SLACK: f64 = 6.0;

#[derive(Clone, Default)]
struct State {
    /// Each pointer that is down, and where it last was on the screen.
    pointers: Vec<(i32, Point)>,
    /// The person under the first pointer.
    person: Option<Id<Anyone>>,
    has_moved: bool,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    drawing: Drawing,
    state: StoredValue<State>,
}

impl Gestures {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, state: StoredValue::default() }
    }

    pub fn down(self, event: &PointerEvent, person: Option<Id<Anyone>>) {
        let mut state = self.state.write_value();
        if event.is_primary() {
            *state = State { person: person.filter(|_| !self.drawing.is_past()), ..State::default() };
        } else if state.person.take().is_some() {
            // A second finger makes it a pinch.
            self.drawing.let_go();
        }
        state.pointers.push((event.pointer_id(), on_screen(event)));
    }

    pub fn moved(self, event: &PointerEvent) {
        let mut state = self.state.get_value();
        let Some(place) = state.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let (from, to) = (state.pointers[place].1, on_screen(event));
        if event.buttons() == 0 || (!state.has_moved && apart(from, to) < SLACK) {
            return;
        }
        let Some(frame) = frame(event) else { return };
        // Capturing sooner would send a tap's click to the frame rather than to what was tapped.
        _ = frame.set_pointer_capture(event.pointer_id());
        let (drawing, window) = (self.drawing, self.drawing.window());
        let [start, end] = [from, to].map(|point| self.in_graph(&frame, point));
        let by = [end[0] - start[0], end[1] - start[1]];
        let other = state.pointers.iter().find(|(id, _)| *id != event.pointer_id());
        match (other, state.person) {
            (Some(&(_, other)), _) => {
                let factor = apart(to, other) / apart(from, other).max(1.0);
                drawing.look(window.zoomed(factor, self.in_graph(&frame, other)));
            }
            (None, Some(person)) => {
                if !state.has_moved {
                    drawing.look(window);
                }
                drawing.drag(person, by);
            }
            (None, None) => drawing.look(window.panned([-by[0], -by[1]])),
        }
        state.pointers[place].1 = to;
        state.has_moved = true;
        self.state.set_value(state);
    }

    pub fn up(self, event: &PointerEvent) {
        let mut state = self.state.write_value();
        state.pointers.retain(|(id, _)| *id != event.pointer_id());
        if let Some(person) = state.person.take().filter(|_| state.has_moved) {
            self.drawing.release(person);
        }
    }

    pub fn cancel(self) {
        self.state.set_value(State::default());
        self.drawing.let_go();
    }

    /// Whether the click that has just come ended a tap, and not a drag.
    pub fn was_tap(self) -> bool {
        !std::mem::take(&mut self.state.write_value().has_moved)
    }

    pub fn wheel(self, event: &WheelEvent) {
        // Beside the scene the wheel scrolls the column, unless it is a trackpad's pinch.
        let zooms = event.ctrl_key() || !self.drawing.filter().around_the_party;
        if let Some(frame) = frame(event).filter(|_| zooms) {
            event.prevent_default();
            let factor = 1.0 - event.delta_y().clamp(-100.0, 100.0) / 600.0;
            self.drawing.look(self.drawing.window().zoomed(factor, self.in_graph(&frame, on_screen(event))));
        }
    }

    fn in_graph(self, frame: &Element, [x, y]: Point) -> Point {
        let (frame, window) = (frame.get_bounding_client_rect(), self.drawing.window());
        let scale = (window.size[0] / frame.width().max(1.0)).max(window.size[1] / frame.height().max(1.0));
        let from_centre = [x - frame.x() - frame.width() / 2.0, y - frame.y() - frame.height() / 2.0];
        [0, 1].map(|axis| window.centre[axis] + from_centre[axis] * scale)
    }
}

fn on_screen(event: &MouseEvent) -> Point {
    [event.client_x().into(), event.client_y().into()]
}

fn frame(event: &MouseEvent) -> Option<Element> {
    event_target::<Element>(event).closest("svg").ok()?
}
