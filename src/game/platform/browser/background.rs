//! Running jobs between frames, and their tasks in workers.

use bevy::prelude::*;
use language::Language;
use print::fonts::chinese;
use puzzle::work::{Cancelled, Work};
use tasks::{Setting, Task};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::mailbox;
use crate::game::base::Jobs;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    /// Ends a slice of a job, and lets the game run a frame.
    #[wasm_bindgen(js_name = giveWay)]
    pub async fn give_way();

    /// The same, for a few milliseconds.
    pub(super) async fn pause();

    type RunningTask;

    #[wasm_bindgen(constructor)]
    fn new(name: &str, request: Vec<u8>) -> RunningTask;

    /// Until there is an output, or for a moment.
    #[wasm_bindgen(method)]
    async fn wait(this: &RunningTask);

    #[wasm_bindgen(method, getter)]
    fn output(this: &RunningTask) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter)]
    fn thousandths(this: &RunningTask) -> usize;

    #[wasm_bindgen(method)]
    fn cancel(this: &RunningTask);
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Jobs::new(|begin| {
        spawn_local(async {
            give_way().await;
            begin().await;
            mailbox::wake();
        });
    }));
}

/// For use within a job. If the worker fails, the page says so, and this waits to be cancelled.
pub async fn run<T: Task>(task: &T, work: &Work) -> Result<T::Output, Cancelled> {
    work.check()?;
    let setting = Setting {
        language: Language::chosen().code().to_owned(),
        font: chinese().filter(|_| T::SETS_TEXT).map(<[u8]>::to_vec),
    };
    let request = postcard::to_stdvec(&(setting, task)).expect("a task is plain data");
    let running = RunningTask::new(T::NAME, request);
    loop {
        running.wait().await;
        if let Some(output) = running.output() {
            return postcard::from_bytes(&output).expect("the worker wrote this output");
        }
        if work.is_cancelled() {
            running.cancel();
            return Err(Cancelled);
        }
        work.report(running.thousandths(), 1000);
    }
}
