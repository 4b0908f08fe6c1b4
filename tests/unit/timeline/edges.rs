//! Timestamped edges, from the file to the snapshots.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{Dataset, EntropyParams, Graph, Shape, Timeline, read::Data, timeline::Snapshots};

use super::{common, plain, read_text};

fn dataset(text: &str, changes: &[(&str, &str)]) -> Dataset {
    let name = if text.starts_with('<') { "edges.gexf" } else { "edges.csv" };
    let Data::Graphs(dataset) = read_text(name, text, changes).unwrap() else {
        panic!("{text} holds prices")
    };
    dataset
}

/// Each snapshot as `time=edges`.
fn snapshots(text: &str, step: Option<&str>) -> lsek::Result<String> {
    let Snapshots { times, graphs, .. } = Snapshots::of(&dataset(text, &[]), step)?;
    Ok(times.iter().zip(&graphs).map(|(time, graph)| format!("{time}={}", graph.edge_count())).join(" "))
}

fn at(times: [&str; 4]) -> String {
    let rows = ["a,b", "b,a", "b,c", "a,c"].iter().zip(times).map(|(ends, time)| format!("{ends},{time}"));
    format!("source,target,time\n{}", rows.format("\n"))
}

#[test]
fn every_spelling_of_a_time_gives_the_same_snapshots() {
    for times in [
        ["2024-01-13 09:00", "2024-01-13 23:59:59", "2024-01-13 00:00", "2024-01-15 12:00"],
        ["2024-01-13T09:00:00Z", "2024-01-13T23:59:59.9-08:00", "2024-01-13", "2024-01-15T00:30:00+09:00"],
        ["13/01/2024 9:00", "13/01/2024 23:59", "13/01/2024 0:00", "15/01/2024 12:00"],
        ["1/13/2024 9:00 AM", "1/13/2024 11:59 PM", "1/13/2024 12:00 AM", "1/15/2024 12:00 PM"],
        ["20240113", "20240113", "20240113", "20240115"],
        ["1705136400", "1705190399", "1705104000", "1705320000"],
        ["1705136400000", "1705190399999", "1705104000000", "1705320000000"],
    ] {
        let found = snapshots(&at(times), Some("1d")).unwrap();
        assert_eq!(found, "2024-01-13=2 2024-01-14=0 2024-01-15=1", "{times:?}");
    }
}

#[test]
fn steps_start_at_whole_multiples_of_their_length() {
    let text = at(["2024-01-13 09:00", "2024-01-14 1:10 PM", "2024-01-15 00:00", "2024-02-01 00:00"]);
    assert_eq!(snapshots(&text, Some("1w")).unwrap(), "2024-01-08=1 2024-01-15=1 2024-01-22=0 2024-01-29=1");
    assert_eq!(snapshots(&text, Some("1mo")).unwrap(), "2024-01-01=2 2024-02-01=1");
    assert!(
        snapshots(&text, Some("12h")).unwrap().starts_with("2024-01-13T00:00:00=1 2024-01-13T12:00:00=0")
    );
    assert_eq!(snapshots(&at(["0.1", "0.1", "0.3", "0.39"]), Some("0.1")).unwrap(), "0.1=1 0.2=0 0.3=2");
    assert_eq!(
        snapshots(&at(["1990", "1991", "1991", "1993"]), None).unwrap(),
        "1990=1 1991=2 1992=0 1993=1"
    );
    assert_eq!(snapshots(&at(["0", "0", "1500", "1600"]), Some("1e3")).unwrap(), "0=1 1000=2");
}

#[test]
fn large_times_are_kept_apart_or_refused() {
    let large = at(["5000000000000000", "5000000000000000", "5000000000000001", "5000000000000001"]);
    assert_eq!(snapshots(&large, Some("1")).unwrap(), "5000000000000000=1 5000000000000001=2");
    let refusal = snapshots(&at(["1e300", "1e300", "2e300", "2e300"]), Some("1")).unwrap_err();
    assert!(refusal.to_string().contains("too large"), "{refusal}");
}

#[test]
fn bad_times_and_steps_are_explained_and_leave_the_network_whole() {
    let refusal = |text: &str, step| snapshots(text, step).unwrap_err().to_string();
    let typo = at(["2024-01-13", "2024-01-14", "soon", "2024-01-16"]);
    assert!(refusal(&typo, None).contains("edges.csv, line 4"), "{}", refusal(&typo, None));
    assert_eq!(dataset(&typo, &[]).graphs[0].edge_count(), 3);

    let text = at(["2024-01-13", "2024-01-14", "2024-01-15", "2024-02-16"]);
    assert!(refusal(&text, Some("1s")).ends_with("30,000 snapshots. A step of 5m would do."));
    for step in ["0d", "-1d", "7", "1M", "1.5mo", "fortnight"] {
        assert!(refusal(&text, Some(step)).contains("such as 30s"), "{step}");
    }
    let unclear = at(["01/02/2024", "01/02/2024", "01/03/2024", "01/04/2024"]);
    assert!(refusal(&unclear, None).contains("time-order"));
    assert!(dataset(&unclear, &[("time-order", "month-first")]).timed.unwrap().is_ok());
    assert!(dataset(&at(["5", "5", "5", "5"]), &[]).timed.is_none());
}

#[test]
fn a_dynamic_gexf_has_an_edge_in_every_step_that_it_overlaps() {
    let gexf = r#"<gexf><graph mode="dynamic"><nodes><node id="a"/><node id="b"/><node id="c"/><node id="d"/></nodes>
        <edges><edge source="a" target="b" start="1" end="2"/><edge source="b" target="c" start="4"/>
        <edge source="c" target="d"/>
        <edge source="a" target="d"><spells><spell start="1" end="1"/><spell start="5" end="5"/></spells></edge>
        </edges></graph></gexf>"#;
    assert_eq!(snapshots(gexf, Some("1")).unwrap(), "1=3 2=2 3=1 4=2 5=3");
}

#[test]
fn von_neumann_entropy_counts_every_node_that_ever_has_an_edge() {
    let text = "source,target,time\nz,z,0\na,b,1\nb,c,1\nd,e,2";
    let timeline = Timeline::from_edges(&dataset(text, &[]), "1").unwrap();
    let curves = timeline.curves(&[Shape::Wedge], &EntropyParams::default()).unwrap();
    assert_eq!(curves.nodes(), [Some(3.0), Some(2.0)]);
    let expected = plain::von_neumann(&Graph::new(vec![0; 5], &[(0, 1), (1, 2)]));
    assert_abs_diff_eq!(curves.von_neumann()[0].unwrap(), expected, epsilon = 1e-5);
}

#[test]
fn snapshots_can_be_read_as_a_set_of_graphs() {
    let set = dataset(&at(["2024-01-13", "2024-01-13", "2024-01-13", "2024-01-15"]), &[("snapshots", "1d")]);
    assert_eq!((set.title_of(0), set.title_of(1)), ("1 · 2024-01-13".into(), "3 · 2024-01-15".into()));
    assert_eq!(set.records[1].node_names, ["a", "c"]);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_students_messages_give_their_check_values() {
    let messages = common::dataset(&common::outside_data("temporal/uci_messages.txt.gz"));
    let timeline = Timeline::from_edges(&messages, "1d").unwrap();
    let curves = timeline.curves(&[Shape::Triangle], &EntropyParams::default()).unwrap();
    let (times, edges) =
        (curves.times(), curves.edges().iter().flatten().map(|&edges| edges as u32).collect_vec());
    assert_eq!((times.len(), times[0].to_string(), edges.iter().sum()), (195, "2004-04-15".into(), 25_779));
    let most = edges.iter().position_max().unwrap();
    assert_eq!(
        (times[most].to_string(), edges[most], curves.nodes()[most]),
        ("2004-05-26".into(), 743, Some(483.0))
    );
    let triangles = curves.entropy(Shape::Triangle).unwrap()[most].unwrap();
    assert_abs_diff_eq!(triangles, plain::triangle_entropy(69.0), epsilon = 1e-6);
    let starts = timeline.regimes(None).unwrap().starts().iter().map(|&start| times[start]).join(" ");
    assert_eq!(starts, "2004-04-15 2004-04-21 2004-06-15");
}
