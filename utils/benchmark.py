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
import time
from pathlib import Path
from typing import Callable, Optional

import synthetic
from needs import make_definitions_exact, strip_promises
from toolchain import LIBCLC, ROOT, Toolchain, Word, find_rocm_libraries, run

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


def seconds(*command: Word) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def count_child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def median(measure: Callable[[], float], repeats: int) -> float:
    return statistics.median(measure() for _ in range(repeats))


def take_turns(first: Callable[[], float], second: Callable[[], float], turns: int) -> list[float]:
    """The median of each, measured so that a busy spell slows both."""
    pairs = [(first(), second()) for _ in range(turns)]
    return [statistics.median(column) for column in zip(*pairs)]


def add_record(source: Path, record: str) -> tuple[float, int]:
    """The seconds that the plugin then takes to build, and the files compiled."""
    with (source / "defs/AMDGPU/InputUses.td").open("a") as records:
        print(record, file=records)
    start = time.perf_counter()
    log = run("cmake", "--build", source / "build", "--target", "ISemPlugin")
    return time.perf_counter() - start, log.count("Building CXX")


class Benchmark:
    def __init__(self, tools: Toolchain, scratch: Path, repeats: int, sizes: list[int]) -> None:
        self.tools = tools
        self.scratch = scratch
        self.repeats = repeats
        self.sizes = sizes

    def assemble(self, module: str) -> Path:
        bitcode = self.scratch / "module.bc"
        run(self.tools.tool("opt"), "-mcpu=gfx90a", "-o", bitcode, stdin=module)
        return bitcode

    def opt(self, bitcode: Path, passes: str) -> list[Word]:
        quiet = ["-disable-verify", "-disable-output"]
        return [*self.tools.opt(), *quiet, f"-passes={passes}", bitcode]

    def pass_seconds(self, bitcode: Path, name: str) -> float:
        """The processor time inside the pass, without reading the module."""

        def measure() -> float:
            report = run(*self.opt(bitcode, name), "-time-passes", "-info-output-file=-")
            row = re.findall(r".*(?:Attributor|Verify|Fold|InstCombine)Pass", report)[0]
            # The last two columns are user plus system time, and wall time.
            return float(re.findall(r"([\d.]+) \(", row)[-2])

        return median(measure, self.repeats)

    def peak_megabytes(self, bitcode: Path, name: str) -> float:
        def measure() -> float:
            command = ["/usr/bin/time", "-f", "%M", *self.opt(bitcode, name)]
            result = subprocess.run(command, text=True, capture_output=True, check=True)
            return int(result.stderr.split()[-1]) / 1024

        return median(measure, self.repeats)

    def compile_kernel(self, name: str) -> str:
        return run(
            *["clang-22", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", "-w"],
            *["-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-"],
            *HASHCAT_FLAGS,
            HASHCAT / f"{name}-pure.cl",
        )

    def attributor(self) -> None:
        libclc = self.tools.disassemble(LIBCLC)
        rocm = self.tools.link(find_rocm_libraries())
        corpus = {
            "libclc": libclc,
            "libclc, exact linkage": make_definitions_exact(libclc),
            "ROCm libraries": rocm,
            "ROCm libraries, exact linkage": make_definitions_exact(rocm),
            **{f"hashcat {name}": self.compile_kernel(name) for name in HASHCAT_KERNELS},
        }
        print("| Module | isem, ms | stock, ms | ratio | isem, MB | stock, MB | ratio |")
        print("|---|---:|---:|---:|---:|---:|---:|")
        passes = ["isem-attributor", "amdgpu-attributor"]
        for title, module in corpus.items():
            bitcode = self.assemble(strip_promises(module))
            ours, stock = (self.pass_seconds(bitcode, name) * 1000 for name in passes)
            base = self.peak_megabytes(bitcode, "no-op-module")
            added, stock_added = (self.peak_megabytes(bitcode, name) - base for name in passes)
            print(
                f"| {title} | {ours:.1f} | {stock:.0f} | {ours / stock:.3f} "
                f"| {added:.1f} | {stock_added:.1f} | {added / stock_added:.2f} |"
            )

    def scaling(self) -> None:
        sizes = self.sizes
        print("Per function: isem-attributor µs / isem-verify µs / attributor's added bytes\n")
        print("| Shape | " + " | ".join(f"{size:,} functions" for size in sizes) + " |")
        print("|---|" + "---:|" * len(sizes))
        for shape in synthetic.SHAPES:
            cells = []
            for size in sizes:
                sample = shape(size)
                synthetic.check(self.tools, sample)
                bitcode = self.assemble(sample[0])
                infer = self.pass_seconds(bitcode, "isem-attributor") / size * 1e6
                added = self.peak_megabytes(bitcode, "isem-attributor")
                added -= self.peak_megabytes(bitcode, "no-op-module")
                inferred = self.scratch / "inferred.bc"
                run(*self.tools.opt(), "-passes=isem-attributor", bitcode, "-o", inferred)
                verify = self.pass_seconds(inferred, "isem-verify") / size * 1e6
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
        corpus = {
            "libclc": self.tools.disassemble(LIBCLC),
            "ROCm libraries": self.tools.link(find_rocm_libraries()),
        }
        print("| Module | isem-fold, ms | instcombine, ms | Ratio |\n|---|---:|---:|---:|")
        passes = ["isem-fold", "instcombine<no-verify-fixpoint>"]
        for title, module in corpus.items():
            bitcode = self.assemble(module)
            ours, stock = (self.pass_seconds(bitcode, name) * 1000 for name in passes)
            print(f"| {title} | {ours:.1f} | {stock:.0f} | {ours / stock:.3f} |")

    def write_larger_records(self, times: int) -> Path:
        """Adds intrinsics, each with records and rules, in the project's proportions."""
        root = ROOT / "defs/AMDGPUSemantics.td"
        model = json.loads(run(*self.tools.tblgen(), "-gen-json", root))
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
              def Zero#N : Fold<(Op (EitherOrder $x, Zero)), (Use $x)>;
              def Same#N : Fold<(Op $x, $x), (add $x, N), after = [!cast<Fold>("Zero" # N)]>;
            }}"""
        )
        return records

    def generator(self) -> None:
        include = self.tools.llvm / "include"
        output = ["-o", str(self.scratch / "out.json")]
        stock: list[Word] = [self.tools.tool("llvm-tblgen"), "-gen-intrinsic-impl", "-I", include]
        stock += [include / "llvm/IR/Intrinsics.td", *output]
        print("| `-gen-all` | Seconds | `llvm-tblgen`, seconds | Ratio |\n|---|---:|---:|---:|")

        def show(title: str, records: Path) -> None:
            ours: list[Word] = [*self.tools.tblgen(), "-gen-all", records, *output]
            taken, base = take_turns(lambda: seconds(*ours), lambda: seconds(*stock), 9)
            print(f"| {title} | {taken:.2f} | {base:.2f} | {taken / base:.2f} |")

        for target in ["AMDGPU", "DirectX"]:
            show(target, ROOT / f"defs/{target}Semantics.td")
        for times in [10, 20, 40]:
            show(f"{times} times the records and rules", self.write_larger_records(times))

    def query(self) -> None:
        include = self.tools.llvm / "include"
        tool = self.tools.build / "bin/isem-query"
        print("| `isem-query` | Seconds | Parsing, seconds | Ratio |\n|---|---:|---:|---:|")

        def parse(root: Path) -> float:
            """What TableGen itself reports, without its start and its backend."""
            command = [*self.tools.tblgen(), "-print-records", "-time-phases", root]
            report = subprocess.run(command, text=True, capture_output=True, check=True).stderr
            row = re.findall(r".*Parse, build records", report)[0]
            return float(re.findall(r"([\d.]+) \(", row)[-2])

        def show(title: str, arguments: list[Word], parsed: list[Path]) -> None:
            def answer() -> float:
                start = count_child_seconds()
                run(tool, *arguments)
                return count_child_seconds() - start

            taken, base = take_turns(answer, lambda: sum(map(parse, parsed)), self.repeats)
            print(f"| {title} | {taken:.2f} | {base:.2f} | {taken / base:.2f} |")

        roots = [ROOT / f"defs/{target}Semantics.td" for target in ["AMDGPU", "DirectX"]]
        show("`show`", ["show", "llvm.amdgcn.rcp", "-mcpu=gfx90a"], roots[:1])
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
        print("| Build of the plugin | Seconds | Ratio | Files compiled |\n|---|---:|---:|---:|")
        print(f"| Clean | {clean:.1f} | 1 | all |")
        for title, record in [
            ("One more `Needs`", "def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr]>]>;"),
            ("One more `Reads`", "def : Semantics<[int_amdgcn_s_getpc], [Reads<DispatchId>]>;"),
            ("One more `Fold`", "def : Fold<(int_amdgcn_cos Poison), (Use Poison)>;"),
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
        factors = itertools.count(2)

        def add_rule(tree: Path) -> float:
            rule = f"def : Fold<(int_amdgcn_mul_u24 Zero, {next(factors)}), (Use Zero)>;"
            return add_record(tree, rule)[0]

        now, then = take_turns(lambda: add_rule(source), lambda: add_rule(older), self.repeats)
        print(f"\nOne more `Fold`: {now:.1f} s, and {then:.1f} s at {commit} ({now / then:.2f}).")


def main() -> None:
    parts = ["attributor", "scaling", "folds", "generator", "query", "rebuild"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="any of: " + ", ".join(parts))
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each pass")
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
