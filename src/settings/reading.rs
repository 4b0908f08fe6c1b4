//! The settings that overrule what the readers of graphs guess.

use super::{
    domain::{AnyText, OneOf, OrAuto, between},
    table::{choices, settings},
};

choices! {
    /// What to keep of a graph that is in several pieces, such as a salt.
    Fragments {
        /// Every piece.
        All,
        /// The piece with the most nodes.
        Largest,
    }
}

choices! {
    /// What the first row of a list of edges is.
    FirstRow {
        /// The names of the columns.
        Header,
        /// An edge like the others.
        Edge,
    }
}

settings! {
    /// How files of graphs are read.
    Reading {
        /// The node attribute that is the label, or degree, or none.
        label: Option<String> = None, "label", "Labels from", OrAuto(AnyText);
        /// The column, field or graph attribute that is the class, or folder, file or none.
        class: Option<String> = None, "class", "Classes from", OrAuto(AnyText);
        /// The column, field or graph attribute that names each graph, or none.
        name_column: Option<String> = None, "name-column", "Names from", OrAuto(AnyText);
        /// New names for classes, such as "1=active;0=inactive".
        class_names: String = String::new(), "class-names", "Class names", AnyText;
        /// What to keep of a graph that is in several pieces, such as a salt.
        fragments: Fragments = Fragments::All, "fragments", "Fragments kept", OneOf;
        /// Turns a single network into a graph for each node, of all that lies within this many steps of it.
        /// 0 leaves the network whole.
        neighbourhoods: u32 = 0, "neighbourhoods", "Neighbourhood radius", between(0.0, 5.0);
        /// The column of a table that holds the molecules.
        smiles_column: Option<String> = None, "smiles-column", "Molecules from", OrAuto(AnyText);
        /// What the first row of a list of edges is.
        first_row: Option<FirstRow> = None, "first-row", "First row", OrAuto(OneOf);
        /// The set to read, where the files hold several TU sets.
        tu_set: Option<String> = None, "tu-set", "TU set", OrAuto(AnyText);
    }
}
