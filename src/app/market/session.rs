use std::{ops::Range, rc::Rc};

use itertools::Itertools;
use jiff::civil::Date;

use super::{
    Path,
    daily::Daily,
    jobs::{Counts, Pass, Spectra},
    outline::{Outline, Recipe},
};
use crate::{
    Result,
    app::Cached,
    base::{Shape, SparseVector},
    entropy::{EntropyModel, Entry},
    exec::Executor,
    layout::Arrangement,
    settings::{EntropyParams, Settings},
    timeline::{
        Curve, Curves, Event, Frame, History, Labels, PriceTable, named_events, planted_crises, shocks,
    },
};

/// The settings that decide what is counted.
pub(super) type CountKey = (Recipe, Labels, Vec<Shape>);

/// One table of prices, with the latest result of each stage.
pub struct MarketSession {
    history: History,
    seed: Option<u32>,
    outline: Cached<Recipe, Outline>,
    spectra: Daily<Recipe, Option<f64>>,
    chosen: Daily<CountKey, SparseVector>,
    twelve: Daily<CountKey, SparseVector>,
    brushed: Cached<(CountKey, Range<usize>), Vec<SparseVector>>,
    pub(super) path: Cached<(CountKey, Range<usize>, EntropyParams), Path>,
    pub(super) arrangement: Cached<Frame, Arrangement>,
}

impl MarketSession {
    /// A session with nothing computed yet.
    pub fn new(table: impl Into<Rc<PriceTable>>) -> Self {
        Self {
            history: History::new(table.into()),
            seed: None,
            outline: Cached::default(),
            spectra: Daily::default(),
            chosen: Daily::default(),
            twelve: Daily::default(),
            brushed: Cached::default(),
            path: Cached::default(),
            arrangement: Cached::default(),
        }
    }

    /// Marks its table as the one that [`simulate`](crate::timeline::simulate) made from this seed.
    pub fn simulated_from(self, seed: u32) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// What the market was simulated from, if it was.
    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// The planted crises of a simulated market, or the named events for a real one.
    pub fn events(&self) -> Vec<Event> {
        self.seed.map_or_else(named_events, planted_crises)
    }

    /// Each window's date; or what the table lacks for a network.
    pub fn dates(&self, settings: &Settings) -> Result<&[Date]> {
        self.history.window_dates((&settings.market).into())
    }

    /// Its prices, without holidays.
    pub fn history(&self) -> &History {
        &self.history
    }

    pub(super) async fn outline(&self, executor: &Executor, settings: &Settings) -> Result<Rc<Outline>> {
        let recipe = Recipe::from(&settings.market);
        let make = async {
            executor.began("triangle");
            Outline::new(executor, &self.history, recipe).await.inspect(|_| executor.finished("triangle"))
        };
        self.outline.get(recipe, make).await
    }

    pub(super) fn labels(&self, settings: &Settings) -> Result<Labels> {
        Labels::new(self.history.table(), settings.market.label)
    }

    /// The chosen shapes' curves, and then the von Neumann curve, in full.
    pub async fn curves(&self, executor: &Executor, settings: &Settings) -> Result<Curves> {
        executor.began("market");
        let (shapes, recipe) = (settings.counting.for_market(), Recipe::from(&settings.market));
        EntropyModel::new(&settings.physics)?;
        self.count(executor, settings, shapes).await?;
        let outline = self.outline(executor, settings).await?;
        let fill = async |done, append: &dyn Fn(_)| {
            let (pass, windows) =
                (Spectra { frame: outline.frame, cut: outline.cut }, done..outline.sizes.len());
            pass.spread(
                executor,
                &self.history,
                windows,
                |window| outline.seconds_for_spectrum(window),
                append,
            )
            .await
        };
        let is_new = self.spectra.so_far(&recipe).len() < outline.sizes.len();
        self.spectra.get(recipe, fill).await?;
        if is_new {
            executor.finished("market");
        }
        self.so_far(executor, settings, shapes).await
    }

    /// Counts these shapes in every window, so that [`MarketSession::so_far`] has their curves in full.
    pub async fn count(&self, executor: &Executor, settings: &Settings, shapes: &[Shape]) -> Result<()> {
        let key = self.count_key(settings, shapes)?;
        if !is_outlined(&key) {
            let fill = async |done, append: &dyn Fn(_)| {
                self.tally(executor, settings, shapes, done..usize::MAX, append).await
            };
            self.tallies(shapes).get(key, fill).await?;
        }
        Ok(())
    }

    /// The curves as far as they have been computed. It waits only for the first pass, which gives the edges,
    /// the shocks, and the triangle curve of stocks that share one label.
    pub async fn so_far(&self, executor: &Executor, settings: &Settings, shapes: &[Shape]) -> Result<Curves> {
        let (entropy_model, usual) =
            (EntropyModel::new(&settings.physics)?, EntropyModel::new(&EntropyParams::default())?);
        let key = self.count_key(settings, shapes)?;
        let outline = self.outline(executor, settings).await?;
        let triangles = outline.sizes.iter().map(|size| size.map(|size| size.triangles)).collect_vec();
        let tallies = self.tallies(shapes).so_far(&key);
        let curve = |&shape: &Shape| -> (Shape, Curve) {
            if is_outlined(&key) {
                let entropy = |count: u32| entropy_model.entropy(shape, 3.0 * f64::from(count));
                return (shape, triangles.iter().map(|count| count.map(entropy)).collect());
            }
            let entropy = |tally: &SparseVector| {
                let own = tally.entries().filter(|&(key, _)| Entry::of(key).shape == shape);
                own.fold(0.0, |sum, (_, n)| sum + entropy_model.entropy(shape, n))
            };
            (
                shape,
                tallies
                    .iter()
                    .zip(&outline.sizes)
                    .map(|(tally, size)| size.map(|_| entropy(tally)))
                    .collect(),
            )
        };
        let outlined = triangles.iter().flatten().max().filter(|_| is_outlined(&key));
        let counts = tallies.iter().flat_map(SparseVector::entries).map(|(key, n)| (Entry::of(key).shape, n));
        let mut most = [0.0; Shape::ALL.len()];
        for (shape, n) in counts.chain(outlined.map(|&count| (Shape::Triangle, 3.0 * f64::from(count)))) {
            most[shape as usize] = n.max(most[shape as usize]);
        }
        let is_past_turn = |shape: &Shape| entropy_model.is_past_turning_point(*shape, most[*shape as usize]);
        Ok(Curves {
            past_turn: shapes.iter().copied().filter(is_past_turn).collect(),
            dates: self.dates(settings)?.to_vec(),
            cut: outline.cut,
            edges: outline.sizes.iter().map(|size| size.map(|size| size.edges.into())).collect(),
            shocks: shocks(&triangles, self.history.stocks(), |n| usual.entropy(Shape::Triangle, n)),
            entropies: shapes.iter().map(curve).collect(),
            von_neumann: self.spectra.so_far(&key.0).to_vec(),
        })
    }

    /// The counts in some windows, which are taken from the curves' if those have got that far.
    pub(super) async fn tallies_of(
        &self,
        executor: &Executor,
        settings: &Settings,
        shapes: &[Shape],
        windows: Range<usize>,
    ) -> Result<Rc<Vec<SparseVector>>> {
        let key = self.count_key(settings, shapes)?;
        let counted = self.tallies(shapes).so_far(&key).get(windows.clone()).map(<[_]>::to_vec);
        let make = async {
            let mut tallies = counted.unwrap_or_default();
            let rest = windows.start + tallies.len()..windows.end;
            self.tally(executor, settings, shapes, rest, |more| tallies.extend(more)).await?;
            Ok(tallies)
        };
        self.brushed.get((key, windows.clone()), make).await
    }

    pub(super) fn count_key(&self, settings: &Settings, shapes: &[Shape]) -> Result<CountKey> {
        Ok((Recipe::from(&settings.market), self.labels(settings)?, shapes.to_vec()))
    }

    /// The twelve are kept apart, so that choosing another shape does not lose them.
    fn tallies(&self, shapes: &[Shape]) -> &Daily<CountKey, SparseVector> {
        if shapes == Shape::TWELVE { &self.twelve } else { &self.chosen }
    }

    /// Counts shapes by label in those of these windows that exist.
    async fn tally(
        &self,
        executor: &Executor,
        settings: &Settings,
        shapes: &[Shape],
        windows: Range<usize>,
        append: impl FnMut(Vec<SparseVector>),
    ) -> Result<()> {
        let (labels, outline) = (self.labels(settings)?, self.outline(executor, settings).await?);
        let pass = Counts { frame: outline.frame, cut: outline.cut, labels, shapes: shapes.to_vec() };
        let windows = windows.start..windows.end.min(outline.sizes.len());
        pass.spread(
            executor,
            &self.history,
            windows,
            |window| outline.seconds_for_counts(window, shapes),
            append,
        )
        .await
    }
}

/// Whether the first pass has counted all that is asked for.
fn is_outlined((_, labels, shapes): &CountKey) -> bool {
    labels.names.len() == 1 && shapes == &[Shape::Triangle]
}
