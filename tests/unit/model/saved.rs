//! Saved models.

use std::sync::Arc;

use itertools::Itertools;
use lsek::{
    Dataset, File,
    app::classify::{ModelCache, SavedModel, TrainedModel},
    exec::Executor,
    write::ClassText,
};
use pollster::block_on;

use super::{assert_refused, common};

fn saved(training: Dataset, changes: &[(&str, &str)]) -> (Arc<TrainedModel>, String) {
    let trained =
        block_on(ModelCache::new(training).model(&Executor::default(), &common::settings(changes))).unwrap();
    let text = String::from_utf8(SavedModel::of(&trained).to_bytes().unwrap()).unwrap();
    (trained, text)
}

fn loaded(text: &str) -> lsek::Result<TrainedModel> {
    block_on(
        SavedModel::read(&File { name: "m.lsekmodel".into(), bytes: text.into() })?
            .restore(&Executor::default()),
    )
}

#[test]
fn a_loaded_model_predicts_exactly_as_before() {
    let cuneiform = common::dataset(&common::sample("Cuneiform.zip"));
    let few_signs = cuneiform
        .subset(&cuneiform.records.iter().positions(|record| record.class() < Some(4)).collect_vec());
    for (dataset, changes) in [
        (common::esol().subset(&(0..60).collect_vec()), &[("method", "lsek-multiscale")][..]),
        (few_signs, &[("method", "lsek-multiscale"), ("shapes", "wedge")]),
        (common::mutag(), &[("depth", "1")]),
        (common::mutag(), &[("method", "wl-oa"), ("edge-labels", "on"), ("learner", "ridge")]),
    ] {
        let (new, known): (Vec<_>, Vec<_>) = (0..dataset.graphs.len()).partition(|graph| graph % 7 == 0);
        let (trained, text) = saved(dataset.subset(&known), changes);
        let table = |trained: Arc<TrainedModel>| {
            let predictions = block_on(trained.predict(&Executor::default(), dataset.subset(&new))).unwrap();
            (predictions.table(ClassText::Name).into_csv().unwrap(), predictions.summary())
        };
        assert_eq!(table(loaded(&text).unwrap().into()), table(trained), "{changes:?}");
    }
}

#[test]
fn a_damaged_or_newer_model_is_refused() {
    let (_, text) = saved(common::esol().subset(&(0..12).collect_vec()), &[]);
    let changed = |change: fn(&mut serde_json::Value)| {
        let mut model = serde_json::from_str(&text).unwrap();
        change(&mut model);
        loaded(&model.to_string())
    };
    assert_refused(loaded(&text[..text.len() / 2]), "cut short");
    assert_refused(loaded("{\"nodes\": []}"), "not a saved model");
    assert_refused(changed(|model| model["lsek_model"] = 2.into()), "newer LSEK");
    assert_refused(changed(|model| model["graphs"][0]["labels"][0] = 99.into()), "does not fit its labels");
    assert_refused(changed(|model| model["graphs"][0]["edges"][0][0] = 999.into()), "does not fit a graph");
    for lost in [
        |model: &mut serde_json::Value| model["graphs"][0]["atoms"] = serde_json::json!([]),
        |model: &mut serde_json::Value| model["graphs"][0]["edge_labels"] = serde_json::json!([]),
    ] {
        assert_refused(changed(lost), "only some of its graphs");
    }
    assert_refused(
        changed(|model| _ = model["graphs"].as_array_mut().unwrap().pop()),
        "coefficients do not fit",
    );
}
