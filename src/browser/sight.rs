//! Noticing that an element has come into sight.

use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Most of the element must show, clear of the header and the tabs.
const OPTIONS: &str = r#"{"threshold":0.6,"rootMargin":"-50px 0px -56px"}"#;

#[wasm_bindgen]
extern "C" {
    type IntersectionObserver;

    #[wasm_bindgen(constructor, catch)]
    fn new(callback: &JsValue, options: &JsValue) -> Result<IntersectionObserver, JsValue>;

    #[wasm_bindgen(method)]
    fn observe(observer: &IntersectionObserver, element: &Element);

    #[wasm_bindgen(method)]
    fn disconnect(observer: &IntersectionObserver);

    type Sighting;

    #[wasm_bindgen(method, getter, js_name = intersectionRatio)]
    fn share(sighting: &Sighting) -> f64;
}

/// Watches until it is dropped.
pub struct Lookout {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(js_sys::Array)>,
}

impl Lookout {
    pub fn new(element: &Element, on_sight: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |sightings: js_sys::Array| {
            // The first report comes whether the element shows or not.
            if sightings.iter().any(|it| it.unchecked_into::<Sighting>().share() > 0.5) {
                on_sight();
            }
        });
        let observer = IntersectionObserver::new(callback.as_ref(), &js_sys::JSON::parse(OPTIONS).ok()?).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
