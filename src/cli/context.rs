//! What every command needs: its settings, its files, and somewhere to print.

use std::{fmt::Display, io, path::PathBuf};

use crate::{
    Error,
    app::{Session, Settings, classify::graphs_to_predict},
    base::Note,
    exec::Executor,
    graph::Dataset,
    read::{Data, TrainingFormat, read, read_beside},
    settings::ReadOptions,
    timeline::PriceTable,
    write::Table,
};

pub use super::failure::Failure;
use super::{
    disk::{data_files, is_workspace, saved_settings},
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

    /// Reads files and folders that belong together.
    pub fn read(&self, paths: &[PathBuf]) -> crate::Result<Data> {
        self.read_kind(paths, None)
    }

    fn read_kind(&self, paths: &[PathBuf], kind: Option<&str>) -> crate::Result<Data> {
        read(data_files(paths, kind)?, &self.read_options(paths))
    }

    /// Paths count in the order typed, and folders are walked in sorted order. A workspace's files are not.
    fn read_options(&self, paths: &[PathBuf]) -> ReadOptions {
        ReadOptions {
            keep_order: !paths.iter().any(|path| is_workspace(path)),
            ..self.settings.read_options()
        }
    }

    /// Reads graphs, and prints what was assumed and cleaned.
    pub fn dataset(&self, paths: &[PathBuf]) -> crate::Result<Dataset> {
        let Data::Graphs(dataset) = self.read_kind(paths, Some("graphs"))? else {
            return Err(Error::refused("these files hold prices, not graphs: use lsek market"));
        };
        self.notes(&dataset.notes);
        Ok(dataset)
    }

    /// Reads graphs that a model of another set is to be applied to, and prints what was assumed and cleaned.
    pub fn new_graphs(&self, paths: &[PathBuf], training: &Dataset) -> crate::Result<Dataset> {
        let new = graphs_to_predict(read_beside(
            data_files(paths, Some("graphs"))?,
            &self.read_options(paths),
            &TrainingFormat::of(training),
        )?)?;
        self.notes(&new.notes);
        Ok(new)
    }

    pub fn session(&self, paths: &[PathBuf]) -> crate::Result<Session> {
        self.dataset(paths).map(Session::new)
    }

    /// Reads prices, and prints what was assumed and cleaned.
    pub fn prices(&self, paths: &[PathBuf]) -> crate::Result<PriceTable> {
        let Data::Prices(prices) = self.read_kind(paths, Some("prices"))? else {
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
