"""Prints the lines of code that name what only the records should know."""

import re
import sys
from pathlib import Path

KNOWLEDGE = re.compile(r"amdgpu-no-|amdgpu-agpr|(amdgcn|r600|dx)[._][a-z]")


def find_faults(root):
    for name in ["lib", "tablegen", "tools"]:
        files = sorted(
            path for path in (root / name).rglob("*") if path.suffix in [".cpp", ".h"]
        )
        if not any(path.suffix == ".cpp" for path in files):
            yield f"{name}: no C++ to check"
        for path in files:
            lines = path.read_text("utf-8", "replace").splitlines()
            for number, line in enumerate(lines, 1):
                if KNOWLEDGE.search(line):
                    yield f"{path.relative_to(root)}:{number}: {line}"


faults = list(find_faults(Path(sys.argv[1])))
print(*faults, sep="\n")
sys.exit(bool(faults))
