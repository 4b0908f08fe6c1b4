//! The histogram of node labels, which ignores the edges.

use crate::kernel::{
    base_kernel::BaseKernel,
    spec::{Features, KernelPart, MethodSpec, ParameterGrid},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Node label histogram",
    uses: &[],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::LabelHistogram, Some(BaseKernel::Cosine))],
};
