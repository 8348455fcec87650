//! A chosen picture, drawn afresh at a smaller size. Its metadata stays behind.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap, Url};

use crate::campaign::{
    kinds::Spot,
    pictures::{jpeg::Jpeg, maps},
};

const LARGEST_FILE: f64 = 30.0 * 1024.0 * 1024.0;

/// The longest side of each sort of picture, in pixels.
const FACE: u32 = 256;
const HANDOUT: u32 = 1400;
const MAP: u32 = 1600;

/// A busy picture is tried again at each lower one.
const QUALITIES: [f64; 3] = [0.82, 0.6, 0.3];

const MEDIA_TYPE: &str = "image/jpeg";

pub struct Original(ImageBitmap);

impl Original {
    /// The error names the cause, for a player.
    pub async fn read(file: &File) -> Result<Self, &'static str> {
        if file.size() > LARGEST_FILE {
            return Err("This picture is larger than the limit of 30 MB. Save a smaller copy, and choose that.");
        }
        let decoded = async { JsFuture::from(window().create_image_bitmap_with_blob(file)?).await };
        decoded.await.map(|bitmap| Self(bitmap.unchecked_into())).map_err(|_: JsValue| match &*file.type_() {
            "image/jpeg" | "image/png" | "image/webp" => {
                "This browser cannot read that file as a picture: it may be damaged. Choose another copy."
            }
            _ => "This browser cannot read that sort of file as a picture. Save it as a JPEG, PNG or WebP, or take a screenshot, and choose that.",
        })
    }

    /// A square from its middle.
    pub fn face(&self) -> Option<Jpeg> {
        let (width, height) = (f64::from(self.0.width()), f64::from(self.0.height()));
        let (canvas, brush) = blank((FACE, FACE))?;
        let (side, scale) = (f64::from(FACE), f64::from(FACE) / width.min(height));
        let (width, height) = (width * scale, height * scale);
        brush
            .draw_image_with_image_bitmap_and_dw_and_dh(
                &self.0,
                (side - width) / 2.0,
                (side - height) / 2.0,
                width,
                height,
            )
            .ok()?;
        encode(&canvas)
    }

    pub fn handout(&self) -> Option<Jpeg> {
        encode(&self.within(HANDOUT)?)
    }

    /// Its size, and its tiles in the order of [`maps::corners`].
    pub fn map(&self) -> Option<((i32, i32), Vec<Jpeg>)> {
        let whole = self.within(MAP)?;
        let size = (whole.width() as i32, whole.height() as i32);
        let (canvas, brush) = blank((maps::TILE as u32, maps::TILE as u32))?;
        let tile = |Spot { x, y }| {
            // A tile at the edge is not filled, and must keep nothing of the one before.
            brush.fill_rect(0.0, 0.0, maps::TILE.into(), maps::TILE.into());
            brush.draw_image_with_html_canvas_element(&whole, (-x).into(), (-y).into()).ok()?;
            encode(&canvas)
        };
        Some((size, maps::corners(size).map(tile).collect::<Option<_>>()?))
    }

    fn within(&self, longest: u32) -> Option<HtmlCanvasElement> {
        let scale = (f64::from(longest) / f64::from(self.0.width().max(self.0.height()))).min(1.0);
        let [width, height] = [self.0.width(), self.0.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
        let (canvas, brush) = blank((width as u32, height as u32))?;
        brush.draw_image_with_image_bitmap_and_dw_and_dh(&self.0, 0.0, 0.0, width, height).ok()?;
        Some(canvas)
    }
}

impl Drop for Original {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// It is white, since a JPEG would turn what is transparent black.
fn blank((width, height): (u32, u32)) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let brush: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&brush, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    brush.set_fill_style_str("#fff");
    brush.fill_rect(0.0, 0.0, width.into(), height.into());
    Some((canvas, brush))
}

fn encode(canvas: &HtmlCanvasElement) -> Option<Jpeg> {
    QUALITIES.into_iter().find_map(|quality| {
        let address = canvas.to_data_url_with_type_and_encoder_options(MEDIA_TYPE, &quality.into()).ok()?;
        Jpeg::from_base64(address.split_once(',')?.1)
    })
}

/// An address by which the page can show a picture, until it is closed.
pub fn address(jpeg: &Jpeg) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type(MEDIA_TYPE);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(jpeg.bytes()));
    Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?).ok()
}
