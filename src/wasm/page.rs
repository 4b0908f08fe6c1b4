//! What the page asks on its own thread, since it needs no data and takes no time.

use serde::Serialize;
use strum::{EnumMessage, VariantArray};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply};
use crate::{
    app::{
        Settings,
        edit::edits::EditList,
        explore::{EntropySummary, Formula, MethodCard},
        kernel_controls::{KernelControl, kernel_controls},
    },
    base::{Shape, WeightPreview, limits},
    kernel::Method,
    plot::{
        FigureData, SerialFigure, WeightHistogram,
        icon::Icon,
        primitives::{Outline, Rect, Symbol, Theme},
    },
    settings::SettingSpec,
};

/// A shape, with its icon as SVG paths in a square of 32.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShapeCard {
    shape: Shape,
    meaning: &'static str,
    /// Whether it is one of the twelve that are counted by default.
    is_default: bool,
    edges: String,
    nodes: String,
    root: String,
}

/// The tables from which the page builds its controls.
#[derive(Serialize, Tsify)]
pub struct Catalogue {
    settings: Vec<SettingSpec>,
    shapes: Vec<ShapeCard>,
    methods: Vec<MethodCard>,
}

/// Every setting, shape and method.
#[wasm_bindgen]
pub fn catalogue() -> Reply<Catalogue> {
    let card = |&shape: &Shape| {
        let Icon { edges, nodes, root } = Icon::new(shape, Rect::at([0.0; 2], 32.0, 32.0));
        let meaning = shape.get_documentation().unwrap_or("");
        let is_default = Shape::TWELVE.contains(&shape);
        ShapeCard { shape, meaning, is_default, edges: edges.svg(), nodes: nodes.svg(), root: root.svg() }
    };
    reply(Catalogue {
        settings: Settings::specs(),
        shapes: Shape::ALL.iter().map(card).collect(),
        methods: Method::VARIANTS.iter().copied().map(MethodCard::new).collect(),
    })
}

/// A setting's value in its own spelling. Throws if it is not allowed.
#[wasm_bindgen(js_name = checkSetting)]
pub fn check_setting(name: &str, text: &str) -> Result<String, JsValue> {
    let texts = Settings::with([(name, text)])?.texts();
    Ok(texts.into_iter().find(|setting| setting.0 == name).map(|setting| setting.1).unwrap_or_default())
}

/// Throws unless the text spells a list of edits.
#[wasm_bindgen(js_name = checkEdits)]
pub fn check_edits(text: &str) -> Result<(), JsValue> {
    Ok(text.parse::<EditList>().map(drop)?)
}

/// Throws if a file is too large to open.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(name: &str, bytes: f64) -> Result<(), JsValue> {
    Ok(limits::check_file_size(name, bytes as u64)?)
}

/// The settings that affect a method.
#[derive(Serialize, Tsify)]
pub struct KernelControls(Vec<KernelControl>);

/// The controls to show for the chosen method and base kernel.
#[wasm_bindgen(js_name = kernelControls)]
pub fn controls(changes: Ts<Changes>) -> Reply<KernelControls> {
    reply(KernelControls(kernel_controls(&given(changes)?.settings()?)))
}

/// The histogram of a reader's preview, with the least weight that is kept.
#[wasm_bindgen(js_name = weightHistogram)]
pub fn weight_histogram(weights: Ts<WeightPreview>, cutoff: Option<f64>) -> Reply<FigureData> {
    reply(WeightHistogram { weights: given(weights)?, cutoff }.data())
}

/// The number `a` that the entropy parameters give, and which of them have little effect.
#[wasm_bindgen(js_name = entropySummary)]
pub fn entropy_summary(changes: Ts<Changes>) -> Reply<EntropySummary> {
    reply(EntropySummary::new(&given(changes)?.settings()?)?)
}

/// The entropy formula for `n` occurrences of a shape. Its curve ends at `largest`, or else past the turning point.
#[wasm_bindgen]
pub fn formula(changes: Ts<Changes>, shape: Ts<Shape>, n: f64, largest: Option<f64>) -> Reply<Formula> {
    reply(Formula::up_to(&given(changes)?.settings()?, given(shape)?, n, largest)?)
}

/// A group's marker, as an SVG path in a square of 14.
#[derive(Serialize, Tsify)]
pub struct Swatch {
    path: String,
    colour: String,
}

/// The marker that figures give a class, or any other group.
#[wasm_bindgen]
pub fn swatch(group: usize, dark: bool) -> Reply<Swatch> {
    let path = Outline::default().symbol(Symbol::of_group(group), [7.0; 2], 4.5).svg();
    reply(Swatch { path, colour: Theme::of(dark).group(group).hex() })
}
