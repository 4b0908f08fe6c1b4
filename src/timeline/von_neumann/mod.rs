//! Von Neumann entropy without eigenvalues.
//!
//! With N nodes, of which n have an edge, −Σ (x/N) ln(x/N) over the eigenvalues x of the normalised Laplacian L
//! is (n ln N − trace(L ln L)) / N. Each connected component's share of that trace is closed in from both sides
//! by Gauss quadrature, whose rule comes from the Lanczos process run on whole matrices (Bellalij, Reichel,
//! Rodriguez and Sadok, 2015). Nothing is sampled, and it stops when the two bounds meet.

mod bounds;
mod lanczos;

use bounds::Bounds;
use lanczos::Lanczos;

use crate::graph::{Graph, parts::components};

/// How far apart the bounds on the entropy may be when the work stops.
const GAP: f64 = 1.1e-5;
/// The true value is usually near the lower bound, so the answer is taken this far up from it.
const LEAN: f64 = 0.2;
/// Components up to this size cost so little that they are taken as far as single precision goes.
const SMALL: usize = 48;
const SMALL_GAP: f64 = 1e-7;
/// The bounds meet long before this, whatever the spectrum.
const MOST_STEPS: usize = 500;

/// Finds the von Neumann entropy of one graph after another, reusing its memory.
#[derive(Default)]
pub struct VonNeumann(Lanczos);

impl VonNeumann {
    /// The entropy to within 10⁻⁵. An isolated node adds nothing, but counts in N.
    ///
    /// A component takes O(nodes × edges) time a step and O(nodes²) memory. A sparse one needs about ten steps,
    /// and a dense one two or three.
    pub fn entropy(&mut self, graph: &Graph) -> f64 {
        let all = graph.node_count() as f64;
        let linked = graph.nodes().filter(|&node| graph.degree(node) > 0).count() as f64;
        if linked == 0.0 {
            return 0.0;
        }
        let mut trace = 0.0;
        for mut component in components(graph).filter(|nodes| nodes.len() > 1) {
            // Rows of one length make loops predictable.
            component.sort_unstable_by_key(|&node| (graph.degree(node), node));
            let gap = if component.len() <= SMALL { SMALL_GAP } else { GAP * all / linked };
            // The eigenvalue 0 adds nothing, and is left out so that the bounds meet sooner.
            trace += (component.len() - 1) as f64 * self.mean(graph, &component, gap);
        }
        (linked * all.ln() - trace) / all
    }

    /// The mean of x ln x over a component's eigenvalues other than 0.
    fn mean(&mut self, graph: &Graph, component: &[u32], gap: f64) -> f64 {
        let mut bounds = Bounds::new();
        let (mut lower, mut upper) = bounds.step(self.0.start(graph, component));
        for _ in 0..MOST_STEPS {
            if upper - lower <= gap {
                break;
            }
            (lower, upper) = bounds.step(self.0.step());
        }
        lower + LEAN * (upper - lower)
    }
}
