use crate::{
    campaign::{field::Shape, pack::starters},
    play::start,
    ui::{prelude::*, table, widgets::editable::fits},
};

pub fn open() {
    dialog::open("Start a campaign", || view! { <NewCampaign /> });
}

#[component]
fn NewCampaign() -> impl IntoView {
    let (name, chosen) = (RwSignal::new(String::new()), RwSignal::new(Id(0)));
    let create = move || {
        let (stamp, seed) = table::fresh();
        match starters()[chosen.get().0 as usize].read() {
            Ok(_) if !fits(&name.get(), Shape::Line) => {}
            Ok(pack) => {
                table::create(&start::campaign(&name.get(), &pack, stamp, seed));
                route::go("scene");
            }
            Err(problem) => alert(&problem.to_string()),
        }
    };
    let game = move |place: Id| {
        let pack = starters()[place.0 as usize];
        let label = format!("{}: {}", pack.engine.label(), pack.name);
        view! { <Button class="chip" label pressed=move || chosen.get() == place press=move || chosen.set(place) /> }
    };
    view! {
        <Draft label="Campaign name" placeholder="Our campaign" words=name enter=create />
        <div class="chips" role="group" aria-label="Game">
            {each_id(|| (0..starters().len() as u64).map(Id).collect(), game)}
        </div>
        <Button class="primary" label="Create" press=create />
    }
}
