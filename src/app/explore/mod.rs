//! What the Explore view shows of a session. The parts that take a bare graph serve other views too.

mod features;
mod fields;
mod formula;
mod graph_view;
mod graphlet_table;
mod highlight;
mod listing;
mod motifs;
mod neighbours;
mod nodes;
mod overview;

pub use features::{DrawnGraph, FeatureQuery, FeatureView, MethodCard};
pub use fields::{Field, FieldInfo, noun};
pub use formula::{EntropySummary, Formula};
pub use graph_view::{GraphInfo, GraphView, THUMBNAIL_EDGES, Thumbnail};
pub use graphlet_table::GraphletTable;
pub use highlight::{HighlightQuery, HighlightSummary};
pub use listing::{GraphRow, ListQuery, graph_table};
pub use motifs::{MotifView, motif_table};
pub use neighbours::{Centre, Neighbours};
pub use nodes::{Neighbourhood, NodeMatches};
pub use overview::{ColourBy, GramFigure, Overview, by_target};
