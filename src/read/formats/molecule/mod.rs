//! Molecules as their atoms, labeled by element.

mod atoms;
mod molfile;
pub(super) mod sdf;
pub(super) mod smiles;
