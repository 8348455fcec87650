//! Random tables in Markdown's pipes.

use super::{
    line::Line,
    rows::{dice_in, numbered, totals, written},
    table::{self, Found, Listing, Search},
    word::{has_any, plain},
};

/// Headers of a column of numbers that are not rolled.
const NOT_ROLLED: &str = "level lvl room area key location hd hp ac xp day hour turn round page qty cost step floor";

pub fn read(lines: &[Line], start: usize, above: &[Line]) -> Search {
    let length = lines[start..].iter().take_while(|line| !line.is_fenced && line.text.contains('|')).count();
    let mut grid: Vec<_> = lines[start..start + length].iter().map(|line| cells(line.text)).collect();
    grid.retain(|cells| cells.iter().any(|cell| cell.contains(|c| !"-: ".contains(c))));
    let range = |cell: &str| numbered(cell).filter(|it| it.text.is_empty()).map(|it| it.totals);
    let (header, body) = grid.split_at(grid.iter().take_while(|cells| range(cells[0]).is_none()).count());
    let corner = header.last().map_or("", |cells| cells[0]);
    let ranges: Option<Vec<_>> = body.iter().map(|cells| range(cells[0]).filter(|_| cells.len() > 1)).collect();
    let ranges = ranges.filter(|ranges| ranges.len() > 1 && header.len() <= 2).ok_or(length)?;

    let in_header = dice_in(corner).map(|(_, dice)| dice);
    let rises = ranges.windows(2).all(|pair| pair[0].end() < pair[1].start());
    if in_header.is_none() && (!rises || has_any(corner, NOT_ROLLED) || !matches!(ranges[0].start(), 1..=3 | 11)) {
        return Err(length);
    }
    let in_caption = || {
        let dice = above.iter().rev().filter_map(|line| dice_in(line.text)).map(|(_, dice)| dice);
        dice.into_iter().find(|dice| totals(dice).last() == ranges.last().map(|range| range.end()))
    };
    let dice = in_header.or_else(in_caption).as_ref().map(written).unwrap_or_default();

    // A long table is often folded, with its second half beside its first.
    let columns = header.last().map_or(&[][..], Vec::as_slice);
    let fold = columns.iter().skip(1).position(|cell| !corner.is_empty() && *cell == corner).map(|at| at + 1);
    let mut halves: Vec<_> =
        body.iter().flat_map(|cells| cells.chunks(fold.unwrap_or(usize::MAX)).enumerate()).collect();
    halves.sort_by_key(|(half, _)| *half);
    let rows = header.iter().map(|cells| row(cells)).chain(halves.iter().map(|(_, cells)| row(cells)));
    let rows = rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n");
    let name = columns.get(1).and_then(|cell| table::name(cell)).unwrap_or_default();
    Ok(Found { lines: start..start + length, listing: Listing { name, dice, rows, room: None } })
}

/// Never empty.
pub fn cells(line: &str) -> Vec<&str> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line).split('|').map(str::trim).collect()
}

/// "2-3 Wolves · Hungry"
pub fn row(cells: &[&str]) -> String {
    let Some((first, results)) = cells.split_first() else { return String::new() };
    let results: Vec<_> = results.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let first = match numbered(first) {
        Some(range) if range.text.is_empty() && !first.contains("to") => plain(first).replace(' ', ""),
        _ => plain(first),
    };
    format!("{first} {}", results.join(" · ")).trim().to_owned()
}
