//! The colours of Weisfeiler-Lehman refinement. Round 0 is the histogram of the labels themselves.

use itertools::Itertools;

use super::{DrawnGraph, FeatureEntry, FeatureQuery, FeatureStep, FeatureView, Histogram};
use crate::{
    base::{Ordered, format::counted},
    graph::Refiner,
    plot::{Highlight, Network, SerialFigure},
};

/// How many of a node's neighbouring colours are named.
const NAMED_NEIGHBOURS: usize = 6;

/// The round, then letters as a spreadsheet names its columns: `1a`, `1z`, `1aa`.
fn colour_name(round: usize, colour: u32) -> String {
    let rests = std::iter::successors(Some(colour), |rest| (rest / 26).checked_sub(1));
    let letters = rests.map(|rest| char::from(b'a' + (rest % 26) as u8)).collect_vec();
    format!("{round}{}", letters.iter().rev().join(""))
}

/// What a node's colour in this round was made from.
fn meaning(drawn: &DrawnGraph, colours: &[Vec<u32>], round: usize, node: u32) -> String {
    let Some(before) = round.checked_sub(1) else { return String::new() };
    let name = |colour: u32| match before {
        0 => drawn.label_name(colour).map(String::from),
        _ => Some(colour_name(before, colour)),
    };
    let neighbours = drawn.graph().neighbours(node);
    match name(colours[before][node as usize]) {
        None => counted(neighbours.len(), "neighbour"),
        Some(own) if neighbours.is_empty() => format!("{own} alone"),
        Some(own) => {
            let around = neighbours.iter().map(|&other| colours[before][other as usize]).ordered();
            let more = if neighbours.len() > NAMED_NEIGHBOURS { ", …" } else { "" };
            format!("{own} beside {}{more}", around.take(NAMED_NEIGHBOURS).filter_map(name).join(", "))
        }
    }
}

pub(super) fn view(graphs: &[DrawnGraph], mut refiner: Refiner, query: FeatureQuery) -> FeatureView {
    let rounds = refiner.rounds() as u32;
    let step = FeatureStep::new("Round", query.step.unwrap_or(1), [0, rounds]);
    let round = step.value as usize;
    let colours = graphs.iter().map(|drawn| refiner.refine(drawn.graph())).collect_vec();
    let mut histogram = Histogram::new(graphs.len());
    for (graph, colours) in colours.iter().enumerate() {
        colours[round].iter().for_each(|&colour| histogram.add(colour, graph));
    }
    let colour_count = histogram.counts.len();
    let (bars, left_out) = histogram.commonest();
    let entry = query.entry.filter(|&entry| entry < bars.len());

    let describe = |(colour, counts): &(u32, Vec<f64>)| {
        let (drawn, colours, node) = graphs.iter().zip(&colours).find_map(|(drawn, colours)| {
            Some((drawn, colours, colours[round].iter().position(|other| other == colour)?))
        })?;
        let name = match round {
            0 => drawn.label_name(*colour).unwrap_or("any node").into(),
            _ => colour_name(round, *colour),
        };
        Some(FeatureEntry {
            name,
            meaning: meaning(drawn, colours, round, node as u32),
            counts: counts.clone(),
        })
    };
    let draw = |(drawn, colours): (&DrawnGraph, &Vec<Vec<u32>>)| {
        let highlight = entry.map_or(Highlight::Nothing, |entry| Highlight::Heat {
            nodes: colours[round].iter().map(|&colour| f64::from(colour == bars[entry].0)).collect(),
            edges: Vec::new(),
        });
        if round == 0 {
            return drawn.figure(highlight);
        }
        // A set with one label is drawn without letters, so there are always two names.
        let names = (0..colour_count.max(2) as u32).map(|colour| colour_name(round, colour)).collect_vec();
        let recoloured = drawn.graph().clone().relabeled(colours[round].clone());
        let mut network =
            Network::new(&recoloured, &drawn.positions, &names.iter().map(String::as_str).collect_vec());
        network.highlight = highlight;
        network.data()
    };
    let legend = match round {
        0 => format!("The nodes' own labels: {}.", counted(colour_count, "kind")),
        _ => format!(
            "Round {round} leaves {}. Nodes of one colour look alike as far as {} away.",
            counted(colour_count, "colour"),
            counted(round, "edge")
        ),
    };
    let caption = match rounds {
        0 => "This method counts the nodes of each label, and ignores the edges.",
        _ => {
            "In each round a node takes a new colour, made of its own and its neighbours'. Graphs are alike if \
             they have like numbers of each colour, over all rounds."
        }
    };
    let edges = if refiner.uses_edge_labels() { " The labels of a node's edges count too." } else { "" };
    FeatureView {
        step: (rounds > 0).then_some(step),
        entries: bars.iter().filter_map(describe).collect(),
        entry,
        figures: graphs.iter().zip(&colours).map(draw).collect(),
        legend,
        caption: format!("{caption}{edges}{left_out}"),
    }
}
