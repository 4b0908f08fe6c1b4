//! One file for each method. To add one, write its file with a `SPEC`, and list it here.

mod core_sp;
mod counts;
pub mod gk;
pub mod jtqk;
mod labels;
mod lsek;
mod lsek_context;
mod lsek_multiscale;
pub mod rw;
pub mod sp;
mod wl;
mod wl_oa;

use super::spec::{MethodSpec, Uses};
use crate::settings::choices;

macro_rules! methods {
    ($($(#[$meaning:meta])+ $variant:ident => $file:ident,)*) => {
        choices! {
            /// A graph kernel. Its name as text is in kebab case, such as `wl-oa`.
            #[non_exhaustive]
            Method { $($(#[$meaning])+ $variant,)* }
        }

        impl Method {
            pub(crate) fn spec(self) -> &'static MethodSpec {
                match self {
                    $(Self::$variant => &$file::SPEC,)*
                }
            }
        }
    };
}

methods! {
    /// The entropy of each labeled graphlet, compared by the base kernel.
    Lsek => lsek,
    /// LSEK with labels refined by their surroundings, compared by min-max.
    LsekContext => lsek_context,
    /// LSEK with nodes and paths at several scales. It also uses bonds, atom types and node attributes.
    LsekMultiscale => lsek_multiscale,
    /// The control: LSEK with plain counts in the place of entropies.
    Counts => counts,
    /// Weisfeiler-Lehman subtree: counts of labels after each round of refinement, of which there are two by default.
    Wl => wl,
    /// Jensen-Tsallis q-difference of quantum walks, reconstructed from its abstract.
    Jtqk => jtqk,
    /// Shortest path: counts of path lengths with the labels at both ends.
    Sp => sp,
    /// Graphlet sampling: frequencies of unlabeled shapes among samples of seven nodes.
    Gk => gk,
    /// Shortest path, summed over the k-cores.
    CoreSp => core_sp,
    /// Geometric random walk: the unlabeled walks that two graphs share.
    Rw => rw,
    /// Weisfeiler-Lehman optimal assignment, the strongest classical kernel.
    WlOa => wl_oa,
    /// The floor: a histogram of node labels, blind to edges.
    Labels => labels,
}

impl Method {
    /// Its full name.
    pub fn title(self) -> &'static str {
        self.spec().title
    }

    pub(crate) fn uses(self, setting: Uses) -> bool {
        self.spec().uses.contains(&setting)
    }

    /// Whether its entries count pieces of a graph that can be shown.
    pub(crate) fn has_fragments(self) -> bool {
        self.spec().parts.iter().any(|part| part.features.fragment(0).is_some())
    }
}
