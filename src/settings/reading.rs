//! The settings that overrule what the readers of graphs guess.

use super::{
    DateOrder,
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
        /// The numbers of nodes and of edges.
        Counts,
    }
}

choices! {
    /// What node labels mean where the files give them only as numbers.
    LabelCodes {
        /// The numbers belong to this set, and another set may use them for other things.
        Own,
        /// The numbers mean the same in the new graphs as in the training set.
        Shared,
    }
}

choices! {
    /// Where nodes are drawn.
    Positions {
        /// Wherever shows the graph's structure best.
        Layout,
        /// At the x and y that the files give.
        Coordinates,
    }
}

settings! {
    /// How files of graphs are read.
    Reading {
        /// The node attribute that is the label, or degree, or for molecules atom-type, or none.
        label: Option<String> = None, "label", "Labels from", OrAuto(AnyText);
        /// Cuts a numeric label into this many bins of about equal size. 0 makes each number a label.
        label_bins: Option<u32> = None, "label-bins", "Bins of the label", OrAuto(between(0.0, 100.0));
        /// The numbers at which a numeric label is cut into bins, separated by commas.
        label_cuts: Option<String> = None, "label-cuts", "Cuts of the label", OrAuto(AnyText);
        /// The numbers on nodes that lsek-multiscale uses: none, all, or names separated by commas. By default
        /// a TU set's are used, and no others.
        attributes: Option<String> = None, "attributes", "Node attributes used", OrAuto(AnyText);
        /// Where nodes are drawn. It changes no result.
        positions: Positions = Positions::Layout, "positions", "Nodes drawn by", OneOf;
        /// Whether labels that are only numbers mean the same in new graphs as in the training set.
        label_codes: LabelCodes = LabelCodes::Own, "label-codes", "Numbered labels", OneOf;
        /// The column, field or graph attribute that is the class, or folder, file or none.
        class: Option<String> = None, "class", "Classes from", OrAuto(AnyText);
        /// The numeric column to predict, or none. By default, the only column of measurements in a set without classes.
        target: Option<String> = None, "target", "Target from", OrAuto(AnyText);
        /// Splits the target into two classes: below this number, and from it upwards.
        class_threshold: Option<f64> = None, "class-threshold", "Class threshold", OrAuto(between(-1e15, 1e15));
        /// The column, field or graph attribute that names each graph, or none.
        name_column: Option<String> = None, "name-column", "Names from", OrAuto(AnyText);
        /// New names for classes, such as "1=active;0=inactive".
        class_names: String = String::new(), "class-names", "Class names", AnyText;
        /// What to keep of a graph that is in several pieces, such as a salt.
        fragments: Fragments = Fragments::All, "fragments", "Fragments kept", OneOf;
        /// Turns a single network into a graph for each node, of all that lies within this many steps of it.
        /// 0 leaves the network whole.
        neighbourhoods: u32 = 0, "neighbourhoods", "Neighbourhood radius", between(0.0, 5.0);
        /// Turns timestamped edges into a graph for each step of this length, such as 1d. By default they
        /// make one network.
        snapshots: Option<String> = None, "snapshots", "Cut into snapshots of", OrAuto(AnyText);
        /// Which part comes first in an edge's date such as 01/02/2024.
        time_order: Option<DateOrder> = None, "time-order", "Order of the edges' dates", OrAuto(OneOf);
        /// The column of a table that holds the molecules.
        smiles_column: Option<String> = None, "smiles-column", "Molecules from", OrAuto(AnyText);
        /// What the first row of a list of edges is.
        first_row: Option<FirstRow> = None, "first-row", "First row", OrAuto(OneOf);
        /// A role for each column of a list of edges, such as "source,target,-,weight". The other roles are
        /// time, graph, class, item and neighbours. For a table of another shape, matrix or edge-per-column.
        columns: Option<String> = None, "columns", "Columns", OrAuto(AnyText);
        /// The encoding of the text files that are not UTF-8, such as windows-1252.
        encoding: Option<String> = None, "encoding", "Encoding", OrAuto(AnyText);
        /// The sheets of a workbook to read, separated by commas, or all.
        sheet: Option<String> = None, "sheet", "Sheets", OrAuto(AnyText);
        /// Which folder gives a graph's class: 1 is the one that holds its file, 2 the one above that.
        folder_level: Option<u32> = None, "folder-level", "Folder level", OrAuto(between(1.0, 20.0));
        /// Keeps the edges whose weight is at least this.
        min_weight: Option<f64> = None, "min-weight", "Least weight", OrAuto(between(-1e15, 1e15));
        /// Keeps the strongest edges of each graph, up to this share of its pairs of nodes.
        density: Option<f64> = None, "density", "Density", OrAuto(between(0.0, 1.0));
        /// The set to read, where the files hold several TU sets.
        tu_set: Option<String> = None, "tu-set", "TU set", OrAuto(AnyText);
    }
}
