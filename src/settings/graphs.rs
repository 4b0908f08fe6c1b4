//! The settings of graph kernels and kernel PCA.

use super::{
    domain::{ManyOf, OneOf, OrAuto, between},
    table::{choices, settings},
};
use crate::base::{Shape, limits};

settings! {
    /// Which shapes are counted.
    ShapeParams {
        /// The shapes to count: by default the first twelve, or for a market the triangle.
        shapes: Option<Vec<Shape>> = None, "shapes", "Shapes", OrAuto(ManyOf);
    }
}

impl ShapeParams {
    /// The shapes to count in a set of graphs.
    pub fn for_graphs(&self) -> &[Shape] {
        self.shapes.as_deref().unwrap_or(Shape::TWELVE)
    }

    /// The shapes to count in market networks.
    pub fn for_market(&self) -> &[Shape] {
        self.shapes.as_deref().unwrap_or(&[Shape::Triangle])
    }
}

settings! {
    /// The physical parameters of the entropy (Equation 3 of the paper). All six act through one number, `a`.
    ///
    /// ```
    /// let shallow = lsek::EntropyParams::default().depth(1.0)?;
    /// assert!(shallow.dr(0.0).is_err());
    /// # Ok::<(), lsek::Error>(())
    /// ```
    EntropyParams {
        /// The inverse temperature of the gas by which the entropy models the graph.
        beta: f64 = 1.0, "beta", "Inverse temperature β", between(0.0, 1000.0).slider(0.1, 10.0, 0.1);
        /// How strongly two linked nodes attract: the depth of the Lennard-Jones well.
        depth: f64 = 12.0, "depth", "Well depth", between(0.0, 1000.0).slider(0.1, 15.0, 0.1);
        /// The distance at which two linked nodes stop repelling each other.
        sigma: f64 = 1.0, "sigma", "Contact distance σ", between(0.001, 1000.0).slider(0.5, 2.0, 0.01);
        /// The shortest distance in the sum over the well.
        r_min: f64 = 1.0, "r-min", "Shortest distance", between(0.001, 1000.0).slider(0.5, 2.0, 0.05);
        /// The longest distance in the sum over the well.
        r_max: f64 = 3.0, "r-max", "Longest distance", between(0.001, 1000.0).slider(2.0, 6.0, 0.1);
        /// The step between the distances in that sum.
        dr: f64 = 0.1, "dr", "Distance step", between(0.001, 1000.0).slider(0.01, 0.5, 0.01);
    }
}

choices! {
    /// What is done to an entry before vectors are compared.
    Scale {
        /// Compress large entries, so that common shapes do not drown rare ones.
        Asinh,
        /// Leave entries as they are, as the paper does.
        None,
    }
}

choices! {
    /// Whether refinement tells neighbours apart by the labels of their edges.
    EdgeLabels {
        /// Only the labels of nodes count.
        Off,
        /// A neighbour over a double bond differs from one over a single bond.
        On,
    }
}

choices! {
    /// The parts that `lsek-multiscale` adds up.
    Part {
        /// How many nodes bear each label, from the node itself to three steps around it.
        Nodes,
        /// The entropies of labeled graphlets.
        Graphlets,
        /// How many pairs of nodes lie at each distance.
        Paths,
        /// The numbers on the nodes, where the data has them.
        Attributes,
        /// For a numeric target, a term that adds up over nodes.
        Linear,
    }
}

choices! {
    /// A similarity between two vectors x and y.
    BaseKernelType {
        /// exp(−γ |x − y|²): near 1 for close vectors and near 0 for distant ones.
        Rbf,
        /// x·y, which makes kernel PCA plain PCA.
        Linear,
        /// (γ x·y + c) to the power of the degree.
        Poly,
        /// tanh(γ x·y + c), which is not positive definite.
        Sigmoid,
        /// The sum of the smaller of each two entries over the sum of the larger.
        Minmax,
    }
}

impl BaseKernelType {
    pub(crate) fn has_gamma(self) -> bool {
        matches!(self, Self::Rbf | Self::Poly | Self::Sigmoid)
    }

    /// The default of the constant c, for the kernels that have one.
    pub(crate) fn default_offset(self) -> Option<f64> {
        match self {
            Self::Poly => Some(1.0),
            Self::Sigmoid => Some(0.0),
            _ => None,
        }
    }
}

settings! {
    /// How two vectors are compared.
    BaseKernelParams {
        /// The similarity between two graphs' vectors.
        base: BaseKernelType = BaseKernelType::Rbf, "kernel", "Base kernel", OneOf;
        /// How fast similarity changes with distance; auto scales it to the data.
        gamma: Option<f64> = None, "gamma", "Gamma γ", OrAuto(between(0.0, 1e12));
        /// A factor on gamma, for trying narrower or wider kernels than the data suggest.
        gamma_factor: f64 = 1.0, "gamma-factor", "Factor on γ", between(0.001, 1000.0).slider(0.05, 4.0, 0.05);
        /// The power of the poly kernel.
        degree: u32 = 3, "degree", "Degree", between(1.0, 10.0).slider(1.0, 6.0, 1.0);
        /// The constant c: by default 1 for poly and 0 for sigmoid.
        offset: Option<f64> = None, "offset", "Constant c", OrAuto(between(-1000.0, 1000.0));
    }
}

settings! {
    /// How kernel PCA is approximated.
    KpcaParams {
        /// How many graphs stand in for the set in kernel PCA: by default all, or 2,000 in a set of over 8,000.
        landmarks: Option<u32> = None, "landmarks", "Landmarks", OrAuto(between(10.0, limits::EXACT_GRAM as f64));
    }
}

settings! {
    /// The random copies that a graph's counts are compared with.
    RewiringParams {
        /// How many rewired copies the counts are compared with.
        copies: u32 = 100, "copies", "Rewired copies", between(2.0, 10_000.0);
        /// How many swaps of two edges' ends are attempted in a copy, for each edge.
        swaps: u32 = 20, "swaps", "Swaps for each edge", between(1.0, 1000.0);
    }
}

settings! {
    /// The seed of every random choice.
    Seed {
        /// The same seed gives the same folds, samples, landmarks and rewired copies.
        seed: u32 = 1, "seed", "Seed", between(0.0, u32::MAX.into());
    }
}
