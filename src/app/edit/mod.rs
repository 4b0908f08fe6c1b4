//! Editing a copy of a graph, and seeing what that does to its counts and to its place in the picture.

pub mod draft;
mod history;
mod offers;
mod rings;

use std::{cell::RefCell, rc::Rc};

use draft::Script;
use history::{KpcaKey, Version};
use itertools::Itertools;
#[cfg(test)]
pub use offers::Tool;
pub use offers::{Action, ToolState};
pub use rings::{Ring, removable_rings};
use serde::Serialize;

use super::{
    Session,
    explore::{GraphInfo, GraphView, GraphletTable, HighlightQuery, HighlightSummary},
};
use crate::{
    Result,
    app::Settings,
    base::words::counted,
    entropy::EntropyModel,
    exec::Executor,
    graph::Dataset,
    graphlet::count,
    kpca::Point,
    plot::{EditOverlay, Network, SerialFigure},
};

/// How many of the latest versions the trail passes through.
const TRAIL: usize = 24;

/// A copy as it now is, drawn with what the tool in hand can do to it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Edited {
    /// The copy, with its table. Its number and class are the original's.
    pub shown: GraphView,
    /// What choosing each item of the drawing does.
    pub actions: Vec<Action>,
    /// What choosing empty space does.
    pub elsewhere: Option<Action>,
    /// The table before the last edit.
    pub before: Option<GraphletTable>,
    /// Whether it was drawn from nothing.
    pub is_drawn: bool,
    /// Which edits could not be made, or empty.
    pub remark: String,
}

/// A session, with the versions of the copy that was last edited.
pub struct Editor {
    session: Rc<Session>,
    /// The original's place, and a version for it and for each edit since.
    latest: RefCell<(usize, Vec<Rc<Version>>)>,
}

impl Editor {
    /// A workshop for the graphs of a session.
    pub fn new(session: Rc<Session>) -> Self {
        Self { session, latest: RefCell::default() }
    }

    /// The edited copy of the graph at a place, as a set of one with the labels of the whole set.
    pub async fn copy(&self, executor: &Executor, place: usize, script: &Script) -> Result<Dataset> {
        let versions = self.versions(executor, place, script).await?;
        Ok(versions[versions.len() - 1].as_set(self.session.dataset(), place))
    }

    /// The copy with its table. Only a `focus` that is given is lit, which keeps the drawing clear for editing.
    pub async fn show(
        &self,
        executor: &Executor,
        settings: &Settings,
        place: usize,
        script: &Script,
        hand: ToolState,
        focus: Option<HighlightQuery>,
    ) -> Result<Edited> {
        let (dataset, shapes) = (self.session.dataset(), settings.counting.for_graphs());
        let (versions, entropy_model) =
            (self.versions(executor, place, script).await?, EntropyModel::new(&settings.physics)?);
        let names = dataset.labels.iter().map(|label| label.name.as_str()).collect_vec();
        let tabulate = async |version: &Version| -> Result<_> {
            let counts = count(executor, &version.as_set(dataset, place), shapes).await?.remove(0);
            Ok((GraphletTable::new(&version.graph, &counts, shapes, &names, entropy_model, None), counts))
        };
        let now = &versions[versions.len() - 1];
        let (table, counts) = tabulate(now).await?;
        let before = match &versions[..] {
            [.., before, _] => Some(tabulate(before).await?.0),
            _ => None,
        };

        let chosen = focus.filter(|focus| shapes.contains(&focus.shape));
        let (shape, label) = table.showpiece().map_or((shapes[0], None), |cell| (cell.0, Some(cell.1)));
        let (shape, label) = chosen.map_or((shape, label), |focus| (focus.shape, focus.label));
        let focus = HighlightQuery { shape, label, node: None, occurrence: None };
        let find = if chosen.is_some() { HighlightSummary::new } else { HighlightSummary::untraced };
        let (spotlight, highlight) = find(&now.graph, &counts, focus);

        let copy = now.as_set(dataset, place);
        let (offers, actions) = hand.offers(&now.graph, &now.ids, &names).into_iter().unzip();
        let mut network = Network::of(&copy, 0, &now.positions);
        network.highlight = if chosen.is_some() { highlight } else { Default::default() };
        let frame = if now.is_drawn { Vec::new() } else { versions[0].positions.clone() };
        network.editing =
            Some(EditOverlay { ids: now.ids.clone(), frame, targets: offers, held: hand.held(&now.ids) });
        let remark = match versions.iter().filter(|version| !version.fits).count() {
            0 => String::new(),
            unfit => format!("Skipped, for naming what this graph lacks: {}.", counted(unfit, "edit")),
        };
        let about = GraphInfo { place, ..GraphInfo::new(&copy, 0) };
        Ok(Edited {
            shown: GraphView { about, figure: network.data(), table, spotlight },
            actions,
            elsewhere: hand.elsewhere(),
            before,
            is_drawn: now.is_drawn,
            remark,
        })
    }

    /// Where the copy has lain on the set's own axes after each of its latest edits, since it was last empty.
    pub async fn trail(
        &self,
        executor: &Executor,
        settings: &Settings,
        place: usize,
        script: &Script,
    ) -> Result<Vec<Point>> {
        let versions = self.versions(executor, place, script).await?;
        let kpca = self.session.kpca(executor, settings).await?;
        let embedding = self.session.embedding(executor, settings).await?;
        let mut trail = Vec::new();
        for version in versions.iter().rev().take(TRAIL).take_while(|version| !version.ids.is_empty()) {
            let make = async {
                let copy = version.as_set(self.session.dataset(), place);
                kpca.project(&embedding.transform(executor, &copy).await?, 0)
            };
            trail.push(*version.point.get(KpcaKey::of(&kpca), make).await?);
        }
        trail.reverse();
        Ok(trail)
    }
}
