//! Markdown that can be tapped.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{places::mill, *};
use crate::campaign::adventure::{
    glossary::{Action, Glossary},
    living::{self, Block, Node, Span},
};

fn spans(nodes: &[Node]) -> Vec<Span> {
    let of = |node: &Node| match node {
        Node::Words(span) => vec![span.clone()],
        Node::Block(_, children) => spans(children),
    };
    nodes.iter().flat_map(of).collect()
}

fn words(nodes: &[Node]) -> String {
    spans(nodes).into_iter().map(|span| span.text).collect()
}

fn glossary() -> Glossary {
    let (session, region) = mill();
    Glossary::of(&session.campaign(), Some(region), None)
}

#[test]
fn dice_saves_monsters_rooms_and_tables_can_be_tapped_even_across_emphasis() {
    let nodes = living::read(
        "Take 2d6, or save against Tough. 3 **bell ghouls** flee to #2, or **3**: [Wanderers].",
        &glossary(),
    );
    let sort = |action| match action {
        Action::Roll(_) => "roll",
        Action::Save { name: _, .. } => "save",
        Action::Summon(..) | Action::BringOn(_) => "foes",
        Action::Open(_) => "room",
        Action::Draw(_) => "table",
    };
    let live: Vec<_> =
        spans(&nodes).into_iter().filter_map(|it| Some(format!("{}: {}", sort(it.action?), it.text))).collect();
    assert_eq!(
        live,
        ["roll: 2d6", "save: save against Tough", "foes: 3 bell ghouls", "room: #2", "room: 3", "table: [Wanderers]"]
    );
}

#[test]
fn a_places_own_foes_come_once_and_another_number_of_them_are_others() {
    let (mut session, region) = mill();
    let sluice = session.go("Sluice");
    let actions =
        Glossary::of(&session.campaign(), Some(region), Some(sluice)).actions("2 bell ghouls; 1d4 bell ghouls", false);
    assert!(matches!(actions[..], [(_, Action::BringOn(_)), (_, Action::Summon(..))]), "{actions:?}");
}

#[test]
fn html_stays_text_and_an_image_is_only_its_words() {
    let nodes = living::read(
        "<img src=x onerror=alert(1)>\n\nA <b>map</b>: ![the mill](https://example.org/a.png)",
        &glossary(),
    );
    assert_eq!(words(&nodes), "<img src=x onerror=alert(1)>\nA <b>map</b>: the mill (https://example.org/a.png)");
}

#[test]
fn a_wrapped_sentence_runs_on_and_a_typed_line_does_not() {
    assert_eq!(words(&living::read("The door is\nlocked.\nKey: none", &glossary())), "The door is locked.\nKey: none");
}

#[test]
fn a_number_means_the_room_on_its_own_level() {
    let (_, mut session, _) = wren();
    let region = session.paste("## 1. Gate\n\nA.\n\n## 2. Yard\n\nB.\n\n## 3. Stair\n\nC.\n\n# Level 2\n\n## 1. Crypt\n\nD.\n\n## 2. Tomb\n\nE.");
    let meant = |from: &str| {
        Glossary::of(&session.campaign(), Some(region), Some(session.find(from))).actions("#2", false).remove(0).1
    };
    assert_eq!([meant("Stair"), meant("Crypt")], ["Yard", "Tomb"].map(|name| Action::Open(session.find(name))));
}

#[test]
fn quotes_nested_without_end_are_set_flat() {
    fn depth(nodes: &[Node]) -> usize {
        nodes
            .iter()
            .map(|node| if let Node::Block(_, children) = node { 1 + depth(children) } else { 0 })
            .max()
            .unwrap_or(0)
    }
    let nodes = living::read(&format!("{} deep", ">".repeat(20_000)), &glossary());
    assert!(matches!(nodes[0], Node::Block(Block::Quote, _)));
    assert_eq!((depth(&nodes), words(&nodes).trim()), (12, "deep"));
}

#[test]
fn no_markdown_panics_or_hides_a_word() {
    let glossary = glossary();
    let marks = [
        "*",
        "**",
        "_",
        "~~",
        "`",
        "\n",
        "\n\n",
        "> ",
        "- ",
        "| ",
        "#2 ",
        "2d6",
        "é",
        "[",
        "]",
        "3 bell ghouls",
        " ",
        "<",
        "\\",
    ];
    let config = ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(parts in prop::collection::vec(prop::sample::select(marks.to_vec()), 0..24))| {
        let text = parts.concat();
        prop_assert_eq!(words(&living::read(&text, &glossary)).matches('é').count(), text.matches('é').count());
    });
}
