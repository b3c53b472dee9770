//! The bytes inside a share code. RON would not fit in a short message, even compressed.

use language::tr;
use strum::VariantArray;

use crate::level::error::{MAX_TEXT_BYTES, past_side_limit};
use crate::level::lesson::ron_format::{page_of, text_of};
use crate::level::{Level, LevelSet, MAX_PACK_LEVELS, PackTitle, Page, Pieces, Place, ReadError};
use crate::maze::{Cell, MAX_SIDE, MAX_SIDE_ON_DESKTOP, Maze, Pos};

const LEVEL: usize = 0;
const PACK: usize = 1;

/// The digits of a number in base 3. Five cells fit in a byte.
const GROUND: [Cell; 3] = [Cell::Floor, Cell::Wall, Cell::Guard];
const CELLS_PER_BYTE: usize = 5;

/// A number takes seven bits of each byte, the lowest first. This bit says that more follow.
const MORE: u8 = 0x80;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Version {
    Plain = 1,
    /// Each maze ends with a list of its keys and doors.
    WithKeys = 2,
    /// After that comes the level's page of a lesson, in RON.
    WithLessons = 3,
}

impl Version {
    pub fn oldest_for<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Self {
        let oldest = |level: &Level| {
            if level.lesson.is_some() {
                Self::WithLessons
            } else if level.maze.has_keys() {
                Self::WithKeys
            } else {
                Self::Plain
            }
        };
        levels.into_iter().map(oldest).max().unwrap_or(Self::Plain)
    }
}

pub(super) fn damaged() -> ReadError {
    ReadError::new(tr!(
        "this share code is damaged: part of it is missing or has changed; copy all of it again, as one line"
    ))
}

pub(super) fn too_large() -> ReadError {
    ReadError::new(tr!(
        "this share code unpacks to more than the limit of {limit} MiB, which is for all the codes of one input",
        limit = MAX_TEXT_BYTES >> 20
    ))
}

pub(super) fn write_level(level: &Level, version: Version) -> Vec<u8> {
    let mut writer = Writer {
        bytes: Vec::new(),
        version,
    };
    writer.number(LEVEL);
    writer.level(level);
    writer.bytes
}

pub(super) fn write_pack(pack: &LevelSet, version: Version) -> Vec<u8> {
    let mut writer = Writer {
        bytes: Vec::new(),
        version,
    };
    writer.number(PACK);
    let title = pack.title.clone().unwrap_or_default();
    writer.text(&title.name);
    writer.text(&title.author);
    writer.number(pack.levels.len());
    for level in &pack.levels {
        writer.level(level);
    }
    writer.bytes
}

pub(super) fn read(
    bytes: &[u8],
    version: Version,
    cells_left: &mut usize,
) -> Result<LevelSet, ReadError> {
    let mut reader = Reader {
        rest: bytes,
        version,
        cells_left,
    };
    let contents = match reader.number_to(PACK)? {
        LEVEL => reader.level()?.into(),
        _ => reader.pack()?,
    };
    if reader.rest.is_empty() {
        Ok(contents)
    } else {
        Err(damaged())
    }
}

struct Writer {
    version: Version,
    bytes: Vec<u8>,
}

impl Writer {
    fn number(&mut self, mut number: usize) {
        while number >= usize::from(MORE) {
            self.bytes.push(number as u8 | MORE);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    fn text(&mut self, text: &str) {
        self.number(text.len());
        self.bytes.extend(text.as_bytes());
    }

    fn level(&mut self, level: &Level) {
        let Level {
            name,
            author,
            hint,
            maze,
            place,
            warden,
            lesson,
        } = level;
        for text in [name, author, hint] {
            self.text(text);
        }
        self.number(*place as usize);
        let Pieces { guards, walls } = warden.unwrap_or_default();
        self.number(guards.into());
        self.number(walls.into());
        self.maze(maze);
        if self.version >= Version::WithLessons {
            self.text(&lesson.as_ref().map(text_of).unwrap_or_default());
        }
    }

    fn maze(&mut self, maze: &Maze) {
        self.number(maze.rows());
        self.number(maze.cols());

        let digit = |pos| match maze.cell(pos) {
            // All but the floor are listed afterwards.
            Cell::Floor | Cell::Team | Cell::Angel | Cell::Key(_) | Cell::Door(_) => 0,
            Cell::Wall => 1,
            Cell::Guard => 2,
        };
        let digits: Vec<u8> = maze.positions().map(digit).collect();
        for group in digits.chunks(CELLS_PER_BYTE) {
            self.bytes
                .push(group.iter().rev().fold(0, |byte, digit| byte * 3 + digit));
        }

        for people in [Cell::Team, Cell::Angel] {
            self.number(maze.find(people).count());
            let mut last_index = 0;
            for pos in maze.find(people) {
                let index = pos.row() * maze.cols() + pos.col();
                self.number(index - last_index);
                last_index = index;
            }
        }
        if self.version >= Version::WithKeys {
            self.number(maze.keys_and_doors().count());
            for (pos, cell) in maze.keys_and_doors() {
                self.number(pos.row() * maze.cols() + pos.col());
                self.bytes.push(cell.symbol() as u8);
            }
        }
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    version: Version,
    /// A byte stands for several cells, so they count against the limit by themselves.
    cells_left: &'a mut usize,
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.rest.split_off(..count).ok_or_else(damaged)
    }

    /// A number that may be no more than `most`.
    fn number_to(&mut self, most: usize) -> Result<usize, ReadError> {
        let mut number = 0;
        // Four bytes hold any number that is within the limit on text.
        for shift in [0, 7, 14, 21] {
            let byte = self.bytes(1)?[0];
            number |= usize::from(byte & !MORE) << shift;
            if byte & MORE == 0 && number <= most {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    fn count_to(&mut self, most: usize) -> Result<usize, ReadError> {
        match self.number_to(most)? {
            0 => Err(damaged()),
            count => Ok(count),
        }
    }

    fn text(&mut self) -> Result<String, ReadError> {
        let length = self.number_to(MAX_TEXT_BYTES)?;
        String::from_utf8(self.bytes(length)?.to_vec()).map_err(|_| damaged())
    }

    fn pack(&mut self) -> Result<LevelSet, ReadError> {
        let title = PackTitle {
            name: self.text()?,
            author: self.text()?,
        };
        let count = self.count_to(MAX_PACK_LEVELS)?;
        let levels = (0..count).map(|_| self.level()).collect::<Result<_, _>>()?;
        Ok(LevelSet::pack(title, levels))
    }

    fn level(&mut self) -> Result<Level, ReadError> {
        let name = self.text()?;
        let author = self.text()?;
        let hint = self.text()?;
        let place = Place::VARIANTS[self.number_to(Place::VARIANTS.len() - 1)?];
        let guards = self.number_to(u16::MAX.into())? as u16;
        let walls = self.number_to(u16::MAX.into())? as u16;
        let warden = Pieces { guards, walls }.if_any();
        Ok(Level {
            name,
            author,
            hint,
            maze: self.maze()?,
            place,
            warden,
            lesson: self.page()?,
        })
    }

    fn page(&mut self) -> Result<Option<Page>, ReadError> {
        if self.version < Version::WithLessons {
            return Ok(None);
        }
        match self.text()?.as_str() {
            "" => Ok(None),
            text => page_of(text).map(Some).ok_or_else(damaged),
        }
    }

    fn maze(&mut self) -> Result<Maze, ReadError> {
        let rows = self.count_to(MAX_SIDE_ON_DESKTOP)?;
        let cols = self.count_to(MAX_SIDE_ON_DESKTOP)?;
        if rows.max(cols) > MAX_SIDE {
            return Err(ReadError::new(past_side_limit(tr!(
                "a maze of {rows} x {cols}"
            ))));
        }
        let area = rows * cols;
        *self.cells_left = self.cells_left.checked_sub(area).ok_or_else(too_large)?;

        let ground = self.bytes(area.div_ceil(CELLS_PER_BYTE))?;
        let mut maze = Maze::from_fn(rows, cols, |pos| {
            let index = pos.row() * cols + pos.col();
            let digit =
                ground[index / CELLS_PER_BYTE] / 3_u8.pow((index % CELLS_PER_BYTE) as u32) % 3;
            GROUND[usize::from(digit)]
        });

        for (people, most) in [(Cell::Team, area), (Cell::Angel, 1)] {
            let mut index = 0;
            for _ in 0..self.number_to(most)? {
                index += self.number_to(area - 1 - index)?;
                maze.set(Pos::new(index / cols, index % cols), people);
            }
        }
        if self.version >= Version::WithKeys {
            let most = if maze.has_room_for_keys() { area } else { 0 };
            for _ in 0..self.number_to(most)? {
                let index = self.number_to(area - 1)?;
                let cell = Cell::key_or_door_of(self.bytes(1)?[0].into()).ok_or_else(damaged)?;
                maze.set(Pos::new(index / cols, index % cols), cell);
            }
        }
        Ok(maze)
    }
}
