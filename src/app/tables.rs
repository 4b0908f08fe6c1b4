//! Each stage's result as the table that the command line prints and the page exports.

use std::rc::Rc;

use itertools::Itertools;

use super::session::Session;
use crate::{
    Result,
    app::Settings,
    base::Note,
    exec::Executor,
    graph::Dataset,
    kernel::FeatureColumns,
    write::{Numbers, Rows, Table},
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

    /// A column for each feature, such as `SHAPE:LABEL`.
    pub async fn vector_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let embedding = self.embedding(executor, settings).await?;
        let codes = self.dataset().labels.iter().map(|label| label.code.as_str()).collect_vec();
        let mut columns = FeatureColumns::new(executor, &embedding, &codes).await?;
        let names = std::mem::take(&mut columns.names);
        Ok(self.numbers(Rows::Features(names, Box::new(move |graph| columns.row(&embedding.vectors, graph)))))
    }

    /// The Gram matrix.
    pub async fn gram_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let gram = self.gram(executor, settings).await?;
        Ok(self.numbers(Rows::Kernel(gram.size(), Box::new(move |graph| gram.row(graph).collect()))))
    }

    /// The kernel values of new graphs with this dataset's.
    pub async fn against_numbers(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: Dataset,
    ) -> Result<Numbers> {
        let matrix = self.kernel(executor, settings).await?.transform_on(executor, &new).await?;
        let rows = Rows::Kernel(matrix.columns(), Box::new(move |graph| matrix.row(graph).to_vec()));
        Ok(Numbers::new(new.into(), &self.dataset().classes, rows))
    }

    /// The columns `pc1`, `pc2` and `pc3`.
    pub async fn kpca_numbers(&self, executor: &Executor, settings: &Settings) -> Result<Numbers> {
        let kpca = self.kpca(executor, settings).await?;
        Ok(self.numbers(Rows::Axes(Box::new(move |graph| kpca.points[graph].into()))))
    }

    fn numbers(&self, rows: Rows) -> Numbers {
        Numbers::new(Rc::clone(self.dataset()), &self.dataset().classes, rows)
    }
}
