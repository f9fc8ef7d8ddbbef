"""Measures how the output and the time of isem-repair grow with its input.

Usage: repair_benchmark.py [<build folder, for LLVM 22>]
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, Iterator

from toolchain import ROOT, Toolchain, run

SIZES = [500, 5000, 50000]
HEADER = """target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"
%B = type target("dx.RawBuffer", [4 x i32], 1, 0)
@buffer = internal global %B poison
declare noundef i1 @flip()
define void @f(i32 %n) {
entry:
"""

Shape = Callable[[int], Iterator[str]]


def pointer(name: str, register: int, index: int = 0) -> str:
    return (
        f"%{name}.h = call %B @llvm.dx.resource.handlefrombinding("
        f"i32 0, i32 {register}, i32 1, i32 0, ptr null)\n"
        f"%{name} = call ptr @llvm.dx.resource.getpointer(%B %{name}.h, i32 {index})"
    )


def select(name: str, first: str, second: str) -> str:
    return (
        f"%{name}.c = call i1 @flip()\n"
        f"%{name} = select i1 %{name}.c, ptr %{first}, ptr %{second}"
    )


def swaps(size: int) -> Iterator[str]:
    """Each step may swap two pointers, and stores through one."""
    yield from [pointer("a0", 0), pointer("b0", 1)]
    for n in range(size):
        yield select(f"a{n + 1}", f"b{n}", f"a{n}")
        yield f"%b{n + 1} = select i1 %a{n + 1}.c, ptr %a{n}, ptr %b{n}"
        yield f"store i32 {n}, ptr %a{n + 1}"


def swaps_in_a_loop(size: int) -> Iterator[str]:
    """The same, with phis, and all of it one cycle."""
    yield from [pointer("a", 0), pointer("b", 1), "br label %s0", "s0:"]
    yield f"%a0 = phi ptr [%a, %entry], [%a{size}, %s{size}]"
    yield f"%b0 = phi ptr [%b, %entry], [%b{size}, %s{size}]"
    for n in range(size):
        yield f"%c{n} = call i1 @flip()\nbr i1 %c{n}, label %t{n}, label %s{n + 1}"
        yield f"t{n}:\nbr label %s{n + 1}\ns{n + 1}:"
        yield f"%a{n + 1} = phi ptr [%a{n}, %s{n}], [%b{n}, %t{n}]"
        yield f"%b{n + 1} = phi ptr [%b{n}, %s{n}], [%a{n}, %t{n}]"
        yield f"store i32 {n}, ptr %a{n + 1}"
    yield "%more = call i1 @flip()\nbr i1 %more, label %s0, label %done\ndone:"


def independent_selects(size: int) -> Iterator[str]:
    for n in range(size):
        yield from [pointer(f"a{n}", 0, n), pointer(f"b{n}", 1, n)]
        yield from [select(f"p{n}", f"a{n}", f"b{n}"), f"store i32 {n}, ptr %p{n}"]


def new_elements(size: int) -> Iterator[str]:
    """Each step may move to another element of one of two buffers."""
    yield pointer("p0", 0)
    for n in range(size):
        yield from [pointer(f"a{n}", n % 2, n), select(f"p{n + 1}", f"a{n}", f"p{n}")]
        yield f"store i32 {n}, ptr %p{n + 1}"


def growing_offsets(size: int) -> Iterator[str]:
    """Each step may move to the next field."""
    yield pointer("p0", 0)
    for n in range(size):
        yield f"%a{n} = getelementptr i8, ptr %p{n}, i32 4"
        yield from [select(f"p{n + 1}", f"a{n}", f"p{n}"), f"store i32 {n}, ptr %p{n + 1}"]


def many_buffers(size: int) -> Iterator[str]:
    """One store, after each step may have chosen a buffer of its own."""
    yield pointer("p0", size)
    for n in range(size):
        yield from [pointer(f"a{n}", n), select(f"p{n + 1}", f"a{n}", f"p{n}")]
    yield f"store i32 0, ptr %p{size}"


def many_functions(size: int) -> Iterator[str]:
    """Each function chooses between two elements of one global buffer."""
    yield from [pointer("p", 0), "store %B %p.h, ptr @buffer"]
    for n in range(size):
        yield f"ret void\n}}\ndefine void @f{n}() {{\n%h = load %B, ptr @buffer"
        yield "%a = call ptr @llvm.dx.resource.getpointer(%B %h, i32 0)"
        yield "%b = call ptr @llvm.dx.resource.getpointer(%B %h, i32 1)"
        yield from [select("p", "a", "b"), "store i32 0, ptr %p"]


def bytes_and_copies(size: int) -> Iterator[str]:
    """Each step loads a byte at a variable offset, and copies an element."""
    for n in range(size):
        yield from [pointer(f"a{n}", 0, n), pointer(f"b{n}", 1, n)]
        yield f"%at{n} = getelementptr i8, ptr %a{n}, i32 %n\n%v{n} = load i8, ptr %at{n}"
        yield f"call void @llvm.memset(ptr %a{n}, i8 %v{n}, i32 4, i1 false)"
        yield f"call void @llvm.memcpy(ptr %b{n}, ptr %a{n}, i32 16, i1 false)"


def calls(size: int) -> Iterator[str]:
    """Each step passes a pointer to a function that keeps it in a variable."""
    for n in range(size):
        yield from [pointer(f"p{n}", 0, n), f"call void @g(ptr %p{n})"]
    yield "ret void\n}\ndefine internal void @g(ptr %p) {\n%v = alloca ptr\nstore ptr %p, ptr %v"
    yield "%c = call i1 @flip()\nbr i1 %c, label %then, label %done\nthen:"
    yield "%q = load ptr, ptr %v\nstore i32 0, ptr %q\nbr label %done\ndone:"


def no_resources(size: int) -> Iterator[str]:
    """Selects of plain pointers, which the pass should not look at."""
    yield "%p0 = alloca i32"
    for n in range(size):
        yield from [f"%a{n} = alloca i32", select(f"p{n + 1}", f"a{n}", f"p{n}")]
        yield f"store i32 {n}, ptr %p{n + 1}"


SHAPES: list[Shape] = [
    swaps,
    swaps_in_a_loop,
    independent_selects,
    new_elements,
    growing_offsets,
    many_buffers,
    many_functions,
    bytes_and_copies,
    calls,
    no_resources,
]


def make_module(shape: Shape, size: int) -> str:
    return HEADER + "\n".join(shape(size)) + "\nret void\n}\n"


def time_pass(tools: Toolchain, source: Path) -> float:
    """The processor time of the pass, user and system."""
    flags = ["-passes=isem-repair", "-disable-output", "-disable-verify", "-time-passes"]
    table = subprocess.run(
        [*tools.opt(), *flags, source], text=True, capture_output=True, check=True
    ).stderr
    row = next(line for line in table.splitlines() if line.endswith("RepairPass"))
    # A column of zeros is left out. The last is always the wall time.
    times = re.findall(r"([\d.]+) \(", row)
    return float(times[-2]) if len(times) > 1 else 0.0


def measure(tools: Toolchain, scratch: Path, module: str) -> tuple[int, float]:
    """The lines of the verified output, and the least time of three runs."""
    source = scratch / "repair.ll"
    source.write_text(module)
    output = run(*tools.opt(), "-passes=isem-repair,isem-verify", "-S", source)
    return output.count("\n"), min(time_pass(tools, source) for _ in range(3))


def report(tools: Toolchain, scratch: Path) -> None:
    print("Lines of output / milliseconds of processor time in isem-repair\n")
    print("| Shape | " + " | ".join(f"{size:,} steps" for size in SIZES) + " |")
    print("|---|" + "---:|" * len(SIZES))
    for shape in SHAPES:
        cells = []
        for size in SIZES:
            lines, taken = measure(tools, scratch, make_module(shape, size))
            cells.append(f"{lines:,} / {taken * 1000:.1f}")
        print(f"| {shape.__name__} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build"
        report(Toolchain.of(build), Path(folder))
