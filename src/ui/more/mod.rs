//! The campaign itself, its files, and the rules.

mod workshop;

pub mod awake;

use super::{exchange, prelude::*, reference::reference_card, welcome::campaigns};

pub fn more_screen() -> View {
    let page = |_| match route::part(1).as_str() {
        "hack" => super::hack::hack_page(),
        "prep" => super::prep::prep_page(),
        "print" => super::print::print_page(),
        _ => menu(),
    };
    together((
        when(|| !route::part(1).is_empty(), move || link("‹ Back", "#/more").class("button quiet back")),
        keyed(|| Id(crate::campaign::id::hash(&route::part(1))), page),
    ))
}

fn menu() -> View {
    div("page columns").child((
        card("Campaign").child((
            editable("name", Id::ROOT, NAME, "Campaign name"),
            div("buttons").child((
                awake::keep_awake(),
                button("Keys", super::shell::keys::explain),
                button("Switch campaign", || route::go("welcome")),
                button("Delete campaign", campaigns::ask_to_delete).class("danger"),
            )),
        )),
        exchange::sharing(),
        exchange::safekeeping(),
        super::hosted::offers_card(),
        workshop::workshop_card(),
        reference_card(),
    ))
}
