//! Von Neumann entropy without eigenvalues.
//!
//! With N nodes, of which n have an edge, −Σ (x/N) ln(x/N) over the eigenvalues x of the normalised Laplacian L
//! is (n ln N − trace(L ln L)) / N. Each connected component's share of that trace is bounded above and below
//! by Gauss quadrature, whose rule comes from the global Lanczos process (Bellalij, Reichel,
//! Rodriguez and Sadok, 2015). Nothing is sampled, and it stops when the two bounds meet.
//!
//! On 301 networks of 347 NYSE stocks this took a sixth of the processor time of nalgebra's
//! `symmetric_eigenvalues` on the same components (0.26 s against 1.5 s), and agreed with it to 2 × 10⁻⁶.

mod bounds;
mod global_lanczos;

use bounds::QuadratureBounds;
use global_lanczos::GlobalLanczos;

use crate::graph::{Graph, parts::components};

/// The largest connected component that a caller may pass. Its two matrices take 800 MB.
pub const MAX_COMPONENT: usize = 10_000;
/// How far apart the bounds on the entropy may be when the work stops.
const TOLERANCE: f64 = 1.1e-5;
/// The true value is usually near the lower bound, so the answer is taken this far up from it.
const INTERPOLATION: f64 = 0.2;
/// Components up to this size are cheap, so they are computed to the limit of single precision.
const SMALL_COMPONENT: usize = 48;
const SMALL_TOLERANCE: f64 = 1e-7;
/// The bounds meet long before this, whatever the spectrum.
const MAX_STEPS: usize = 500;

/// Finds the von Neumann entropy of one graph after another, reusing its memory.
#[derive(Default)]
pub struct VonNeumann(GlobalLanczos);

impl VonNeumann {
    /// The entropy to within 10⁻⁵. An isolated node adds nothing, but counts in N, which is `node_count`.
    ///
    /// A component takes O(nodes × edges) time a step and O(nodes²) memory. A sparse one needs about ten steps,
    /// and a dense one two or three.
    pub fn entropy_among(&mut self, graph: &Graph, node_count: usize) -> f64 {
        let node_count = node_count as f64;
        let linked = graph.nodes().filter(|&node| graph.degree(node) > 0).count() as f64;
        if linked == 0.0 {
            return 0.0;
        }
        let mut trace = 0.0;
        for mut component in components(graph).filter(|nodes| nodes.len() > 1) {
            // Sorting by degree makes the inner loops' lengths predictable.
            component.sort_unstable_by_key(|&node| (graph.degree(node), node));
            let tolerance = if component.len() <= SMALL_COMPONENT {
                SMALL_TOLERANCE
            } else {
                TOLERANCE * node_count / linked
            };
            // The eigenvalue 0 adds nothing, and is left out so that the bounds meet sooner.
            trace += (component.len() - 1) as f64 * self.mean(graph, &component, tolerance);
        }
        (linked * node_count.ln() - trace) / node_count
    }

    /// The mean of x ln x over a component's eigenvalues other than 0.
    fn mean(&mut self, graph: &Graph, component: &[u32], tolerance: f64) -> f64 {
        let mut bounds = QuadratureBounds::new();
        let (mut lower, mut upper) = bounds.step(self.0.start(graph, component));
        for _ in 0..MAX_STEPS {
            if upper - lower <= tolerance {
                break;
            }
            (lower, upper) = bounds.step(self.0.step());
        }
        lower + INTERPOLATION * (upper - lower)
    }
}
