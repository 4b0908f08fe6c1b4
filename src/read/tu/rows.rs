//! Scans the rows of whole numbers that make up most of a TU set.

use crate::{
    Error, Result,
    read::{
        file::File,
        text::{self, first_line, quoted},
    },
};

/// Calls `row` with the `N` numbers and the line number of each line that is not blank.
pub(super) fn each<const N: usize>(
    file: &File,
    expected: &str,
    mut row: impl FnMut([u32; N], usize) -> Result<()>,
) -> Result<()> {
    let text = file.text();
    let (mut start, mut line) = (0, 0);
    while start < text.len() {
        line += 1;
        if let Some((numbers, length)) = plain_row(&text.as_bytes()[start..]) {
            start += length;
            row(numbers, line)?;
            continue;
        }
        let (found, rest) = first_line(&text[start..]);
        start = text.len() - rest.len();
        if cells(found).next().is_some() {
            row(any_row(found).ok_or_else(|| unexpected(file, line, expected, found))?, line)?;
        }
    }
    Ok(())
}

/// The lines that hold anything, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text::lines(text).filter(|(_, line)| !line.bytes().all(is_separator))
}

/// The values on a line.
pub(super) fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(|sign| u8::try_from(sign).is_ok_and(is_separator)).filter(|cell| !cell.is_empty())
}

pub(super) fn unexpected(file: &File, line: usize, expected: &str, found: &str) -> Error {
    Error::at_line(&file.name, line, format!("expected {expected}, but found {}", quoted(found)))
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b' ' | b'\t' | b';' | b'"')
}

/// A row as the collection writes it, such as `12, 345`, and its length with the line's end.
#[inline]
fn plain_row<const N: usize>(bytes: &[u8]) -> Option<([u32; N], usize)> {
    let window: &[u8; 32] = bytes.first_chunk()?;
    let (mut numbers, mut at) = ([0; N], 0);
    for (column, number) in numbers.iter_mut().enumerate() {
        if column > 0 {
            at += is_separator(window[at]).then_some(1)?;
            at += usize::from(window[at] == b' ');
        }
        let digits;
        (*number, digits) = leading_number(*window[at..].first_chunk()?)?;
        at += digits;
    }
    at += usize::from(window[at] == b'\r');
    (window[at] == b'\n').then_some((numbers, at + 1))
}

/// The value and length of the one to seven digits that start these bytes, all taken at once.
#[inline]
fn leading_number(bytes: [u8; 8]) -> Option<(u32, usize)> {
    const EACH: u64 = u64::MAX / 0xff;
    let values = u64::from_le_bytes(bytes) ^ (EACH * b'0' as u64);
    let above_nine = (values.wrapping_add(EACH * (0x80 - 10)) | values) & (EACH * 0x80);
    let digits = above_nine.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) {
        return None;
    }
    // Pad with leading zeros, then join neighbours into pairs, fours and the whole.
    let ones = values << (64 - 8 * digits);
    let pairs = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000) + (fours >> 32)) as u32, digits))
}

/// A row in any spelling, such as NumPy's `1.2e+01 3.45e+02`.
fn any_row<const N: usize>(line: &str) -> Option<[u32; N]> {
    let number = |cell: &str| cell.parse().ok().filter(|&value: &f64| value == f64::from(value as u32));
    let mut cells = cells(line);
    let mut numbers = [0; N];
    for slot in &mut numbers {
        *slot = number(cells.next()?)? as u32;
    }
    cells.next().is_none().then_some(numbers)
}
