//! Outlines: records nested as JSON, without ids or stamps. Packs and samples are written this way.

use serde_json::{Map, Value};

use super::{
    Campaign, Edit, Id, Kind, Problem, Record,
    field::Stored,
    fields::{self, NAME, ORDER, OWNER, REMOVED},
    id::hash,
    index::is_link,
    record::KIND,
    text,
};
use crate::rules::Gather;
use crate::rules::Word;

/// Keys that a campaign file gives a meaning of its own.
const RESERVED: [&str; 7] = ["id", KIND, "stamp", "stamps", "check", "owner", "order"];

/// The most records in one outline.
const MOST_RECORDS: usize = 5000;

/// An outline whose every value has been checked, so that planting it cannot fail half-way.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    key: Option<String>,
    values: Vec<(String, Value)>,
    children: Vec<(Kind, Outline)>,
}

/// What the checks remember from one entry to the next.
struct Reading<'a> {
    barred: &'a [Kind],
    count: usize,
    keys: Vec<String>,
}

impl Outline {
    pub fn read(object: Map<String, Value>) -> Result<Self, Problem> {
        Self::read_without(object, &[])
    }

    /// Reads an outline that may list none of the `barred` kinds.
    pub fn read_without(object: Map<String, Value>, barred: &[Kind]) -> Result<Self, Problem> {
        Self::read_at(object, "", &mut Reading { barred, count: 0, keys: Vec::new() })
    }

    fn read_at(object: Map<String, Value>, path: &str, reading: &mut Reading) -> Result<Self, Problem> {
        // A name is easier to find in a file than a number is.
        let named = object.get(NAME.name()).and_then(Value::as_str).filter(|_| !path.is_empty());
        let whose = named.map(|name| format!(" (“{}”)", text::cut(name, 40))).unwrap_or_default();
        let mut outline = Self { key: None, values: Vec::new(), children: Vec::new() };
        let mut lists = Vec::new();
        for (name, value) in object {
            let place = format!("{path}{name}{whose}");
            let kind =
                Kind::ALL.iter().copied().find(|kind| name.starts_with(&kind.key()[..2]) && kind.plural() == name);
            match (kind, value) {
                (Some(kind), _) if reading.barred.contains(&kind) => {
                    return Err(Problem::at(&place, "belongs in a campaign, and not in a hack"));
                }
                (Some(kind), Value::Array(list)) => lists.push((kind, format!("{path}{name}"), list)),
                (Some(_), _) => return Err(Problem::at(&place, "should be a list")),
                (None, Value::Array(_)) if fields::spec(&name).is_none() => {
                    return Err(Problem::at(&place, "is not a list that Tallow knows: check its spelling"));
                }
                (None, Value::String(key)) if name == "key" => {
                    if reading.keys.contains(&key) {
                        return Err(Problem::at(&place, "is the key of an earlier entry too"));
                    }
                    reading.keys.push(key.clone());
                    outline.key = Some(key);
                }
                (None, _) if RESERVED.contains(&name.as_str()) => {
                    return Err(Problem::at(&place, "is not allowed here"));
                }
                (None, value) => {
                    let spec = fields::spec(&name);
                    let value = if spec.is_some() { text::without_point(value) } else { value };
                    let fault = spec.and_then(|spec| spec.shape.fault(&value));
                    if let Some(fault) = fault.filter(|_| reference(&name, &value).is_none()) {
                        return Err(Problem::at(&place, &fault));
                    }
                    outline.values.push((name, value));
                }
            }
        }
        for (kind, place, list) in lists {
            for (number, child) in list.into_iter().enumerate() {
                let place = format!("{place}[{number}]");
                reading.count += 1;
                let child = match child {
                    _ if reading.count > MOST_RECORDS => {
                        return Err(Problem::at(&place, "is past the limit of 5,000 entries"));
                    }
                    Value::Object(child) => child,
                    Value::String(_) => {
                        let mut named = Map::new();
                        named.insert(NAME.name().to_owned(), child);
                        named
                    }
                    _ => return Err(Problem::at(&place, "should be an object or a name")),
                };
                outline.children.push((kind, Self::read_at(child, &format!("{place}."), reading)?));
            }
        }
        Ok(outline)
    }

    /// The outline's own value for a field.
    pub fn get<T: Stored>(&self, field: super::Field<T>) -> T {
        T::read(self.values.iter().find(|(name, _)| name == field.name()).map_or(&Value::Null, |(_, value)| value))
    }

    /// Just the entries that `keep` accepts, without this outline's own values.
    pub fn entries(&self, keep: &dyn Fn(Kind, &Outline) -> bool) -> Self {
        let children = self.children.iter().filter(|(kind, child)| keep(*kind, child)).cloned().gather();
        Self { key: None, values: Vec::new(), children }
    }

    /// Whether `record` has this entry's name or, when neither has one, its text.
    pub fn describes(&self, record: &Record) -> bool {
        let name = self.get(NAME);
        name == record.text(NAME) && (!name.is_empty() || self.get(fields::TEXT) == record.text(fields::TEXT))
    }

    /// Sets the outline's fields on record `id`, and makes all below it with fresh ids.
    pub fn plant(&self, edit: &mut Edit, id: Id) {
        let family = edit.fresh_id();
        self.plant_in(edit, id, family);
    }

    fn plant_in(&self, edit: &mut Edit, id: Id, family: Id) {
        for (name, value) in &self.values {
            let value = match (reference(name, value), value) {
                (Some(key), _) => family.derive(hash(key)).write(),
                (None, Value::Bool(false)) => Value::Null,
                (None, _) if *value == 0 || *value == "" => Value::Null,
                (None, _) => value.clone(),
            };
            edit.set_value(id, name, value);
        }
        for (kind, child) in &self.children {
            let child_id = child.key.as_ref().map_or_else(|| edit.fresh_id(), |key| family.derive(hash(key)));
            edit.ensure(child_id, *kind, if id == Id::ROOT { Id::NONE } else { id });
            child.plant_in(edit, child_id, family);
        }
    }
}

/// The key that a link such as `"@wren"` refers to.
fn reference<'a>(name: &str, value: &'a Value) -> Option<&'a str> {
    value.as_str()?.strip_prefix('@').filter(|_| is_link(name))
}

/// A record and all that it owns, as an outline. Links mean nothing outside their campaign, and are left out.
pub fn write(campaign: &Campaign, id: Id) -> Map<String, Value> {
    let mut object = Map::new();
    let record = campaign.get(id);
    let inner = [KIND, OWNER.name(), ORDER.name(), REMOVED.name()];
    for cell in record.cells().iter().filter(|cell| !cell.value.is_null()) {
        if !inner.contains(&cell.name.as_str()) && !is_link(&cell.name) {
            object.insert(cell.name.clone(), cell.value.clone());
        }
    }
    let lineage = campaign.lineage(id);
    for kind in Kind::ALL.iter().filter(|_| lineage.len() < 8) {
        let children: Vec<Value> =
            campaign.owned(id, *kind).iter().map(|child| write(campaign, child.id).into()).gather();
        if !children.is_empty() {
            object.insert(kind.plural(), children.into());
        }
    }
    object
}
