//! The web as it stood after an evening, and as a picture.

use super::View;
use crate::{
    browser::files,
    campaign::{Session, file::file_name},
    play::{evening, graph::Filter, picture},
    ui::{prelude::*, table},
};

pub fn svg(view: View) -> String {
    // Places are read first, since the picture hides secrets while it is drawn.
    let places: Vec<_> = view.web.get().people.iter().map(|one| (*one, view.position(*one))).collect();
    let position = |id| places.iter().find(|place| place.0 == id).map(|place| place.1).unwrap_or_default();
    picture::svg(&campaign(), view.filter.get(), &position)
}

#[component]
pub fn Past(view: View) -> impl IntoView {
    let evenings = || {
        let campaign = campaign();
        let after = |one: &Record| (one.id, format!("After {}", evening::title(&campaign, one.id)));
        [(Id::NONE, "Now".to_owned())]
            .into_iter()
            .chain(campaign.flagged(Kind::Evening, DONE).iter().rev().map(after))
            .collect()
    };
    let choose = move |after: Id| {
        table::with_session(&mut Session::load_all);
        view.refilter(Filter { after, ..view.filter.get() });
    };
    Id::parse(&route::part(1)).filter(|id| get(*id).is(Kind::Evening)).map(choose);
    let save = move || {
        let name = file_name(&format!("{} web", get(Id::ROOT).title()), "svg");
        files::download(&name, "image/svg+xml", &svg(view));
    };
    view! {
        <When is=|| !campaign().flagged(Kind::Evening, DONE).is_empty()>
            <Select class="bare" label="As it stood" options=evenings value=move || view.filter.get().after choose />
        </When>
        <Button class="chip" label="Save picture" press=save />
    }
}
