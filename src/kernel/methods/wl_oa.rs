//! The Weisfeiler-Lehman optimal assignment kernel of Kriege, Giscard and Wilson (2016).

use crate::kernel::{
    base_kernel::BaseKernel,
    spec::{Features, KernelPart, MethodSpec, ParameterGrid, Uses},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Weisfeiler-Lehman optimal assignment",
    uses: &[Uses::Context, Uses::EdgeLabels],
    rounds: 3,
    grid: ParameterGrid::Context(&[0, 1, 2, 3]),
    parts: &[KernelPart::only(Features::LabelHistogram, Some(BaseKernel::Intersection))],
};
