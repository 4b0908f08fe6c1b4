use std::sync::Arc;

use super::{
    Cause, CountError, NodeCounts,
    counts::Packer,
    degrees::Degrees,
    dense::{self, Dense},
    order::Ordered,
    plan::{self, Method, Needs},
    prune,
    search::{BUDGET, Cycles, PathBounds, Paths},
    small::Small,
    sparse::Sparse,
    stars,
    tally::Tally,
};
use crate::{
    base::{Form, Shape},
    graph::Graph,
};

/// Counts a choice of shapes in one graph after another, reusing its memory.
pub struct Counter {
    shapes: Arc<[Shape]>,
    /// The same in the order of [`Shape::ALL`], without repeats.
    in_order: Vec<Shape>,
    needs: Needs,
    scratch: Box<Scratch>,
}

#[derive(Default)]
struct Scratch {
    graph: Ordered,
    small: Small,
    sparse: Sparse,
    dense: Dense,
    bounds: PathBounds,
    paths: Paths,
    cycles: Cycles,
    tally: Tally,
    counts: Vec<i64>,
    wide_counts: Vec<u128>,
    packer: Packer,
}

impl Counter {
    /// A counter of these shapes.
    pub fn new(shapes: &[Shape]) -> Self {
        let in_order = Shape::ALL.iter().copied().filter(|shape| shapes.contains(shape)).collect();
        Self { shapes: shapes.into(), in_order, needs: Needs::of(shapes), scratch: Box::default() }
    }

    /// The exact number of occurrences of each shape rooted at each node.
    pub fn count(&mut self, graph: &Graph) -> Result<NodeCounts, CountError> {
        let degrees = Degrees::of(graph);
        let Some(pruned) = prune::without_leaves(graph, degrees, self.needs) else {
            return self.count_by(graph, plan::fastest(graph, degrees, self.needs));
        };
        let (rings, others) = prune::split(&self.in_order);
        let parts = [Self::new(&rings).count(&pruned)?, Self::new(&others).count(graph)?];
        let packer = &mut self.scratch.packer;
        packer.restart(graph.node_count());
        for &shape in &self.in_order {
            packer.copy(shape, &parts[usize::from(others.contains(&shape))]);
        }
        Ok(packer.finish(&self.shapes))
    }

    /// As [`Counter::count`], by a given method however slow that is.
    pub fn count_by(&mut self, graph: &Graph, mut method: Method) -> Result<NodeCounts, CountError> {
        let (scratch, needs) = (&mut *self.scratch, self.needs);
        scratch.graph.load(graph, (method != Method::Small).then(|| Degrees::of(graph)));
        if method == Method::Small && !scratch.small.load(&scratch.graph) {
            method = Method::Sparse;
        }
        if let longest @ 1.. = needs.longest() {
            scratch.bounds.load(&scratch.graph, longest);
            if let Some(shape) =
                plan::searched(&self.in_order).find(|&shape| scratch.bounds.steps(shape) > BUDGET)
            {
                return Err(CountError { shape, cause: Cause::Budget });
            }
        }
        scratch.search(method, needs);
        scratch.tally(method, needs);
        scratch.packer.restart(graph.node_count());
        for &shape in &self.in_order {
            scratch.pack(shape, method).ok_or(CountError { shape, cause: Cause::Overflow })?;
        }
        Ok(scratch.packer.finish(&self.shapes))
    }
}

impl Scratch {
    fn search(&mut self, method: Method, needs: Needs) {
        if needs.long_path > 0 {
            self.paths.search(&self.graph, needs.long_path);
        }
        let short_cycle = if method == Method::Search { needs.short_cycle() } else { 0 };
        if let longest @ 1.. = needs.long_cycle.max(short_cycle) {
            self.cycles.search(&self.graph, longest);
        }
    }

    fn tally(&mut self, method: Method, needs: Needs) {
        let Self { graph, tally, .. } = self;
        if !needs.triangles {
            return;
        }
        if method == Method::Small {
            self.small.tally(graph, needs, tally);
        } else if method == Method::Dense && graph.node_count() <= dense::MAX_NODES {
            self.dense.tally(graph, needs, tally);
        } else {
            self.sparse.tally_triangles(graph, needs, tally);
            if method != Method::Search {
                self.sparse.tally_rings(graph, needs, tally);
            } else if needs.squares {
                self.cycles.counts(4).clone_into(&mut tally.squares);
            }
        }
        tally.sum_triangles(graph);
        if needs.neighbourhoods {
            tally.sum_neighbourhoods(graph);
        }
        if needs.sixes && matches!(method, Method::Sparse | Method::Dense) {
            tally.keep_six_cycles(graph);
        }
    }

    /// Hands a shape's counts to the packer, unless their total passes 128 bits.
    fn pack(&mut self, shape: Shape, method: Method) -> Option<()> {
        let Self { graph, tally, packer, wide_counts, .. } = self;
        let counts = match shape.form() {
            Form::Path(nodes @ 6..) => self.paths.counts(nodes),
            Form::Cycle(nodes @ 5..) if nodes > 6 || method == Method::Search => self.cycles.counts(nodes),
            Form::Cycle(nodes @ 5..) if method == Method::Small => self.small.cycles(nodes),
            Form::Cycle(6) => {
                packer.push(shape, &tally.sixes, graph.originals(), |count| count as u128);
                return Some(());
            }
            Form::Star(leaves) if !stars::choose_among_few(graph.degrees(), leaves, &mut self.counts) => {
                stars::choose_among_many(graph.degrees(), leaves, wide_counts)?;
                if shape.is_induced() {
                    let linked = wide_counts.iter_mut().zip(tally.linked_triples(graph));
                    linked.for_each(|(stars, linked)| *stars -= linked as u128);
                }
                packer.push(shape, wide_counts, graph.originals(), |count| count);
                return Some(());
            }
            Form::Star(_) => {
                if shape.is_induced() {
                    let linked = self.counts.iter_mut().zip(tally.linked_triples(graph));
                    linked.for_each(|(stars, linked)| *stars -= linked);
                }
                &self.counts
            }
            _ => {
                tally.count(graph, shape, &mut self.counts);
                &self.counts
            }
        };
        packer.push(shape, counts, graph.originals(), |count| (count as u64).into());
        Some(())
    }
}
