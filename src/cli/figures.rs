//! Saving the page's figures as SVG or PNG.

use std::path::PathBuf;

use crate::{
    Error, Result,
    plot::{FigureData, View, render::svg},
};
use clap::{Arg, ArgAction, ArgMatches, Command};
use itertools::Itertools;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{
        FontdbResolver, Options, Resolvers, Tree,
        fontdb::{Database, Family, Query},
    },
};

use super::disk::{check_destination, fault};

/// Each command's figures with their default sizes. Its first is the one that a bare file name asks for.
const FIGURES: &[(&str, &str, [f32; 2])] = &[
    ("count", "graph", [560.0, 440.0]),
    ("count", "curve", [480.0, 300.0]),
    ("motifs", "profile", [800.0, 380.0]),
    ("gram", "gram", [560.0, 590.0]),
    ("kpca", "kpca", [720.0, 600.0]),
    ("classify", "accuracy", [720.0, 400.0]),
    ("classify", "confusion", [480.0, 400.0]),
    ("classify", "roc", [440.0, 420.0]),
    ("regress", "parity", [520.0, 500.0]),
    ("regress", "rmse", [720.0, 400.0]),
    ("ablate", "ablation", [800.0, 380.0]),
    ("market", "timeline", [1000.0, 520.0]),
    ("market", "shapes", [1100.0, 560.0]),
    ("market", "path", [720.0, 600.0]),
    ("market", "network", [720.0, 600.0]),
    ("market", "correlations", [560.0, 590.0]),
    ("timeline", "timeline", [1000.0, 520.0]),
    ("timeline", "shapes", [1100.0, 560.0]),
    ("timeline", "path", [720.0, 600.0]),
    ("timeline", "network", [720.0, 600.0]),
    ("timeline", "gram", [560.0, 590.0]),
];

/// A file to draw.
#[derive(Clone)]
struct FigureFile {
    name: &'static str,
    size: [f32; 2],
    path: PathBuf,
    is_png: bool,
}

fn figure_file(command: &str, text: &str) -> std::result::Result<FigureFile, String> {
    let own = || FIGURES.iter().filter(|figure| figure.0 == command);
    let (figure, path) = match text.split_once('=') {
        Some((name, path)) => (own().find(|figure| figure.1 == name), PathBuf::from(path)),
        None => (own().next(), PathBuf::from(text)),
    };
    let unknown = || format!("the name before = must be one of {}", own().map(|figure| figure.1).join(", "));
    let &(_, name, size) = figure.ok_or_else(unknown)?;
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "svg" || extension == "png" => {
            Ok(FigureFile { name, size, path, is_png: extension == "png" })
        }
        _ => Err("the file's name must end in .svg or .png".into()),
    }
}

fn size(text: &str) -> std::result::Result<[f32; 2], &'static str> {
    let sides = text.split('x').map(|side| side.parse().ok().filter(|side| (200.0..=3000.0).contains(side)));
    sides
        .collect::<Option<Vec<f32>>>()
        .and_then(|sides| sides.try_into().ok())
        .ok_or("it must be like 720x540, with sides from 200 to 3000")
}

/// Gives a command that has figures the options that save them.
pub fn add_options(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let names = FIGURES.iter().filter(|figure| figure.0 == name).map(|figure| figure.1).collect_vec();
    let help = match names[..] {
        [] => return command,
        [_] => "Also draw the result, as .svg or .png".to_owned(),
        [first, ..] => format!(
            "Also draw a figure, as .svg or .png: {}. May be repeated [default NAME: {first}]",
            names.join(", ")
        ),
    };
    let option = |long: &'static str| Arg::new(long).long(long).help_heading("Figures");
    command.args([
        option("figure")
            .value_name("[NAME=]FILE")
            .action(ArgAction::Append)
            .value_parser(move |text: &str| figure_file(&name, text))
            .help(help),
        option("figure-size")
            .value_name("WxH")
            .value_parser(size)
            .help("Its size in pixels; a PNG has four times as many each way"),
        option("dark").action(ArgAction::SetTrue).help("Draw it in the dark theme"),
    ])
}

/// The figures that the command line asks for.
#[derive(Default)]
pub struct Figures {
    wanted: Vec<FigureFile>,
    size: Option<[f32; 2]>,
    dark: bool,
}

impl Figures {
    pub fn given(matches: &ArgMatches) -> Self {
        // A command without figures does not have their options either.
        let Ok(Some(wanted)) = matches.try_get_many("figure") else { return Self::default() };
        Self {
            wanted: wanted.cloned().collect(),
            size: matches.get_one("figure-size").copied(),
            dark: matches.get_flag("dark"),
        }
    }

    pub fn check_destinations(&self) -> Result<()> {
        self.wanted.iter().try_for_each(|wanted| check_destination(&wanted.path))
    }

    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty()
    }

    /// Makes and saves the figure of this name, if it was asked for.
    pub async fn draw(
        &self,
        name: &str,
        view: &View,
        make: impl Future<Output = Result<FigureData>>,
    ) -> Result<()> {
        let files = self.wanted.iter().filter(|wanted| wanted.name == name).collect_vec();
        let Some(first) = files.first() else { return Ok(()) };
        let [width, height] = self.size.unwrap_or(first.size);
        let svg = svg(&*make.await?.open()?, &View { width, height, dark: self.dark, ..view.clone() });
        files.into_iter().try_for_each(|FigureFile { path, is_png, .. }| {
            let bytes = if *is_png { png(&svg)? } else { svg.clone().into_bytes() };
            std::fs::write(path, bytes).map_err(|cause| fault(path, cause))
        })
    }
}

fn png(svg: &str) -> Result<Vec<u8>> {
    const RATIO: f32 = 4.0;
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // Text whose font is missing is left out without a word.
    if fonts.query(&Query { families: &[Family::SansSerif], ..Query::default() }).is_none() {
        let families = fonts.faces().filter_map(|face| Some((face.monospaced, &face.families.first()?.0)));
        let plainest =
            families.min_by_key(|(monospaced, family)| (*monospaced, !family.contains("Sans"), family.len()));
        let family = plainest
            .ok_or_else(|| Error::refused("a PNG needs a font, and none is installed: ask for .svg"))?
            .1
            .clone();
        fonts.set_sans_serif_family(family);
    }
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(Error::refused)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * RATIO) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| Error::refused("the figure is too large"))?;
    resvg::render(&tree, Transform::from_scale(RATIO, RATIO), &mut pixels.as_mut());
    pixels.encode_png().map_err(Error::refused)
}
