use super::*;
use crate::campaign::web::{
    graph::{Filter, Part, label, web},
    layout::{self, Skeleton},
    plane::RADIUS,
};

#[test]
fn many_lines_between_two_people_are_bundled_in_lanes_of_their_own() {
    let mut session = sample(indie_hack());
    let [ash, elm] = ["Ash", "Elm"].map(|name| session.play(|edit| people::add_person(edit, None, name)));
    session.play(|edit| {
        for number in 0..5 {
            people::relate(edit, ash, elm, Tone::Positive, &format!("Debt {number}"));
        }
        people::relate(edit, ash, elm, Tone::Negative, "Envy");
        people::relate(edit, elm, ash, Tone::Negative, "Scorn");
    });
    let web = web(&session.campaign(), Filter { focus: ash.into(), ..Filter::default() });
    assert_eq!(web.people, [ash, elm]);
    let mut drawn: Vec<(i32, String)> = web
        .lines
        .iter()
        .map(|line| (if line.key.from == ash { line.lane } else { -line.lane }, label(&session.campaign(), line, 20)))
        .collect();
    drawn.sort();
    assert_eq!(drawn, [(-2, "− Scorn".into()), (0, "+ Debt 4 (5)".into()), (2, "− Envy".into())]);
}

#[test]
fn the_past_graph_shows_a_relationship_before_it_was_turned() {
    let mut session = sample(indie_hack());
    let (trust, before) = (session.find::<Relationship>("Trusts her"), session.campaign().root().evening());
    session.play(evening::start);
    let turned = session.play(|edit| people::turn(edit, trust)).unwrap();
    let drawn = |after| -> Vec<Id<Bond>> {
        web(&session.campaign(), Filter { after, ..Filter::default() })
            .lines
            .into_iter()
            .flat_map(|line| line.bonds)
            .collect()
    };
    assert!(drawn(before).contains(&trust.into()) && !drawn(before).contains(&turned.into()));
    assert!(!drawn(None).contains(&trust.into()) && drawn(None).contains(&turned.into()));
    assert_eq!(session.campaign().read(turned, Relationship::TONE), Tone::Negative);
}

#[test]
fn forty_people_stand_apart_and_one_placed_by_hand_stays_put() {
    let mut session = sample(indie_hack());
    let wren = session.find::<Character>("Wren");
    session.play(|edit| {
        layout::place(edit, wren.into(), [120.0, -40.0]);
        for number in 0..32 {
            let person = people::add_person(edit, None, &format!("Person {number}"));
            people::relate(edit, person, wren, Tone::Positive, "Knows");
        }
    });
    let points = Skeleton::of(&web(&session.campaign(), Filter::default())).arrange(&session.campaign(), 1.0, &[]);
    assert_eq!((points.len(), points[0]), (40, [120.0, -40.0]));
    for (place, a) in points.iter().enumerate() {
        assert!(points[..place].iter().all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > RADIUS * 2.0));
    }
}

#[test]
fn placing_one_person_pins_a_small_web_until_it_is_let_go() {
    let mut session = sample(indie_hack());
    let [ash, elm] = ["Ash", "Elm"].map(|name| session.play(|edit| people::add_person(edit, None, name)).into());
    let places = |campaign: Campaign| [ash, elm].map(|one| layout::placed(&campaign, one));
    session.play(|edit| layout::place_among(edit, ash, [5.0, 6.0], &[(ash, [1.0, 2.0]), (elm, [3.0, 4.0])]));
    assert_eq!(places(session.campaign()), [Some([5.0, 6.0]), Some([3.0, 4.0])]);
    session.play(|edit| layout::let_go(edit, &[ash, elm]));
    assert_eq!(places(session.campaign()), [None, None]);
}

#[test]
fn every_person_and_line_is_found_again_by_its_spelling() {
    let web = web(&sample(indie_hack()).campaign(), Filter::default());
    let lines = web.lines.iter().map(|line| Part::Line(line.key));
    for part in web.people.iter().copied().map(Part::Person).chain(lines) {
        assert_eq!(Part::parse(&part.to_string()), Some(part));
    }
}

#[test]
fn a_second_foe_of_a_name_is_numbered() {
    let mut session = sample(indie_hack());
    let template = session.campaign().owned::<Foe>(Pack::ID)[0].clone();
    let scene = session.play(scene::begin);
    let second = [0, 1].map(|_| session.play(|edit| scene::add_foe(edit, &template, scene)))[1];
    assert_eq!(session.campaign().title(second), format!("{} 2", template.title()));
}
