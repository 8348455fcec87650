//! Monsters in the scene, and adding them.

use super::{cards, editors, paste, terms::*};
use crate::{
    play::{detail, people, scene},
    ui::details::detail_chip,
};

pub fn foes() -> View {
    let survivor = |id| {
        button(move || format!("Bring {}", get(id).title()), tap(move |edit| scene::bring_foe(edit, id)))
            .class("chip add")
    };
    let survivors = || match campaign().latest(Kind::Throw, OWNER, campaign().scene(), 1).is_empty() {
        true => creature::survivors(&campaign()),
        false => Vec::new(),
    };
    together((each(|| scene::foes(&campaign()), foe), div("chips").child(each(survivors, survivor))))
}

fn foe(id: Id) -> View {
    let member = move |one| {
        let words = move || creature::member_in_words(&get(id), &get(one));
        div("member").child((cards::hit_points(one), hint(words)))
    };
    let saves = move || dialog::open_record(id, |id| cards::checks(id, Check::saves(), true));
    let actions = (
        cards::action(id, "", "Morale", throws(move |edit| throw::open(edit, Action::Morale, id, Id::NONE))),
        cards::action(id, "", "Save", saves.into()),
        cards::attack_button(id),
    );
    let name = div("who").child(tag("h3").any_direction().child(title(id)));
    let reveal = move || button("Hidden: reveal", tap(move |edit| edit.set(id, SECRET, false))).class("chip urgent");
    let members = together((
        each(move || creature::members(&campaign(), id), member),
        each(move || detail::shown(&campaign(), id), detail_chip),
        when(move || get(id).get(SECRET), reveal),
    ));
    let edit = cards::action(id, "chip add", "Edit", Press::from(move || editors::open(id)));
    let head = div("creature-head").child((name, div("actions").child(actions)));
    cards::frame(id).child((
        head,
        div("chips").child((members, hint(move || editors::about(&get(id))).class("muted numbers"), edit)),
    ))
}

fn bounded(label: &'static str, number: RwSignal<i32>, least: i32) -> View {
    let (value, set) = (move || number.get().max(least), move |to: i32| number.set(to.clamp(least, bestiary::MOST)));
    counter(label, value, set)
}

pub fn add_foes(scene: Id) -> View {
    // Until a count is set, each monster of the bestiary comes in its usual number.
    let (name, level, count) = (RwSignal::new(String::new()), RwSignal::new(1), RwSignal::new(0));
    let add = tap(move |edit| bestiary::improvise(edit, scene, &name.get(), level.get(), count.get(), &mut dice()));
    let add = add.then(dialog::close);
    let known = move |id: Id| {
        let count = move || if count.get() > 0 { count.get() } else { get(id).get(COUNT) };
        let label = move || format!("{}{}", get(id).title(), wording::when(count() > 1, &format!(" × {}", count())));
        let summon = Press::from(move || {
            let count = count();
            play(&mut |edit| _ = bestiary::summon(edit, id, scene, count, &mut dice()));
        });
        let edit = cards::action(id, "quiet", "Edit", Press::from(move || editors::open(id)));
        let about = Words::from(move || editors::about(&get(id)));
        div("row known").child((listed(label, about, summon.then(dialog::close)), edit))
    };
    let matching = move || {
        let (mut foes, wanted) = (campaign().owned(Id::PACK, Kind::Foe), page::lower_case(&name.get()));
        foes.keep(|foe| page::lower_case(foe.text(NAME)).contains(wanted.trim()));
        foes
    };
    div("stack").child((
        paste::paste(scene),
        with_rule(subheading("Or by name"), "monsters"),
        draft("Monster’s name", name).on_enter(add.clone()),
        div("fields").child((bounded("Hit dice", level, 0), bounded("How many", count, 1), button("Add by name", add))),
        subheading("Or from the bestiary"),
        each(matching, known),
    ))
}

pub fn person_tools(id: Id) -> View {
    let turn = tap(move |edit| {
        let foe = people::become_foe(edit, id);
        edit.set(foe, LEVEL, 1);
        bestiary::muster(edit, foe, 1, &mut dice());
    });
    button("Becomes a foe", turn.then(|| route::go("scene")))
}
