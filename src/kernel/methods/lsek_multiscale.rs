//! LSEK joined with counts of nodes and paths at several levels of label, and with node attributes. It is our
//! addition to the paper, and the only method that uses all that a graph holds.

use crate::kernel::{
    base_kernel::BaseKernel,
    fragment::Level,
    paths::{self, PathSearch, SHORT_KEYS},
    spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid, Uses},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Multiscale subgraph entropy",
    uses: &[Uses::Shapes, Uses::Entropy, Uses::Parts],
    rounds: 3,
    grid: ParameterGrid::Attributes,
    // A part at the level of detail must follow its plain twin, which stands for both in a set without atoms.
    parts: &[
        by_min_max(Features::NodesAt(Level::PLAIN)),
        by_min_max(Features::NodesAt(Level::Detail)),
        by_min_max(Features::NodesAt(Level::Round(1))),
        by_min_max(Features::NodesAt(Level::Round(2))),
        by_min_max(Features::NodesAt(Level::Round(3))),
        by_rbf(Features::GraphletsAt(Level::PLAIN)),
        by_rbf(Features::GraphletsAt(Level::Detail)),
        by_rbf(Features::PathsAt(Level::PLAIN, &SHORT_PATHS, 8)),
        by_rbf(Features::PathsAt(Level::Detail, &SHORT_PATHS, 8)),
        by_rbf(Features::PathsAt(Level::Round(1), &SHORT_PATHS, 4)),
        by_min_max(Features::AttributeCells),
        KernelPart { features: Features::NodeSums, base: Some(BaseKernel::Linear) },
    ],
};

/// The edges that one search may follow in one graph: some ten seconds in a browser.
const PATH_BUDGET: u64 = 2_000_000_000;

const SHORT_PATHS: Measure = Measure {
    stage: "Finding paths",
    seconds: |graph| Ok(paths::seconds(graph).min(10.0)),
    vector: |graph, input| {
        let search = PathSearch { keys: SHORT_KEYS, hops: input.hops, budget: PATH_BUDGET };
        search.vector(graph, |count, has_one_label| if has_one_label { count / 2.0 } else { count }.sqrt())
    },
};

const fn by_min_max(features: Features) -> KernelPart {
    KernelPart { features, base: Some(BaseKernel::MinMax) }
}

/// The method has no setting for its base kernel, so that is the default: `rbf`, with gamma fitted to the part.
const fn by_rbf(features: Features) -> KernelPart {
    KernelPart { features, base: None }
}
