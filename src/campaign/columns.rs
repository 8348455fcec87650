//! Many records laid out field by field, which compresses to half of what they do one by one.
//!
//! Ids and stamps are random, so each is written once, in a table, and referred to by its place.

use serde_json::{Map, Value};

use super::{Id, Record, Stamp, field::Stored, fields::ORDER, record::Cell};
use crate::rules::Gather;

/// How a column's values are written.
const AS_THEY_ARE: i64 = 0;
/// As how many places before its own record the linked id stands in the table.
const LINKS: i64 = 1;
/// As the difference from the cell's own time.
const TIMES: i64 = 2;

/// A table that gives each different key the next place.
#[derive(Default)]
struct Places {
    keys: Vec<Id>,
    places: std::collections::BTreeMap<u64, usize>,
}

impl Places {
    fn of(&mut self, key: Id) -> i64 {
        let place = *self.places.entry(key.0).or_insert(self.keys.len());
        if place == self.keys.len() {
            self.keys.push(key);
        }
        place as i64
    }
}

/// Each number less the one before it.
fn steps(numbers: &[i64]) -> Value {
    let before = [0].iter().chain(numbers);
    numbers.iter().zip(before).map(|(number, before)| Value::from(number.wrapping_sub(*before))).collect()
}

fn from_steps(steps: &Value) -> Option<Vec<i64>> {
    let mut sum = 0_i64;
    let add = |step: &Value| {
        sum = sum.wrapping_add(step.as_i64()?);
        Some(sum)
    };
    steps.as_array()?.iter().map(add).collect()
}

/// The records must have different ids.
pub fn write(records: &[Record]) -> Value {
    let (mut ids, mut stamp_places, mut names) = (Places::default(), Places::default(), Places::default());
    let (mut times, mut writers, mut firsts) = (Vec::new(), Vec::new(), Vec::new());
    let mut columns: Vec<Vec<(i64, i64, &Cell)>> = Vec::new();
    for record in records {
        let (row, first) = (ids.of(record.id), times.len() as i64);
        firsts.push(first);
        for cell in record.cells() {
            let Stamp { time, writer } = cell.stamp;
            let stamp = stamp_places.of(Id(time).derive(writer.into()));
            if stamp == times.len() as i64 {
                times.push(time as i64);
                writers.push(i64::from(writer));
            }
            let column = names.of(Id(super::id::hash(&cell.name))) as usize;
            columns.resize_with(columns.len().max(column + 1), Vec::new);
            columns[column].push((row, stamp - first, cell));
        }
    }

    let mut fields = Map::new();
    for column in &columns {
        let name = &column[0].2.name;
        let is_link = |value: &Value| Id::read(value).write() == *value;
        let coding = match () {
            () if column.iter().all(|entry| is_link(&entry.2.value)) => LINKS,
            () if name == ORDER.name() && column.iter().all(|entry| entry.2.value.is_i64()) => TIMES,
            () => AS_THEY_ARE,
        };
        let value = |(row, _, cell): &(i64, i64, &Cell)| match coding {
            _ if cell.value.is_null() => Value::Null,
            LINKS => (row - ids.of(Id::read(&cell.value))).into(),
            TIMES => i64::read(&cell.value).wrapping_sub(cell.stamp.time as i64).into(),
            _ => cell.value.clone(),
        };
        let rows = column.iter().map(|entry| entry.0).gather();
        let stamps = column.iter().map(|entry| Value::from(entry.1)).collect();
        fields
            .insert(name.clone(), vec![coding.into(), steps(&rows), stamps, column.iter().map(value).collect()].into());
    }
    let ids: String = ids.keys.iter().map(Id::to_string).collect();
    Value::Array(vec![ids.into(), steps(&firsts), steps(&times), steps(&writers), fields.into()])
}

/// `None` if the table is damaged.
pub fn read(table: Value) -> Option<Vec<Record>> {
    let Value::Array(table) = table else { return None };
    let [Value::String(ids), firsts, times, writers, Value::Object(fields)] = <[Value; 5]>::try_from(table).ok()?
    else {
        return None;
    };
    let id = |place: i64| Id::parse(ids.get(usize::try_from(place).ok()?.checked_mul(16)?..)?.get(..16)?);
    let at = |list: &[i64], place: i64| list.get(usize::try_from(place).ok()?).copied();
    let (firsts, times, writers) = (from_steps(&firsts)?, from_steps(&times)?, from_steps(&writers)?);
    let mut records: Vec<Record> =
        (0..firsts.len() as i64).map(|row| id(row).map(Record::new)).collect::<Option<_>>()?;
    for (name, column) in fields {
        let Value::Array(column) = column else { return None };
        let [coding, rows, Value::Array(stamps), Value::Array(values)] = <[Value; 4]>::try_from(column).ok()? else {
            return None;
        };
        let rows = from_steps(&rows).filter(|rows| rows.len() == stamps.len() && rows.len() == values.len())?;
        for ((row, stamp), value) in rows.into_iter().zip(stamps).zip(values) {
            let place = at(&firsts, row)?.wrapping_add(stamp.as_i64()?);
            let stamp = Stamp { time: at(&times, place)? as u64, writer: at(&writers, place)? as u32 };
            let value = match coding.as_i64()? {
                _ if value.is_null() => value,
                AS_THEY_ARE => value,
                LINKS => id(row.wrapping_sub(value.as_i64()?))?.write(),
                TIMES => value.as_i64()?.wrapping_add(stamp.time as i64).into(),
                _ => return None,
            };
            records[row as usize].put(Cell { name: name.clone(), value, stamp });
        }
    }
    Some(records)
}
