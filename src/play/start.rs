//! Starting a campaign.

use super::scene;
use crate::campaign::{
    Campaign, Edit, Id, Kind, Problem, Record, Stamp,
    fields::*,
    pack::{self, Pack},
};
use crate::rules::Gather;

/// The records of a new campaign, with a first scene and no one in it.
pub fn campaign(name: &str, pack: &Pack, stamp: Stamp, seed: u64) -> Vec<Record> {
    build(pack, stamp, seed, &|edit| {
        let name = name.trim();
        edit.write(Id::ROOT, NAME, if name.is_empty() { "Our campaign" } else { name });
        let evening = edit.create(Kind::Evening, Id::NONE);
        edit.set(evening, BEGAN, edit.now());
        edit.set(Id::ROOT, EVENING, evening);
        scene::begin(edit);
    })
}

/// The records of an engine's sample, with fresh ids.
pub fn sample(engine: Engine, stamp: Stamp, seed: u64) -> Result<Vec<Record>, Problem> {
    let (sample, pack) = pack::sample(engine)?;
    Ok(build(&pack, stamp, seed, &|edit| sample.plant(edit, Id::ROOT)))
}

fn build(pack: &Pack, stamp: Stamp, seed: u64, fill: &dyn Fn(&mut Edit)) -> Vec<Record> {
    let mut campaign = Campaign::default();
    let mut edit = Edit::new(&mut campaign, stamp, seed);
    edit.create_root();
    let id = edit.fresh_id();
    edit.set(Id::ROOT, CAMPAIGN, id);
    edit.set(Id::ROOT, ENGINE, pack.engine());
    fill(&mut edit);
    pack.plant(&mut edit);
    campaign.records().cloned().gather()
}
