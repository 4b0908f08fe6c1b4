//! Which parts of a method apply to a training set, and how much each weighs.

use itertools::Itertools;

use super::{fragment::Level, params::GraphKernel, spec::Uses};
use crate::{Error, Result, graph::Dataset, settings::Part};

impl GraphKernel {
    /// The parts that are switched on and that the data has, in the order of [`Part`].
    pub(crate) fn parts_in_use(&self, training: &Dataset) -> Vec<Part> {
        let applies = |part: &Part| match part {
            Part::Attributes => training.attribute_count() > 0,
            Part::Linear => self.for_values,
            _ => true,
        };
        let is_on = |part: &Part| self.features.parts.as_ref().is_none_or(|chosen| chosen.contains(part));
        let all = self.method().spec().parts.iter().filter_map(|part| part.features.part());
        all.dedup().filter(applies).filter(is_on).collect()
    }

    /// The index in the method's description and the weight of each part that is computed.
    ///
    /// The parts of a graph's structure weigh the same. Where there are attributes, they weigh as much as all of
    /// those together. The linear term comes on top, and is scaled later.
    pub(super) fn weighted_parts(&self, training: &Dataset) -> Result<Vec<(usize, f64)>> {
        let specs = self.method().spec().parts;
        let in_use = self.parts_in_use(training);
        if self.method().uses(Uses::Parts) && in_use.is_empty() {
            return Err(Error::refused(
                "none of the chosen parts applies: attributes need numbers on nodes, and linear a numeric target",
            ));
        }
        let part = |index: usize| specs[index].features.part();
        let chosen = (0..specs.len()).filter(|&index| part(index).is_none_or(|part| in_use.contains(&part)));
        let is_structural = |index: &usize| !matches!(part(*index), Some(Part::Attributes | Part::Linear));
        let structural = chosen.clone().filter(is_structural).count();
        let share = if structural > 0 && in_use.contains(&Part::Attributes) { 0.5 } else { 1.0 };
        let has_atoms = training.has_atoms();
        let mut weighted: Vec<(usize, f64)> = Vec::new();
        for index in chosen {
            let is_twin = !has_atoms && specs[index].features.level() == Some(Level::Detail);
            match (part(index), weighted.last_mut()) {
                (Some(Part::Attributes), _) => weighted.push((index, share)),
                (Some(Part::Linear), _) => weighted.push((index, 1.0)),
                (_, Some(plain)) if is_twin => plain.1 *= 2.0,
                _ => weighted.push((index, share / structural as f64)),
            }
        }
        Ok(weighted)
    }
}
