//! Fitting and applying the baseline kernels.

use std::{cell::Cell, ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Executor, Job, JobType};
use crate::{
    Error, Result,
    base::{SparseVector, limits::check_entries},
    graph::{Dataset, Graph, Refiner},
    kernel::{
        BaseKernel,
        baseline::{cores, quantum_walk, random_walk, sampling, shortest_path, subtree},
    },
    settings::{Method, Settings},
};

pub(super) const JOBS: &[JobType] = &[JobType::of::<Measure>()];

/// What a baseline keeps from its training graphs.
pub struct Baseline {
    method: Method,
    rounds: usize,
    seed: u32,
    /// The dictionary of refined labels, for the methods that have one.
    refiner: Rc<Refiner>,
    /// The largest adjacency eigenvalue, for `rw`.
    set_radius: f64,
}

impl Baseline {
    /// Fits the method of the settings, and gives each graph's vector.
    pub async fn fit(
        executor: &Executor,
        dataset: &Dataset,
        settings: &Settings,
    ) -> Result<(Self, Vec<SparseVector>)> {
        let method = settings.features.method;
        let rounds = match method {
            Method::Wl => subtree::ROUNDS,
            Method::WlOa => settings.features.rounds(),
            Method::Jtqk => quantum_walk::ROUNDS,
            _ => 0,
        };
        let set_radius = match method {
            Method::Rw => radii(executor, dataset).await?.into_iter().fold(0.0, f64::max),
            _ => 0.0,
        };
        let baseline =
            Self { method, rounds, seed: settings.chance.seed, refiner: Rc::default(), set_radius };
        let mut refiner = Refiner::new(rounds);
        let vectors = baseline.vectors(executor, dataset, &mut refiner).await?;
        Ok((Self { refiner: Rc::new(refiner), ..baseline }, vectors))
    }

    /// The vectors of new graphs, whose labels are numbered as in training.
    pub async fn apply(&self, executor: &Executor, dataset: &Dataset) -> Result<Vec<SparseVector>> {
        if self.method == Method::Rw {
            for (radius, record) in radii(executor, dataset).await?.into_iter().zip(&dataset.records) {
                random_walk::check(radius, self.set_radius).map_err(blame(self.method, record.number))?;
            }
        }
        self.vectors(executor, dataset, &mut Refiner::extending(&self.refiner)).await
    }

    /// How its vectors are compared.
    pub fn rule(&self) -> BaseKernel {
        match self.method {
            Method::WlOa => BaseKernel::Intersection,
            Method::Jtqk => BaseKernel::JensenTsallis { rounds: self.rounds },
            _ => BaseKernel::Cosine,
        }
    }

    async fn vectors(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        refiner: &mut Refiner,
    ) -> Result<Vec<SparseVector>> {
        match self.method {
            Method::Labels | Method::Wl | Method::WlOa => {
                self.by_label(executor, dataset, refiner, |_, labels| subtree::histogram(labels)).await
            }
            Method::Jtqk => {
                let walks = Measure::QuantumWalk.of(executor, dataset).await?;
                let sum = |place: usize, labels: Vec<Vec<u32>>| {
                    let at_nodes = dataset.graphs[place].nodes().map(|node| walks[place].get(node.into()));
                    subtree::weighted_histogram(&labels, &at_nodes.collect::<Vec<_>>())
                };
                self.by_label(executor, dataset, refiner, sum).await
            }
            Method::Sp => Measure::Paths.of(executor, dataset).await,
            Method::CoreSp => Measure::CorePaths.of(executor, dataset).await,
            Method::Gk => Measure::Samples { seed: self.seed }.of(executor, dataset).await,
            Method::Rw => Measure::Walks { set_radius: self.set_radius }.of(executor, dataset).await,
            Method::Lsek | Method::LsekContext | Method::Counts => {
                Err(Error::refused(format!("{} is not a baseline", self.method)))
            }
        }
    }

    /// Makes each graph's vector from its place and its labels in each round. One dictionary serves all the
    /// graphs, so this cannot be spread.
    async fn by_label(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        refiner: &mut Refiner,
        vector: impl Fn(usize, Vec<Vec<u32>>) -> SparseVector,
    ) -> Result<Vec<SparseVector>> {
        let (graphs, mut entries) = (&dataset.graphs, 0);
        let sizes = graphs.iter().map(|graph| (graph.node_count() + graph.edge_count()) * (self.rounds + 1));
        let make = |place: usize| {
            let vector = vector(place, refiner.refine(&graphs[place]));
            entries += vector.keys().len();
            check_entries(entries).map(|()| vector)
        };
        executor.each("Refining labels", sizes, make).await
    }
}

/// A rough time for [`Baseline::fit`] on one thread. Quick methods count 0, and so does a graph past a limit.
pub fn seconds(dataset: &Dataset, method: Method) -> f64 {
    let measures: &[Measure] = match method {
        Method::Sp => &[Measure::Paths],
        Method::CoreSp => &[Measure::CorePaths],
        Method::Gk => &[Measure::Samples { seed: 0 }],
        Method::Rw => &[Measure::Radius, Measure::Walks { set_radius: 0.0 }],
        Method::Jtqk => &[Measure::QuantumWalk],
        _ => &[],
    };
    measures
        .iter()
        .flat_map(|measure| dataset.graphs.iter().filter_map(|graph| measure.seconds(graph).ok()))
        .sum()
}

async fn radii(executor: &Executor, dataset: &Dataset) -> Result<Vec<f64>> {
    Ok(Measure::Radius.of(executor, dataset).await?.iter().map(|radius| radius.get(0)).collect())
}

fn blame(method: Method, number: usize) -> impl Fn(Error) -> Error {
    move |cause| Error::refused(format!("{method} cannot take graph {number}: {cause}"))
}

/// What can be computed for one graph without the others.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Measure {
    Paths,
    CorePaths,
    Samples {
        seed: u32,
    },
    /// The largest adjacency eigenvalue, under the key 0.
    Radius,
    Walks {
        set_radius: f64,
    },
    /// Each node's probability, under its number.
    QuantumWalk,
}

impl Measure {
    fn method_and_stage(self) -> (Method, &'static str) {
        match self {
            Self::Paths => (Method::Sp, "Finding shortest paths"),
            Self::CorePaths => (Method::CoreSp, "Finding shortest paths"),
            Self::Samples { .. } => (Method::Gk, "Sampling graphlets"),
            Self::Radius => (Method::Rw, "Finding the largest eigenvalue"),
            Self::Walks { .. } => (Method::Rw, "Counting walks"),
            Self::QuantumWalk => (Method::Jtqk, "Following quantum walks"),
        }
    }

    /// A rough time for a graph, or its refusal, which thus comes before any long work.
    fn seconds(self, graph: &Graph) -> Result<f64> {
        match self {
            Self::Paths => shortest_path::check(graph).map(|()| shortest_path::seconds(graph)),
            Self::CorePaths => cores::check(graph).map(|()| cores::seconds(graph)),
            Self::Samples { .. } => Ok(sampling::seconds(graph)),
            Self::Radius => Ok(random_walk::radius_seconds(graph)),
            Self::Walks { .. } => Ok(random_walk::seconds(graph)),
            Self::QuantumWalk => quantum_walk::check(graph).map(|()| quantum_walk::seconds(graph)),
        }
    }

    fn vector(self, graph: &Graph) -> Result<SparseVector> {
        let numbered = |values: Vec<f64>| SparseVector::from_sorted((0..).zip(values));
        match self {
            Self::Paths => shortest_path::vector(graph),
            Self::CorePaths => cores::vector(graph),
            Self::Samples { seed } => Ok(sampling::vector(graph, seed)),
            Self::Radius => Ok(numbered(vec![random_walk::radius(graph)])),
            Self::Walks { set_radius } => Ok(random_walk::vector(graph, set_radius)),
            Self::QuantumWalk => quantum_walk::probabilities(graph).map(numbered),
        }
    }

    async fn of(self, executor: &Executor, dataset: &Dataset) -> Result<Vec<SparseVector>> {
        let (method, stage) = self.method_and_stage();
        let number = |place: usize| dataset.records[place].number;
        let timed = |(place, graph)| self.seconds(graph).map_err(blame(method, number(place)));
        let seconds: Vec<f64> = dataset.graphs.iter().enumerate().map(timed).collect::<Result<_>>()?;
        let (mut vectors, entries) = (Vec::with_capacity(seconds.len()), Cell::new(0));
        // Past the limit the slices are left empty, which ends the work.
        let slice = |places: Range<usize>| {
            let wanted = places.filter(|_| check_entries(entries.get()).is_ok());
            wanted.map(|place| (number(place), dataset.graphs[place].clone())).collect()
        };
        let merge = |_, part: Vec<SparseVector>| {
            entries.update(|sum| sum + part.iter().map(|vector| vector.keys().len()).sum::<usize>());
            vectors.extend(part);
        };
        executor.spread(stage, &self, &seconds, slice, merge).await?;
        check_entries(entries.get()).map(|()| vectors)
    }
}

impl Job for Measure {
    const NAME: &'static str = "baseline";
    /// Graphs with the numbers by which a message names them.
    type Slice = Vec<(usize, Graph)>;
    type Output = Vec<SparseVector>;

    fn run(&self, graphs: Self::Slice) -> Result<Self::Output> {
        let (method, _) = self.method_and_stage();
        graphs.iter().map(|(number, graph)| self.vector(graph).map_err(blame(method, *number))).collect()
    }
}
