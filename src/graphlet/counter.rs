use std::sync::Arc;

use super::{
    counts::{CountPacker, NodeCounts},
    degrees::DegreeStats,
    dense::{self, Dense},
    error::{Cause, CountError},
    needs::{Needs, searched},
    order::OrderedGraph,
    plan::{self, CountAlgorithm},
    prune,
    search::{BUDGET, Cycles, PathBounds, Paths},
    small::Small,
    sparse::Sparse,
    stars,
    sums::NodeSums,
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
    graph: OrderedGraph,
    small: Small,
    sparse: Sparse,
    dense: Dense,
    bounds: PathBounds,
    paths: Paths,
    cycles: Cycles,
    node_sums: NodeSums,
    counts: Vec<i64>,
    wide_counts: Vec<u128>,
    packer: CountPacker,
}

impl Counter {
    pub fn new(shapes: &[Shape]) -> Self {
        let in_order = Shape::ALL.iter().copied().filter(|shape| shapes.contains(shape)).collect();
        Self { shapes: shapes.into(), in_order, needs: Needs::of(shapes), scratch: Box::default() }
    }

    /// The exact number of occurrences of each shape rooted at each node.
    pub fn count(&mut self, graph: &Graph) -> Result<NodeCounts, CountError> {
        let degrees = DegreeStats::of(graph);
        let Some(pruned) = prune::without_leaves(graph, degrees, self.needs) else {
            return self.run(graph, plan::fastest(graph, degrees, self.needs), || degrees);
        };
        let (cycles, others) = prune::split(&self.in_order);
        let parts = [Self::new(&cycles).count(&pruned)?, Self::new(&others).count(graph)?];
        let packer = &mut self.scratch.packer;
        packer.restart(graph.node_count());
        for &shape in &self.in_order {
            packer.copy(shape, &parts[usize::from(others.contains(&shape))]);
        }
        Ok(packer.finish(&self.shapes))
    }

    /// As [`Counter::count`], but with the given algorithm.
    pub fn count_by(&mut self, graph: &Graph, algorithm: CountAlgorithm) -> Result<NodeCounts, CountError> {
        self.run(graph, algorithm, || DegreeStats::of(graph))
    }

    fn run(
        &mut self,
        graph: &Graph,
        mut algorithm: CountAlgorithm,
        degrees: impl FnOnce() -> DegreeStats,
    ) -> Result<NodeCounts, CountError> {
        let (scratch, needs) = (&mut *self.scratch, self.needs);
        scratch.graph.load(graph, (algorithm != CountAlgorithm::Small).then(degrees));
        if algorithm == CountAlgorithm::Small && !scratch.small.load(&scratch.graph) {
            algorithm = CountAlgorithm::Sparse;
        }
        if let longest @ 1.. = needs.longest() {
            scratch.bounds.load(&scratch.graph, longest);
            if let Some(shape) = searched(&self.in_order).find(|&shape| scratch.bounds.steps(shape) > BUDGET)
            {
                return Err(CountError { shape, cause: Cause::Budget });
            }
        }
        scratch.search(algorithm, needs);
        scratch.fill(algorithm, needs);
        scratch.packer.restart(graph.node_count());
        for &shape in &self.in_order {
            scratch.pack(shape, algorithm).ok_or(CountError { shape, cause: Cause::Overflow })?;
        }
        Ok(scratch.packer.finish(&self.shapes))
    }
}

impl Scratch {
    fn search(&mut self, algorithm: CountAlgorithm, needs: Needs) {
        if needs.long_path > 0 {
            self.paths.search(&self.graph, needs.long_path);
        }
        let short_cycle = if algorithm == CountAlgorithm::Search { needs.short_cycle() } else { 0 };
        if let longest @ 1.. = needs.long_cycle.max(short_cycle) {
            self.cycles.search(&self.graph, longest);
        }
    }

    fn fill(&mut self, algorithm: CountAlgorithm, needs: Needs) {
        let Self { graph, node_sums, .. } = self;
        if !needs.triangles {
            return;
        }
        if algorithm == CountAlgorithm::Small {
            self.small.fill(graph, needs, node_sums);
        } else if algorithm == CountAlgorithm::Dense && graph.node_count() <= dense::MAX_NODES {
            self.dense.fill(graph, needs, node_sums);
        } else {
            self.sparse.find_triangles(graph, needs, node_sums);
            if algorithm != CountAlgorithm::Search {
                self.sparse.find_cycles(graph, needs, node_sums);
            } else if needs.squares {
                self.cycles.counts(4).clone_into(&mut node_sums.squares);
            }
        }
        node_sums.sum_triangles(graph);
        if needs.neighbourhoods {
            node_sums.sum_neighbourhoods(graph);
        }
        if needs.cycles6 && matches!(algorithm, CountAlgorithm::Sparse | CountAlgorithm::Dense) {
            node_sums.walks_to_six_cycles(graph);
        }
    }

    /// Hands a shape's counts to the packer, unless their total passes 128 bits.
    fn pack(&mut self, shape: Shape, algorithm: CountAlgorithm) -> Option<()> {
        let Self { graph, node_sums, packer, wide_counts, .. } = self;
        let counts = match shape.form() {
            Form::Path(nodes @ 6..) => self.paths.counts(nodes),
            Form::Cycle(nodes @ 5..) if nodes > 6 || algorithm == CountAlgorithm::Search => {
                self.cycles.counts(nodes)
            }
            Form::Cycle(nodes @ 5..) if algorithm == CountAlgorithm::Small => self.small.cycles(nodes),
            Form::Cycle(6) => {
                packer.push(shape, &node_sums.walks6, graph.originals(), |count| count as u128);
                return Some(());
            }
            Form::Star(leaves) if !stars::count_low_degrees(graph.degrees(), leaves, &mut self.counts) => {
                stars::count_any_degrees(graph.degrees(), leaves, wide_counts)?;
                if shape.is_induced() {
                    let linked = wide_counts.iter_mut().zip(node_sums.linked_triples(graph));
                    linked.for_each(|(stars, linked)| *stars -= linked as u128);
                }
                packer.push(shape, wide_counts, graph.originals(), |count| count);
                return Some(());
            }
            Form::Star(_) => {
                if shape.is_induced() {
                    let linked = self.counts.iter_mut().zip(node_sums.linked_triples(graph));
                    linked.for_each(|(stars, linked)| *stars -= linked);
                }
                &self.counts
            }
            _ => {
                node_sums.count(graph, shape, &mut self.counts);
                &self.counts
            }
        };
        packer.push(shape, counts, graph.originals(), |count| (count as u64).into());
        Some(())
    }
}
