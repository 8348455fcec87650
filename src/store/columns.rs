//! Many records laid out field by field, which compresses to half of what they do one by one.
//!
//! Ids and stamps are random, so each is written once, in a list, and referred to by its place.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{
    allowance::{self, Allowance},
    id::RawId,
    problem::Problem,
    record::{Cell, ORDER, Record},
    stamp::Stamp,
};

/// How a column's values are written.
const AS_THEY_ARE: i64 = 0;
/// As how many places before its own record the linked id stands in the list.
const LINKS: i64 = 1;
/// As the difference from the cell's own time.
const TIMES: i64 = 2;

/// A list that gives each different key the next place.
struct Places<Key> {
    keys: Vec<Key>,
    places: BTreeMap<Key, usize>,
}

impl<Key: Copy + Ord> Places<Key> {
    fn new() -> Self {
        Self { keys: Vec::new(), places: BTreeMap::new() }
    }

    fn of(&mut self, key: Key) -> i64 {
        let place = *self.places.entry(key).or_insert(self.keys.len());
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
    let (mut ids, mut stamps, mut names) = (Places::new(), Places::new(), Places::new());
    let mut firsts = Vec::new();
    let mut columns: Vec<Vec<(i64, i64, &Cell)>> = Vec::new();
    for record in records {
        let (row, first) = (ids.of(record.id()), stamps.keys.len() as i64);
        firsts.push(first);
        for cell in record.cells() {
            let column = names.of(cell.name.as_str()) as usize;
            columns.resize_with(names.keys.len(), Vec::new);
            columns[column].push((row, stamps.of(cell.stamp) - first, cell));
        }
    }

    let mut fields = Map::new();
    for (name, column) in names.keys.iter().zip(&columns) {
        let is_link = |value: &Value| RawId::from_value(value).map_or(Value::Null, Value::from) == *value;
        let coding = if column.iter().all(|(.., cell)| is_link(&cell.value)) {
            LINKS
        } else if *name == ORDER && column.iter().all(|(.., cell)| cell.value.is_i64()) {
            TIMES
        } else {
            AS_THEY_ARE
        };
        let value = |(row, _, cell): &(i64, i64, &Cell)| match coding {
            LINKS => RawId::from_value(&cell.value).map(|id| row - ids.of(id)).into(),
            TIMES => cell.value.as_i64().map(|order| order.wrapping_sub(cell.stamp.time as i64)).into(),
            _ => cell.value.clone(),
        };
        let values = column.iter().map(value).collect::<Value>();
        let rows: Vec<i64> = column.iter().map(|(row, ..)| *row).collect();
        let stamps = column.iter().map(|(_, stamp, _)| *stamp).collect();
        let mut parts = vec![coding.into(), steps(&rows), stamps, values];
        if column.iter().any(|(.., cell)| !cell.over.is_empty()) {
            parts.push(column.iter().map(|(.., cell)| Stamp::write_list(&cell.over)).collect());
        }
        fields.insert((*name).to_owned(), Value::Array(parts));
    }
    let ids: String = ids.keys.iter().map(RawId::to_string).collect();
    let (times, writers): (Vec<i64>, Vec<i64>) =
        stamps.keys.iter().map(|stamp| (stamp.time as i64, stamp.writer as i64)).unzip();
    Value::Array(vec![ids.into(), steps(&firsts), steps(&times), steps(&writers), fields.into()])
}

pub fn read(columns: Value, allowance: &mut Allowance) -> Result<Vec<Record>, Problem> {
    let mut spent = Ok(());
    let records = read_while(columns, |cost| {
        spent = allowance.spend(cost);
        spent.is_ok()
    });
    spent.and(records.ok_or(Problem::Damaged))
}

/// `None` if the columns are damaged, or once a cost in memory is not one that it `can_afford`.
fn read_while(columns: Value, mut can_afford: impl FnMut(usize) -> bool) -> Option<Vec<Record>> {
    let Value::Array(parts) = columns else { return None };
    let [Value::String(ids), firsts, times, writers, Value::Object(fields)] = <[Value; 5]>::try_from(parts).ok()?
    else {
        return None;
    };
    let id = |place: i64| RawId::parse(ids.get(usize::try_from(place).ok()?.checked_mul(16)?..)?.get(..16)?);
    let at = |list: &[i64], place: i64| list.get(usize::try_from(place).ok()?).copied();
    let (firsts, times, writers) = (from_steps(&firsts)?, from_steps(&times)?, from_steps(&writers)?);
    can_afford(firsts.len().saturating_mul(allowance::RECORD)).then_some(())?;
    let mut cells: Vec<Vec<Cell>> = vec![Vec::new(); firsts.len()];
    for (name, column) in fields {
        let Value::Array(mut column) = column else { return None };
        let overs = if column.len() == 5 { column.pop()? } else { Value::Null };
        let [coding, rows, Value::Array(stamps), Value::Array(values)] = <[Value; 4]>::try_from(column).ok()? else {
            return None;
        };
        let rows = from_steps(&rows).filter(|rows| rows.len() == stamps.len() && rows.len() == values.len())?;
        for (number, ((row, stamp), value)) in rows.into_iter().zip(stamps).zip(values).enumerate() {
            let place = at(&firsts, row)?.wrapping_add(stamp.as_i64()?);
            let stamp = Stamp { time: at(&times, place)? as u64, writer: at(&writers, place)? as u64 };
            let value = match coding.as_i64()? {
                _ if value.is_null() => value,
                AS_THEY_ARE => value,
                LINKS => id(row.wrapping_sub(value.as_i64()?))?.into(),
                TIMES => value.as_i64()?.wrapping_add(stamp.time as i64).into(),
                _ => return None,
            };
            let over = Stamp::parse_list(overs[number].as_str().unwrap_or_default())?.into();
            let cell = Cell { name: name.as_str().into(), value, stamp, over };
            can_afford(allowance::cell_cost(&cell)).then_some(())?;
            cells[row as usize].push(cell);
        }
    }
    (0..).zip(cells).map(|(row, cells)| Some(Record::of(id(row)?, cells))).collect()
}
