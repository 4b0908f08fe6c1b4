use itertools::Itertools;
use lsek::{Protocol, Splitter, app::classify::ModelCache, graph::scaffold_groups};
use pollster::block_on;

use super::common;

#[test]
fn a_scaffold_is_the_rings_and_what_links_them_with_their_labels() {
    let groups = [
        &["CCO", "C#N", "CC(C)C"][..],
        &["c1ccccc1", "Cc1ccccc1O", "C1=CC=CC=C1CCCl"],
        &["C1CCCCC1", "O=C1CCCCC1"],
        &["c1ccncc1"],
        &["c1ccccc1Cc1ccccc1", "c1ccccc1C(C)(O)c1ccccc1"],
        &["c1ccccc1Oc1ccccc1"],
        // Refinement cannot tell these two apart.
        &["C1CCC2CCCCC2C1"],
        &["C1CCCC1C1CCCC1", "C1CCC(C1)C1CCC(C)C1"],
    ];
    let expected = (0..).zip(groups).flat_map(|(group, members)| vec![group; members.len()]).collect_vec();
    assert_eq!(scaffold_groups(&common::molecules(&groups.concat().join("\n")).graphs), expected);
}

#[test]
fn no_scaffold_is_on_both_sides_of_any_split() {
    let dataset = common::dataset(&common::sample("PTC_MR.zip"));
    let Splitter::Grouped(groups) = Splitter::by_scaffold(&dataset) else { panic!("no groups") };
    let settings = common::settings(&[("split", "scaffold"), ("repeats", "2")]);
    let validation =
        &block_on(ModelCache::new(dataset).experiment(&lsek::exec::Executor::default(), &settings))
            .unwrap()
            .validation;
    let splits = validation.splits(Protocol::Nested);
    assert_eq!(splits.len(), 2 * 10 * 6);
    for split in splits {
        let (training, scored) = validation.graphs(split);
        assert!(
            !scored.is_empty() && scored.iter().all(|&a| training.iter().all(|&b| groups[a] != groups[b]))
        );
    }
}
