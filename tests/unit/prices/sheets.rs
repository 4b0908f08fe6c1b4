use lsek::read::table::TextTable;

use super::*;

fn rows(file: &File) -> String {
    let sheet = TextTable::read(file).unwrap();
    sheet.rows_from(0).map(|row| format!("{}:{}", row.line, row.cells().join("/"))).join(" ")
}

#[test]
fn rows_keep_their_lines_under_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\na, b\n\n,\n\"c\nd\",\"e,\"\"f\"\"\"\ng,\n".replace('\n', end);
        assert_eq!(rows(&file("t.csv", &text)), format!("2:a/b 5:c{end}d/e,\"f\" 7:g/"));
    }
}

#[test]
fn the_separator_is_found() {
    assert_eq!(rows(&file("t", "One, two\nx;y\n1,5;2,5\n")), "1:One, two 2:x/y 3:1,5/2,5");
    assert_eq!(rows(&file("t", "x,y\n1,a;b\n")), "1:x/y 2:1/a;b");
    assert_eq!(rows(&file("t", "x|y\n1|2\n")), "1:x/y 2:1/2");
    let bytes = "\u{feff}é\ty\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rows(&File { name: "t".into(), bytes }), "1:é/y");
}

#[test]
fn the_header_is_found_below_titles() {
    let sheet = TextTable::read(&file("t", "Title,,\n\nId,Canonical SMILES,x\n1,C,2\n2,N,3\n")).unwrap();
    assert_eq!(sheet.below_titles(), 1);
    assert_eq!(sheet.row(1).find(&["smiles", "canonical_smiles"]), Some(1));
}
