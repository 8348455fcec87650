//! How an effect is stored: the parts that it has, such as `aim:all save:blast halves:yes deed:harm amount:4d6`.

use serde_json::Value;

use crate::{
    campaign::typed::stored::Scalar,
    rules::{
        Word,
        e9::effect::{Amount, Effect},
    },
    store::schema::Shape,
};

impl Scalar for Option<Effect> {
    const SHAPE: Shape = Shape::Line;

    fn from_value(value: &Value) -> Self {
        let text = value.as_str().filter(|text| !text.trim().is_empty())?;
        let part = |name: &str| {
            text.split_whitespace().find_map(|part| part.strip_prefix(name)?.strip_prefix(':')).unwrap_or_default()
        };
        let amount = |name| Amount::read(part(name)).unwrap_or_default();
        Some(Effect {
            aim: Word::from_key(part("aim")).unwrap_or_default(),
            most: amount("most"),
            level: amount("level").bonus,
            save: Word::from_key(part("save")),
            halves: part("halves") == "yes",
            deed: Word::from_key(part("deed")).unwrap_or_default(),
            amount: amount("amount"),
            per_level: part("per-level") == "yes",
            element: Word::from_key(part("element")).unwrap_or_default(),
            mark: Word::from_key(part("mark")),
            cures: part("cures") == "yes",
            lasts: amount("lasts"),
            span: Word::from_key(part("span")).unwrap_or_default(),
        })
    }

    fn into_value(self) -> Value {
        let Some(effect) = self else { return Value::Null };
        let parts = [
            // Always there, so that an effect that does nothing is told from none.
            ("aim", Some(effect.aim.key().to_owned())),
            ("most", amount(effect.most)),
            ("level", amount(Amount::plain(effect.level))),
            ("save", effect.save.map(|save| save.key().to_owned())),
            ("halves", flag(effect.halves)),
            ("deed", word(effect.deed)),
            ("amount", amount(effect.amount)),
            ("per-level", flag(effect.per_level)),
            ("element", word(effect.element)),
            ("mark", effect.mark.map(|mark| mark.key().to_owned())),
            ("cures", flag(effect.cures)),
            ("lasts", amount(effect.lasts)),
            ("span", word(effect.span)),
        ];
        let parts: Vec<_> = parts.into_iter().filter_map(|(name, part)| Some(format!("{name}:{}", part?))).collect();
        parts.join(" ").into()
    }
}

fn word(word: impl Word) -> Option<String> {
    (word.index() > 0).then(|| word.key().to_owned())
}

fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "yes".to_owned())
}

fn amount(Amount { dice, sides, bonus }: Amount) -> Option<String> {
    match (dice, bonus) {
        (0, 0) => None,
        (0, _) => Some(bonus.to_string()),
        (_, 0) => Some(format!("{dice}d{sides}")),
        _ => Some(format!("{dice}d{sides}{bonus:+}")),
    }
}
