#!/usr/bin/env python3
"""Counts how many of stock InstCombine's AMDGPU folds isem-fold makes too.

Give it a folder of LLVM's tests, such as test/Transforms/InstCombine/AMDGPU. A
function that calls an amdgcn intrinsic counts if InstCombine gives another result
with the target than without. It is matched if isem-fold, taking turns with
InstCombine without the target, gives the same result.
Names of values and the tail marker are not compared.
"""

import argparse
import difflib
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from toolchain import ROOT, Toolchain, Word, run

ARITHMETIC = "Arithmetic, compares, conversions, lanes, exports"
IMAGES = "Image variants: LOD, mip, bias, offset, A16 and G16"
LANES = "Demanded lanes of loads and stores, and D16"

COMBINE = "-passes=instcombine<no-verify-fixpoint>"
MAX_TURNS = 8
MEMORY_CALL = re.compile(
    r"call [a-z ]*?(<.*?>|\{.*?\}|\w+) @llvm\.amdgcn\.[\w.]*(?:image|buffer)\.[\w.]+"
    r"\((<.*?>|\w+ \d*)"
)


def read_target(text: str) -> list[str]:
    """The options that choose the target in the file's first RUN line."""
    first = re.search(r"RUN:.*", text)
    return re.findall(r"-m(?:triple|cpu|attr)=\S+", first[0]) if first else []


def number_values(body: str) -> str:
    numbers: dict[str, int] = {}
    return re.sub(
        r'%(?:[-\w.$]+|"[^"]*")',
        lambda name: f"%{numbers.setdefault(name[0], len(numbers))}",
        body,
    )


def read_functions(module: str) -> dict[str, str]:
    found = re.findall(r"^define [^\n]*?@(.+?)(\(.*?)^}", module, re.M | re.S)
    return {
        name: number_values(re.sub(r" #\d+|\btail | *;.*|(?<= !)\d+", "", body))
        for name, body in found
    }


def classify(generic: str, stock: str) -> str:
    """The type and the mask of an access show whether its lanes were trimmed."""
    before, after = MEMORY_CALL.findall(generic), MEMORY_CALL.findall(stock)
    if not before:
        return ARITHMETIC
    return IMAGES if before == after and ".image." in generic else LANES


def fold(tools: Toolchain, module: str, target: list[str]) -> list[dict[str, str]]:
    """The functions after generic InstCombine, stock InstCombine and isem."""
    opt: list[Word] = [*tools.opt(), "-S"]
    # This writes the options into the module, where the plugin can see them.
    module = run(*opt, *target, stdin=module)
    triple = re.findall(r'^target triple = "(.*)"', module, re.M)[0]

    def combine(text: str) -> str:
        return run(*opt, COMBINE, "-mtriple=unknown", stdin=text)

    ours = module
    for _ in range(MAX_TURNS):
        before = read_functions(ours)
        ours = combine(run(*opt, "-passes=isem-fold", f"-mtriple={triple}", stdin=ours))
        if read_functions(ours) == before:
            break
    stock = run(*opt, COMBINE, stdin=module)
    return [read_functions(text) for text in (combine(module), stock, ours)]


def show(title: str, stock: str, ours: str) -> None:
    print(title)
    for line in difflib.ndiff(stock.splitlines(), ours.splitlines()):
        if line[0] in "+-":
            print("  stock" if line[0] == "-" else "  isem ", line[2:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument(
        "--show", action="store_true", help="print what differs, outside the last row"
    )
    options = parser.parse_args()
    tools = Toolchain.of(options.build)
    files = sorted(options.folder.glob("*.ll"))
    if not files:
        raise SystemExit(f"error: {options.folder} holds no .ll file")

    changed: Counter[str] = Counter()
    matched: Counter[str] = Counter()
    for path in files:
        parsed = subprocess.run(
            [tools.tool("opt"), "-disable-output", path], capture_output=True
        )
        text = path.read_text(encoding="utf-8", errors="replace")
        target = read_target(text)
        if parsed.returncode or not re.search(r'triple ?= ?"?amdgcn', text):
            print(f"skipped {path}: it is not valid IR for amdgcn", file=sys.stderr)
            continue
        generic, stock, ours = fold(tools, text, target)
        for name, wanted in stock.items():
            # The target's alias analysis changes other functions too.
            if "@llvm.amdgcn." not in generic[name]:
                continue
            row = classify(generic[name], wanted)
            if wanted != generic[name]:
                changed[row] += 1
                matched[row] += ours[name] == wanted
            if options.show and ours[name] != wanted:
                if row != LANES or wanted == generic[name]:
                    show(f"{path.name}: @{name}", wanted, ours[name])

    print("| Functions | Matched |\n|---|---:|")
    for row in (ARITHMETIC, IMAGES, LANES):
        print(f"| {row} | {matched[row]} of {changed[row]} |")


if __name__ == "__main__":
    main()
