//! What the page shows of an edited copy.

use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;

use super::{
    edits::EditList,
    history::{History, KpcaKey, Version},
    moves, new_graphs,
    tools::{Action, ToolState},
};
use crate::{
    Result,
    app::{
        Session, Settings,
        explore::{DrawnGraph, GraphInfo, GraphView, GraphletTable, HighlightQuery, HighlightSummary},
    },
    base::format::counted,
    entropy::EntropyModel,
    exec::Executor,
    graph::Dataset,
    graphlet::count,
    kpca::Point,
    plot::{EditOverlay, Network, SerialFigure},
};

/// How many of the latest versions the trail in the scatter plot shows.
const TRAIL_LENGTH: usize = 24;

/// The edited copy, drawn with the click targets of the selected tool.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// The copy, with its table. Its number and class are the original's.
    pub shown: GraphView,
    /// What a click on each item of the drawing does.
    pub actions: Vec<Action>,
    /// How many of the first items are nodes, which can be dragged.
    pub node_count: usize,
    /// What a click on empty space does.
    pub elsewhere: Option<Action>,
    /// The table before the last edit.
    pub before: Option<GraphletTable>,
    /// Whether it was drawn from scratch.
    pub is_drawn: bool,
    /// Which edits were skipped and which labels the set lacks, in sentences, or empty.
    pub remark: String,
}

/// Edits copies of graphs, and places them among a session's.
pub struct Editor {
    session: Rc<Session>,
    /// The graphs that are copied: the session's own, or new ones.
    originals: Rc<Dataset>,
    history: History,
}

impl Editor {
    pub fn new(session: Rc<Session>) -> Self {
        Self { originals: Rc::clone(session.dataset()), history: History::new(Rc::clone(&session)), session }
    }

    /// An editor of graphs from outside the session's set. Their labels are matched with the set's by name.
    pub fn of_new_graphs(session: Rc<Session>, new: Dataset) -> Result<Self> {
        let originals = Rc::new(new_graphs::aligned(session.dataset(), new)?);
        Ok(Self { session, history: History::new(Rc::new(Session::new(Rc::clone(&originals)))), originals })
    }

    pub fn originals(&self) -> &Dataset {
        &self.originals
    }

    /// The edited copy of graph `index`, as a dataset of one graph with the labels of the whole set.
    pub async fn copy(&self, executor: &Executor, index: usize, edit_list: &EditList) -> Result<Dataset> {
        Ok(self.drawn_copy(executor, index, edit_list).await?.single)
    }

    /// The same, with the positions of its nodes.
    pub async fn drawn_copy(
        &self,
        executor: &Executor,
        index: usize,
        edit_list: &EditList,
    ) -> Result<DrawnGraph> {
        let versions = self.history.versions(executor, index, edit_list).await?;
        let single = versions[versions.len() - 1].to_dataset(&self.originals, index);
        Ok(DrawnGraph { single, positions: moves::positions(&versions, &edit_list.0) })
    }

    /// Draws the copy. Nothing is highlighted unless `focus` is given, which keeps the drawing clear for editing.
    pub async fn show(
        &self,
        executor: &Executor,
        settings: &Settings,
        index: usize,
        edit_list: &EditList,
        tool: ToolState,
        focus: Option<HighlightQuery>,
    ) -> Result<EditorView> {
        let dataset = &self.originals;
        let shapes = settings.shapes.for_graphs();
        let versions = self.history.versions(executor, index, edit_list).await?;
        let entropy_model = EntropyModel::new(&settings.entropy)?;
        let names = dataset.label_names().collect_vec();
        let tabulate = async |version: &Version| -> Result<_> {
            let counts = count(executor, &version.to_dataset(dataset, index), shapes).await?.remove(0);
            Ok((GraphletTable::new(&version.graph, &counts, shapes, &names, entropy_model, None), counts))
        };
        let now = &versions[versions.len() - 1];
        let (table, counts) = tabulate(now).await?;
        let before = match &versions[..] {
            [.., before, _] => Some(tabulate(before).await?.0),
            _ => None,
        };

        let chosen = focus.filter(|focus| shapes.contains(&focus.shape));
        let (shape, label) = table.default_cell().map_or((shapes[0], None), |cell| (cell.0, Some(cell.1)));
        let (shape, label) = chosen.map_or((shape, label), |focus| (focus.shape, focus.label));
        let focus = HighlightQuery { shape, label, node: None, occurrence: None };
        let find = if chosen.is_some() { HighlightSummary::new } else { HighlightSummary::roots_only };
        let (summary, highlight) = find(&now.graph, &counts, focus);

        let copy = now.to_dataset(dataset, index);
        let (targets, actions) = tool.click_targets(&now.graph, &now.ids, &names).into_iter().unzip();
        let mut network = Network::of(&copy, 0, &moves::positions(&versions, &edit_list.0));
        network.highlight = if chosen.is_some() { highlight } else { Default::default() };
        let frame = if now.is_drawn { Vec::new() } else { versions[0].positions.clone() };
        network.editing =
            Some(EditOverlay { ids: now.ids.clone(), frame, targets, held: tool.held(&now.ids) });
        let skipped = match versions.iter().filter(|version| !version.was_applied).count() {
            0 => None,
            count => Some(format!("Skipped, for naming what this graph lacks: {}.", counted(count, "edit"))),
        };
        let remark =
            skipped.into_iter().chain(new_graphs::unseen_labels(self.session.dataset(), &copy)).join(" ");
        let about =
            GraphInfo { index, name: dataset.records[index].name.clone(), ..GraphInfo::new(&copy, 0) };
        Ok(EditorView {
            shown: GraphView { about, figure: network.data(), table, highlight: summary },
            actions,
            node_count: now.ids.len(),
            elsewhere: tool.elsewhere(),
            before,
            is_drawn: now.is_drawn,
            remark,
        })
    }

    /// The copy's coordinates on the set's principal axes after each of its latest edits, since it was last empty.
    pub async fn trail(
        &self,
        executor: &Executor,
        settings: &Settings,
        index: usize,
        edit_list: &EditList,
    ) -> Result<Vec<Point>> {
        let versions = self.history.versions(executor, index, edit_list).await?;
        let kpca = self.session.kpca(executor, settings).await?;
        let embedding = self.session.embedding(executor, settings).await?;
        let mut trail = Vec::new();
        for version in versions.iter().rev().take(TRAIL_LENGTH).take_while(|version| !version.ids.is_empty())
        {
            let make = async {
                let copy = version.to_dataset(&self.originals, index);
                kpca.project(&embedding.transform(executor, &copy).await?, 0)
            };
            trail.push(*version.point.get(KpcaKey::of(&kpca), make).await?);
        }
        trail.reverse();
        Ok(trail)
    }
}
