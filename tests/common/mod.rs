//! What the integration tests share: sample files and seeded graphs.
#![allow(dead_code, reason = "each test binary uses only some of these")]

use std::path::{Path, PathBuf};

use lsek::{
    graph::{Dataset, Graph},
    read::{Data, File, read},
    settings::Settings,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

/// The path of a bundled sample.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("www/samples").join(name)
}

/// The path of a file in `../shared/data`, which is not part of the project. Says so where it is absent.
pub fn outside_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        // Written past the test harness, which would hide `eprintln!` of a passing test.
        let line = format!("skipped: ../shared/data/{name} is absent\n");
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    }
    path.exists().then_some(path)
}

pub fn file(path: &Path) -> File {
    File { name: path.file_name().unwrap().to_string_lossy().into(), bytes: std::fs::read(path).unwrap() }
}

pub fn dataset(path: &Path) -> Dataset {
    match read(vec![file(path)], &Settings::default()).unwrap() {
        Data::Graphs(dataset) => dataset,
        Data::Prices(_) => panic!("{} holds prices", path.display()),
    }
}

pub fn mutag() -> Dataset {
    dataset(&sample("MUTAG.zip"))
}

pub fn settings(changes: &[(&str, &str)]) -> Settings {
    Settings::with(changes.iter().copied()).unwrap()
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Each pair is linked with probability `density`.
pub fn random_graph(rng: &mut ChaCha8Rng, nodes: u32, density: f64, labels: u32) -> Graph {
    let pairs = (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges: Vec<_> = pairs.filter(|_| rng.random_bool(density)).collect();
    Graph::new((0..nodes).map(|_| rng.random_range(0..labels)).collect(), &edges)
}

/// The same graph with its nodes shuffled, and the new number of each old node.
pub fn renumbered(rng: &mut ChaCha8Rng, graph: &Graph) -> (Graph, Vec<u32>) {
    let mut numbers: Vec<u32> = graph.nodes().collect();
    numbers.shuffle(rng);
    let mut labels = vec![0; numbers.len()];
    numbers.iter().zip(graph.labels()).for_each(|(&new, &label)| labels[new as usize] = label);
    let edges: Vec<_> = graph.edges().map(|(a, b)| (numbers[a as usize], numbers[b as usize])).collect();
    (Graph::new(labels, &edges), numbers)
}
