//! What the page keeps of the user's data: digests, choices and scores.

use lsek::{
    app::{
        Settings,
        classify::ModelCache,
        files::{digests, needed_choices},
    },
    exec::Executor,
    read::{Data, File, read},
};
use pollster::block_on;

fn files(given: &[(&str, &str)]) -> Vec<File> {
    given.iter().map(|&(name, text)| File { name: name.into(), bytes: text.into() }).collect()
}

#[test]
fn a_file_has_its_crc_and_a_folder_one_digest_in_any_order() {
    let listed = digests(&files(&[("set/b", "1"), ("a.csv", "123456789"), ("set/x/a", "2")]));
    assert_eq!(listed.iter().map(|file| &*file.name).collect::<Vec<_>>(), ["set/", "a.csv"]);
    assert_eq!(listed[1].digest, "cbf43926");
    let folder = |given| digests(&files(given)).remove(0).digest;
    assert_eq!(folder(&[("copy/x/a", "2"), ("copy/b", "1")]), listed[0].digest);
    assert_ne!(folder(&[("set/y/a", "2"), ("set/b", "1")]), listed[0].digest);
    let many: Vec<_> = (0..201).map(|index| File { name: format!("{index}.csv"), bytes: vec![] }).collect();
    assert_eq!(digests(&many).iter().map(|file| &*file.name).collect::<Vec<_>>(), ["201 files"]);
}

#[test]
fn choices_that_only_repeat_a_guess_are_not_needed() {
    let set = files(&[("set.csv", "smiles,class\nCCO,a\nCC.O,b\nCCN,a\n")]);
    let pairs =
        |given: &[(&str, &str)]| given.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    let choices =
        pairs(&[("label", "element"), ("class", "class"), ("fragments", "largest"), ("class-names", "a=x")]);
    assert_eq!(
        needed_choices(&set, choices).unwrap(),
        pairs(&[("fragments", "largest"), ("class-names", "a=x")])
    );
}

fn cache_of(choices: &[(&str, &str)]) -> ModelCache {
    let row = |index: usize| format!("{}O,{},{}\n", "C".repeat(1 + index), index % 2, index / 6);
    let table = format!("smiles,class,size\n{}", (0..12).map(row).collect::<String>());
    let options = Settings::with([("class", "class")].iter().chain(choices).copied()).unwrap().read_options();
    let Data::Graphs(set) = read(files(&[("set.csv", &table)]), &options).unwrap() else {
        panic!("not graphs")
    };
    ModelCache::new(set)
}

#[test]
fn a_saved_score_is_known_again_only_for_the_same_graphs_classes_and_settings() {
    let first = cache_of(&[]);
    let settings = Settings::default();
    let experiment = block_on(first.experiment(&Executor::default(), &settings)).unwrap();
    let score = block_on(experiment.score(&Executor::default(), &settings)).unwrap();
    let saved = first.scores.take_new();
    assert!(first.scores.take_new().is_empty());

    let known = |choices: &[(&str, &str)], changes: &[(&str, &str)]| {
        let cache = cache_of(choices);
        cache.scores.restore(saved.clone());
        let settings = Settings::with(changes.iter().copied()).unwrap();
        block_on(cache.experiment(&Executor::default(), &settings))
            .unwrap()
            .known(&settings)
            .map(|score| score.outcome)
    };
    assert_eq!(known(&[], &[]), Some(score.outcome.clone()));
    assert_eq!(known(&[("class-names", "0=even")], &[("window", "40")]), Some(score.outcome));
    assert!(known(&[], &[("protocol", "best")]).is_some());
    for choice in [("class", "size"), ("label", "degree")] {
        assert_eq!(known(&[choice], &[]), None, "{choice:?}");
    }
    for change in
        [("repeats", "2"), ("seed", "7"), ("depth", "3"), ("method", "wl"), ("class-weights", "balanced")]
    {
        assert_eq!(known(&[], &[change]), None, "{change:?}");
    }
}
