//! The campaign itself, its files, and the rules.

use super::{exchange, prelude::*, reference::Reference, welcome::campaigns};

#[component]
pub fn More() -> impl IntoView {
    view! {
        <div class="page columns">
            <Card title="Campaign">
                <Editable class="name" id=Id::ROOT field=NAME label="Campaign name" />
                <div class="buttons">
                    <Button label="Switch campaign" press=|| route::go("welcome") />
                    <Button class="danger" label="Delete campaign" press=campaigns::ask_to_delete />
                </div>
            </Card>
            <Card title="Files">
                <div class="buttons">
                    <Button class="primary" label="Export campaign" press=exchange::export />
                    <exchange::Import />
                </div>
            </Card>
            <Reference />
        </div>
    }
}
