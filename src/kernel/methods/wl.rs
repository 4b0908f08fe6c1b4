//! The Weisfeiler-Lehman subtree kernel of Shervashidze and others (2011).

use crate::kernel::{
    base_kernel::BaseKernel,
    spec::{Features, KernelPart, MethodSpec, ParameterGrid, Uses},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Weisfeiler-Lehman subtree",
    uses: &[Uses::Rounds, Uses::EdgeLabels],
    rounds: 2,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::LabelHistogram, Some(BaseKernel::Cosine))],
};
