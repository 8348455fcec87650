//! A record as a JSON object, the same in files, links and storage.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::{
    id::{RawId, hash, mix},
    problem::Problem,
    record::{Cell, KIND, NAME, Record},
    schema::{Schema, Shape},
    stamp::Stamp,
    text,
};

/// How far to trust what is read.
#[derive(Clone, Copy)]
pub enum Origin {
    /// Our own storage. Pieces hold parts of records, so shapes are not checked.
    Storage,
    /// A link, which no one edits by hand and so carries no checks.
    Link(&'static Schema),
    /// A file. Values that fail their check were edited by hand, and get this stamp.
    File(&'static Schema, Stamp),
}

/// A record on its way out.
pub struct Written<'a> {
    pub record: &'a Record,
    pub checked: bool,
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.record.cells();
        let values = || cells.iter().filter(|cell| !cell.value.is_null());
        let usual = usual_stamp(cells);
        let mut exceptions = Map::new();
        for cell in cells.iter().filter(|cell| cell.stamp != usual || cell.value.is_null() || !cell.over.is_empty()) {
            exceptions.insert(cell.name.clone(), Stamp::write_list([&cell.stamp].into_iter().chain(&cell.over)).into());
        }

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("id", &self.record.id().to_string())?;
        let leads = |cell: &&Cell| cell.name == KIND || cell.name == NAME;
        for cell in values().filter(leads).chain(values().filter(|cell| !leads(cell))) {
            object.serialize_entry(cell.name.as_str(), &cell.value)?;
        }
        object.serialize_entry("stamp", &usual.to_string())?;
        if !exceptions.is_empty() {
            object.serialize_entry("stamps", &exceptions)?;
        }
        if self.checked {
            let check: String = values().flat_map(check).map(char::from).collect();
            object.serialize_entry("check", &check)?;
        }
        object.end()
    }
}

/// The stamp of most of the cells, where there is a majority (Boyer and Moore's vote).
fn usual_stamp(cells: &[Cell]) -> Stamp {
    let vote = |(leader, lead): (Stamp, usize), cell: &Cell| match lead {
        0 => (cell.stamp, 1),
        _ if cell.stamp == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    cells.iter().fold((Stamp::default(), 0), vote).0
}

/// Three characters a field, so that a hand edit restamps that field and leaves the rest alone.
fn check(cell: &Cell) -> [u8; 3] {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let bits = mix(mix(hash(&cell.name)) ^ hash(&cell.value.to_string()));
    [0, 6, 12].map(|shift| DIGITS[(bits >> shift) as usize % 64])
}

pub fn write_records(records: &[Record]) -> String {
    let written: Vec<Written> = records.iter().map(|record| Written { record, checked: false }).collect();
    serde_json::to_string(&written).unwrap_or_default()
}

pub fn read_records(list: Value, origin: Origin) -> Result<Vec<Record>, Problem> {
    let Value::Array(list) = list else { return Err(Problem::at("records", "should be a list")) };
    let mut records = Vec::with_capacity(list.len());
    for (number, value) in list.into_iter().enumerate() {
        let Value::Object(object) = value else {
            return Err(Problem::at(&format!("records[{number}]"), "should be an object"));
        };
        let name = object.get("name").and_then(Value::as_str).map(|name| text::cut(name, 40).to_owned());
        records.push(read_record(object, origin).map_err(|(field, fault)| {
            let whose = name.map(|name| format!(" (“{name}”)")).unwrap_or_default();
            Problem::at(&format!("records[{number}].{field}{whose}"), &fault)
        })?);
    }
    Ok(records)
}

const NOT_A_STAMP: &str = "should be a stamp such as \"19b5a3c2f10-7e21\"";

/// A field's name, and what is wrong with it.
type Fault = (String, String);

fn fault(field: &str, wrong: &str) -> Fault {
    (field.to_owned(), wrong.to_owned())
}

fn read_record(mut object: Map<String, Value>, origin: Origin) -> Result<Record, Fault> {
    let stamp =
        |field: &str, value: &Value| value.as_str().and_then(Stamp::parse).ok_or_else(|| fault(field, NOT_A_STAMP));
    let stamped =
        |name: String, value: Value, stamps: &Value| match stamps.as_str().and_then(Stamp::parse_list).as_deref() {
            Some([stamp, over @ ..]) => Ok(Cell { name, value, stamp: *stamp, over: over.into() }),
            _ => Err(fault("stamps", NOT_A_STAMP)),
        };
    let id = object.remove("id").and_then(|id| RawId::from_value(&id));
    let mut record = Record::new(id.ok_or_else(|| fault("id", "should be an id of 16 hex digits"))?);
    let usual = object.remove("stamp").map(|value| stamp("stamp", &value)).transpose()?.unwrap_or_default();
    let checks = object.remove("check").unwrap_or_default();
    let checks = checks.as_str().unwrap_or_default().as_bytes();
    let mut exceptions = match object.remove("stamps") {
        None => Map::new(),
        Some(Value::Object(exceptions)) => exceptions,
        Some(_) => return Err(fault("stamps", "should be an object")),
    };
    if object.len() + exceptions.len() > 1000 {
        return Err(fault("id", "has more than the limit of 1,000 fields"));
    }
    let schema = match origin {
        Origin::Storage => None,
        Origin::Link(schema) | Origin::File(schema, _) => Some(schema),
    };
    let mut edited = Vec::new();
    for (name, value) in object {
        let is_known = || schema.is_some_and(|schema| schema.shape(&name).is_some());
        let value = if value.is_f64() && is_known() { text::without_point(value) } else { value };
        let mut cell = match exceptions.remove(&name) {
            Some(own) => stamped(name, value, &own)?,
            None => Cell { name, value, stamp: usual, over: Box::default() },
        };
        if let Origin::File(_, now) = origin {
            let expected = check(&cell);
            if !checks.chunks(3).any(|found| found == expected) {
                cell.stamp = now.after(cell.stamp);
                edited.push(cell.name.clone());
            }
        }
        record.put(cell);
    }
    for (name, own) in exceptions {
        if ["id", "stamp", "stamps", "check"].contains(&name.as_str()) {
            return Err(fault("stamps", &format!("cannot stamp \"{name}\"")));
        }
        record.put(stamped(name, Value::Null, &own)?);
    }
    if let Some(schema) = schema {
        check_values(schema, &record, &edited)?;
    }
    Ok(record)
}

/// Refuses what no release would have written. The fields named in `edited` were changed by hand.
fn check_values(schema: &Schema, record: &Record, edited: &[String]) -> Result<(), Fault> {
    // Above this, no later edit could outrank it.
    if record.cells().iter().any(|cell| cell.stamp.time >= 1 << 62) {
        return Err(fault("stamp", "is too far in the future"));
    }
    let kind = record.kind().and_then(|key| schema.kind(key));
    // A known kind that is mistyped would be kept as an unknown one, and vanish without a word.
    if let Some(key) = record.kind().filter(|_| kind.is_none())
        && let Some(meant) = schema.kind(&key.trim_matches([' ', '.']).to_lowercase())
    {
        return Err(fault(KIND, &format!("should be spelt \"{}\"", meant.key)));
    }
    for cell in record.cells() {
        let shape = match kind {
            _ if cell.name == KIND => Some(Shape::Line),
            Some(kind) => schema.shape_on(kind, &cell.name),
            // Fields with no kind may be merged into a record of any kind.
            None if record.kind().is_none() => schema.shape(&cell.name),
            None => None,
        };
        let shape = match shape {
            // An earlier release may have taken in any number here, and what it exported must open.
            Some(Shape::UpTo(_)) if !edited.contains(&cell.name) => Some(Shape::Number),
            shape => shape,
        };
        if let Some(found) = shape.and_then(|shape| shape.fault(&cell.value)) {
            return Err(fault(&cell.name, &found));
        }
    }
    Ok(())
}
