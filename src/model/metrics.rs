/// A mean with its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The sample standard deviation over the root of the number of values; 0 for one value.
    pub std_error: f64,
}

impl Estimate {
    /// The estimate from at least one value.
    pub fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self { mean, std_error: (squares / (count - 1.0).max(1.0) / count).sqrt() }
    }
}

/// How often each class was taken for each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    classes: usize,
    counts: Vec<usize>,
}

impl Confusion {
    /// Counts pairs of an actual and a predicted class, both below `classes`.
    pub fn of(classes: usize, pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut counts = vec![0; classes * classes];
        for (actual, predicted) in pairs {
            counts[actual as usize * classes + predicted as usize] += 1;
        }
        Self { classes, counts }
    }

    /// For each actual class, how often each class was predicted.
    pub fn rows(&self) -> impl Iterator<Item = &[usize]> {
        self.counts.chunks(self.classes)
    }

    /// The mean, over the classes that occur, of the share of their graphs that were classified rightly.
    pub fn balanced_accuracy(&self) -> f64 {
        let recall = |(class, row): (usize, &[usize])| {
            let total: usize = row.iter().sum();
            (total > 0).then(|| row[class] as f64 / total as f64)
        };
        Estimate::of(&self.rows().enumerate().filter_map(recall).collect::<Vec<_>>()).mean
    }
}

/// The area under the ROC curve: the chance that a positive outscores a negative, a tie counting half.
/// There is none unless both occur. Takes O(n log n).
pub fn roc_auc(mut negatives: Vec<f64>, positives: &[f64]) -> Option<f64> {
    negatives.sort_unstable_by(f64::total_cmp);
    let beaten = |score: &f64| {
        (negatives.partition_point(|it| it < score) + negatives.partition_point(|it| it <= score)) as f64
            / 2.0
    };
    let pairs = negatives.len() as f64 * positives.len() as f64;
    (pairs > 0.0).then(|| positives.iter().map(beaten).sum::<f64>() / pairs)
}
