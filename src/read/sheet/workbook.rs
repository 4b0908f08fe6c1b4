//! Excel's xlsx files.

use std::{
    fmt::{Display, Write},
    io::{Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{CELLS, File, Sheet, composed, too_large};
use crate::{
    Error, Result,
    base::{limits, words::grouped},
};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The most XML tags in each part that is held whole. Five bytes of style become some 300 in memory.
const TAG_LIMITS: [(&str, usize); 4] = [
    ("sharedstrings.xml", 10_000_000),
    ("styles.xml", 500_000),
    ("workbook.xml", 500_000),
    (".rels", 2_000_000),
];

/// By its contents, or by its name where it is too damaged to list them.
pub(super) fn recognises(file: &File) -> bool {
    file.bytes.starts_with(b"PK")
        && match ZipArchive::new(Cursor::new(&file.bytes)) {
            Ok(zip) => zip.index_for_name("xl/workbook.xml").is_some(),
            Err(_) => file.extension() == "xlsx",
        }
}

/// Reads the visible tabs that hold anything.
pub(super) fn read(file: &File, rows: usize) -> Result<Vec<Sheet>> {
    check_unpacked_size(file)?;
    let mut workbook = Workbook::new(Cursor::new(&file.bytes)).map_err(|cause| damaged(&file.name, cause))?;
    let mut sheets = Vec::new();
    let (mut cells, mut bytes) = (0, 0);
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.typ != SheetType::WorkSheet || tab.visible != SheetVisible::Visible {
            continue;
        }
        let sheet = read_tab(&mut workbook, &file.name, &tab.name, rows)?;
        (cells, bytes) = (cells + sheet.ends.len(), bytes + sheet.text.len());
        if cells > CELLS || bytes > limits::FILE_BYTES {
            return Err(too_large(&file.name));
        }
        if sheet.height() > 0 {
            let name = format!("{}, tab {}", file.name, tab.name);
            sheets.push(Sheet { name, tab: Some(composed(&tab.name).into()), ..sheet });
        }
    }
    if let [only] = &mut sheets[..] {
        (only.name, only.tab) = (file.name.clone(), None);
    }
    Ok(sheets)
}

fn damaged(name: &str, cause: impl Display) -> Error {
    Error::in_file(name, format!("the workbook is damaged: {cause}"))
}

/// Unpacks every part into nothing, since the sizes that an archive declares may be false.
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
fn read_tab(workbook: &mut Workbook, name: &str, tab: &str, rows: usize) -> Result<Sheet> {
    let mut sheet = Sheet { name: name.into(), ..Sheet::default() };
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
            sheet.end_row(line);
            line = cell_line;
        }
        if sheet.height() >= rows {
            break;
        }
        if column < sheet.open_cells() {
            return Err(Error::at_line(name, line, "the workbook is damaged: its cells are out of order"));
        }
        (sheet.open_cells()..column).try_for_each(|_| sheet.push_cell(""))?;
        sheet.push_cell(&text)?;
    }
    sheet.end_row(line);
    Ok(sheet)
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
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            write!(text, "{year:04}-{month:02}-{day:02}")
        }
        DataRef::DateTime(time) => write!(text, "{}", time.as_f64()),
        DataRef::Empty => Ok(()),
    };
    written.expect("writing to a string cannot fail");
}
