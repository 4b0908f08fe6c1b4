//! The commands that train one model, and apply it.

use std::{io::Write, path::PathBuf, sync::Arc};

use clap::Subcommand;

use super::{
    context::{Context, Failure},
    disk::{create, one_file},
    graphs::Files,
};
use crate::{
    app::{
        classify::{Predictions, SavedModel, TrainedModel},
        tables,
    },
    read::TrainingFormat,
    write::ClassText,
};

#[derive(Subcommand)]
pub enum PredictCommand {
    /// Train on the graphs that have a class or a value, and predict the rest
    #[command(after_help = "Example: lsek predict new.smi --against MUTAG.zip")]
    Predict {
        #[command(flatten)]
        input: Files,
        /// Train on these graphs instead, and predict every graph in FILE
        #[arg(long, value_name = "TRAIN")]
        against: Vec<PathBuf>,
        /// Use this saved model instead, and predict every graph in FILE
        #[arg(long, value_name = "MODEL", conflicts_with_all = ["against", "setting:method", "setting:learner"])]
        model: Option<PathBuf>,
    },
    /// Train a model and save it, for lsek predict --model or for the page
    #[command(after_help = "Example: lsek train esol.csv --output esol.lsekmodel")]
    Train {
        #[command(flatten)]
        input: Files,
        /// The file to write. It holds the training graphs too
        #[arg(short, long, value_name = "MODEL")]
        output: PathBuf,
    },
}

impl PredictCommand {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let predictions = match self {
            Self::Predict { input, model: Some(path), .. } => {
                let saved = SavedModel::read(&one_file(&path)?)?;
                let new = context.new_graphs(&input.files, &saved.reading)?;
                TrainedModel::predict(saved.restore(&context.executor).await?.into(), &context.executor, new)
                    .await?
            }
            Self::Predict { input, against, .. } => {
                train_and_predict(context, &input.files, &against).await?
            }
            Self::Train { input, output } => {
                let trained = train(context, &input.files).await?;
                trained.cap_note().iter().for_each(|note| context.note(note));
                create(&output)?.write_all(&SavedModel::of(&trained).to_bytes()?)?;
                return context.print(tables::notes(trained.summary()));
            }
        };
        predictions.trained.cap_note().iter().for_each(|note| context.note(note));
        context.notes(&predictions.summary());
        context.print(predictions.table(ClassText::Code))
    }
}

async fn train(context: &Context, paths: &[PathBuf]) -> crate::Result<Arc<TrainedModel>> {
    let models = context.models(context.dataset(paths)?)?;
    let settings = context.settings_for(models.dataset());
    context.note_ignored(models.dataset(), &settings);
    context.experiment(&models).await?;
    models.model(&context.executor, &settings).await
}

async fn train_and_predict(
    context: &Context,
    paths: &[PathBuf],
    against: &[PathBuf],
) -> crate::Result<Predictions> {
    let dataset = context.dataset(if against.is_empty() { paths } else { against })?;
    let new = (!against.is_empty())
        .then(|| context.new_graphs(paths, &TrainingFormat::of(&dataset)))
        .transpose()?;
    let settings = context.settings_for(&dataset);
    context.note_ignored(&dataset, &settings);
    let models = context.models(dataset)?;
    context.experiment(&models).await?;
    models.predict(&context.executor, &settings, new).await
}
