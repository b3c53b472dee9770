//! From bytes to levels: decoding, telling the formats apart, and opening files.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use language::{plural, tr};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::error::MAX_TEXT_BYTES;
use super::ron_opening::{RonKind, ron_kind};
use super::text::{Decoded, decode};
use super::text_reader::{Found, TextReader};
use super::{
    Legend, Level, LevelSet, PackTitle, ReadError, has_extension, pack, ron_format, share,
};
use crate::maze::Maze;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// A level with its name, author and hint
    Ron,
    /// A size line and rows, as the judge gives them
    Judge,
}

impl Format {
    /// The format to write to `path`.
    pub fn for_path(path: &Path) -> Self {
        if has_extension(path, "ron") {
            Self::Ron
        } else {
            Self::Judge
        }
    }
}

/// How levels that were read had been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Ron,
    JudgeText,
    ShareCode,
}

/// Reads a RON level or pack, share codes, or any number of mazes in judge text, which all take `name`.
///
/// The content decides the format. Each maze comes as soon as its last line ends, so `input` may be a
/// pipe of any length. Nothing follows an error, and input with no maze in it is an error.
pub fn read_levels<R: Read>(
    input: R,
    name: &str,
) -> impl Iterator<Item = Result<Level, ReadError>> + use<R> {
    let mut stream = LevelStream::open(input, name, &Legend::default());
    let mut has_failed = false;
    std::iter::from_fn(move || match &mut stream {
        Ok(stream) => stream.next(),
        Err(_) if has_failed => None,
        Err(failure) => {
            has_failed = true;
            Some(Err(failure.clone()))
        }
    })
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads text that holds exactly one maze, in either format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut levels = read_levels(text.as_bytes(), "");
        let first = levels.next().transpose()?;
        let second = levels.next().transpose()?;
        match (first, second) {
            (Some(level), None) => Ok(level.maze),
            _ => Err(ReadError::new(tr!("found several mazes, expected one"))),
        }
    }
}

/// The bytes that were read to tell the format, and then the rest.
type Rewound<R> = Chain<Cursor<Vec<u8>>, BufReader<Decoded<R>>>;

/// The levels of one input, each as soon as it has been read.
pub struct LevelStream<R> {
    encoding: Encoding,
    /// What has been read and not yet taken.
    waiting: VecDeque<Level>,
    /// Set while all that has been read is one pack.
    pack_title: Option<PackTitle>,
    has_given_level: bool,
    /// `None` for RON, which is read at once.
    text: Option<Box<TextReader<Rewound<R>>>>,
    /// For mazes in judge text.
    name: String,
}

impl<R: Read> LevelStream<R> {
    /// `legend` is for judge text. A RON level always has the usual letters.
    pub fn open(input: R, name: &str, legend: &Legend) -> Result<Self, ReadError> {
        let mut rest = BufReader::with_capacity(BUFFER_BYTES, decode(input));
        let mut start = Vec::new();
        let recorded_bytes = rest
            .by_ref()
            .take(MAX_TEXT_BYTES as u64)
            .bytes()
            .map_while(Result::ok)
            .inspect(|&byte| start.push(byte));
        let kind = ron_kind(recorded_bytes);
        read_what_is_at_hand(&mut rest, &mut start)?;
        refuse_picture(&start)?;
        let is_code_ahead = share::codes_in(&start).next().is_some();
        let whole = Cursor::new(start).chain(rest);

        let mut stream = Self {
            encoding: Encoding::JudgeText,
            waiting: VecDeque::new(),
            pack_title: None,
            has_given_level: false,
            text: None,
            name: name.to_owned(),
        };
        let Some(kind) = kind else {
            stream.text = Some(Box::new(TextReader::new(whole, legend, is_code_ahead)));
            return Ok(stream);
        };

        let mut text = Vec::new();
        whole
            .take(MAX_TEXT_BYTES as u64 + 1)
            .read_to_end(&mut text)?;
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::too_much_text());
        }
        let text = ron_format::as_text(&text)?;
        stream.encoding = Encoding::Ron;
        stream.add(match kind {
            RonKind::Level => ron_format::read(text)?.into(),
            RonKind::Pack => pack::ron_format::read(text)?,
        });
        Ok(stream)
    }

    /// The warnings about lines that were skipped since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let warnings = self.text.as_mut().map(|text| text.take_warnings());
        // The words around a share code are no concern of ours.
        warnings
            .filter(|_| self.encoding == Encoding::JudgeText)
            .unwrap_or_default()
    }

    fn add(&mut self, found: LevelSet) {
        self.pack_title = found.title.filter(|_| !self.has_given_level);
        self.waiting.extend(found.levels);
    }

    fn next_level(&mut self) -> Result<Option<Level>, ReadError> {
        if self.waiting.is_empty()
            && let Some(text) = &mut self.text
        {
            match text.next()? {
                Some(Found::Maze(maze)) => return Ok(Some(Level::new(self.name.as_str(), maze))),
                Some(Found::Code(contents)) => {
                    self.encoding = Encoding::ShareCode;
                    self.add(contents);
                }
                None => {}
            }
        }
        Ok(self.waiting.pop_front())
    }
}

impl<R: Read> Iterator for LevelStream<R> {
    type Item = Result<Level, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let level = self.next_level().transpose();
        self.has_given_level = true;
        level
    }
}

fn refuse_picture(start: &[u8]) -> Result<(), ReadError> {
    // A title can start as a picture does, with `BM` for one, but has no zero byte.
    if infer::is_image(start) && start.contains(&0) {
        let message = tr!(
            "this is a picture, not text; type the maze as rows of # . x r and a, or draw it in the editor"
        );
        return Err(ReadError::new(message));
    }
    Ok(())
}

/// It waits for more only within the first line, so that a maze typed at a terminal is not held up.
fn read_what_is_at_hand(input: &mut BufReader<impl Read>, start: &mut Vec<u8>) -> io::Result<()> {
    start.extend(input.buffer());
    input.consume(input.buffer().len());
    // The decoder gives the first three bytes by themselves.
    if !start.is_empty() && memchr::memchr2(b'\n', b'\r', start).is_none() {
        start.extend(input.fill_buf()?);
        input.consume(input.buffer().len());
    }
    Ok(())
}

/// What was read from one input.
#[derive(Clone, Debug)]
pub struct Reading {
    pub set: LevelSet,
    pub encoding: Encoding,
    /// About lines that were skipped. Each names its line and, as an error does, any file.
    pub warnings: Vec<String>,
}

impl Reading {
    pub fn read(input: impl Read, name: &str, legend: &Legend) -> Result<Self, ReadError> {
        let mut stream = LevelStream::open(input, name, legend)?;
        let levels = stream.by_ref().collect::<Result<_, _>>()?;
        Ok(Self {
            encoding: stream.encoding,
            warnings: stream.take_warnings(),
            set: LevelSet {
                title: stream.pack_title,
                levels,
            },
        })
    }

    /// A share code or a pack is made to be played, and not to be looked at.
    pub fn is_for_playing(&self) -> bool {
        self.encoding == Encoding::ShareCode || self.set.title.is_some()
    }

    /// The mazes of judge text all have one name, so each gets a number.
    pub fn into_numbered(mut self) -> LevelSet {
        if self.encoding == Encoding::JudgeText && self.set.levels.len() > 1 {
            for (level, number) in self.set.levels.iter_mut().zip(1..) {
                level.name += &format!(" {number}");
            }
        }
        self.set
    }

    pub fn open(path: &Path, legend: &Legend) -> Result<Self, OpenError> {
        Self::from_file(File::open(path), path, legend)
    }

    /// `file` is the outcome of opening `path`, which names the levels and any error.
    pub fn from_file(
        file: io::Result<impl Read>,
        path: &Path,
        legend: &Legend,
    ) -> Result<Self, OpenError> {
        let file = file.map_err(|cause| OpenError::new(path, cause.into()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut found =
            Self::read(file, &name, legend).map_err(|cause| OpenError::new(path, cause))?;
        for warning in &mut found.warnings {
            *warning = format!("{}: {warning}", path.display());
        }
        Ok(found)
    }

    /// The index of the maze that the user calls `case`, counting from 1.
    pub fn index_of(&self, case: usize, path: &Path) -> Result<usize, OpenError> {
        if (1..=self.set.levels.len()).contains(&case) {
            return Ok(case - 1);
        }
        let cause = ReadError::new(plural!(
            "holds {n} maze, so there is no case {case}",
            "holds {n} mazes, so there is no case {case}",
            self.set.levels.len()
        ));
        Err(OpenError::new(path, cause))
    }
}

pub fn open_file(path: &Path) -> Result<File, OpenError> {
    File::open(path).map_err(|cause| OpenError::new(path, cause.into()))
}

/// A [`ReadError`] with the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct OpenError {
    file: String,
    cause: ReadError,
}

impl OpenError {
    pub fn new(path: &Path, cause: ReadError) -> Self {
        Self {
            file: path.display().to_string(),
            cause,
        }
    }

    /// See [`ReadError::unknown_letters`].
    pub fn unknown_letters(&self) -> Option<&[super::LetterCount]> {
        self.cause.unknown_letters()
    }
}
