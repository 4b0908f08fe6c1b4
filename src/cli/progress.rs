//! A progress bar on a terminal, and nothing in a pipe but the estimate of a long job.

use std::{
    cell::RefCell,
    fmt::Display,
    io::{self, Write},
    rc::Rc,
};

use crate::exec::Host;
use indicatif::{ProgressBar, ProgressStyle};

const TICKS: f64 = 1000.0;

/// Prints a line to standard error. `eprintln!` would panic once its reader has gone, as in `2>&1 | head`.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

#[derive(Clone, Default)]
pub struct Terminal(Rc<RefCell<Option<(String, ProgressBar)>>>);

impl Terminal {
    /// Takes the bar off the screen, before something is printed.
    pub fn clear(&self) {
        if let Some((_, bar)) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}

impl Host for Terminal {
    fn progress(&self, stage: &str, share: f64, seconds: f64) {
        if self.0.borrow().as_ref().is_none_or(|(shown, _)| shown != stage) {
            self.clear();
            if seconds > 60.0 {
                tell(format_args!("note: {stage} will take about {:.0} minutes", (seconds / 60.0).ceil()));
            }
            let style =
                ProgressStyle::with_template("{msg} {bar:30} {percent:>3}%").expect("a valid template");
            let bar = ProgressBar::new(TICKS as u64).with_style(style).with_message(stage.to_owned());
            self.0.replace(Some((stage.to_owned(), bar)));
        }
        self.0.borrow().iter().for_each(|(_, bar)| bar.set_position((share * TICKS) as u64));
    }
}
