//! The app: the only list of its games, and what needs all of them.

use std::sync::LazyLock;

use crate::{
    campaign::{CampaignFile, Problem, games::Games},
    engines::{e9::E9, indie_hack::IndieHack},
};

/// In the browser a game comes with its views.
#[cfg(target_arch = "wasm32")]
type Listed = dyn crate::ui::engine::Engine;
#[cfg(not(target_arch = "wasm32"))]
type Listed = dyn crate::campaign::game::Game;

/// Files leave out the key of the first, so it stays first.
static ENGINES: &[&Listed] = &[&IndieHack, &E9];

pub fn games() -> &'static Games {
    static GAMES: LazyLock<Games> = LazyLock::new(|| Games::new(ENGINES.iter().map(|engine| *engine as _).collect()));
    &GAMES
}

/// Starts the app in the page.
#[cfg(target_arch = "wasm32")]
pub fn start() {
    crate::ui::shell::mount(games(), ENGINES);
}

impl CampaignFile {
    /// Reads JSON in UTF-8, or in UTF-16 with a byte-order mark. Values edited by hand count as written at `now`, in
    /// milliseconds since 1970.
    ///
    /// # Errors
    /// The [`Problem`] names the cause and the place.
    pub fn read(bytes: &[u8], now: u64) -> Result<Self, Problem> {
        Self::from_bytes(games(), bytes, now)
    }
}
