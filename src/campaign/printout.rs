//! Pages that are read and not edited: recaps and printed sheets.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printout {
    pub title: String,
    pub subtitle: String,
    /// Numbers under their names. An empty one is a box to fill in.
    pub boxes: Vec<(String, String)>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
    /// Ruled lines left for a pencil.
    pub rules: usize,
}

impl Printout {
    /// Adds a section of the lines that are not empty, unless there are none.
    pub fn tell(&mut self, title: &str, lines: impl IntoIterator<Item = String>) {
        let lines = written(lines);
        if !lines.is_empty() {
            self.sections.push(Section { title: title.to_owned(), lines, rules: 0 });
        }
    }

    /// Adds a section of the lines that are not empty. It is ruled to `room` lines, and always has one to spare.
    pub fn rule(&mut self, title: &str, lines: impl IntoIterator<Item = String>, room: usize) {
        let lines = written(lines);
        let rules = room.saturating_sub(lines.len()).max(1);
        self.sections.push(Section { title: title.to_owned(), lines, rules });
    }
}

fn written(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}
