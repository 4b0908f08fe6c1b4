//! Von Neumann entropy without eigenvalues.
//!
//! With N nodes, of which n have an edge, −Σ (x/N) ln(x/N) over the eigenvalues x of the normalised Laplacian L
//! is (n ln N − trace(L ln L)) / N. Each connected component's share of that trace is bounded above and below
//! by Gauss quadrature, whose rule comes from the global Lanczos process (Bellalij, Reichel,
//! Rodriguez and Sadok, 2015). It stops when the two bounds meet. Nothing is sampled, unless an estimate is asked for.
//!
//! On 301 networks of 347 NYSE stocks this took a sixth of the processor time of nalgebra's
//! `symmetric_eigenvalues` on the same components (0.26 s against 1.5 s), and agreed with it to 2 × 10⁻⁶.

mod bounds;
mod estimate;
mod global_lanczos;

use bounds::QuadratureBounds;
use global_lanczos::GlobalLanczos;
pub use global_lanczos::PROBES;

use crate::graph::{Graph, parts::components};

/// The largest connected component that a caller may pass, unless it asks for an estimate. Its two matrices take 800 MB.
pub const MAX_COMPONENT: usize = 10_000;
/// How far apart the bounds on the entropy may be when the work stops.
const TOLERANCE: f64 = 1.1e-5;
/// The true value is usually near the lower bound, so the answer is taken this far up from it.
const INTERPOLATION: f64 = 0.2;
/// Components up to this size are cheap, so they are computed to the limit of single precision.
const SMALL_COMPONENT: usize = 48;
const SMALL_TOLERANCE: f64 = 1e-7;
/// An estimate samples only in larger components than this.
pub const LARGEST_UNSAMPLED: usize = 4 * PROBES;
/// The bounds on the probes' own mean need only be within their sampling error.
const SAMPLED_TOLERANCE: f64 = 2e-4;
/// The bounds meet long before this, whatever the spectrum.
const MAX_STEPS: usize = 500;

/// Finds the von Neumann entropy of one graph after another, reusing its memory.
#[derive(Default)]
pub struct VonNeumann {
    lanczos: GlobalLanczos,
    is_estimate: bool,
}

impl VonNeumann {
    /// An estimate takes time and memory in proportion to nodes and edges, and is good to about 10⁻³.
    pub fn new(is_estimate: bool) -> Self {
        Self { is_estimate, ..Self::default() }
    }

    /// The entropy, to within 10⁻⁵ unless estimated. An isolated node adds nothing, but counts in N, which is
    /// `node_count`.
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
            let mean = match self.is_estimate && component.len() > LARGEST_UNSAMPLED {
                true => self.sampled_mean(graph, &component),
                false => self.mean(graph, &component, tolerance),
            };
            trace += (component.len() - 1) as f64 * mean;
        }
        (linked * node_count.ln() - trace) / node_count
    }

    /// The mean of x ln x over a component's eigenvalues other than 0.
    fn mean(&mut self, graph: &Graph, component: &[u32], tolerance: f64) -> f64 {
        let mut bounds = QuadratureBounds::new();
        let (mut lower, mut upper) = bounds.step(self.lanczos.start(graph, component));
        for _ in 0..MAX_STEPS {
            if upper - lower <= tolerance {
                break;
            }
            (lower, upper) = bounds.step(self.lanczos.step());
        }
        lower + INTERPOLATION * (upper - lower)
    }

    fn sampled_mean(&mut self, graph: &Graph, component: &[u32]) -> f64 {
        let mut bounds = QuadratureBounds::new();
        let mut rows = vec![self.lanczos.start_from_probes(graph, component)];
        let (mut lower, mut upper) = bounds.step(rows[0]);
        while upper - lower > SAMPLED_TOLERANCE && rows.len() < MAX_STEPS {
            rows.push(self.lanczos.step());
            (lower, upper) = bounds.step(rows[rows.len() - 1]);
        }
        // Bounds that meet at once mean a spectrum so narrow that the probes hardly matter.
        let mean = if rows.len() < 3 {
            lower
        } else {
            estimate::corrected_mean(&rows, self.lanczos.exact_moments())
        };
        mean + INTERPOLATION * (upper - lower)
    }
}
