//! Making a character, a step at a time or all at once. Each step copies what it needs from the pack.

use super::{advancement, creature, gear, magic, tale::Tale, terms::*};

pub fn begin(edit: &mut Edit) -> Id {
    let id = edit.create(Kind::Character, Id::NONE);
    edit.set(id, UNFINISHED, true);
    edit.set(id, LEVEL, 1);
    id
}

fn copy_fields(edit: &mut Edit, source: &Record, id: Id, names: &[&str]) {
    for name in names {
        edit.set_value(id, name, source.value(name).clone());
    }
}

pub fn choose_origin(edit: &mut Edit, id: Id, origin: Id) {
    let origin = edit.get(origin);
    edit.set(id, ORIGIN, origin.get(NAME));
    copy_fields(edit, &origin, id, &[ENHANCED.name(), DEFICIENT.name(), SMALL.name(), SWAPS.name()]);
}

pub fn roll_origin(edit: &mut Edit, id: Id, dice: &mut dyn Dice) -> Record {
    let origins = edit.owned(Id::PACK, Kind::Origin);
    let faces = origins.iter().map(|origin| origin.get(COUNT).max(1)).gather();
    let origin = Origin::pick(&faces, dice).and_then(|place| origins.get(place).cloned()).unwrap_or_default();
    choose_origin(edit, id, origin.id);
    origin
}

/// What a character's origin does for them.
pub fn origin_in_words(one: &Record) -> String {
    let leaning = |verb: &str, field| {
        let labels = lists::read::<Ability>(one, field).iter().map(|it| it.label()).gather();
        when(!labels.is_empty(), &format!("Rolls {verb} for {}.", labels.join(" and ")))
    };
    let small = when(one.get(SMALL), "Too small for heavy weapons.");
    let swaps = when(one.get(SWAPS), "May swap two abilities.");
    joined(&[leaning("high", ENHANCED), leaning("low", DEFICIENT), small, swaps], " ")
}

pub(super) fn roll_abilities(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let one = edit.get(throw.get(ACTOR));
    let origin = Origin { enhanced: &lists::read(&one, ENHANCED), deficient: &lists::read(&one, DEFICIENT) };
    for (ability, field) in Ability::ALL.iter().zip(ABILITIES) {
        tale.ask(format!("{}: {}", ability.label(), origin.kind(*ability).label()));
        let rolled = origin.roll(*ability, tale);
        edit.set(one.id, field, rolled.value);
        tale.say(&[format!("{} {}: {}.", ability.label(), rolled.total, signed(rolled.value))]);
    }
    tale.verdict = "Abilities rolled".to_owned();
}

/// Reads six totals of 3d6, in the order that they are rolled.
pub fn read_totals(text: &str) -> Result<Abilities, &'static str> {
    let total = |word: &str| word.parse().ok().filter(|total| (3..=18).contains(total)).map(Ability::from_total);
    let scores: Option<Vec<i32>> = text.split([' ', ',']).filter(|word| !word.is_empty()).map(total).collect();
    let six = scores.and_then(|scores| scores.try_into().ok());
    six.map(Abilities).ok_or("Type six totals from 3 to 18, such as 12 9 15 10 7 13. Nothing was changed.")
}

pub fn swap(edit: &mut Edit, id: Id, one: Ability, other: Ability) {
    creature::set_abilities(edit, id, creature::abilities(&edit.get(id)).swapped(one, other));
}

/// Whether an ability's three talents do not all start alike.
pub fn has_odd_talent(one: &Record, ability: Ability) -> bool {
    Spread::of(creature::abilities(one)[ability]).has_choice()
}

/// `Dexterity: pick the one that starts at 4+`.
pub fn spread_in_words(one: &Record, ability: Ability) -> String {
    let Spread { pair, odd } = Spread::of(creature::abilities(one)[ability]);
    match has_odd_talent(one, ability) {
        true => format!("{}: pick the one that starts at {odd}+", ability.label()),
        false => format!("{}: all start at {pair}+", ability.label()),
    }
}

pub fn is_odd_talent(one: &Record, talent: Talent) -> bool {
    let three = Talent::of(talent.ability());
    *lists::read::<Talent>(one, ODD_TALENTS).iter().find(|odd| three.contains(odd)).unwrap_or(&three[0]) == talent
}

pub fn choose_odd_talent(edit: &mut Edit, id: Id, odd: Talent) {
    for talent in Talent::of(odd.ability()) {
        lists::put(edit, id, ODD_TALENTS, talent.key(), *talent == odd);
    }
}

pub fn roll_spread(edit: &mut Edit, id: Id, dice: &mut dyn Dice) {
    for odd in Spread::roll(creature::abilities(&edit.get(id)), dice) {
        choose_odd_talent(edit, id, odd);
    }
}

/// Takes a class's rules and gear, in place of the last class's. Gear that the player added stays.
pub fn choose_class(edit: &mut Edit, id: Id, class: Id) {
    let class = edit.get(class);
    edit.set(id, CLASS, class.get(NAME));
    edit.write(id, TRAINING, "");
    let talents = [EXPERTISE.name(), EARLY_TALENT.name(), MAGIC_TALENT.name()];
    copy_fields(edit, &class, id, &[CLASS_ROLE.name(), PRIME.name(), HIT_BONUS.name(), ARCANE.name()]);
    copy_fields(edit, &class, id, &talents);
    for old in edit.owned(id, Kind::Item).iter().filter(|item| item.get(SOURCE).is_some()) {
        edit.remove(old.id);
    }
    for named in edit.owned(class.id, Kind::Item) {
        let item = gear::add(edit, id, named.text(NAME));
        edit.set(item, SOURCE, class.id);
    }
}

pub fn first_hit_points(one: &Record) -> i32 {
    creature::hit_dice(one).first()
}

/// A magic-user who has chosen no spells is given a first book.
pub fn finish(edit: &mut Edit, id: Id) {
    if edit.get(id).get(CLASS_ROLE) == Role::MagicUser && edit.owned(id, Kind::Spell).is_empty() {
        first_book(edit, id);
    }
    let hp = first_hit_points(&edit.get(id));
    creature::set_health(edit, id, Health { hp, max: hp });
    edit.set(id, UNFINISHED, false);
    edit.set(id, SWAPS, false);
}

fn pick(count: usize, dice: &mut dyn Dice) -> usize {
    dice.roll(count.max(1) as u32) as usize - 1
}

/// A whole character, of a class that suits their abilities.
pub fn random(edit: &mut Edit, is_retainer: bool, dice: &mut dyn Dice) -> Id {
    let id = begin(edit);
    edit.set(id, RETAINER, is_retainer);
    let origin = roll_origin(edit, id, dice);
    let others = edit.all(Kind::Character);
    let is_free = |name: &&str| !name.is_empty() && others.iter().all(|other| other.text(NAME) != *name);
    let names = origin.text(NAMES).split(',').map(str::trim).filter(is_free).gather();
    let name = names.get(pick(names.len(), dice)).map(|name| (*name).to_owned());
    edit.set(id, NAME, name.unwrap_or_else(|| format!("Delver {}", others.len())));
    let leaning = Origin { enhanced: &lists::read(&origin, ENHANCED), deficient: &lists::read(&origin, DEFICIENT) };
    let abilities = leaning.roll_all(dice);
    creature::set_abilities(edit, id, abilities);
    roll_spread(edit, id, dice);
    let mut classes = edit.owned(Id::PACK, Kind::Class);
    let best = classes.iter().map(|class| abilities[class.get(PRIME)]).max();
    classes.keep(|class| Some(abilities[class.get(PRIME)]) == best);
    choose_class(edit, id, classes.get(pick(classes.len(), dice)).map_or(Id::NONE, |class| class.id));
    let trainable = advancement::training_owed(edit, &edit.get(id));
    if let Some(talent) = trainable.get(pick(trainable.len(), dice)) {
        lists::push(edit, id, TRAINING, talent.key());
    }
    finish(edit, id);
    id
}

/// Copies the pack's first spells of the caster's sort, and prepares what fits.
fn first_book(edit: &mut Edit, id: Id) {
    let mut stock = edit.owned(Id::PACK, Kind::Spell);
    stock.keep(|spell| spell.get(ARCANE) == edit.get(id).get(ARCANE));
    for circle in FIRST_BOOK {
        if let Some(place) = stock.iter().position(|spell| spell.get(CIRCLE) == circle) {
            let spell = edit.copy(stock.remove(place).id, id);
            if magic::has_room(edit, &edit.get(spell)) {
                magic::prepare(edit, spell);
            }
        }
    }
}
