//! Invented monsters in the forms of many books, with their numbers worked from the conversion rulings.
#![cfg(not(target_arch = "wasm32"))]

use tallow::rules::e9::stat_block::{Creature, read};

/// Each block, and what it should give: count, name, level, hit points, armour, morale and attacks' damage.
const FORMS: &[(&str, &str)] = &[
    // AD&D manuals and modules.
    (
        "MIRE STALKER\nFREQUENCY: Rare\nNO. APPEARING: 1-4\nARMOR CLASS: 4\nMOVE: 12\"\nHIT DICE: 5+2\n% IN LAIR: 30%\n\
         TREASURE TYPE: C\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-4/1-4/2-8\nSPECIAL ATTACKS: Nil\nINTELLIGENCE: Low\n\
         ALIGNMENT: Chaotic evil\nSIZE: L (8' tall)",
        "1 mire stalker, level 5, hp 5d6+2, armour 2, morale -: 1d6−1 1d6−1 1d6+1",
    ),
    (
        "Glass Adder\nCLIMATE/TERRAIN: Any desert\nINTELLIGENCE: Animal (1)\nNO. APPEARING: 1-2\nARMOR CLASS: 6\n\
         MOVEMENT: 15\nHIT DICE: 2+1\nTHAC0: 19\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-3\nMORALE: Average (8-10)\n\
         XP VALUE: 175",
        "1 glass adder, level 2, hp 2d6+1, armour 1, morale -: 1d6−1",
    ),
    (
        "3 dock thugs (AC 7; MV 12\"; HD 1+1; hp 8, 6, 5; #AT 1; D 1-6; AL NE; XP 20 each)",
        "3 dock thugs, level 1, hp 8, 6, 5, armour 1, morale -: 1d6",
    ),
    (
        "Bog wights (2): AC 5; MV 12; HD 4+3; hp 24, 19; THAC0 15; #AT 1; Dmg 1d4; SA energy drain; SZ M; ML 12; AL \
         LE; XP 1,400 each.",
        "2 bog wights, level 4, hp 24, 19, armour 2, morale -: 1d6−1",
    ),
    (
        "Sergeant Holt: AC 2 (plate & shield); MV 6\"; F4; hp 27; #AT 1; D 1-8; AL LN",
        "1 sergeant holt, level 4, hp 27, armour 3, morale -: 1d6+1",
    ),
    (
        "Iron idol (AC -1; HD 10; hp 55; #AT 2; D 2-12/2-12)",
        "1 iron idol, level 10, hp 55, armour 3, morale -: 2d6 2d6",
    ),
    ("Bear: HD 4, D 1-3/1-3/1-6", "1 bear, level 4, hp 4d6, armour 0, morale -: 1d6−1 1d6−1 1d6"),
    ("World toad: AC 9, HD 30, hp 1,200, D 1-6", "1 world toad, level 30, hp 1200, armour 0, morale -: 1d6"),
    ("His 6 guards: AC 7, HD 1, hp 4, D 1-6", "6 guards, level 1, hp 4, armour 1, morale -: 1d6"),
    // Swords & Wizardry.
    (
        "Reed Lurker: HD 3; AC 6[13]; Atk 2 claws (1d3), 1 bite (1d6); Move 9 (Swim 12); Save 14; AL C; CL/XP 4/120; \
         Special: surprises on 1-3.",
        "1 reed lurker, level 3, hp 3d6, armour 1, morale -: 1d6−1 1d6−1 1d6",
    ),
    (
        "Ash Hound\nHit Dice: 4\nArmor Class: 4 [15]\nAttacks: Bite (1d8)\nSaving Throw: 13\n\
         Special: Breathes cinders\nMove: 18\nAlignment: Chaos\nChallenge Level/XP: 5/240",
        "1 ash hound, level 4, hp 4d6, armour 2, morale -: 1d6+1",
    ),
    (
        "Tunnel Imps (6): HD 1d4 hp; HP 3, 3, 2, 4, 1, 2; AC 7[12]; Atk dagger (1d4); Move 6; Save 18; CL/XP A/5",
        "6 tunnel imps, level 0, hp 3, 3, 2, 4, 1, 2, armour 1, morale -: 1d6−1",
    ),
    // Labyrinth Lord.
    (
        "Cellar Toad\nNo. Enc.: 1d4 (1d4)\nAlignment: Neutral\nMovement: 90' (30')\nArmor Class: 7\nHit Dice: 2 + 2\n\
         Attacks: 1 (bite)\nDamage: 1d4+1\nSave: F1\nMorale: 6\nHoard Class: None\nXP: 47",
        "1 cellar toad, level 2, hp 2d6+2, armour 1, morale 6: 1d6",
    ),
    (
        "Grave robbers (4) (AL C, MV 120' (40'), AC 8, HD 1, #AT 1, DG 1d6, SV T1, ML 7) hp: 5, 4, 4, 2",
        "4 grave robbers, level 1, hp 5, 4, 4, 2, armour 0, morale 7: 1d6",
    ),
    (
        "Moss Bear [AL N, MV 120’ (40’), AC 6, HD 5, HP 23, #AT 3 (2 claws, bite), DG 1d3/1d3/1d8, SV F3, ML 8]",
        "1 moss bear, level 5, hp 23, armour 1, morale 8: 1d6−1 1d6−1 1d6+1",
    ),
    // Dolmenwood.
    (
        "Hedge Grinner\nSmall Fairy—Sentient—Chaotic\nLevel 2 AC 13 HP 2d8 (9) Saves D12 R13 H14 B15 S16\n\
         Attacks Sickle (+1, 1d6) or 2 thorns (+1, 1d3)\nSpeed 40 Morale 7 XP 35\nEncounters 2d4 (25% in lair)",
        "1 hedge grinner, level 2, hp 9, armour 1, morale 7: 1d6 1d6−1 1d6−1",
    ),
    (
        "PEAT KNIGHT\nMedium Undead—Semi-Intelligent—Any Alignment\n\
         Level 6 AC 17 HP 6d8 (27) Saves D9 R10 H11 B12 S13\nAtt Greatsword (+5, 1d10) Speed 20 Morale 12 XP 320",
        "1 peat knight, level 6, hp 27, armour 3, morale 12: 1d6+2",
    ),
    // Lamentations of the Flame Princess.
    (
        "Plague Beadle: Armor 16, Move 90', 3 Hit Dice, 14hp, mace 1d8, Morale 10.",
        "1 plague beadle, level 3, hp 14, armour 2, morale 10: 1d6+1",
    ),
    (
        "Deserter: Armour 14 (leather), Move 120’, 1st Level Fighter, 8hp, sword 1d8, Morale 7.",
        "1 deserter, level 1, hp 8, armour 1, morale 7: 1d6+1",
    ),
    (
        "Frightened Villager: Armor 12, Move 120', Level 0, 3hp, pitchfork 1d6, Morale 5.",
        "1 frightened villager, level 0, hp 3, armour 0, morale 5: 1d6",
    ),
    // Module prose, and others.
    (
        "The cell holds a pair of marsh ghouls (AC 6, HD 2*, hp 11, 9, #AT 3, D 1-3/1-3/1-3 + paralysis, ML 9).",
        "2 marsh ghouls, level 2, hp 11, 9, armour 1, morale 9: 1d6−1 1d6−1 1d6−1",
    ),
    (
        "Gate Warden: Init +1; Atk halberd +2 melee (1d10); AC 15; HD 2d8; hp 11; MV 25’; Act 1d20; SV Fort +2, Ref \
         +1, Will +0; AL L.",
        "1 gate warden, level 2, hp 11, armour 2, morale -: 1d6+2",
    ),
    (
        "Rope Strangler\nArmor Class 5 [14]\nHit Dice 4** (18hp)\nAttacks [2 × tendril (1d4)] or 1 × constrict (2d6)\n\
         THAC0 16 [+3]\nMovement 60’ (20’)\nMorale 10",
        "1 rope strangler, level 4, hp 18, armour 2, morale 10: 1d6−1 1d6−1 2d6",
    ),
    ("Lamp Thief — HD 1-1, AC 12, knife d4, ML 6", "1 lamp thief, level 1, hp 1d6−1, armour 1, morale 6: 1d6−1"),
    (
        "Behind the altar wait five skeletal monks (AC 7, HD 1, hp 4 each, #AT 1, D 1-6, MV 60' (20'), Save F1, ML \
         12). They attack anyone who touches it.",
        "5 skeletal monks, level 1, hp 4, armour 1, morale 12: 1d6",
    ),
    (
        "12. LARDER. A giant weevil (AC 4, HD 3+1, hp 15, #AT 1 bite, D 2-8, ML 7) nests in the flour.",
        "1 giant weevil, level 3, hp 15, armour 2, morale 7: 1d6+1",
    ),
    (
        "**Crypt Moth** — *AC* 8 [11], *HD* ½ (2hp), *Att* 1 × dust (1d2 + sleep), *THAC0* 19 [0], *MV* 120’ (40’), \
         *SV* D14 W15 P16 B17 S18 (NH), *ML* 5",
        "1 crypt moth, level 0, hp 2, armour 0, morale 5: 1d6−2",
    ),
    (
        "SALT HAG\nAC 14, HP 28, ATK 2 rake +4 (1d8), MV near, S +3, D +1, C +1, I +1, W +2, Ch +2, AL C, LV 6",
        "1 salt hag, level 6, hp 28, armour 2, morale -: 1d6+1 1d6+1",
    ),
    (
        "4 Kiln Beetles: AC 16, HD 1+2, #At 1 bite, Dam 2d4, Mv 40', Sv F1, Ml 7, XP 25 ea.\nHP 7 ☐☐☐☐☐ ☐☐",
        "4 kiln beetles, level 1, hp 7, armour 3, morale 7: 1d6+1",
    ),
];

fn summary(creature: &Creature) -> String {
    let Creature { count, name, level, hit_points, armour, .. } = creature;
    let throws = creature.attacks.iter().flat_map(|attack| vec![attack.damage; attack.count as usize]);
    let damage: Vec<String> = throws.flatten().map(|damage| damage.to_string()).collect();
    let (name, morale) = (name.to_lowercase(), creature.morale.map_or("-".to_owned(), |morale| morale.to_string()));
    format!("{count} {name}, level {level}, hp {hit_points}, armour {armour}, morale {morale}: {}", damage.join(" "))
}

fn summaries(text: &str) -> Vec<String> {
    read(text).unwrap().creatures.iter().map(summary).collect()
}

#[test]
fn each_form_is_read_alone() {
    let misread =
        FORMS.iter().map(|(text, wanted)| (summaries(text), *wanted)).filter(|(found, wanted)| found != &[*wanted]);
    let misread: Vec<_> = misread.collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn all_the_forms_are_read_from_one_paste() {
    let (texts, wanted): (Vec<&str>, Vec<&str>) = FORMS.iter().copied().unzip();
    assert_eq!(summaries(&texts.join("\n\n")), wanted);
}

#[test]
fn morale_on_another_scale_is_left_out_and_said_so() {
    for morale in ["MORALE: Steady (11-12)", "ML 14", "SZ M; ML 12"] {
        let creature = &read(&format!("Wight: AC 5; HD 4; {morale}")).unwrap().creatures[0];
        assert!(
            creature.morale.is_none() && creature.assumptions.iter().any(|it| it.starts_with("Morale")),
            "{morale}"
        );
    }
}
