use std::{path::PathBuf, sync::Arc};

use itertools::Itertools;
use pyo3::{IntoPyObjectExt, exceptions::PyIndexError, prelude::*};

use super::{Changes, settings, work::interruptibly};
use crate::{
    app::Session,
    base::packed::{decode, encode},
    graph::Dataset,
    read::{self, Data, TrainingFormat, disk, in_memory},
    settings::ReadOptions,
    write::Cell,
};

/// A graph's node labels by name, and its edges.
type GraphParts = (Vec<String>, Vec<(u32, u32)>);

#[pyclass(name = "Dataset", module = "lsek._lsek", frozen)]
pub struct PyDataset(pub Arc<Dataset>);

impl From<Dataset> for PyDataset {
    fn from(dataset: Dataset) -> Self {
        Self(Arc::new(dataset))
    }
}

#[pymethods]
impl PyDataset {
    #[new]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        Ok(decode::<Dataset>(bytes)?.into())
    }

    fn __getnewargs__(&self) -> (Vec<u8>,) {
        (encode(&*self.0),)
    }

    fn __len__(&self) -> usize {
        self.0.graphs.len()
    }

    /// Reads files, as another set was read if one is given.
    #[staticmethod]
    #[pyo3(signature = (paths, changes, like))]
    fn read(py: Python, paths: Vec<PathBuf>, changes: Changes, like: Option<&Self>) -> PyResult<Self> {
        let options = ReadOptions { keep_order: true, ..settings(&changes)?.read_options() };
        let format = like.map(|training| TrainingFormat::of(&training.0));
        let read = async move |_: &_| match (disk::walk_all(paths)?, format) {
            (files, Some(format)) => read::read_beside(files, &options, &format)?.into_graphs(),
            (files, None) => read::read(files, &options)?.into_graphs(),
        };
        interruptibly(py, read).map(Self::from)
    }

    #[staticmethod]
    #[pyo3(signature = (smiles, label))]
    fn from_smiles(py: Python, smiles: Vec<String>, label: Option<String>) -> PyResult<Self> {
        interruptibly(py, async move |_| in_memory::from_smiles(&smiles, label, None)).map(Self::from)
    }

    /// The graphs at these indices, with only the labels that they have.
    fn subset(&self, indices: Vec<usize>) -> PyResult<Self> {
        indices.iter().try_for_each(|&index| self.check(index))?;
        Ok(self.0.subset_with_own_labels(&indices).into())
    }

    fn with_classes(&self, classes: Vec<String>) -> PyResult<Self> {
        Ok(Dataset::clone(&self.0).with_classes(&classes)?.into())
    }

    fn with_values(&self, values: Vec<f64>) -> PyResult<Self> {
        Ok(Dataset::clone(&self.0).with_values(&values)?.into())
    }

    fn graph(&self, index: usize) -> PyResult<GraphParts> {
        self.check(index)?;
        let graph = &self.0.graphs[index];
        let name = |&label: &u32| self.0.labels[label as usize].name.clone();
        Ok((graph.labels().iter().map(name).collect(), graph.edges().collect()))
    }

    fn name(&self) -> &str {
        &self.0.name
    }

    fn graph_names(&self) -> Vec<Option<&str>> {
        self.0.records.iter().map(|record| record.name.as_deref()).collect()
    }

    /// Each class's code and name.
    fn classes(&self) -> Vec<(&str, &str)> {
        self.0.classes.iter().map(|class| (&*class.code, &*class.name)).collect()
    }

    /// Each graph's index among the classes, and its value.
    fn targets(&self) -> (Vec<Option<u32>>, Vec<Option<f64>>) {
        self.0.records.iter().map(|record| (record.class(), record.value())).unzip()
    }

    /// What was assumed and cleaned in reading it, and whether each could change a result.
    fn notes(&self) -> Vec<(&str, &str, bool)> {
        self.0.notes.iter().map(|note| (&*note.item, &*note.value, note.warning)).collect()
    }

    /// The rows of `lsek count`.
    fn count(&self, py: Python, changes: Changes) -> PyResult<Vec<Vec<Py<PyAny>>>> {
        let (dataset, settings) = (Arc::clone(&self.0), settings(&changes)?);
        let rows = interruptibly(py, async move |executor| {
            let session = Session::new(Arc::unwrap_or_clone(dataset));
            Ok(session.count_table(executor, &settings).await?.rows.collect_vec())
        })?;
        let object = |cell: Cell| match cell {
            Cell::Empty => Ok(py.None()),
            Cell::Text(text) => text.into_py_any(py),
            Cell::Count(count) => count.into_py_any(py),
            Cell::Number(number) => number.into_py_any(py),
        };
        rows.into_iter().map(|row| row.into_iter().map(object).collect()).collect()
    }

    /// The set as the page opens it.
    fn pack(&self) -> Vec<u8> {
        encode(&Data::Graphs(Dataset::clone(&self.0)))
    }
}

impl PyDataset {
    fn check(&self, index: usize) -> PyResult<()> {
        (index < self.0.graphs.len()).then_some(()).ok_or_else(|| PyIndexError::new_err(index))
    }
}
