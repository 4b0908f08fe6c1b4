//! A name for each entry of a vector, such as `cycle6:C`, `node:N@2-9f3a61c07be45d18` or `distance3:C,O`.
//!
//! A refined label is named by its node's own label, its round and a digest of its surroundings. The name does not
//! depend on how nodes or graphs are ordered.

use itertools::Itertools;

use super::{
    embedding::Embedding,
    fragment::{Fragment, FragmentKind, Level},
    paths::SP_KEYS,
    spec::Features,
};
use crate::{entropy::FeatureKey, graph::AtomState};

pub struct FeatureNames<'a> {
    embedding: &'a Embedding,
    /// For each round and each of its labels, the text of the node's own label and the digest.
    labels: Vec<Vec<(&'a str, u64)>>,
}

impl<'a> FeatureNames<'a> {
    pub fn new(embedding: &'a Embedding, texts: &[&'a str]) -> Self {
        let (vocabulary, refiner) = (embedding.vocabulary(), embedding.refiner());
        let digests = vocabulary.names.iter().map(|name| digest(name.bytes()));
        let mut labels = vec![texts.iter().copied().zip(digests).collect_vec()];
        for round in 1..=refiner.rounds() {
            let before = &labels[round - 1];
            let neighbour = |labels: &[u32]| match *labels {
                [node, edge] => {
                    let edge_name = vocabulary.edge_names[edge as usize].bytes();
                    digest(before[node as usize].1.to_le_bytes().into_iter().chain(edge_name))
                }
                _ => before[labels[0] as usize].1,
            };
            let refined = refiner.signatures(round).into_iter().map(|signature| {
                let neighbours =
                    signature[1..].chunks(1 + usize::from(refiner.uses_edge_labels())).map(neighbour);
                let (text, own) = before[signature[0] as usize];
                (
                    text,
                    digest([own].into_iter().chain(neighbours.sorted_unstable()).flat_map(u64::to_le_bytes)),
                )
            });
            labels.push(refined.collect());
        }
        Self { embedding, labels }
    }

    /// What columns are sorted by, before their keys. Refined labels sort by name, since their numbers depend on
    /// the order of the graphs.
    pub fn rank(&self, part: usize, key: u64) -> (u64, &'a str, u64) {
        match self.fragment(part, key) {
            Some(Fragment {
                level: Level::Round(round @ 1..),
                kind: FragmentKind::Node(label) | FragmentKind::Graphlet(_, label),
            }) => {
                let (text, digest) = self.labels[usize::from(round)][label as usize];
                (key >> u32::BITS, text, digest)
            }
            _ => (key >> u32::BITS, "", 0),
        }
    }

    pub fn name(&self, part: usize, key: u64) -> String {
        let features = self.embedding.features(part);
        let Some(Fragment { level, kind }) = self.fragment(part, key) else {
            return match features {
                Features::AttributeCells => format!("cell:{key:x}"),
                _ => format!("{}:{key}", self.embedding.kernel.method()),
            };
        };
        let label = |label: u32| self.label(level, label);
        match (features, kind) {
            (Features::NodeSums, FragmentKind::Node(node)) => format!("sum:{}", label(node)),
            (_, FragmentKind::Node(node)) => format!("node:{}", label(node)),
            (_, FragmentKind::Graphlet(shape, root)) => format!("{shape}:{}", label(root)),
            (_, FragmentKind::Path(ends, distance)) => {
                let core = key >> SP_KEYS.bits();
                let within = matches!(features, Features::ShortestPaths(_) if core > 0);
                let prefix = if within { format!("core{core}-") } else { String::new() };
                let [first, second] = ends.map(label);
                format!("{prefix}distance{distance}:{},{}", (&first).min(&second), (&first).max(&second))
            }
        }
    }

    /// As [`Embedding::fragment`], but a refined label's shapes stay apart.
    fn fragment(&self, part: usize, key: u64) -> Option<Fragment> {
        let fragment = self.embedding.fragment(part, key)?;
        Some(match self.embedding.features(part) {
            Features::Graphlets => {
                let FeatureKey { shape, label, .. } = FeatureKey::of(key);
                Fragment { kind: FragmentKind::Graphlet(shape, label), ..fragment }
            }
            _ => fragment,
        })
    }

    fn label(&self, level: Level, label: u32) -> String {
        match level {
            Level::PLAIN => self.labels[0][label as usize].0.into(),
            Level::Round(round) => {
                let (text, digest) = self.labels[usize::from(round)][label as usize];
                format!("{text}@{round}-{digest:016x}")
            }
            Level::Detail => {
                let element = self.labels[0][(label >> AtomState::BITS) as usize].0;
                format!("[{}]", AtomState::from_code(label).type_name(element))
            }
        }
    }
}

/// FNV-1a, which unlike the standard hashers is the same on every platform and in every release.
fn digest(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
