//! What is said, and the exit status, when a command stops short.

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use itertools::Itertools;

use super::progress::tell;
use crate::{
    Error,
    base::{Preview, format::rounded},
};

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Lsek(#[from] Error),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Prints it, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match &self {
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Lsek(Error::Undecided { setting, options, preview, .. }) => {
                let other = if setting == "density" { "\nor with --min-weight W" } else { "" };
                let preview = preview.as_deref().map(|preview| shown(preview, options)).unwrap_or_default();
                tell(format_args!("error: {self}\n{preview}{}{other}", advice(setting, options)));
            }
            _ => tell(format_args!("error: {self}")),
        }
        ExitCode::from(if matches!(self, Self::Lsek(Error::Setting { .. })) { 2 } else { 1 })
    }
}

/// A few rows of a table, a histogram of weights, or an example of each option, as indented lines.
fn shown(preview: &Preview, options: &[String]) -> String {
    match preview {
        Preview::Columns(table) => {
            let line = |row: &Vec<String>| row.iter().take(8).join(" | ").replace(char::is_control, " ");
            table.rows.iter().take(4).map(|row| format!("  {}\n", line(row))).join("")
        }
        Preview::Examples(examples) => {
            options.iter().zip(examples).map(|(option, example)| format!("  {option}: {example}\n")).join("")
        }
        Preview::Weights(weights) => {
            let bins = weights.counts.chunks(3).map(|bins| bins.iter().sum::<u32>()).collect_vec();
            let most = bins.iter().copied().max().unwrap_or(0).max(1) as usize;
            let step = (weights.max - weights.min) / bins.len() as f64;
            let line = |(bin, &count): (usize, &u32)| {
                let bar = "#".repeat((40 * count as usize).div_ceil(most));
                format!("  from {:>8} {bar} {count}\n", rounded(weights.min + step * bin as f64, 2))
            };
            bins.iter().enumerate().map(line).join("")
        }
    }
}

/// The options that would answer a question, each ready to be pasted into a shell.
fn advice(setting: &str, options: &[String]) -> String {
    if options.is_empty() {
        return format!("Answer with --{setting}");
    }
    let line = |option: &String| {
        // After a space, a value such as `-,source,target` would be taken for an option.
        let joint = if option.starts_with('-') { '=' } else { ' ' };
        let is_plain = option.chars().all(|sign| sign.is_ascii_alphanumeric() || ",-".contains(sign));
        let value = shlex::try_quote(option).ok().filter(|_| !is_plain).unwrap_or(option.into());
        format!("\n  --{setting}{joint}{value}")
    };
    format!("Answer with one of:{}", options.iter().map(line).collect::<String>())
}
