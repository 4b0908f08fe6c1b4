//! `lsek regress`, `train`, `cliffs`, and `predict` for numbers and from saved models.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use tempfile::TempDir;

use crate::graph_commands::{lsek, number, rows, said};

/// A folder with the first 150 molecules of ESOL, and two new ones.
fn folder() -> (TempDir, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let [training, new] = ["esol.csv", "new.smi"].map(|name| folder.path().join(name).display().to_string());
    let esol = std::fs::read_to_string(crate::sample("esol.csv")).unwrap();
    std::fs::write(&training, esol.lines().take(151).join("\n")).unwrap();
    std::fs::write(&new, "CCCCO butanol\nClc1ccc(Cl)c(Cl)c1 trichlorobenzene\n").unwrap();
    (folder, training, new)
}

#[test]
fn regress_starts_from_multiscale_and_beats_the_mean() {
    let (_folder, training, _) = folder();
    let table = rows(&["regress", &training]);
    assert_eq!(table[0], ["method", "rmse", "std_error", "mae", "r2"]);
    assert!(table[1][0] == "lsek-multiscale" && number(&table[1][4]) > 0.7, "{table:?}");
    assert!(
        said(&["regress", &training, "--split", "scaffold", "--method", "lsek"])
            .contains("scaffolds stays within one fold")
    );
    assert!(said(&["classify", &training]).contains("use lsek regress"));
    assert_eq!(
        rows(&["classify", &training, "--class-threshold", "-3", "--learner", "ridge"])[0][1],
        "accuracy"
    );
    let parts = rows(&["ablate", &training, "--over", "part"]);
    assert!(parts.iter().map(|row| &row[0]).eq(["part", "nodes", "graphlets", "paths", "linear"]));
    assert_eq!(rows(&["cliffs", &training])[0][..3], ["first", "second", "similarity"]);
}

#[test]
fn a_saved_model_predicts_what_training_again_would() {
    let (folder, training, new) = folder();
    let direct = rows(&["predict", &new, "--target", "logS", "--against", &training]);
    assert_eq!(
        direct[0],
        ["graph", "value", "low", "high", "similarity", "unlike", "name", "smiles", "nearest"]
    );
    let [value, low, high] = [1, 2, 3].map(|column| number(&direct[1][column]));
    assert!(low < value && value < high && number(&direct[2][1]) < low, "{direct:?}");
    let model = folder.path().join("m.lsekmodel").display().to_string();
    assert!(lsek(&["train", &training, "--output", &model]).status.success());
    assert_eq!(rows(&["predict", &new, "--model", &model]), direct);
}

#[test]
fn a_graph_with_an_unseen_element_is_unlike_the_training_set() {
    let (_folder, training, new) = folder();
    std::fs::write(&new, "CCCCO butanol\nCCCC[Sn](CCCC)(CCCC)CCCC tin\n[Na+].[Cl-] salt\n").unwrap();
    let table = rows(&["predict", &new, "--against", &training]);
    assert!(table.iter().map(|row| &row[5]).eq(["unlike", "0", "1", "1"]), "{table:?}");
}

#[test]
fn models_of_format_1_still_predict_the_same() {
    let (_folder, _, new) = folder();
    let value = rows(&["predict", &new, "--model", "tests/public/format-1-ridge.lsekmodel"]);
    assert_abs_diff_eq!(
        [1, 2].map(|column| number(&value[1][column]))[..],
        [-1.225703, -4.349782][..],
        epsilon = 1e-6
    );
    let class = rows(&["predict", &new, "--model", "tests/public/format-1-svm.lsekmodel"]);
    assert_abs_diff_eq!(
        [1, 2, 3].map(|column| number(&class[1][column]))[..],
        [1.0, 1.044671, 0.850267][..],
        epsilon = 1e-6
    );
}

#[test]
#[ignore = "needs ../shared/data"]
fn ethanol_is_unlike_the_bace_inhibitors() {
    let (folder, ..) = folder();
    let new = folder.path().join("ethanol.smi").display().to_string();
    std::fs::write(&new, "CCO ethanol\n").unwrap();
    for method in ["lsek", "lsek-multiscale"] {
        let table = rows(&[
            "predict",
            &new,
            "--against",
            "../shared/data/molecules/bace.csv.gz",
            "--method",
            method,
            "--fold-count",
            "3",
        ]);
        assert_eq!((table[0][5].as_str(), table[1][5].as_str()), ("unlike", "1"));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn regress_asks_which_column_to_predict() {
    let asked = said(&["regress", "../shared/data/molecules/SAMPL.csv"]);
    assert!(asked.contains("--target expt") && asked.contains("--target calc"), "{asked}");
}
