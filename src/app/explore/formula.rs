//! The entropy formula with numbers filled in.

use std::f64::consts::LN_10;

use serde::Serialize;

use crate::{
    Result,
    app::Settings,
    base::{
        Shape,
        format::{grouped, power_of_ten, rounded},
    },
    entropy::EntropyModel,
    kernel::Uses,
    plot::{EntropyCurve, FigureData, SerialFigure},
    settings::{EntropyParams, Scale},
};

const RESULT_DIGITS: usize = 6;

/// S(n) = n (d a − l ln l − ln n) for one shape and count, with each number as text.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Formula {
    /// The count.
    pub n: String,
    /// The shape's edges.
    pub d: usize,
    /// The shape's nodes.
    pub l: usize,
    /// The number `a`, through which all the entropy's parameters act.
    pub a: String,
    pub entropy: String,
    /// Where S turns, and how it enters the graph's vector, in sentences.
    pub remark: String,
    /// The curve S(n).
    pub curve: FigureData,
}

impl Formula {
    /// The formula for `n` occurrences of a shape, with a curve that reaches its turning point.
    pub fn new(settings: &Settings, shape: Shape, n: f64) -> Result<Self> {
        Self::up_to(settings, shape, n, None)
    }

    /// The same with a curve that ends at the `largest` count of interest, if one is given.
    pub fn up_to(settings: &Settings, shape: Shape, n: f64, largest: Option<f64>) -> Result<Self> {
        let entropy_model = EntropyModel::new(&settings.entropy)?;
        let kernel = settings.graph_kernel();
        let turning = match entropy_model.ln_turning_point(shape) {
            ..0.0 => "S falls from the first occurrence".into(),
            ln if ln > 300.0 * LN_10 => format!("S rises for any n below {}", power_of_ten(1e300)),
            ln if entropy_model.is_past_turning_point(shape, n) => {
                format!("This n is past {}, the turning point, after which S falls", rounded(ln.exp(), 2))
            }
            ln => format!("S rises until n reaches {}", rounded(ln.exp(), 2)),
        };
        let entry = rounded(kernel.scaler()?.value(shape, n), 4);
        let entry = match kernel.method() {
            method if !method.uses(Uses::Shapes) => format!("The method {method} does not use it."),
            method if !method.uses(Uses::Entropy) => {
                format!("The {method} control uses n instead, which enters the graph's vector as {entry}.")
            }
            _ if kernel.features.scale == Scale::None => "S enters the graph's vector as it is.".into(),
            _ => format!(
                "Compressed, so that common shapes do not drown rare ones, it enters the graph's vector as {entry}."
            ),
        };
        let entropy = rounded(entropy_model.entropy(shape, n), RESULT_DIGITS);
        Ok(Self {
            n: grouped(n),
            d: shape.edge_count(),
            l: shape.node_count(),
            a: rounded(entropy_model.a(), digits_of_a(entropy_model, shape, n, &entropy)),
            entropy,
            remark: format!("{turning}. {entry}"),
            curve: EntropyCurve { entropy_model, shape, count: n, largest }.data(),
        })
    }
}

/// The fewest digits of `a` with which a calculator gives the printed result.
fn digits_of_a(entropy_model: EntropyModel, shape: Shape, n: f64, result: &str) -> usize {
    const ALL_DIGITS: usize = 17;
    let a = entropy_model.a();
    let gives_result = |&digits: &usize| {
        let printed: f64 = format!("{a:.*e}", digits - 1).parse().unwrap_or(a);
        let error = n * shape.edge_count() as f64 * (printed - a);
        rounded(entropy_model.entropy(shape, n) + error, RESULT_DIGITS) == result
    };
    (5..ALL_DIGITS).find(gives_result).unwrap_or(ALL_DIGITS)
}

/// The number `a`, through which all the entropy's parameters act.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct EntropySummary {
    pub a: String,
    /// Sentences on the parameters that have little effect at these values, or empty.
    pub remark: String,
}

impl EntropySummary {
    /// From this `a` upward, scaled entries are all close to their limit, asinh n.
    const SATURATED: f64 = 5.0;

    pub fn new(settings: &Settings) -> Result<Self> {
        let params = &settings.entropy;
        let kernel = settings.graph_kernel();
        let a = EntropyModel::new(params)?.a();
        let colder = EntropyModel::new(&EntropyParams { beta: params.beta + 1.0, ..*params });
        let is_scaled = kernel.features.scale == Scale::Asinh;
        let remarks = match kernel.method().uses(Uses::Entropy) {
            true => vec![
                (is_scaled && a >= Self::SATURATED)
                    .then_some("Any value above 5 gives nearly the same map: try a well depth near 1."),
                colder
                    .is_ok_and(|entropy_model| (entropy_model.a() - a).abs() < 0.01)
                    .then_some("At this depth β has almost no effect."),
            ],
            false => vec![Some("This method uses no entropy, so these have no effect.")],
        };
        Ok(Self { a: rounded(a, 5), remark: remarks.into_iter().flatten().collect::<Vec<_>>().join(" ") })
    }
}
