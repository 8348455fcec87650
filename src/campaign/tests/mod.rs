//! What every game shares. The engines' own tests borrow the public items here.

mod adventures;
mod arrival;
pub mod declared;
pub mod emblems;
mod evenings;
mod file;
mod frozen;
mod hacks;
mod import;
mod laws;
mod leading;
mod likenesses;
mod listing;
pub mod live;
mod living;
pub mod long_play;
mod loot;
pub mod meddling;
mod memory;
mod merging;
mod migration;
pub mod pictures;
mod places;
mod presence;
mod published;
mod recent;
mod recovery;
mod seats;
mod secrecy;
mod sharing;
mod simulation;
mod stage;
mod storage;
mod story;
mod sums;
mod tables;
mod typed_in;
mod web;

use std::rc::Rc;

use super::{
    access::lookup::Audience,
    detail, evening,
    file::arrival::{Arrival, read as read_arrival},
    game::Game,
    journal,
    kinds::*,
    merge::{duplicates, plan, preview},
    people, prep,
    printout::Printout,
    scene,
    session::Session,
    start,
    story::chapter,
    testing::sample,
    *,
};
use crate::{
    app::games,
    rules::detail::{Harm, Tone},
    store::{device::Device, record::Record, stamp::Stamp, state::Store, testing::Phone, text},
};

fn indie_hack() -> &'static dyn Game {
    games().find("indie-hack").unwrap()
}

fn create(phone: &Rc<Phone>, records: &[Record]) -> Session {
    Session::create(phone.clone(), records, games())
}

/// The campaign as a new tab would find it.
fn reopen(phone: &Rc<Phone>, session: &Session) -> Session {
    let mut session = Session::open(phone.clone(), session.replica.slot(), games());
    session.replica.load_all();
    session
}

/// A campaign of one character, Wren.
pub fn wren() -> (Rc<Phone>, Session, Id<Character>) {
    let phone = Phone::new(1);
    let mut session = create(&phone, &[]);
    let wren = session.play(|edit| {
        edit.ensure(Root::ID.raw(), Root::SPEC, None);
        edit.set(Root::ID, Root::CAMPAIGN, Id::parse("000000000000004d"));
        edit.create_named("Wren")
    });
    (phone, session, wren)
}

/// The Indie Hack sample, in a fresh scene of a fresh evening.
pub fn third_evening() -> (Session, Id<Evening>) {
    let mut session = sample(indie_hack());
    let evening = session.play(evening::start);
    session.play(scene::begin);
    (session, evening)
}

fn name(session: &Session, character: Id<Character>) -> String {
    session.campaign().read(character, Character::NAME)
}

fn rename(session: &mut Session, character: Id<Character>, name: &str) {
    session.play(|edit| edit.set(character, Character::NAME, name));
}

fn place(edit: &mut Edit, character: Id<Character>, x: i32) {
    edit.set(character, Character::SPOT, Spot { x, y: 0 });
}

fn x(session: &Session, character: Id<Character>) -> i32 {
    session.campaign().read(character, Character::SPOT).map_or(0, |spot| spot.x)
}

/// Every record with its stamps, for comparing campaigns.
fn records(session: &Session) -> Vec<Record> {
    session.replica.store().to_vec()
}

/// The same campaign on another phone.
pub fn copy(session: &Session, seed: u64) -> Session {
    let phone = Phone::new(seed);
    phone.clock.set(phone.clock.get() + 1000 * seed);
    create(&phone, &records(session))
}

/// A phone that has opened a file.
pub fn opened(file: &CampaignFile, phone: &Rc<Phone>) -> Session {
    let fresh = (Stamp { time: phone.now(), writer: 7 }, phone.random());
    create(phone, &sent_by_link(file).to_campaign(games(), fresh))
}

fn whole(session: &Session) -> CampaignFile {
    CampaignFile::whole(session)
}

/// Merges as a player does who accepts the preview as it stands.
pub fn accept(session: &mut Session, file: &CampaignFile) -> bool {
    session.replica.load_all();
    let ours = session.replica.store();
    let mut pairs = duplicates::find(ours, &plan::incoming(ours, file));
    pairs.retain(|pair| pair.is_likely());
    plan::carry_out(session, file, &pairs)
}

fn link(file: &CampaignFile) -> String {
    format!("https://example.org/tallow/#/open/{}", file.to_packed())
}

/// The file as it arrives by a link.
fn sent_by_link(file: &CampaignFile) -> CampaignFile {
    match read_arrival(games(), link(file).as_bytes(), 0) {
        Ok(Arrival::File(file)) => file,
        other => panic!("a link gave {other:?}"),
    }
}

fn replaced_texts(session: &Session) -> Vec<String> {
    session.campaign().replaced_texts().iter().map(Replaced::text).collect()
}

pub fn section(printout: &Printout, title: &str) -> Vec<String> {
    let section = printout.sections.iter().find(|section| section.title == title);
    section.map(|section| section.lines.iter().map(ToString::to_string).collect()).unwrap_or_default()
}

/// The names of those who fell, by a recap's lines on the party.
pub fn who_fell(recap: &Printout) -> Vec<String> {
    let lines = section(recap, "The party").into_iter().filter(|line| line.contains(" fell") || line.contains(" died"));
    lines.filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
}

/// All the text of a printout.
pub fn words(printout: &Printout) -> String {
    let boxes = printout.boxes.iter().flat_map(|boxes| &boxes.numbers).map(|(name, value)| format!("{name}\n{value}"));
    let sections =
        printout.sections.iter().flat_map(|it| it.lines.iter().map(ToString::to_string).chain([it.title.clone()]));
    let head = format!("{}\n{}\n{:?}", printout.title, printout.subtitle, printout.head);
    [head].into_iter().chain(boxes).chain(sections).map(|line| line + "\n").collect()
}

/// The story of the scene being played, a paragraph each.
pub fn tale(campaign: &super::Campaign) -> Vec<chapter::Told> {
    let evening = campaign.root().evening();
    let paragraphs = chapter::paragraphs(campaign, chapter::Chapter { evening, scene: campaign.scene() });
    paragraphs.iter().map(|paragraph| chapter::tell(campaign, evening, paragraph)).collect()
}

/// The last paragraph of the story.
pub fn last_told(campaign: &super::Campaign) -> String {
    tale(campaign).pop().unwrap().story.to_string()
}
