//! Graphs from Python's own containers.

use pyo3::{exceptions::PyValueError, prelude::*, types::PyDict};

use super::dataset::PyDataset;
use crate::read::in_memory::DatasetBuilder;

/// Numbers labels as they are met. Those that Python finds equal, such as 1 and 1.0, are one.
struct LabelNumbers(Py<PyDict>);

impl LabelNumbers {
    fn number(&self, label: &Bound<PyAny>) -> PyResult<u32> {
        let numbers = self.0.bind(label.py());
        if let Some(number) = numbers.get_item(label)? {
            return number.extract();
        }
        if label.is_none() || label.ne(label)? {
            return Err(PyValueError::new_err(format!("a label is {label}")));
        }
        numbers.set_item(label, numbers.len())?;
        Ok(numbers.len() as u32 - 1)
    }

    fn names(&self, py: Python) -> PyResult<Vec<String>> {
        self.0.bind(py).keys().iter().map(|label| label.str()?.extract()).collect()
    }
}

#[pyclass(module = "lsek._lsek")]
pub struct Builder {
    graphs: DatasetBuilder,
    labels: LabelNumbers,
    edge_labels: LabelNumbers,
}

#[pymethods]
impl Builder {
    #[new]
    fn new(py: Python) -> Self {
        let numbers = || LabelNumbers(PyDict::new(py).unbind());
        Self { graphs: DatasetBuilder::default(), labels: numbers(), edge_labels: numbers() }
    }

    /// Adds a graph. `nodes` numbers its nodes, and `adjacency` yields each with its neighbours. `edge_label` is
    /// called with the two ends of an edge.
    #[pyo3(signature = (nodes, labels, adjacency, edge_label, attributes))]
    fn add(
        &mut self,
        nodes: &Bound<PyDict>,
        labels: Vec<Bound<PyAny>>,
        adjacency: &Bound<PyAny>,
        edge_label: Option<&Bound<PyAny>>,
        attributes: Vec<Vec<f64>>,
    ) -> PyResult<()> {
        let number = |node: &Bound<PyAny>| -> PyResult<u32> {
            let unknown =
                || PyValueError::new_err(format!("an edge names {node}, which is not among the nodes"));
            nodes.get_item(node)?.ok_or_else(unknown)?.extract()
        };
        let (mut edges, mut edge_labels) = (Vec::new(), Vec::new());
        for entry in adjacency.try_iter()? {
            let (node, neighbours): (Bound<PyAny>, Bound<PyAny>) = entry?.extract()?;
            let from = number(&node)?;
            for neighbour in neighbours.try_iter()? {
                let neighbour = neighbour?;
                edges.push((from, number(&neighbour)?));
                if let Some(label_of) = edge_label {
                    edge_labels.push(self.edge_labels.number(&label_of.call1((&node, neighbour))?)?);
                }
            }
        }
        let labels = labels.iter().map(|label| self.labels.number(label)).collect::<PyResult<_>>()?;
        Ok(self.graphs.add(labels, &edges, &edge_labels, &attributes)?)
    }

    #[pyo3(signature = (label))]
    fn finish(&mut self, py: Python, label: Option<&str>) -> PyResult<PyDataset> {
        let (labels, edge_labels) = (self.labels.names(py)?, self.edge_labels.names(py)?);
        Ok(std::mem::take(&mut self.graphs).finish(&labels, &edge_labels, label)?.into())
    }
}
