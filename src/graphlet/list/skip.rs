//! Finding where a late occurrence lies by counting whole branches of the search.

use itertools::izip;

use crate::{
    base::{Form, Shape},
    graph::Graph,
    graphlet::{counter::Counter, plan::seconds, stars::binomial},
};

/// About how many steps of counting a browser takes in a second.
const STEPS_A_SECOND: f64 = 5e8;

/// Where counting shows an occurrence to lie.
pub enum Narrowed {
    /// It comes after `skip` others that begin with these nodes.
    Within { prefix: Vec<u32>, skip: u128 },
    /// The root has too few occurrences.
    PastTheEnd,
    /// The shape's branches have no formula, or the steps ran out.
    Unknown,
}

/// Looks for the occurrence that comes after `skip` others of this root.
pub fn narrow(graph: &Graph, shape: Shape, root: u32, skip: u128, steps: u64) -> Narrowed {
    let narrowed = match (shape, shape.form()) {
        (Shape::Star3, _) => induced_star(graph, root, skip, steps),
        (_, Form::Star(leaves)) => Some(star(graph, leaves, root, skip)),
        (Shape::Path5 | Shape::Cycle5 | Shape::Cycle6, _) => path_or_cycle(graph, shape, root, skip, steps),
        _ => None,
    };
    narrowed.unwrap_or(Narrowed::Unknown)
}

/// Whether a branch of this size holds the occurrence. If not, it is skipped.
fn contains_or_skip(branch: u128, skip: &mut u128) -> bool {
    skip.checked_sub(branch).map(|fewer| *skip = fewer).is_none()
}

fn star(graph: &Graph, leaves: usize, root: u32, mut skip: u128) -> Narrowed {
    let (mut prefix, neighbours) = (vec![root], graph.neighbours(root));
    for (later, &leaf) in (0..neighbours.len()).rev().zip(neighbours) {
        if binomial(later, leaves - prefix.len()).is_none_or(|branch| contains_or_skip(branch, &mut skip)) {
            prefix.push(leaf);
            if prefix.len() > leaves {
                return Narrowed::Within { prefix, skip };
            }
        }
    }
    Narrowed::PastTheEnd
}

/// Finds the first leaf. Each costs the root's degree and triangles.
fn induced_star(graph: &Graph, root: u32, mut skip: u128, mut steps: u64) -> Option<Narrowed> {
    let leaves = graph.neighbours(root);
    let mut indices = vec![0; graph.node_count()];
    (0..).zip(leaves).for_each(|(index, &leaf)| indices[leaf as usize] = index);
    let later_links = |(index, &leaf): (u32, &u32)| -> Vec<u32> {
        graph
            .neighbours(leaf)
            .iter()
            .map(|&other| indices[other as usize])
            .filter(|&other| other > index)
            .collect()
    };
    let links: Vec<_> = (0..).zip(leaves).map(later_links).collect();
    let mut allowed = vec![true; leaves.len()];
    for (first, &leaf) in leaves.iter().enumerate() {
        links[first].iter().for_each(|&other| allowed[other as usize] = false);
        let mut branch = binomial(leaves.len() - first - 1 - links[first].len(), 2)?;
        for second in (first + 1..leaves.len()).filter(|&second| allowed[second]) {
            branch -= links[second].iter().filter(|&&third| allowed[third as usize]).count() as u128;
            steps = steps.checked_sub(1 + links[second].len() as u64)?;
        }
        if contains_or_skip(branch, &mut skip) {
            return Some(Narrowed::Within { prefix: vec![root, leaf], skip });
        }
        links[first].iter().for_each(|&other| allowed[other as usize] = true);
    }
    Some(Narrowed::PastTheEnd)
}

/// Finds all the nodes of a short path or cycle. Each neighbour of the root costs a few passes over the edges.
fn path_or_cycle(graph: &Graph, shape: Shape, root: u32, mut skip: u128, mut steps: u64) -> Option<Narrowed> {
    let mut triangles = vec![0; graph.node_count()];
    if shape == Shape::Cycle6 {
        steps = steps.checked_sub((seconds(graph, &[Shape::Triangle]) * STEPS_A_SECOND) as u64)?;
        let counts = Counter::new(&[Shape::Triangle]).count(graph).ok()?;
        counts.for_each(Shape::Triangle, |node, count| triangles[node as usize] = count as i64);
    }
    let steps_a_branch = (shape.node_count() - 2) * 2 * (graph.edge_count() + 2 * graph.node_count());
    for &second in graph.neighbours(root) {
        steps = steps.checked_sub(steps_a_branch as u64)?;
        let mut prefix = vec![root, second];
        while prefix.len() < shape.node_count() {
            let branches = Remainder { graph, prefix: &prefix }.completions(shape, &triangles);
            let mut candidates = graph.neighbours(prefix[prefix.len() - 1]).iter();
            let Some(&next) =
                candidates.find(|&&next| contains_or_skip(branches[next as usize] as u128, &mut skip))
            else {
                break;
            };
            prefix.push(next);
        }
        if prefix.len() == shape.node_count() {
            return Some(Narrowed::Within { prefix, skip });
        }
    }
    Some(Narrowed::PastTheEnd)
}

/// A graph without the first two or more nodes of a path or cycle.
struct Remainder<'a> {
    graph: &'a Graph,
    prefix: &'a [u32],
}

impl Remainder<'_> {
    /// For each node, the ways to finish the shape if it came next. At most three more may be missing.
    fn completions(&self, shape: Shape, triangles: &[i64]) -> Vec<i64> {
        let Self { graph, prefix } = *self;
        let missing = shape.node_count() - prefix.len() - 1;
        let mut ends = vec![i64::from(shape == Shape::Path5); graph.node_count()];
        graph
            .neighbours(prefix[0])
            .iter()
            .filter(|&&end| end > prefix[1])
            .for_each(|&end| ends[end as usize] = 1);
        let ends = self.without_prefix(ends);
        if missing == 0 {
            return ends;
        }
        let one = self.sum_neighbours(&ends);
        if missing == 1 {
            return one;
        }
        let beside_prefix = self.links_to_prefix();
        let degrees =
            || izip!(graph.nodes(), &beside_prefix).map(|(node, lost)| graph.degree(node) as i64 - lost);
        let mut two = self.sum_neighbours(&one);
        izip!(&mut two, degrees(), &ends).for_each(|(walks, d, end)| *walks -= d * end);
        if missing == 2 {
            return two;
        }
        // A candidate that could also end the cycle forms a triangle with the prefix, and must not close another.
        let lost_triangles = self.sum_neighbours(&beside_prefix);
        let mut three = self.sum_neighbours(&two);
        for (walks, d, one, end, t, lost) in
            izip!(&mut three, degrees(), one, ends, triangles, lost_triangles)
        {
            *walks -= (d - 1) * one + 2 * end * (t - lost - 1);
        }
        three
    }

    fn links_to_prefix(&self) -> Vec<i64> {
        let mut links = vec![0; self.graph.node_count()];
        self.prefix
            .iter()
            .flat_map(|&node| self.graph.neighbours(node))
            .for_each(|&node| links[node as usize] += 1);
        self.without_prefix(links)
    }

    fn sum_neighbours(&self, values: &[i64]) -> Vec<i64> {
        let sum = |node| self.graph.neighbours(node).iter().map(|&other| values[other as usize]).sum();
        self.without_prefix(self.graph.nodes().map(sum).collect())
    }

    fn without_prefix(&self, mut values: Vec<i64>) -> Vec<i64> {
        self.prefix.iter().for_each(|&node| values[node as usize] = 0);
        values
    }
}
