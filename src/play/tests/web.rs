use super::*;
use crate::play::{graph::*, layout::*};

#[test]
fn many_lines_between_two_people_are_bundled_in_lanes_of_their_own() {
    let mut session = sample(Engine::IndieHack);
    let [ash, elm] = ["Ash", "Elm"].map(|name| session.tap(|edit| people::add_person(edit, Id::NONE, name)));
    session.tap(|edit| {
        for number in 0..5 {
            people::relate(edit, ash, elm, Tone::Positive, &format!("Debt {number}"));
        }
        people::relate(edit, ash, elm, Tone::Negative, "Envy");
        people::relate(edit, elm, ash, Tone::Negative, "Scorn");
    });
    let web = web(session.campaign(), Filter { focus: ash, ..Filter::default() });
    assert_eq!(web.people, [ash, elm]);
    let mut drawn: Vec<(i32, String)> = web
        .lines
        .iter()
        .map(|line| (if line.from == ash { line.lane } else { -line.lane }, label(session.campaign(), line, 20)))
        .collect();
    drawn.sort();
    assert_eq!(drawn, [(-2, "− Scorn".into()), (0, "+ Debt 4 (5)".into()), (2, "− Envy".into())]);
}

#[test]
fn the_past_graph_shows_a_relationship_before_it_was_turned() {
    let mut session = sample(Engine::IndieHack);
    let (trust, before) = (session.find(Kind::Relationship, "Trusts her"), session.campaign().scene());
    session.tap(scene::begin);
    let turned = session.tap(|edit| people::turn(edit, trust));
    let drawn = |after| -> Vec<Id> {
        web(session.campaign(), Filter { after, ..Filter::default() })
            .lines
            .into_iter()
            .flat_map(|line| line.records)
            .collect()
    };
    assert!(drawn(before).contains(&trust) && !drawn(before).contains(&turned));
    assert!(!drawn(Id::NONE).contains(&trust) && drawn(Id::NONE).contains(&turned));
    assert_eq!(session.campaign().get(turned).get(TONE), Tone::Negative);
}

#[test]
fn forty_people_stand_apart_and_one_placed_by_hand_stays_put() {
    let mut session = sample(Engine::IndieHack);
    let wren = session.find(Kind::Character, "Wren");
    session.tap(|edit| {
        place(edit, wren, [120.0, -40.0]);
        for number in 0..32 {
            let person = people::add_person(edit, Id::NONE, &format!("Person {number}"));
            people::relate(edit, person, wren, Tone::Positive, "Knows");
        }
    });
    let points = Skeleton::of(&web(session.campaign(), Filter::default())).arrange(session.campaign(), 1.0, &[]);
    assert_eq!((points.len(), points[0]), (40, [120.0, -40.0]));
    for (place, a) in points.iter().enumerate() {
        assert!(points[..place].iter().all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > RADIUS * 2.0));
    }
}

#[test]
fn a_second_foe_of_a_name_is_numbered() {
    let mut session = sample(Engine::IndieHack);
    let template = session.campaign().owned(Id::PACK, Kind::Foe)[0].clone();
    let scene = session.tap(scene::begin);
    let second = [0, 1].map(|_| session.tap(|edit| scene::add_foe(edit, template.id, scene)))[1];
    assert_eq!(session.campaign().get(second).title(), format!("{} 2", template.title()));
}
