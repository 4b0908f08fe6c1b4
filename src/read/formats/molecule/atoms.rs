//! Adds a parsed molecule to the set.

use std::borrow::Cow;

use chematic_core::{Atom, BondOrder, Element, Molecule, bond_order_sum, implicit_hcount, kekulize};
use chematic_perception::{apply_aromaticity_rdkit_parity_shared, ring_bond_flags};

use crate::{
    graph::AtomState,
    read::{
        file::File,
        formats::raw::{Fault, RawDataset},
    },
};

/// Finding rings takes more than linear time, so larger or more tangled molecules keep their bonds as written.
const PERCEIVED_ATOMS: usize = 500;
const PERCEIVED_RINGS: usize = 40;

/// Adds a molecule with all its hydrogens, written or implied, or with none.
pub(super) fn add<'a>(file: &'a File, molecule: &Molecule, raw: &mut RawDataset<'a>) -> Fault {
    let molecule = &*with_separated_charges(molecule);
    let graph = raw.begin(file)?;
    raw.has_molecules = true;
    let mut nodes = Vec::with_capacity(molecule.atom_count());
    for (_, atom) in molecule.atoms() {
        let symbol = if atom.wildcard { "*" } else { atom.element.symbol() };
        let node = (symbol != "H" || raw.with_hydrogens).then(|| raw.add_node(graph)).transpose()?;
        node.into_iter().for_each(|node| raw.set_node_attribute(node, "element", symbol));
        nodes.push(node);
    }
    if is_impossible(molecule) {
        let number = raw.graphs[graph].number;
        raw.notes.warn("impossible aromatic rings or carbons, read as written", format!("molecule {number}"));
    }
    let orders = bond_orders(molecule);
    for (index, bond) in molecule.bonds() {
        if let (Some(a), Some(b)) = (nodes[bond.atom1.0 as usize], nodes[bond.atom2.0 as usize]) {
            raw.add_edge(graph, a, b)?;
            raw.graphs[graph].bonds.push(match orders[index.0 as usize] {
                BondOrder::Aromatic => "aromatic",
                BondOrder::Double => "double",
                BondOrder::Triple => "triple",
                _ => "single",
            });
        }
    }
    let states = states(molecule, &orders).into_iter().zip(&nodes);
    raw.graphs[graph].atoms = states.filter_map(|(state, node)| node.map(|_| state)).collect();
    let with_hydrogens = raw.with_hydrogens;
    for ((atom, _), node) in molecule.atoms().zip(nodes.into_iter().flatten()).filter(|_| with_hydrogens) {
        for _ in 0..implicit_hcount(molecule, atom) {
            let hydrogen = raw.add_node(graph)?;
            raw.set_node_attribute(hydrogen, "element", "H");
            raw.add_edge(graph, node, hydrogen)?;
            raw.graphs[graph].bonds.push("single");
            raw.graphs[graph].atoms.push(AtomState::default());
        }
    }
    Ok(())
}

fn is_perceived(molecule: &Molecule) -> bool {
    let (atoms, bonds) = (molecule.atom_count(), molecule.bond_count());
    atoms <= PERCEIVED_ATOMS && bonds < atoms + PERCEIVED_RINGS
}

/// Whether it shows one of the usual typing mistakes: a carbon with five bonds, or an aromatic ring that cannot be.
fn is_impossible(molecule: &Molecule) -> bool {
    let is_overfull = |(index, atom): (_, &Atom)| {
        !atom.wildcard && atom.element == Element::C && bond_order_sum(molecule, index) > 4
    };
    molecule.atoms().any(is_overfull) || is_perceived(molecule) && kekulize(molecule).is_err()
}

/// Rewrites a nitrogen of valence five as RDKit does, so that `N(=O)=O` is `[N+](=O)[O-]` and `N=N#N` is `N=[N+]=[N-]`.
fn with_separated_charges(molecule: &Molecule) -> Cow<'_, Molecule> {
    let is_neutral = |atom: &Atom, element| !atom.wildcard && atom.element == element && atom.charge == 0;
    let mut rewritten = Cow::Borrowed(molecule);
    for (nitrogen, _) in molecule.atoms().filter(|(_, atom)| is_neutral(atom, Element::N)) {
        let half_orders = molecule.neighbors(nitrogen).map(|(_, bond)| match molecule.bond(bond).order {
            BondOrder::Aromatic => 3,
            BondOrder::Double => 4,
            BondOrder::Triple => 6,
            _ => 2,
        });
        let lowerable = |(other, bond)| match molecule.bond(bond).order {
            BondOrder::Double if is_neutral(molecule.atom(other), Element::O) => {
                Some((other, bond, BondOrder::Single))
            }
            BondOrder::Triple if is_neutral(molecule.atom(other), Element::N) => {
                Some((other, bond, BondOrder::Double))
            }
            _ => None,
        };
        if half_orders.sum::<u32>() == 10
            && let Some((other, bond, order)) = molecule.neighbors(nitrogen).find_map(lowerable)
        {
            let rewritten = rewritten.to_mut();
            rewritten.set_bond_order(bond, order);
            rewritten.set_charge(nitrogen, 1);
            rewritten.set_charge(other, -1);
        }
    }
    rewritten
}

/// Each atom's state, given the orders of the bonds. Hydrogens count whether they are written or implied.
fn states(molecule: &Molecule, orders: &[BondOrder]) -> Vec<AtomState> {
    let state = |(index, atom): (_, &Atom)| AtomState {
        aromatic: false,
        hydrogens: implicit_hcount(molecule, index),
        charge: atom.charge,
    };
    let mut states: Vec<_> = molecule.atoms().map(state).collect();
    for (index, bond) in molecule.bonds() {
        for (end, other) in [(bond.atom1, bond.atom2), (bond.atom2, bond.atom1)] {
            let (state, other) = (&mut states[end.0 as usize], molecule.atom(other));
            state.aromatic |= orders[index.0 as usize] == BondOrder::Aromatic;
            state.hydrogens =
                state.hydrogens.saturating_add((!other.wildcard && other.element == Element::H).into());
        }
    }
    states
}

/// Each bond's order, with aromaticity by RDKit's rules, however it was written.
fn bond_orders(molecule: &Molecule) -> Vec<BondOrder> {
    if !is_perceived(molecule) {
        return molecule.bonds().map(|(_, bond)| bond.order).collect();
    }
    let perceived = apply_aromaticity_rdkit_parity_shared(molecule);
    let bonds = perceived.as_ref().as_ref().unwrap_or(molecule).bonds();
    // SMILES leaves unmarked the single bond that joins two aromatic rings, as in biphenyl.
    bonds
        .zip(ring_bond_flags(molecule))
        .map(
            |((_, bond), in_ring)| {
                if bond.order == BondOrder::Aromatic && !in_ring { BondOrder::Single } else { bond.order }
            },
        )
        .collect()
}
