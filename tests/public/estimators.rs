//! The public API: its guarantees, and its agreement with the command line.

use std::process::Command;

use itertools::Itertools;
use lsek::{
    CrossValidation, Dataset, EntropyParams, Error, FittedKernel, Graph, GraphKernel, KernelPca, Learner,
    Method, Metric, Model, Splitter,
};
use serde::{Serialize, de::DeserializeOwned};
use strum::VariantArray;

use crate::sample;

fn mutag() -> Dataset {
    lsek::read_graphs([sample("MUTAG.zip")]).unwrap()
}

fn path(labels: &[u32]) -> Graph {
    Graph::from_edges(labels.to_vec(), &(1..labels.len() as u32).map(|node| (node - 1, node)).collect_vec())
        .unwrap()
}

/// Copies through a binary format and through a text format, used on another thread.
fn assert_portable<M, R>(model: M, apply: impl Fn(&M) -> R + Sync)
where
    M: Serialize + DeserializeOwned + Send + Sync,
    R: PartialEq + std::fmt::Debug + Send,
{
    let binary: M = postcard::from_bytes(&postcard::to_vec(&model).unwrap()).unwrap();
    let text: M = serde_json::from_str(&serde_json::to_string(&model).unwrap()).unwrap();
    for copy in [binary, text] {
        assert_eq!(std::thread::scope(|scope| scope.spawn(|| apply(&copy)).join().unwrap()), apply(&model));
    }
}

#[test]
fn fitted_models_survive_serialisation_and_threads() {
    let mutag = mutag();
    let (training, new) = (mutag.subset(&(0..40).collect_vec()), mutag.subset(&[150, 151, 152]));
    for &method in Method::VARIANTS {
        let kernel = GraphKernel::new(method).fit(&training).unwrap();
        assert_portable(kernel, |kernel: &FittedKernel| kernel.transform(&new).unwrap());
    }
    let kernel = GraphKernel::new(Method::LsekContext);
    let pca = KernelPca::fit_landmarks(&kernel.fit(&training).unwrap(), 30, 1).unwrap();
    assert_portable(pca, |pca| pca.transform(&new).unwrap());
    for learner in [Learner::Svm, Learner::Ridge] {
        let model = CrossValidation::new(learner).fit(&kernel, &training).unwrap();
        assert_portable(model, |model: &Model| model.predict(&new).unwrap());
    }
}

#[test]
fn labels_are_matched_by_name_however_each_set_numbers_them() {
    let training = Dataset::from_graphs(vec![path(&[6, 6, 8]), path(&[6, 7, 6]), path(&[1, 6, 8, 1])]);
    // Here oxygen is label 1, and in the training set it is label 3.
    let new = Dataset::from_graphs(vec![path(&[8, 6, 6])]);
    for &method in Method::VARIANTS.iter().filter(|&&method| method != Method::Gk) {
        let kernel = GraphKernel::new(method).fit(&training).unwrap();
        assert!((kernel.transform(&new).unwrap().row(0)[0] - 1.0).abs() < 1e-12, "{method}");
        let strangers = Dataset::from_graphs(vec![path(&[20, 21])]);
        assert!(matches!(kernel.transform(&strangers), Err(Error::LabelMismatch(_))));
    }
}

#[test]
fn a_huge_label_costs_one_name() {
    let dataset = Dataset::from_graphs(vec![path(&[u32::MAX, 7, u32::MAX])]);
    assert!(dataset.label_names().eq(["7", "4294967295"]));
    assert_eq!(dataset.graphs()[0].labels(), [1, 0, 1]);
}

#[test]
fn invalid_parameters_cannot_be_built_or_deserialised() {
    let is_refused = |result: Result<(), Error>| matches!(result, Err(Error::Setting { .. }));
    let (kernel, svm) = (GraphKernel::default, || CrossValidation::new(Learner::Svm));
    assert!(is_refused(svm().folds(0).map(drop)) && is_refused(svm().repeats(0).map(drop)));
    assert!(is_refused(EntropyParams::default().dr(0.0).map(drop)));
    assert!(is_refused(kernel().gamma(f64::NAN).map(drop)) && is_refused(kernel().shapes(&[]).map(drop)));
    assert!(is_refused(kernel().entropy(EntropyParams::default().r_min(5.0).unwrap()).map(drop)));
    assert!(is_refused(svm().metric(Metric::Rmse).evaluate(&kernel(), &mutag()).map(drop)));

    let json = serde_json::to_string(&kernel()).unwrap();
    assert_eq!(serde_json::from_str::<GraphKernel>(&json).unwrap(), kernel());
    let hanging = json.replace(r#"["dr","0.1"]"#, r#"["dr","0"]"#);
    assert!(serde_json::from_str::<GraphKernel>(&hanging).unwrap_err().to_string().contains("dr cannot be"));
}

#[test]
fn errors_can_be_told_apart() {
    let is_invalid = |result: Result<Graph, Error>| matches!(result, Err(Error::InvalidData(_)));
    assert!(
        is_invalid(path(&[0, 0]).with_weights(vec![f64::NAN]))
            && is_invalid(path(&[0, 0]).with_edge_labels(vec![]))
    );
    assert!(is_invalid(path(&[0, 0]).with_attributes(2, vec![0.0; 3])));

    let (kernel, svm) = (GraphKernel::default(), CrossValidation::new(Learner::Svm));
    let paths = Dataset::from_graphs(vec![path(&[0, 0, 0]); 8001]);
    assert!(matches!(kernel.fit(&paths).unwrap().gram(), Err(Error::TooLarge(_))));
    assert!(matches!(svm.evaluate(&kernel, &paths), Err(Error::UnusableTargets(_))));
    assert!(matches!(
        svm.evaluate(&kernel, &mutag().with_values(&[0.5; 188]).unwrap()),
        Err(Error::UnusableTargets(_))
    ));
    assert!(matches!(
        svm.splitter(Splitter::Grouped(vec![1, 2])).evaluate(&kernel, &mutag()),
        Err(Error::InvalidData(_))
    ));
    let long = Dataset::from_graphs(vec![path(&[0]), path(&[0; 7000])]);
    assert!(matches!(GraphKernel::new(Method::Jtqk).fit(&long), Err(Error::Graph { number: 2, .. })));
    assert!(matches!(lsek::read_graphs(["no such file"]), Err(Error::Input { .. })));
}

#[test]
fn cross_validation_gives_the_command_line_s_accuracy() {
    let printed =
        Command::new(env!("CARGO_BIN_EXE_lsek")).arg("classify").arg(sample("MUTAG.zip")).output().unwrap();
    let score =
        CrossValidation::new(Learner::Svm).evaluate(&GraphKernel::default(), &mutag()).unwrap().score();
    let [mean, std_error] = [score.mean, score.std_error].map(|share| (share * 1e4).round() / 100.0);
    assert_eq!(
        String::from_utf8(printed.stdout).unwrap(),
        format!("method,accuracy,std_error\nlsek,{mean},{std_error}\n")
    );
}
