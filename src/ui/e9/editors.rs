//! The lists and dialogs that edit origins, classes, feats, spells, items and monsters, wherever they are kept.

use super::terms::*;
use crate::ui::sheets::frame::{give_list, private_notes};

/// The records of a kind that `owner` has, each of which opens its editor.
pub fn list(owner: Id, kind: Kind) -> View {
    let row = |id| listed(title(id), move || about(&get(id)), move || open(id));
    div("listing").child(each(move || campaign().owned(owner, kind), row))
}

/// A drop-down list that copies one of the pack's records to `owner`.
pub fn from_pack(owner: Id, kind: Kind, label: &'static str) -> View {
    let options = move || {
        let mut options = vec![(Id::NONE, format!("{label}…"))];
        options.extend(
            gear::stock(&campaign(), owner, kind).iter().map(|one| (one.id, gear::in_stock_words(&campaign(), one))),
        );
        options
    };
    let choose = move |source: Id| play(&mut |edit| _ = edit.copy(source, owner));
    picker(label, options, choose)
}

pub fn items(owner: Id) -> View {
    let new = composer("New item", owner, move |edit, name| gear::add(edit, owner, name));
    div("stack").child((list(owner, Kind::Item), div("chips").child((from_pack(owner, Kind::Item, "Add gear"), new))))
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
    dialog::open_record(id, editor);
}

fn editor(id: Id) -> View {
    let record = get(id);
    let is_carried = get(record.owner()).is(Kind::Character);
    let mut views = vec![editable("captioned", id, NAME, "Name"), editable("captioned", id, TEXT, "Description")];
    views.extend(match record.kind() {
        Some(Kind::Origin) => origin(id),
        Some(Kind::Class) => vec![class(id), subheading("Starting gear"), items(id)],
        Some(Kind::Feat) => vec![
            some_of::<Feat>(id, EFFECTS, "Works as"),
            some_of::<Talent>(id, TRAINING, "Trains"),
            some_of::<WeaponGroup>(id, GROUPS, "Easier attacks with"),
        ],
        Some(Kind::Spell) if is_carried => {
            vec![choice(id, CIRCLE, "Circle"), stepper(id, PREPARED, "Times prepared")]
        }
        Some(Kind::Spell) => {
            vec![choice(id, CIRCLE, "Circle"), div("chips").child(flag(id, ARCANE, "Arcane"))]
        }
        // A class only names its gear, and the pack's items give the numbers.
        Some(Kind::Item) if get(record.owner()).is(Kind::Class) => Vec::new(),
        Some(Kind::Item) => item(id),
        Some(Kind::Attack) => vec![
            div("fields").child((stepper(id, COUNT, "Throws"), stepper(id, DICE, "d6s"), modifier(id, BONUS, "Bonus"))),
            some_of::<Property>(id, PROPERTIES, "Properties"),
            div("chips").child(flag(id, ALTERNATIVE, "In place of those before")),
        ],
        _ => monster(id),
    });
    let mut last = vec![remover(id, "Remove")];
    if is_carried && record.is(Kind::Item) {
        last.insert(0, give_list(id));
    }
    views.push(div("buttons").child(last));
    div("stack").child(views)
}

fn origin(id: Id) -> Vec<View> {
    vec![
        some_of::<Ability>(id, ENHANCED, "Rolls high"),
        some_of::<Ability>(id, DEFICIENT, "Rolls low"),
        div("chips").child((flag(id, SMALL, "Small"), flag(id, SWAPS, "May swap two abilities"))),
        stepper(id, COUNT, "Faces of the origin die"),
        editable("captioned", id, NAMES, "Names, separated by commas"),
    ]
}

/// What a class gives, on the class or on a character who has copied it.
pub fn class(id: Id) -> View {
    let is = move |role: Role| move || get(id).get(CLASS_ROLE) == role;
    let magic = move || {
        div("stack").child((
            choice(id, EARLY_TALENT, "Trains at 2 and 6"),
            choice(id, MAGIC_TALENT, "Trains at 4 and 8, and prepares again with"),
            div("chips").child(flag(id, ARCANE, "Armour hampers casting")),
        ))
    };
    div("stack").child((
        choice(id, CLASS_ROLE, "Role"),
        choice(id, PRIME, "Prime ability"),
        modifier(id, HIT_BONUS, "Bonus to each hit die"),
        when(is(Role::Expert), move || some_of::<Talent>(id, EXPERTISE, "Expertise")),
        when(is(Role::MagicUser), magic),
    ))
}

fn item(id: Id) -> Vec<View> {
    let is = move |arms: Arms| move || get(id).get(ARMS) == arms;
    let weapon = move || {
        div("stack").child((
            choice(id, SIZE, "Size"),
            div("chips").child(flag(id, TWO_HANDS, "Held in two hands")),
            some_of::<Property>(id, PROPERTIES, "Properties"),
            some_of::<WeaponGroup>(id, GROUPS, "Group"),
            editable("captioned", id, RANGES, "Ranges in paces"),
            div("fields").child((modifier(id, DICE, "Extra d6s"), modifier(id, BONUS, "Extra damage"))),
        ))
    };
    let worn = move || div("chips").child((flag(id, STOWED, "Stowed"), flag(id, BROKEN, "Broken")));
    vec![
        choice(id, ARMS, "Kind"),
        when(move || gear::is_weapon(&get(id)), weapon),
        when(is(Arms::Gear), move || stepper(id, POUNDS, "Pounds")),
        when(is(Arms::Armour), move || stepper(id, ARMOUR, "Rating")),
        when(move || is(Arms::Armour)() || is(Arms::Shield)(), worn),
    ]
}

pub fn abilities(id: Id) -> View {
    div("fields").child(ABILITIES.iter().zip(Ability::LABELS).map(|(field, label)| modifier(id, *field, *label)))
}

fn monster(id: Id) -> Vec<View> {
    let kept = move || {
        let fault = move || bestiary::hit_points(get(id).text(HIT_POINTS), 1).err().unwrap_or_default();
        let hit_points = editable("captioned", id, HIT_POINTS, "Hit points, such as 2d6+1 or 7, 5");
        div("stack").child((stepper(id, COUNT, "Number met"), hit_points, warning(fault)))
    };
    vec![
        div("fields").child((
            stepper(id, LEVEL, "Level"),
            stepper(id, ARMOUR, "Armour"),
            stepper(id, MORALE, "Morale"),
        )),
        div("chips").child((flag(id, SHIELD, "Shield"), flag(id, SECRET, "Hidden from players"))),
        when(get(id).owner() == Id::PACK, kept),
        list(id, Kind::Attack),
        composer("New attack, such as 2 claws 1d4", id, move |edit, words| bestiary::add_attacks(edit, id, words)),
        fold("Abilities", move || abilities(id)),
        private_notes(id),
    ]
}
