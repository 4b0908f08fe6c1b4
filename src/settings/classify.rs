//! The settings of cross-validation.

use super::{
    domain::{AnyText, Control, Domain, OneOf, OrAuto, between},
    table::{choices, settings},
};
use crate::base::limits;

choices! {
    /// How parameters are chosen while a method is scored.
    Protocol {
        /// Inner folds of each training part choose the parameters. This is the figure to publish.
        Nested,
        /// The parameters that score best on the test folds themselves: optimistic, and nearest to the paper.
        Best,
    }
}

choices! {
    /// What a mistake costs in each class.
    ClassWeights {
        /// Every graph counts the same, and parameters are chosen by accuracy.
        Equal,
        /// Every class counts the same, and parameters are chosen by balanced accuracy.
        Balanced,
    }
}

settings! {
    /// How classifiers are trained and scored.
    Classify {
        /// How C and the kernel's own parameter are chosen.
        protocol: Protocol = Protocol::Nested, "protocol", "Protocol", OneOf;
        /// How many times cross-validation is run, each with other folds.
        repeats: u32 = 1, "repeats", "Repeats", between(1.0, 100.0).slider(1.0, 10.0, 1.0);
        /// How many parts the graphs are split into; each is the test set once.
        fold_count: u32 = 10, "fold-count", "Folds", between(2.0, 100.0).slider(2.0, 20.0, 1.0);
        /// Whether rare classes count for more: by default, when one class outnumbers another more than 4 to 1.
        class_weights: Option<ClassWeights> = None, "class-weights", "Class weights", OrAuto(OneOf);
        /// Use only this many graphs, drawn with each class in proportion; by default all that have a class.
        sample: Option<u32> = None, "sample", "Sample size", OrAuto(between(200.0, limits::EXACT_GRAM as f64));
        /// How many landmarks approximate the kernel in kernel ridge: by default none, or 2,000 in a set of over 8,000.
        model_landmarks: Option<u32> = None, "model-landmarks", "Landmarks of the model", OrAuto(between(10.0, 4000.0));
    }
}

choices! {
    /// What is trained on the Gram matrix.
    #[non_exhaustive]
    Learner {
        /// A support vector machine, for classes. Five inner folds choose its C.
        Svm,
        /// Kernel ridge, for numbers or classes. Leaving out each graph, or each group, chooses its ridge.
        Ridge,
    }
}

/// Which graphs must share a fold.
#[derive(Clone, Debug, PartialEq)]
pub enum SplitBy {
    Random,
    Scaffold,
    /// Those with the same value in the column of this name.
    Column(String),
}

struct Splits;

impl Domain<SplitBy> for Splits {
    fn parse(&self, text: &str) -> Option<SplitBy> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        match (kind.to_lowercase().as_str(), name.trim()) {
            ("random", "") => Some(SplitBy::Random),
            ("scaffold", "") => Some(SplitBy::Scaffold),
            ("column", name) if !name.is_empty() => Some(SplitBy::Column(name.into())),
            _ => None,
        }
    }

    fn text(&self, value: &SplitBy) -> String {
        match value {
            SplitBy::Random => "random".into(),
            SplitBy::Scaffold => "scaffold".into(),
            SplitBy::Column(name) => format!("column:{name}"),
        }
    }

    fn control(&self) -> Control {
        Control::Text
    }

    fn expected(&self) -> String {
        "random, scaffold or column:NAME".into()
    }
}

settings! {
    /// The choices of training that suit one dataset and not another.
    TrainingParams {
        /// What learns from the kernel: by default an SVM for classes, and kernel ridge for numbers or with landmarks.
        learner: Option<Learner> = None, "learner", "Learner", OrAuto(OneOf);
        /// Which graphs share a fold, in the inner folds too: random, scaffold, or column:NAME.
        split: SplitBy = SplitBy::Random, "split", "Split", Splits;
        /// A table that gives the outer folds, as graph,fold or graph,repeat,fold.
        folds: Option<String> = None, "folds", "Folds from a file", OrAuto(AnyText);
    }
}
