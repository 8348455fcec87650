//! The dialog in which a game adds foes to a scene.

use crate::{campaign::kinds::Scene, ui::prelude::*};

pub fn add(scene: Id<Scene>) {
    let engine = use_engine();
    use_dialogs().open_about(scene, "Foes", move || engine.add_foes(scene));
}
