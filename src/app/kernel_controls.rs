//! Which of the kernel's settings the page shows. This follows from the method's own description.

use serde::Serialize;

use super::settings::Settings;
use crate::{kernel::Uses, settings::BaseKernelType};

/// A setting that affects the chosen method.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct KernelControl {
    pub name: &'static str,
    /// What `auto` stands for, where that does not depend on the data.
    pub auto: Option<String>,
}

/// The controls to show under the choice of method. Shapes and entropy have panels of their own.
pub fn kernel_controls(settings: &Settings) -> Vec<KernelControl> {
    let spec = settings.features.method.spec();
    let base = settings.base_kernel.base;
    let mut controls = Vec::new();
    let mut show = |name, auto: Option<f64>| {
        controls.push(KernelControl { name, auto: auto.map(|auto| auto.to_string()) })
    };
    for setting in spec.uses {
        match setting {
            Uses::Shapes | Uses::Entropy => {}
            Uses::Scale => show("scale", None),
            Uses::Seed => show("seed", None),
            Uses::Context => show("context", Some(spec.rounds.into())),
            Uses::Rounds => show("rounds", Some(spec.rounds.into())),
            Uses::EdgeLabels => show("edge-labels", None),
            Uses::Parts => show("parts", None),
            Uses::BaseKernel => {
                show("kernel", None);
                if base.has_gamma() {
                    show("gamma", None);
                    show("gamma-factor", None);
                }
                if base == BaseKernelType::Poly {
                    show("degree", None);
                }
                if let Some(offset) = base.default_offset() {
                    show("offset", Some(offset));
                }
            }
        }
    }
    controls
}
