use lsek::{
    base::SavedResult,
    read::workspace::{SavedDataset, Workspace},
};

use super::{archives::zipped, fixtures::*, *};

#[test]
fn files_come_back_as_they_were_given() {
    let given = [file("../a/S.zip", zipped(&files(&TU))), file("../a/S.zip", ""), file(".x", [0, 255])];
    let results = vec![SavedResult { key: "../score".into(), bytes: vec![1, 2] }];
    let guesses = vec![("label".into(), "degree".into())];
    let data = vec![SavedDataset {
        kind: "graphs".into(),
        id: "file:S".into(),
        files: given.to_vec(),
        name: Some("Mine".into()),
        guesses: guesses.clone(),
        results: results.clone(),
    }];
    let state =
        [("depth", "3"), ("view", "classify")].map(|(name, text)| (name.into(), text.into())).to_vec();
    let bytes = lsek::write::workspace(&Workspace { state: state.clone(), data }).unwrap();
    let opened = Workspace::read(&file("a.lsek", bytes)).unwrap();
    assert_eq!(opened.state, state);
    let saved = &opened.data[0];
    assert_eq!((saved.name.as_deref(), &saved.guesses, &saved.results), (Some("Mine"), &guesses, &results));
    let pair = |file: File| (file.name, file.bytes);
    assert!(opened.clone().files(Some("graphs")).unwrap().into_iter().map(pair).eq(given.map(pair)));
    assert_eq!(opened.files(Some("prices")).unwrap_err().to_string(), "this workspace holds no prices");
}

#[test]
fn a_newer_or_damaged_workspace_is_refused_with_the_cause() {
    let refusal = |index| {
        Workspace::read(&file("a.lsek", zipped(&[file("workspace.json", index)]))).unwrap_err().to_string()
    };
    assert!(refusal(r#"{"format": 3, "shape": "unknown"}"#).contains("format 3, from a newer LSEK"));
    let lacking =
        r#"{"format": 1, "state": {}, "data": [{"kind": "graphs", "id": "a", "files": ["a.gml"]}]}"#;
    assert!(refusal(lacking).ends_with("it lacks graphs/1"));
    assert!(Workspace::read(&file("a.lsek", GML)).unwrap_err().to_string().starts_with("a.lsek: the zip"));
}
