//! The commands for classify.

use clap::Subcommand;

use crate::context::{Context, Failure};

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self, _: &Context) -> Result<(), Failure> {
        match self {}
    }
}
