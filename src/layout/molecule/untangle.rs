//! Opens out a molecule by moving its branches. Flips come first, since they keep every angle and length.

use rand::seq::IndexedRandom;

use super::clash;
use crate::layout::{
    plane::{Link, Point, dice, length, unit},
    pose,
};

/// A change in cost that is more than rounding.
const GAIN: f32 = 1e-3;
/// The pairs of atoms that a search for better flips or bends may look at, in all.
const EFFORT: usize = 1_500_000;

/// A bond on no ring, and the two sides into which it cuts the molecule.
pub struct Hinge {
    /// The bond's atom on the side that stays.
    base: usize,
    /// The bond's atom on the side that moves, which is the smaller.
    tip: usize,
    moving: Vec<usize>,
    staying: Vec<usize>,
    moving_bonds: Vec<Link>,
    staying_bonds: Vec<Link>,
}

#[derive(Clone, Copy)]
enum Move {
    Flip,
    /// Turns the bond and all beyond it, by degrees.
    BendAtBase(f32),
    /// Turns all that is beyond the bond, by degrees.
    BendAtTip(f32),
    /// Lengthens the bond.
    Stretch(f32),
}

/// What is tried where flips do not help, and the price of each in looks.
const DISTORTIONS: [(Move, f32); 17] = [
    (Move::Flip, 0.1),
    (Move::BendAtBase(15.0), 1.0),
    (Move::BendAtBase(-15.0), 1.0),
    (Move::BendAtBase(30.0), 3.0),
    (Move::BendAtBase(-30.0), 3.0),
    (Move::BendAtBase(60.0), 6.0),
    (Move::BendAtBase(-60.0), 6.0),
    (Move::BendAtBase(120.0), 6.0),
    (Move::BendAtBase(-120.0), 6.0),
    (Move::BendAtTip(15.0), 1.0),
    (Move::BendAtTip(-15.0), 1.0),
    (Move::BendAtTip(30.0), 3.0),
    (Move::BendAtTip(-30.0), 3.0),
    (Move::BendAtTip(60.0), 7.0),
    (Move::BendAtTip(-60.0), 7.0),
    (Move::Stretch(0.4), 9.0),
    (Move::Stretch(-0.25), 6.0),
];

/// How badly the two sides of a hinge lie to each other.
struct Cost {
    /// From cramped atoms and crossing bonds alone.
    tangle: f32,
    total: f32,
}

impl Hinge {
    /// The hinge from `root` to the first atom of `branch`, which lists all the atoms on that side.
    pub fn new(bonds: &[Link], root: usize, branch: &[usize]) -> Self {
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

    fn apply(&self, change: Move, points: &mut [Point]) {
        let (base, tip) = (points[self.base], points[self.tip]);
        let along = unit(tip - base);
        let (origin, turn, shift) = match change {
            Move::Flip => (base, along * along, 0.0),
            Move::BendAtBase(degrees) => (base, Point::cis(degrees.to_radians()), 0.0),
            Move::BendAtTip(degrees) => (tip, Point::cis(degrees.to_radians()), 0.0),
            Move::Stretch(by) => (base, Point::ONE, by),
        };
        for &atom in &self.moving {
            let offset = points[atom] - origin;
            let offset = if matches!(change, Move::Flip) { offset.conj() } else { offset };
            points[atom] = origin + offset * turn + along * shift;
        }
    }

    fn cost(&self, points: &[Point]) -> Cost {
        let (mut tangle, mut repulsion, mut near) = (0.0, 0.0, 0);
        for &atom in &self.moving {
            for offset in self.staying.iter().map(|&other| points[other] - points[atom]) {
                tangle += clash::cramp(offset);
                repulsion += clash::repulsion(offset);
                near += usize::from(offset.norm_sqr() < 1.5);
            }
        }
        // Bonds that cross have ends near each other. One near pair is the hinge itself.
        if near > 1 {
            for &bond in &self.moving_bonds {
                let crossed =
                    self.staying_bonds.iter().filter(|&&other| clash::bonds_cross(points, bond, other));
                tangle += clash::CROSSING * crossed.count() as f32;
            }
        }
        Cost { tangle, total: tangle + repulsion }
    }

    /// Makes a move, and gives how much it lowered the cost of the whole drawing.
    fn gain(&self, change: Move, points: &mut [Point]) -> f32 {
        let before = self.cost(points).total;
        self.apply(change, points);
        before - self.cost(points).total
    }
}

/// Rids a drawing of cramped atoms and crossing bonds as far as moving its branches can.
pub fn untangle(points: &mut [Point], hinges: &[Hinge]) {
    let flippable: Vec<_> = hinges.iter().filter(|hinge| hinge.can_flip()).collect();
    flip_downhill(points, &flippable);
    flip_at_random(points, &flippable);
    distort(points, hinges);
}

/// Makes each flip that helps, until none does. Gives the gain.
fn flip_downhill(points: &mut [Point], hinges: &[&Hinge]) -> f32 {
    let mut total = 0.0;
    for _ in 0..6 {
        let before = total;
        for hinge in hinges {
            let gain = hinge.gain(Move::Flip, points);
            if gain > GAIN { total += gain } else { hinge.apply(Move::Flip, points) }
        }
        if total == before {
            break;
        }
    }
    total
}

/// Escapes the tangles that no single flip undoes: flips a few hinges whatever it costs, then mends.
fn flip_at_random(points: &mut [Point], hinges: &[&Hinge]) {
    let tangled = |points: &[Point]| -> Vec<&Hinge> {
        hinges.iter().copied().filter(|hinge| hinge.cost(points).tangle > 0.0).collect()
    };
    let (mut suspects, mut dice, mut effort) = (tangled(points), dice(), 0);
    for attempt in 0..24 {
        effort += 6 * suspects.iter().map(|hinge| hinge.pairs()).sum::<usize>();
        if suspects.len() < 2 || attempt >= suspects.len().pow(2) || effort > EFFORT {
            return;
        }
        let mut trial = points.to_vec();
        let kicked = suspects.sample(&mut dice, 2 + attempt % 2);
        let gain: f32 = kicked.map(|hinge| hinge.gain(Move::Flip, &mut trial)).sum();
        if gain + flip_downhill(&mut trial, &suspects) > GAIN {
            flip_downhill(&mut trial, hinges);
            points.copy_from_slice(&trial);
            suspects = tangled(points);
        }
    }
}

/// Bends or stretches bonds, the most helpful first, while that is worth its price.
fn distort(points: &mut [Point], hinges: &[Hinge]) {
    let (mut trial, mut effort) = (points.to_vec(), 0);
    for _ in 0..hinges.len() {
        let mut best = (0.0, None);
        for hinge in hinges {
            let now = hinge.cost(points);
            if now.tangle <= best.0 || effort > EFFORT {
                continue;
            }
            effort += DISTORTIONS.len() * hinge.pairs();
            for (change, price) in DISTORTIONS {
                trial.copy_from_slice(points);
                hinge.apply(change, &mut trial);
                let gain = now.total - hinge.cost(&trial).total - price;
                if gain > best.0 && (0.7..1.9).contains(&length(trial[hinge.tip] - trial[hinge.base])) {
                    best = (gain, Some((hinge, change)));
                }
            }
        }
        let Some((hinge, change)) = best.1 else { return };
        hinge.apply(change, points);
    }
}

/// Makes the flips that bring a drawing nearer to the positions `before` and tangle nothing.
pub fn follow(points: &mut [Point], hinges: &[Hinge], before: &[Option<Point>]) {
    let mut misfit = pose::align(points, before);
    for hinge in hinges.iter().chain(hinges).filter(|hinge| hinge.can_flip()) {
        let mut trial = points.to_vec();
        hinge.apply(Move::Flip, &mut trial);
        let trial_misfit = pose::align(&mut trial, before);
        if trial_misfit < misfit - GAIN && hinge.cost(&trial).tangle <= hinge.cost(points).tangle + GAIN {
            points.copy_from_slice(&trial);
            misfit = trial_misfit;
        }
    }
}
