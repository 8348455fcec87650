//! Pasting an adventure, correcting it, and its file.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    places::{MILL, mill},
    *,
};
use crate::campaign::{
    adventure::{lurkers, places, survey::Survey, taking_in},
    file::adventure::{self, AdventureFile},
    loot,
    testing::Highest,
};

/// All the text that a region holds.
fn text_of(campaign: &Campaign, region: Id<Region>) -> String {
    let cells =
        |one: &Any| one.untyped().cells().iter().filter_map(|cell| cell.value.as_str()).collect::<Vec<_>>().join(" ");
    campaign.family(region).iter().map(cells).collect::<Vec<_>>().join(" ").to_lowercase()
}

fn read(json: &str) -> Result<AdventureFile, Problem> {
    read_arrival(games(), json.as_bytes(), 0).map(|arrival| match arrival {
        Arrival::Adventure(file) => file,
        other => panic!("{other:?}"),
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_word_of_a_paste_reaches_the_campaign_however_it_is_corrected(
        lines in prop::collection::vec(
            (prop::sample::select(&["", "# ", "## 1. ", "## 2 ", "3. ", "**4** ", "| 1 | ", "> ", "*", "Treasure: ", "1-2 "][..]), 1..4_usize),
            0..30,
        ),
        corrections in prop::collection::vec((0..3_u8, 0..4_usize, 0..3_usize), 0..4),
    ) {
        let mut words = (0..).map(|number| format!("w{number}x"));
        let line = |(start, count): &(&str, usize)| format!("{start}{}", words.by_ref().take(*count).collect::<Vec<_>>().join(" "));
        let text = lines.iter().map(line).collect::<Vec<_>>().join("\n\n");
        let (_, mut session, _) = wren();
        let mut survey = Survey::of(&session.campaign(), &text).unwrap();
        for (how, room, paragraph) in corrections {
            match how {
                0 => survey.split(room, paragraph),
                1 => survey.join(room),
                _ => survey.split_preface(paragraph),
            }
        }
        let region = session.play(|edit| taking_in::add(edit, &survey, &mut Highest));
        let kept = text_of(&session.campaign(), region);
        for number in 0..lines.iter().map(|(_, count)| count).sum::<usize>() {
            prop_assert!(kept.contains(&format!("w{number}x")), "w{number}x of {text}");
        }
    }
}

#[test]
fn text_past_the_limit_of_a_name_or_note_is_kept_whole_and_the_campaign_still_exports() {
    let (_, mut session, _) = wren();
    let long = |word: &str, times| (0..times).map(|number| format!("{word}{number} ")).collect::<String>();
    let text = format!("# {}\n\n## 1. {}\n\n{}\n\n## 2. End\n\nDone.", long("t", 80), long("n", 80), long("é", 20_000));
    let region = session.paste(&text);
    let kept = text_of(&session.campaign(), region);
    assert!(["t79", "n79", "é0 ", "é9000 ", "é19999"].iter().all(|word| kept.contains(word)));
    assert!(CampaignFile::read(whole(&session).to_json().as_bytes(), 0).is_ok());
}

#[test]
fn more_than_a_thousand_places_are_refused_by_name() {
    let text: String = (1..=1001)
        .map(|key| format!("## Room {}{} - Cell\n\nBare.\n\n", ["A", "B"][key / 600], key % 600 + 1))
        .collect();
    let survey = Survey::of(&wren().1.campaign(), &text).unwrap();
    assert!(taking_in::objection(&survey).unwrap().contains("1001 places, and the limit is 1,000"));
}

#[test]
fn a_guess_that_is_struck_out_stays_out_through_a_split_and_a_join() {
    let mut survey = Survey::of(&sample(indie_hack()).campaign(), MILL).unwrap();
    let told = |survey: &Survey, room| survey.guesses(room).iter().map(|it| survey.in_words(it)).collect::<Vec<_>>();
    assert_eq!(told(&survey, 0), ["Words for the players", "2 × Bell ghoul", "Door to 2", "Hatch to 3 (secret)"]);
    survey.strike(0, &survey.guesses(0)[1]);
    survey.strike(0, &survey.guesses(0)[2]);
    assert_eq!(told(&survey, 2), ["Ladder to 2"]);
    survey.split(0, 1);
    survey.join(3);
    assert!(!format!("{:?}", [told(&survey, 0), told(&survey, 1)]).contains("ghoul"));
}

#[test]
fn foes_that_the_text_hides_lie_in_wait_and_words_struck_from_the_players_stay_the_gms() {
    let mut session = sample(indie_hack());
    let text = "## 1. Crypt\n\n*The chest is a mimic.*\n\nTwo bell ghouls hide in the tomb.\n\n## 2. Yard\n\nA bell ghoul digs.";
    let mut survey = Survey::of(&session.campaign(), text).unwrap();
    survey.strike(0, &survey.guesses(0)[0]);
    let region = session.play(|edit| taking_in::add(edit, &survey, &mut Highest));
    let foes = ["Crypt", "Yard"].map(|name| {
        session.go(name);
        scene::foes(&session.campaign()).len()
    });
    assert_eq!(foes, [0, 1]);
    assert!(
        text_of(&session.campaign(), region).contains("mimic")
            && !CampaignFile::players(&session).to_json().contains("mimic")
    );
}

#[test]
fn a_played_adventure_exports_as_it_was_before_play_into_a_campaign_of_either_game() {
    let (mut session, region) = mill();
    let [_, wheel, loft] = ["Sluice", "Wheel room", "Loft"].map(|name| session.go(name));
    let (heap, hatch) =
        (loot::lying(&session.campaign(), wheel.any())[0].id(), places::exits(&session.campaign(), loft)[0]);
    session.play(|edit| loot::split(edit, heap));
    session.play(|edit| places::go_through(edit, hatch, &mut Highest));
    let json = adventure::to_json(&session.campaign(), &session.campaign().get(region).unwrap(), &session.album);

    for key in games().keys() {
        let mut other = sample(games().find(key).unwrap());
        let region = other.play(|edit| read(&json).unwrap().add(edit));
        assert!(!CampaignFile::players(&other).to_json().contains("drowned mill"));
        let [sluice, wheel] = ["Sluice", "Wheel room"].map(|name| other.find::<Place>(name));
        let campaign = other.campaign();
        assert!(campaign.owned::<Place>(region).iter().all(|place| place.secret()));
        let secrets: Vec<_> =
            places::exits(&campaign, sluice).iter().map(|it| campaign.read(it.way, Any::SECRET)).collect();
        assert_eq!(secrets, [false, true]);
        assert_eq!(loot::lying(&campaign, wheel.any()).iter().map(loot::value).collect::<Vec<_>>(), [143, 150]);
        assert_eq!(
            lurkers::waiting(&campaign, sluice).iter().map(lurkers::label).collect::<Vec<_>>(),
            ["2 × Bell ghoul"]
        );
        assert_eq!(campaign.title(campaign.read(region, Region::WANDERERS)), "Wanderers");
        drop(campaign);
        other.go("Sluice");
        assert!(scene::foes(&other.campaign())[0].name().starts_with("Bell ghoul"));
    }
}

#[test]
fn an_adventure_written_by_hand_is_secret_whatever_it_says_and_cannot_bring_characters() {
    let file = |region: &str| read(&format!(r#"{{"format":"tallow-adventure","version":2,"region":{region}}}"#));
    let (_, mut session, _) = wren();
    let open =
        file(r#"{"name":"Tor","places":[{"name":"Peak","secret":false,"notes":[{"text":"A roc"}],"items":["Egg"]}]}"#);
    session.play(|edit| open.unwrap().add(edit));
    session.go("Peak");
    let copy = CampaignFile::players(&session).to_json();
    assert!(copy.contains("Peak") && !copy.contains("A roc") && !copy.contains("Egg"));
    let refusal = file(r#"{"characters":["Spy"]}"#).unwrap_err().to_string();
    assert_eq!(refusal, "In this file, characters belongs in a campaign, and not in an adventure.");
    assert!(file("7").unwrap_err().to_string().contains("region should be an object"));
}

#[test]
fn an_adventure_with_too_many_fields_is_not_called_a_hack() {
    let fields: Vec<String> = (0..1000).map(|number| format!(r#""f{number}":1"#)).collect();
    let json = format!(r#"{{"format":"tallow-adventure","version":2,"region":{{{}}}}}"#, fields.join(","));
    assert_eq!(
        read(&json).unwrap_err().to_string(),
        "In this file, the region has more than the limit of 1,000 fields."
    );
}
