//! What a dataset holds that the chosen method, or the reading choices, leave out.

use itertools::Itertools;
use serde::Serialize;

use super::Settings;
use crate::{
    graph::Dataset,
    kernel::{Method, Uses},
};

/// How many attributes are named.
const NAMED: usize = 4;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Ignored {
    /// What is left out, in a sentence.
    pub sentence: String,
    /// The method that would use it, unless that is chosen already.
    pub method: Option<Method>,
    /// Whether node attributes must be switched on as well.
    pub attributes: bool,
}

impl Ignored {
    pub fn of(dataset: &Dataset, settings: &Settings) -> Option<Self> {
        let kernel = settings.graph_kernel();
        let method = kernel.method();
        if method.uses(Uses::Parts) {
            // This guess's options are `none`, `all`, and then the attributes' names.
            let unused = dataset
                .guesses
                .iter()
                .find(|guess| guess.setting == "attributes" && dataset.attribute_count() == 0)?;
            let names = &unused.options[2..];
            let more = if names.len() > NAMED { " and more" } else { "" };
            let sentence = format!(
                "The numbers on the nodes are not in use: {}{more}.",
                names.iter().take(NAMED).join(", ")
            );
            return Some(Self { sentence, method: None, attributes: true });
        }
        let ignores_edges = dataset.edge_labels.len() > 1 && !kernel.refiner(dataset).uses_edge_labels();
        let ignored = [
            ignores_edges.then_some(if dataset.has_bonds() { "bond types" } else { "edge labels" }),
            dataset.has_atoms().then_some("hydrogens and charges"),
            (dataset.attribute_count() > 0).then_some("node attributes"),
        ];
        let ignored = ignored.into_iter().flatten().collect_vec();
        let list = match ignored[..] {
            [] => return None,
            [first, second] if !second.contains(" and ") => format!("{first} and {second}"),
            _ => ignored.join(", "),
        };
        let sentence = format!("The method {method} ignores these graphs’ {list}.");
        Some(Self { sentence, method: Some(Method::LsekMultiscale), attributes: false })
    }
}
