//! Feature vectors with named columns, and their files.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{
    GraphKernel, Method,
    app::Session,
    exec::Executor,
    kernel::FeatureColumns,
    write::{Cell, ClassText, Format, Table},
};
use pollster::block_on;
use strum::VariantArray;

use super::common::{molecules, mutag, settings};

fn named_rows(method: Method, smiles: &str) -> Vec<Vec<(String, f64)>> {
    let dataset = molecules(smiles);
    let embedding = GraphKernel::new(method).fit(&dataset).unwrap().embedding;
    let labels = dataset.label_names().collect_vec();
    let columns = block_on(FeatureColumns::new(&Executor::default(), &embedding, &labels)).unwrap();
    assert!(columns.names.iter().all_unique(), "{method}");
    let row = |graph| {
        let row = columns.row(&embedding.vectors, graph);
        assert_eq!(row.len(), embedding.vectors.entries(graph), "{method}");
        row.into_iter().map(|(column, value)| (columns.names[column as usize].clone(), value)).collect()
    };
    (0..dataset.graphs.len()).map(row).collect()
}

#[test]
fn every_method_names_each_entry_once_whatever_the_order_of_the_graphs() {
    for &method in Method::VARIANTS {
        let forth = named_rows(method, "CCO\nc1ccncc1C(=O)[O-]\nC1CC1Cl");
        let back = named_rows(method, "C1CC1Cl\nc1ccncc1C(=O)[O-]\nCCO");
        let names = |row: &[(String, f64)]| row.iter().map(|entry| entry.0.clone()).sorted().collect_vec();
        assert_eq!(names(&forth[0]), names(&back[2]), "{method}");
    }
}

#[test]
fn ethanol_has_the_entries_that_can_be_counted_by_hand() {
    let entry = |method, name: &str| {
        named_rows(method, "CCO").remove(0).into_iter().find(|it| it.0 == name).map(|it| it.1)
    };
    assert_eq!(entry(Method::Wl, "node:C"), Some(2.0));
    assert_eq!(entry(Method::Sp, "distance2:C,O"), Some(1.0));
    assert_eq!(entry(Method::LsekMultiscale, "node:[CH3]"), Some(1.0));
    assert_eq!(entry(Method::LsekMultiscale, "distance1:[CH2],[OH]"), Some(1.0));
}

fn file(method: &str, format: Format, limit: u64) -> lsek::Result<String> {
    let numbers = block_on(
        Session::new(mutag()).vector_numbers(&Executor::default(), &settings(&[("method", method)])),
    )?;
    let mut bytes = Vec::new();
    numbers.file(format, ClassText::Code, limit)?.write(&mut bytes).unwrap();
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn the_sparse_file_holds_what_the_dense_one_does_and_gives_the_kernel() {
    let (dense, sparse) = (file("wl", Format::Csv, 1 << 20).unwrap(), file("wl", Format::Libsvm, 0).unwrap());
    let rows = dense.lines().skip(1).map(|line| line.split(',').skip(2).collect_vec()).collect_vec();
    for (row, line) in rows.iter().zip_eq(sparse.lines()) {
        let listed = (1..)
            .zip(row)
            .filter(|(_, value)| **value != "0")
            .map(|(column, value)| format!("{column}:{value}"));
        assert_eq!(line.split_once(' ').unwrap().1, listed.format(" ").to_string());
    }
    let dot = |a: usize, b: usize| -> f64 {
        rows[a].iter().zip(&rows[b]).map(|(x, y)| x.parse::<f64>().unwrap() * y.parse::<f64>().unwrap()).sum()
    };
    let gram = GraphKernel::new(Method::Wl).fit(&mutag()).unwrap().gram().unwrap();
    assert_abs_diff_eq!(dot(0, 1) / (dot(0, 0) * dot(1, 1)).sqrt(), gram.get(0, 1), epsilon = 1e-12);
    assert!(gram.to_matrix().row(40).iter().copied().eq(gram.row(40)));
}

#[test]
fn a_dense_file_past_the_limit_is_refused_with_its_size() {
    let refusal = file("lsek", Format::Npy, 100_000).unwrap_err().to_string();
    assert!(refusal.starts_with("188 graphs by 84 features would take 0.00013 GB as npy"), "{refusal}");
    assert!(refusal.contains("libsvm"));
}

#[test]
fn csv_quotes_what_needs_it() {
    let rows = [vec![Cell::from("a \"b\", c"), Cell::Empty, Cell::from("\"")], vec![Cell::Empty]];
    let csv = Table::new(["x", "y", "z"], rows).into_csv().unwrap();
    assert_eq!(String::from_utf8(csv).unwrap(), "x,y,z\n\"a \"\"b\"\", c\",,\"\"\"\"\n\"\"\n");
}
