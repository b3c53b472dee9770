//! Web Audio. A browser keeps a page silent until the first click or key.

use wasm_bindgen::prelude::*;

use crate::game::platform::types::SAMPLE_RATE;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], sample_rate: u32, volume: f32);

    #[wasm_bindgen(js_name = setLoop)]
    fn set_loop(samples: Option<Vec<f32>>, sample_rate: u32);

    #[wasm_bindgen(js_name = setLoopVolume)]
    fn set_loop_volume(volume: f32);
}

#[derive(Default)]
pub struct Speaker;

impl Speaker {
    pub fn play(&mut self, samples: &[f32], volume: f32) {
        play_sound(samples, SAMPLE_RATE.get(), volume);
    }

    /// Plays these over and over, in place of any loop before.
    pub fn set_loop(&mut self, samples: Option<Vec<f32>>) {
        set_loop(samples, SAMPLE_RATE.get());
    }

    pub fn set_loop_volume(&self, volume: f32) {
        set_loop_volume(volume);
    }
}
