"""Finds the tools of a build, and the GPU code that Debian ships."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Union

ROOT = Path(__file__).resolve().parent.parent
LIBCLC = Path("/usr/lib/clc/amdgcn-amd-amdhsa.bc")

Word = Union[str, Path]


def run(*command: Word, stdin: Optional[str] = None) -> str:
    """Returns the command's output, or exits with its messages."""
    result = subprocess.run(command, input=stdin, text=True, capture_output=True)
    if result.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def find_rocm_libraries() -> list[Path]:
    """The device libraries that hold code, rather than a constant each."""
    found = sorted(Path("/usr/lib").glob("*/amdgcn/bitcode/*.bc"))
    return [path for path in found if not path.name.startswith("oclc_")]


def read_cache(build: Path, name: str) -> str:
    cache = (build / "CMakeCache.txt").read_text()
    return str(re.findall(rf"(?m)^{name}:\w+=(.*)$", cache)[0])


@dataclass(frozen=True)
class Toolchain:
    build: Path
    llvm: Path

    @staticmethod
    def of(build: Path) -> "Toolchain":
        llvm_dir = read_cache(build, "LLVM_DIR")
        return Toolchain(build.resolve(), Path(llvm_dir).resolve().parents[2])

    def tool(self, name: str) -> Path:
        return self.llvm / "bin" / name

    def opt(self, plugin: Optional[Path] = None) -> list[Word]:
        plugin = plugin or self.build / "lib/ISemPlugin.so"
        return [self.tool("opt"), f"-load-pass-plugin={plugin}"]

    def tblgen(self, defs: Path = ROOT / "defs") -> list[Word]:
        return [self.build / "bin/isem-tblgen", "-I", defs, "-I", self.llvm / "include"]

    def disassemble(self, bitcode: Path) -> str:
        return run(self.tool("opt"), "-S", bitcode)

    def link(self, libraries: list[Path]) -> str:
        """Keeps every function. The linker would drop unused linkonce ones."""
        with tempfile.TemporaryDirectory() as scratch:
            parts = [Path(scratch) / f"{n}.ll" for n in range(len(libraries))]
            for part, library in zip(parts, libraries):
                text = self.disassemble(library)
                part.write_text(text.replace("define linkonce", "define weak"))
            return run(self.tool("llvm-link"), "-S", *parts)
