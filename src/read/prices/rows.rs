//! Which rows below a header hold prices, and whether their cells line up with it.

use super::{
    layout::PriceLayout,
    numbers::{self, is_missing},
};
use crate::{
    Result,
    base::format::counted,
    read::{
        notes::ReadNotes,
        table::{TableRow, TextTable, dates, header::is_among},
    },
    settings::DecimalMark,
};

/// The rows below the header, without repeats of it, comments, and remarks or totals at the foot.
pub fn select(table: &TextTable, layout: &PriceLayout, notes: &mut ReadNotes) -> Vec<u32> {
    let is_remark = |row: TableRow| {
        let label = row.cells().find(|cell| !cell.is_empty()).unwrap_or_default();
        let date = row.get(layout.date);
        let is_worded = !label.starts_with(|sign: char| sign.is_ascii_digit()) && !numbers::is_number(label);
        let has_digits = date.contains(|sign: char| sign.is_ascii_digit());
        let names_no_stock = |ticker| is_among(row.get(ticker), &["", "total", "sum", "mean", "average"]);
        let is_total = !has_digits && layout.ticker.is_none_or(names_no_stock);
        let is_prose = !row.cells().any(numbers::is_number);
        is_worded && !dates::may_be_date(date) && (is_total || is_prose)
    };
    let body = layout.first..table.height();
    let end = body.clone().rfind(|&index| !is_remark(table.row(index))).map_or(body.end, |last| last + 1);
    if end < body.end {
        notes.warn("rows left out at the foot", format!("{} from line {}", table.name, table.row(end).line));
    }
    let is_data = |&index: &usize| {
        let row = table.row(index);
        let date = row.get(layout.date);
        let is_comment =
            || row.get(0).starts_with('#') && !is_missing(row.get(0)) && !dates::may_be_date(date);
        let repeats_header =
            || table.rows_from(0).take(layout.first).any(|above| above.cells().eq(row.cells()));
        date.starts_with(|sign: char| sign.is_ascii_digit())
            || !(row.cells().all(is_missing) || is_comment() || repeats_header())
    };
    (body.start..end).filter(is_data).map(|index| index as u32).collect()
}

/// Refuses a row with too many cells, or with too few unless it only leaves off blanks at its end.
pub fn check_widths(table: &TextTable, layout: &PriceLayout, rows: &[u32], mark: DecimalMark) -> Result<()> {
    let mut before: Option<TableRow> = None;
    for &index in rows {
        let row = table.row(index as usize);
        let fault = |hint: &str| {
            let cells = counted(row.width(), "cell");
            Err(table.fault(row, format!("this row has {cells} and the header has {}: {hint}", layout.width)))
        };
        if (layout.width..row.width()).any(|column| !row.get(column).is_empty()) {
            return fault("a heading is missing, or a cell holds the separator without quotation marks");
        }
        if let Some(before) = before
            .filter(|before| table.separator.is_some() && row.width() < before.width().min(layout.width))
        {
            if table.stops_mid_line && index as usize + 1 == table.height() {
                return fault("the file is cut short");
            }
            if is_shifted_left(row, before, mark) {
                return fault("a cell is missing");
            }
        }
        before = Some(row);
    }
    Ok(())
}

/// Whether a short row's last number is much nearer to the last in the row before than to the one above it.
fn is_shifted_left(row: TableRow, before: TableRow, mark: DecimalMark) -> bool {
    let value = |row: TableRow, width: usize| numbers::parse(row.get(width - 1), mark);
    match (value(row, row.width()), value(before, row.width()), value(before, before.width())) {
        (Some(last), Some(above), Some(end)) => {
            (last - above).abs() > (3.0 * (last - end).abs()).max(0.05 * above.abs())
        }
        _ => false,
    }
}
