//! A method with its parameters.

use serde::{Deserialize, Serialize};

use super::{methods::Method, spec::Uses};
use crate::{
    Result,
    base::Shape,
    entropy::{EntropyModel, FeatureScaler},
    graph::{Dataset, Refiner},
    settings::{
        BaseKernelParams, BaseKernelType, EdgeLabels, EntropyParams, Part, Scale, Seed, ShapeParams,
        domain::{ManyOf, OneOf, OrAuto, between},
        settings,
    },
};

settings! {
    /// How a graph becomes a vector.
    FeatureParams {
        /// The graph kernel to compute.
        method: Method = Method::Lsek, "method", "Method", OneOf;
        /// What is done to each entry before vectors are compared.
        scale: Scale = Scale::Asinh, "scale", "Scale", OneOf;
        /// Rounds in which each label takes in its neighbours' labels: by default 0, or 3 for lsek-context and wl-oa.
        context: Option<u32> = None, "context", "Context depth", OrAuto(between(0.0, 10.0).slider(0.0, 3.0, 1.0));
        /// Rounds of refinement in wl: by default 2.
        rounds: Option<u32> = None, "rounds", "Rounds", OrAuto(between(0.0, 10.0).slider(0.0, 5.0, 1.0));
        /// Whether refinement in lsek-context, wl and wl-oa uses the labels of edges, such as bonds.
        edge_labels: EdgeLabels = EdgeLabels::Off, "edge-labels", "Edge labels", OneOf;
        /// The parts of lsek-multiscale: by default all, and cross-validation also tries it without attributes.
        parts: Option<Vec<Part>> = None, "parts", "Parts", OrAuto(ManyOf);
    }
}

/// A graph kernel with its parameters, ready to be fitted. A method ignores the parameters that it does not have.
///
/// ```
/// use lsek::{BaseKernelType, GraphKernel, Method};
///
/// let graphs = lsek::read_graphs(["www/samples/MUTAG.zip"])?;
/// let gram = GraphKernel::new(Method::Lsek).fit(&graphs)?.gram()?;
/// assert!((gram.get(0, 1) - 0.6102312685).abs() < 1e-9);
///
/// let with_context = GraphKernel::new(Method::Lsek).base_kernel(BaseKernelType::Minmax).context(2)?;
/// assert!(with_context.context(99).is_err());
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraphKernel {
    pub(crate) shapes: ShapeParams,
    pub(crate) entropy: EntropyParams,
    pub(crate) features: FeatureParams,
    pub(crate) base: BaseKernelParams,
    pub(crate) seed: u32,
    /// Whether a number is to be learnt, which brings in [`Part::Linear`].
    pub(crate) for_values: bool,
}

impl Default for GraphKernel {
    fn default() -> Self {
        Self::new(Method::Lsek)
    }
}

impl GraphKernel {
    /// A method with its default parameters.
    pub fn new(method: Method) -> Self {
        Self {
            shapes: ShapeParams::default(),
            entropy: EntropyParams::default(),
            features: FeatureParams { method, ..FeatureParams::default() },
            base: BaseKernelParams::default(),
            seed: Seed::default().seed,
            for_values: false,
        }
    }

    /// The method that it computes.
    pub fn method(&self) -> Method {
        self.features.method
    }

    /// Counts these shapes, of which there must be at least one. The default is [`Shape::TWELVE`].
    pub fn shapes(self, shapes: &[Shape]) -> Result<Self> {
        Ok(Self { shapes: self.shapes.shapes(Some(shapes.to_vec()))?, ..self })
    }

    /// Sets the entropy's parameters, which together must give a positive ε.
    pub fn entropy(self, entropy: EntropyParams) -> Result<Self> {
        EntropyModel::new(&entropy)?;
        Ok(Self { entropy, ..self })
    }

    /// Sets what is done to each entry before vectors are compared. The default is [`Scale::Asinh`].
    pub fn scale(mut self, scale: Scale) -> Self {
        self.features.scale = scale;
        self
    }

    /// Refines labels by their neighbours for 0 to 10 rounds. Cross-validation then does not search them.
    pub fn context(self, rounds: u32) -> Result<Self> {
        Ok(Self { features: self.features.context(Some(rounds))?, ..self })
    }

    /// Sets the rounds of [`Method::Wl`], from 0 to 10. The default is 2.
    pub fn rounds(self, rounds: u32) -> Result<Self> {
        Ok(Self { features: self.features.rounds(Some(rounds))?, ..self })
    }

    /// Sets whether [`Method::LsekContext`], [`Method::Wl`] and [`Method::WlOa`] use edge labels. By default they do not.
    pub fn edge_labels(mut self, used: bool) -> Self {
        self.features.edge_labels = if used { EdgeLabels::On } else { EdgeLabels::Off };
        self
    }

    /// Keeps only these parts of [`Method::LsekMultiscale`], of which there must be at least one.
    pub fn parts(self, parts: &[Part]) -> Result<Self> {
        Ok(Self { features: self.features.parts(Some(parts.to_vec()))?, ..self })
    }

    /// Sets how two vectors are compared. The default is [`BaseKernelType::Rbf`].
    pub fn base_kernel(mut self, base: BaseKernelType) -> Self {
        self.base.base = base;
        self
    }

    /// Fixes gamma, which is otherwise scaled to the training graphs and searched by cross-validation.
    pub fn gamma(self, gamma: f64) -> Result<Self> {
        Ok(Self { base: self.base.gamma(Some(gamma))?, ..self })
    }

    /// Multiplies gamma by a factor from 0.001 to 1000.
    pub fn gamma_factor(self, factor: f64) -> Result<Self> {
        Ok(Self { base: self.base.gamma_factor(factor)?, ..self })
    }

    /// Sets the power of the polynomial kernel, from 1 to 10. The default is 3.
    pub fn degree(self, degree: u32) -> Result<Self> {
        Ok(Self { base: self.base.degree(degree)?, ..self })
    }

    /// Sets the constant of the polynomial or sigmoid kernel. The defaults are 1 and 0.
    pub fn offset(self, offset: f64) -> Result<Self> {
        Ok(Self { base: self.base.offset(Some(offset))?, ..self })
    }

    /// Sets the seed of a method that samples. The default is 1.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The same kernel, with every parameter that its method ignores at the default.
    pub(crate) fn canonical(&self) -> Self {
        let mut kernel = Self::new(self.method());
        for setting in self.method().spec().uses {
            match setting {
                Uses::Shapes => kernel.shapes = self.shapes.clone(),
                Uses::Entropy => kernel.entropy = self.entropy.clone(),
                Uses::Scale => kernel.features.scale = self.features.scale,
                Uses::Context => kernel.features.context = self.features.context,
                Uses::Rounds => kernel.features.rounds = self.features.rounds,
                Uses::EdgeLabels => kernel.features.edge_labels = self.features.edge_labels,
                Uses::Parts => {
                    kernel.features.parts = self.features.parts.clone();
                    kernel.for_values = self.for_values;
                }
                Uses::BaseKernel => kernel.base = self.base.clone(),
                Uses::Seed => kernel.seed = self.seed,
            }
        }
        kernel
    }

    /// The rounds of label refinement.
    pub(crate) fn round_count(&self) -> usize {
        let FeatureParams { context, rounds, .. } = self.canonical().features;
        context.or(rounds).unwrap_or(self.method().spec().rounds) as usize
    }

    /// An empty dictionary for refining a training set's labels.
    pub(crate) fn refiner(&self, training: &Dataset) -> Refiner {
        let is_on =
            self.method().uses(Uses::Parts) || self.canonical().features.edge_labels == EdgeLabels::On;
        Refiner::new(self.round_count()).with_edge_labels(is_on && !training.edge_labels.is_empty())
    }

    /// What turns this kernel's graphlet counts into features.
    pub(crate) fn scaler(&self) -> Result<FeatureScaler> {
        let entropy = self.method().uses(Uses::Entropy).then(|| EntropyModel::new(&self.entropy));
        Ok(FeatureScaler::new(entropy.transpose()?, self.canonical().features.scale))
    }
}
