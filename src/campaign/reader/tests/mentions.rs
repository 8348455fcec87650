use super::*;

fn found(text: &str) -> Vec<(&str, Mention)> {
    mentions(text, false, &names()).into_iter().map(|(place, mention)| (&text[place], mention)).collect()
}

#[test]
fn dice_are_found_with_their_bonus() {
    let dice = |text: &'static str| (text, Mention::Dice(text.parse().unwrap()));
    assert_eq!(found("Take 2d6+1, or (d20) and 3d6×10gp. Add6 bad6."), [dice("2d6+1"), dice("d20"), dice("3d6×10")]);
}

#[test]
fn a_save_is_found_with_the_words_that_name_it() {
    for (text, words, name) in [
        ("All save against Blast or fall.", "save against Blast", "Blast"),
        ("(save vs. poison)", "save vs. poison", "poison"),
        ("Save versus death ray now.", "Save versus death ray", "death ray"),
        ("A STR save lifts it.", "STR save", "STR"),
        ("Make a save.", "save", ""),
    ] {
        assert_eq!(found(text), [(words, Mention::Save(name.to_owned()))]);
    }
    assert_eq!(found("They hope to save the miller."), []);
}

#[test]
fn monsters_are_found_singular_or_plural_with_their_count() {
    for (words, which, count) in [
        ("3 soot goblins", 0, Amount::Fixed(3)),
        ("Three ghouls", 1, Amount::Fixed(3)),
        ("1d4+2 guards", 2, rolled("1d4+2")),
        ("a wax penitent", 3, Amount::Fixed(1)),
        ("13 x Rat", 4, Amount::Fixed(13)),
        ("2 lean grey wolves", 5, Amount::Fixed(2)),
        ("9 **Killer Bees", 6, Amount::Fixed(9)),
        ("ghoul", 1, Amount::Fixed(1)),
    ] {
        assert_eq!(found(&format!("Here: {words}.")), [(words, Mention::Monster { which, count })]);
    }
    assert_eq!(found("The rate of 20 feet."), []);
}

#[test]
fn rooms_are_found_by_their_keys() {
    for (text, words, room) in [
        ("See #12.", "#12", 3),
        ("In Area 17 too.", "Area 17", 4),
        ("Leads to room #4", "room #4", 1),
        ("A hatch (**12**).", "12", 3),
        ("Go to [[#5. Loft]] now.", "[[#5. Loft]]", 2),
        ("Stairs to 5.", "5", 2),
        ("Beyond is D3.", "D3", 5),
    ] {
        assert_eq!(found(text), [(words, Mention::Room(room))]);
    }
    assert_eq!(found("12 candles in #99, a room 12' wide."), []);
    assert_eq!(mentions("12", true, &names()), [(0..2, Mention::Room(3))]);
    assert_eq!(mentions("12 candles", true, &names()), []);
}

#[test]
fn a_table_is_found_only_where_it_is_called_for() {
    assert_eq!(found("See [Omens]."), [("[Omens]", Mention::Table(0))]);
    assert_eq!(found("Roll twice on the cellar noises."), [("cellar noises", Mention::Table(1))]);
    assert_eq!(found("Use the Omens table."), [("Omens", Mention::Table(0))]);
    assert_eq!(found("The omens are bad."), []);
}

#[test]
fn a_saving_throw_against_death_is_no_die() {
    assert_eq!(mentions("SV D12 W13 P14 B15 S16", false, &names()), []);
    assert_eq!(mentions("Roll D12 twice", false, &names()).len(), 1);
}
