//! Excel's xlsx files.

use std::{
    fmt::{Display, Write},
    io::{Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::cells::{CELLS, TextTable, composed, too_large};
use crate::{
    Error, Result,
    base::{format::grouped, limits},
    read::file::File,
};

/// The value of the setting `sheet` that takes every visible sheet.
pub const ALL_SHEETS: &str = "all";

/// What was read of a workbook.
pub struct WorkbookTables {
    /// The chosen sheets that hold anything.
    pub tables: Vec<TextTable>,
    /// The names of the sheets that are hidden or were not chosen.
    pub left_out: Vec<String>,
    /// The names of both.
    pub names: Vec<String>,
}

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The most XML tags in each part that is held whole. Five bytes of style become some 300 in memory.
const TAG_LIMITS: [(&str, usize); 4] = [
    ("sharedstrings.xml", 10_000_000),
    ("styles.xml", 500_000),
    ("workbook.xml", 500_000),
    (".rels", 2_000_000),
];

/// Whether a file is a workbook: by its contents, or by its name if it is too damaged to list them.
pub fn recognises(file: &File) -> bool {
    file.bytes.starts_with(b"PK")
        && match ZipArchive::new(Cursor::new(&file.bytes)) {
            Ok(zip) => zip.index_for_name("xl/workbook.xml").is_some(),
            Err(_) => file.extension() == "xlsx",
        }
}

/// Whether a value of the setting `sheet` names a sheet, in any letter case.
pub fn names_sheet(setting: &str, sheet: &str) -> bool {
    let listed = |names: &str| {
        format!(",{},", names.split(',').map(str::trim).collect::<Vec<_>>().join(",")).to_lowercase()
    };
    listed(setting).contains(&listed(sheet))
}

/// Reads the sheets that a setting names, or else the visible ones. A lone sheet is always read.
pub fn read(file: &File, wanted: Option<&str>) -> Result<WorkbookTables> {
    check_unpacked_size(file)?;
    let mut workbook = Workbook::new(Cursor::new(&file.bytes)).map_err(|cause| damaged(&file.name, cause))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let wanted = wanted.filter(|&wanted| wanted != ALL_SHEETS && sheets.len() > 1);
    let mut read = WorkbookTables { tables: Vec::new(), left_out: Vec::new(), names: Vec::new() };
    let (mut cells, mut bytes) = (0, 0);
    for sheet in sheets {
        let name = composed(&sheet.name).into_owned();
        if !wanted.map_or(sheet.visible == SheetVisible::Visible, |wanted| names_sheet(wanted, &name)) {
            read.names.push(name.clone());
            read.left_out.push(name);
            continue;
        }
        let mut table = read_tab(&mut workbook, file, &sheet.name)?;
        (cells, bytes) = (cells + table.size().0, bytes + table.size().1);
        if cells > CELLS || bytes > limits::FILE_BYTES {
            return Err(too_large(&file.name));
        }
        if table.height() > 0 {
            table.name = format!("{}, tab {name}", file.name);
            table.tab = Some(name.clone());
            read.names.push(name);
            read.tables.push(table);
        }
    }
    match (&mut read.tables[..], wanted) {
        ([], None) => return Err(Error::in_file(&file.name, "the file is empty")),
        ([only], None) => (only.name, only.tab) = (file.name.clone(), None),
        _ => {}
    }
    Ok(read)
}

fn damaged(name: &str, cause: impl Display) -> Error {
    Error::in_file(name, format!("the workbook is damaged: {cause}"))
}

/// Unpacks every part and discards it, since the sizes that an archive declares may be false.
fn check_unpacked_size(file: &File) -> Result<()> {
    let mut zip = ZipArchive::new(Cursor::new(&file.bytes)).map_err(|cause| damaged(&file.name, cause))?;
    let mut room = limits::FILE_BYTES as u64;
    let mut buffer = vec![0; 1 << 16];
    for index in 0..zip.len() {
        let name =
            zip.name_for_index(index).and_then(|name| name.ok()).unwrap_or_default().to_ascii_lowercase();
        let mut part = zip.by_index(index).map_err(|cause| damaged(&file.name, cause))?;
        if part.size() > room {
            return Err(too_large(&file.name));
        }
        let limit = TAG_LIMITS.iter().find(|(ending, _)| name.ends_with(ending));
        let mut tags = 0;
        while let length @ 1.. = part.read(&mut buffer).map_err(|cause| damaged(&file.name, cause))? {
            room = room.checked_sub(length as u64).ok_or_else(|| too_large(&file.name))?;
            tags += memchr::memchr_iter(b'<', &buffer[..length]).count();
            if let Some(&(_, most)) = limit.filter(|&&(_, most)| tags > most) {
                let cause =
                    format!("its part {name} is past the limit of {} tags: save it as CSV", grouped(most));
                return Err(Error::in_file(&file.name, cause));
            }
        }
    }
    Ok(())
}

/// Streams the cells, so that the range which a tab declares is never allocated.
fn read_tab(workbook: &mut Workbook, file: &File, tab: &str) -> Result<TextTable> {
    let name = &file.name;
    let mut table = TextTable::new(file, None);
    let mut cells = workbook.worksheet_cells_reader(tab).map_err(|cause| damaged(name, cause))?;
    let (mut line, mut text) = (0, String::new());
    while let Some(cell) = cells.next_cell().map_err(|cause| damaged(name, cause))? {
        spell(cell.get_value(), &mut text);
        if text.trim().is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let (cell_line, column) = (row.saturating_add(1) as usize, column as usize);
        if cell_line != line {
            table.end_row(line);
            table.blanks += cell_line.saturating_sub(line + 1);
            line = cell_line;
        }
        if column < table.open_cells() {
            return Err(Error::at_line(name, line, "the workbook is damaged: its cells are out of order"));
        }
        (table.open_cells()..column).try_for_each(|_| table.push_cell(""))?;
        table.push_cell(&text)?;
    }
    table.end_row(line);
    Ok(table)
}

/// Replaces `text` with a cell's value.
fn spell(value: &DataRef, text: &mut String) {
    text.clear();
    let written = match value {
        DataRef::Int(number) => write!(text, "{number}"),
        DataRef::Float(number) => write!(text, "{number}"),
        DataRef::Bool(truth) => write!(text, "{truth}"),
        DataRef::Error(error) => write!(text, "{error}"),
        DataRef::SharedString(words) => text.write_str(words),
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
            text.write_str(words)
        }
        // Excel's calendar ends with the year 9999.
        DataRef::DateTime(time) if time.is_datetime() && (0.0..2_958_466.0).contains(&time.as_f64()) => {
            match time.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, 0) => write!(text, "{year:04}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, second, milli) => {
                    write!(text, "{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
                }
            }
        }
        DataRef::DateTime(time) => write!(text, "{}", time.as_f64()),
        DataRef::Empty => Ok(()),
    };
    written.expect("writing to a string cannot fail");
}
