//! Joins ring systems and chain atoms, the pieces of a molecule, at the angles that chemists draw.

use std::{cmp::Reverse, f32::consts::TAU};

use itertools::Itertools;

use super::{adjacency::neighbours, penalty, system, untangle::RotatableBond};
use crate::{
    base::Ordered,
    graph::Graph,
    layout::{
        parts::Subgraph,
        plane::{NodePair, Point2, cheapest, cross},
    },
};

/// A bond that leaves a piece, and its direction in the piece's own drawing.
struct OutgoingBond {
    inside: usize,
    outside: usize,
    direction: Point2,
}

/// A first drawing, which may have collisions, and the bonds about which its branches can move.
pub fn assemble(graph: &Graph, bonds: &[NodePair], pieces: &[Subgraph]) -> (Vec<Point2>, Vec<RotatableBond>) {
    let mut piece_of = vec![0; graph.node_count()];
    for (index, piece) in pieces.iter().enumerate() {
        piece.nodes.iter().for_each(|&atom| piece_of[atom as usize] = index);
    }
    let mut points = vec![Point2::ZERO; graph.node_count()];
    let mut rotatables = Vec::new();
    let mut pending: Vec<(usize, Option<OutgoingBond>)> = vec![(0, None)];
    while let Some((index, entry)) = pending.pop() {
        let piece = &pieces[index];
        let drawing = system::draw(&piece.graph);
        piece.nodes.iter().zip(&drawing).for_each(|(&atom, &point)| points[atom as usize] = point);
        let mut outgoing = outgoing_bonds(graph, piece, &drawing);
        let back =
            entry.and_then(|entry| Some((outgoing.iter().position(|p| p.outside == entry.inside)?, entry)));
        if let Some((back, entry)) = back {
            let rotation = -entry.direction / outgoing.remove(back).direction;
            let shift = points[entry.inside] + entry.direction - points[entry.outside] * rotation;
            piece
                .nodes
                .iter()
                .for_each(|&atom| points[atom as usize] = points[atom as usize] * rotation + shift);
            outgoing.iter_mut().for_each(|outgoing_bond| outgoing_bond.direction *= rotation);
            rotatables.push(RotatableBond::new(
                bonds,
                entry.inside,
                &branch(graph, entry.inside, entry.outside),
            ));
        }
        pending.extend(
            outgoing.into_iter().map(|outgoing_bond| (piece_of[outgoing_bond.outside], Some(outgoing_bond))),
        );
    }
    (points, rotatables)
}

/// The atoms that are reached from `root` by way of `first`, starting with that one.
fn branch(graph: &Graph, root: usize, first: usize) -> Vec<usize> {
    let mut seen = vec![false; graph.node_count()];
    (seen[root], seen[first]) = (true, true);
    let (mut atoms, mut next) = (vec![first], 0);
    while let Some(&atom) = atoms.get(next) {
        atoms.extend(neighbours(graph, atom).filter(|&other| !std::mem::replace(&mut seen[other], true)));
        next += 1;
    }
    atoms
}

fn outgoing_bonds(graph: &Graph, piece: &Subgraph, drawing: &[Point2]) -> Vec<OutgoingBond> {
    let mut outgoing = Vec::new();
    for (local, inside) in piece.nodes.iter().map(|&atom| atom as usize).enumerate() {
        let is_outside = |&other: &usize| piece.nodes.binary_search(&(other as u32)).is_err();
        let mut others: Vec<_> = neighbours(graph, inside).filter(is_outside).collect();
        let angles = if others.is_empty() {
            continue;
        } else if piece.nodes.len() > 1 {
            ring_angles(&piece.graph, drawing, local, others.len())
        } else {
            if others.len() > 3 {
                let sized = others.iter().map(|&other| (Reverse(branch(graph, inside, other).len()), other));
                others = sized.ordered_by_key(|entry| entry.0).map(|entry| entry.1).collect();
            }
            let ends = others.iter().filter(|&&other| graph.degree(other as u32) == 1).count();
            chain_angles(others.len(), ends)
        };
        let outgoing_bond =
            |(outside, angle)| OutgoingBond { inside, outside, direction: Point2::cis(angle) };
        outgoing.extend(others.into_iter().zip(angles).map(outgoing_bond));
    }
    outgoing
}

/// The directions of a chain atom's bonds, largest branch first. `ends` of them lead to a single atom.
fn chain_angles(bonds: usize, ends: usize) -> Vec<f32> {
    let degrees: &[f32] = match (bonds, ends) {
        (..=3, _) => &[0.0, 120.0, 240.0],
        (4, 2) => &[0.0, 120.0, 210.0, 270.0],
        (4, _) => &[0.0, 180.0, 90.0, 270.0],
        (5, _) => &[0.0, 144.0, 216.0, 72.0, 288.0],
        _ => &[0.0, 180.0, 120.0, 300.0, 60.0, 240.0],
    };
    degrees.iter().map(|angle| angle.to_radians()).collect()
}

/// The directions of `count` bonds that leave a ring atom: fanned out in the roomiest gap between its bonds.
fn ring_angles(system: &Graph, drawing: &[Point2], atom: usize, count: usize) -> Vec<f32> {
    let origin = drawing[atom];
    let mut taken: Vec<_> = neighbours(system, atom).map(|other| (drawing[other] - origin).arg()).collect();
    taken.sort_unstable_by(f32::total_cmp);
    taken.push(taken[0] + TAU);
    let fan = |(from, to): (f32, f32)| {
        let between = ((to - from) / (count + 1) as f32).min(TAU / 5.0);
        let first = (from + to - between * (count - 1) as f32) / 2.0;
        (0..count).map(|index| first + between * index as f32).collect::<Vec<_>>()
    };
    let crowding = |&angle: &f32| {
        let end = origin + Point2::cis(angle);
        let blocks = |&(a, b): &(u32, u32)| cross([origin, end], [drawing[a as usize], drawing[b as usize]]);
        drawing
            .iter()
            .map(|point| penalty::crowding_cost(point - end) + penalty::repulsion(point - end))
            .sum::<f32>()
            + penalty::CROSSING * system.edges().filter(blocks).count() as f32
    };
    let fans = taken.into_iter().tuple_windows().map(fan);
    cheapest(fans.map(|angles| (angles.iter().map(crowding).sum(), angles)))
}
