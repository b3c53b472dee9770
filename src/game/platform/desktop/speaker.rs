//! The audio device.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use crate::game::platform::types::SAMPLE_RATE;

const MONO: NonZero<u16> = NonZero::new(1).unwrap();

const LOOP_FADE_IN: Duration = Duration::from_millis(1500);

/// Looking for a device takes a moment, so it is not done for every footstep.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);

/// It opens the device for the first sound, and again if that device goes away. With none, the game
/// is silent.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    /// `None` until a device has been opened. A machine that never had one is asked only once.
    last_reopened: Option<Instant>,
    has_looked: bool,
    /// Kept so that it can start again on another device.
    background: Option<SamplesBuffer>,
}

struct Output {
    sink: MixerDeviceSink,
    /// Dropping it ends the loop.
    looping: Option<Player>,
    is_lost: Arc<AtomicBool>,
}

impl Speaker {
    pub fn play(&mut self, samples: &[f32], volume: f32) {
        self.open_if_closed();
        if let Some(output) = &self.output {
            let sound = SamplesBuffer::new(MONO, SAMPLE_RATE, samples);
            output.sink.mixer().add(sound.amplify(volume));
        }
    }

    /// Plays these over and over, in place of any loop before. It is silent until it has a volume.
    pub fn set_loop(&mut self, samples: Option<Vec<f32>>) {
        self.background = samples.map(|samples| SamplesBuffer::new(MONO, SAMPLE_RATE, samples));
        if self.background.is_some() {
            self.open_if_closed();
        }
        self.start_loop();
    }

    pub fn set_loop_volume(&self, volume: f32) {
        if let Some(player) = self
            .output
            .as_ref()
            .and_then(|output| output.looping.as_ref())
        {
            player.set_volume(volume);
        }
    }

    fn start_loop(&mut self) {
        let Some(output) = &mut self.output else {
            return;
        };
        output.looping = self.background.clone().map(|samples| {
            let player = Player::connect_new(output.sink.mixer());
            player.set_volume(0.0);
            player.append(samples.repeat_infinite().fade_in(LOOP_FADE_IN));
            player
        });
    }

    fn open_if_closed(&mut self) {
        if self.output.as_ref().is_some_and(Output::is_lost) {
            self.output = None;
        }
        if self.output.is_none() && self.may_look() {
            self.output = Output::open();
            self.has_looked = true;
            if self.output.is_some() || self.last_reopened.is_some() {
                self.last_reopened = Some(Instant::now());
            }
            self.start_loop();
        }
    }

    fn may_look(&self) -> bool {
        match self.last_reopened {
            Some(then) => then.elapsed() >= LOOK_AGAIN_AFTER,
            None => !self.has_looked,
        }
    }
}

impl Output {
    fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |fault: StreamError| {
            if !matches!(fault, StreamError::BufferUnderrun) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let device = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = device
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self {
            sink,
            looping: None,
            is_lost,
        })
    }

    fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
