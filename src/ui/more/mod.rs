//! The campaign itself, its files, and the rules.

mod workshop;

pub mod awake;

use super::{exchange, prelude::*, reference::Reference, welcome::campaigns};

#[component]
pub fn More() -> impl IntoView {
    let page = |_| match route::part(1).as_str() {
        "hack" => view! { <super::hack::Hack /> }.into_any(),
        "prep" => view! { <super::prep::Prep /> }.into_any(),
        "print" => view! { <super::print::Print /> }.into_any(),
        _ => view! { <Menu /> }.into_any(),
    };
    view! {
        <When is=|| !route::part(1).is_empty()>
            <a class="button quiet back" href="#/more">"‹ Back"</a>
        </When>
        {keyed(|| Id(crate::campaign::id::hash(&route::part(1))), page)}
    }
}

#[component]
fn Menu() -> impl IntoView {
    view! {
        <div class="page columns">
            <Card title="Campaign">
                <Editable class="name" id=Id::ROOT field=NAME label="Campaign name" />
                <div class="buttons">
                    <awake::KeepAwake />
                    <Button label="Switch campaign" press=|| route::go("welcome") />
                    <Button class="danger" label="Delete campaign" press=campaigns::ask_to_delete />
                </div>
            </Card>
            <exchange::Sharing />
            <exchange::Safekeeping />
            <super::hosted::Offers />
            <workshop::Workshop />
            <Reference />
        </div>
    }
}
