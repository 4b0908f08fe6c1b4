//! Adds a parsed molecule to the set.

use chematic_core::{BondOrder, Molecule, implicit_hcount};
use chematic_perception::{apply_aromaticity_rdkit_parity_shared, ring_bond_flags};

use crate::read::{
    file::File,
    formats::raw::{Fault, RawDataset},
};

/// Finding rings takes more than linear time, so larger or more tangled molecules keep their bonds as written.
const PERCEIVED_ATOMS: usize = 500;
const PERCEIVED_RINGS: usize = 40;

/// Adds a molecule with all its hydrogens, written or implied, or with none.
pub(super) fn add<'a>(file: &'a File, molecule: &Molecule, raw: &mut RawDataset<'a>) -> Fault {
    let graph = raw.begin(file)?;
    raw.has_molecules = true;
    let mut nodes = Vec::with_capacity(molecule.atom_count());
    for (_, atom) in molecule.atoms() {
        let symbol = if atom.wildcard { "*" } else { atom.element.symbol() };
        let node = (symbol != "H" || raw.with_hydrogens).then(|| raw.add_node(graph)).transpose()?;
        node.into_iter().for_each(|node| raw.set_node_attribute(node, "element", symbol));
        nodes.push(node);
    }
    let aromatic = aromatic_bonds(molecule);
    for (index, bond) in molecule.bonds() {
        if let (Some(a), Some(b)) = (nodes[bond.atom1.0 as usize], nodes[bond.atom2.0 as usize]) {
            raw.add_edge(graph, a, b)?;
            raw.graphs[graph].bonds.push(match bond.order {
                _ if aromatic[index.0 as usize] => "aromatic",
                BondOrder::Double => "double",
                BondOrder::Triple => "triple",
                _ => "single",
            });
        }
    }
    let with_hydrogens = raw.with_hydrogens;
    for ((atom, _), node) in molecule.atoms().zip(nodes.into_iter().flatten()).filter(|_| with_hydrogens) {
        for _ in 0..implicit_hcount(molecule, atom) {
            let hydrogen = raw.add_node(graph)?;
            raw.set_node_attribute(hydrogen, "element", "H");
            raw.add_edge(graph, node, hydrogen)?;
            raw.graphs[graph].bonds.push("single");
        }
    }
    Ok(())
}

/// Whether each bond is aromatic by RDKit's rules, however it was written.
fn aromatic_bonds(molecule: &Molecule) -> Vec<bool> {
    let (atoms, bonds) = (molecule.atom_count(), molecule.bond_count());
    if atoms > PERCEIVED_ATOMS || bonds >= atoms + PERCEIVED_RINGS {
        return molecule.bonds().map(|(_, bond)| bond.order == BondOrder::Aromatic).collect();
    }
    let perceived = apply_aromaticity_rdkit_parity_shared(molecule);
    let bonds = perceived.as_ref().as_ref().unwrap_or(molecule).bonds();
    // SMILES leaves unmarked the single bond that joins two aromatic rings, as in biphenyl.
    bonds
        .zip(ring_bond_flags(molecule))
        .map(|((_, bond), in_ring)| in_ring && bond.order == BondOrder::Aromatic)
        .collect()
}
