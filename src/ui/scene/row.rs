//! One row a creature, which opens on a tap.

use leptos::prelude::*;

use crate::{
    browser::{focus, page},
    campaign::{likeness::Likeness, scene},
    ui::{prelude::*, widgets::chip::aria},
};

/// The one row that is open.
#[derive(Clone, Copy)]
pub(super) struct Opened(RwSignal<Option<Id<Any>>>);

pub(super) fn provide_context() {
    leptos::prelude::provide_context(Opened(RwSignal::new(None)));
}

impl Opened {
    pub fn is(self, creature: impl Into<Id<Any>>) -> bool {
        self.0.get() == Some(creature.into())
    }

    pub fn toggle(self, creature: impl Into<Id<Any>>) {
        let creature = creature.into();
        self.0.update(|opened| *opened = (*opened != Some(creature)).then_some(creature));
        focus::once_drawn(|| page::reveal(".one.open"));
    }
}

#[component]
pub fn CreatureRow(
    #[prop(into)] of: Id<Any>,
    /// The line under its name.
    #[prop(into)]
    status: ViewFn,
    #[prop(into)] is_down: Signal<bool>,
    #[prop(into)] has_acted: Signal<bool>,
    /// What has befallen it, which always shows.
    #[prop(into)]
    marks: ViewFn,
    /// What it rolls less often. It shows while the row is open, and always on a player's own.
    #[prop(optional, into)]
    at_hand: ViewFn,
    /// All the rest, which shows while the row is open.
    #[prop(into)]
    more: ViewFn,
    /// Its harm and its main actions.
    children: Children,
) -> impl IntoView {
    let (table, seat, opened) = (use_table(), use_seat(), expect_context::<Opened>());
    let (title, is_open) = (move || table.title(of), Memo::new(move |_| opened.is(of)));
    let is_secret = table.memo(move |campaign| scene::is_hidden(campaign, of));
    let hue = table.memo(move |campaign| Likeness::of(campaign, of).map(|it| format!("--hue:{}", it.ground())));
    view! {
        <article
            class="one"
            class:open=is_open
            class:down=is_down
            class:acted=has_acted
            class:secret=is_secret
            style=hue
            aria-label=title
        >
            <div class="one-head">
                <div class="who">
                    <Portrait of />
                    <h3 dir="auto">{title}</h3>
                    <div class="state">
                        {move || has_acted.get().then(|| view! { <span class="has-acted">"acted"</span> })}
                        {status.run()}
                    </div>
                    <button
                        data-repeats=""
                        aria-label=move || format!("More for {}", title())
                        aria-expanded=move || aria(is_open.get())
                        on:click=move |_| opened.toggle(of)
                    />
                </div>
                {children()}
            </div>
            <div class="line marks">
                <Show when=move || is_secret.get() && table.read(Campaign::is_gms)>
                    <button class="chip urgent" on:click=move |_| table.play(|edit| scene::reveal(edit, of))>
                        "Hidden: reveal"
                    </button>
                </Show>
                {marks.run()}
            </div>
            <Show when=move || is_open.get() || seat.is_own(of)>{at_hand.run()}</Show>
            <Show when=move || is_open.get()>{more.run()}</Show>
        </article>
    }
}
