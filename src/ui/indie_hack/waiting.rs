//! What can wait: saves not yet rolled, and details still owed, unnamed, unanswered or in reserve.

use super::{owed, terms::*};
use crate::{
    play::indie_hack::{self, challenge, story},
    ui::details,
};

/// More than this are folded away.
const FEW: usize = 2;

pub fn waiting_list() -> View {
    let waiting = || {
        let (campaign, shown) = (campaign(), panel::shown());
        let mut waiting = [challenge::unrolled(&campaign), indie_hack::owed::waiting(&campaign)].concat();
        waiting.keep(|one| one.id != shown && !(shown.is_some() && one.get(ROLL) == shown));
        waiting
    };
    let rows = move || div("listing").child(each(waiting, waiting_row));
    // It is made afresh, and so folded, when it grows past a few.
    let size = move || {
        Id(match waiting().len() {
            0 => 0,
            1..=FEW => 1,
            _ => 2,
        })
    };
    keyed(size, move |size| {
        div("card waiting").child(open_fold(move || format!("Waiting: {}", waiting().len()), size == Id(1), rows))
    })
}

fn waiting_row(id: Id) -> View {
    let label = move || match get(id) {
        roll if roll.is(Kind::Roll) => story::title(&campaign(), &roll),
        detail if detail.get(OWED) => format!("Owed: {}", indie_hack::owed::heading(&campaign(), &detail)),
        detail if detail.get(SECRET) => format!("In reserve: {}", detail::words(&detail)),
        detail if detail.get(ASKS) => format!("To answer: {}", detail.title()),
        detail => format!("To name: {}", detail::words(&detail)),
    };
    let about = move || match get(id) {
        roll if roll.is(Kind::Roll) => "The dice are still to fall".to_owned(),
        detail => format!("On {}", indie_hack::owed::place_name(&campaign(), &get(detail.owner()))),
    };
    let open = move || match get(id) {
        roll if roll.is(Kind::Roll) => panel::show(id),
        detail if detail.get(OWED) => owed::open(id),
        _ => details::edit_detail(id),
    };
    listed(label, about, open)
}
