//! Kernel change points (Arlot, Celisse and Harchaoui, 2019) under the default `lsek` kernel.

use itertools::Itertools;

use super::{curves::Curve, source::SnapshotSource};
use crate::{
    Error, Result,
    base::{Ordered, SparseVector, format::counted},
    entropy::{EntropyModel, FeatureScaler},
    exec::Executor,
    kernel::{BaseKernel, KernelIndex, KernelSum, Vectors},
    settings::{BaseKernelParams, EntropyParams, Scale},
};

const MAX_CUTS: usize = 12;
/// The fewest snapshots in a regime.
const MIN_LENGTH: usize = 2;
/// The least share of the whole scatter that a cut must remove.
const MIN_PENALTY: f64 = 0.05;

/// A timeline divided into runs of like snapshots. Finding them looks both ways in time, so they are no forecast.
#[derive(Clone, Debug)]
pub struct Regimes {
    pub(crate) starts: Vec<usize>,
    pub(crate) changes: Curve,
}

impl Regimes {
    /// The index of each regime's first snapshot. The first is 0.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// Each snapshot's distance from the one before, from 0 to √2. The first is 0, and a gap has none.
    pub fn changes(&self) -> &[Option<f64>] {
        &self.changes
    }

    /// The index of the regime that a snapshot lies in.
    pub fn of(&self, snapshot: usize) -> usize {
        self.starts.partition_point(|&start| start <= snapshot) - 1
    }
}

/// The default `lsek` kernel on the snapshots that are not gaps.
pub struct SnapshotKernel {
    /// Their indices among all the snapshots.
    pub snapshots: Vec<usize>,
    pub vectors: Vectors,
    pub sum: KernelSum,
}

impl SnapshotKernel {
    /// `counts` has those of the twelve shapes for every snapshot.
    pub fn new(source: &dyn SnapshotSource, counts: &[SparseVector]) -> Result<Self> {
        let scaler = FeatureScaler::new(Some(EntropyModel::new(&EntropyParams::default())?), Scale::Asinh);
        let snapshots = source.sizes().iter().positions(Option::is_some).collect_vec();
        if snapshots.is_empty() {
            return Err(Error::refused("No snapshot has a network."));
        }
        let vectors = snapshots.iter().map(|&snapshot| scaler.transform(&counts[snapshot])).collect_vec();
        let sum = KernelSum(vec![(1.0, BaseKernel::fit(&BaseKernelParams::default(), &vectors))]);
        Ok(Self { snapshots, vectors: Vectors::of_one_part(vectors), sum })
    }
}

/// The best division of a timeline for each number of cuts.
pub struct Segmentations {
    /// For each number of cuts that is possible, the total scatter and each regime's first snapshot.
    best: Vec<(f64, Vec<usize>)>,
    changes: Curve,
}

impl Segmentations {
    /// For T snapshots, this takes O(T²) time and O(T) memory: each row of the Gram matrix is used once, and dropped.
    pub async fn new(executor: &Executor, kernel: &SnapshotKernel, snapshot_count: usize) -> Result<Self> {
        let index = KernelIndex::new(executor, kernel.sum.clone(), &kernel.vectors).await?;
        let count = kernel.snapshots.len();
        let mut changes = vec![None; snapshot_count];
        // The least scatter of the first `end` snapshots under each number of cuts, and the last cut that gives it.
        let mut least = vec![vec![f64::INFINITY; count + 1]; MAX_CUTS + 1];
        let mut last_cut = vec![vec![0; count + 1]; MAX_CUTS + 1];
        // For the run from each snapshot to the latest: the sum of its block of the matrix, and its scatter.
        let (mut sums, mut scatters, mut row) = (vec![0.0; count], vec![0.0; count], vec![0.0; count]);
        for end in 1..=count {
            index.fill(&kernel.vectors, end - 1, &mut row[..end - 1])?;
            let similarity = row[..end - 1].last().unwrap_or(&1.0);
            changes[kernel.snapshots[end - 1]] = Some((2.0 - 2.0 * similarity).max(0.0).sqrt());
            sums[end - 1] = 1.0;
            let mut added = 1.0;
            for start in (0..end - 1).rev() {
                added += 2.0 * row[start];
                sums[start] += added;
                let length = (end - start) as f64;
                scatters[start] = length - sums[start] / length;
            }
            if end >= MIN_LENGTH.min(count) {
                least[0][end] = scatters[0];
            }
            let starts = (end + 1).saturating_sub(MIN_LENGTH);
            for cuts in 1..=MAX_CUTS {
                (least[cuts][end], last_cut[cuts][end]) =
                    least_sum(&least[cuts - 1][..starts], &scatters[..starts]);
            }
            executor.step("Finding regimes", (end as f64 / count as f64).powi(2)).await?;
        }
        let division = |cuts: usize| {
            let earlier = (1..=cuts).rev().scan(count, |end, cuts| {
                *end = last_cut[cuts][*end];
                Some(kernel.snapshots[*end])
            });
            (least[cuts][count], earlier.chain([0]).ordered().collect())
        };
        let best = (0..=MAX_CUTS).take_while(|&cuts| least[cuts][count].is_finite()).map(division).collect();
        Ok(Self { best, changes })
    }

    /// Divides the timeline into `count` regimes. By default, minimises the scatter plus a penalty for each cut.
    pub fn regimes(&self, count: Option<u32>) -> Result<Regimes> {
        let snapshots = self.changes.iter().flatten().count();
        let penalty = MIN_PENALTY.max(3.0 * (snapshots as f64).ln() / snapshots as f64);
        // Snapshots that are all alike have no scatter but rounding.
        let whole = self.best[0].0.max(1e-6);
        let cost = |&cuts: &usize| self.best[cuts].0 / whole + cuts as f64 * penalty;
        let automatic = || (0..self.best.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
        let cuts = count.map_or_else(automatic, |count| count.max(1) as usize - 1);
        let (_, starts) = self.best.get(cuts).ok_or_else(|| {
            Error::refused(format!(
                "{} can be divided into at most {}.",
                counted(snapshots, "snapshot"),
                counted(self.best.len(), "regime")
            ))
        })?;
        Ok(Regimes { starts: starts.clone(), changes: self.changes.clone() })
    }
}

/// The least of `a[i] + b[i]`, and the first `i` that gives it.
fn least_sum(a: &[f64], b: &[f64]) -> (f64, usize) {
    const LANES: usize = 8;
    const BLOCK: usize = 16 * LANES;
    // Only values are compared within a block, which lets the loop use SIMD. The best block is then searched again.
    let least_in = |(a, b): (&[f64], &[f64])| {
        let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
        let mut lanes = [f64::INFINITY; LANES];
        for (a, b) in a.iter().zip(b) {
            for lane in 0..LANES {
                let sum = a[lane] + b[lane];
                lanes[lane] = if sum < lanes[lane] { sum } else { lanes[lane] };
            }
        }
        a_rest.iter().zip(b_rest).map(|(a, b)| a + b).chain(lanes).fold(f64::INFINITY, f64::min)
    };
    let blocks = a.chunks(BLOCK).zip(b.chunks(BLOCK)).map(least_in).enumerate();
    let (block, least) = blocks.min_by(|x, y| x.1.total_cmp(&y.1)).unwrap_or((0, f64::INFINITY));
    (least, (block * BLOCK..a.len()).find(|&index| a[index] + b[index] == least).unwrap_or(0))
}
