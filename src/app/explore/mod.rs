//! What the Explore view shows of a session. The parts that take a bare graph serve other views too.

mod formula;
mod graphlets;
mod layouts;
mod overview;
mod selected;
mod spotlight;

pub use formula::{Formula, Physical};
pub use graphlets::{GraphletCell, GraphletRow, GraphletTable};
pub(super) use layouts::{JOBS, Layouts};
pub use overview::{ColourBy, GramFigure, Overview};
pub use selected::{GraphInfo, GraphView, Neighbour};
pub use spotlight::{HighlightQuery, HighlightSummary};
