//! The passes over the windows. A slice is a stretch of prices, so no worker holds the whole table.

use std::ops::Range;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    base::{Shape, SparseVector},
    entropy::tally,
    exec::{Executor, Job},
    graphlet::{CountError, Counter},
    timeline::{Band, Cut, Frame, History, Labels, Ladder, Size, Stretch, VonNeumann, Window},
};

/// A job that gives one result a window.
pub(super) trait Pass: Job<Slice = Stretch, Output = Vec<<Self as Pass>::Each>> {
    /// What the progress line calls it.
    const STAGE: &'static str;
    /// What it gives for a window.
    type Each;

    fn frame(&self) -> Frame;

    /// Runs over some windows, each taking about `seconds` once its correlations are known.
    async fn spread(
        &self,
        executor: &Executor,
        history: &History,
        windows: Range<usize>,
        seconds: impl Fn(usize) -> f64,
        mut append: impl FnMut(Vec<Self::Each>),
    ) -> Result<()> {
        let (frame, first, stocks) = (self.frame(), windows.start, history.stocks() as f64);
        let correlating = 2e-6 + stocks * frame.length() as f64 * (1e-9 + 1.7e-11 * stocks);
        let seconds: Vec<f64> = windows.map(|window| correlating + seconds(window)).collect();
        let slice = |items: Range<usize>| history.stretch(frame, first + items.start..first + items.end);
        executor.spread(Self::STAGE, self, &seconds, slice, |_, results| append(results)).await
    }
}

fn each<T>(stretch: &Stretch, frame: Frame, mut result: impl FnMut(&Window) -> Result<T>) -> Result<Vec<T>> {
    let mut window = Window::before(stretch, frame);
    std::iter::from_fn(|| window.advance().then(|| result(&window))).collect()
}

/// Sizes each network at every candidate for the pooled threshold.
#[derive(Serialize, Deserialize)]
pub(super) struct Ladders {
    pub frame: Frame,
    pub band: Band,
}

impl Job for Ladders {
    const NAME: &'static str = "market ladders";
    type Slice = Stretch;
    type Output = Vec<Ladder>;

    fn run(&self, stretch: Stretch) -> Result<Self::Output> {
        each(&stretch, self.frame, |window| Ok(self.band.ladder(window)))
    }
}

impl Pass for Ladders {
    const STAGE: &'static str = "Finding the threshold";
    type Each = Ladder;

    fn frame(&self) -> Frame {
        self.frame
    }
}

/// Sizes each network.
#[derive(Serialize, Deserialize)]
pub(super) struct Sizes {
    pub frame: Frame,
    pub cut: Cut,
}

impl Job for Sizes {
    const NAME: &'static str = "market sizes";
    type Slice = Stretch;
    type Output = Vec<Option<Size>>;

    fn run(&self, stretch: Stretch) -> Result<Self::Output> {
        each(&stretch, self.frame, |window| Ok((!window.is_gap()).then(|| window.links(self.cut).size())))
    }
}

impl Pass for Sizes {
    const STAGE: &'static str = "Linking stocks";
    type Each = Option<Size>;

    fn frame(&self) -> Frame {
        self.frame
    }
}

/// Finds each network's von Neumann entropy.
#[derive(Serialize, Deserialize)]
pub(super) struct Spectra {
    pub frame: Frame,
    pub cut: Cut,
}

impl Job for Spectra {
    const NAME: &'static str = "market spectra";
    type Slice = Stretch;
    type Output = Vec<Option<f64>>;

    fn run(&self, stretch: Stretch) -> Result<Self::Output> {
        let mut solver = VonNeumann::default();
        let mut entropy =
            |window: &Window| solver.entropy(&window.links(self.cut).graph(vec![0; window.stocks()]));
        each(&stretch, self.frame, |window| Ok((!window.is_gap()).then(|| entropy(window))))
    }
}

impl Pass for Spectra {
    const STAGE: &'static str = "Von Neumann entropy";
    type Each = Option<f64>;

    fn frame(&self) -> Frame {
        self.frame
    }
}

/// Counts shapes by label in each network.
#[derive(Serialize, Deserialize)]
pub(super) struct Counts {
    pub frame: Frame,
    pub cut: Cut,
    pub labels: Labels,
    pub shapes: Vec<Shape>,
}

/// The message for a shape that a day's network has too many of.
pub(super) fn uncountable(CountError { shape, cause }: CountError, date: Date) -> Error {
    Error::refused(format!(
        "{shape} cannot be counted in the network of {date}: {cause}. Leave that shape out."
    ))
}

impl Job for Counts {
    const NAME: &'static str = "market counts";
    type Slice = Stretch;
    type Output = Vec<SparseVector>;

    fn run(&self, stretch: Stretch) -> Result<Self::Output> {
        let mut counter = Counter::new(&self.shapes);
        each(&stretch, self.frame, |window| {
            let graph = window.links(self.cut).graph(self.labels.of(window));
            let counts = counter.count(&graph).map_err(|error| uncountable(error, window.date()))?;
            Ok(tally(&counts, &self.shapes, &[graph.labels().to_vec()]))
        })
    }
}

impl Pass for Counts {
    const STAGE: &'static str = "Counting shapes";
    type Each = SparseVector;

    fn frame(&self) -> Frame {
        self.frame
    }
}
