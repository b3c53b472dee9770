//! Comparing the window with the pictures in `tests/snapshots`. `scripts/snapshots` renews them.

use std::fs::{self, File};
use std::io::BufReader;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::desk::{Game, poll};

// Pictures are kept at half the window's size, which evens out differences between drivers.
const WIDTH: usize = 640;
const HEIGHT: usize = 400;

/// A pixel differs if one of its colours is further out than this.
const COLOUR_TOLERANCE: u8 = 32;

/// Enough for a blinking text cursor, and too few for a changed word.
const PIXEL_TOLERANCE: usize = 24;

/// These rows of these pictures name a temporary folder, and are left out.
const ROWS_THAT_VARY: [(&str, Range<usize>); 2] =
    [("settings", 301..318), ("check-form", 150..185)];

/// With no picture to wait for, a new one is taken after this long.
const TIME_TO_SETTLE: Duration = Duration::from_secs(6);

/// RGB, row by row.
struct Picture(Vec<u8>);

impl Game<'_> {
    /// Waits until the window looks like the snapshot of this name.
    #[track_caller]
    pub fn wait_for_picture(&self, name: &str) {
        let stored = path_in(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"),
            name,
        );
        if std::env::var_os("RENEW_SNAPSHOTS").is_some() {
            std::thread::sleep(TIME_TO_SETTLE);
            self.renew(name, &stored);
            return;
        }

        let expected = Picture::read(&stored);
        let matched = poll(|| self.picture(name).is_like(&expected).then_some(()));
        if matched.is_none() {
            let seen = path_in(env!("CARGO_TARGET_TMPDIR"), name);
            self.picture(name).write(&seen);
            panic!(
                "the window is not like {}: see {}",
                stored.display(),
                seen.display()
            );
        }
    }

    /// A picture that still matches is left alone, so that only real changes reach a commit.
    fn renew(&self, name: &str, stored: &Path) {
        let picture = self.picture(name);
        if !stored.exists() || !picture.is_like(&Picture::read(stored)) {
            picture.write(stored);
        }
    }

    fn picture(&self, name: &str) -> Picture {
        let screen = self.desk.screen();
        let level = |x: usize, y: usize, channel: usize| {
            u16::from(screen[(y * WIDTH * 2 + x) * 4 + channel])
        };
        let mut rgb = Vec::new();
        for y in (0..HEIGHT * 2).step_by(2) {
            for x in (0..WIDTH * 2).step_by(2) {
                for channel in [2, 1, 0] {
                    let upper = level(x, y, channel) + level(x + 1, y, channel);
                    let lower = level(x, y + 1, channel) + level(x + 1, y + 1, channel);
                    rgb.push(((upper + lower) / 4) as u8);
                }
            }
        }
        for (_, rows) in ROWS_THAT_VARY.iter().filter(|(other, _)| *other == name) {
            rgb[rows.start * WIDTH * 3..rows.end * WIDTH * 3].fill(0);
        }
        Picture(rgb)
    }
}

fn path_in(folder: &str, name: &str) -> PathBuf {
    Path::new(folder).join(name).with_extension("png")
}

impl Picture {
    fn is_like(&self, other: &Self) -> bool {
        let differs = |(own, other): &(&[u8], &[u8])| {
            own.iter()
                .zip(*other)
                .any(|(a, &b)| a.abs_diff(b) > COLOUR_TOLERANCE)
        };
        let pixels = self.0.chunks(3).zip(other.0.chunks(3));
        pixels.filter(differs).count() <= PIXEL_TOLERANCE
    }

    fn read(path: &Path) -> Self {
        let file = File::open(path).expect("the snapshot exists: run scripts/snapshots");
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut rgb = vec![0; WIDTH * HEIGHT * 3];
        reader.next_frame(&mut rgb).unwrap();
        Self(rgb)
    }

    fn write(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder =
            png::Encoder::new(File::create(path).unwrap(), WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&self.0)
            .unwrap();
    }
}
