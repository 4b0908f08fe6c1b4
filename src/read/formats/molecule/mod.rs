//! Molecules as their heavy atoms, labeled by element.

mod molfile;
pub(super) mod sdf;
pub(super) mod smiles;

use chematic_core::{BondOrder, Molecule};
pub(super) use smiles::{is_list, is_smiles};

use super::draft::{Draft, Fault};
use crate::read::File;

/// Finding rings takes more than linear time, so larger or more tangled molecules keep their bonds as written.
const PERCEIVED_ATOMS: usize = 500;
const PERCEIVED_RINGS: usize = 40;

/// Adds a molecule without its hydrogens. Rings that are aromatic by RDKit's rules get aromatic bonds,
/// however they were written, so that all spellings of one molecule look alike.
fn add<'a>(file: &'a File, molecule: &Molecule, draft: &mut Draft<'a>) -> Fault {
    let graph = draft.begin(file)?;
    let mut nodes = Vec::with_capacity(molecule.atom_count());
    for (_, atom) in molecule.atoms() {
        let symbol = if atom.wildcard { "*" } else { atom.element.symbol() };
        let node = (symbol != "H").then(|| draft.add_node(graph)).transpose()?;
        node.into_iter().for_each(|node| draft.describe_node(node, "element", symbol));
        nodes.push(node);
    }
    let is_small = molecule.atom_count() <= PERCEIVED_ATOMS
        && molecule.bond_count() < molecule.atom_count() + PERCEIVED_RINGS;
    let has_double = molecule.bonds().any(|(_, bond)| bond.order == BondOrder::Double);
    let perceived = (is_small && has_double)
        .then(|| chematic_perception::assign_aromaticity_rdkit_parity_experimental(molecule).ok());
    let perceived = perceived.flatten();
    for (index, bond) in molecule.bonds() {
        if let (Some(a), Some(b)) = (nodes[bond.atom1.0 as usize], nodes[bond.atom2.0 as usize]) {
            draft.add_edge(graph, a, b)?;
            let is_aromatic = perceived.as_ref().map(|model| model.is_bond_aromatic(index));
            draft.entries[graph].bonds.push(match bond.order {
                _ if is_aromatic.unwrap_or(bond.order == BondOrder::Aromatic) => "aromatic",
                BondOrder::Double => "double",
                BondOrder::Triple => "triple",
                _ => "single",
            });
        }
    }
    Ok(())
}
