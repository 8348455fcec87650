//! Invented monsters in the forms of E9's author, Knave, Cairn, Obsidian, spreadsheets and referees' shorthand.
#![cfg(not(target_arch = "wasm32"))]

use proptest::{prelude::*, test_runner::RngSeed};
use tallow::rules::e9::stat_block::{Creature, read};

/// Each block; its name, level, hit points, armour and attacks; and words that its assumptions must hold.
type Form = (&'static str, &'static str, &'static str);

const E9: &[Form] = &[
    (
        "<!-- p. 12 -->\n### Sedge Heron\n\n*(Level ½)*  \n```\n\
         Doom 16+ Hold 16+ Blast 13+ Trick 18+ Curse 13+ Fear  —\n\
         Movement       Slow / Fly Size:  Small\nArmor          0          HP:    3\n\
         Attacks (16+)  stab (d6÷2 piercing), wings (1 hp)\nCon -1 Str -1  Dex +2 Int -3   Wis +2 Cha  —\n\
         Talents (4+)   Agility, Alertness\nBehavior (d6)  1-2 wary, 3-6 curious\n```",
        "Sedge Heron, 0, 3, 0: stab 1d6−1, wings 1d6−2",
        "Each listed attack is a throw",
    ),
    (
        "### Kiln Tortoise\n\n*(Level 4, Large)*  \n\nIts 2 hd young have soft armor, and a nip deals 3 hp.\n\n\
         *Its shell sells for*\n\n*4d6 coins.*\n```\nDoom 7+ Hold 8+ Blast 13+ Trick  — Curse 11+ Fear 11+\n\
         Movement:      1 pace         Size:   Large\nArmor:         3 (cracks in frost) HP:     (4d6+16)x2\n\
         Attacks (8+ x2):  snap (2d6+3 sundering)\nSpecial Feat:  Roll - it flattens whatever\n\
         lies downhill, for 1d6 damage\nunless that can save vs. Blast.\nCon +4 Str +3  Dex -2 Int  —  Wis +0 Cha  +0\n\
         ```\n**Hot Shell -** Whoever grapples it takes 1d6 damage.",
        "Kiln Tortoise, 4, (4d6+16)×2, 3: 2 snap 2d6+3",
        "",
    ),
    (
        "### Drowned Levy\n\n*(Level 3 to 5)*  \n\n| Con +2 Str +0 | Dex * Int -2 | Wis -2 | Cha — |\n\
         |---|---|---|---|\n\
         | Armor: | As it wore | HP: | per hd |\n| Movement: | Slow | Size: | Medium |\n\
         | Attacks (*): | any weapon; it may also drag a foe under. |  |  |",
        "Drowned Levy, 3, 3d6, 0: any weapon 1d6",
        "“3 to 5” give several values",
    ),
    (
        "Hill Reeve\n(Level 5)\n\nDoom 10+ Hold 6+ Blast 10+\n\nArmor: 2 (1) HP: 5d6÷2\n\n\
         Attacks (10+): Large weapon (2x damage)",
        "Hill Reeve, 5, 5d6÷2, 2: Large weapon 2d6",
        "Hold 10+ (not 6+)",
    ),
    (
        "Slag Hulk (Level 6) Doom 9+ Hold 9+ Movement Slow Size Large Armor 3 HP 6d6 + 4 SP Attacks (9+) fist (3d6)",
        "Slag Hulk, 6, 6d6, 3: fist 3d6",
        "“6d6 + 4 SP” are taken as 6d6",
    ),
    (
        "Moor Ram\nDoom 12+ Hold 12+\nArmor: 1 HP: 9\nAttacks (12+): horns (2d6+2)\nHD 3",
        "Moor Ram, 3, 9, 1: horns 2d6+2",
        "Abilities that are given no number are 0",
    ),
];

const OTHERS: &[Form] = &[
    // Obsidian.
    (
        "## Lamp Slug\n```statblock\nname: Lamp Slug\nlayout: Shadowdark Monster\nimage:\nac: 8 (slime)\nhp: 4\n\
         actions:\n  - name: Rasp x3\n    desc: (close/near) +1 (1)\n  - name: Flare x1\n    desc: +3 (1d10, ignites)\n\
         mv: none\nstats: [-1,+1,-1,+2,+0,+0]\nlevel: 1\ntraits:\n  - name: Glow\n    desc: One of LV 2 gets AC 18.\n\
         ```",
        "Lamp Slug, 1, 4, 0: 3 Rasp 1d6−2, Flare 1d6+2",
        "",
    ),
    (
        "---\nname: \"Slate Crab\"\nac: 3 [16]\nhit_dice: 3 (13hp)\nattack: 2 × pincer (2d6)\n\
         stats: [12,13,14,15,16]\n---",
        "Slate Crab, 3, 13, 3: 2 pincer 2d6",
        "",
    ),
    (
        "```statblock\nimage: [[cur.png]]\nname: Bog Cur\nac: 13\nhp: 11\nhit_dice: 2d8+2\n\
         stats: [12, 15, 12, 3, 12, 6]\n\
         actions:\n- name: Bite\n  desc: \"Melee: +4 to hit, one target. Hit: 7 (2d4 + 2) damage.\"\n```",
        "Bog Cur, 2, 11, 1: Bite 2d6",
        "totals of 3d6",
    ),
    // Knave, Cairn with hit dice added, and Dolmenwood.
    (
        "Pit Wyrm\n\nAD: 17 HD/AB/SV/LvL: 7+1 (32hp) Dam: 2 × claw (1d4), 1 × bite (2d8) MV: 90' (30') ML: 9 XP: 850",
        "Pit Wyrm, 7, 32, 3: 2 claw 1d6−1, bite 2d6+2",
        "",
    ),
    (
        "**Sump Rat**\n**AD:** 9 **HD/AB/SV/LvL:** ½ (2hp) **Dam:** bite (1d3 + disease) **ML:** 8",
        "Sump Rat, 0, 2, 0: bite 1d6−1",
        "",
    ),
    ("Moss Knight\n6 HP, 2 Armor, 14 STR, 9 DEX, 12 WIL, mace (d10), HD 2", "Moss Knight, 2, 6, 2: mace 1d6+2", "3d6"),
    (
        "Thorn Goat\nMedium Fairy | Animal Int. | Any\nLevel 3 AC 14 HP 3d8 (13) Att Butt (+2, 1d6) Speed 40",
        "Thorn Goat, 3, 13, 2: Butt 1d6",
        "",
    ),
    // People with a class.
    ("Abbot Sarn (Clr6): HP 24; AC 2[17]; Atk mace (1d6); Move 12", "Abbot Sarn, 6, 24, 3: mace 1d6", "“Clr6”"),
    ("Toll Guards (Ftr1) (2): HP 6, 5; AC 7[12]; Atk bow x2 (1d6)", "Toll Guards, 1, 6, 5, 1: 2 bow 1d6", "“Ftr1”"),
    ("Captain Orl (4th-level fighter): AC 3, hp 22, #AT 1, D 1-8", "Captain Orl, 4, 22, 3: attack 1d6+1", "level 4"),
    // Shorthand.
    ("## Tick ##\nAC: 12 HD: 2 (CR 2) Attacks: sip 3 hp Move: 20'", "Tick, 2, 2d6, 1: sip 1d6", ""),
    ("mire bear (HD 5 AC 6 #AT3 1-3/1-3/2-12 HP 22)", "mire bear, 5, 22, 1: 2 attack 1d6−1, attack 2d6", ""),
    ("mire cub (HD 1 AC 6 #AT3 1/1/1d4 HP 4)", "mire cub, 1, 4, 1: 2 attack 1d6−2, attack 1d6−1", ""),
    ("Ounce: HD 5, AC 6, Att claw/claw/bite 1d4/1d4/1d8", "Ounce, 5, 5d6, 1: 2 claw 1d6−1, bite 1d6+1", ""),
    ("Crag owl (HD 3 AC 13 talon d6 x2 beak d8)", "Crag owl, 3, 3d6, 1: 2 talon 1d6, beak 1d6+1", "as 2 throws"),
    ("Lynx: HD 2, AC 6, #AT 3, D 1d4x2/1d8", "Lynx, 2, 2d6, 1: 2 attack 1d6−1, attack 1d6+1", "as 2 throws"),
    ("Lancer: HD 2, AC 4, #AT 1, D 1d6×2", "Lancer, 2, 2d6, 2: attack 2d6", "the damage of one throw"),
    ("Reeve (HD 2 AC as plate and shield sword d8)", "Reeve, 2, 2d6, 3: sword 1d6+1", "taken as armour 3"),
    ("Tanner (HD 2, Armor: leather, chain d6)", "Tanner, 2, 2d6, 1: chain 1d6", "taken as armour 1"),
    ("Warder: HD 2, hp 9, chain, axe d8", "Warder, 2, 9, 2: axe 1d6+1", "taken as armour 2"),
    ("*[2d4+1] ash rats* (HD 1 AC 12 bite 1d4)", "ash rats, 1, 1d6, 1: bite 1d6−1", "“2d4+1”"),
    ("Below lurk [2d4] pale crabs (HD 1 AC 15 pinch 1d4)", "pale crabs, 1, 1d6, 2: pinch 1d6−1", "picked out"),
    (
        "silt pike (HD 4 AC 13 2 fins +1 to hit 1d4, bite -2 to hit, 1d8+drag)",
        "silt pike, 4, 4d6, 1: 2 fins 1d6−1, bite 1d6+1",
        "",
    ),
    ("Thugs (3): AC 7; HD 1; #AT 2; D weapon +1; ML 7", "Thugs, 1, 1d6, 1: 2 attack 1d6+1", "by weapon"),
    ("Wisp: AC 7, HD 2, #AT 1 touch, D energy drain, ML 9", "Wisp, 2, 2d6, 1: touch energy drain", "No damage"),
    // Spreadsheets.
    (
        "Id,Plural,Singular,AC (desc),Hit Dice,Avg HP,#AT,Attack (long),Damage (short),Special attacks,Notes\n\
         -,-,-,-,-,-,-,-,-,-,-\nreed_newt_2hd,Reed Newts,Reed Newt,7,2,9,1,1 bite,1d4,drains 1 HD,AC 2 in water",
        "Reed Newt, 2, 9, 1: bite 1d6−1",
        "",
    ),
    (
        "| Key | Beast | Armor | Hit Dice (d8) | Weapon | Damage dice |\n|---|---|---|---|---|---|\n\
         | — | — | — | — | — | — |\n| ogre_4hd | Ogre | leather | 4 | club | 2d6 |",
        "Ogre, 4, 4d6, 1: club 2d6",
        "",
    ),
];

fn forms() -> impl Iterator<Item = &'static Form> {
    E9.iter().chain(OTHERS)
}

fn summary(creature: &Creature) -> String {
    let attacks = creature.attacks.iter().map(|attack| {
        let count = if attack.count > 1 { format!("{} ", attack.count) } else { String::new() };
        format!("{count}{} {}", attack.name, attack.damage.map_or(attack.effect.clone(), |damage| damage.to_string()))
    });
    let Creature { name, level, hit_points, armour, .. } = creature;
    format!("{name}, {level}, {hit_points}, {armour}: {}", attacks.collect::<Vec<_>>().join(", "))
}

fn summaries(text: &str) -> Vec<String> {
    let reading = read(text).unwrap();
    reading.creatures.iter().map(summary).chain(reading.unread.iter().map(|it| format!("not {}", it.name))).collect()
}

#[test]
fn each_is_read_alone_and_owns_up_to_what_was_assumed() {
    for (text, wanted, assumed) in forms() {
        assert_eq!(summaries(text), [*wanted]);
        assert_eq!(summaries(&text.replace('\n', "\r\n")), [*wanted]);
        let assumptions = read(text).unwrap().creatures[0].assumptions.join(" ");
        assert!(assumptions.contains(assumed), "{wanted}: {assumptions}");
    }
}

#[test]
fn each_is_read_after_any_other() {
    for (first, second) in forms().flat_map(|first| forms().map(move |second| (first, second))) {
        assert_eq!(summaries(&format!("{}\n\n{}", first.0, second.0)), [first.1, second.1]);
    }
}

#[test]
fn e9s_own_form_is_read_as_a_web_page_or_a_pdf_gives_it() {
    for (text, wanted, _) in E9 {
        let plain = text.replace("|---|---|---|---|\n", "").replace(['#', '*', '`'], "").replace('|', "\t");
        let tight: Vec<&str> = plain.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        for copy in [&plain, &tight.join("\n"), &tight.join("\n\n"), &plain.to_uppercase(), &plain.to_lowercase()] {
            assert_eq!(summaries(copy).join("|").to_lowercase(), wanted.to_lowercase(), "{copy}");
        }
    }
}

#[test]
fn abilities_are_read_in_each_forms_own_order() {
    let abilities = |form: &Form| read(form.0).unwrap().creatures[0].abilities.unwrap().0;
    assert_eq!(abilities(&E9[0]), [-1, -1, 2, -3, 2, 0]);
    assert_eq!(abilities(&OTHERS[0]), [-1, -1, 1, 2, 0, 0]);
}

#[test]
fn a_creature_keeps_its_powers_in_its_text() {
    let text = |form: &Form| read(form.0).unwrap().creatures.remove(0).text;
    assert!(text(&E9[1]).starts_with("### Kiln") && text(&E9[1]).ends_with("takes 1d6 damage."));
    assert!(text(&OTHERS[0]).starts_with("## Lamp") && text(&OTHERS[0]).contains("gets AC 18."));
}

#[test]
fn a_block_with_no_level_or_nothing_else_is_named() {
    let text = "# Root Hound\n\n4 HP, 8 STR, 14 DEX, 8 WIL, bite (d8)\n\n- Hunts in packs.\n\n\
                # Moss Knight\n\n6 HP, 2 Armor, 14 STR, 9 DEX, 12 WIL, mace (d10)\n\n\
                Gutter Dog: STR 10, DEX 12, WIL 5, 3hp, bite (d6)\n\n### Fog\n\n*(Level 2)*\n\nIt drifts.\n\n\
                ### Moor Ewe\nDoom 12+ Hold 12+\nArmor: 1 HP: 9";
    let mut named = summaries(text);
    named.sort();
    assert_eq!(named, ["not Fog", "not Gutter Dog", "not Moor Ewe", "not Moss Knight", "not Root Hound"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_splice_of_blocks_panics(cuts in prop::collection::vec((0..1000_usize, 0..600_usize, 1..120_usize), 1..8)) {
        let texts: Vec<Vec<char>> = forms().map(|form| form.0.chars().collect()).collect();
        let piece = |&(which, start, length): &(usize, usize, usize)| {
            let text = &texts[which % texts.len()];
            text.iter().skip(start % text.len()).take(length)
        };
        prop_assert!(read(&cuts.iter().flat_map(piece).collect::<String>()).is_ok());
    }
}
