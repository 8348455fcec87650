//! The past and the secrets, through this game's own play.

use super::simulation::HABITS;
use crate::campaign::tests::meddling;

#[test]
fn no_later_play_changes_an_ended_evening() {
    (1..=3).for_each(|seed| meddling::check_that_the_past_is_fixed(&HABITS, seed));
}

#[test]
fn no_secret_word_reaches_any_output() {
    (1..=3).for_each(|seed| meddling::check_that_secrets_hold(&HABITS, seed));
}
