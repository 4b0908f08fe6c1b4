//! Tells the format of a file that is no table: by its contents, and only then by its ending.

use super::{dgcnn, gml, molecule::sdf, xml};
use crate::{
    Error, Result,
    read::{
        file::File,
        text::{line_at, quoted},
    },
};

/// How much of a file is looked at.
const START: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum FileFormat {
    #[strum(to_string = "GraphML")]
    GraphMl,
    #[strum(to_string = "GEXF")]
    Gexf,
    #[strum(to_string = "GML")]
    Gml,
    #[strum(to_string = "node-link JSON")]
    NodeLink,
    #[strum(to_string = "DGCNN text")]
    Dgcnn,
    #[strum(to_string = "SDF")]
    Sdf,
    #[strum(to_string = "SIF")]
    Sif,
    Pajek,
}

/// Binary formats that are not read: their signatures, each with its offset, and their names.
const BINARY: [(usize, &[u8], &str); 17] = [
    (0, b"\x93NUMPY", "NumPy"),
    (0, b"\x80\x02", "pickle or PyTorch"),
    (0, b"\x80\x03", "pickle"),
    (0, b"\x80\x04", "pickle"),
    (0, b"\x80\x05", "pickle"),
    (0, b"\x89HDF", "HDF5"),
    (0, b"MATLAB ", "MATLAB"),
    (0, b"X\n\0\0\0", "RDS"),
    (0, b"RDX3\n", "RData"),
    (0, b"PAR1\x15", "Parquet"),
    (0, b"ARROW1\0", "Feather"),
    (0, b"\xd0\xcf\x11\xe0", "xls"),
    (4, b"1AY&SY", "bzip2"),
    (0, b"\xfd7zXZ", "xz"),
    (0, b"7z\xbc\xaf", "7z"),
    (0, b"Rar!\x1a", "RAR"),
    (257, b"ustar", "tar"),
];

/// Text formats that are not read: how one of their first lines starts, their endings, and their names.
const TEXT: [(&[&str], &[&str], &str); 15] = [
    (&["digraph ", "digraph{", "graph {", "strict graph", "strict digraph"], &["dot", "gv"], "DOT"),
    (&["nodedef>"], &["gdf"], "GDF"),
    (&["dl n=", "dl n =", "dl nr=", "format=fullmatrix", "format = fullmatrix"], &["dl"], "UCINET DL"),
    (&["*node data", "*tie data"], &["vna"], "VNA"),
    (&["leda.graph"], &["leda", "gw"], "LEDA"),
    (&["p edge ", "p col ", "p sp ", "p max "], &["dimacs", "clq", "col"], "DIMACS"),
    (&[">>graph6<<", ">>sparse6<<"], &["g6", "s6"], "graph6"),
    (&["(tlp "], &["tlp"], "Tulip"),
    (&["t # 0", "t # 1"], &[], "gSpan"),
    (&[], &["tgf"], "TGF"),
    (&[], &["lgl"], "LGL"),
    (&[], &["metis"], "METIS"),
    (&["@<tripos>"], &["mol2"], "Mol2"),
    (&["hetatm ", "atom      1", "_atom_site."], &["pdb", "cif"], "PDB and CIF"),
    (&[], &["xyz"], "XYZ"),
];

fn not_read(file: &File, format: &str) -> Error {
    let advice = "save networks as GraphML, molecules as SDF, tables as CSV or xlsx, and archives as zip";
    Error::in_file(&file.name, format!("{format} files cannot be read: {advice}"))
}

pub fn refuse_known_binary(file: &File) -> Result<()> {
    let has =
        |offset: usize, signature| file.bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature));
    match (BINARY.iter().find(|&&(offset, signature, _)| has(offset, signature)), file.extension()) {
        (Some((.., format)), _) => Err(not_read(file, format)),
        (_, ending) if matches!(&*ending, "ods" | "xlsb") => Err(not_read(file, &ending)),
        _ => Ok(()),
    }
}

/// The file's format, or `None` for a table.
pub fn sniff(file: &File) -> Result<Option<FileFormat>> {
    let start = encoding_rs::UTF_8.decode(&file.bytes[..file.bytes.len().min(START)]).0;
    let refuse = |cause: &str| Err(Error::at_line(&file.name, 1, cause));
    let first = start.trim_start();
    let top: Vec<_> = first.lines().take(30).map(|line| line.trim().to_lowercase()).collect();
    let has_line =
        |starts: &[&str]| top.iter().any(|line| starts.iter().any(|start| line.starts_with(start)));
    let first_word = first.split_whitespace().next().unwrap_or("");
    let is_json = first.starts_with('{')
        || first.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    let is_dot = || top.first().is_some_and(|line| line.starts_with("graph ") && line.ends_with('{'));
    let ending = file.extension();
    let unread = TEXT.iter().find(|(starts, endings, _)| has_line(starts) || endings.contains(&&*ending));
    let format = match ending.as_str() {
        _ if first.is_empty() && file.bytes.len() <= START => {
            return Err(Error::in_file(&file.name, "the file is empty"));
        }
        _ if start.contains('\0') || first.starts_with("%PDF") => {
            let line = line_at(&start, start.find('\0').unwrap_or(0));
            return Err(Error::at_line(
                &file.name,
                line,
                "this is binary data, in no format that can be read as graphs or prices",
            ));
        }
        // A molecule's title may start with any sign.
        _ if sdf::recognises(&start) => FileFormat::Sdf,
        _ if first.starts_with('<') && !first.starts_with("<http") && !first_word.contains(">,") => {
            match xml::root(first).as_deref() {
                Some("graphml") => FileFormat::GraphMl,
                Some("gexf") => FileFormat::Gexf,
                Some("graph") if first.contains("XGMML") => return Err(not_read(file, "XGMML")),
                Some(root) => {
                    return refuse(&format!(
                        "expected GraphML or GEXF, but the first element is {}",
                        quoted(root)
                    ));
                }
                None => return refuse("the XML is damaged or cut short"),
            }
        }
        "cx" | "cx2" => return Err(not_read(file, "Cytoscape CX")),
        _ if is_json => FileFormat::NodeLink,
        _ if has_line(&["*vertices"]) => FileFormat::Pajek,
        _ if is_dot() => return Err(not_read(file, "DOT")),
        _ if gml::recognises(&start) => FileFormat::Gml,
        _ if unread.is_some() => return Err(not_read(file, unread.map_or("", |known| known.2))),
        _ if dgcnn::recognises(&start) => FileFormat::Dgcnn,
        "adjlist" if top.iter().any(|line| line.ends_with('}')) => {
            return Err(not_read(file, "NetworkX's multiline adjacency"));
        }
        "sif" => FileFormat::Sif,
        "sdf" | "sd" | "mol" => FileFormat::Sdf,
        "gml" => FileFormat::Gml,
        "json" | "jsonl" => FileFormat::NodeLink,
        "graphml" | "gexf" | "xml" => return refuse(&format!("expected XML, but found {}", quoted(first))),
        _ => return Ok(None),
    };
    Ok(Some(format))
}
