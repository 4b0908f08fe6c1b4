//! Files that hold several tables one below another, as those of Kenneth French's library do.

use itertools::Itertools;

use super::numbers::is_number;
use crate::{
    Result,
    base::Guess,
    read::{
        choice::invalid_setting,
        notes::ReadNotes,
        table::{ALL_SHEETS, TableRow, TextTable},
    },
};

/// Keeps the table whose title is `wanted`, or else the first. Each starts with a header that has a blank corner.
pub fn keep_one(table: &mut TextTable, wanted: Option<&str>, notes: &mut ReadNotes) -> Result<()> {
    let is_title = |row: TableRow| row.filled() <= 2 && row.get(0).starts_with(char::is_alphabetic);
    let is_header = |&index: &usize| {
        let (row, below) = (table.row(index), table.row(index + 1));
        row.get(0).is_empty()
            && !row.cells().any(is_number)
            && is_number(below.get(0))
            && row.filled() + 1 == below.filled()
    };
    let headers = (0..table.height() - 1).filter(is_header).collect_vec();
    // A header that is repeated with no title only joins two parts of one table.
    if headers.len() < 2 || !is_title(table.row(headers[1] - 1)) {
        return Ok(());
    }
    let title = |(number, &header): (usize, &usize)| match header.checked_sub(1).map(|above| table.row(above))
    {
        Some(row) if is_title(row) && row.get(0).len() < 60 => row.get(0).into(),
        _ => format!("table {}", number + 1),
    };
    let titles: Vec<String> = headers.iter().enumerate().map(title).collect();
    let wanted = wanted.filter(|&wanted| wanted != ALL_SHEETS);
    let chosen = match wanted {
        Some(wanted) => (titles.iter().position(|title| title.eq_ignore_ascii_case(wanted)))
            .ok_or_else(|| invalid_setting("sheet", wanted, format!("one of {}", titles.join("; "))))?,
        None => 0,
    };
    notes.guess(Guess::new("sheet", &titles[chosen], &titles));
    let others = titles.iter().enumerate().filter(|&(other, _)| other != chosen);
    notes.add("tables left out", others.map(|(_, title)| title), wanted.is_none());
    let next = headers.get(chosen + 1).copied().unwrap_or(table.height());
    let end =
        (headers[chosen]..next).rfind(|&index| !is_title(table.row(index))).map_or(next, |last| last + 1);
    table.keep_rows(headers[chosen]..end);
    Ok(())
}
