//! Every field that Tallow reads, by name.

pub mod e9;
pub mod indie_hack;
pub mod replaced;
mod shared;

pub use shared::*;

use super::field::Spec;

/// All the known fields.
pub(super) fn specs() -> impl Iterator<Item = &'static Spec> {
    [shared::SPECS, replaced::SPECS, indie_hack::SPECS, e9::SPECS].into_iter().flatten().copied()
}

/// The known field of this name.
pub(super) fn spec(name: &str) -> Option<&'static Spec> {
    static BY_NAME: std::sync::LazyLock<std::collections::BTreeMap<&str, &Spec>> = std::sync::LazyLock::new(|| {
        let mut by_name = std::collections::BTreeMap::new();
        by_name.extend(specs().map(|spec| (spec.name, spec)));
        by_name
    });
    BY_NAME.get(name).copied()
}

#[test]
fn no_two_fields_share_a_name() {
    let mut seen = std::collections::BTreeSet::from(["id", "kind", "stamp", "stamps", "check", "key"]);
    for spec in specs() {
        assert!(seen.insert(spec.name), "{} is declared twice", spec.name);
    }
}
