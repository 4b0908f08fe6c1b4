//! Every version of an edited copy, cached so that an edit or an undo recomputes at most one.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, Weak},
};

use itertools::Itertools;

use super::{
    editable::EditableGraph,
    edits::{Edit, EditList},
    inherit::inherit,
};
use crate::{
    Error, Result,
    app::Session,
    base::format::grouped,
    exec::{Cached, Executor},
    graph::{Dataset, Graph, Record},
    kpca::{KpcaFit, Point},
    layout::layout_near,
};

/// The most nodes and edges, together, in a graph that is copied.
const MAX_SIZE: usize = 50_000;

/// Identifies a kernel PCA without keeping its Gram matrix alive.
pub(super) struct KpcaKey(Weak<KpcaFit>);

impl KpcaKey {
    pub fn of(kpca: &Arc<KpcaFit>) -> Self {
        Self(Arc::downgrade(kpca))
    }
}

impl PartialEq for KpcaKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

/// A copy after some edits.
pub(super) struct Version {
    /// The last edit, or `None` for the original.
    edit: Option<Edit>,
    /// False if that edit was skipped.
    pub was_applied: bool,
    /// Whether the original was cleared, so that this graph was drawn from scratch.
    pub is_drawn: bool,
    editable: EditableGraph,
    pub graph: Graph,
    pub ids: Vec<u32>,
    pub positions: Vec<[f32; 2]>,
    pub point: Cached<KpcaKey, Point>,
}

impl Version {
    fn new(editable: EditableGraph, positions: Vec<[f32; 2]>) -> Self {
        let graph = editable.graph();
        let ids = editable.ids();
        Self {
            edit: None,
            was_applied: true,
            is_drawn: false,
            editable,
            graph,
            ids,
            positions,
            point: Cached::default(),
        }
    }

    /// The next version. Nodes keep their positions unless the edit adds something.
    fn after(&self, edit: &Edit, label_count: usize) -> Self {
        let mut editable = self.editable.clone();
        let was_applied = editable.apply(edit, label_count);
        let next = Self::new(editable, Vec::new());
        let former = |id: &u32| self.ids.binary_search(id).ok().map(|node| self.positions[node]);
        let positions = match was_applied && edit.adds() {
            true => layout_near(&next.graph, &next.ids.iter().map(former).collect_vec()),
            false => next.ids.iter().filter_map(former).collect(),
        };
        let is_drawn = self.is_drawn || *edit == Edit::Clear;
        Self { edit: Some(edit.clone()), was_applied, is_drawn, positions, ..next }
    }

    /// A dataset of this graph alone. It keeps what it can of the original, graph `index`.
    pub fn to_dataset(&self, dataset: &Dataset, index: usize) -> Dataset {
        let original = &dataset.records[index];
        let mut record = Record { number: original.number, target: original.target, ..Record::default() };
        if !self.is_drawn && !original.node_names.is_empty() {
            let name = |&id: &u32| {
                original.node_names.get(id as usize).cloned().unwrap_or_else(|| format!("Node {}", id + 1))
            };
            record.node_names = self.ids.iter().map(name).collect();
        }
        let ids = self
            .ids
            .iter()
            .map(|&id| (!self.is_drawn && (id as usize) < dataset.graphs[index].node_count()).then_some(id));
        let (graph, edge_labels) = inherit(self.graph.clone(), &ids.collect_vec(), dataset, index);
        Dataset {
            name: "the copy".into(),
            graphs: vec![graph],
            records: vec![record],
            labels: dataset.labels.clone(),
            classes: dataset.classes.clone(),
            edge_labels,
            ..Dataset::default()
        }
    }
}

/// The versions of the copy that was last edited.
pub(super) struct History {
    session: Rc<Session>,
    /// The original's index, and a version for it and for each edit since.
    latest: RefCell<(usize, Vec<Rc<Version>>)>,
}

impl History {
    pub fn new(session: Rc<Session>) -> Self {
        Self { session, latest: RefCell::default() }
    }

    /// The original, and the copy after each edit.
    pub async fn versions(
        &self,
        executor: &Executor,
        index: usize,
        edit_list: &EditList,
    ) -> Result<Vec<Rc<Version>>> {
        let (kept_for, mut versions) = self.latest.borrow().clone();
        let agrees = |(version, edit): &(&Rc<Version>, &Edit)| version.edit.as_ref() == Some(edit);
        let agreeing = versions.iter().skip(1).zip(&edit_list.0).take_while(agrees).count();
        versions.truncate(if kept_for == index { agreeing + 1 } else { 0 });
        if versions.is_empty() {
            versions.push(Rc::new(self.original(executor, index, edit_list).await?));
        }
        for (done, edit) in edit_list.0.iter().enumerate().skip(versions.len() - 1) {
            executor.step("Editing", done as f64 / edit_list.0.len() as f64).await?;
            versions.push(Rc::new(versions[done].after(edit, self.session.dataset().labels.len())));
        }
        if !self.is_too_large(index) {
            self.latest.replace((index, versions.clone()));
        }
        Ok(versions)
    }

    fn is_too_large(&self, index: usize) -> bool {
        let graph = &self.session.dataset().graphs[index];
        graph.node_count() + graph.edge_count() > MAX_SIZE
    }

    async fn original(&self, executor: &Executor, index: usize, edit_list: &EditList) -> Result<Version> {
        match edit_list.0.first() {
            _ if !self.is_too_large(index) => {
                let editable = EditableGraph::of(&self.session.dataset().graphs[index]);
                Ok(Version::new(editable, self.session.layout(executor, index).await?.to_vec()))
            }
            Some(Edit::Clear) => Ok(Version::new(EditableGraph::default(), Vec::new())),
            _ => Err(Error::refused(format!(
                "A graph with more than {} nodes and edges is too large to edit. Clear it to draw your own.",
                grouped(MAX_SIZE)
            ))),
        }
    }
}
