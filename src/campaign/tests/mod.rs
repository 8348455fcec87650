mod file;
mod laws;
mod storage;

use std::rc::Rc;

use super::{fields::*, testing::*, *};

/// A campaign of one character, Wren.
fn wren() -> (Rc<Phone>, Session, Id) {
    let phone = Phone::new(1);
    let mut session = Session::create(phone.clone(), &[]);
    let wren = session.tap(|edit| {
        edit.ensure(Id::ROOT, Kind::Campaign, Id::NONE);
        edit.set(Id::ROOT, CAMPAIGN, Id(77));
        edit.create_named(Kind::Character, Id::NONE, "Wren")
    });
    (phone, session, wren)
}

fn name(session: &Session, id: Id) -> String {
    session.campaign().get(id).get(NAME)
}
