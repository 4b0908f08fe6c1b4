//! Computing a [`Measure`] for many graphs in parallel.

use std::{cell::Cell, ops::Range};

use serde::{Deserialize, Serialize};

use super::{
    methods::Method,
    spec::{Measure, MeasureInput},
};
use crate::{
    Error, Result,
    base::{SparseVector, limits::check_entries},
    exec::{Executor, Job},
    graph::{Dataset, Graph},
};

#[derive(Serialize, Deserialize)]
pub struct MeasureJob {
    method: Method,
    /// The measure's [`Measure::stage`].
    stage: String,
    input: MeasureInput,
}

impl Job for MeasureJob {
    const NAME: &'static str = "measure";
    /// Graphs, each with its number for error messages.
    type Slice = Vec<(usize, Graph)>;
    type Output = Vec<SparseVector>;

    fn run(&self, graphs: Self::Slice) -> Result<Self::Output> {
        let measure = measures_of(self.method).find(|measure| measure.stage == self.stage);
        let vector = measure.expect("the job was made from one of these measures").vector;
        graphs
            .iter()
            .map(|(number, graph)| vector(graph, self.input).map_err(in_graph(self.method, *number)))
            .collect()
    }
}

fn measures_of(method: Method) -> impl Iterator<Item = &'static Measure> {
    method.spec().parts.iter().flat_map(|part| part.features.measures())
}

/// Puts the method and the graph's number before an error's text.
pub fn in_graph(method: Method, number: usize) -> impl Fn(Error) -> Error {
    move |cause| Error::Graph { number, message: format!("{method} cannot take graph {number}: {cause}") }
}

/// One of a method's measures, for each graph. `graph_at` gives a graph as it is to be measured.
pub async fn measure_all(
    executor: &Executor,
    dataset: &Dataset,
    graph_at: &dyn Fn(usize) -> Graph,
    method: Method,
    measure: &Measure,
    input: MeasureInput,
) -> Result<Vec<SparseVector>> {
    let number = |index: usize| dataset.records[index].number;
    let timed = |(index, graph)| (measure.seconds)(graph).map_err(in_graph(method, number(index)));
    let seconds: Vec<f64> = dataset.graphs.iter().enumerate().map(timed).collect::<Result<_>>()?;
    let mut vectors = Vec::with_capacity(seconds.len());
    let entries = Cell::new(0);
    // Once the limit is passed, the remaining slices are left empty so that the job ends quickly.
    let slice = |indices: Range<usize>| {
        let wanted = indices.filter(|_| check_entries(entries.get()).is_ok());
        wanted.map(|index| (number(index), graph_at(index))).collect()
    };
    let merge = |_, more: Vec<SparseVector>| {
        entries.update(|sum| sum + more.iter().map(|vector| vector.keys().len()).sum::<usize>());
        vectors.extend(more);
    };
    let job = MeasureJob { method, stage: measure.stage.into(), input };
    executor.run_job(measure.stage, &job, &seconds, slice, merge).await?;
    check_entries(entries.get()).map(|()| vectors)
}

impl Method {
    /// A rough time for its measures on one thread. A graph that would be refused counts 0.
    pub(crate) fn measure_seconds(self, graphs: &[Graph]) -> f64 {
        measures_of(self)
            .flat_map(|measure| graphs.iter().filter_map(|graph| (measure.seconds)(graph).ok()))
            .sum()
    }
}
