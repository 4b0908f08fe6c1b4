//! What is said, and the exit status, when a command stops short.

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use crate::Error;

use super::progress::tell;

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
            Self::Lsek(Error::Undecided { setting, options, .. }) => {
                tell(format_args!("error: {self}\n{}", advice(setting, options)));
            }
            _ => tell(format_args!("error: {self}")),
        }
        ExitCode::from(if matches!(self, Self::Lsek(Error::Setting { .. })) { 2 } else { 1 })
    }
}

/// The options that would answer a question, each ready to be pasted into a shell.
fn advice(setting: &str, options: &[String]) -> String {
    if options.is_empty() {
        return format!("Answer with --{setting}");
    }
    let line =
        |option: &String| format!("\n  --{setting} {}", shlex::try_quote(option).unwrap_or(option.into()));
    format!("Answer with one of:{}", options.iter().map(line).collect::<String>())
}
