#!/usr/bin/env python3
"""Writes large modules whose right result is known.

As a program, it checks isem-attributor and isem-verify on each shape.
"""

import argparse
import random
from pathlib import Path
from typing import Callable, Iterable

from needs import read_needs
from toolchain import ROOT, Toolchain, run

HEADER = """target triple = "amdgcn-amd-amdhsa"
attributes #0 = { "target-cpu"="gfx90a" }
"""
READ = "  %y = call i32 @llvm.amdgcn.workitem.id.y()\n"

# A module, and the inputs that each function needs.
Sample = tuple[str, dict[str, set[str]]]


def call_graph(size: int, callees_of: Callable[[int], Iterable[int]]) -> Sample:
    """Only the last function reads an input."""
    parts = [HEADER]
    callers: list[list[int]] = [[] for _ in range(size)]
    for number in range(size):
        parts.append(f"define void @f{number}() #0 {{\n")
        for callee in callees_of(number):
            callers[callee].append(number)
            parts.append(f"  call void @f{callee}()\n")
        parts.append(f"{READ if number == size - 1 else ''}  ret void\n}}\n")

    expected: dict[str, set[str]] = {f"f{number}": set() for number in range(size)}
    worklist = [size - 1]
    while worklist:
        number = worklist.pop()
        if not expected[f"f{number}"]:
            expected[f"f{number}"] = {"workitem-id-y"}
            worklist += callers[number]
    return "".join(parts), expected


def chain(size: int) -> Sample:
    return call_graph(size, lambda n: range(n + 1, min(n + 2, size)))


def fan(size: int) -> Sample:
    """The first calls all the others, and every second one calls the last."""
    return call_graph(size, lambda n: [size - 1] * (n % 2) if n else range(1, size))


def cycle(size: int) -> Sample:
    return call_graph(size, lambda n: [(n + 1) % size])


def random_graph(size: int) -> Sample:
    rng = random.Random(size)
    return call_graph(size, lambda _: rng.choices(range(size), k=rng.randint(1, 4)))


def pointer_chain(size: int) -> Sample:
    """Each function moves the pointer one byte on; the last reads offset 80."""
    pointer = "ptr addrspace(4)"
    parts = [
        f"{HEADER}define amdgpu_kernel void @k() #0 {{\n"
        f"  %p = call {pointer} @llvm.amdgcn.implicitarg.ptr()\n"
        f"  %q = getelementptr i8, {pointer} %p, i64 {80 - size}\n"
        f"  call void @f0({pointer} %q)\n  ret void\n}}\n"
    ]
    for number in range(size):
        use = f"call void @f{number + 1}(" if number + 1 < size else "%v = load i8, "
        parts.append(
            f"define void @f{number}({pointer} %p) #0 {{\n"
            f"  %q = getelementptr i8, {pointer} %p, i64 1\n"
            f"  {use}{pointer} %q{')' if number + 1 < size else ''}\n  ret void\n}}\n"
        )
    expected: dict[str, set[str]] = {f"f{number}": set() for number in range(size)}
    return "".join(parts), {"k": {"hostcall-ptr", "implicitarg-ptr"}, **expected}


def deep_constant(size: int) -> Sample:
    """Many functions share a deep expression with a private cast at the bottom.

    LLVM's parser and printer recurse, which is what limits the depth.
    """
    value = "addrspacecast (ptr addrspace(5) inttoptr (i32 4 to ptr addrspace(5)) to ptr)"
    depth = min(size // 100, 1000)
    value = "getelementptr (i8, ptr " * depth + value + ", i64 1)" * depth
    parts = [HEADER]
    for number in range(size):
        address = value if number % (size // 10) == 0 else "null"
        parts.append(
            f"define void @f{number}() #0 {{\n  store i8 0, ptr {address}\n  ret void\n}}\n"
        )
    return "".join(parts), {
        f"f{n}": set() if n % (size // 10) else {"flat-scratch-init"} for n in range(size)
    }


def shared_callees(size: int) -> Sample:
    """Each of one half calls, through one list, any of the other half."""
    pointer = "ptr addrspace(4)"
    half = range(size // 2)
    parts = [HEADER, "!0 = !{" + ", ".join(f"ptr @f{n}" for n in half) + "}\n"]
    for number in half:
        parts.append(
            f"define void @f{number}({pointer} %p) #0 {{\n"
            f"{'' if number else READ}  ret void\n}}\n"
            f"define void @caller{number}(ptr %callee) #0 {{\n"
            f"  %p = call {pointer} @llvm.amdgcn.implicitarg.ptr()\n"
            f"  call void %callee({pointer} %p), !callees !0\n  ret void\n}}\n"
        )
    expected: dict[str, set[str]] = {f"f{n}": set() if n else {"workitem-id-y"} for n in half}
    expected.update({f"caller{n}": {"implicitarg-ptr", "workitem-id-y"} for n in half})
    return "".join(parts), expected


def shared_chain(size: int, promise: str = "") -> Sample:
    """Half are kernels, which all pass their pointer down one chain."""
    module, expected = pointer_chain(size // 2)
    start, end = module.index("define amdgpu_kernel"), module.index("define void")
    kernel = module[start:end]
    for number in range(1, size // 2):
        expected[f"k{number}"] = expected["k"]
    copies = (kernel.replace("@k()", f"@k{n}() {promise}") for n in range(1, size // 2))
    return module + "".join(copies), expected


SHAPES: list[Callable[[int], Sample]] = [
    chain,
    fan,
    cycle,
    random_graph,
    pointer_chain,
    deep_constant,
    shared_callees,
    shared_chain,
]


def broken_chain(size: int) -> str:
    """Gives isem-verify a long path to explain for each kernel but the first."""
    return shared_chain(size, '"amdgpu-no-hostcall-ptr"')[0]


def check(tools: Toolchain, sample: Sample) -> None:
    module, expected = sample
    output = run(*tools.opt(), "-passes=isem-attributor,isem-verify", "-S", stdin=module)
    actual = {name: set(needs.inputs) for name, needs in read_needs(output).items()}
    wrong = [name for name in expected if actual.get(name) != expected[name]]
    if wrong:
        raise SystemExit(f"{len(wrong)} functions are wrong, the first @{wrong[0]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("size", type=int, help="functions in each module, from 100")
    options = parser.parse_args()
    for shape in SHAPES:
        check(Toolchain.of(options.build), shape(options.size))
        print(f"{shape.__name__}: exact")


if __name__ == "__main__":
    main()
