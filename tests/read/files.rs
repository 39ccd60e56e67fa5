//! Files as people published them. Each in `read` gives the boards in its `.expected` file and no
//! error; each in `refuse` gives errors and no board.

use crate::common;
use crate::common::reading::{read, read_in_pieces, results};
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_none_or(|end| end != "expected")).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn public_files() {
    let Some(data) = common::public_data() else { return };
    for file in files(&data.join("files/read")) {
        let (text, expected) = (fs::read(&file).unwrap(), file.with_added_extension("expected"));
        let expected: Vec<_> =
            fs::read_to_string(expected).unwrap().lines().map(|line| Ok(line.into())).collect();
        assert_eq!(results(&text), expected, "{file:?}");
        assert_eq!(read_in_pieces(&text, || 1), read(&text), "{file:?}");
    }
    for file in files(&data.join("files/refuse")) {
        let found = results(fs::read(&file).unwrap());
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{file:?}: {found:?}");
    }
}
