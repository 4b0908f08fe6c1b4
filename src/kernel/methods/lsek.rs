//! The Labeled Subgraph Entropy Kernel of Sun, Ai, Zhang and Hancock (2023).

use crate::kernel::spec::{Features, KernelPart, MethodSpec, ParameterGrid, Uses};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Labeled subgraph entropy",
    uses: &[Uses::Shapes, Uses::Entropy, Uses::Scale, Uses::BaseKernel, Uses::Context],
    rounds: 0,
    grid: ParameterGrid::Gamma(&[0.25, 1.0, 4.0]),
    parts: &[KernelPart::only(Features::Graphlets, None)],
};
