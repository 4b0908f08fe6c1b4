//! What every command needs: its settings, its files, and somewhere to print.

use std::{fmt::Display, io, path::PathBuf, sync::Arc};

use crate::{
    Error,
    app::{
        Session, Settings,
        classify::{Experiment, ModelCache},
        ignored::Ignored,
    },
    base::Note,
    exec::Executor,
    graph::Dataset,
    kernel::Method,
    read::{Data, FoldTable, TrainingFormat, read, read_beside},
    settings::ReadOptions,
    timeline::PriceTable,
    write::Table,
};

pub use super::failure::Failure;
use super::{
    disk::{data_files, is_workspace, one_file, saved_settings},
    progress::{Terminal, tell},
};

pub struct Context {
    pub settings: Settings,
    pub executor: Executor,
    given: Vec<(String, String)>,
    terminal: Terminal,
}

impl Context {
    /// Where `paths` hold a workspace, its settings apply unless an option overrules them.
    pub fn new(given: Vec<(String, String)>, paths: &[PathBuf]) -> crate::Result<Self> {
        let saved = saved_settings(paths)?;
        let settings = Settings::with(saved.iter().chain(&given).map(|(name, text)| (&**name, &**text)))?;
        let terminal = Terminal::default();
        Ok(Self { settings, executor: Executor::new(terminal.clone()), given, terminal })
    }

    /// Whether the command line named this setting.
    pub fn was_given(&self, name: &str) -> bool {
        self.given.iter().any(|(given, _)| given == name)
    }

    /// The settings, with this method unless the user has chosen one.
    pub fn or_method(&self, method: Method) -> Settings {
        let is_chosen = self.was_given("method") || self.settings.features.method != Method::Lsek;
        if is_chosen { self.settings.clone() } else { self.settings.with_method(method) }
    }

    /// The settings for learning a dataset's targets. Numbers are learnt by `lsek-multiscale` by default.
    pub fn settings_for(&self, dataset: &Dataset) -> Settings {
        self.or_method(if dataset.has_values() { Method::LsekMultiscale } else { Method::Lsek })
    }

    /// A dataset ready for training, with any folds that the settings name.
    pub fn models(&self, dataset: Dataset) -> crate::Result<ModelCache> {
        let models = ModelCache::new(dataset);
        if let Some(path) = &self.settings.training.folds {
            models.add_folds(FoldTable { file: path.clone(), ..FoldTable::read(&one_file(path.as_ref())?)? });
        }
        Ok(models)
    }

    /// Divides the graphs into folds, and prints how.
    pub async fn experiment(&self, models: &ModelCache) -> crate::Result<Arc<Experiment>> {
        let experiment = models.experiment(&self.executor, &self.settings).await?;
        experiment
            .notes
            .iter()
            .chain(&experiment.groups_note(&self.settings.training.split))
            .for_each(|note| self.note(note));
        Ok(experiment)
    }

    /// Says what the method leaves out of a dataset, if anything.
    pub fn note_ignored(&self, dataset: &Dataset, settings: &Settings) {
        if let Some(Ignored { sentence, method, .. }) = Ignored::of(dataset, settings) {
            let option = method.map_or("--attributes".into(), |method| format!("--method {method}"));
            self.note(format_args!("{sentence} Use {option} to include them."));
        }
    }

    /// Reads files and folders that belong together.
    pub fn read(&self, paths: &[PathBuf]) -> crate::Result<Data> {
        read(data_files(paths, None)?, &self.read_options(paths))
    }

    /// Files on disk keep the order in which they were typed and walked. A workspace's files need sorting.
    fn read_options(&self, paths: &[PathBuf]) -> ReadOptions {
        ReadOptions {
            keep_order: !paths.iter().any(|path| is_workspace(path)),
            ..self.settings.read_options()
        }
    }

    /// Reads graphs, and prints what was assumed and cleaned.
    pub fn dataset(&self, paths: &[PathBuf]) -> crate::Result<Dataset> {
        self.read_graphs(paths, &self.read_options(paths))
    }

    /// Reads graphs without guessing their class, so that the user is not asked about an unused column.
    pub fn dataset_without_classes(&self, paths: &[PathBuf]) -> crate::Result<Dataset> {
        let mut options = self.read_options(paths);
        options.reading.class.get_or_insert("none".into());
        self.read_graphs(paths, &options)
    }

    fn read_graphs(&self, paths: &[PathBuf], options: &ReadOptions) -> crate::Result<Dataset> {
        let Data::Graphs(dataset) = read(data_files(paths, Some("graphs"))?, options)? else {
            return Err(Error::refused("these files hold prices, not graphs: use lsek market"));
        };
        self.notes(&dataset.notes);
        Ok(dataset)
    }

    /// Reads graphs that a model of another set is to be applied to, and prints what was assumed and cleaned.
    pub fn new_graphs(&self, paths: &[PathBuf], training: &TrainingFormat) -> crate::Result<Dataset> {
        let new = read_beside(data_files(paths, Some("graphs"))?, &self.read_options(paths), training)?
            .into_graphs()?;
        self.notes(&new.notes);
        Ok(new)
    }

    pub fn session(&self, paths: &[PathBuf]) -> crate::Result<Session> {
        self.dataset(paths).map(Session::new)
    }

    /// Reads prices, and prints what was assumed and cleaned.
    pub fn prices(&self, paths: &[PathBuf]) -> crate::Result<PriceTable> {
        let Data::Prices(prices) = read(data_files(paths, Some("prices"))?, &self.read_options(paths))?
        else {
            return Err(Error::refused("these files hold graphs, not prices"));
        };
        self.notes(&prices.notes);
        Ok(prices)
    }

    /// Takes the progress bar off the screen, before something is printed.
    pub fn clear_progress(&self) {
        self.terminal.clear();
    }

    /// Prints a line to standard error.
    pub fn note(&self, text: impl Display) {
        self.clear_progress();
        tell(format_args!("note: {text}"));
    }

    pub fn notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| self.note(format_args!("{}: {}", note.item, note.value)));
    }

    /// Prints the command's result.
    pub fn print(&self, table: Table) -> Result<(), Failure> {
        self.clear_progress();
        Ok(table.write_csv(io::stdout().lock())?)
    }
}
