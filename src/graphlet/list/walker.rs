use std::ops::Range;

use crate::{
    base::{Form, Shape},
    graph::Graph,
    graphlet::search::MAX_NODES,
};

/// The mark of a node that is already in the occurrence. The lower bits say which places it is linked to.
const USED: u8 = 1 << 7;

/// What trying a node costs beyond looking at it, in steps.
const PLACING_STEPS: u64 = 4;

/// A depth-first search for a shape's occurrences that can be paused, or started anywhere.
pub struct Walker<'a> {
    pub graph: &'a Graph,
    pub shape: Shape,
    /// For each place in the shape. The root's is not used.
    rules: Vec<Rule>,
    /// A bit for each place whose neighbours some rule asks about.
    watched: u8,
    marks: Vec<u8>,
    nodes: [u32; MAX_NODES],
    /// For each place, its untried candidates, as a range of all the adjacency lists.
    untried: [Range<usize>; MAX_NODES],
    /// How many places are filled and marked.
    placed: usize,
}

/// Where a search stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Found,
    Finished,
    /// Its steps ran out.
    Paused,
}

/// What the node at one place must satisfy.
#[derive(Clone, Copy)]
struct Rule {
    /// The earlier place among whose neighbours it is sought.
    anchor: usize,
    /// The place that it could swap with, and whose node it must therefore exceed.
    twin: Option<usize>,
    /// The marks that matter, and those of them that must be set.
    checked: u8,
    wanted: u8,
}

impl Rule {
    fn new(shape: Shape, edges: &[(usize, usize)], place: usize) -> Self {
        let linked = |other: usize| edges.contains(&(other, place)) || edges.contains(&(place, other));
        let anchor = (0..place).rfind(|&other| linked(other)).unwrap_or(0);
        let twin = match (shape, shape.form()) {
            (Shape::Paw, _) => (place == 2).then_some(1),
            (Shape::Diamond, _) => (place == 3).then_some(2),
            (_, Form::Path(_)) => None,
            (_, Form::Cycle(nodes)) => (place == nodes - 1).then_some(1),
            (_, Form::Star(_) | Form::Four(_)) => (place > 1).then(|| place - 1),
        };
        let (mut checked, mut wanted) = (USED, 0);
        for other in (0..place).filter(|&other| other != anchor && (linked(other) || shape.is_induced())) {
            checked |= 1 << other;
            wanted |= u8::from(linked(other)) << other;
        }
        Self { anchor, twin, checked, wanted }
    }
}

impl<'a> Walker<'a> {
    /// A search that is finished until it is started.
    pub fn new(graph: &'a Graph, shape: Shape) -> Self {
        let edges = shape.edges();
        let rules: Vec<_> = (0..shape.node_count()).map(|place| Rule::new(shape, &edges, place)).collect();
        let watched = rules.iter().fold(0, |watched, rule| watched | rule.checked) & !USED;
        let marks = vec![0; graph.node_count()];
        Self {
            graph,
            shape,
            rules,
            watched,
            marks,
            nodes: [0; MAX_NODES],
            untried: Default::default(),
            placed: 0,
        }
    }

    /// Goes to just before a root's first occurrence.
    pub fn start(&mut self, root: u32) {
        while self.placed > 0 {
            self.retreat();
        }
        self.place(root);
    }

    /// Goes to just before the first occurrence that begins with these nodes, which must fit the shape.
    pub fn start_at(&mut self, prefix: &[u32]) {
        self.start(prefix[0]);
        for (place, &node) in prefix.iter().enumerate().skip(1) {
            self.pass_over(place, |candidate| candidate < node);
            if place + 1 < prefix.len() {
                self.untried[place].start += 1;
                self.place(node);
            }
        }
    }

    /// Passes `skip` occurrences and stops at the next. Both that and the `steps` allowed are counted down.
    pub fn advance(&mut self, skip: &mut u128, steps: &mut u64) -> Progress {
        let lists = self.graph.lists().1;
        while self.placed > 0 {
            if *steps == 0 {
                return Progress::Paused;
            }
            let (place, untried) = (self.placed, self.untried[self.placed].clone());
            let Rule { checked, wanted, .. } = self.rules[place];
            let fits = |&node: &u32| self.marks[node as usize] & checked == wanted;
            let is_last = place + 1 == self.rules.len();
            let candidates = &lists[untried.clone()];
            let found = if is_last && *skip >= candidates.len() as u128 {
                *skip -= candidates.iter().filter(|&node| fits(node)).count() as u128;
                None
            } else {
                candidates.iter().position(fits)
            };
            let Some(passed) = found else {
                self.retreat();
                *steps = steps.saturating_sub(candidates.len() as u64 + PLACING_STEPS);
                continue;
            };
            self.untried[place].start += passed + 1;
            self.nodes[place] = candidates[passed];
            let marked = if is_last { 0 } else { self.place(candidates[passed]) };
            *steps = steps.saturating_sub((passed + 2 * marked) as u64 + PLACING_STEPS);
            if is_last {
                let Some(fewer) = skip.checked_sub(1) else { return Progress::Found };
                *skip = fewer;
            }
        }
        Progress::Finished
    }

    /// The occurrence that was just found.
    pub fn nodes(&self) -> &[u32] {
        &self.nodes[..self.rules.len()]
    }

    /// Where that occurrence's edge between two places lies in the adjacency lists, in one direction or the other.
    pub fn arc(&self, earlier: usize, later: usize) -> usize {
        if self.rules[later].anchor == earlier {
            return self.untried[later].start - 1;
        }
        let (from, to) = (self.nodes[earlier], self.nodes[later]);
        self.graph.lists().0[from as usize] as usize
            + self.graph.neighbours(from).partition_point(|&node| node < to)
    }

    /// Fills the next place, which is not the last, and says how many neighbours that marked.
    fn place(&mut self, node: u32) -> usize {
        self.nodes[self.placed] = node;
        let marked = self.toggle_marks(self.placed);
        self.placed += 1;
        let Rule { anchor, twin, .. } = self.rules[self.placed];
        let offsets = &self.graph.lists().0[self.nodes[anchor] as usize..];
        self.untried[self.placed] = offsets[0] as usize..offsets[1] as usize;
        if let Some(twin) = twin.map(|twin| self.nodes[twin]) {
            self.pass_over(self.placed, |candidate| candidate <= twin);
        }
        marked
    }

    fn retreat(&mut self) {
        self.placed -= 1;
        self.toggle_marks(self.placed);
    }

    fn toggle_marks(&mut self, place: usize) -> usize {
        let node = self.nodes[place];
        self.marks[node as usize] ^= USED;
        let bit = self.watched & 1u8.unbounded_shl(place as u32);
        let neighbours = if bit == 0 { &[] } else { self.graph.neighbours(node) };
        neighbours.iter().for_each(|&neighbour| self.marks[neighbour as usize] ^= bit);
        neighbours.len()
    }

    fn pass_over(&mut self, place: usize, too_low: impl Fn(u32) -> bool) {
        let untried = &mut self.untried[place];
        untried.start +=
            self.graph.lists().1[untried.clone()].partition_point(|&candidate| too_low(candidate));
    }
}
