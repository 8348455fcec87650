use crate::ui::{hack::ExportHack, prelude::*, tv::veil};

#[component]
pub fn Workshop() -> impl IntoView {
    let link = |href: &'static str, label: &'static str, about: &'static str| {
        let target = if href == "#/table" { "_blank" } else { "_self" };
        view! {
            <a class="button listed" href=href target=target>
                {text(label)}
                <span class="muted">{text(about)}</span>
            </a>
        }
        .into_any()
    };
    view! {
        <Card title="Workshop">
            {link("#/more/prep", "Prepare an evening", "Plans, questions and secret scenes")}
            {link("#/more/hack", "Edit the hack", "Your own words, classes, items and foes")}
            {link("#/table", "Table view", "A second window for a TV, with no secrets")}
            {link("#/more/print", "Print", "Sheets, blank sheets, the web and recaps")} <div class="buttons">
                <veil::Switch />
                <ExportHack />
            </div>
        </Card>
    }
}
