//! The command line, run as a user runs it.

use std::process::{Command, Output, Stdio};

use approx::assert_abs_diff_eq;
use itertools::Itertools;

const MUTAG: &str = "www/samples/MUTAG.zip";

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lsek"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

pub fn lsek(args: &[&str]) -> Output {
    command(args).output().unwrap()
}

pub fn rows(args: &[&str]) -> Vec<Vec<String>> {
    let output = lsek(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| line.split(',').map(String::from).collect())
        .collect()
}

pub fn said(args: &[&str]) -> String {
    String::from_utf8(lsek(args).stderr).unwrap()
}

pub fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[test]
fn info_and_count() {
    let info = rows(&["info", MUTAG]);
    assert_eq!(info[0], ["item", "value"]);
    assert!(info.iter().any(|row| row == &["graphs", "188"]));
    let counts = rows(&["count", MUTAG, "--shapes", "cycle6,wedge"]);
    assert_eq!(counts[..2], [["graph", "shape", "label", "count"], ["1", "wedge", "0", "48"]]);
    assert_eq!(
        counts.iter().filter(|row| row[1] == "cycle6").map(|row| number(&row[3])).sum::<f64>(),
        2820.0
    );
}

#[test]
fn embed_is_unscaled_unless_asked() {
    let plain = rows(&["embed", MUTAG]);
    assert_eq!((plain.len(), plain[0].len()), (189, 2 + 12 * 7));
    assert_eq!(plain[0][..3], ["graph", "class", "wedge:0"]);
    assert_eq!(plain[2][..2], ["2", "-1"]);
    assert_abs_diff_eq!(number(&plain[1][2]), 817.8006291487, epsilon = 1e-9);
    assert!(number(&rows(&["embed", MUTAG, "--scale", "asinh"])[1][2]) < 5.0);
}

#[test]
fn gram_and_kpca_do_not_depend_on_the_threads() {
    let gram = rows(&["gram", MUTAG, "--threads", "1"]);
    assert_abs_diff_eq!(number(&gram[0][187]), 0.4575097878, epsilon = 1e-10);
    assert_eq!(gram, rows(&["gram", MUTAG, "--threads", "3", "--against", MUTAG]));
    let kpca = rows(&["kpca", MUTAG]);
    assert_eq!(kpca[0], ["graph", "class", "pc1", "pc2", "pc3", "name"]);
    assert_abs_diff_eq!(number(&kpca[1][3]), -0.370615, epsilon = 1e-6);
}

#[test]
fn a_matrix_is_the_same_in_every_format() {
    let csv = rows(&["gram", MUTAG]).concat().iter().map(|text| number(text)).collect_vec();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gram.npy");
    assert!(rows(&["gram", MUTAG, "-o", path.to_str().unwrap()]).is_empty());
    let npy = std::fs::read(path).unwrap();
    let (header, values) = npy.split_at(128);
    let described = format!("{:117}\n", "{'descr': '<f8', 'fortran_order': False, 'shape': (188, 188, ), }");
    assert_eq!(header, [b"\x93NUMPY\x01\x00\x76\x00", described.as_bytes()].concat());
    assert_eq!(values.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect_vec(), csv);

    let libsvm = rows(&["gram", MUTAG, "--format", "libsvm"]).concat();
    assert!(libsvm[1].starts_with("-1 0:2 1:0.61023126"));
    let values = libsvm
        .iter()
        .flat_map(|line| line.split(' ').skip(2))
        .map(|pair| number(pair.split_once(':').unwrap().1));
    assert_eq!(values.collect_vec(), csv);
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    let cases: [(&[&str], _, _); 10] = [
        (&["info", "missing.zip"], 1, "missing.zip"),
        (&["kpca", "www/samples/nyse23.csv"], 1, "prices"),
        (&["kpca", MUTAG, "--depth", "-1"], 2, "depth cannot be \"-1\""),
        (&["kpca", MUTAG, "--bogus"], 2, "--bogus"),
        (&["kpca"], 2, "FILE"),
        (&["gram", MUTAG, "--format", "xls"], 2, "one of csv, npy, libsvm"),
        (&["gram", MUTAG, "--output", "absent/gram.npy"], 1, "there is no folder absent"),
        (&["kpca", MUTAG, "--figure", "absent/a.svg"], 1, "there is no folder absent"),
        (&["kpca", MUTAG, "--figure", "scatter=a.svg"], 2, "one of kpca"),
        (&["count", MUTAG, "--figure", "a.svg", "--lit", "cycle6", "--occurrence", "19"], 1, "cycle6 is 18"),
    ];
    for (args, status, words) in cases {
        let output = lsek(args);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{args:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["gram", MUTAG]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
}

#[test]
fn every_figure_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    type Figures<'a> = &'a [(&'a str, &'a str)];
    let cases: [(&[&str], Figures); 6] = [
        (&["count", MUTAG, "--lit", "star3", "--root", "N"], &[("graph", ">N<"), ("curve", "turning point")]),
        (&["gram", MUTAG], &[("gram", "similarity")]),
        (&["kpca", MUTAG], &[("kpca", "PC1 (18.6%)")]),
        (
            &["classify", MUTAG, "--method", "wl,labels"],
            &[("accuracy", "labels"), ("confusion", "mutagenic")],
        ),
        (&["ablate", MUTAG, "--shapes", "wedge,cycle6"], &[("ablation", "cycle6")]),
        (
            &["market", "www/samples/nyse23.csv"],
            &[
                ("timeline", "Black Monday"),
                ("shapes", "clique4"),
                ("path", "19 Oct 1987"),
                ("network", ">Q<"),
                ("correlations", "<image"),
            ],
        ),
    ];
    for (args, figures) in cases {
        let path = |name: &str| folder.path().join(format!("{name}.svg"));
        let options =
            figures.iter().map(|(name, _)| format!("--figure={name}={}", path(name).display())).collect_vec();
        assert!(
            rows(&args.iter().copied().chain(options.iter().map(String::as_str)).collect_vec()).len() > 1
        );
        for (name, words) in figures {
            assert!(std::fs::read_to_string(path(name)).unwrap().contains(words), "{name} lacks {words}");
        }
    }
    let path = folder.path().join("kpca.png");
    rows(&["kpca", MUTAG, "--figure", path.to_str().unwrap(), "--figure-size", "300x200"]);
    let png = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
    assert_eq!(png.info().size(), (1200, 800));
}

#[test]
fn notes_that_nobody_reads_are_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["kpca", MUTAG]).stderr(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(0), lsek(&["kpca", MUTAG]).stdout));
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let zip = std::fs::File::open(MUTAG).unwrap();
    let piped = command(&["kpca", "-", "--output", "-"]).stdin(zip).output().unwrap();
    assert_eq!((piped.status.code(), piped.stdout), (Some(0), lsek(&["kpca", MUTAG]).stdout));
}

#[test]
fn an_option_that_is_ignored_gets_a_note() {
    assert_eq!(
        said(&["count", MUTAG, "--window", "5"]),
        "note: --window has no effect on what lsek count prints\n"
    );
    assert_eq!(
        said(&["gram", MUTAG, "--method", "wl", "--context", "5"]),
        "note: --context has no effect on wl\n"
    );
    assert_eq!(said(&["gram", MUTAG, "--method", "wl-oa", "--context", "5"]), "");
    let classify =
        |methods| said(&["classify", MUTAG, "--protocol", "best", "--kernel", "minmax", "--method", methods]);
    assert!(classify("wl,sp").starts_with("note: --kernel has no effect on wl or sp\n"));
    assert!(!classify("wl,lsek").contains("no effect"));
}

#[test]
fn a_method_named_twice_is_scored_once() {
    assert_eq!(rows(&["classify", MUTAG, "--method", "labels,Labels"]).len(), 2);
}

#[test]
fn slips_with_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    assert!(said(&["info", &path("")]).ends_with("this folder holds no files\n"));
    assert!(said(&["gram", MUTAG, "--output", &path("gram.npz")]).contains("gram.npz is written as CSV"));
    std::fs::write(path("p.csv"), "date,ticker,best bid,ask\n2024-01-12,AA,1,2\n").unwrap();
    assert!(
        said(&["info", &path("p.csv")]).ends_with("\n  --price-column 'best bid'\n  --price-column ask\n")
    );
}

#[test]
fn a_workspace_gives_what_its_page_showed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("study.lsek").display().to_string();
    // The page keeps the fixed rule's threshold while another rule is chosen.
    let index = r#"{"format": 1, "state": {"method": "labels", "threshold": "0.5"}, "data": [
        {"kind": "graphs", "id": "graphs", "files": ["MUTAG.zip"]},
        {"kind": "prices", "id": "prices", "files": ["nyse23.csv"]}]}"#;
    let [graphs, prices] = [MUTAG, "www/samples/nyse23.csv"].map(|name| std::fs::read(name).unwrap());
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
    for (name, bytes) in [("workspace.json", index.into()), ("graphs/1", graphs), ("prices/1", prices)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, &bytes).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(rows(&["classify", &path])[1][0], "labels");
    assert_eq!(rows(&["predict", &path, "--against", MUTAG]).len(), 189);
    assert!(said(&["market", &path]).contains("threshold: 0.683, pooled"));
}
