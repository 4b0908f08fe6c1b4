//! A request from the page: its dataset, its settings, and the worker script that runs its slices.

use std::{cell::Cell, rc::Rc};

use futures_util::future::LocalBoxFuture;
use js_sys::{Date, Promise, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{Changes, given, handle::DatasetHandle};
use crate::{
    Error, Result,
    app::{
        Settings,
        dataset::{OpenDataset, OpenGraphs},
        market::TimelineSession,
    },
    exec::{EncodedJob, Executor, Host},
};

/// How long a request computes before it lets the worker read its messages.
const TURN_MILLISECONDS: f64 = 40.0;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST_TYPE: &str = "
export interface Request {
    readonly changes: Changes;
    readonly workers: number;
    readonly abandoned: boolean;
    /** A new reference to the dataset that the request is about, unless that has been closed. */
    dataset(): DatasetHandle | undefined;
    keep(dataset: DatasetHandle): void;
    progress(stage: string, share: number, seconds: number): void;
    began(stage: string): void;
    finished(stage: string): void;
    pause(): Promise<void>;
    /** Gives undefined if the worker turns out to lack the job, which must then be offered again. */
    send(worker: number, jobId: number, name: string, job: Uint8Array, slice: Uint8Array): Promise<Uint8Array | undefined>;
}";

#[wasm_bindgen]
extern "C" {
    /// The first argument of every request.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Request")]
    pub type Request;

    #[wasm_bindgen(method, getter)]
    fn changes(this: &Request) -> Ts<Changes>;
    #[wasm_bindgen(method, getter)]
    fn workers(this: &Request) -> usize;
    #[wasm_bindgen(method, getter)]
    fn abandoned(this: &Request) -> bool;
    #[wasm_bindgen(method)]
    fn dataset(this: &Request) -> Option<DatasetHandle>;
    #[wasm_bindgen(method)]
    pub(super) fn keep(this: &Request, dataset: DatasetHandle);
    #[wasm_bindgen(method)]
    fn progress(this: &Request, stage: &str, share: f64, seconds: f64);
    #[wasm_bindgen(method)]
    fn began(this: &Request, stage: &str);
    #[wasm_bindgen(method)]
    fn finished(this: &Request, stage: &str);
    #[wasm_bindgen(method)]
    fn pause(this: &Request) -> Promise;
    #[wasm_bindgen(method)]
    fn send(this: &Request, worker: usize, job_id: u32, name: &str, job: &[u8], slice: &[u8]) -> Promise;
}

impl Request {
    pub fn settings(&self) -> std::result::Result<Settings, JsValue> {
        Ok(given(self.changes())?.settings()?)
    }

    /// What runs the request's work, and the settings that it was made under.
    pub fn open(&self) -> std::result::Result<(Executor, Settings), JsValue> {
        let worker = Worker { request: self.clone(), turn_began: Cell::new(Date::now()) };
        Ok((Executor::new(worker), self.settings()?))
    }

    pub fn graphs(&self) -> Result<Rc<OpenGraphs>> {
        self.open_dataset()?.graphs()
    }

    pub fn timeline(&self) -> Result<Rc<TimelineSession>> {
        Ok(self.open_dataset()?.timeline())
    }

    fn open_dataset(&self) -> Result<OpenDataset> {
        Ok(self.dataset().ok_or_else(|| Error::refused("this dataset is no longer open"))?.0)
    }
}

struct Worker {
    request: Request,
    turn_began: Cell<f64>,
}

impl Worker {
    async fn wait(&self, promise: Promise) -> Result<JsValue> {
        let outcome = JsFuture::from(promise).await;
        self.turn_began.set(Date::now());
        match outcome {
            _ if self.request.abandoned() => Err(Error::Cancelled),
            outcome => outcome.map_err(|reason| Error::refused(reason.as_string().unwrap_or_default())),
        }
    }
}

impl Host for Worker {
    fn progress(&self, stage: &str, share: f64, seconds: f64) {
        self.request.progress(stage, share, seconds);
    }

    fn began(&self, stage: &str) {
        self.request.began(stage);
    }

    fn finished(&self, stage: &str) {
        self.request.finished(stage);
    }

    fn yield_now(&self, now: bool) -> LocalBoxFuture<'_, Result<()>> {
        Box::pin(async move {
            if now || self.request.abandoned() || Date::now() - self.turn_began.get() > TURN_MILLISECONDS {
                self.wait(self.request.pause()).await?;
            }
            Ok(())
        })
    }

    fn workers(&self) -> usize {
        self.request.workers()
    }

    fn send<'a>(
        &'a self,
        worker: usize,
        job: &'a EncodedJob,
        slice: Vec<u8>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>>> {
        Box::pin(async move {
            loop {
                let result =
                    self.wait(self.request.send(worker, job.id, job.name, &job.bytes, &slice)).await?;
                if !result.is_undefined() {
                    return Ok(result.unchecked_into::<Uint8Array>().to_vec());
                }
            }
        })
    }
}
