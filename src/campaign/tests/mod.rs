mod arrival;
mod file;
mod laws;
mod merging;
mod sharing;
mod simulation;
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

/// The same campaign on another phone.
fn copy(session: &Session, seed: u64) -> Session {
    let phone = Phone::new(seed);
    phone.clock.set(phone.clock.get() + 1000 * seed);
    Session::create(phone, &records(session.campaign()))
}

fn whole(session: &Session) -> CampaignFile {
    CampaignFile::whole(session.campaign())
}

/// Merges as a player does who accepts the preview as it stands.
fn accept(session: &mut Session, file: &CampaignFile) -> bool {
    session.load_all();
    let pairs = merge::duplicates::find(session.campaign(), &Campaign::from_records(&file.records));
    let dropped: Vec<Id> = pairs.iter().filter(|pair| pair.is_likely()).map(|pair| pair.dropped).collect();
    session.merge(&merge::plan(session.campaign(), file, &dropped))
}

fn replaced_texts(session: &Session) -> Vec<String> {
    merge::replaced::all(session.campaign()).iter().map(|record| record.get(TEXT)).collect()
}
