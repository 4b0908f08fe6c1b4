//! LSEK with each root's label refined by its neighbourhood. It is our addition to the paper.

use crate::kernel::{
    base_kernel::BaseKernel,
    spec::{Features, KernelPart, MethodSpec, ParameterGrid, Uses},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Labeled subgraph entropy with context",
    uses: &[Uses::Shapes, Uses::Entropy, Uses::Context, Uses::EdgeLabels],
    rounds: 3,
    grid: ParameterGrid::Context(&[0, 1, 2, 3]),
    parts: &[KernelPart::only(Features::Graphlets, Some(BaseKernel::MinMax))],
};
