//! An option for each setting.

use std::{fmt::Display, str::FromStr};

use crate::{
    app::Settings,
    settings::{Control, SettingSpec},
};
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use strum::VariantArray;

/// Keeps a setting's option apart from a command's own option of the same name.
const PREFIX: &str = "setting:";

/// Where a group of settings stands in a command's help; `None` where it has no effect on what that prints.
fn heading(command: &str, group: &str) -> Option<&'static str> {
    let compares = !matches!(command, "info" | "count" | "motifs" | "embed" | "market" | "timeline");
    let (heading, applies) = match group {
        "Reading" => ("Reading graphs", command != "market"),
        "PriceReading" => ("Reading prices", matches!(command, "info" | "market" | "timeline")),
        "ShapeParams" => ("Graphlets", command != "info"),
        "EntropyParams" => ("Entropy", !matches!(command, "info" | "count" | "motifs")),
        "FeatureParams" => ("Kernel", compares || command == "embed"),
        "BaseKernelParams" => ("Kernel", compares),
        "RewiringParams" => ("Rewiring", command == "motifs"),
        "Seed" => ("Random numbers", compares || matches!(command, "motifs" | "market")),
        "KpcaParams" => ("Kernel", command == "kpca"),
        "Classify" | "TrainingParams" => {
            ("Learning", matches!(command, "classify" | "regress" | "ablate" | "predict" | "train"))
        }
        "StepParams" | "RegimeParams" => ("Timeline", command == "timeline"),
        _ => ("Market", matches!(command, "market" | "timeline")),
    };
    applies.then_some(heading)
}

fn option(command: &str, spec: SettingSpec) -> Arg {
    let (value_name, allowed) = match spec.control {
        Control::Number { .. } => ("NUMBER", format!(" Takes {}.", spec.control.expected())),
        Control::One { .. } => ("WORD", format!(" Takes {}.", spec.control.expected())),
        Control::Many { .. } => ("LIST", format!(" Takes {}.", spec.control.expected())),
        Control::Text => ("TEXT", String::new()),
    };
    let default =
        if spec.default.is_empty() { String::new() } else { format!(" [default: {}]", spec.default) };
    let heading = heading(command, spec.group);
    let replaced = if spec.name == "folds" { &["setting:repeats", "setting:fold-count"][..] } else { &[] };
    Arg::new(format!("{PREFIX}{}", spec.name))
        .conflicts_with_all(replaced)
        .long(spec.name)
        .value_name(value_name)
        .allow_negative_numbers(true)
        .help(format!("{}{allowed}{default}", spec.meaning))
        .help_heading(heading)
        .hide(heading.is_none())
}

/// Gives a command an option for each setting, unless it has one of that name already.
pub fn add_settings(command: Command) -> Command {
    let is_free = |spec: &SettingSpec| command.get_arguments().all(|own| own.get_long() != Some(spec.name));
    let options: Vec<Arg> =
        Settings::specs().into_iter().filter(is_free).map(|spec| option(command.get_name(), spec)).collect();
    command.args(options)
}

/// The name and text of each setting on the command line.
pub fn given_settings(matches: &ArgMatches) -> Vec<(String, String)> {
    let given =
        |id: &str| Some((id.strip_prefix(PREFIX)?.to_owned(), matches.get_one::<String>(id)?.clone()));
    matches.ids().filter_map(|id| given(id.as_str())).collect()
}

/// A sentence for each of the settings given that the command, or every method that it runs, ignores.
pub fn ignored_option_notes(
    command: &str,
    was_given: impl Fn(&str) -> bool,
    runs: &[Settings],
) -> Vec<String> {
    let text = |settings: &Settings, name| settings.texts().into_iter().find(|(other, _)| *other == name);
    let has_method = heading(command, "FeatureParams").is_some();
    let note = |SettingSpec { name, group, .. }| {
        if heading(command, group).is_none() {
            return Some(format!("--{name} has no effect on what lsek {command} prints"));
        }
        let is_ignored =
            has_method && runs.iter().all(|run| text(run, name) != text(&run.without_ignored(), name));
        let methods = runs.iter().map(|run| run.features.method);
        is_ignored.then(|| format!("--{name} has no effect on {}", methods.format(" or ")))
    };
    Settings::specs().into_iter().filter(|spec| was_given(spec.name)).filter_map(note).collect()
}

/// Reads the value of a command's own option, or says which values there are.
pub fn one_of<T: VariantArray + Display + FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("it must be one of {}", T::VARIANTS.iter().join(", ")))
}
