//! What the Explore view shows of a session. The parts that take a bare graph serve other views too.

mod formula;
mod graph_view;
mod graphlet_table;
mod highlight;
mod overview;

pub use formula::{EntropySummary, Formula};
pub use graph_view::{GraphInfo, GraphView, Neighbour};
pub use graphlet_table::GraphletTable;
pub use highlight::{HighlightQuery, HighlightSummary};
pub use overview::{ColourBy, GramFigure, Overview};
