use super::jobs::{Ladders, Pass, Sizes};
use crate::{
    Result,
    base::{Form, Shape},
    exec::Executor,
    settings::{EdgeRule, NetworkParams},
    timeline::{Band, Cut, Frame, History, Size},
};

/// The settings that decide the networks' edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Recipe {
    frame: Frame,
    rule: EdgeRule,
    /// The share or the threshold, whichever the rule takes.
    amount: f64,
}

impl From<&NetworkParams> for Recipe {
    fn from(settings: &NetworkParams) -> Self {
        let amount = if settings.rule == EdgeRule::Fixed { settings.threshold } else { settings.share };
        Self { frame: settings.into(), rule: settings.rule, amount }
    }
}

/// What the first pass finds: which pairs are edges, and how large that makes each network.
pub(super) struct Outline {
    pub frame: Frame,
    pub cut: Cut,
    /// `None` in a gap.
    pub sizes: Vec<Option<Size>>,
    stocks: f64,
}

impl Outline {
    pub async fn new(
        executor: &Executor,
        history: &History,
        Recipe { frame, rule, amount }: Recipe,
    ) -> Result<Self> {
        let (windows, stocks) = (history.window_dates(frame)?.len(), history.stocks() as f64);
        let linking = |_| 2e-10 * stocks * stocks;
        let outline = |cut, sizes| Ok(Self { frame, cut, sizes, stocks });
        if rule != EdgeRule::Pooled {
            let cut = if rule == EdgeRule::Fixed { Cut::At(amount) } else { Cut::Top(amount) };
            let mut sizes = Vec::new();
            Sizes { frame, cut }
                .spread(executor, history, 0..windows, linking, |more| sizes.extend(more))
                .await?;
            return outline(cut, sizes);
        }
        let mut band = Band::guess(history, frame, windows, amount);
        loop {
            let (pass, mut ladders) = (Ladders { frame, band }, Vec::new());
            pass.spread(executor, history, 0..windows, linking, |more| ladders.extend(more)).await?;
            match band.settle(&ladders, amount) {
                Ok((threshold, sizes)) => return outline(Cut::At(threshold), sizes),
                Err(next) => band = next,
            }
        }
    }

    /// A window's edges, and about how many stocks have one.
    fn extent(&self, window: usize) -> (f64, f64) {
        let edges = f64::from(self.sizes[window].unwrap_or_default().edges);
        (edges, self.stocks.min(8.0 * edges.sqrt()))
    }

    /// Roughly how long a window's von Neumann entropy takes. The denser the network, the fewer the steps.
    pub fn seconds_for_spectrum(&self, window: usize) -> f64 {
        let (edges, linked) = self.extent(window);
        let steps = (60.0 * (linked / (edges + 1.0)).sqrt()).clamp(1.0, 10.0);
        steps * linked * (8e-11 * edges + 4e-10 * linked)
    }

    /// Roughly how long counting these shapes in a window takes.
    pub fn seconds_for_counts(&self, window: usize, shapes: &[Shape]) -> f64 {
        let (edges, linked) = self.extent(window);
        // Neighbours have about twice the mean degree, and a search past the counter's budget stops at once.
        let branching = 4.0 * edges / (linked + 1.0);
        let each = |shape: &Shape| match shape.form() {
            Form::Star(4..) | Form::Cycle(3) => 0.0,
            Form::Path(nodes @ 6..) | Form::Cycle(nodes @ 7..) => {
                (1e-8 * edges * branching.max(2.0).powi(nodes as i32 - 2)).min(1.0)
            }
            _ => 1.5e-9 * edges * linked,
        };
        2e-8 * edges + shapes.iter().map(each).fold(0.0, f64::max)
    }
}
