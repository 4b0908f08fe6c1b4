//! Every score of one dataset, under keys that stay the same from one visit to the next.

use std::{cell::RefCell, rc::Rc};

use flate2::Crc;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{
    app::Settings,
    base::{
        Ordered, SavedResult,
        packed::{decode, encode},
    },
    model::{Folds, Outcome, TrainingSet},
    settings::TrainingParams,
};

/// Raise its number when the layout of a [`StoredScore`] changes, or when a method's results do.
const KEY_PREFIX: &str = "score 1";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredScore {
    pub outcome: Rc<Outcome>,
    /// How long it took to compute, if the caller reported that through `Experiment::spent`.
    pub seconds: Option<f64>,
}

#[derive(Default)]
pub struct ScoreStore {
    scores: RefCell<FxHashMap<String, StoredScore>>,
    unsaved: RefCell<FxHashSet<String>>,
}

impl ScoreStore {
    pub(super) fn get(&self, key: &str) -> Option<StoredScore> {
        self.scores.borrow().get(key).cloned()
    }

    pub(super) fn put(&self, key: String, score: StoredScore) {
        self.unsaved.borrow_mut().insert(key.clone());
        self.scores.borrow_mut().insert(key, score);
    }

    /// The scores that have been put since this was last called.
    pub fn take_new(&self) -> Vec<SavedResult> {
        let scores = self.scores.borrow();
        self.unsaved.take().into_iter().map(|key| SavedResult { bytes: encode(&scores[&key]), key }).collect()
    }

    /// Loads scores that [`ScoreStore::take_new`] returned earlier. Entries that do not decode are skipped.
    pub fn restore(&self, saved: Vec<SavedResult>) {
        for SavedResult { key, bytes } in saved {
            if let Ok(score) = decode(&bytes) {
                self.scores.borrow_mut().entry(key).or_insert(score);
            }
        }
    }
}

/// A checksum of the graphs, targets and folds. Names are left out, so renaming a class keeps its scores.
pub(super) fn checksum(training_set: &TrainingSet, repeats: &[Folds]) -> u32 {
    let mut crc = Crc::new();
    for (graph, record) in training_set.dataset.graphs.iter().zip(&training_set.dataset.records) {
        let numbers = (graph.weights(), graph.attributes().values());
        crc.update(&encode(&(graph.labels(), graph.lists(), graph.edge_labels(), numbers, record.target)));
    }
    repeats.iter().for_each(|folds| crc.update(&encode(&folds.of_graph())));
    crc.sum()
}

/// The data's checksum, then the settings that are off their defaults and that the method's score depends on.
pub(super) fn key(checksum: u32, settings: &Settings) -> String {
    let Settings { shapes, entropy, features, base_kernel, seed, classify, training, .. } =
        settings.without_ignored();
    // The checksum covers the folds themselves.
    let training = TrainingParams { folds: None, ..training };
    let used =
        Settings { shapes, entropy, features, base_kernel, seed, classify, training, ..Settings::default() };
    let changed =
        used.texts().into_iter().zip(Settings::default().texts()).filter(|(now, default)| now != default);
    let changes = changed.map(|((name, text), _)| format!("{name}={text}")).ordered().join("&");
    format!("{KEY_PREFIX} {checksum:08x} {changes}")
}
