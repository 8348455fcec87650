//! The exact odds, as a bar and row by row.

use crate::{
    play::indie_hack::{advice, sums},
    rules::dice::percent,
    ui::indie_hack::terms::*,
};

pub fn chances(id: Id) -> View {
    let odds = move || sums::odds(&campaign(), id);
    let share = move |class: &'static str, name: &'static str, ways: fn(&Odds) -> u64| {
        let chance = move || percent(ways(&odds()), odds().of());
        span(class)
            .attr("style", move || format!("flex-grow:{}", chance()))
            .child(move || format!("{name} {}%", chance()))
    };
    tag("p").class("odds").attr("role", "group").name("Odds").child((
        share("dark", "Dark", Odds::dark),
        share("draw", "Draw", Odds::draw),
        share("light", "Light", Odds::light),
    ))
}

pub fn chart(id: Id) -> View {
    let odds = move || sums::odds(&campaign(), id);
    let row = move |Id(place): Id| {
        let margin = 5 - place as i32;
        let outcome = Challenge { dark_modifier: margin, light_modifier: 0 }.outcome(0, 0);
        let ways = move || odds().rows().find(|row| row.0 == margin).map_or(0, |row| row.1);
        tag("tr").child((
            tag("th").attr("scope", "row").child(format!("{outcome}{}", if margin.abs() == 5 { "+" } else { "" })),
            tag("td").child(advice::chart_row(outcome)),
            tag("td").class("number").child(move || format!("{}/{}", ways(), odds().of())),
            tag("td").class("number").child(move || format!("{}%", percent(ways(), odds().of()))),
        ))
    };
    fold("Odds of each row of the chart", move || {
        tag("table").child(tag("tbody").child(each_id(|| (0..11).map(Id).gather(), row)))
    })
}
