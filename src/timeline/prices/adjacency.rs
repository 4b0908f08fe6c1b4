use crate::{
    base::bits::{WORD, common, for_each_one},
    graph::Graph,
    timeline::size::GraphSize,
};

/// A network with a bit set for each stock, which updates its triangle count as edges are added.
///
/// One pass over the windows can therefore size the network at every candidate for the pooled threshold.
pub struct BitAdjacency {
    stocks: usize,
    words: usize,
    rows: Vec<u64>,
    size: GraphSize,
}

impl BitAdjacency {
    pub(super) fn new(stocks: usize) -> Self {
        let words = stocks.div_ceil(WORD);
        Self { stocks, words, rows: vec![0; stocks * words], size: GraphSize::default() }
    }

    fn row(&self, stock: usize) -> &[u64] {
        &self.rows[stock * self.words..][..self.words]
    }

    /// Links a stock that has no edges yet to a set of earlier ones.
    #[inline]
    pub(super) fn add_node(&mut self, stock: usize, earlier: &[u64]) {
        let (mut edges, mut closed) = (0, 0);
        for_each_one(earlier.iter().copied(), |other| {
            let row = &mut self.rows[other * self.words..][..self.words];
            closed += common(earlier, row);
            row[stock / WORD] |= 1 << (stock % WORD);
            edges += 1;
        });
        self.rows[stock * self.words..][..earlier.len()].copy_from_slice(earlier);
        // Each new triangle was seen from both of its earlier corners.
        self.size = GraphSize {
            edges: self.size.edges + edges,
            triangles: self.size.triangles + u64::from(closed / 2),
        };
    }

    /// Links two stocks that are not linked yet.
    pub(super) fn add_edge(&mut self, (a, b): (usize, usize)) {
        self.size.edges += 1;
        self.size.triangles += u64::from(common(self.row(a), self.row(b)));
        self.rows[a * self.words + b / WORD] |= 1 << (b % WORD);
        self.rows[b * self.words + a / WORD] |= 1 << (a % WORD);
    }

    pub fn size(&self) -> GraphSize {
        self.size
    }

    /// The network with a label for each stock.
    pub fn graph(&self, labels: Vec<u32>) -> Graph {
        let (mut offsets, mut neighbours) = (vec![0], Vec::with_capacity(2 * self.size.edges as usize));
        for stock in 0..self.stocks {
            for_each_one(self.row(stock).iter().copied(), |other| neighbours.push(other as u32));
            offsets.push(neighbours.len() as u32);
        }
        Graph::from_sorted_lists(labels, offsets, neighbours)
    }
}
