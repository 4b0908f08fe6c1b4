use std::ops::Range;

use crate::{
    base::{Form, Shape},
    graph::Graph,
    graphlet::needs::MAX_SHAPE_NODES,
};

/// The mark of a node that is already in the occurrence. The lower bits say which positions it is linked to.
const USED: u8 = 1 << 7;

/// What trying a node costs beyond looking at it, in steps.
const PLACING_STEPS: u64 = 4;

/// A depth-first search for a shape's occurrences that can be paused, or started anywhere.
pub struct OccurrenceSearch<'a> {
    pub graph: &'a Graph,
    pub shape: Shape,
    /// For each position in the shape. The root's is not used.
    constraints: Vec<Constraint>,
    /// A bit for each position whose neighbours some constraint asks about.
    watched: u8,
    marks: Vec<u8>,
    nodes: [u32; MAX_SHAPE_NODES],
    /// For each position, its untried candidates, as a range of all the adjacency lists.
    untried: [Range<usize>; MAX_SHAPE_NODES],
    /// How many positions are filled and marked.
    depth: usize,
}

/// Where a search stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchStatus {
    Found,
    Finished,
    /// Its steps ran out.
    Paused,
}

/// What the node at one position must satisfy.
#[derive(Clone, Copy)]
struct Constraint {
    /// The earlier position among whose neighbours it is sought.
    anchor: usize,
    /// The position that it could swap with, and whose node it must therefore exceed.
    symmetric: Option<usize>,
    /// The marks that matter, and those of them that must be set.
    checked: u8,
    wanted: u8,
}

impl Constraint {
    fn new(shape: Shape, edges: &[(usize, usize)], position: usize) -> Self {
        let linked = |other: usize| edges.contains(&(other, position)) || edges.contains(&(position, other));
        let anchor = (0..position).rfind(|&other| linked(other)).unwrap_or(0);
        let symmetric = match (shape, shape.form()) {
            (Shape::Paw, _) => (position == 2).then_some(1),
            (Shape::Diamond, _) => (position == 3).then_some(2),
            (_, Form::Path(_)) => None,
            (_, Form::Cycle(nodes)) => (position == nodes - 1).then_some(1),
            (_, Form::Star(_) | Form::Four(_)) => (position > 1).then(|| position - 1),
        };
        let (mut checked, mut wanted) = (USED, 0);
        for other in (0..position).filter(|&other| other != anchor && (linked(other) || shape.is_induced())) {
            checked |= 1 << other;
            wanted |= u8::from(linked(other)) << other;
        }
        Self { anchor, symmetric, checked, wanted }
    }
}

impl<'a> OccurrenceSearch<'a> {
    /// A search that is finished until it is started.
    pub fn new(graph: &'a Graph, shape: Shape) -> Self {
        let edges = shape.edges();
        let constraints: Vec<_> =
            (0..shape.node_count()).map(|position| Constraint::new(shape, &edges, position)).collect();
        let watched = constraints.iter().fold(0, |watched, constraint| watched | constraint.checked) & !USED;
        let marks = vec![0; graph.node_count()];
        Self {
            graph,
            shape,
            constraints,
            watched,
            marks,
            nodes: [0; MAX_SHAPE_NODES],
            untried: Default::default(),
            depth: 0,
        }
    }

    /// Goes to just before a root's first occurrence.
    pub fn start(&mut self, root: u32) {
        while self.depth > 0 {
            self.pop();
        }
        self.push(root);
    }

    /// Goes to just before the first occurrence that begins with these nodes, which must fit the shape.
    pub fn start_at(&mut self, prefix: &[u32]) {
        self.start(prefix[0]);
        for (position, &node) in prefix.iter().enumerate().skip(1) {
            self.skip_candidates(position, |candidate| candidate < node);
            if position + 1 < prefix.len() {
                self.untried[position].start += 1;
                self.push(node);
            }
        }
    }

    /// Passes `skip` occurrences and stops at the next. Both that and the `steps` allowed are counted down.
    pub fn advance(&mut self, skip: &mut u128, steps: &mut u64) -> SearchStatus {
        let lists = self.graph.lists().1;
        while self.depth > 0 {
            if *steps == 0 {
                return SearchStatus::Paused;
            }
            let (position, untried) = (self.depth, self.untried[self.depth].clone());
            let Constraint { checked, wanted, .. } = self.constraints[position];
            let fits = |&node: &u32| self.marks[node as usize] & checked == wanted;
            let is_last = position + 1 == self.constraints.len();
            let candidates = &lists[untried.clone()];
            let found = if is_last && *skip >= candidates.len() as u128 {
                *skip -= candidates.iter().filter(|&node| fits(node)).count() as u128;
                None
            } else {
                candidates.iter().position(fits)
            };
            let Some(passed) = found else {
                self.pop();
                *steps = steps.saturating_sub(candidates.len() as u64 + PLACING_STEPS);
                continue;
            };
            self.untried[position].start += passed + 1;
            self.nodes[position] = candidates[passed];
            let marked = if is_last { 0 } else { self.push(candidates[passed]) };
            *steps = steps.saturating_sub((passed + 2 * marked) as u64 + PLACING_STEPS);
            if is_last {
                let Some(fewer) = skip.checked_sub(1) else { return SearchStatus::Found };
                *skip = fewer;
            }
        }
        SearchStatus::Finished
    }

    /// The occurrence that was just found.
    pub fn nodes(&self) -> &[u32] {
        &self.nodes[..self.constraints.len()]
    }

    /// Where that occurrence's edge between two positions lies in the adjacency lists, in one direction or the other.
    pub fn arc(&self, earlier: usize, later: usize) -> usize {
        if self.constraints[later].anchor == earlier {
            return self.untried[later].start - 1;
        }
        let (from, to) = (self.nodes[earlier], self.nodes[later]);
        self.graph.lists().0[from as usize] as usize
            + self.graph.neighbours(from).partition_point(|&node| node < to)
    }

    /// Fills the next position, which is not the last, and says how many neighbours that marked.
    fn push(&mut self, node: u32) -> usize {
        self.nodes[self.depth] = node;
        let marked = self.toggle_marks(self.depth);
        self.depth += 1;
        let Constraint { anchor, symmetric, .. } = self.constraints[self.depth];
        let offsets = &self.graph.lists().0[self.nodes[anchor] as usize..];
        self.untried[self.depth] = offsets[0] as usize..offsets[1] as usize;
        if let Some(symmetric) = symmetric.map(|symmetric| self.nodes[symmetric]) {
            self.skip_candidates(self.depth, |candidate| candidate <= symmetric);
        }
        marked
    }

    fn pop(&mut self) {
        self.depth -= 1;
        self.toggle_marks(self.depth);
    }

    fn toggle_marks(&mut self, position: usize) -> usize {
        let node = self.nodes[position];
        self.marks[node as usize] ^= USED;
        let bit = self.watched & 1u8.unbounded_shl(position as u32);
        let neighbours = if bit == 0 { &[] } else { self.graph.neighbours(node) };
        neighbours.iter().for_each(|&neighbour| self.marks[neighbour as usize] ^= bit);
        neighbours.len()
    }

    fn skip_candidates(&mut self, position: usize, too_low: impl Fn(u32) -> bool) {
        let untried = &mut self.untried[position];
        untried.start +=
            self.graph.lists().1[untried.clone()].partition_point(|&candidate| too_low(candidate));
    }
}
