use std::sync::Arc;

use crate::{
    Result,
    base::Shape,
    entropy::LabelCounts,
    exec::{Cached, Executor},
    graph::{Dataset, Refiner},
    graphlet::{self, NodeCounts},
};

/// One dataset's latest graphlet counts, so that trying another parameter does not count them again.
#[derive(Default)]
pub struct CountCache {
    by_node: Cached<Vec<Shape>, Vec<NodeCounts>>,
    by_label: Cached<(Vec<Shape>, usize, bool), LabelCounts>,
}

impl CountCache {
    /// The counts at each node of each graph, of at least these shapes.
    pub async fn by_node(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        shapes: &[Shape],
    ) -> Result<Arc<Vec<NodeCounts>>> {
        let covers = |kept: &Vec<Shape>, wanted: &Vec<Shape>| wanted.iter().all(|shape| kept.contains(shape));
        let make = async {
            executor.began("count");
            graphlet::count(executor, dataset, shapes).await.inspect(|_| executor.finished("count"))
        };
        self.by_node.get_covering(shapes.to_vec(), covers, make).await
    }

    /// The counts summed by label, in each round of an empty `refiner`.
    pub async fn by_label(
        &self,
        executor: &Executor,
        dataset: &Dataset,
        shapes: &[Shape],
        refiner: Refiner,
    ) -> Result<Arc<LabelCounts>> {
        let key = (shapes.to_vec(), refiner.rounds(), refiner.uses_edge_labels());
        let make = async {
            let counts = self.by_node(executor, dataset, shapes).await?;
            executor.began("gram");
            LabelCounts::new(executor, &dataset.graphs, &counts, shapes, refiner).await
        };
        self.by_label.get(key, make).await
    }
}
