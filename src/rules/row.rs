//! Cuts text into rows and cells, as Markdown and spreadsheets write them.

/// A character, and the byte of the paste that it came from.
pub type Letter = (char, usize);

pub type Cell<'a> = &'a [Letter];

const MONTHS: [&str; 13] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec"];

/// The lines of a paste, less the rules under Markdown's headings. A quoted cell may run over several.
pub fn lines(letters: &[Letter]) -> Vec<&[Letter]> {
    let (mut lines, mut start, mut at) = (Vec::new(), 0, 0);
    while at < letters.len() {
        let opens_cell = at == start || ends_cell(letters[at - 1].0);
        at += if opens_cell { quoted(&letters[at..]).unwrap_or(1) } else { 1 };
        if at == letters.len() || letters[at - 1].0 == '\n' {
            lines.extend(Some(&letters[start..at]).filter(|line| !is_rule(line)));
            start = at;
        }
    }
    lines
}

/// A line's cells, parted by `separator`. Markdown's bars count as tabs.
pub fn cells(line: &[Letter], separator: char) -> Vec<Cell<'_>> {
    if separator == '\t' && line.iter().any(|letter| letter.0 == '|') {
        return markdown_cells(trim(line));
    }
    parted(line, |rest| rest[0].0 == separator)
}

/// The cells of a row under `width` headings. In one that has too many, a separator before a space is punctuation.
pub fn cells_under(line: &[Letter], separator: char, width: usize) -> Vec<Cell<'_>> {
    let all = cells(line, separator);
    if all.len() <= width || separator == '\t' {
        return all;
    }
    let fewer = parted(line, |rest| rest[0].0 == separator && rest.get(1).is_none_or(|next| next.0 != ' '));
    if fewer.len() == width { fewer } else { all }
}

/// A cell's letters on one line, with each doubled quote as one.
pub fn unescaped(cell: Cell<'_>) -> impl Iterator<Item = Letter> {
    let runs = cell.chunk_by(|letter, next| letter.0 == '"' && next.0 == '"');
    runs.flat_map(|run| run.iter().step_by(2)).map(|&(c, origin)| (if c == '\n' { ' ' } else { c }, origin))
}

/// A sentence for the preview, if a cell looks like the `6-Jan` or `1/6/2026` that a spreadsheet makes of `1-6`.
pub fn date_warning(cell: &str) -> Option<String> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| MONTHS.iter().any(|month| month.eq_ignore_ascii_case(part));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let parts: Vec<_> = cell.split(['-', '/', '.']).take(4).map(str::trim).collect();
    let is_date = match (parts.len(), parts.iter().filter(|part| is_number(part)).count()) {
        (2, 1) | (3, 2) => parts.iter().any(|part| is_month(part)),
        (3, 3) => is_year(parts[0]) || is_year(parts[2]),
        _ => false,
    };
    is_date.then(|| {
        format!("“{cell}” looks like a date that a spreadsheet made. Format its column as text, and type it again.")
    })
}

/// Whether it holds nothing but separators and the dashes that stand for nothing.
pub fn is_blank(line: &[Letter]) -> bool {
    line.iter().all(|letter| letter.0.is_whitespace() || matches!(letter.0, ',' | ';' | '-' | '|' | '"'))
}

/// `parts` is given the line from each letter on.
fn parted(line: &[Letter], parts: impl Fn(&[Letter]) -> bool) -> Vec<Cell<'_>> {
    let (mut cells, mut rest) = (Vec::new(), line);
    while let Some(end) = (quoted(rest).unwrap_or(0)..rest.len()).find(|&at| parts(&rest[at..])) {
        cells.push(unquoted(&rest[..end]));
        rest = &rest[end + 1..];
    }
    cells.push(unquoted(rest));
    cells
}

fn markdown_cells(line: &[Letter]) -> Vec<Cell<'_>> {
    let line = &line[usize::from(line[0].0 == '|')..];
    let line = &line[..line.len() - usize::from(line.last().is_some_and(|letter| letter.0 == '|'))];
    line.split(|letter| letter.0 == '|').map(trim).collect()
}

fn ends_cell(letter: char) -> bool {
    matches!(letter, '\t' | ',' | ';' | '\n')
}

/// The length of the cell in quotes that starts here, if one does. A quote within it is doubled.
fn quoted(letters: &[Letter]) -> Option<usize> {
    // A word processor curls the quotes around a cell. Within straight ones, curly ones are only text.
    let quotes: &[char] = if letters.first()?.0 == '“' { &['“', '”'] } else { &['"'] };
    let is_quote = |at: usize| letters.get(at).is_some_and(|letter| quotes.contains(&letter.0));
    let mut end = is_quote(0).then_some(1)?;
    loop {
        end = (end..letters.len()).find(|&at| is_quote(at))? + 1;
        if !is_quote(end) {
            return letters.get(end).is_none_or(|next| ends_cell(next.0)).then_some(end);
        }
        end += 1;
    }
}

fn unquoted(cell: Cell<'_>) -> Cell<'_> {
    trim(quoted(cell).map_or(cell, |end| &cell[1..end - 1]))
}

pub fn trim(cell: Cell<'_>) -> Cell<'_> {
    let is_space = |letter: &&Letter| letter.0.is_whitespace();
    let start = cell.iter().take_while(is_space).count();
    &cell[start..cell.len() - cell[start..].iter().rev().take_while(is_space).count()]
}

fn is_rule(line: &[Letter]) -> bool {
    let has = |mark| line.iter().any(|letter| letter.0 == mark);
    has('|') && has('-') && line.iter().all(|letter| matches!(letter.0, '|' | '-' | ':' | ' ' | '\t' | '\n'))
}
