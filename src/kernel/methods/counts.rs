//! LSEK with plain counts, a control that shows what the entropy adds.

use super::lsek;
use crate::kernel::spec::{MethodSpec, Uses};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Labeled graphlet counts",
    uses: &[Uses::Shapes, Uses::Scale, Uses::BaseKernel, Uses::Context],
    ..lsek::SPEC
};
