//! Outlines: records nested as JSON, without ids or stamps. Packs and samples are written this way.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::{
    campaign::{
        access::{edit::Edit, lookup::Campaign},
        kinds::Pack,
        typed::{
            field::Field,
            kind::{Any, Kind},
            stored::Scalar,
        },
    },
    store::{
        id::{RawId, hash},
        json::TOO_MANY_FIELDS,
        problem::Problem,
        record::{KIND, MOST_FIELDS, NAME, ORDER, OWNER, REMOVED},
        schema::{KindSpec, Schema},
        text,
    },
};

/// Keys that a campaign file gives a meaning of its own.
const RESERVED: [&str; 7] = ["id", KIND, "stamp", "stamps", "check", OWNER, ORDER];

/// The most records in a hack or a sample.
pub const MOST_RECORDS: usize = 5000;

/// Only a hand-made file nests owners deeper than this, or in a ring.
const DEEPEST: usize = 8;

/// An outline whose every value has been checked, so that planting it cannot fail half-way.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    key: Option<String>,
    values: Vec<(String, Value)>,
    children: Vec<(&'static KindSpec, Outline)>,
}

/// What one sort of file may hold.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// Such as `a hack`.
    pub called: &'static str,
    pub bars: fn(&KindSpec) -> bool,
    /// In thousands of records.
    pub most: usize,
}

/// What the checks remember from one entry to the next.
struct Reading<'a> {
    schema: &'a Schema,
    bounds: Bounds,
    count: usize,
    keys: HashSet<String>,
}

impl Outline {
    /// Reads the outline of one record of `kind`.
    pub fn read(schema: &Schema, kind: &KindSpec, object: Map<String, Value>) -> Result<Self, Problem> {
        Self::read_within(
            schema,
            kind,
            object,
            Bounds { called: "a sample", bars: |_| false, most: MOST_RECORDS / 1000 },
        )
    }

    pub fn read_within(
        schema: &Schema,
        kind: &KindSpec,
        object: Map<String, Value>,
        bounds: Bounds,
    ) -> Result<Self, Problem> {
        Self::read_at(kind, object, "", &mut Reading { schema, bounds, count: 0, keys: HashSet::new() })
    }

    fn read_at(
        kind: &KindSpec,
        object: Map<String, Value>,
        path: &str,
        reading: &mut Reading,
    ) -> Result<Self, Problem> {
        let (schema, Bounds { called, bars, most }) = (reading.schema, reading.bounds);
        // A name is easier to find in a file than a number is.
        let named = object.get(NAME).and_then(Value::as_str).filter(|_| !path.is_empty());
        let whose = named.map(|name| format!(" (“{}”)", text::cut(name, 40))).unwrap_or_default();
        // Its record gains a kind, an owner and an order.
        if object.len() + 3 > MOST_FIELDS {
            let place = match path {
                "" if kind == Pack::SPEC => "the hack".to_owned(),
                "" => format!("the {}", kind.label),
                path => path.trim_end_matches('.').to_owned(),
            };
            return Err(Problem::at(&format!("{place}{whose}"), TOO_MANY_FIELDS));
        }
        let mut outline = Self { key: None, values: Vec::new(), children: Vec::new() };
        let mut lists = Vec::new();
        for (name, value) in object {
            let place = format!("{path}{name}{whose}");
            let shape = schema.shape_on(kind, &name);
            match (schema.contents().find(|listed| listed.plural == name), value) {
                (Some(listed), _) if bars(listed) => {
                    return Err(Problem::at(&place, &format!("belongs in a campaign, and not in {called}")));
                }
                (Some(listed), Value::Array(list)) => lists.push((listed, format!("{path}{name}"), list)),
                (Some(_), _) => return Err(Problem::at(&place, "should be a list")),
                (None, Value::Array(_)) if shape.is_none() => {
                    return Err(Problem::at(&place, "is not a list that Tallow knows: check its spelling"));
                }
                (None, Value::String(key)) if name == "key" => {
                    if !reading.keys.insert(key.clone()) {
                        return Err(Problem::at(&place, "is the key of an earlier entry too"));
                    }
                    outline.key = Some(key);
                }
                (None, _) if RESERVED.contains(&name.as_str()) => {
                    return Err(Problem::at(&place, "is not allowed here"));
                }
                (None, value) => {
                    let value = if schema.shape(&name).is_some() { text::without_point(value) } else { value };
                    let fault = shape.and_then(|shape| shape.fault(&value));
                    if let Some(fault) = fault.filter(|_| reference(schema, &name, &value).is_none()) {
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
                    _ if reading.count > most * 1000 => {
                        return Err(Problem::at(&place, &format!("is past the limit of {most},000 entries")));
                    }
                    Value::Object(child) => child,
                    Value::String(_) => Map::from_iter([(NAME.to_owned(), child)]),
                    _ => return Err(Problem::at(&place, "should be an object or a name")),
                };
                outline.children.push((kind, Self::read_at(kind, child, &format!("{place}."), reading)?));
            }
        }
        Ok(outline)
    }

    /// The outlines of one kind that it lists.
    pub fn listed(&self, kind: &KindSpec) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |(listed, _)| *listed == kind).map(|(_, outline)| outline)
    }

    /// The outline's own value for a field.
    pub fn get<K, T: Scalar>(&self, field: Field<K, T>) -> T {
        T::from_value(
            self.values.iter().find(|(name, _)| name == field.name()).map_or(&Value::Null, |(_, value)| value),
        )
    }

    /// A field's value in this outline and in all below it.
    pub fn every<K, T: Scalar>(&self, field: Field<K, T>) -> Vec<T> {
        std::iter::once(self.get(field)).chain(self.children.iter().flat_map(|(_, child)| child.every(field))).collect()
    }

    /// Just the entries that `keep` accepts, without this outline's own values.
    pub fn entries(&self, keep: impl Fn(&KindSpec, &Outline) -> bool) -> Self {
        let children = self.children.iter().filter(|(kind, child)| keep(kind, child)).cloned().collect();
        Self { key: None, values: Vec::new(), children }
    }

    /// Whether `record` has this entry's name or, when neither has one, its text.
    pub fn describes(&self, record: &Any) -> bool {
        let is_same = |field: Field<Pack, String>| self.get(field) == field.read(record.untyped());
        is_same(Pack::NAME) && (!self.get(Pack::NAME).is_empty() || is_same(Pack::TEXT))
    }

    /// Sets the outline's fields on record `id`, and makes all below it with fresh ids.
    pub fn plant(&self, edit: &mut Edit, id: RawId) {
        let family = edit.fresh_id();
        self.plant_in(edit, id, family);
    }

    fn plant_in(&self, edit: &mut Edit, id: RawId, family: RawId) {
        for (name, value) in &self.values {
            let value = match reference(edit.games().schema(), name, value) {
                Some(key) => family.derive(hash(key)).into(),
                None if *value == false || *value == 0 || *value == "" => Value::Null,
                None => value.clone(),
            };
            edit.set_value(id, name, value);
        }
        for (kind, child) in &self.children {
            let child_id = child.key.as_ref().map_or_else(|| edit.fresh_id(), |key| family.derive(hash(key)));
            edit.ensure(child_id, kind, (id != RawId::ROOT).then_some(id));
            child.plant_in(edit, child_id, family);
        }
    }
}

/// The key that a link such as `"@wren"` refers to.
fn reference<'a>(schema: &Schema, name: &str, value: &'a Value) -> Option<&'a str> {
    value.as_str()?.strip_prefix('@').filter(|_| schema.is_link(name))
}

/// A record and all that it owns, as an outline. Links mean nothing outside their campaign, and are left out.
pub fn write(campaign: &Campaign, record: &Any) -> Map<String, Value> {
    write_some(campaign, record, &|_| true, &HashSet::new())
}

/// As [`write`], with only the records that `keep` accepts. Those that are `keyed` can be linked to.
pub fn write_some(
    campaign: &Campaign,
    record: &Any,
    keep: &dyn Fn(&Any) -> bool,
    keyed: &HashSet<RawId>,
) -> Map<String, Value> {
    let (schema, id) = (campaign.games().schema(), record.id().raw());
    let mut object = Map::from_iter(keyed.contains(&id).then(|| ("key".to_owned(), id.into())));
    for cell in record.untyped().cells().iter().filter(|cell| !cell.value.is_null()) {
        let value = match RawId::from_value(&cell.value) {
            _ if [KIND, ORDER, REMOVED, OWNER].contains(&cell.name.as_str()) => continue,
            _ if !schema.is_link(&cell.name) => cell.value.clone(),
            Some(target) if keyed.contains(&target) => format!("@{target}").into(),
            _ => continue,
        };
        object.insert(cell.name.to_string(), value);
    }
    if campaign.lineage(record.id()).len() >= DEEPEST {
        return object;
    }
    for kind in schema.contents() {
        let children = campaign.owned_of_kind(record.id(), kind).into_iter().filter(|child| keep(child));
        let children: Vec<_> = children.map(|child| write_some(campaign, &child, keep, keyed)).collect();
        if !children.is_empty() {
            object.insert(kind.plural.to_owned(), children.into());
        }
    }
    object
}
