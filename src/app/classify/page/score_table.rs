//! The table of methods (the paper's Table II).

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use crate::{
    app::{
        Settings,
        classify::{Experiment, Score},
    },
    kernel::Method,
    plot::{
        FigureData, SerialFigure,
        classify::{DotPlot, DotRow},
    },
};

/// Every method with its score, if that is known.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScoreTable {
    /// A row for each method.
    pub rows: Vec<ScoreRow>,
    /// The chosen methods as dots and whiskers.
    pub figure: FigureData,
    /// How long the chosen methods would still take, if that is long.
    pub wait: Option<String>,
    /// What the standard errors are taken over.
    pub spread: &'static str,
    /// A note for each method whose SVM solver reached its cap on steps.
    pub notes: Vec<String>,
}

/// One method's row.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScoreRow {
    /// Its short name, as the `method` setting takes it.
    pub method: Method,
    /// Its full name.
    pub title: &'static str,
    /// Its accuracy in percent or its RMSE, with the standard error, once scored.
    pub score: Option<[String; 2]>,
    /// Whether that rests on an SVM that stopped at the solver's cap.
    pub capped: bool,
    /// How long it took or, if that is long, would take.
    pub time: Option<String>,
    /// The paper's accuracy and standard error.
    pub published: Option<[String; 2]>,
}

impl Experiment {
    /// The known score of each method, under settings that are otherwise these.
    pub fn known_scores(self: &Arc<Self>, settings: &Settings) -> Vec<Score> {
        Method::VARIANTS.iter().filter_map(|&method| self.known(&settings.with_method(method))).collect()
    }

    /// The table of methods, where `chosen` are the methods that the user wants scored.
    pub fn score_table(
        self: &Arc<Self>,
        settings: &Settings,
        chosen: &[Method],
        workers: usize,
    ) -> ScoreTable {
        let unit = self.unit();
        let (mut rows, mut dots, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (item, &method) in (0..).zip(Method::VARIANTS) {
            let settings = settings.with_method(method);
            let score = self.known(&settings);
            let ours = score.as_ref().map(|score| unit.error_bar(score.estimate()));
            let theirs = self.published(method).map(|figure| unit.error_bar(figure));
            rows.push(ScoreRow {
                method,
                title: method.title(),
                score: ours.map(|it| unit.texts(it)),
                capped: score.as_ref().is_some_and(|score| score.outcome.capped_folds > 0),
                time: match score {
                    Some(_) => self.stored(&settings).and_then(|stored| stored.seconds).map(duration),
                    None => self.wait(self.seconds([&settings]), workers),
                },
                published: theirs.map(|it| unit.texts(it)),
            });
            if chosen.contains(&method) || score.is_some() {
                dots.push(DotRow { item, name: method.to_string(), ours, published: theirs });
            }
            notes.extend(score.and_then(|score| score.cap_note()));
        }
        let runs = chosen.iter().map(|&method| settings.with_method(method)).collect_vec();
        ScoreTable {
            rows,
            figure: DotPlot { unit, rows: dots, floor: unit.scaled(self.validation.baseline()) }.data(),
            wait: self.wait(self.seconds(&runs), workers),
            spread: if self.validation.repeats.len() > 1 { "repeats" } else { "folds" },
            notes,
        }
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1.0 => format!("{:.2} s", seconds.max(0.01)),
        ..100.0 => format!("{seconds:.1} s"),
        _ => format!("{:.1} min", seconds / 60.0),
    }
}
