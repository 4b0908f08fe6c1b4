//! Giving an edited copy the edge labels, atom states and attributes that its set has.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    base::Matrix,
    graph::{AtomState, Category, Dataset, Graph},
};

/// The usual numbers of bonds of the elements that take hydrogens.
const VALENCES: [(&str, u8); 10] =
    [("C", 4), ("N", 3), ("O", 2), ("S", 2), ("P", 3), ("B", 3), ("F", 1), ("Cl", 1), ("Br", 1), ("I", 1)];
const BONDS: [&str; 4] = ["single", "aromatic", "double", "triple"];

/// Completes a copy of graph `index`. `sources` maps each node of the copy to the original's, or `None` if new.
/// Also returns its table of edge labels.
///
/// A new edge is a single bond in a molecule, and otherwise has the set's first edge label.
pub fn inherit(
    mut copy: Graph,
    sources: &[Option<u32>],
    dataset: &Dataset,
    index: usize,
) -> (Graph, Vec<Category>) {
    let original = &dataset.graphs[index];
    let mut edge_labels = dataset.edge_labels.clone();
    if dataset.has_bonds() && edge_labels.iter().all(|label| label.name != BONDS[0]) {
        edge_labels.push(Category::plain(BONDS[0]));
    }
    if !edge_labels.is_empty() {
        let known: FxHashMap<_, _> = original.edges().zip(original.edge_labels.iter().copied()).collect();
        let default = edge_labels.iter().position(|label| label.name == BONDS[0]).unwrap_or(0) as u32;
        let label = |(a, b): (u32, u32)| known.get(&(sources[a as usize]?, sources[b as usize]?)).copied();
        copy.edge_labels = copy.edges().map(|edge| label(edge).unwrap_or(default)).collect();
    }
    if dataset.has_atoms() {
        let [before, after] = [original, &copy].map(|graph| bonding(graph, &edge_labels));
        let state = |node: usize| {
            let label = copy.labels()[node];
            let kept = sources[node]
                .map(|source| source as usize)
                .filter(|&source| original.labels()[source] == label);
            match kept.and_then(|source| Some((original.atoms.get(source)?, before[source]))) {
                Some((state, before)) => {
                    after[node].state(state.hydrogens.saturating_add(before.order()), state.charge)
                }
                None => {
                    let element = &dataset.labels[label as usize].name;
                    after[node]
                        .state(VALENCES.iter().find(|known| known.0 == element).map_or(0, |known| known.1), 0)
                }
            }
        };
        copy.atoms = (0..copy.node_count()).map(state).collect();
    }
    let width = dataset.attribute_count();
    if width > 0 {
        copy.attributes = attributes(&copy, sources, original, width);
    }
    (copy, edge_labels)
}

/// The bonds at one atom.
#[derive(Clone, Copy, Default)]
struct Bonding {
    half_orders: u8,
    aromatic: bool,
}

impl Bonding {
    fn order(self) -> u8 {
        (self.half_orders / 2).min(15)
    }

    /// Hydrogens fill what these bonds leave of a valence.
    fn state(self, valence: u8, charge: i8) -> AtomState {
        AtomState { aromatic: self.aromatic, hydrogens: valence.saturating_sub(self.order()), charge }
    }
}

fn bonding(graph: &Graph, edge_labels: &[Category]) -> Vec<Bonding> {
    let mut atoms = vec![Bonding::default(); graph.node_count()];
    for ((a, b), &label) in graph.edges().zip(&graph.edge_labels) {
        let name = edge_labels[label as usize].name.as_str();
        let half_orders = [2, 3, 4, 6][BONDS.iter().position(|bond| *bond == name).unwrap_or(0)];
        for atom in [a, b] {
            let atom = &mut atoms[atom as usize];
            atom.half_orders = atom.half_orders.saturating_add(half_orders);
            atom.aromatic |= name == "aromatic";
        }
    }
    atoms
}

/// A new node takes the mean attributes of its old neighbours, or else of the whole original.
fn attributes(copy: &Graph, sources: &[Option<u32>], original: &Graph, width: usize) -> Matrix {
    let row = |node: u32| {
        let old_neighbours = copy.neighbours(node).iter().filter_map(|&other| sources[other as usize]);
        let mut donors = sources[node as usize].map_or_else(|| old_neighbours.collect_vec(), |own| vec![own]);
        if donors.is_empty() {
            donors.extend(original.nodes());
        }
        (0..width).map(move |column| {
            let values = donors.iter().map(|&donor| original.attributes.row(donor as usize)[column]);
            values.sum::<f64>() / donors.len().max(1) as f64
        })
    };
    Matrix::new(copy.node_count(), width, copy.nodes().flat_map(row).collect())
}
