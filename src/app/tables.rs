//! Each stage's result as the table that the command line prints and the page exports.

use std::rc::Rc;

use itertools::Itertools;

use super::session::Session;
use crate::{
    Error, Result,
    app::Settings,
    base::Note,
    entropy::FeatureKey,
    exec::Executor,
    graph::Dataset,
    kernel::Embedding,
    write::{Columns, Numbers, Table},
};

/// `item,value`.
pub fn notes(notes: Vec<Note>) -> Table<'static> {
    Table::new(["item", "value"], notes.into_iter().map(|note| vec![note.item.into(), note.value.into()]))
}

impl Session {
    /// `graph,shape,label,count`, for counts above 0.
    pub async fn count_table(&self, executor: &Executor, settings: &Settings) -> Result<Table<'static>> {
        let shapes = settings.shapes.for_graphs().to_vec();
        let (dataset, counts) = (Rc::clone(self.dataset()), self.counts(executor, &shapes).await?);
        let rows = (0..counts.len()).cartesian_product(shapes).flat_map(move |(graph, shape)| {
            let row = |(label, count): (u32, u128)| {
                let label = dataset.labels[label as usize].code.as_str();
                vec![
                    dataset.records[graph].number.into(),
                    shape.to_string().into(),
                    label.into(),
                    count.into(),
                ]
            };
            counts[graph].by_label(shape, dataset.graphs[graph].labels()).into_iter().map(row).collect_vec()
        });
        Ok(Table::new(["graph", "shape", "label", "count"], rows))
    }

    /// `graph,node,shape,count`, for counts above 0.
    pub async fn node_count_table(&self, executor: &Executor, settings: &Settings) -> Result<Table<'static>> {
        let shapes = settings.shapes.for_graphs().to_vec();
        let (dataset, counts) = (Rc::clone(self.dataset()), self.counts(executor, &shapes).await?);
        let sizes = dataset.graphs.iter().map(|graph| graph.nodes()).collect_vec();
        let nodes =
            sizes.into_iter().enumerate().flat_map(|(graph, nodes)| nodes.map(move |node| (graph, node)));
        let rows = nodes.cartesian_product(shapes).filter_map(move |((graph, node), shape)| {
            let (record, count) = (&dataset.records[graph], counts[graph].get(shape, node));
            (count > 0).then(|| {
                vec![
                    record.number.into(),
                    record.node_name(node).into(),
                    shape.to_string().into(),
                    count.into(),
                ]
            })
        });
        Ok(Table::new(["graph", "node", "shape", "count"], rows))
    }

    /// A column `SHAPE:LABEL` for each entry of the vectors.
    pub async fn vector_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let method = settings.features.method;
        if !method.counts_graphlets() {
            return Err(Error::refused(format!(
                "{method} has no single vector of graphlets; use its Gram matrix instead"
            )));
        }
        let embedding = self.embedding(executor, settings).await?;
        let (names, keys): (Vec<_>, Vec<_>) = columns(self.dataset(), &embedding).into_iter().unzip();
        Ok(self.numbers(Columns::Features(names), move |graph| {
            keys.iter().map(|&key| embedding.vectors.parts[0][graph].get(key)).collect()
        }))
    }

    /// The Gram matrix.
    pub async fn gram_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let gram = self.gram(executor, settings).await?;
        Ok(self.numbers(Columns::Graphs(gram.size()), move |graph| gram.row(graph).collect()))
    }

    /// The kernel values of new graphs with this dataset's.
    pub async fn against_numbers(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: Dataset,
    ) -> Result<Numbers> {
        let matrix = self.kernel(executor, settings).await?.transform_on(executor, &new).await?;
        let columns = Columns::Graphs(matrix.columns());
        Ok(Numbers::new(new.into(), &self.dataset().classes, columns, move |graph| {
            matrix.row(graph).to_vec()
        }))
    }

    /// The columns `pc1`, `pc2` and `pc3`.
    pub async fn kpca_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let kpca = self.kpca(executor, settings).await?;
        Ok(self.numbers(Columns::Axes, move |graph| kpca.points[graph].into()))
    }

    fn numbers(&self, columns: Columns, row: impl Fn(usize) -> Vec<f64> + 'static) -> Numbers {
        Numbers::new(Rc::clone(self.dataset()), &self.dataset().classes, columns, row)
    }
}

/// The name and key of each entry: every shape with every label, then the refined entries that occur.
///
/// A refined label is named by its node's own label, its round and a digest of its surroundings, such as
/// `0@2-9f3a61c07be45d18`. The name does not depend on how nodes or graphs are ordered.
fn columns(dataset: &Dataset, embedding: &Embedding) -> Vec<(String, u64)> {
    let (kernel, refiner) = (&embedding.kernel, embedding.refiner());
    let mut labels = vec![
        dataset.labels.iter().map(|category| (&category.code, digest(category.name.bytes()))).collect_vec(),
    ];
    for round in 1..=refiner.rounds() {
        let before = &labels[round - 1];
        let refined = refiner.signatures(round).into_iter().map(|signature| {
            let neighbour = |labels: &[u32]| match *labels {
                [node, edge] => {
                    let edge_name = dataset.edge_labels[edge as usize].name.bytes();
                    digest(before[node as usize].1.to_le_bytes().into_iter().chain(edge_name))
                }
                _ => before[labels[0] as usize].1,
            };
            let neighbours =
                signature[1..].chunks(1 + usize::from(refiner.uses_edge_labels())).map(neighbour);
            let (code, own) = before[signature[0] as usize];
            (code, digest([own].into_iter().chain(neighbours.sorted_unstable()).flat_map(u64::to_le_bytes)))
        });
        labels.push(refined.collect());
    }
    let plain = kernel.shapes.for_graphs().iter().cartesian_product(0..dataset.labels.len() as u32);
    let plain = plain.map(|(&shape, label)| FeatureKey { round: 0, shape, label });
    let occurring =
        embedding.vectors.parts[0].iter().flat_map(|vector| vector.keys()).map(|&key| FeatureKey::of(key));
    let label = |entry: &FeatureKey| labels[entry.round][entry.label as usize];
    let refined =
        occurring.filter(|entry| entry.round > 0).sorted_by_key(|e| (e.round, e.shape, label(e))).dedup();
    let column = |entry: FeatureKey| match (entry.round, label(&entry)) {
        (0, (code, _)) => (format!("{}:{code}", entry.shape), entry.key()),
        (round, (code, digest)) => (format!("{}:{code}@{round}-{digest:016x}", entry.shape), entry.key()),
    };
    plain.chain(refined).map(column).collect()
}

/// FNV-1a, which unlike the standard hashers is the same on every platform and in every release.
fn digest(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
