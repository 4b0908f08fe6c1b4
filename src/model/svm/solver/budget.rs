/// The cap on the steps for one C, for each training graph.
const STEPS_PER_GRAPH: usize = 1_000;
/// The most steps between checks for convergence and shrinking.
const STEPS_PER_CHECK: usize = 64;

/// The steps that are left for one C.
pub struct StepBudget {
    left: usize,
    /// Smaller for a tiny problem, which is solved in a few steps.
    per_check: usize,
}

impl StepBudget {
    pub fn for_graphs(graphs: usize) -> Self {
        Self { left: STEPS_PER_GRAPH * graphs, per_check: STEPS_PER_CHECK.min(graphs) }
    }

    /// The steps to take before the next check.
    pub fn take(&mut self) -> usize {
        let steps = self.per_check.min(self.left);
        self.left -= steps;
        steps
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }
}
