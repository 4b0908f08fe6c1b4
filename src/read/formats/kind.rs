//! Tells what each file is: by its contents first, and then by its name.

use rustc_hash::FxHashSet;

use super::{dgcnn, edge_list, gml, join, matrix, molecule, table, xml};
use crate::{
    Error, Result,
    read::{
        File, prices, quoted,
        sheet::{self, Sheet, composed},
    },
};

/// How much of a file is looked at to tell its format.
const START: usize = 1 << 14;
/// Endings of what often lies beside data.
const DOCUMENTS: [&str; 17] = [
    "md", "pdf", "png", "jpg", "jpeg", "svg", "html", "py", "r", "ipynb", "docx", "bib", "rst", "yml",
    "yaml", "log", "sh",
];
/// Words in the name of a table that describes the nodes or graphs of other files.
const DESCRIPTIONS: [&str; 8] =
    ["label", "class", "node", "vertices", "attrib", "target", "meta", "communit"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub(super) enum Kind {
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
    #[strum(to_string = "SMILES")]
    Smiles,
    /// Edges below a header that says so.
    #[strum(to_string = "table of edges")]
    EdgeTable,
    /// Any other rows, which are edges unless they are prices.
    #[strum(to_string = "list of edges")]
    Rows,
    /// A table that describes nodes, graphs or stocks that other files hold.
    Description,
    /// A README, picture or script beside the data.
    Document,
}

impl Kind {
    /// Whether a file of this kind holds graphs beyond doubt.
    pub fn is_graphs(self) -> bool {
        !matches!(self, Self::Rows | Self::Description | Self::Document)
    }
}

/// The kind of each of some files that were given together.
pub(super) fn of_each(files: &[File]) -> Vec<Result<Kind>> {
    let names: FxHashSet<_> =
        files.iter().flat_map(|file| [file.base_name(), file.stem()]).map(composed).collect();
    let has_graphs = files.iter().any(|file| !is_document(file) && !is_named_as_description(file));
    let kind = |file| match of_text(file)? {
        Some(kind) => Ok(kind),
        None => {
            let sheet = table::peek(file)?;
            let is_file = |cell: &str| {
                !table::is_number(cell) && names.contains(cell.rsplit('/').next().unwrap_or(cell))
            };
            let names_files =
                2 * sheet.rows_from(0).filter(|row| is_file(row.get(0))).count() > sheet.height();
            Ok(of_table(
                file,
                &sheet,
                files.len() > 1 && (names_files || has_graphs && is_named_as_description(file)),
            ))
        }
    };
    files
        .iter()
        .map(|file| if files.len() > 1 && is_document(file) { Ok(Kind::Document) } else { kind(file) })
        .collect()
}

fn is_document(file: &File) -> bool {
    let stem = file.stem().to_lowercase();
    DOCUMENTS.contains(&file.extension().as_str())
        || ["readme", "license", "licence", "citation", "changelog"].iter().any(|word| stem.contains(word))
}

pub(super) fn is_named_as_description(file: &File) -> bool {
    let name = file.base_name().to_lowercase();
    DESCRIPTIONS.iter().any(|word| name.contains(word)) && !name.contains("edge")
}

fn of_table(file: &File, sheet: &Sheet, describes_others: bool) -> Kind {
    if molecule::is_list(file) {
        Kind::Smiles
    } else if edge_list::named_ends(sheet).is_some() && !molecule::smiles::is_named(sheet)
        || matrix::is_market(file)
    {
        Kind::EdgeTable
    } else if molecule::smiles::recognises(sheet) && !prices::recognises(std::slice::from_ref(file)) {
        Kind::Smiles
    } else if describes_others || join::has_key(sheet) {
        Kind::Description
    } else {
        Kind::Rows
    }
}

/// The kind of a file that is no table.
fn of_text(file: &File) -> Result<Option<Kind>> {
    if sheet::is_workbook(file) {
        return Ok(None);
    }
    let start = encoding_rs::UTF_8.decode(&file.bytes[..file.bytes.len().min(START)]).0;
    let refuse = |cause: &str| Err(Error::at_line(&file.name, 1, cause));
    let first = start.trim_start();
    let first_word =
        first.split(|sign: char| sign.is_whitespace() || sign == '{').next().unwrap_or("").to_lowercase();
    let is_json = first.starts_with('{')
        || first.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    let kind = match file.extension().as_str() {
        _ if first.is_empty() && file.bytes.len() <= START => {
            return Err(Error::in_file(&file.name, "the file is empty"));
        }
        _ if start.contains('\0') || first.starts_with("%PDF") => {
            return refuse("this is binary data, in no format that can be read as graphs or prices");
        }
        _ if first.starts_with('<') && !first.starts_with("<http") && !first_word.contains(">,") => {
            match xml::root(first).as_deref() {
                Some("graphml") => Kind::GraphMl,
                Some("gexf") => Kind::Gexf,
                Some(root) => {
                    return refuse(&format!(
                        "expected GraphML or GEXF, but the first element is {}",
                        quoted(root)
                    ));
                }
                None => return refuse("the XML is damaged or cut short"),
            }
        }
        _ if is_json => Kind::NodeLink,
        _ if molecule::sdf::recognises(&start) => Kind::Sdf,
        _ if gml::recognises(&start) => Kind::Gml,
        _ if dgcnn::recognises(&start) => Kind::Dgcnn,
        "sdf" | "sd" | "mol" => Kind::Sdf,
        "gml" => Kind::Gml,
        "json" | "jsonl" => Kind::NodeLink,
        "graphml" | "gexf" | "xml" => return refuse(&format!("expected XML, but found {}", quoted(first))),
        ending @ ("dot" | "gv" | "pdb" | "mol2" | "cif" | "xyz" | "gdf" | "adjlist") => {
            return refuse(&format!(
                ".{ending} files cannot be read: save networks as GraphML and molecules as SDF"
            ));
        }
        _ if matches!(first_word.as_str(), "*vertices" | "*network" | "digraph") => {
            return refuse("Pajek and DOT files cannot be read: save the network as GraphML");
        }
        _ => return Ok(None),
    };
    Ok(Some(kind))
}
