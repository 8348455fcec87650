//! A record as a JSON object, the same in files, links and storage.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::{
    allowance::{self, Allowance},
    id::{RawId, hash, mix},
    problem::Problem,
    record::{Cell, KIND, MOST_FIELDS, NAME, Record},
    schema::{Schema, Shape},
    stamp::Stamp,
    stream, text,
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
            exceptions
                .insert(cell.name.to_string(), Stamp::write_list([&cell.stamp].into_iter().chain(&cell.over)).into());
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

/// Reads the JSON of a list of records, one at a time.
pub fn read_records(list: &str, origin: Origin, allowance: &mut Allowance) -> Result<Vec<Record>, Problem> {
    if !list.trim_start().starts_with('[') {
        return Err(Problem::at("records", "should be a list"));
    }
    let mut records = Vec::new();
    stream::each_item(list, |json| {
        let place = |rest: &str| format!("records[{}]{rest}", records.len());
        let object = match stream::value(json, *allowance) {
            Ok(Value::Object(object)) => object,
            Ok(_) => return Err(Problem::at(&place(""), "should be an object")),
            Err(Problem::TooDense) => return Err(Problem::TooDense),
            Err(_) => return Err(Problem::at(&place(""), "holds a number or an escape that is not valid JSON")),
        };
        let name = object.get("name").and_then(Value::as_str).map(|name| text::cut(name, 40).to_owned());
        let record = read_record(object, origin).map_err(|(field, fault)| {
            let whose = name.map(|name| format!(" (“{name}”)")).unwrap_or_default();
            Problem::at(&place(&format!(".{}{whose}", text::shorten(&field, 40))), &fault)
        })?;
        allowance.spend(allowance::RECORD + record.cells().iter().map(allowance::cell_cost).sum::<usize>())?;
        records.push(record);
        Ok(())
    })?;
    Ok(records)
}

/// Makes one record of all the parts that have one id, where the first stood.
///
/// A store would copy the whole record for each part, which takes for ever if a file gives one record many times.
pub fn join_parts(parts: Vec<Record>) -> Result<Vec<Record>, Problem> {
    let (mut records, mut places) = (Vec::new(), BTreeMap::new());
    let mut later: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        match *places.entry(part.id()).or_insert(records.len()) {
            place if place == records.len() => records.push(part),
            place => later.entry(place).or_default().extend(part.into_cells()),
        }
    }
    for (place, cells) in later {
        let first = &mut records[place];
        *first = Record::of(first.id(), first.cells().iter().cloned().chain(cells).collect());
    }
    match records.iter().find(|record| record.cells().len() > MOST_FIELDS) {
        Some(record) => Err(Problem::at(&format!("record {}", record.id()), TOO_MANY_FIELDS)),
        None => Ok(records),
    }
}

pub const TOO_MANY_FIELDS: &str = "has more than the limit of 1,000 fields";

/// The most characters in the list of changes that a sum's setting has seen. Each change is looked for in it.
const LONGEST_SEEN: usize = 9000;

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
            Some([stamp, over @ ..]) => Ok(Cell { name: name.into(), value, stamp: *stamp, over: over.into() }),
            _ => Err(fault("stamps", NOT_A_STAMP)),
        };
    let id = object.remove("id").and_then(|id| RawId::from_value(&id));
    let id = id.ok_or_else(|| fault("id", "should be an id of 16 hex digits"))?;
    let usual = object.remove("stamp").map(|value| stamp("stamp", &value)).transpose()?.unwrap_or_default();
    let checks = object.remove("check").unwrap_or_default();
    let checks = checks.as_str().unwrap_or_default().as_bytes();
    let mut exceptions = match object.remove("stamps") {
        None => Map::new(),
        Some(Value::Object(exceptions)) => exceptions,
        Some(_) => return Err(fault("stamps", "should be an object")),
    };
    if object.len() + exceptions.len() > MOST_FIELDS {
        return Err(fault("id", TOO_MANY_FIELDS));
    }
    let schema = match origin {
        Origin::Storage => None,
        Origin::Link(schema) | Origin::File(schema, _) => Some(schema),
    };
    let (mut cells, mut edited) = (Vec::with_capacity(object.len()), Vec::new());
    for (name, value) in object {
        let is_known = || schema.is_some_and(|schema| schema.shape(&name).is_some());
        let value = if value.is_f64() && is_known() { text::without_point(value) } else { value };
        let mut cell = match exceptions.remove(&name) {
            Some(own) => stamped(name, value, &own)?,
            None => Cell::new(&name, value, usual),
        };
        if let Origin::File(_, now) = origin {
            let expected = check(&cell);
            if !checks.chunks(3).take(MOST_FIELDS).any(|found| found == expected) {
                cell.stamp = now.after(cell.stamp);
                edited.push(cell.name.clone());
            }
        }
        cells.push(cell);
    }
    for (name, own) in exceptions {
        if ["id", "stamp", "stamps", "check"].contains(&name.as_str()) {
            return Err(fault("stamps", &format!("cannot stamp \"{name}\"")));
        }
        cells.push(stamped(name, Value::Null, &own)?);
    }
    let record = Record::of(id, cells);
    if let Some(schema) = schema {
        check_values(schema, &record, &edited)?;
    }
    Ok(record)
}

/// Refuses what no release would have written. The fields named in `edited` were changed by hand.
fn check_values(schema: &Schema, record: &Record, edited: &[CompactString]) -> Result<(), Fault> {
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
        let seen = cell.value["seen"].as_str().unwrap_or_default();
        if seen.len() > LONGEST_SEEN && schema.shape(&cell.name) == Some(Shape::Sum) {
            return Err(fault(&cell.name, "names more than the limit of 1,000 changes"));
        }
        if let Some(found) = shape.and_then(|shape| shape.fault(&cell.value)) {
            return Err(fault(&cell.name, &found));
        }
    }
    Ok(())
}
