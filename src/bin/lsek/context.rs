//! What every command needs: its settings, its files, and somewhere to print.

use std::{
    fmt::Display,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::ExitCode,
};

use lsek::{
    Error,
    base::{Note, limits},
    graph::Dataset,
    pipeline::{Matched, Session, Work},
    read::{
        Data, File,
        prices::PriceTable,
        read, read_beside,
        workspace::{self, Workspace},
    },
    settings::Settings,
    write::Table,
};
use walkdir::WalkDir;

use crate::progress::Terminal;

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
                let choices: Vec<_> = options.iter().map(|option| format!("--{setting} {option}")).collect();
                let advice = if choices.is_empty() { format!("--{setting}") } else { choices.join(" or ") };
                eprintln!("error: {self}\nAnswer with {advice}");
            }
            _ => eprintln!("error: {self}"),
        }
        ExitCode::from(if matches!(self, Self::Lsek(Error::Setting { .. })) { 2 } else { 1 })
    }
}

pub struct Context {
    pub settings: Settings,
    pub work: Work,
    given: Vec<(String, String)>,
    terminal: Terminal,
}

impl Context {
    /// Where `paths` hold a workspace, its settings lie under those given.
    pub fn new(given: Vec<(String, String)>, paths: &[PathBuf]) -> lsek::Result<Self> {
        let saved = paths.iter().find(|path| is_workspace(path)).map(|path| Workspace::read(&file(path)?));
        let given = [saved.transpose()?.map(|saved| saved.settings()).unwrap_or_default(), given].concat();
        let settings = Settings::with(given.iter().map(|(name, text)| (name.as_str(), text.as_str())))?;
        let terminal = Terminal::default();
        Ok(Self { settings, work: Work::new(terminal.clone()), given, terminal })
    }

    /// Whether the command line named this setting.
    pub fn was_given(&self, name: &str) -> bool {
        self.given.iter().any(|(given, _)| given == name)
    }

    /// Reads files and folders that belong together.
    pub fn read(&self, paths: &[PathBuf]) -> lsek::Result<Data> {
        self.read_kind(paths, None)
    }

    fn read_kind(&self, paths: &[PathBuf], kind: Option<&str>) -> lsek::Result<Data> {
        read(data_files(paths, kind)?, &self.settings)
    }

    /// Reads graphs, and prints what was assumed and cleaned.
    pub fn dataset(&self, paths: &[PathBuf]) -> lsek::Result<Dataset> {
        let Data::Graphs(dataset) = self.read_kind(paths, Some("graphs"))? else {
            return Err(Error::refused("these files hold prices, not graphs: use lsek market"));
        };
        self.notes(&dataset.notes);
        Ok(dataset)
    }

    /// Reads graphs that a model of `training` is to be applied to, and prints how far their labels match.
    pub fn matched(&self, training: &Dataset, paths: &[PathBuf]) -> lsek::Result<Matched> {
        let Data::Graphs(new) = read_beside(data_files(paths, Some("graphs"))?, &self.settings)? else {
            return Err(Error::refused("the new files hold prices, not graphs"));
        };
        self.notes(&new.notes);
        Matched::new(training, new).inspect(|matched| self.notes(&[matched.note()]))
    }

    pub fn session(&self, paths: &[PathBuf]) -> lsek::Result<Session> {
        self.dataset(paths).map(Session::new)
    }

    /// Reads prices, and prints what was assumed and cleaned.
    pub fn prices(&self, paths: &[PathBuf]) -> lsek::Result<PriceTable> {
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
        eprintln!("note: {text}");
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

fn is_workspace(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(workspace::EXTENSION))
}

/// The files at these paths, or those of one kind that a workspace holds.
fn data_files(paths: &[PathBuf], kind: Option<&str>) -> lsek::Result<Vec<File>> {
    match paths {
        [path] if is_workspace(path) => Workspace::read(&file(path)?)?.files(kind),
        _ => files(paths),
    }
}

/// The files at these paths, with every file under those that are folders.
pub fn files(paths: &[PathBuf]) -> lsek::Result<Vec<File>> {
    let mut files = Vec::new();
    for path in paths {
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
        {
            let entry = entry.map_err(|error| {
                let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
                Error::in_file(&error.path().unwrap_or(path).to_string_lossy(), cause)
            })?;
            if !entry.file_type().is_dir() {
                files.push(file(entry.path())?);
            }
        }
    }
    Ok(files)
}

fn file(path: &Path) -> lsek::Result<File> {
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let size = path.metadata().map_err(|error| Error::in_file(&name, error))?.len();
    limits::check_file_size(&name, size)?;
    let bytes = std::fs::read(path).map_err(|error| Error::in_file(&name, error))?;
    Ok(File { name, bytes })
}
