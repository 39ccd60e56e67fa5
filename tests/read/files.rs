//! Whole files: those that people published, and imitations of other layouts in `fixtures/files`.

use crate::common;
use crate::common::reading::{read, read_in_pieces, results, results_sized};
use std::fs;
use std::path::{Path, PathBuf};

type Boards = Vec<Result<String, String>>;

/// Each file's path and text, and the boards in its `.expected` file if it has one.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>, Boards)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let load = |path: PathBuf| {
        let expected = fs::read_to_string(format!("{}.expected", path.display()));
        let boards = expected.unwrap_or_default().lines().map(|line| Ok(line.into())).collect();
        let text = fs::read(&path).unwrap();
        (path, text, boards)
    };
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_none_or(|end| end != "expected"))
        .map(load)
        .collect();
    assert!(!files.is_empty());
    files
}

fn all_are_read(folder: &Path) {
    for (path, text, boards) in files(folder) {
        assert_eq!(results(&text), boards, "{path:?}");
        assert_eq!(results_sized(&text, 0), boards, "{path:?}");
        assert_eq!(read_in_pieces(&text, || 1), read(&text), "{path:?}");
    }
}

fn fixtures(name: &str) -> PathBuf {
    common::root().join("tests/fixtures/files").join(name)
}

#[test]
fn public_files() {
    let Some(data) = common::public_data() else { return };
    all_are_read(&data.join("files/read"));
    for (path, text, _) in files(&data.join("files/refuse")) {
        let found = results(text);
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{path:?}: {found:?}");
    }
}

#[test]
fn margins_markup_and_names() {
    all_are_read(&fixtures("read"));
}

#[test]
fn other_sizes() {
    for (path, text, boards) in files(&fixtures("sized")) {
        let side = boards[0].as_ref().unwrap().len().isqrt();
        for wanted in [0, side as i32] {
            assert_eq!(results_sized(&text, wanted), boards, "{path:?}");
        }
        let found = results(&text);
        let is_named = |message: &String| message.ends_with(&format!("is {side}x{side}"));
        assert!(matches!(&found[..], [Err(message)] if is_named(message)), "{path:?}: {found:?}");
    }
}

#[test]
fn what_is_not_read_is_an_error() {
    for (path, text, boards) in files(&fixtures("read-or-refuse")) {
        let (found, mut written) = (results(text), boards.iter());
        let real = found.iter().filter(|it| it.is_ok()).all(|it| written.any(|board| board == it));
        let accounted = found == boards || found.iter().any(Result::is_err);
        assert!(real && accounted, "{path:?}: {found:?}");
    }
}
