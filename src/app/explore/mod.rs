//! What the Explore view shows of a session. The parts that take a bare graph serve other views too.

mod formula;
mod graphlets;
mod overview;
mod selected;
mod spotlight;

pub use formula::{Formula, Physical};
pub use graphlets::GraphletTable;
pub use overview::{ColourBy, GramFigure, Overview};
pub use selected::{GraphInfo, GraphView, Neighbour};
pub use spotlight::{HighlightQuery, HighlightSummary};
