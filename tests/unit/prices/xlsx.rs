use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{layouts::CLEAN, *};

/// The inside of a worksheet. A cell that starts with `@` is a day number in a date's style.
pub fn tab(csv: &str) -> String {
    let cell = |row: usize, (column, text): (usize, &str)| {
        let place = format!("{}{row}", char::from(b'B' + column as u8));
        match text.strip_prefix('@') {
            Some(day) => format!(r#"<c r="{place}" s="1"><v>{day}</v></c>"#),
            None if text.is_empty() => String::new(),
            None if text.starts_with('#') => format!(r#"<c r="{place}" t="e"><v>{text}</v></c>"#),
            None if text.parse::<f64>().is_ok() => format!(r#"<c r="{place}"><v>{text}</v></c>"#),
            None => format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |(line, row): (&str, usize)| {
        format!(r#"<row r="{row}">{}</row>"#, line.split(',').enumerate().map(|at| cell(row, at)).join(""))
    };
    format!(
        r#"<dimension ref="A1:XFD1048576"/><sheetData>{}</sheetData>"#,
        csv.lines().zip(1..).map(row).join("")
    )
}

pub fn workbook(tabs: &[(&str, &[u8])]) -> File {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, parts: &[&[u8]]| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&parts.concat()).unwrap();
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, part: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kind}/{part}" Target="{target}"/>"#)
    };
    let links =
        tabs.iter().map(|(name, _)| link(name, "worksheet", &format!("worksheets/{name}.xml"))).join("");
    let sheets = tabs.iter().map(|(name, _)| format!(r#"<sheet name="{name}" r:id="{name}"/>"#)).join("");
    let root = link("root", "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", &[b"<Relationships>", root.as_bytes(), b"</Relationships>"]);
    add("xl/_rels/workbook.xml.rels", &[b"<Relationships>", links.as_bytes(), b"</Relationships>"]);
    add(
        "xl/workbook.xml",
        &[format!(r#"<workbook xmlns:r="{kind}"><sheets>{sheets}</sheets></workbook>"#).as_bytes()],
    );
    add(
        "xl/styles.xml",
        &[br#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#],
    );
    for (name, inside) in tabs {
        add(&format!("xl/worksheets/{name}.xml"), &[b"<worksheet>", inside, b"</worksheet>"]);
    }
    File { name: "p.xlsx".into(), bytes: zip.finish().unwrap().into_inner() }
}

pub const PRICES: &str =
    "Closing prices\n\nDate,AA,BB\n@45303,10.5,200\n@45307.5,11,#N/A\n@45308,11.25,190.5\n";

fn read_tabs(tabs: &[(&str, &str)]) -> Result<PriceTable> {
    let insides = tabs.iter().map(|(_, csv)| tab(csv)).collect_vec();
    let files =
        [workbook(&tabs.iter().zip(&insides).map(|(tab, inside)| (tab.0, inside.as_bytes())).collect_vec())];
    read_files(&files, &[])
}

#[test]
fn a_workbook_gives_prices_and_sectors_whatever_range_it_declares() {
    let tabs = [
        ("About", "Closing prices"),
        ("Prices", PRICES),
        ("Empty", ""),
        ("Sectors", "Ticker,Sector\nAA,Banks"),
    ];
    let table = read_tabs(&tabs).unwrap();
    assert_eq!((&*plain(&table), &*table.sectors[0], &*table.name), (CLEAN, "Banks", "p"));
    assert_eq!(note(&table, "tabs left out"), "p.xlsx, tab About");
}

#[test]
fn tabs_name_their_stocks() {
    let tabs = [
        ("AA", "Date,Close\n@45303,10.5\n@45307,11\n@45308,11.25"),
        ("BB", "Date,Close\n@45303,200\n@45308,190.5"),
    ];
    assert_eq!(plain(&read_tabs(&tabs).unwrap()), CLEAN);
}

#[test]
fn a_fault_in_a_workbook_has_its_row() {
    let error = read_tabs(&[("Prices", &PRICES.replace("11.25", "halted"))]).unwrap_err();
    assert!(error.to_string().starts_with("p.xlsx, line 6: AA has \"halted\""), "{error}");
}

#[test]
fn a_workbook_with_a_flood_of_styles_is_refused() {
    let files = [workbook(&[("styles", &b"<xf/>".repeat(600_000))])];
    assert!(read_files(&files, &[]).unwrap_err().to_string().contains("past the limit of 500,000 tags"));
}

#[test]
fn a_workbook_that_is_cut_short_is_called_damaged() {
    let mut file = workbook(&[("Prices", tab(PRICES).as_bytes())]);
    file.bytes.truncate(500);
    assert!(read_files(&[file], &[]).unwrap_err().to_string().starts_with("p.xlsx: the workbook is damaged"));
}

#[test]
fn a_workbook_that_would_unpack_past_the_limit_is_refused() {
    let mut file = workbook(&[("Prices", tab(PRICES).as_bytes())]);
    let entry = file.bytes.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    file.bytes[entry + 24..][..4].copy_from_slice(&(600_u32 << 20).to_le_bytes());
    assert!(read_files(&[file], &[]).unwrap_err().to_string().contains("past the limit"));
}
