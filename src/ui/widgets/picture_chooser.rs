//! A button that takes in a picture.

use leptos::{prelude::*, task::spawn_local};
use web_sys::HtmlInputElement;

use crate::{
    browser::scaling::Original,
    campaign::{
        Edit,
        pictures::jpeg::{Digest, Jpeg},
    },
    ui::context::{gallery::use_gallery, notices::use_notices, table::use_table},
};

/// Makes the pictures to keep, and whatever else their records need to know.
type Scaling<Shaped> = fn(&Original) -> Option<(Shaped, Vec<Jpeg>)>;

#[component]
pub fn PictureChooser<Shaped: 'static>(
    label: &'static str,
    scale: Scaling<Shaped>,
    /// Makes the records.
    add: impl Fn(&mut Edit, Shaped, &[Digest]) + Copy + 'static,
) -> impl IntoView {
    let (table, notices, gallery) = (use_table(), use_notices(), use_gallery());
    let refusal = StoredValue::new(String::new());
    on_cleanup(move || notices.withdraw(&refusal.read_value()));
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let scaled = Original::read(&file).await.and_then(|original| {
                scale(&original).ok_or("This browser could not scale the picture down. Choose a smaller one.")
            });
            // Or choosing the same file again would be no change.
            input.set_value("");
            let (shaped, pictures) = match scaled {
                Ok(scaled) => scaled,
                Err(cause) => {
                    let words = format!("{cause} Nothing was changed.");
                    refusal.try_set_value(words.clone());
                    return notices.alert(words);
                }
            };
            let digests: Vec<_> = pictures.iter().map(Jpeg::digest).collect();
            if gallery.admit(pictures).await {
                notices.clear_alert();
                table.play(|edit| add(edit, shaped, &digests));
            }
        });
    };
    view! {
        <label class="file">
            {label}
            <input type="file" accept="image/*" aria-label=label on:change=choose />
        </label>
    }
}
