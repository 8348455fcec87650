//! The kinds of record that a GM works through between evenings.

use crate::campaign::typed::{declare::record, id::Id, kind::Any};

record! {
    /// A question about the world, which a class asks, or a character or the GM has taken up.
    Question = "question" ("question", "questions") in Any {
        /// The question.
        name: String,
        /// The answer.
        text: String as Prose,
        /// The class's question that it is a copy of.
        source: Option<Id<Any>>,
    }
}

record! {
    /// A step of a plan, or of making a character.
    Step = "step" ("step", "steps") in Any {
        /// Its words.
        name: String,
        /// It has been taken.
        done: bool,
    }
}

record! {
    /// What someone means to do, step by step, unless the party stops them.
    Plan = "plan" ("plan", "plans") as Story {
        /// What it is called.
        name: String,
    }
}
