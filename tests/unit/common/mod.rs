//! What the integration tests share: sample files and seeded graphs.

use std::path::{Path, PathBuf};

use lsek::{
    app::Settings,
    graph::{Dataset, Graph},
    read::{Data, File, read},
    settings::ReadOptions,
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

/// Skeletons of 20 to 75 atoms, grown by adding atoms, rings on a new bond, and fused rings.
pub fn random_molecules(count: u64) -> Vec<Graph> {
    let molecule = |seed| {
        let mut rng = rng(seed);
        let size = rng.random_range(20..70);
        let mut edges = vec![(0, 1)];
        let mut atoms = 2;
        while atoms < size {
            let degree = |atom| edges.iter().filter(|&&(a, b)| a == atom || b == atom).count();
            let (a, b) = edges[rng.random_range(0..edges.len())];
            if degree(b) > 2 {
                continue;
            }
            let (added, ring_end) = match rng.random_range(0..8) {
                0 if degree(a) == 2 && degree(b) == 2 => (4, Some(a)),
                1 => (rng.random_range(5..7), Some(atoms)),
                _ => (1, None),
            };
            edges.push((b, atoms));
            edges.extend((atoms + 1..atoms + added).map(|atom| (atom - 1, atom)));
            atoms += added;
            edges.extend(ring_end.map(|end| (end, atoms - 1)));
        }
        Graph::new(vec![0; atoms as usize], &edges)
    };
    (0..count).map(molecule).collect()
}

pub fn esol() -> Dataset {
    dataset(&sample("esol.csv"))
}

/// Molecules from SMILES, one a line.
pub fn molecules(smiles: &str) -> Dataset {
    let file = File { name: "molecules.csv".into(), bytes: format!("smiles\n{smiles}\n").into() };
    let Data::Graphs(dataset) = read(vec![file], &ReadOptions::default()).unwrap() else {
        panic!("read as prices")
    };
    dataset
}
