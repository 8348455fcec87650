//! Help and hindrance, before the roll.

use crate::{play::indie_hack::help, ui::indie_hack::terms::*};

#[component]
pub fn Help(id: Id) -> impl IntoView {
    let offer = move |side: Side| {
        move |source: Id| {
            let is_spent = move || side == Side::Dark && help::is_spent(&campaign(), source, id);
            let label = move || match side {
                _ if !source.is_some() => "Another’s die".to_owned(),
                Side::Dark => get(source).title(),
                Side::Light => format!("{} hinders", get(source).title()),
            };
            view! {
                <Button
                    class=move || if is_spent() { "chip spent" } else { "chip" }.to_owned()
                    label
                    pressed=move || help::given(&campaign(), id, source, side).is_some()
                    press=tap(move |edit| help::toggle(edit, id, source, side))
                />
            }
        }
    };
    let how = |given: Id| {
        let label = move || {
            format!(
                "How does {} {}?",
                help::name(&campaign(), &get(given)),
                if get(given).get(HINDERS) { "hinder" } else { "help" }
            )
        };
        view! {
            <When is=!get(given).get(SOURCE).is_some()>
                <Editable id=given field=NAME label="Who helps?" />
            </When>
            <Editable id=given field=TEXT label />
        }
    };
    let helpers = move || help::offers(&campaign(), id).iter().map(|one| one.id).chain([Id::NONE]).collect();
    view! {
        <Card title="Help, before the dice" rule="help">
            <div class="chips">{each_id(helpers, offer(Side::Dark))}</div>
            <When is=|| campaign().pack().get(HINDERING)>
                <div class="chips">{each(move || help::allies(&campaign(), id), offer(Side::Light))}</div>
            </When>
            {each(move || campaign().owned(id, Kind::Help), how)}
        </Card>
    }
}
