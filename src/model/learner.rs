use serde::{Deserialize, Serialize};

/// What is trained on the Gram matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Learner {
    /// A C-SVM, one against one for more than two classes. Five inner folds choose C.
    Svm,
    /// Kernel ridge with an unpenalised intercept, for numbers or for classes. The ridge is chosen by leaving out
    /// one graph at a time, or one group where the splitter has groups.
    Ridge,
}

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
