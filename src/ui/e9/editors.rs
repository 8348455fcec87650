//! The lists and dialogs that edit origins, classes, feats, spells, items and monsters, wherever they are kept.

use super::terms::*;
use crate::ui::sheets::frame::{AddNamed, Give, PrivateNotes};

/// The records of a kind that `owner` has, each of which opens its editor.
pub fn list(owner: Id, kind: Kind) -> AnyView {
    let row = |id| listed(title(id), Words::from(move || about(&get(id))), Press::from(move || open(id)));
    block("listing", vec![each(move || campaign().owned(owner, kind), row)])
}

pub fn add_named(owner: Id, kind: Kind, label: &'static str) -> AnyView {
    view! { <AddNamed kind owner label /> }.into_any()
}

/// A drop-down list that copies one of the pack's records to `owner`.
pub fn from_pack(owner: Id, kind: Kind, label: &'static str) -> AnyView {
    let options = move || {
        let stock = campaign().owned(Id::PACK, kind);
        [(Id::NONE, format!("{label}…"))].into_iter().chain(stock.iter().map(|one| (one.id, one.title()))).collect()
    };
    let choose = move |source: Id| play(&mut |edit| _ = edit.copy(source, owner));
    view! { <Select class="bare" label options value=|| Id::NONE choose /> }.into_any()
}

pub fn items(owner: Id) -> AnyView {
    let new = composer(owner, "New item", |edit, owner, name| _ = gear::add(edit, owner, name));
    block("stack", vec![list(owner, Kind::Item), block("chips", vec![from_pack(owner, Kind::Item, "Add gear"), new])])
}

pub fn about(record: &Record) -> String {
    match record.kind() {
        Some(Kind::Item) if record.owner() == Id::PACK || get(record.owner()).is(Kind::Character) => {
            gear::summary(&campaign(), record)
        }
        Some(Kind::Foe) => bestiary::summary(&campaign(), record),
        Some(Kind::Attack) => bestiary::attack_in_words(record),
        Some(Kind::Spell) => format!("{}. {}", record.get(CIRCLE).label(), record.text(TEXT)),
        _ => record.get(TEXT),
    }
}

pub fn open(id: Id) {
    dialog::open_about(id, title(id), move || editor(id));
}

fn editor(id: Id) -> AnyView {
    let record = get(id);
    let is_carried = get(record.owner()).is(Kind::Character);
    let mut views = vec![line(id, NAME, "Name"), line(id, TEXT, "Description")];
    views.extend(match record.kind() {
        Some(Kind::Origin) => origin(id),
        Some(Kind::Class) => vec![class(id), hint("label", "Starting gear"), items(id)],
        Some(Kind::Feat) => vec![
            some_of::<Feat>(id, EFFECTS, "Works as"),
            some_of::<Talent>(id, TRAINING, "Trains"),
            some_of::<WeaponGroup>(id, GROUPS, "Easier attacks with"),
        ],
        Some(Kind::Spell) if is_carried => {
            vec![one_of(id, CIRCLE.into(), "Circle"), number(id, PREPARED, "Times prepared")]
        }
        Some(Kind::Spell) => {
            vec![one_of(id, CIRCLE.into(), "Circle"), block("chips", vec![flag(id, ARCANE, "Arcane")])]
        }
        // A class only names its gear, and the pack's items give the numbers.
        Some(Kind::Item) if get(record.owner()).is(Kind::Class) => Vec::new(),
        Some(Kind::Item) => item(id),
        Some(Kind::Attack) => vec![
            block("fields", vec![number(id, COUNT, "Throws"), number(id, DICE, "d6s"), modifier(id, BONUS, "Bonus")]),
            some_of::<Property>(id, PROPERTIES, "Properties"),
            block("chips", vec![flag(id, ALTERNATIVE, "In place of those before")]),
        ],
        _ => monster(id),
    });
    let mut last = vec![button("quiet", "Remove", tap(move |edit| edit.remove(id)))];
    if is_carried && record.is(Kind::Item) {
        last.insert(0, view! { <Give item=id /> }.into_any());
    }
    views.push(block("buttons", last));
    block("stack", views)
}

fn origin(id: Id) -> Vec<AnyView> {
    vec![
        some_of::<Ability>(id, ENHANCED, "Rolls high"),
        some_of::<Ability>(id, DEFICIENT, "Rolls low"),
        block("chips", vec![flag(id, SMALL, "Small"), flag(id, SWAPS, "May swap two abilities")]),
        number(id, COUNT, "Faces of the origin die"),
        line(id, NAMES, "Names, separated by commas"),
    ]
}

/// What a class gives, on the class or on a character who has copied it.
pub fn class(id: Id) -> AnyView {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let magic = move || {
        let views = vec![
            one_of(id, EARLY_TALENT.into(), "Trains at 2 and 6"),
            one_of(id, MAGIC_TALENT.into(), "Trains at 4 and 8, and prepares again with"),
            block("chips", vec![flag(id, ARCANE, "Armour hampers casting")]),
        ];
        block("stack", views)
    };
    let views = vec![
        one_of(id, CLASS_ROLE.into(), "Role"),
        one_of(id, PRIME.into(), "Prime ability"),
        modifier(id, HIT_BONUS, "Bonus to each hit die"),
        when(is(Role::Expert), move || some_of::<Talent>(id, EXPERTISE, "Expertise")),
        when(is(Role::MagicUser), magic),
    ];
    block("stack", views)
}

fn item(id: Id) -> Vec<AnyView> {
    let is = move |arms: Arms| move || get(id).get(ARMS) == arms;
    let weapon = move || {
        let views = vec![
            one_of(id, SIZE.into(), "Size"),
            block("chips", vec![flag(id, TWO_HANDS, "Held in two hands")]),
            some_of::<Property>(id, PROPERTIES, "Properties"),
            some_of::<WeaponGroup>(id, GROUPS, "Group"),
            line(id, RANGES, "Ranges in paces"),
            block("fields", vec![modifier(id, DICE, "Extra d6s"), modifier(id, BONUS, "Extra damage")]),
        ];
        block("stack", views)
    };
    let worn = move || block("chips", vec![flag(id, STOWED, "Stowed"), flag(id, BROKEN, "Broken")]);
    vec![
        one_of(id, ARMS.into(), "Kind"),
        when(move || gear::is_weapon(&get(id)), weapon),
        when(is(Arms::Gear), move || number(id, POUNDS, "Pounds")),
        when(is(Arms::Armour), move || number(id, ARMOUR, "Rating")),
        when(move || is(Arms::Armour)() || is(Arms::Shield)(), worn),
    ]
}

pub fn abilities(id: Id) -> AnyView {
    block("fields", ABILITIES.iter().zip(Ability::LABELS).map(|(field, label)| modifier(id, *field, label)).collect())
}

fn monster(id: Id) -> Vec<AnyView> {
    let kept = move || {
        let fault = move || bestiary::hit_points(get(id).text(HIT_POINTS), 1).err().unwrap_or_default();
        let hit_points = line(id, HIT_POINTS, "Hit points, such as 2d6+1 or 7, 5");
        block("stack", vec![number(id, COUNT, "Number met"), hit_points, hint("warning", fault)])
    };
    vec![
        block("fields", vec![number(id, LEVEL, "Level"), number(id, ARMOUR, "Armour"), number(id, MORALE, "Morale")]),
        block("chips", vec![flag(id, SHIELD, "Shield"), flag(id, SECRET, "Hidden from players")]),
        when(get(id).owner() == Id::PACK, kept),
        list(id, Kind::Attack),
        composer(id, "New attack, such as 2 claws 1d4", bestiary::add_attacks),
        fold("Abilities", move || abilities(id)),
        view! { <PrivateNotes owner=id /> }.into_any(),
    ]
}
