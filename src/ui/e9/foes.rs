//! Monsters in the scene, and adding them.

use super::{cards, editors, paste, terms::*};
use crate::{
    play::{detail, people, scene},
    ui::{details::DetailChip, widgets::stepper::Counter},
};

pub fn foes() -> AnyView {
    let survivor = |id| {
        button("chip add", move || format!("Bring {}", get(id).title()), tap(move |edit| scene::bring_foe(edit, id)))
    };
    let survivors = || match campaign().latest(Kind::Throw, OWNER, campaign().scene(), 1).is_empty() {
        true => creature::survivors(&campaign()),
        false => Vec::new(),
    };
    block("stack", vec![each(|| scene::foes(&campaign()), foe), block("chips", vec![each(survivors, survivor)])])
}

fn foe(id: Id) -> AnyView {
    let member = move |one| {
        let words = move || creature::member_in_words(&get(id), &get(one));
        block("member", vec![cards::hit_points(one), hint("muted", words)])
    };
    let saves = move || dialog::open_about(id, title(id), move || cards::checks(id, Check::saves(), true));
    let actions = vec![
        cards::action(id, "", "Morale", throws(move |edit| throw::open(edit, Action::Morale, id, Id::NONE))),
        cards::action(id, "", "Save", saves.into()),
        cards::attack_button(id),
    ];
    let name = view! { <div class="who"><h3 dir="auto">{text(title(id))}</h3></div> }.into_any();
    let reveal = move || button("chip urgent", "Hidden: reveal", tap(move |edit| edit.set(id, SECRET, false)));
    let members = vec![
        each(move || creature::members(&campaign(), id), member),
        each(move || detail::shown(&campaign(), id), |id| view! { <DetailChip id /> }),
        when(move || get(id).get(SECRET), reveal),
        cards::action(id, "chip add", "Edit", Press::from(move || editors::open(id))),
    ];
    let head = block("creature-head", vec![name, block("actions", actions)]);
    cards::frame(id, vec![head, hint("muted", move || editors::about(&get(id))), block("chips", members)])
}

fn counter(label: &'static str, number: RwSignal<i32>, least: i32) -> AnyView {
    let (value, set) = (move || number.get().max(least), move |to: i32| number.set(to.clamp(least, bestiary::MOST)));
    view! { <Counter label value set /> }.into_any()
}

pub fn add_foes(scene: Id) -> AnyView {
    // Until a count is set, each monster of the bestiary comes in its usual number.
    let (name, level, count) = (RwSignal::new(String::new()), RwSignal::new(1), RwSignal::new(0));
    let add = tap(move |edit| bestiary::improvise(edit, scene, &name.get(), level.get(), count.get(), &mut dice()));
    let add = add.then(dialog::close);
    let known = move |id: Id| {
        let count = move || if count.get() > 0 { count.get() } else { get(id).get(COUNT) };
        let label = move || format!("{}{}", get(id).title(), lists::when(count() > 1, &format!(" × {}", count())));
        let summon = Press::from(move || {
            let count = count();
            play(&mut |edit| _ = bestiary::summon(edit, id, scene, count, &mut dice()));
        });
        let edit = cards::action(id, "quiet", "Edit", Press::from(move || editors::open(id)));
        let about = Words::from(move || editors::about(&get(id)));
        block("row known", vec![listed(label.into(), about, summon.then(dialog::close)), edit])
    };
    let matching = move || {
        let (mut foes, wanted) = (campaign().owned(Id::PACK, Kind::Foe), name.get().to_lowercase());
        foes.retain(|foe| foe.text(NAME).to_lowercase().contains(wanted.trim()));
        foes
    };
    let views = vec![
        paste::paste(scene),
        with_rule(hint("label", "Or by name"), "monsters"),
        typed("Monster’s name", name, add.clone()),
        block(
            "fields",
            vec![counter("Hit dice", level, 0), counter("How many", count, 1), button("", "Add by name", add)],
        ),
        hint("label", "Or from the bestiary"),
        each(matching, known),
    ];
    block("stack", views)
}

pub fn person_tools(id: Id) -> AnyView {
    let turn = tap(move |edit| {
        let foe = people::become_foe(edit, id);
        edit.set(foe, LEVEL, 1);
        bestiary::muster(edit, foe, 1, &mut dice());
    });
    button("", "Becomes a foe", turn.then(|| route::go("scene")))
}
