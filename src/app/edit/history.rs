//! Each version of a copy, kept so that an edit or an undo costs one step's work.

use std::{
    rc::Rc,
    sync::{Arc, Weak},
};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Editor,
    draft::{Draft, Edit, Script},
};
use crate::{
    Error, Result,
    base::words::grouped,
    exec::{Cached, Executor},
    graph::{Dataset, Graph, Record, Term},
    kpca::{KpcaFit, Point},
    layout::layout_near,
};

/// The most nodes and edges, together, in a graph that is copied.
const LARGEST: usize = 50_000;

/// Tells one picture from another without keeping its Gram matrix alive.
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
    /// The last of them, and whether it could be made.
    edit: Option<Edit>,
    pub fits: bool,
    /// Whether one of them cleared the original away.
    pub is_drawn: bool,
    draft: Draft,
    pub graph: Graph,
    pub ids: Vec<u32>,
    pub positions: Vec<[f32; 2]>,
    pub point: Cached<KpcaKey, Point>,
}

impl Version {
    fn new(draft: Draft, positions: Vec<[f32; 2]>) -> Self {
        let (graph, ids, point) = (draft.graph(), draft.ids(), Cached::default());
        Self { edit: None, fits: true, is_drawn: false, draft, graph, ids, positions, point }
    }

    /// Nodes stay exactly where they are unless something is added.
    fn after(&self, edit: &Edit, label_count: usize) -> Self {
        let mut draft = self.draft.clone();
        let fits = draft.apply(edit, label_count);
        let next = Self::new(draft, Vec::new());
        let former = |id: &u32| self.ids.binary_search(id).ok().map(|node| self.positions[node]);
        let positions = match fits && edit.adds() {
            true => layout_near(&next.graph, &next.ids.iter().map(former).collect_vec()),
            false => next.ids.iter().filter_map(former).collect(),
        };
        let is_drawn = self.is_drawn || *edit == Edit::Clear;
        Self { edit: Some(edit.clone()), fits, is_drawn, positions, ..next }
    }

    /// This graph as a set of one, with the node names and bonds that remain of the original at `place`.
    pub fn as_set(&self, dataset: &Dataset, place: usize) -> Dataset {
        let original = &dataset.records[place];
        let mut record = Record { number: original.number, target: original.target, ..Record::default() };
        if !self.is_drawn && !original.node_names.is_empty() {
            let name = |&id: &u32| {
                original.node_names.get(id as usize).cloned().unwrap_or_else(|| format!("Node {}", id + 1))
            };
            record.node_names = self.ids.iter().map(name).collect();
        }
        let mut graph = self.graph.clone();
        if !self.is_drawn && !dataset.graphs[place].edge_labels.is_empty() {
            let kinds: FxHashMap<_, _> =
                dataset.graphs[place].edges().zip(&dataset.graphs[place].edge_labels).collect();
            let single = dataset.edge_labels.len() as u32;
            let kind = |(a, b): (u32, u32)| {
                kinds.get(&(self.ids[a as usize], self.ids[b as usize])).map_or(single, |&&kind| kind)
            };
            graph.edge_labels = self.graph.edges().map(kind).collect();
        }
        Dataset {
            name: "the copy".into(),
            graphs: vec![graph],
            records: vec![record],
            labels: dataset.labels.clone(),
            classes: dataset.classes.clone(),
            edge_labels: dataset.edge_labels.iter().cloned().chain([Term::plain("single")]).collect(),
            ..Dataset::default()
        }
    }
}

impl Editor {
    /// The original, and the copy after each edit.
    pub(super) async fn versions(
        &self,
        executor: &Executor,
        place: usize,
        script: &Script,
    ) -> Result<Vec<Rc<Version>>> {
        let (kept_for, mut versions) = self.latest.borrow().clone();
        let agrees = |(version, edit): &(&Rc<Version>, &Edit)| version.edit.as_ref() == Some(edit);
        let agreeing = versions.iter().skip(1).zip(&script.0).take_while(agrees).count();
        versions.truncate(if kept_for == place { agreeing + 1 } else { 0 });
        if versions.is_empty() {
            versions.push(Rc::new(self.original(executor, place, script).await?));
        }
        for (done, edit) in script.0.iter().enumerate().skip(versions.len() - 1) {
            executor.step("Editing", done as f64 / script.0.len() as f64).await?;
            versions.push(Rc::new(versions[done].after(edit, self.session.dataset().labels.len())));
        }
        if !self.is_too_large(place) {
            self.latest.replace((place, versions.clone()));
        }
        Ok(versions)
    }

    fn is_too_large(&self, place: usize) -> bool {
        let graph = &self.session.dataset().graphs[place];
        graph.node_count() + graph.edge_count() > LARGEST
    }

    async fn original(&self, executor: &Executor, place: usize, script: &Script) -> Result<Version> {
        match script.0.first() {
            _ if !self.is_too_large(place) => {
                let draft = Draft::of(&self.session.dataset().graphs[place]);
                Ok(Version::new(draft, self.session.layout(executor, place).await?.to_vec()))
            }
            Some(Edit::Clear) => Ok(Version::new(Draft::default(), Vec::new())),
            _ => Err(Error::refused(format!(
                "A graph with more than {} nodes and edges is too large to edit. Clear it to draw your own.",
                grouped(LARGEST)
            ))),
        }
    }
}
