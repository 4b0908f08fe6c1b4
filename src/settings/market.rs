//! The settings that turn prices, signals or timestamped edges into a sequence of networks.

use super::{
    domain::{AnyText, OneOf, OrAuto, between},
    table::{choices, settings},
};

choices! {
    /// What is correlated.
    Series {
        /// Log returns: each day's change in the logarithm of the price.
        Returns,
        /// The prices themselves, as the paper words it. This finds crashes less well.
        Prices,
    }
}

choices! {
    /// Which pairs of stocks are linked.
    EdgeRule {
        /// The strongest share of all windows' pairs together. Its one threshold sees the whole history.
        Pooled,
        /// The strongest share of each window by itself, so the number of edges hardly changes.
        Window,
        /// Every pair whose correlation reaches a threshold that you give.
        Fixed,
        /// The minimum spanning tree: the highest correlations that join all stocks without a cycle.
        Tree,
    }
}

choices! {
    /// What a stock's node is labeled with.
    StockLabel {
        /// All stocks share one label.
        None,
        /// The stock's sector, from a table of tickers and sectors.
        Sector,
        /// Whether the stock rose or fell over the window.
        Direction,
    }
}

settings! {
    /// How prices become networks.
    NetworkParams {
        /// How many days each correlation is measured over.
        window: u32 = 28, "window", "Window", between(3.0, 1000.0).slider(10.0, 120.0, 1.0);
        /// How many rows lie between one window and the next. By default 1 for days, and otherwise enough to
        /// leave at most 6,000 windows.
        stride: Option<u32> = None, "stride", "Stride", OrAuto(between(1.0, 1e7));
        /// Whether returns or prices are correlated.
        series: Series = Series::Returns, "series", "Correlate", OneOf;
        /// Which pairs of stocks are linked.
        rule: EdgeRule = EdgeRule::Pooled, "edge-rule", "Edge rule", OneOf;
        /// The share of pairs that the pooled and window rules link: 0.05 is the strongest 5%.
        share: f64 = 0.05, "share", "Share of pairs", between(0.0001, 1.0).slider(0.01, 0.3, 0.01);
        /// The absolute correlation from which the fixed rule links a pair.
        threshold: f64 = 0.7, "threshold", "Threshold", between(0.0, 1.0).slider(0.3, 0.95, 0.01);
        /// What a stock is labeled with; auto takes its sector where sectors are given.
        label: Option<StockLabel> = None, "stock-label", "Node labels", OrAuto(OneOf);
    }
}

choices! {
    /// How the von Neumann entropy of a large network is found.
    Precision {
        /// From the whole spectrum, in time that grows with nodes × edges.
        Exact,
        /// From random vectors, to about 0.001, in time that grows with the edges.
        Estimate,
    }
}

settings! {
    /// How timestamped edges become networks.
    StepParams {
        /// The length of each snapshot: 30s, 15m, 6h, 1d, 1w, 3mo or 1y, or a number where times are plain
        /// numbers. By default, the shortest round length that gives at most 200 snapshots.
        step: Option<String> = None, "step", "Step", OrAuto(AnyText);
        /// How the von Neumann entropy of snapshots is found: by default exactly, unless that would take over a second.
        precision: Option<Precision> = None, "von-neumann", "Von Neumann entropy", OrAuto(OneOf);
    }
}

settings! {
    /// How a timeline is divided into regimes.
    RegimeParams {
        /// How many regimes to find. By default, as many as the data supports.
        regimes: Option<u32> = None, "regimes", "Regimes", OrAuto(between(1.0, 13.0));
    }
}
