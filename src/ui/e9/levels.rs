//! Experience, and the choices that a level brings.

use super::terms::*;

pub fn level_up(id: Id) -> Press {
    throws(move |edit| throw::open(edit, Action::Level, id, Id::NONE))
}

pub fn experience(id: Id) -> View {
    let is_due = move || advancement::is_due(&get(id));
    let rise = move || {
        button(either(is_due, "Level up", "Level up early"), level_up(id)).class(either(is_due, "primary", "quiet"))
    };
    ruled_card("Experience", "levels").child((
        paragraph(move || advancement::progress(&get(id))),
        div("fields")
            .child((stepper(id, EXPERIENCE, "Experience"), when(move || get(id).get(LEVEL) < HIGHEST_LEVEL, rise))),
        // The dock asks for the choices of a level that it is showing.
        when(move || get(panel::shown()).get(ACTION) != Action::Level, move || choices(id)),
    ))
}

pub fn open_choices(id: Id) {
    dialog::open_while(title(id), move || advancement::has_choices(&campaign(), &get(id)), move || choices(id));
}

/// Whatever a character is owed and has not chosen.
pub fn choices(id: Id) -> View {
    let trainable = move || advancement::training_owed(&campaign(), &get(id));
    let train = move |talent: &Talent| {
        let talent = *talent;
        let label = move || format!("{} {}+", talent.label(), Check::Talent(talent).threshold(&campaign(), &get(id)));
        let press = tap(move |edit| lists::push(edit, id, TRAINING, talent.key()));
        when(move || trainable().contains(&talent), move || button(label, press.clone()).class("chip use"))
    };
    let offers = move || advancement::feats_on_offer(&campaign(), id);
    let feat = move |name: String| {
        let about = offers().iter().find(|offer| offer.name == name).map(|offer| get(offer.source).get(TEXT));
        let label = Words::from(name.clone());
        listed(label, about.unwrap_or_default(), tap(move |edit| advancement::take_feat(edit, id, &name)))
    };
    let feats = move || {
        let names = move || offers().into_iter().map(|offer| offer.name).gather();
        div("stack").child((paragraph("Choose a feat").class("label"), div("listing").child(each_text(names, feat))))
    };
    div("stack").child((
        when(move || !trainable().is_empty(), move || group("Train a talent").child(Talent::ALL.iter().map(train))),
        when(move || advancement::is_feat_owed(&campaign(), &get(id)), feats),
    ))
}
