#!/usr/bin/env python3
"""Reads from IR text what each function needs: the promises that it lacks.

As a program, it prints one line for each definition on standard input. It
shares no code with the passes, so the tests can check them with it.
"""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from toolchain import ROOT

PROMISE = r'"amdgpu-no-([^"]+)"'
BUDGET = r'"amdgpu-agpr-alloc"="([^"]*)"'
# The checked-in list is that of one LLVM, so lit names the one that was built.
GENERATED = Path(os.environ.get("ISEM_AMDGPU_GENERATED", ROOT / "generated/AMDGPU"))
INPUTS = frozenset(
    re.findall(PROMISE, (GENERATED / "AMDGPUAttributes.def").read_text())
)


@dataclass(frozen=True)
class Needs:
    inputs: frozenset[str]
    agprs: Optional[str]

    def __str__(self) -> str:
        inputs = " ".join(sorted(self.inputs)) or "nothing"
        if self.inputs == INPUTS:
            inputs = "everything"
        elif len(self.inputs) > len(INPUTS) / 2:
            inputs = "all but " + " ".join(sorted(INPUTS - self.inputs))
        return f"{inputs}; agprs {self.agprs or 'unset'}"


def read_needs(module: str) -> dict[str, Needs]:
    groups = {"": Needs(INPUTS, None)}
    for number, text in re.findall(r"^attributes (#\d+) = (.*)", module, re.MULTILINE):
        budget = re.search(BUDGET, text)
        promised = frozenset(re.findall(PROMISE, text))
        groups[number] = Needs(INPUTS - promised, budget[1] if budget else None)
    definitions = re.findall(
        r'^define [^@\n]*@("[^"]*"|[^(]+)\([^#\n]*(#\d+)?', module, re.MULTILINE
    )
    return {name: groups[number] for name, number in definitions}


def strip_promises(module: str) -> str:
    stripped = re.sub(f" (?:{PROMISE}|{BUDGET})", "", module)
    # The parser refuses an empty group.
    return re.sub(r"(?m)^(attributes #\d+ = ){ }", r'\1{ "stripped" }', stripped)


def make_definitions_exact(module: str) -> str:
    """As after linking. Neither pass infers anything for a replaceable body."""
    return re.sub(r"(?m)^define (?:linkonce|weak)(?:_odr)? ", "define ", module)


if __name__ == "__main__":
    for function, needs in read_needs(sys.stdin.read()).items():
        print(f"@{function}: {needs}")
