//! Share codes: a level or a pack as one line of letters and digits. `docs/sharing.md` has the format.

mod layout;
#[cfg(test)]
mod tests;

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use language::tr;
use layout::Version;

use super::error::MAX_TEXT_BYTES;
use super::{Level, LevelSet, PackTooLarge, ReadError};

const PREFIX: &str = "angel-rescue";

/// Chat programs take `-` and `_` for formatting, so base 64's are written as two symbols each.
const ESCAPES: [(&str, &str); 3] = [("Z", "Z0"), ("-", "Z1"), ("_", "Z2")];

/// A share code as it stands in some text.
#[derive(PartialEq)]
pub(super) struct Code<'a> {
    version: &'a [u8],
    body: &'a [u8],
}

/// How much more the codes of one input may unpack to.
pub(super) struct Allowance {
    bytes: usize,
    cells: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            bytes: MAX_TEXT_BYTES,
            cells: MAX_TEXT_BYTES,
        }
    }
}

#[doc(hidden)]
impl Level {
    pub fn share_code(&self) -> String {
        let version = Version::oldest_for([self]);
        code_of(version, &layout::write_level(self, version))
    }
}

impl LevelSet {
    pub fn share_code(&self) -> Result<String, PackTooLarge> {
        if let Some(level) = self.lone_level() {
            return Ok(level.share_code());
        }
        self.check_size()?;
        let version = Version::oldest_for(&self.levels);
        let bytes = layout::write_pack(self, version);
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(PackTooLarge::Text);
        }
        Ok(code_of(version, &bytes))
    }
}

fn code_of(version: Version, bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    let mut body = URL_SAFE_NO_PAD.encode(compressed.expect("writing to memory cannot fail"));
    for (symbol, escape) in ESCAPES {
        body = body.replace(symbol, escape);
    }
    format!("{PREFIX}:{}:{body}", version as u8)
}

/// Every code in a line, whatever stands around it.
pub(super) fn codes_in(line: &[u8]) -> impl Iterator<Item = Code<'_>> {
    // A phone makes the first letter of a message a capital.
    let dash = PREFIX.len() - "-rescue".len();
    memchr::memchr_iter(b'-', line).filter_map(move |index| {
        let (prefix, rest) = line[index.checked_sub(dash)?..].split_at_checked(PREFIX.len())?;
        if !prefix.eq_ignore_ascii_case(PREFIX.as_bytes()) {
            return None;
        }
        let (version, rest) = split_while(after_colon(rest)?, u8::is_ascii_digit);
        let (body, _) = split_while(after_colon(rest)?, u8::is_ascii_alphanumeric);
        (!version.is_empty()).then_some(Code { version, body })
    })
}

/// In a link, a colon may have been escaped.
fn after_colon(text: &[u8]) -> Option<&[u8]> {
    [&b":"[..], b"%3A", b"%3a"]
        .into_iter()
        .find_map(|colon| text.strip_prefix(colon))
}

fn split_while(text: &[u8], belongs: fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(
        text.iter()
            .position(|byte| !belongs(byte))
            .unwrap_or(text.len()),
    )
}

impl Code<'_> {
    pub fn read(&self, left: &mut Allowance) -> Result<LevelSet, ReadError> {
        let version = match self.version {
            b"1" => Version::Plain,
            b"2" => Version::WithKeys,
            b"3" => Version::WithLessons,
            _ => {
                return Err(ReadError::new(tr!(
                    "this share code is not of version 1, 2 or 3, which this game reads; update the game"
                )));
            }
        };
        let mut body = String::from_utf8_lossy(self.body).into_owned();
        for (symbol, escape) in ESCAPES.into_iter().rev() {
            body = body.replace(escape, symbol);
        }
        let compressed = URL_SAFE_NO_PAD
            .decode(body)
            .map_err(|_| layout::damaged())?;

        let mut bytes = Vec::new();
        ZlibDecoder::new(&compressed[..])
            .take(left.bytes as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| layout::damaged())?;
        left.bytes = left
            .bytes
            .checked_sub(bytes.len())
            .ok_or_else(layout::too_large)?;
        layout::read(&bytes, version, &mut left.cells)
    }
}
