use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Changes, dataset::PyDataset, settings, work::interruptibly};
use crate::{
    base::{
        Matrix,
        packed::{decode, encode},
    },
    kernel::{FeatureCache, FeatureColumns, FittedKernel},
    read::{TrainingFormat, in_memory},
};

/// The values, the columns and the rows' starts of a compressed sparse matrix, and its columns' names.
type SparseParts<'py> =
    ((Bound<'py, PyArray1<f64>>, Bound<'py, PyArray1<u32>>, Bound<'py, PyArray1<usize>>), Vec<String>);

/// A kernel fitted to a training set, with how that set was read so that new SMILES can be read alike.
#[pyclass(module = "lsek._lsek", frozen)]
#[derive(Serialize, Deserialize)]
pub struct Kernel {
    fitted: FittedKernel,
    format: TrainingFormat,
}

fn array(py: Python<'_>, matrix: Matrix) -> PyResult<Bound<'_, PyArray2<f64>>> {
    let shape = [matrix.rows(), matrix.columns()];
    matrix.into_values().into_pyarray(py).reshape(shape)
}

#[pymethods]
impl Kernel {
    #[new]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        Ok(decode(bytes)?)
    }

    fn __getnewargs__(&self) -> (Vec<u8>,) {
        (encode(self),)
    }

    /// `for_values` says whether a number is to be learnt.
    #[staticmethod]
    fn fit(py: Python, training: &PyDataset, changes: Changes, for_values: bool) -> PyResult<Self> {
        let (training, mut kernel) = (Arc::clone(&training.0), settings(&changes)?.graph_kernel());
        kernel.for_values = for_values;
        interruptibly(py, async move |executor| {
            let fitted = kernel.fit_on(executor, &training, &FeatureCache::default()).await?;
            Ok(Self { fitted, format: TrainingFormat::of(&training) })
        })
    }

    fn gamma(&self) -> Option<f64> {
        self.fitted.gamma()
    }

    fn gram<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let fitted = self.fitted.clone();
        array(py, interruptibly(py, async move |executor| Ok(fitted.gram_on(executor).await?.to_matrix()))?)
    }

    fn transform<'py>(&self, py: Python<'py>, new: &PyDataset) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let (fitted, new) = (self.fitted.clone(), Arc::clone(&new.0));
        array(py, interruptibly(py, async move |executor| fitted.transform_on(executor, &new).await)?)
    }

    /// Reads molecules as the training set was read.
    fn read_smiles(&self, py: Python, smiles: Vec<String>) -> PyResult<PyDataset> {
        let format = self.format.clone();
        interruptibly(py, async move |_| in_memory::from_smiles(&smiles, None, Some(&format)))
            .map(PyDataset::from)
    }

    /// The feature vectors of new graphs, or else of the training graphs.
    #[pyo3(signature = (new))]
    fn features<'py>(&self, py: Python<'py>, new: Option<&PyDataset>) -> PyResult<SparseParts<'py>> {
        let (embedding, new) = (Arc::clone(&self.fitted.embedding), new.map(|new| Arc::clone(&new.0)));
        let ((indices, values), starts, names) = interruptibly(py, async move |executor| {
            let of_new = match new {
                Some(new) => Some(embedding.transform(executor, &new).await?),
                None => None,
            };
            let vectors = of_new.as_ref().unwrap_or(&embedding.vectors);
            let labels: Vec<&str> = embedding.vocabulary().names.iter().map(String::as_str).collect();
            let columns = FeatureColumns::new(executor, &embedding, &labels).await?;
            let (mut entries, mut starts): ((Vec<u32>, Vec<f64>), _) = (Default::default(), vec![0]);
            for graph in 0..vectors.graph_count() {
                entries.extend(columns.row(vectors, graph));
                starts.push(entries.0.len());
            }
            Ok((entries, starts, columns.names))
        })?;
        Ok(((values.into_pyarray(py), indices.into_pyarray(py), starts.into_pyarray(py)), names))
    }
}
