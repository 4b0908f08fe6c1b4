//! `lsek motifs`.

use clap::Args;

use super::{
    context::{Context, Failure},
    figures::Figures,
    graphs::Files,
};
use crate::{
    Error,
    app::explore::motif_table,
    plot::{SerialFigure, SignificanceProfile, View},
};

#[derive(Args)]
pub struct MotifArgs {
    #[command(flatten)]
    input: Files,
    /// The number of the graph whose profile is drawn
    #[arg(long, value_name = "N", default_value_t = 1, requires = "figure", help_heading = "Figures")]
    graph: usize,
}

impl MotifArgs {
    pub async fn run(self, context: &Context, figures: &Figures) -> Result<(), Failure> {
        let dataset = context.dataset_without_classes(&self.input.files)?;
        let drawn = dataset.records.iter().position(|record| record.number == self.graph);
        if drawn.is_none() && !figures.is_empty() {
            Err(Error::refused(format!("there is no graph {} to draw", self.graph)))?;
        }
        let all = 0..dataset.graphs.len();
        let scores = context.settings.motifs().score_on(&context.executor, &dataset, all).await?;
        if let Some(index) = drawn {
            let profile = async { Ok(SignificanceProfile(scores[index].clone()).data()) };
            figures.draw("profile", &View::default(), profile).await?;
        }
        context.print(motif_table(&dataset, scores))
    }
}
