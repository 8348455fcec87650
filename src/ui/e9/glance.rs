//! Creatures and throws as the table view shows them.

use super::terms::*;

/// The players know their own hit points, and of their foes only how many still stand.
pub fn health(id: Id) -> View {
    paragraph(move || {
        let (one, members) = (get(id), creature::members(&campaign(), id));
        match members.iter().filter(|member| !creature::is_down(member)).count() {
            _ if one.is(Kind::Character) => {
                wording::joined(&[format!("{}/{} HP", one.get(HP), one.get(MAX_HP)), creature::state(&one)], " · ")
            }
            0 => "Down".to_owned(),
            _ if members.len() == 1 => creature::state(&members[0]),
            standing => format!("{standing} of {} standing", members.len()),
        }
    })
    .class("count")
}

pub fn dice(id: Id) -> View {
    let first_line = move || vec![get(id).text(FACES).lines().next().unwrap_or_default().to_owned()];
    let verdict = tag("h2").child(move || get(id).get(VERDICT));
    div("dice").child((each_text(first_line, |faces| super::result::dice_of(&faces, "")), verdict))
}
