//! The figures that only the Learn view has. For the rest it makes the other views' requests.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply, request::Request};
use crate::{
    app::learn::{Isomers, KernelExample, MarginExample, PotentialExample},
    plot::{FigureData, SerialFigure, learn::LiftPlot},
};

/// Two molecules that differ only in their labels. It runs on the page's own thread.
#[wasm_bindgen]
pub fn isomers() -> Reply<Isomers> {
    reply(Isomers::new()?)
}

/// The Lennard-Jones potential. It runs on the page's own thread.
#[wasm_bindgen]
pub fn potential(changes: Ts<Changes>) -> Reply<PotentialExample> {
    reply(PotentialExample::new(&given(changes)?.settings()?.entropy)?)
}

/// Points on a line, raised a share of the way to a parabola. It runs on the page's own thread.
#[wasm_bindgen]
pub fn lifted(lift: f64) -> Reply<FigureData> {
    reply(LiftPlot { lift }.data())
}

/// The kernel value of the graphs with these numbers, worked out.
#[wasm_bindgen(js_name = workedPair)]
pub async fn worked_pair(request: Request, first: usize, second: usize) -> Reply<KernelExample> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let indices = [first, second].map(|number| session.dataset().index_of(number));
    reply(session.worked_pair(&executor, &settings, indices).await?)
}

/// An SVM in a plane of the kernel PCA, with C = `cost`.
#[wasm_bindgen(js_name = svmMargin)]
pub async fn svm_margin(request: Request, cost: f64) -> Reply<MarginExample> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.session.margin(&executor, &settings, cost).await?)
}
