use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{fixtures::*, *};

pub fn zipped(members: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for member in members {
        zip.start_file(&member.name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&member.bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn refusal(name: &str, bytes: Vec<u8>) -> String {
    try_files(vec![file(name, bytes)], &[]).unwrap_err().to_string()
}

#[test]
fn a_set_reads_alike_loose_flat_in_a_folder_or_gzipped() {
    let loose = open_with(&TU, &[]);
    for folder in ["", "S/", "S//", "a\\b\\"] {
        let mut members = TU.map(|(name, text)| file(&format!("{folder}{name}"), text)).to_vec();
        members.extend([file("__MACOSX/S/._S_A.txt", [0, 5]), file(".DS_Store", [0, 1])]);
        assert_eq!(try_files(vec![file("any.zip", zipped(&members))], &[]).unwrap(), loose);
    }
    let each = TU.map(|(name, text)| file(&format!("{name}.gz"), gzipped(text.as_bytes())));
    assert_eq!(try_files(each.into(), &[]).unwrap(), loose);
}

#[test]
fn edge_attribute_files_are_not_unpacked() {
    let mut zip = zipped(&files(&[&[("S_edge_attributes.txt", "0.5, 0.25\n")], &TU[..]].concat()));
    zip[30 + "S_edge_attributes.txt".len() + 2] ^= 0xff;
    assert_eq!(
        note(&try_files(vec![file("S.zip", zip)], &[]).unwrap(), "not used"),
        Some("S_edge_attributes.txt")
    );
}

#[test]
fn each_of_several_zips_is_a_folder() {
    let zip = zipped(&files(&[("1.gml", GML), ("2.gml", GML)]));
    let set = try_files(vec![file("sick.zip", &zip), file("well.zip", &zip)], &[]).unwrap();
    assert_eq!(classes(&set), ["sick", "sick", "well", "well"]);
}

#[test]
fn damaged_and_empty_archives_are_named() {
    let (zip, gzip) = (zipped(&files(&TU)), gzipped(GML.as_bytes()));
    assert!(refusal("S.zip", zip[..zip.len() / 2].into()).starts_with("S.zip: the zip file cannot be read"));
    assert!(
        refusal("a.gz", gzip[..gzip.len() - 9].into())
            .starts_with("a.gz: the archive is damaged or cut short")
    );
    assert_eq!(refusal("none.zip", zipped(&[])), "none.zip: it holds no data");
}

#[test]
fn archives_that_unpack_huge_or_nest_deep_are_refused() {
    let bomb = gzipped(&vec![b'1'; 1 << 20]).repeat(513);
    assert!(refusal("bomb.gz", bomb).ends_with("more than the limit of 512 MB"));
    let mut zip = zipped(&files(&[("a.txt", SNAP)]));
    let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[directory + 24..directory + 28].copy_from_slice(&(600u32 << 20).to_le_bytes());
    assert!(refusal("bomb.zip", zip).ends_with("more than the limit of 512 MB"));
    let nested = (0..5).fold(SNAP.as_bytes().to_vec(), |bytes, _| gzipped(&bytes));
    assert!(refusal("deep.gz", nested).contains("nested more than 4 deep"));
}
