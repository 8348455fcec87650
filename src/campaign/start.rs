//! Starting a campaign. Each function takes a stamp and a seed for the records that it makes.

use super::{
    access::edit::Edit,
    file::{outline::Outline, pack::PackFile},
    game::Game,
    games::Games,
    kinds::{Evening, Root},
    scene,
    typed::{id::Id, kind::Kind},
};
use crate::store::{problem::Problem, record::Record, stamp::Stamp, text};

/// The records of a new campaign, with a first scene and no one in it.
pub fn campaign(games: &'static Games, name: &str, pack: &PackFile, fresh: (Stamp, u64)) -> Vec<Record> {
    build(games, pack, fresh, |edit| {
        begin_first_evening(edit, name);
        scene::begin(edit);
    })
}

/// The records of a new campaign that opens on a [`Game::starter`].
pub fn with_starter(
    games: &'static Games,
    name: &str,
    pack: &PackFile,
    starter: &str,
    fresh: (Stamp, u64),
) -> Result<Vec<Record>, Problem> {
    let starter = outline(games, starter)?;
    Ok(build(games, pack, fresh, |edit| {
        starter.plant(edit, Root::ID.raw());
        begin_first_evening(edit, name);
        scene::enter(edit, edit.scene());
    }))
}

fn begin_first_evening(edit: &mut Edit, name: &str) {
    let name = name.trim();
    edit.set(Root::ID, Root::NAME, if name.is_empty() { "Our campaign" } else { name });
    let evening = edit.create();
    edit.set(evening, Evening::BEGAN, edit.now());
    edit.set(Root::ID, Root::EVENING, evening);
}

fn outline(games: &Games, json: &str) -> Result<Outline, Problem> {
    let serde_json::Value::Object(campaign) = text::parse(json)? else { return Err(Problem::Empty) };
    Outline::read(games.schema(), Root::SPEC, campaign)
}

/// The records of a game's sample, with fresh ids.
pub fn sample(games: &'static Games, game: &dyn Game, fresh: (Stamp, u64)) -> Result<Vec<Record>, Problem> {
    let pack = PackFile::bundled(games, game.packs().first().ok_or(Problem::Empty)?)?;
    let sample = outline(games, game.sample())?;
    Ok(build(games, &pack, fresh, |edit| sample.plant(edit, Root::ID.raw())))
}

fn build(games: &'static Games, pack: &PackFile, fresh: (Stamp, u64), fill: impl FnOnce(&mut Edit)) -> Vec<Record> {
    Edit::apart(games, &[], fresh, |edit| {
        edit.ensure(Root::ID.raw(), Root::SPEC, None);
        let id = Id::new(edit.fresh_id());
        edit.set(Root::ID, Root::CAMPAIGN, Some(id));
        edit.set(Root::ID, Root::ENGINE, games.stored_key(pack.game(games).key()));
        fill(edit);
        pack.plant(edit);
    })
}
