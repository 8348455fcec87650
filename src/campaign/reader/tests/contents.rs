use super::{Amount::Fixed, *};

/// The ways of a dungeon whose first room has this text.
fn ways(text: &str) -> Vec<(usize, String, bool)> {
    let ways = reading(&format!("## 1. A\n{text}\n## 2. B\n## 3. C\n## 4. D")).ways();
    ways.into_iter().map(|way| (way.to + 1, way.name, way.is_secret)).collect()
}

fn way(to: usize, name: &str, is_secret: bool) -> (usize, String, bool) {
    (to, name.to_owned(), is_secret)
}

fn foes_in(text: &str, stated: &[(usize, i32)]) -> Vec<(usize, Amount)> {
    foes(&Room { text: text.to_owned(), ..Room::default() }, stated, &names())
}

fn thing(name: &str, count: i32, hundredths: i32) -> Treasure {
    Treasure { name: name.to_owned(), is_coins: false, count: Fixed(count), hundredths }
}

fn coins(name: &str, count: Amount, hundredths: i32) -> Treasure {
    Treasure { name: name.to_owned(), is_coins: true, count, hundredths }
}

#[test]
fn a_line_of_ways_out_replaces_guessing() {
    for label in ["**Ways out:**", "Ways out:", "**Exits**:"] {
        let text = format!("A tunnel leads to #4.\n{label} iron door to #2; secret panel to #3.");
        assert_eq!(ways(&text), [way(2, "Iron door", false), way(3, "Panel", true)]);
    }
    assert_eq!(ways("Exits: north to 2, hidden stairs to 3"), [way(2, "North", false), way(3, "Stairs", true)]);
    assert_eq!(ways("A tunnel leads to #4.\n\nExits: none."), []);
}

#[test]
fn a_room_named_near_a_door_is_a_likely_way() {
    assert_eq!(
        ways("Stairs go down to **2**. A concealed door opens on area 3."),
        [way(2, "Stairs", false), way(3, "Door", true)]
    );
    assert_eq!(ways("Leads to room #4"), [way(4, "", false)]);
    assert_eq!(ways("A bell rings in #2. He has the key to the door of #3. A door leads to #9."), []);
}

#[test]
fn a_pair_of_rooms_has_one_way_within_its_own_level() {
    let level = "## 1. A\nA door to #2.\n## 2. B\nA secret door to #1.\n";
    let door = |from, to| Way { from, to, name: "Door".to_owned(), is_secret: true };
    assert_eq!(reading(&format!("{level}# Level 2\n{level}")).ways(), [door(0, 1), door(2, 3)]);
}

#[test]
fn a_line_of_treasure_replaces_guessing() {
    let line = "140 coins; silver snuffer (60 coins); 3 garnets (50 coins each); a flask of oil.";
    assert_eq!(
        treasure(&format!("A jar holds 9 gp.\n\n**Treasure:** {line}")),
        [
            coins("Coins", Fixed(140), 100),
            thing("Silver snuffer", 1, 6000),
            thing("Garnets", 3, 5000),
            thing("Flask of oil", 1, 0)
        ]
    );
    assert_eq!(treasure("Treasure: 2 gold rings (30 coins)"), [thing("Gold rings", 2, 1500)]);
    assert_eq!(treasure("A jar holds 9 gp.\nTreasure: none."), []);
}

#[test]
fn coins_are_found_however_they_are_written() {
    assert_eq!(
        treasure("A jar holds 1,235 sp, 73gp and 233g. Each has 1d6 copper pieces."),
        [
            coins("Silver pieces", Fixed(1235), 10),
            coins("Gold pieces", Fixed(73), 100),
            coins("Gold pieces", Fixed(233), 100),
            coins("Copper pieces", rolled("1d6"), 1),
        ]
    );
}

#[test]
fn a_price_belongs_to_the_thing_beside_it() {
    assert_eq!(treasure("On the sill is a jade frog worth 80 gp."), [thing("Jade frog", 1, 8000)]);
    assert_eq!(treasure("Four **lamps** of brass, 50gp each."), [thing("Lamps of brass", 4, 5000)]);
    assert_eq!(treasure("Inside: 7x 50gp gems."), [thing("Gems", 7, 5000)]);
}

#[test]
fn wagers_and_rewards_are_not_treasure() {
    assert_eq!(treasure("They dice for 10gp. The miller offers 200 gp. There is a 50 gp reward. 3 gold rings."), []);
}

#[test]
fn a_line_of_foes_replaces_guessing() {
    assert_eq!(
        foes_in("Two rats.\n\n**Foes:** 3 soot goblins, a wax penitent.", &[(5, 1)]),
        [(0, Fixed(3)), (3, Fixed(1))]
    );
    assert_eq!(foes_in("Two rats.\n\n**Foes:** none.", &[(4, 2)]), []);
}

#[test]
fn a_group_in_both_prose_and_stat_line_comes_once() {
    assert_eq!(foes_in("Two ghouls stand, and more lie about.\n6 Ghouls: AC 6", &[(1, 6)]), [(1, Fixed(6))]);
    assert_eq!(foes_in("1d4 wolves doze.\nWolf: AC 7", &[(5, 1)]), [(5, rolled("1d4"))]);
}

#[test]
fn talk_of_monsters_elsewhere_brings_no_foes() {
    assert_eq!(foes_in("Noise draws 3 guards from #5. Two dead wolves. A rat nest. She hates the ghouls.", &[]), []);
}

#[test]
fn a_monsters_name_used_as_a_plain_noun_brings_no_foe() {
    for text in ["It is the only guard that fits the hilt.", "The blade is sound; guard and grip are not."] {
        assert_eq!(foes_in(text, &[]), [], "{text}");
    }
    assert_eq!(foes_in("**Treasure:** 9 coins; a silver guard (60 coins).", &[]), []);
    assert_eq!(foes_in("It is dark; ghouls wait.", &[]), [(1, Fixed(1))]);
}

#[test]
fn a_way_may_be_named_a_sentence_before_its_room() {
    assert_eq!(ways("The rug covers a hidden shaft. Half way to #3 it narrows."), [way(3, "Shaft", true)]);
    assert_eq!(
        ways("There is a ladder. It leads up to #2 and #4."),
        [way(2, "Ladder", false), way(4, "Ladder", false)]
    );
    assert_eq!(ways("The door is ajar. Two cooks are on their way to #3."), []);
}

#[test]
fn coins_in_each_of_several_holders_add_up() {
    assert_eq!(treasure("The **3 sacks** hold 200gp each."), [coins("Gold pieces", Fixed(600), 100)]);
    assert_eq!(treasure("Two cooks each carry 7 sp."), [coins("Silver pieces", Fixed(14), 10)]);
    assert_eq!(treasure("A DC 15 search finds bags of 9 gp each."), [coins("Gold pieces", Fixed(9), 100)]);
}

#[test]
fn things_priced_each_keep_the_count_given_earlier() {
    assert_eq!(
        treasure("She hoards four grey pearls. She bites. The pearls are worth 90gp each."),
        [thing("Pearls", 4, 9000)]
    );
    assert_eq!(treasure("Two cooks sort pearls, badly. The jars are worth 9gp each."), [thing("Jars", 1, 900)]);
}

#[test]
fn a_magic_item_is_treasure_with_no_worth() {
    for (text, name, count) in [
        ("Under the bed is a rusty *flail +1*.", "Rusty flail +1", 1),
        ("He wears a shield of gulls +2 on his back.", "Shield of gulls +2", 1),
        ("She hides a +1 short sword here.", "+1 short sword", 1),
        ("The shelf holds two potions of healing and a cup.", "Potions of healing", 2),
        ("A Wand of Mud to Glass props the lid.", "Wand of Mud to Glass", 1),
        ("A *ring of leaping* glints. The *ring of leaping* is warm.", "Ring of leaping", 1),
    ] {
        assert_eq!(treasure(text), [thing(name, count, 0)], "{text}");
    }
    assert_eq!(treasure("Here is a potion of flight worth 50 gp."), [thing("Potion of flight", 1, 5000)]);
}

#[test]
fn a_bonus_to_a_roll_or_a_thing_for_sale_is_no_magic_item() {
    for text in [
        "Cook: AC 7, HD 1, club +1",
        "She swings an axe +3 (1d8), or a club +2 to hit.",
        "It deals 1d6+1 spear wounds from cover (+2).",
        "A ring of toadstools grows here.",
        "He sells a potion of healing.",
    ] {
        assert_eq!(treasure(text), [], "{text}");
    }
}

#[test]
fn a_monster_that_guards_or_attacks_is_a_foe_even_with_no_count() {
    assert_eq!(foes_in("A trough guarded by lame wolf.", &[]), [(5, Fixed(1))]);
    assert_eq!(foes_in("Thieves are stabbed by the guard.", &[]), [(2, Fixed(1))]);
    assert_eq!(foes_in("Thieves are stabbed by the guard in #5. It was built by the guard.", &[]), []);
}

#[test]
fn each_entry_of_a_treasure_line_is_a_find() {
    let gold = |count| coins("Gold pieces", Fixed(count), 100);
    let plain = |name| thing(name, 1, 0);
    for (line, finds) in [
        ("400 gp, a sword +1, a scroll of sleep.", vec![gold(400), plain("Sword +1"), plain("Scroll of sleep")]),
        ("a scroll of sleep, 1,400 gp.", vec![plain("Scroll of sleep"), gold(1400)]),
        ("a ring of protection, a rope and 20 gp", vec![plain("Ring of protection"), plain("Rope"), gold(20)]),
        (
            "rope, bow and arrows, and a tall, thin vase",
            vec![plain("Rope"), plain("Bow and arrows"), plain("Tall, thin vase")],
        ),
        ("3 garnets, 50 gp each, a cup (gilt, 9 gp)", vec![thing("Garnets", 3, 5000), thing("Cup", 1, 900)]),
        ("a cup, carved with owls, painted fan, ", vec![plain("Cup, carved with owls"), plain("Painted fan")]),
        ("none, sadly", vec![]),
        ("a jade frog, 80 gp", vec![thing("Jade frog", 1, 8000)]),
        ("Under the bed, 40 gp. It is trapped, and bites.", vec![gold(40)]),
    ] {
        assert_eq!(treasure(&format!("Treasure: {line}")), finds, "{line}");
    }
}

#[test]
fn where_a_thing_lies_is_no_part_of_its_name() {
    for (entry, name) in [
        ("a potion of healing in the bucket", "Potion of healing"),
        ("a key, hidden under his pillow", "Key"),
        ("a ship in a bottle", "Ship in a bottle"),
    ] {
        assert_eq!(treasure(&format!("Treasure: {entry}")), [thing(name, 1, 0)]);
    }
}

#[test]
fn a_sum_beside_creatures_is_their_coins() {
    for (text, gold) in [("3 grues, 140 gp", 140), ("An ogre, 90 gp", 90), ("4 bandits (12 gp each)", 48)] {
        assert_eq!(treasure(text), [coins("Gold pieces", Fixed(gold), 100)], "{text}");
    }
}

#[test]
fn thousands_may_be_parted_by_a_point_or_a_space_and_a_doubt_is_told() {
    for (sum, gold, is_doubtful) in [
        ("1.400", 1400, true),
        ("1 400", 1400, true),
        ("2.5", 2, true),
        ("1\u{202f}400", 1400, false),
        ("1,400", 1400, false),
    ] {
        let text = format!("A jar holds {sum} gp.");
        assert_eq!(treasure(&text), [coins("Gold pieces", Fixed(gold), 100)], "{text}");
        assert_eq!(
            doubts(&text),
            Vec::from_iter(is_doubtful.then(|| format!("“{sum} gp” is read as {gold} gold pieces.")))
        );
    }
    assert_eq!(treasure("Inside: 2 100 gp gems."), [thing("Gems", 2, 10000)]);
    assert_eq!(treasure("He hid in room 2 300 gp."), [coins("Gold pieces", Fixed(300), 100)]);
}
