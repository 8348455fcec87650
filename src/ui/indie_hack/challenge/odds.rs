//! The exact odds, as a bar and row by row.

use crate::{
    play::indie_hack::{advice, sums},
    rules::dice::percent,
    ui::indie_hack::terms::*,
};

#[component]
pub fn Chances(id: Id) -> impl IntoView {
    let odds = move || sums::odds(&campaign(), id);
    let share = move |class: &'static str, name: &'static str, ways: fn(&Odds) -> u64| {
        let chance = move || percent(ways(&odds()), odds().of());
        view! {
            <span class=class style=move || format!("flex-grow:{}", chance())>
                {text(move || format!("{name} {}%", chance()))}
            </span>
        }
        .into_any()
    };
    view! {
        <p class="odds" role="group" aria-label="Odds">
            {share("dark", "Dark", Odds::dark)}
            {share("draw", "Draw", Odds::draw)}
            {share("light", "Light", Odds::light)}
        </p>
    }
}

#[component]
pub fn Chart(id: Id) -> impl IntoView {
    let odds = move || sums::odds(&campaign(), id);
    let row = move |Id(place): Id| {
        let margin = 5 - place as i32;
        let outcome = Challenge { dark_modifier: margin, light_modifier: 0 }.outcome(0, 0);
        let ways = move || odds().rows().find(|row| row.0 == margin).map_or(0, |row| row.1);
        view! {
            <tr>
                <th scope="row">{format!("{outcome}{}", if margin.abs() == 5 { "+" } else { "" })}</th>
                <td>{advice::chart_row(outcome)}</td>
                <td class="number">{text(move || format!("{}/{}", ways(), odds().of()))}</td>
                <td class="number">{text(move || format!("{}%", percent(ways(), odds().of())))}</td>
            </tr>
        }
    };
    view! {
        <Fold title="Odds of each row of the chart">
            <table>
                <tbody>{each_id(|| (0..11).map(Id).collect(), row)}</tbody>
            </table>
        </Fold>
    }
}
