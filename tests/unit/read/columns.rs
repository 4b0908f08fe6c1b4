//! Tables that do not say what their columns hold.

use lsek::base::Preview;

use super::{fixtures::*, *};

#[test]
fn an_unclear_table_is_asked_about_and_an_offered_answer_reads_it() {
    for (text, answer) in [
        ("a pp b\nb pp c\nc pp a\nc pd d\n", "source,-,target"),
        ("who,whom\n1,2\n2,3\n3,1\n3,4\n", "source,target"),
        ("1 2 3\n2 3\n3 4\n4\n", "source,neighbours"),
        ("a b c\nb c\nc d\n", "source,neighbours"),
        ("1 2 0\n2 3 0\n3 1 7\n3 4 8\n", "source,target,-"),
        ("20 1 2\n40 2 3\n40 3 1\n60 3 4\n", "-,source,target"),
        ("0,1,2,2\n1,2,0,3\n", "edge-per-column"),
        (",0,1,2,3\n0,0,1,2,2\n1,1,2,0,3\n", "edge-per-column"),
        ("from to\n3 a b\n7 b c\n8 c a\n9 c d\n", "-,source,target"),
    ] {
        let (setting, options) = question(&[("a.txt", text)]);
        assert!(
            setting == "columns" && options.iter().any(|option| option == answer),
            "{options:?} for {text}"
        );
        assert_eq!(edges(&open_with(&[("a.txt", text)], &[("columns", answer)]), 0), PAW, "{text}");
        for option in &options {
            assert!(!matches!(
                try_files(files(&[("a.txt", text)]), &[("columns", option)]),
                Err(Error::Setting { .. })
            ));
        }
    }
}

#[test]
fn tables_of_other_things_are_never_read_unasked() {
    for text in [
        "compound,cas,active\naspirin,50-78-2,1\ncaffeine,58-08-2,0\nurea,57-13-6,0\n",
        "age,score\n1,2\n2,3\n3,3\n",
        "5.1,3.5\n4.9,3.1\n",
        "age,height,weight,town\n31,180,75,Oslo\n",
        "Ann,red\nBob,blue\nCy,red\n",
        "0 1 0 0 0 1\n1 0 1 0 0 0\n",
        ",x,y,z\nAnn,1,0,1\nBob,1,1,0\nCy,1,1,1\n",
        "Dear reader\nthis is only a letter\nand holds no graph\n",
    ] {
        assert_eq!(question(&[("a.csv", text)]).0, "columns", "{text}");
    }
}

#[test]
fn a_question_shows_the_first_rows_and_a_role_for_each_column() {
    let Err(Error::Undecided { preview, .. }) = try_files(files(&[("a.txt", "a is b 0.5\nb is c 1\n")]), &[])
    else {
        panic!("nothing was asked")
    };
    let Some(Preview::Columns(preview)) = preview.as_deref() else { panic!("no preview") };
    assert_eq!((&*preview.file, preview.rows[1].join(" ")), ("a.txt", "b is c 1".into()));
    assert_eq!(preview.suggested, ["source", "-", "target", "weight"]);
}

#[test]
fn the_given_roles_overrule_a_header_and_are_checked() {
    let text = [("a.csv", "source,target,via,net,kind\na,b,x,p,ill\nb,c,x,p,ill\na,b,y,q,well\n")];
    let set = open_with(&text, &[("columns", "source,-,target,graph,class")]);
    assert_eq!((set.records[0].node_names.concat(), classes(&set)), ("axb".into(), vec!["ill", "well"]));
    assert_eq!(
        open_with(&[("a.txt", "1 1\n1 2\n2 1\n")], &[("columns", "source,item")]).graphs[0].node_count(),
        4
    );
    for wrong in ["source", "source,source,target", "source,target,-,-,-,-", "from,to"] {
        assert!(
            matches!(try_files(files(&text), &[("columns", wrong)]), Err(Error::Setting { .. })),
            "{wrong}"
        );
    }
}

#[test]
fn an_answer_for_one_file_leaves_alone_another_that_names_its_columns() {
    let texts = [("p.txt", "a pp b\nb pp c\nc pp a\nc pd d\n"), ("q.csv", EDGE_TABLE)];
    let set = open_with(&texts, &[("columns", "source,-,target")]);
    assert_eq!([edges(&set, 0), edges(&set, 1)], [PAW, PAW]);
}

#[test]
fn counts_in_the_first_row_add_the_nodes_that_have_no_edge() {
    assert_eq!(open("a.txt", "6 6 2\n1 2\n2 3\n").graphs[0].node_count(), 6);
    assert_eq!(
        open_with(&[("a.txt", "6 2\n0 1\n1 2\n")], &[("first-row", "counts")]).graphs[0].node_count(),
        6
    );
}

#[test]
fn a_matrix_may_list_its_columns_in_another_order() {
    assert_eq!(edges(&open("a.csv", ",d,c,b,a\na,0,1,1,0\nb,0,1,0,1\nc,1,0,1,1\nd,0,1,0,0\n"), 0), PAW);
}
