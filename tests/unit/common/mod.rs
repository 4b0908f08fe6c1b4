//! What the integration tests share: sample files and seeded graphs.

use std::path::{Path, PathBuf};

use lsek::{
    graph::{Dataset, Graph},
    read::{Data, File, read},
    settings::{ReadOptions, Settings},
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

/// The path of a bundled sample.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("www/samples").join(name)
}

/// The path of a file in `../shared/data`, which is not part of the project. A test that calls this must be
/// marked `#[ignore = "needs ../shared/data"]`; `npm test` runs those where the folder is present.
pub fn outside_data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

pub fn file(path: &Path) -> File {
    File { name: path.file_name().unwrap().to_string_lossy().into(), bytes: std::fs::read(path).unwrap() }
}

pub fn dataset(path: &Path) -> Dataset {
    match read(vec![file(path)], &ReadOptions::default()).unwrap() {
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

pub fn read_options(changes: &[(&str, &str)]) -> ReadOptions {
    settings(changes).read_options()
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
