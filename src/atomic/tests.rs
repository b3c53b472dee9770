//! Disks that fill. `tests/program/saving.rs` has the links, owners and devices.

use std::cell::Cell;
use std::fs;

use super::*;

const OLD: &str = "the old text";
const LONGER: &str = "A NEW AND LONGER TEXT";
const SHORTER: &str = "NEW";

/// Runs `save` on a disk that fails once it has taken `room` bytes.
fn with_room_for(
    room: usize,
    text: &str,
    save: impl FnOnce(&Contents) -> io::Result<()>,
) -> io::Result<()> {
    let room = Cell::new(room);
    let write_all = |file: &mut File, bytes: &[u8]| {
        let taken = bytes.len().min(room.get());
        room.set(room.get() - taken);
        file.write_all(&bytes[..taken])?;
        if taken < bytes.len() {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    };
    save(&Contents {
        bytes: text.as_bytes(),
        write_all: &write_all,
    })
}

/// A file that holds [`OLD`], alone in a folder.
struct OldFile {
    folder: tempfile::TempDir,
    path: PathBuf,
}

impl OldFile {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        write(&path, OLD).unwrap();
        Self { folder, path }
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn other_files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.folder.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| *path != self.path)
            .collect()
    }

    fn assert_alone_with(&self, text: &str) {
        assert_eq!(self.text(), text);
        assert_eq!(self.other_files(), Vec::<PathBuf>::new());
    }

    fn overwrite(&self, room: usize, text: &str) -> io::Result<()> {
        with_room_for(room, text, |contents| {
            Way::in_place(self.path.clone(), contents)?.finish(contents)
        })
    }
}

#[test]
fn a_disk_that_fills_at_any_byte_leaves_the_old_file_and_no_other() {
    let file = OldFile::new();
    let new_path = file.folder.path().join("new.ron");
    for room in 0..LONGER.len() {
        for path in [&file.path, &new_path] {
            let result = with_room_for(room, LONGER, |contents| save(path, contents));
            assert_eq!(result.unwrap_err().kind(), ErrorKind::StorageFull);
            file.assert_alone_with(OLD);
        }
    }
}

#[test]
fn writing_in_place_can_lengthen_shorten_and_empty_a_file() {
    let file = OldFile::new();
    for text in [LONGER, SHORTER, "", OLD] {
        file.overwrite(usize::MAX, text).unwrap();
        file.assert_alone_with(text);
    }
}

#[test]
fn in_place_no_old_byte_changes_until_the_copy_is_made_and_the_file_has_grown() {
    let file = OldFile::new();
    let growth = LONGER.len() - OLD.len();
    for room in 0..LONGER.len() + growth {
        file.overwrite(room, LONGER).unwrap_err();
        file.assert_alone_with(OLD);
    }
}

/// A copy-on-write disk can fill even while old bytes are written over.
#[test]
fn in_place_a_failure_among_the_old_bytes_names_a_whole_copy() {
    for text in [LONGER, SHORTER] {
        let file = OldFile::new();
        let room_for_all = 2 * text.len();
        let error = file.overwrite(room_for_all - 1, text).unwrap_err();

        let [copy] = &file.other_files()[..] else {
            panic!("expected one recovery copy");
        };
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
        assert!(error.to_string().ends_with(copy.to_str().unwrap()));
    }
}

#[test]
fn a_folder_and_a_missing_folder_are_refused_by_name() {
    let file = OldFile::new();
    let folder = file.folder.path();

    let message = write(folder, "").unwrap_err().to_string();
    let expected = format!("could not write {}: it is a folder", folder.display());
    assert_eq!(message, expected);

    let missing = folder.join("missing");
    let message = write(&missing.join("a.ron"), "").unwrap_err().to_string();
    let expected = format!("there is no folder {}", missing.display());
    assert!(message.ends_with(&expected), "{message}");

    file.assert_alone_with(OLD);
}
