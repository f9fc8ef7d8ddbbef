"""Measures isem beside stock LLVM. docs/benchmark.md explains each figure."""

import argparse
import itertools
import json
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from typing import Callable, Optional

import synthetic
from needs import make_definitions_exact, strip_promises
from toolchain import LIBCLC, ROOT, Toolchain, Word, find_rocm_libraries, read_cache, run

HASHCAT = Path("/usr/share/hashcat/OpenCL")
# MD5, SHA-1, SHA-512, bcrypt and WPA.
HASHCAT_KERNELS = ["m00000_a0", "m00100_a3", "m01700_a1", "m03200", "m22000"]
HASHCAT_FLAGS = [
    f"-D{definition}"
    for definition in (
        f"KERNEL_STATIC INCLUDE_PATH={HASHCAT} M2S(x)=XM2S(x) XM2S(x)=#x VECT_SIZE=1 "
        "VENDOR_ID=64 DEVICE_TYPE=4 LOCAL_MEM_TYPE=1 FIXED_LOCAL_SIZE=8 DGST_ELEM=4 "
        "DGST_R0=0 DGST_R1=1 DGST_R2=2 DGST_R3=3 KERN_TYPE=0 ATTACK_MODE=0"
    ).split()
]
PROCESSOR = "-mcpu=gfx90a"
BEFORE_OPTIMIZATION = ["-O2", "-Xclang", "-disable-llvm-passes"]
# What bears on the code in a release build of LLVM.
BACKEND_FLAGS = (
    "-std=c++17 -O3 -DNDEBUG -fPIC -fno-semantic-interposition -fvisibility=hidden "
    "-fvisibility-inlines-hidden -ffunction-sections -fdata-sections -fno-exceptions "
    "-funwind-tables -fno-rtti"
).split()
BACKEND_HOOK = """#define GET_INSTCOMBINE_INTRINSIC
#include "AMDGPUGenFolds.inc"
using namespace llvm;
std::optional<Instruction *> fold(InstCombiner &IC, IntrinsicInst &II, const MCSubtargetInfo *ST) {
  return isem::AMDGPU::instCombineIntrinsic(IC, II, ST);
}
"""


def count_child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(*command: Word) -> float:
    """The processor time of the command and of all that it starts."""
    start = count_child_seconds()
    run(*command)
    return count_child_seconds() - start


def median(measure: Callable[[], float], repeats: int) -> float:
    return statistics.median(measure() for _ in range(repeats))


def take_turns(turns: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each, measured so that a busy spell slows them all."""
    rows = [[measure() for measure in measures] for _ in range(turns)]
    return [statistics.median(column) for column in zip(*rows)]


def print_heading(*titles: str) -> None:
    print(f"| {' | '.join(titles)} |\n|---|" + "---:|" * (len(titles) - 1))


def get_records(target: str, root: Path = ROOT) -> Path:
    return root / f"defs/{target}Semantics.td"


def add_record(source: Path, record: str) -> tuple[float, int]:
    """The processor time that the plugin then takes to build, and the files compiled."""
    with get_records("AMDGPU", source).open("a") as records:
        print(record, file=records)
    start = count_child_seconds()
    log = run("cmake", "--build", source / "build", "--target", "ISemPlugin")
    return count_child_seconds() - start, log.count("Building CXX")


def make_rule(factor: int) -> str:
    return f"def Times{factor} : Fold<(int_amdgcn_mul_u24 Zero, {factor}), (Use Zero)>;"


def compile_kernel(name: str, *flags: str) -> str:
    return run(
        *["clang-22", "-target", "amdgcn-amd-amdhsa", "-nogpulib", "-w", "-S", "-emit-llvm"],
        *[*flags, *HASHCAT_FLAGS, "-o", "-"],
        HASHCAT / f"{name}-pure.cl",
    )


class Benchmark:
    def __init__(self, tools: Toolchain, scratch: Path, repeats: int, sizes: list[int]) -> None:
        self.tools = tools
        self.scratch = scratch
        self.repeats = repeats
        self.sizes = sizes

    def assemble(self, module: str, flags: tuple[str, ...] = (PROCESSOR,)) -> Path:
        bitcode = self.scratch / "module.bc"
        run(self.tools.tool("opt"), *flags, "-o", bitcode, stdin=module)
        return bitcode

    def read_libraries(self) -> dict[str, str]:
        return {
            "libclc": self.tools.disassemble(LIBCLC),
            "ROCm libraries": self.tools.link(find_rocm_libraries()),
        }

    def opt(self, bitcode: Path, passes: str) -> list[Word]:
        quiet = ["-disable-verify", "-disable-output"]
        return [*self.tools.opt(), *quiet, f"-passes={passes}", bitcode]

    def time_pass(self, bitcode: Path, name: str) -> float:
        """The processor time inside the pass, without reading the module."""
        report = run(*self.opt(bitcode, name), "-time-passes", "-info-output-file=-")
        row = re.findall(r".*(?:Attributor|Verify|Fold|InstCombine)Pass", report)[0]
        # The last two columns are user plus system time, and wall time.
        return float(re.findall(r"([\d.]+) \(", row)[-2])

    def time_passes(self, *runs: tuple[Path, str]) -> list[float]:
        return take_turns(self.repeats, *(partial(self.time_pass, *each) for each in runs))

    def peak_megabytes(self, bitcode: Path, name: str) -> float:
        def measure() -> float:
            command = ["/usr/bin/time", "-f", "%M", *self.opt(bitcode, name)]
            result = subprocess.run(command, text=True, capture_output=True, check=True)
            return int(result.stderr.split()[-1]) / 1024

        return median(measure, self.repeats)

    def compare_attributors(self, title: str, module: str, *flags: str) -> None:
        bitcode = self.assemble(strip_promises(module), flags)
        # In a pipeline, `<correct>` finds the stock pass's promises.
        promised = self.scratch / "promised.bc"
        run(self.tools.tool("opt"), "-passes=amdgpu-attributor", bitcode, "-o", promised)
        plain, correct, stock = self.time_passes(
            (bitcode, "isem-attributor"),
            (promised, "isem-attributor<correct>"),
            (bitcode, "amdgpu-attributor"),
        )
        base, ours, theirs = (
            self.peak_megabytes(bitcode, name)
            for name in ["no-op-module", "isem-attributor", "amdgpu-attributor"]
        )
        print(
            f"| {title} | {stock * 1000:.0f} | {plain * 1000:.1f} ({stock / plain:.0f}) "
            f"| {correct * 1000:.1f} ({stock / correct:.0f}) "
            f"| {theirs - base:.1f} | {ours - base:.1f} |"
        )

    def attributor(self) -> None:
        print_heading("Module", "Stock, ms", "isem, ms", "`<correct>`, ms", "Stock, MB", "isem, MB")
        for title, module in self.read_libraries().items():
            self.compare_attributors(title, module, PROCESSOR)
            exact = make_definitions_exact(module)
            self.compare_attributors(f"{title}, exact linkage", exact, PROCESSOR)
        first = HASHCAT_KERNELS[0]
        for title, name, flags in [
            *((name, name, [PROCESSOR, *BEFORE_OPTIMIZATION]) for name in HASHCAT_KERNELS),
            (f"{first}, for any processor", first, BEFORE_OPTIMIZATION),
            (f"{first} at `-O0`", first, [PROCESSOR, "-O0"]),
        ]:
            self.compare_attributors(f"hashcat {title}", compile_kernel(name, *flags))

    def scaling(self) -> None:
        sizes = self.sizes
        print("Per function: isem-attributor µs / isem-verify µs / attributor's added bytes\n")
        print_heading("Shape", *(f"{size:,} functions" for size in sizes))
        for shape in synthetic.SHAPES:
            cells = []
            for size in sizes:
                sample = shape(size)
                synthetic.check(self.tools, sample)
                bitcode = self.assemble(sample[0])
                infer = self.time_passes((bitcode, "isem-attributor"))[0] / size * 1e6
                added = self.peak_megabytes(bitcode, "isem-attributor")
                added -= self.peak_megabytes(bitcode, "no-op-module")
                inferred = self.scratch / "inferred.bc"
                run(*self.tools.opt(), "-passes=isem-attributor", bitcode, "-o", inferred)
                verify = self.time_passes((inferred, "isem-verify"))[0] / size * 1e6
                cells.append(f"{infer:.2f} / {verify:.2f} / {added * 2**20 / size:.0f}")
            print(f"| {shape.__name__} | " + " | ".join(cells) + " |")
        cells = [f"- / {self.time_errors(size) / size * 1e6:.2f} / -" for size in sizes]
        print("| broken_chain | " + " | ".join(cells) + " |")

    def time_errors(self, size: int) -> float:
        """The processor time of all of opt, which reports none after an error."""
        command = [*self.tools.opt(), "-passes=isem-verify", "-disable-output"]
        command.append(self.assemble(synthetic.broken_chain(size)))
        start = count_child_seconds()
        errors = subprocess.run(command, capture_output=True, text=True).stderr
        elapsed = count_child_seconds() - start
        if errors.count("breaks its promise") != size // 2 - 1:
            raise SystemExit(f"isem-verify missed broken promises:\n{errors[:1000]}")
        return elapsed

    def folds(self) -> None:
        print_heading("Module", "`isem-fold`, ms", "`instcombine`, ms", "Ratio")
        for title, module in self.read_libraries().items():
            bitcode = self.assemble(module)
            ours, stock = self.time_passes(
                (bitcode, "isem-fold"), (bitcode, "instcombine<no-verify-fixpoint>")
            )
            print(f"| {title} | {ours * 1000:.1f} | {stock * 1000:,.0f} | {ours / stock:.3f} |")

    def backend(self) -> None:
        folds = run(*self.tools.tblgen(), "-gen-folds", get_records("AMDGPU"))
        (self.scratch / "AMDGPUGenFolds.inc").write_text(folds)
        headers = "".join(re.findall(r"(?m)^#include .*\n", folds))
        compiler = read_cache(self.tools.build, "CMAKE_CXX_COMPILER")
        units = {"The headers alone": headers, "With the generated folds": BACKEND_HOOK}
        objects = [self.scratch / f"{number}.o" for number in range(len(units))]
        measures = []
        for text, output in zip(units.values(), objects):
            source = output.with_suffix(".cpp")
            source.write_text(text)
            arguments: list[Word] = ["-I", self.tools.llvm / "include", "-c", source, "-o", output]
            measures.append(partial(seconds, compiler, *BACKEND_FLAGS, *arguments))
        print_heading("Translation unit", "Seconds to compile", "Code, kB")
        for title, taken, output in zip(units, take_turns(self.repeats, *measures), objects):
            size = run(self.tools.tool("llvm-size"), output).splitlines()[1].split()[0]
            print(f"| {title} | {taken:.1f} | {int(size) / 1000:.0f} |")

    def write_larger_records(self, times: int) -> Path:
        """Adds intrinsics, each with records and rules, in the project's proportions."""
        model = json.loads(run(*self.tools.tblgen(), "-gen-json", get_records("AMDGPU")))
        facts = sum(len(intrinsic["facts"]) for intrinsic in model["intrinsics"])
        count = (times - 1) * max(facts, len(model["folds"])) // 2
        records = self.scratch / "Larger.td"
        records.write_text(
            f"""include "AMDGPUSemantics.td"
            foreach N = 1...{count} in {{
              let TargetPrefix = "amdgcn" in def int_amdgcn_x#N
                  : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty],
                              [IntrNoMem, IntrWillReturn]>;
              defvar Op = !cast<Intrinsic>("int_amdgcn_x" # N);
              def : Semantics<[Op], [Leaf, Needs<[HeapPtr], when = (all V5, IsWave32)>]>;
              def LocalZero#N : Fold<(Op $x, Zero), (Use $x)>;
              def LocalOne#N : Fold<(Op $x, 1), (add $x, N)>;
            }}"""
        )
        return records

    def generator(self) -> None:
        include = self.tools.llvm / "include"
        output = ["-o", str(self.scratch / "out.json")]
        stock: list[Word] = [self.tools.tool("llvm-tblgen"), "-gen-intrinsic-impl", "-I", include]
        stock += [include / "llvm/IR/Intrinsics.td", *output]
        print_heading("`-gen-all`", "Seconds", "`llvm-tblgen`, seconds", "Ratio")

        def show(title: str, records: Path) -> None:
            ours: list[Word] = [*self.tools.tblgen(), "-gen-all", records, *output]
            measures = (partial(seconds, *command) for command in [ours, stock])
            taken, base = take_turns(self.repeats, *measures)
            print(f"| {title} | {taken:.2f} | {base:.2f} | {taken / base:.2f} |")

        for target in ["AMDGPU", "DirectX"]:
            show(target, get_records(target))
        for times in [10, 20]:
            show(f"{times} times the records and rules", self.write_larger_records(times))

    def query(self) -> None:
        include = self.tools.llvm / "include"
        tool = self.tools.build / "bin/isem-query"
        print_heading("`isem-query`", "Seconds", "Parsing, seconds", "Ratio")

        def parse(root: Path) -> float:
            """What TableGen itself reports, without its start and its backend."""
            command = [*self.tools.tblgen(), "-print-records", "-time-phases", root]
            report = subprocess.run(command, text=True, capture_output=True, check=True).stderr
            row = re.findall(r".*Parse, build records", report)[0]
            return float(re.findall(r"([\d.]+) \(", row)[-2])

        def show(title: str, arguments: list[Word], parsed: list[Path]) -> None:
            answer = partial(seconds, tool, *arguments)
            taken, base = take_turns(self.repeats, answer, lambda: sum(map(parse, parsed)))
            print(f"| {title} | {taken:.2f} | {base:.2f} | {taken / base:.2f} |")

        roots = [get_records(target) for target in ["AMDGPU", "DirectX"]]
        show("`show`", ["show", "llvm.amdgcn.rcp", PROCESSOR], roots[:1])
        show("`list`", ["list", "-property=convergent"], roots)
        show("`diff`", ["diff", include, include], [include / "llvm/IR/Intrinsics.td", *roots])

    def configure(self, source: Path) -> None:
        llvm_dir = self.tools.llvm / "lib/cmake/llvm"
        options = [f"-DLLVM_DIR={llvm_dir}", "-DISEM_BUILD_TESTS=OFF"]
        run("cmake", "-G", "Ninja", "-S", source, "-B", source / "build", *options)

    def rebuild(self, against: Optional[str]) -> None:
        source = self.scratch / "source"
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns("build", ".git"))
        self.configure(source)
        clean, _ = add_record(source, "")
        print_heading("Edit", "Seconds", "Share of a clean build", "Files compiled")
        print(f"| Clean build | {clean:.1f} | 1 | all |")
        for title, record in [
            ("One more `Needs`", "def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr]>]>;"),
            ("One more `Reads`", "def : Semantics<[int_amdgcn_s_getpc], [Reads<DispatchId>]>;"),
            ("One more `Fold`", make_rule(2)),
            ("A comment", "// Changes no output."),
        ]:
            taken, compiled = add_record(source, record)
            print(f"| {title} | {taken:.1f} | {taken / clean:.3f} | {compiled} |")
        if against:
            self.rebuild_beside(source, against)

    def rebuild_beside(self, source: Path, commit: str) -> None:
        older = self.scratch / "older"
        run("git", "clone", "--quiet", ROOT, older)
        run("git", "-C", older, "checkout", "--quiet", "--detach", commit)
        self.configure(older)
        add_record(older, "")
        factors = itertools.count(3)

        def add_rule(tree: Path) -> float:
            return add_record(tree, make_rule(next(factors)))[0]

        now, then = take_turns(self.repeats, partial(add_rule, source), partial(add_rule, older))
        print()
        print_heading("Edit", "Seconds", f"At `{commit}`, seconds", "Ratio")
        print(f"| One more `Fold` | {now:.1f} | {then:.1f} | {now / then:.2f} |")


def main() -> None:
    parts = ["attributor", "scaling", "folds", "backend", "generator", "query", "rebuild"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="any of: " + ", ".join(parts))
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each measurement")
    parser.add_argument(
        "--sizes", type=int, nargs="+", default=[5000, 50000, 200000], help="for scaling"
    )
    parser.add_argument("--against", help="a commit to compare the rebuild with")
    options = parser.parse_args()
    chosen = options.parts or parts
    if not set(chosen) <= set(parts):
        parser.error("the parts are " + ", ".join(parts))
    if options.repeats < 1 or min(options.sizes) < 10:
        parser.error("--repeats must be at least 1, and each of --sizes at least 10")
    tools = Toolchain.of(options.build)
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(tools, Path(scratch), options.repeats, options.sizes)
        for part in chosen:
            print(f"\n## {part}\n", flush=True)
            if part == "rebuild":
                benchmark.rebuild(options.against)
            else:
                getattr(benchmark, part)()


if __name__ == "__main__":
    main()
