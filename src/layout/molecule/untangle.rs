//! Removes a molecule's collisions by moving its branches. Flips come first, since they keep all angles and
//! lengths.

use rand::seq::IndexedRandom;

use super::penalty;
use crate::layout::{
    orient,
    plane::{NodePair, Point2, length, rng, unit},
};

/// A change in cost that is more than rounding.
const MIN_GAIN: f32 = 1e-3;
/// The pairs of atoms that a search for better flips or bends may look at, in all.
const MAX_PAIR_CHECKS: usize = 1_500_000;

/// A bond on no ring, and the two sides into which it cuts the molecule.
pub struct RotatableBond {
    /// The bond's atom on the side that stays.
    base: usize,
    /// The bond's atom on the side that moves, which is the smaller.
    tip: usize,
    moving: Vec<usize>,
    staying: Vec<usize>,
    moving_bonds: Vec<NodePair>,
    staying_bonds: Vec<NodePair>,
}

#[derive(Clone, Copy)]
enum BondMove {
    Flip,
    /// Turns the bond and all beyond it, by degrees.
    BendAtBase(f32),
    /// Turns all that is beyond the bond, by degrees.
    BendAtTip(f32),
    /// Lengthens the bond.
    Stretch(f32),
}

/// The moves tried where flips do not help, each with a cost for how much it distorts the drawing.
const DISTORTIONS: [(BondMove, f32); 17] = [
    (BondMove::Flip, 0.1),
    (BondMove::BendAtBase(15.0), 1.0),
    (BondMove::BendAtBase(-15.0), 1.0),
    (BondMove::BendAtBase(30.0), 3.0),
    (BondMove::BendAtBase(-30.0), 3.0),
    (BondMove::BendAtBase(60.0), 6.0),
    (BondMove::BendAtBase(-60.0), 6.0),
    (BondMove::BendAtBase(120.0), 6.0),
    (BondMove::BendAtBase(-120.0), 6.0),
    (BondMove::BendAtTip(15.0), 1.0),
    (BondMove::BendAtTip(-15.0), 1.0),
    (BondMove::BendAtTip(30.0), 3.0),
    (BondMove::BendAtTip(-30.0), 3.0),
    (BondMove::BendAtTip(60.0), 7.0),
    (BondMove::BendAtTip(-60.0), 7.0),
    (BondMove::Stretch(0.4), 9.0),
    (BondMove::Stretch(-0.25), 6.0),
];

/// The cost of the interactions between the two sides of a bond.
struct BondCost {
    /// From cramped atoms and crossing bonds alone.
    collisions: f32,
    total: f32,
}

impl RotatableBond {
    /// The bond from `root` to the first atom of `branch`, which lists all the atoms on that side.
    pub fn new(bonds: &[NodePair], root: usize, branch: &[usize]) -> Self {
        let atoms = bonds.iter().map(|&(_, later)| later + 1).max().unwrap_or(0);
        let branch_moves = 2 * branch.len() <= atoms;
        let mut moves = vec![!branch_moves; atoms];
        branch.iter().for_each(|&atom| moves[atom] = branch_moves);
        let (base, tip) = if branch_moves { (root, branch[0]) } else { (branch[0], root) };
        let (moving, staying) = (0..atoms).partition(|&atom| moves[atom]);
        let (moving_bonds, staying_bonds) = bonds.iter().partition(|&&(a, b)| moves[a] || moves[b]);
        Self { base, tip, moving, staying, moving_bonds, staying_bonds }
    }

    fn can_flip(&self) -> bool {
        self.moving.len() > 1
    }

    fn pairs(&self) -> usize {
        self.moving.len() * self.staying.len()
    }

    fn apply(&self, change: BondMove, points: &mut [Point2]) {
        let (base, tip) = (points[self.base], points[self.tip]);
        let along = unit(tip - base);
        let (origin, rotation, shift) = match change {
            BondMove::Flip => (base, along * along, 0.0),
            BondMove::BendAtBase(degrees) => (base, Point2::cis(degrees.to_radians()), 0.0),
            BondMove::BendAtTip(degrees) => (tip, Point2::cis(degrees.to_radians()), 0.0),
            BondMove::Stretch(by) => (base, Point2::ONE, by),
        };
        for &atom in &self.moving {
            let offset = points[atom] - origin;
            let offset = if matches!(change, BondMove::Flip) { offset.conj() } else { offset };
            points[atom] = origin + offset * rotation + along * shift;
        }
    }

    fn cost(&self, points: &[Point2]) -> BondCost {
        let (mut collisions, mut repulsion, mut near) = (0.0, 0.0, 0);
        for &atom in &self.moving {
            for offset in self.staying.iter().map(|&other| points[other] - points[atom]) {
                collisions += penalty::crowding_cost(offset);
                repulsion += penalty::repulsion(offset);
                near += usize::from(offset.norm_sqr() < 1.5);
            }
        }
        // Bonds that cross have ends near each other. One near pair is this bond itself.
        if near > 1 {
            for &bond in &self.moving_bonds {
                let crossed =
                    self.staying_bonds.iter().filter(|&&other| penalty::bonds_cross(points, bond, other));
                collisions += penalty::CROSSING * crossed.count() as f32;
            }
        }
        BondCost { collisions, total: collisions + repulsion }
    }

    /// Makes a move, and gives how much it lowered the cost of the whole drawing.
    fn gain(&self, change: BondMove, points: &mut [Point2]) -> f32 {
        let before = self.cost(points).total;
        self.apply(change, points);
        before - self.cost(points).total
    }
}

/// Removes as many crowded atoms and crossing bonds as moving branches can.
pub fn untangle(points: &mut [Point2], rotatables: &[RotatableBond]) {
    let flippable: Vec<_> = rotatables.iter().filter(|rotatable| rotatable.can_flip()).collect();
    flip_greedily(points, &flippable);
    flip_at_random(points, &flippable);
    distort(points, rotatables);
}

/// Makes each flip that helps, until none does. Gives the gain.
fn flip_greedily(points: &mut [Point2], rotatables: &[&RotatableBond]) -> f32 {
    let mut total = 0.0;
    for _ in 0..6 {
        let before = total;
        for rotatable in rotatables {
            let gain = rotatable.gain(BondMove::Flip, points);
            if gain > MIN_GAIN { total += gain } else { rotatable.apply(BondMove::Flip, points) }
        }
        if total == before {
            break;
        }
    }
    total
}

/// Escapes local minima: flips a few bonds at random, then flips greedily, and keeps the result if it is
/// better.
fn flip_at_random(points: &mut [Point2], rotatables: &[&RotatableBond]) {
    let colliding = |points: &[Point2]| -> Vec<&RotatableBond> {
        rotatables.iter().copied().filter(|rotatable| rotatable.cost(points).collisions > 0.0).collect()
    };
    let (mut candidates, mut rng, mut pair_checks) = (colliding(points), rng(), 0);
    for attempt in 0..24 {
        pair_checks += 6 * candidates.iter().map(|rotatable| rotatable.pairs()).sum::<usize>();
        if candidates.len() < 2 || attempt >= candidates.len().pow(2) || pair_checks > MAX_PAIR_CHECKS {
            return;
        }
        let mut trial = points.to_vec();
        let flipped = candidates.sample(&mut rng, 2 + attempt % 2);
        let gain: f32 = flipped.map(|rotatable| rotatable.gain(BondMove::Flip, &mut trial)).sum();
        if gain + flip_greedily(&mut trial, &candidates) > MIN_GAIN {
            flip_greedily(&mut trial, rotatables);
            points.copy_from_slice(&trial);
            candidates = colliding(points);
        }
    }
}

/// Bends or stretches bonds, the most helpful first, while the gain exceeds the move's cost.
fn distort(points: &mut [Point2], rotatables: &[RotatableBond]) {
    let (mut trial, mut pair_checks) = (points.to_vec(), 0);
    for _ in 0..rotatables.len() {
        let mut best = (0.0, None);
        for rotatable in rotatables {
            let now = rotatable.cost(points);
            if now.collisions <= best.0 || pair_checks > MAX_PAIR_CHECKS {
                continue;
            }
            pair_checks += DISTORTIONS.len() * rotatable.pairs();
            for (change, extra_cost) in DISTORTIONS {
                trial.copy_from_slice(points);
                rotatable.apply(change, &mut trial);
                let gain = now.total - rotatable.cost(&trial).total - extra_cost;
                if gain > best.0 && (0.7..1.9).contains(&length(trial[rotatable.tip] - trial[rotatable.base]))
                {
                    best = (gain, Some((rotatable, change)));
                }
            }
        }
        let Some((rotatable, change)) = best.1 else { return };
        rotatable.apply(change, points);
    }
}

/// Makes the flips that bring a drawing nearer to the positions `before` and add no collision.
pub fn follow(points: &mut [Point2], rotatables: &[RotatableBond], before: &[Option<Point2>]) {
    let mut residual = orient::align(points, before);
    for rotatable in rotatables.iter().chain(rotatables).filter(|rotatable| rotatable.can_flip()) {
        let mut trial = points.to_vec();
        rotatable.apply(BondMove::Flip, &mut trial);
        let trial_residual = orient::align(&mut trial, before);
        if trial_residual < residual - MIN_GAIN
            && rotatable.cost(&trial).collisions <= rotatable.cost(points).collisions + MIN_GAIN
        {
            points.copy_from_slice(&trial);
            residual = trial_residual;
        }
    }
}
