//! What B/X adventures call the Handbook pack's items.

pub const ITEMS: &[(&str, &[&str])] = &[
    ("Healing draught", &["potion of healing", "healing potion", "healing draft", "potion of cure light wounds"]),
    ("Antidote", &["antitoxin", "antivenom", "potion of antidote", "potion of neutralize poison"]),
    ("Lamp oil", &["oil", "flask of oil", "oil flask", "lantern oil"]),
    ("Fire flask", &["alchemist's fire", "greek fire"]),
    ("Rations", &["iron rations", "standard rations"]),
    ("Bolts", &["crossbow bolts", "quarrels"]),
    ("Rope", &["coil of rope"]),
    ("Lockpicks", &["thieves' tools", "thief's tools"]),
    ("Longsword", &["sword", "normal sword", "broadsword"]),
    ("Greatsword", &["two-handed sword"]),
    ("Hammer", &["war hammer", "mace"]),
    ("Quarterstaff", &["staff"]),
    ("Light armour", &["light armor", "leather armour", "leather armor"]),
    ("Medium armour", &["medium armor", "chain mail"]),
    ("Heavy armour", &["heavy armor", "plate mail", "plate armour", "plate armor"]),
];
