//! A priest's rebuke of the unholy.

/// What a rebuke that succeeds does to one creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebuked {
    Unmoved,
    DrivenBack,
    Destroyed,
}

/// One of a higher level than the priest is moved only if it is rebuked `alone`, which is harder.
pub fn rebuke(priest: i32, level: i32, alone: bool) -> Rebuked {
    let most_destroyed = match priest {
        9.. => Some(2),
        5.. => Some(1),
        _ => None,
    };
    match level {
        _ if Some(level) <= most_destroyed => Rebuked::Destroyed,
        _ if level <= priest || alone => Rebuked::DrivenBack,
        _ => Rebuked::Unmoved,
    }
}
