#!/usr/bin/env python3
"""Damages the project's records at random, and runs the generator on them.

The generator must either succeed, or exit with 1 and an error that has a file
and a line. A seed always gives the same damage.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import ROOT, Toolchain

TOKEN = re.compile(r'//[^\n]*|\[\{.*?\}\]|"[^"\n]*"|\$?\w+|\s+|.', re.DOTALL)
SECONDS_PER_RUN = 120
ODD_NUMBERS = ["0", "1", "-1", "31", "32", "65536", "9223372036854775807"]
ODD_STRINGS = ['""', r'"\\"', r'"a\"b\n"', '"*/ | ??/"', '"größe"', '"{0}"']


def get_class(token: str) -> str:
    """Tokens of one class can often replace each other and still parse."""
    for name, pattern in [
        ("string", '".+'),
        ("number", r"\d+"),
        ("variable", r"\$\w+"),
        ("intrinsic", r"int_\w+"),
        ("record", r"[A-Z]\w+"),
        ("operator", "all|any|not|add|mul|fadd|icmp_ne|true|false"),
    ]:
        if re.fullmatch(pattern, token):
            return name
    return ""


def mutate(text: str, rng: random.Random) -> str:
    tokens = TOKEN.findall(text)
    places = [
        index
        for index, token in enumerate(tokens)
        if get_class(token) and tokens[max(index - 2, 0)] != "include"
    ]
    if not places:
        return text
    index = rng.choice(places)
    kind = get_class(tokens[index])
    peers = [tokens[i] for i in places if get_class(tokens[i]) == kind]
    odd = {"number": ODD_NUMBERS, "string": ODD_STRINGS}.get(kind, peers)
    tokens[index] = rng.choices(
        [
            rng.choice(peers),
            rng.choice(odd),
            "?",
            f"{tokens[index]}, {rng.choice(peers)}",
            f"({tokens[index]} {rng.choice(peers)})",
        ],
        weights=[5, 2, 2, 1, 1],
    )[0]
    return "".join(tokens)


def try_seed(tools: Toolchain, seed: int) -> str:
    rng = random.Random(seed)
    target = rng.choice(["AMDGPU", "DirectX"])
    with tempfile.TemporaryDirectory() as scratch:
        defs = Path(shutil.copytree(ROOT / "defs", Path(scratch) / "defs"))
        folder = defs / rng.choices([target, "isem"], weights=[5, 1])[0]
        victim = rng.choice(sorted(folder.glob("*.td")))
        victim.write_text(mutate(victim.read_text("utf-8"), rng), "utf-8")
        command = tools.tblgen(defs) + ["-gen-all", defs / f"{target}Semantics.td"]
        try:
            result = subprocess.run(
                command + ["-o", Path(scratch) / "out.json"],
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=SECONDS_PER_RUN,
                # LLVM's parser exits on some errors without freeing anything.
                env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"},
            )
        except subprocess.TimeoutExpired:
            return f"FAIL: seed {seed} hangs"

    if result.returncode == 0:
        return "accepted"
    crashed = re.search("Sanitizer|runtime error|PLEASE submit", result.stderr)
    located = re.search(r"\.td:\d+:\d+: error: ", result.stderr)
    if result.returncode != 1 or crashed or not located:
        return f"FAIL: seed {seed} in {victim.name}:\n{result.stderr[-3000:]}"
    if "TableGen parser crashed" in result.stderr:
        return f"seed {seed} crashes LLVM's parser, which is reported as an error"
    by_model = re.search(r"^isem-tblgen: \d+ errors?$", result.stderr, re.MULTILINE)
    return "refused by the model" if by_model else "refused by the parser"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=500, help="how many seeds")
    options = parser.parse_args()
    tools = Toolchain.of(options.build)

    seeds = range(options.first, options.first + options.count)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = Counter(pool.map(lambda seed: try_seed(tools, seed), seeds))
    for outcome, count in outcomes.most_common():
        print(f"{count:5} {outcome}")
    return any(outcome.startswith("FAIL") for outcome in outcomes)


if __name__ == "__main__":
    raise SystemExit(main())
