//! Every format of graphs but TU's. Each reader adds to one [`Draft`], of which one dataset is made.

mod assemble;
mod attributes;
mod dgcnn;
mod draft;
mod edge_list;
mod gexf;
mod gml;
mod graphml;
mod guess;
mod join;
mod kind;
mod matrix;
mod molecule;
mod node_link;
mod table;
mod xml;

use draft::Draft;
use itertools::Itertools;
use kind::Kind;

use super::{Data, File, prices, sheet::composed, summary};
use crate::{
    Error, Result,
    base::Note,
    graph::Dataset,
    settings::{ReadOptions, Reading},
};

/// How deep the elements of XML or the lists of GML may lie.
const NESTING: usize = 200;

/// Reads unpacked files as prices, or as graphs that are yet to be adjusted.
pub(super) fn read(files: Vec<File>, settings: &ReadOptions) -> Result<Data> {
    let kinds = kind::of_each(&files);
    if holds_prices(&files, &kinds) {
        let tables = files.into_iter().zip(kinds).filter(|(_, kind)| *kind != Ok(Kind::Document));
        return prices::read(&tables.map(|(file, _)| file).collect_vec(), &settings.price_reading)
            .map(Data::Prices);
    }
    let kinds = kinds.into_iter().collect::<Result<Vec<_>>>()?;
    graphs(&files.iter().zip(kinds).collect_vec(), &with_composed_names(&settings.reading)).map(Data::Graphs)
}

/// The settings with the names of columns and attributes in the form that the readers give them.
fn with_composed_names(reading: &Reading) -> Reading {
    let mut reading = reading.clone();
    let Reading { label, class, name_column, smiles_column, .. } = &mut reading;
    for name in [label, class, name_column, smiles_column].into_iter().flatten() {
        *name = composed(name).into();
    }
    reading
}

/// Whether unpacked files complete those held: more stocks, a table that describes them, or what it describes.
pub(super) fn adds_to(held: Vec<File>, dropped: Vec<File>) -> bool {
    let (old, new) = (kind::of_each(&held), kind::of_each(&dropped));
    let only_describes = |files: &[File], kinds: &[Result<Kind>]| {
        files.iter().zip(kinds).all(|(file, kind)| match kind {
            _ if prices::recognises(std::slice::from_ref(file)) && stocks_in(file) > 0 => false,
            Ok(Kind::Rows) => kind::is_named_as_description(file),
            _ => matches!(kind, Ok(Kind::Description | Kind::Document)),
        })
    };
    if only_describes(&dropped, &new) {
        return true;
    }
    if only_describes(&held, &old) {
        // A table left over from before must not keep other data from opening.
        let together = read([held, dropped].concat(), &ReadOptions::default());
        return matches!(together, Ok(_) | Err(Error::Undecided { .. }));
    }
    // A table of many stocks is a study of its own.
    holds_prices(&held, &old)
        && holds_prices(&dropped, &new)
        && dropped.iter().all(|file| stocks_in(file) < 2)
}

/// How many stocks a file has prices of. One that raises a question has at least one.
fn stocks_in(file: &File) -> usize {
    match prices::read(std::slice::from_ref(file), &Default::default()) {
        Ok(table) => table.tickers.len(),
        Err(error) => usize::from(matches!(error, Error::Undecided { .. })),
    }
}

fn holds_prices(files: &[File], kinds: &[Result<Kind>]) -> bool {
    if kinds.iter().flatten().any(|kind| kind.is_graphs()) || !prices::recognises(files) {
        return false;
    }
    // A table of sectors beside a list of edges describes its nodes.
    let is_edges = |(file, kind): (&File, &Result<Kind>)| {
        *kind == Ok(Kind::Rows) && !prices::recognises(std::slice::from_ref(file))
    };
    files.len() == 1 || !files.iter().zip(kinds).any(is_edges) || files.iter().any(|file| stocks_in(file) > 0)
}

fn graphs(files: &[(&File, Kind)], reading: &Reading) -> Result<Dataset> {
    let of_kind = |wanted| files.iter().filter(move |(_, kind)| *kind == wanted).map(|(file, _)| *file);
    let sources = files.iter().filter(|(_, kind)| kind.is_graphs() || *kind == Kind::Rows).collect_vec();
    if sources.is_empty() {
        let cause = match of_kind(Kind::Description).next() {
            Some(_) => {
                "this table describes nodes, graphs or stocks, but holds no edges, molecules or prices: add the files that do"
            }
            None => "none of these files holds graphs or prices",
        };
        return Err(Error::in_file(&of_kind(Kind::Description).next().unwrap_or(files[0].0).name, cause));
    }
    let mut draft = Draft::default();
    for &&(file, kind) in &sources {
        let before = draft.entries.len();
        match kind {
            Kind::GraphMl => graphml::read(file, &mut draft),
            Kind::Gexf => gexf::read(file, &mut draft),
            Kind::Gml => gml::read(file, &mut draft),
            Kind::NodeLink => node_link::read(file, &mut draft),
            Kind::Dgcnn => dgcnn::read(file, &mut draft),
            Kind::Sdf => molecule::sdf::read(file, &mut draft),
            Kind::Smiles => molecule::smiles::read(file, &mut draft, reading),
            _ => edge_list::read(file, &mut draft, reading),
        }?;
        // Among files of one molecule each, a faulty one is listed like a faulty row.
        let is_listed = matches!(kind, Kind::Sdf | Kind::Smiles) && sources.len() > 1;
        if draft.entries.len() == before && !is_listed {
            return Err(assemble::nothing_read(&draft, &file.name));
        }
    }
    if draft.entries.is_empty() {
        return Err(assemble::nothing_read(&draft, &sources[0].0.name));
    }
    if sources.len() > 1 {
        describe_by_path(&mut draft);
    }
    if of_kind(Kind::Description).next().is_some() {
        let (names, partners) = (join::GraphNames::of(&draft), join::partners(&draft));
        for table in of_kind(Kind::Description) {
            let partner =
                partners.get(&table.name.to_lowercase()).and_then(|graphs| graphs.iter().exactly_one().ok());
            join::add(table, &names, partner.copied(), &mut draft)?;
        }
    }
    if sources.iter().any(|(_, kind)| matches!(kind, Kind::Sdf | Kind::Smiles)) {
        draft.notes.push(Note::new("hydrogens", "left out"));
    }
    draft.notes.extend(summary::list("not used", of_kind(Kind::Document).map(|file| file.name.as_str())));
    let mut set = assemble::dataset(&draft, reading)?;
    set.notes.insert(0, Note::new("format", sources.iter().map(|(_, kind)| kind).unique().join("; ")));
    if let [(file, _)] = sources[..] {
        set.name = file.stem().into();
    }
    Ok(set)
}

/// Gives each graph its file's name as an attribute, and its folder's where these differ.
fn describe_by_path(draft: &mut Draft) {
    let has_folders = !draft.entries.iter().map(|entry| entry.file.folder()).all_equal();
    for (graph, entry) in draft.entries.iter().enumerate() {
        draft.graph_attributes.set("file", graph, 0, entry.file.stem());
        if has_folders {
            draft.graph_attributes.set(
                "folder",
                graph,
                0,
                entry.file.folder().rsplit('/').next().unwrap_or_default(),
            );
        }
    }
}
