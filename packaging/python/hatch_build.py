"""Adds to the wheel the shipped library, and cffi's declarations of it, taken from the header."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cffi import FFI
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[2]


def declarations() -> str:
    """The header without what cffi cannot parse: conditionals, macros, and (-1)."""
    header = (ROOT / "include/sudoku.h").read_text(encoding="utf-8")
    body = header.split('extern "C" {\n#endif')[1].split("#ifdef __cplusplus")[0]
    return re.sub(r"\((-\d+)\)", r"\1", re.sub("SUDOKU_(API|CALL) ", "", body))


def build_library(folder: Path) -> Path:
    if not shutil.which("cargo"):
        raise OSError("libsudoku is built from source, and cargo was not found: install Rust")
    about = subprocess.check_output(["cargo", "-vV"], text=True)
    target = about.split("host: ")[1].split()[0]
    lines = (ROOT / "packaging/ship.args").read_text(encoding="utf-8").splitlines()
    command = ["cargo", "rustc", "--crate-type=cdylib", f"--target={target}"]
    command += [f"--target-dir={folder}", *(line for line in lines if line.startswith("-"))]
    environment = os.environ.copy()
    if "musl" in target:  # where Rust makes no shared library unless told to
        environment["RUSTFLAGS"] = os.environ.get("RUSTFLAGS", "") + " -Ctarget-feature=-crt-static"
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    names = {"win32": "sudoku.dll", "darwin": "libsudoku.dylib"}
    return folder / target / "ship" / names.get(sys.platform, "libsudoku.so")


# How many type arguments the base takes depends on the release of hatchling.
class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        folder = Path(self.scratch.name)
        # `make wheel` names the library that it has built already.
        library = Path(os.environ.get("SUDOKU_LIBRARY") or build_library(folder))

        ffi = FFI()
        ffi.cdef(declarations())
        ffi.set_source("libsudoku._header", None)
        ffi.emit_python_code(str(folder / "_header.py"))

        build_data["force_include"] = {
            str(library): f"libsudoku/native{library.suffix}",
            str(folder / "_header.py"): "libsudoku/_header.py",
            str(ROOT / "LICENSE"): "libsudoku/LICENSE",
        }
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + re.sub("[-.]", "_", sysconfig.get_platform())

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
