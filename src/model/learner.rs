//! The grid of each learner.

pub use crate::settings::Learner;

impl Learner {
    /// The values of C, or of the ridge, that are tried. The strongest regularisation comes first, and wins ties.
    pub fn grid(self) -> &'static [f64] {
        match self {
            Self::Svm => &[0.1, 1.0, 10.0, 100.0, 1000.0],
            Self::Ridge => &[1.0, 0.1, 0.01, 0.001],
        }
    }

    /// One value of the grid in words, such as `C = 10`.
    pub(crate) fn describe(self, index: usize) -> String {
        format!("{} = {}", if self == Self::Svm { "C" } else { "ridge" }, self.grid()[index])
    }
}
