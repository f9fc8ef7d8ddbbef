#!/usr/bin/env python3
"""Compares isem-attributor with amdgpu-attributor, function by function.

Fails if isem needs anything that the stock pass does not, even when that is shown
the atomics as the code generator expands them, or if isem differs from it in a
way that docs/differences.md does not describe.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from typing import Optional

from needs import BUDGET, Needs, make_definitions_exact, read_needs, strip_promises
from toolchain import ROOT, Toolchain, run

# Apertures and traps need inputs on the first processor, and AGPRs count on the
# second. The hidden arguments move between the two versions.
OLD_PROCESSOR = "gfx803"
SETTINGS = [(OLD_PROCESSOR, 4), ("gfx90a", 5)]
HIDDEN_ARGUMENTS = {
    "completion-action",
    "default-queue",
    "heap-ptr",
    "hostcall-ptr",
    "multigrid-sync-arg",
    "queue-ptr",
}


def retarget(module: str, version: int) -> str:
    """Leaves the processor to -mcpu, and sets the code object version."""
    module = re.sub(r' "target-cpu"="[^"]*"', "", module)
    module = module.replace('!"amdhsa_code_object_version"', '!"replaced"')
    flag = f'!{{i32 1, !"amdhsa_code_object_version", i32 {version * 100}}}'
    return f"{module}\n!llvm.module.flags = !{{!99999999}}\n!99999999 = {flag}\n"


def classify(ours: Needs, stock: Optional[Needs], expanded: Optional[Needs]) -> str:
    if stock is None:
        return "dead, and deleted by the stock pass"
    if ours == stock:
        return "same"
    if ours == expanded:
        return "same once atomics are expanded"
    if ours.inputs - stock.inputs or (stock.agprs and ours.agprs != stock.agprs):
        return "FAIL: less precise"
    if ours.agprs == stock.agprs and stock.inputs - ours.inputs <= HIDDEN_ARGUMENTS:
        return "fewer hidden arguments"
    return "FAIL: undocumented"


def compare(tools: Toolchain, title: str, module: str, cpu: str) -> bool:
    def apply(passes: str) -> dict[str, Needs]:
        text = run(*tools.opt(), f"-mcpu={cpu}", f"-passes={passes}", "-S", stdin=module)
        # LLVM 21 sets the budget even for a processor that has no AGPRs.
        return read_needs(re.sub(BUDGET, "", text) if cpu == OLD_PROCESSOR else text)

    ours = apply("isem-attributor,isem-verify")
    # Only the old processor needs an input for an expanded atomic.
    if cpu == OLD_PROCESSOR:
        stock = apply("amdgpu-attributor")
        expanded = apply("function(atomic-expand),amdgpu-attributor,isem-verify")
    else:
        stock = expanded = apply("amdgpu-attributor,isem-verify")
    kinds = Counter[str]()
    for function, needs in ours.items():
        kind = classify(needs, stock.get(function), expanded.get(function))
        kinds[kind] += 1
        if kind.startswith("FAIL"):
            print(f"{kind}: @{function}\n  isem:  {needs}\n  stock: {stock[function]}")
    print(f"{title}: " + "; ".join(f"{n} {kind}" for kind, n in kinds.most_common()))
    return bool(ours) and not any(kind.startswith("FAIL") for kind in kinds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("modules", type=Path, nargs="+", help="linked into one")
    options = parser.parse_args()
    tools = Toolchain.of(options.build)

    shipped = strip_promises(tools.link(options.modules))
    passed = True
    for cpu, version in SETTINGS:
        module = retarget(shipped, version)
        passed &= compare(tools, f"{cpu}, v{version}, as shipped", module, cpu)
        exact = make_definitions_exact(module)
        passed &= compare(tools, f"{cpu}, v{version}, exact linkage", exact, cpu)
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
