//! A map's picture with its pins, and the GM's tools for uncovering and pinning.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::MISSING;
use crate::{
    campaign::{
        adventure::places,
        kinds::{Map, Place, Spot, Tile},
        pictures::{
            jpeg::Digest,
            maps::{self, TILE},
        },
    },
    ui::{context::gallery::use_gallery, places::marker::Marker, prelude::*, widgets::select::or_none},
};

/// What a finger on the map does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Look,
    Uncover,
    Cover,
    Pin(Id<Place>),
}

#[component]
pub fn MapPicture(map: Id<Map>, on_open: fn(Id<Place>), #[prop(optional)] has_tools: bool) -> impl IntoView {
    let (table, gallery, tool, is_close) =
        (use_table(), use_gallery(), RwSignal::new(Tool::Look), RwSignal::new(false));
    let size = table.memo(move |campaign| [Map::WIDTH, Map::HEIGHT].map(|side| campaign.read(map, side).max(1)));
    let tiles = table.memo(move |campaign| ids(&campaign.owned::<Tile>(map)));
    let is_absent =
        move |tile: &Tile| Digest::parse(&tile.digest()).and_then(|digest| gallery.address(digest)).is_none();
    let lacks_tiles = table.memo(move |campaign| campaign.owned::<Tile>(map).iter().any(is_absent));
    // Where the finger came down, and where it is.
    let stroke = RwSignal::new(None::<[Spot; 2]>);
    let frame = NodeRef::<leptos::html::Div>::new();
    let pixel = move |event: &PointerEvent| {
        let (bounds, [width, height]) = (frame.get()?.get_bounding_client_rect(), size.get());
        let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width() * f64::from(width);
        let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height() * f64::from(height);
        Some(Spot { x: (x as i32).clamp(0, width - 1), y: (y as i32).clamp(0, height - 1) })
    };
    let press = move |event: PointerEvent| {
        if let Some(at) = pixel(&event).filter(|_| tool.get() != Tool::Look) {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            stroke.set(Some([at; 2]));
        }
    };
    let drag = move |event: PointerEvent| {
        if let Some(([start, _], at)) = stroke.get().zip(pixel(&event)).filter(|_| event.buttons() > 0) {
            stroke.set(Some([start, at]));
        }
    };
    let apply = move || match (tool.get(), stroke.get()) {
        (Tool::Look, _) | (_, None) => {}
        (Tool::Pin(place), Some(ends)) => {
            table.play(|edit| maps::pin(edit, place, map, ends));
            tool.set(table.read(|campaign| maps::next_to_pin(campaign, place)).map_or(Tool::Look, Tool::Pin));
        }
        (tool, Some(ends)) => {
            table.play(|edit| maps::cover(edit, map, tool == Tool::Cover, |it| maps::is_between(it, ends)))
        }
    };
    let lift = move |_| {
        apply();
        stroke.set(None);
    };
    let key = move |event: KeyboardEvent| {
        let (across, down) = match event.key().as_str() {
            _ if tool.get() == Tool::Look || event.target() != event.current_target() => return,
            "Enter" => return apply(),
            "ArrowLeft" => (-TILE, 0),
            "ArrowRight" => (TILE, 0),
            "ArrowUp" => (0, -TILE),
            "ArrowDown" => (0, TILE),
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        let ([start, end], [width, height]) =
            (stroke.get().unwrap_or([Spot { x: TILE / 2, y: TILE / 2 }; 2]), size.get());
        let end = Spot { x: (end.x + across).clamp(0, width - 1), y: (end.y + down).clamp(0, height - 1) };
        stroke.set(Some([if event.shift_key() { start } else { end }, end]));
    };
    let marked = move || {
        let [one, other] = stroke.get()?.map(maps::corner_at);
        let (width, height) = ((one.x - other.x).abs() + TILE, (one.y - other.y).abs() + TILE);
        Some(view! { <rect class="swept" x=one.x.min(other.x) y=one.y.min(other.y) width=width height=height /> })
    };
    view! {
        <Show when=move || has_tools && table.read(Campaign::is_gms)>
            <Tools map tool />
        </Show>
        <div class="map-window" tabindex="0" role="group" aria-label=move || table.title(map) on:keydown=key>
            <div
                class="map"
                class:close=is_close
                class:in-hand=move || tool.get() != Tool::Look
                style=move || format!("--shape:{} / {}", size.get()[0], size.get()[1])
                node_ref=frame
                on:pointerdown=press
                on:pointermove=drag
                on:pointerup=lift
                on:pointercancel=move |_| stroke.set(None)
            >
                <svg viewBox=move || format!("0 0 {} {}", size.get()[0], size.get()[1]) aria-hidden="true">
                    <Records each=move || tiles.get() let:tile>
                        <Square tile />
                    </Records>
                    {marked}
                </svg>
                <Records each=move || table.read(|campaign| ids(&campaign.linked(Place::MAP, map))) let:place>
                    <Pin place size on_open />
                </Records>
            </div>
        </div>
        {has_tools.then(|| view! {
            <div class="chips">
                <Chip class="chip toggle" pressed=is_close on_press=move || is_close.set(!is_close.get())>"Look closer"</Chip>
            </div>
        })}
        <Show when=move || lacks_tiles.get()>
            <p class="warning">{MISSING}</p>
        </Show>
    }
}

#[component]
fn Square(tile: Id<Tile>) -> impl IntoView {
    let (table, gallery) = (use_table(), use_gallery());
    let Spot { x, y } = untrack(|| table.field(tile, Tile::CORNER))?;
    let address = move || gallery.address(Digest::parse(&table.field(tile, Tile::DIGEST))?);
    // Each overlaps the next, or scaling would leave hairlines between them.
    Some(
        view! { <image class:covered=move || table.field(tile, Any::SECRET) href=address x=x y=y width=TILE + 2 height=TILE + 2 /> },
    )
}

#[component]
fn Pin(place: Id<Place>, size: Memo<[i32; 2]>, on_open: fn(Id<Place>)) -> impl IntoView {
    let table = use_table();
    let position = move || {
        let (Spot { x, y }, [width, height]) = (table.field(place, Place::PIN)?, size.get().map(f64::from));
        Some(format!("left:{:.2}%;top:{:.2}%", 100.0 * f64::from(x) / width, 100.0 * f64::from(y) / height))
    };
    view! { <Marker place on_open attr:style=position /> }
}

#[component]
fn Tools(map: Id<Map>, tool: RwSignal<Tool>) -> impl IntoView {
    let table = use_table();
    let chip = move |(own, label): (Tool, &'static str)| {
        view! { <Chip pressed=move || tool.get() == own on_press=move || tool.set(own)>{label}</Chip> }
    };
    let pinnable = table.derive(move |campaign| {
        let all = campaign.owned::<Place>(campaign.read(map, Map::OWNER));
        or_none("Pin a place…", all.iter().map(|place| (place.id(), places::label(campaign, place.id()))).collect())
    });
    let pinned = move || if let Tool::Pin(place) = tool.get() { Some(place) } else { None };
    let choose = move |place: Option<Id<Place>>| tool.set(place.map_or(Tool::Look, Tool::Pin));
    let all = move |is_covered| table.play(|edit| maps::cover(edit, map, is_covered, |_| true));
    let hint = move || match tool.get() {
        Tool::Look => "Players have only what is uncovered.".to_owned(),
        Tool::Uncover | Tool::Cover => {
            "Tap a square, or drag a rectangle. Or use the arrows, Shift and Enter.".to_owned()
        }
        Tool::Pin(place) => format!(
            "Tap where {} is, or drag over all that going there uncovers.",
            table.read(|campaign| places::label(campaign, place))
        ),
    };
    view! {
        <div class="chips" role="group" aria-label="Map tools">
            {[(Tool::Look, "Look"), (Tool::Uncover, "Uncover"), (Tool::Cover, "Cover")].map(chip)}
            <Select label="Pin a place" options=pinnable value=pinned on_choose=choose />
        </div>
        <div class="line">
            <Hint text=hint />
            <button class="add" on:click=move |_| all(false)>"Uncover all"</button>
            <button class="add" on:click=move |_| all(true)>"Cover all"</button>
        </div>
    }
}
