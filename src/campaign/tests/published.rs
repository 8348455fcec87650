use super::*;
use crate::campaign::{
    file::hosted,
    story::{markdown, recap},
    web::{graph::Filter, picture},
};

fn markdown(session: &Session) -> String {
    markdown::journal(&session.campaign(), |_| "Friday".to_owned())
}

fn picture(session: &Session) -> String {
    picture::file(&session.campaign(), Filter::default(), Default::default(), &|_| String::new())
}

#[test]
fn markdown_reads_by_evening_and_scene_and_shows_markup_as_it_was_typed() {
    let (mut session, evening) = third_evening();
    session.play(|edit| {
        let scene = edit.scene();
        edit.set(scene, Scene::NAME, "# The *pit*");
        evening::note(edit, evening, scene, "<b>[a](b)</b> & `c`\n\n1. one\n- two\n===");
    });
    let expected = "## Evening 3\n\n*Friday*\n\n### \\# The \\*pit\\*\n\n\
        - **Note:** \\<b\\>\\[a\\](b)\\</b\\> \\& \\`c\\`\\\n  1\\. one\\\n  \\- two\\\n  \\===\n";
    assert!(markdown(&session).ends_with(expected), "{}", markdown(&session));
    assert!(markdown(&session).starts_with("# The Salt Marches\n\n## Evening 1: The causeway\n"));
}

#[test]
fn no_secret_reaches_the_markdown_the_recap_or_the_picture() {
    let (mut session, evening) = third_evening();
    let wren = session.find::<Character>("Wren");
    session.play(|edit| {
        let spy = people::add_person(edit, None, "HUSH");
        people::relate(edit, wren, spy, Tone::Negative, "HUSH");
        let scene = edit.scene();
        for secret in
            [spy.any(), evening::note(edit, evening, scene, "HUSH").any(), detail::add(edit, wren, "HUSH").any()]
        {
            edit.set(secret, Any::SECRET, true);
        }
        let prepared = prep::make_secret::<Scene>(edit, "HUSH");
        prep::add_detail(edit, prepared, "HUSH");
        evening::end(edit);
    });
    for text in [markdown(&session), words(&recap::of(&session.campaign(), evening)), picture(&session)] {
        assert!(text.contains("Wren") && !text.contains("HUSH"), "{text}");
    }
    assert_eq!(prep::prepared(&session.campaign()).len(), 1, "the GM still sees them");
}

#[test]
fn a_prepared_scene_enters_the_story_with_its_details_when_it_is_played() {
    let (mut session, _) = third_evening();
    let crypt = session.play(|edit| prep::make_secret::<Scene>(edit, "Crypt"));
    session.play(|edit| prep::add_detail(edit, crypt, "Cold air"));
    session.play(evening::start);
    session.play(|edit| scene::enter(edit, crypt));
    assert!(markdown(&session).ends_with("## Evening 4\n\n*Friday*\n\n### Crypt\n\n- Cold air.\n"));
    assert!(prep::prepared(&session.campaign()).is_empty());
}

#[test]
fn a_name_stays_text_in_the_picture() {
    let (mut session, _) = third_evening();
    let wren = session.find::<Character>("Wren");
    session.play(|edit| {
        let person = people::add_person(edit, None, "<a>&\u{1}");
        people::relate(edit, person, wren, Tone::Positive, "Knows");
    });
    assert!(picture(&session).contains(">&lt;a&gt;&amp;</tspan>"));
}

#[test]
fn a_published_copy_is_news_to_a_player_until_it_is_merged() {
    let (mut gm, _) = third_evening();
    let publish = CampaignFile::players;
    let mut player = create(&Phone::new(2), &publish(&gm).records);
    assert!(!hosted::has_news(publish(&gm).to_json().as_bytes(), &player));
    gm.play(scene::begin);
    let newer = publish(&gm).to_json();
    assert!(hosted::has_news(newer.as_bytes(), &player));
    assert!(!hosted::has_news(newer.as_bytes(), &gm));
    assert!(!hosted::has_news(newer.as_bytes(), &wren().1), "another campaign is not an older copy");
    player.replica.merge(&publish(&gm).records);
    assert!(!hosted::has_news(newer.as_bytes(), &player));
}

#[test]
fn the_list_of_files_is_utf8_with_any_line_ends() {
    assert_eq!(hosted::names("\u{feff}# Ours\ra.json\r\n É.json \n".as_bytes()).unwrap(), ["a.json", "É.json"]);
    for list in [&b"# Friday\x92s\na.json"[..], b"\xff\xfea\0"] {
        assert!(hosted::names(list).unwrap_err().contains("save it as UTF-8"));
    }
}
