//! Character sheets, and the people and regions of the world.

pub mod frame;
pub mod world;

use super::{engine::views, prelude::*};

/// Stands for the world's page among the characters' ids.
const WORLD: Id = Id::ROOT;

thread_local! {
    static LAST_READ: std::cell::Cell<Id> = const { std::cell::Cell::new(Id::NONE) };
}

pub fn address(character: Id) -> String {
    format!("#/sheets/{character}")
}

/// Shows a character's sheet, or what is known of anyone else.
pub fn open(id: Id) {
    if get(id).is(Kind::Character) { route::go(&format!("sheets/{id}")) } else { world::edit_person(id) }
}

/// A button's action that makes a character and opens their sheet.
pub fn opens(make: impl Fn(&mut Edit) -> Id + Send + Sync + 'static) -> Press {
    making(make.into(), open).then(|| focus::enter_soon(".creation"))
}

/// The character in the address; failing that the one last read, or the first.
fn chosen() -> Id {
    if route::part(1) == "world" {
        return WORLD;
    }
    let wanted = [Id::parse(&route::part(1)).unwrap_or_default(), LAST_READ.get()];
    let found = wanted.into_iter().find(|id| get(*id).is(Kind::Character));
    found.or_else(|| campaign().all(Kind::Character).first().map(|first| first.id)).unwrap_or_default()
}

pub fn sheets_screen() -> View {
    let chosen = Memo::new(|_| chosen());
    let tab = move |id: Id| {
        let (href, label) = match id {
            WORLD => ("#/sheets/world".to_owned(), Words::from("People and regions")),
            _ => (address(id), title(id)),
        };
        link(label, href).class("chip").any_direction().current(move || chosen.get() == id)
    };
    let listed = move || {
        campaign().all(Kind::Character).into_iter().filter(|one| !one.get(ABSENT) || one.id == chosen.get()).gather()
    };
    let absent = || options("Sitting out…", &campaign().flagged(Kind::Character, ABSENT));

    let page = |id| match id {
        WORLD => world::world_page(),
        _ => {
            LAST_READ.set(id);
            (views().sheet)(id)
        }
    };
    div("page").child((
        div("sheet-tabs").child((
            tag("nav").class("chips").name("Sheets").child((
                each(listed, tab),
                tab(WORLD),
                when(
                    || !campaign().flagged(Kind::Character, ABSENT).is_empty(),
                    move || picker("Sitting out", absent, open),
                ),
            )),
            (views().new_character)(),
        )),
        keyed(move || chosen.get(), page),
        when(
            move || !chosen.get().is_some(),
            move || {
                paragraph("No characters yet. New character walks you through one in a minute or two.").class("empty")
            },
        ),
    ))
}
