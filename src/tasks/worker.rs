//! The program that runs tasks for the game in a browser. `web/scripts/worker.js` starts it.

use wasm_bindgen::prelude::*;

use super::making::{MakeLevel, MeasureDifficulty};
use super::palette::LearnPalette;
use super::printing::{DrawSvg, PrintWorksheet};
use super::searching::{CountEverySearch, RecordSearch, ShrinkToMistake};
use super::task::{Task, name_of};
use super::warden::{FindBest, ListAnswers, PlaceOneAtATime};
use crate::work::Work;

#[wasm_bindgen(raw_module = "./worker-port.js")]
extern "C" {
    #[wasm_bindgen(js_name = answerTasksWith)]
    fn answer_tasks_with(answer: JsValue);

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(thousandths: u32);
}

pub(crate) fn serve() {
    answer_tasks_with(Closure::<dyn Fn(String, Vec<u8>) -> Vec<u8>>::new(answer).into_js_value());
}

fn answer(name: String, request: Vec<u8>) -> Vec<u8> {
    let known = [
        runner::<MakeLevel>(),
        runner::<MeasureDifficulty>(),
        runner::<LearnPalette>(),
        runner::<DrawSvg>(),
        runner::<PrintWorksheet>(),
        runner::<CountEverySearch>(),
        runner::<RecordSearch>(),
        runner::<ShrinkToMistake>(),
        runner::<FindBest>(),
        runner::<ListAnswers>(),
        runner::<PlaceOneAtATime>(),
    ];
    let found = known.into_iter().find(|&(known, _)| known == name);
    let (_, run) = found.expect("every task is listed here");
    run(&request)
}

fn runner<T: Task>() -> (&'static str, fn(&[u8]) -> Vec<u8>) {
    (name_of::<T>(), run::<T>)
}

/// Nothing cancels the work from within: the game ends the whole worker instead.
fn run<T: Task>(request: &[u8]) -> Vec<u8> {
    let task: T = postcard::from_bytes(request).expect("the game wrote this task");
    let output = task.run(&Work::reporting_to(report_progress));
    postcard::to_stdvec(&output).expect("a task's output is plain data")
}
