//! The program that runs tasks for the game in a browser. `web/scripts/worker.js` starts it.

use language::Language;
use puzzle::work::Work;
use wasm_bindgen::prelude::*;

use crate::list::answer;
use crate::task::Setting;

#[wasm_bindgen(raw_module = "./worker-port.js")]
extern "C" {
    #[wasm_bindgen(js_name = answerTasksWith)]
    fn answer_tasks_with(answer: JsValue);

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(thousandths: u32);
}

/// Nothing cancels the work from within: the game ends the whole worker instead.
#[wasm_bindgen(start)]
fn serve() {
    let run = |name: String, request: Vec<u8>| {
        let (Setting { language, font }, request) =
            postcard::take_from_bytes(&request).expect("the game wrote this request");
        Language::for_tags([language]).choose();
        if let Some(font) = font {
            print::fonts::keep_fetched_chinese(font);
        }
        answer(&name, request, &Work::reporting_to(report_progress))
    };
    answer_tasks_with(Closure::<dyn Fn(String, Vec<u8>) -> Vec<u8>>::new(run).into_js_value());
}
