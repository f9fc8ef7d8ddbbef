"""Compiles random kernels to machine code, with the plugin and without it.

Usage: <utils folder> <plugin> <first seed> <count> [option for opt...]

Whatever stock LLVM compiles, the plugin must too. And once the code generator's
own passes have run on the IR, no function may need what it still promises.
"""

import random
import re
import subprocess
import sys
import textwrap
from collections import Counter

utils, plugin, first_seed, count, *options = sys.argv[1:]
sys.path.insert(0, utils)
from needs import read_needs  # noqa: E402

PROCESSORS = ["gfx803", "gfx90a", "gfx1030", "gfx1100", "gfx1200"]
SANITIZERS = ["address", "address", "thread", "memory", "hwaddress", "memtag"]
WIDTHS = {"i16": 16, "i32": 32, "i64": 64, "half": 16, "float": 32}
OUT = "ptr addrspace(1) %out"
LDS = "ptr addrspace(3)"


class Body:
    """Straight-line code over a pool of values of each type."""

    def __init__(self, rng, cpu, callees):
        self.rng, self.cpu, self.callees = rng, cpu, callees
        self.lines = []
        self.values = {kind: [] for kind in [*WIDTHS, "i1"]}
        self.values["i32"] = ["%arg"]
        self.add("i32", "call i32 @llvm.amdgcn.workitem.id.x()")

    def add(self, kind, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        self.values.setdefault(kind, []).append(name)
        return name

    def pick(self, kind):
        """Mostly the latest value, so that chains form."""
        pool = self.values[kind]
        if kind == "i1":
            return self.add(kind, f"icmp ult i32 {self.pick('i32')}, {self.operand('i32')}")
        if not pool:
            return self.add(kind, f"load volatile {kind}, {OUT}")
        return pool[-1] if self.rng.random() < 0.7 else self.rng.choice(pool)

    def operand(self, kind):
        if self.rng.random() < 0.5:
            return self.rng.choice(self.values[kind] or [self.pick(kind)])
        number = self.rng.choice([0, 1, 3, 16, 65, -1])
        return str(number) if kind[0] == "i" else f"{number}.0"

    def call(self, kind, name, *operands):
        return self.add(kind, f"call {kind} @llvm.amdgcn.{name}({', '.join(operands)})")

    def arithmetic(self):
        kind = self.rng.choice(["i32", "i32", *WIDTHS])
        names = "add mul xor and shl lshr" if kind[0] == "i" else "fadd fmul"
        operation = self.rng.choice(names.split())
        right = "3" if operation in ("shl", "lshr") else self.operand(kind)
        self.add(kind, f"{operation} {kind} {self.pick(kind)}, {right}")

    def cast(self):
        operation, source, kind = self.rng.choice(
            [("zext", "i16", "i32"), ("sext", "i32", "i64"), ("trunc", "i64", "i32"),
             ("trunc", "i32", "i16"), ("bitcast", "float", "i32"), ("fpext", "half", "float"),
             ("bitcast", "i32", "float"), ("uitofp", "i32", "float"), ("zext", "i1", "i32")]
        )
        self.add(kind, f"{operation} {source} {self.pick(source)} to {kind}")

    def read_lane(self, kind=None):
        kind = kind or self.rng.choice(["i32", "i32", *WIDTHS])
        value = f"{kind} {self.pick(kind)}"
        if self.rng.random() < 0.7:
            return self.call(kind, "readfirstlane", value)
        return self.call(kind, "readlane", value, f"i32 {self.rng.choice(['%arg', 3, 95])}")

    def across_lanes(self):
        x, y = f"i32 {self.pick('i32')}", f"i32 {self.operand('i32')}"
        mask = "i64" if self.cpu in ("gfx803", "gfx90a") else "i32"
        choices = [
            ("i32", "wave.reduce." + self.rng.choice(["umax", "umin"]), x, "i32 0"),
            ("i32", self.rng.choice(["s.wqm", "s.quadmask"]), "i32 %arg"),
            ("i32", "workgroup.id.y"),
            (mask, "ballot", f"i1 {self.pick('i1')}"),
            (mask, "icmp", x, y, f"i32 {self.rng.randint(32, 41)}"),
            ("i32", self.rng.choice(["ds.bpermute", "mbcnt.lo", "mbcnt.hi"]), y, x),
            ("i32", "writelane", "i32 %arg", "i32 70", x),
            ("i32", "update.dpp", y, x, "i32 177", "i32 15", "i32 15", "i1 true"),
        ]
        if self.cpu != "gfx803":
            choices.append(("i64", "s.bitreplicate", "i32 %arg"))
        if self.cpu in ("gfx1100", "gfx1200"):
            choices.append(("i32", "permlane64", x))
        self.call(*self.rng.choice(choices))

    def within_lane(self):
        name, kind, operands = self.rng.choice(
            [("ubfe", "i32", 3), ("sbfe", "i32", 3), ("mul.u24", "i32", 2), ("perm", "i32", 3),
             ("fmed3", "float", 3), ("rcp", "float", 1), ("sqrt", "half", 1),
             ("fmul.legacy", "float", 2), ("frexp.mant", "float", 1)]
        )
        rest = [f"{kind} {self.operand(kind)}" for _ in range(operands - 1)]
        self.call(kind, name, f"{kind} {self.pick(kind)}", *rest)

    def use_as_scalar(self):
        """Only a value that the code generator knows to be uniform fits."""
        self.rng.choice([self.across_lanes, self.across_lanes, self.arithmetic])()
        value = self.add("i32", f"mul i32 {self.read_lane('i32')}, 3")
        code = f"s_mov_b32 $0, $1 ; use {self.rng.getrandbits(32)}"
        self.add("i32", f'call i32 asm sideeffect "{code}", "=s,s"(i32 {value})')

    def touch_memory(self):
        shared = self.rng.choice(["%shared", "@tile", "@dynamic"])
        flat = self.add("ptr", f"load volatile ptr, {OUT}")
        choices = [
            f"store volatile i32 {self.pick('i32')}, {LDS} {shared}",
            f"atomicrmw add ptr {flat}, i64 {self.pick('i64')} monotonic",
        ]
        for callee in self.callees + [flat] * bool(self.callees):
            choices.append(f"call void {callee}({OUT}, {LDS} {shared}, i32 inreg %arg)")
        self.lines.append(self.rng.choice(choices))

    def finish(self, length):
        steps = [self.arithmetic] * 3 + [self.read_lane, self.across_lanes] * 2
        steps += [self.cast, self.within_lane, self.use_as_scalar] + [self.touch_memory] * 2
        for _ in range(length):
            self.rng.choice(steps)()
        for kind in WIDTHS:
            self.lines += [f"store volatile {kind} {v}, {OUT}" for v in self.values[kind][-1:]]
        return "\n".join([*self.lines, "ret void"])


def generate(rng, cpu):
    sanitizer = rng.choice([None, rng.choice(SANITIZERS)])

    def attributes():
        checked = sanitizer and rng.random() < 0.5
        return f'convergent "target-cpu"="{cpu}"' + f" sanitize_{sanitizer}" * bool(checked)

    parts = [
        'target triple = "amdgcn-amd-amdhsa"',
        "@tile = internal addrspace(3) global i32 poison",
        "@dynamic = external addrspace(3) global [0 x i32]",
        "@table = addrspace(1) externally_initialized global ptr @f2",
        '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"nosanitize_address", i32 1}',
    ]
    callees = []
    for number in range(3):
        parts.append(
            f"define internal void @f{number}({OUT}, {LDS} %shared, i32 inreg %arg) "
            f"noinline {attributes()} {{\n{Body(rng, cpu, callees[:]).finish(6)}\n}}"
        )
        callees.append(f"@f{number}")
    for number in range(3):
        parts.append(
            f"define amdgpu_kernel void @k{number}({OUT}, i32 %arg) {attributes()} {{\n"
            f"%shared = getelementptr i8, {LDS} @tile, i32 0\n"
            f"{Body(rng, cpu, callees).finish(18)}\n}}"
        )
    return "\n".join(parts)


def run(*command, stdin):
    return subprocess.run(command, input=stdin, errors="replace", capture_output=True)


def find_failures(optimized, level):
    """The functions and uses that do not compile. "*" stands for the module."""
    if optimized.returncode:
        return {"*"}, optimized.stderr
    result = run("llc", f"-{level}", "-filetype=obj", stdin=optimized.stdout)
    named = {*re.findall(r"error: .*in function (\w+)", result.stderr),
             *re.findall(r"; (use \d+)", result.stderr)}
    has_crashed = result.returncode not in (0, 1) or (result.returncode and not named)
    return {"*"} if has_crashed else named, result.stderr


def find_false_promises(module, level):
    mir = run("llc", f"-{level}", "-stop-before=amdgpu-isel", stdin=module).stdout
    lowered = textwrap.dedent(re.search(r"--- \|\n(.*?)^\.\.\.", mir, re.M | re.S)[1])
    again = run("opt", f"-load-pass-plugin={plugin}", "-S",
                "-passes=globaldce,isem-attributor<recompute>", stdin=lowered)
    kept, needed = read_needs(lowered), read_needs(again.stdout)
    assert needed, again.stderr
    return {name: lost for name in needed if (lost := needed[name].inputs - kept[name].inputs)}


def check(seed, seen):
    source = generate(random.Random(seed), PROCESSORS[seed % len(PROCESSORS)])
    for level in ["O0", "O2"]:
        # In a pipeline, InstCombine comes first and leaves the rules little to do.
        first = "isem-fold," if level == "O2" and seed % 2 else ""
        ours = run("opt", "-S", f"-load-pass-plugin={plugin}", "-pass-remarks=isem-fold",
                   f"-passes={first}default<{level}>", *options, stdin=source)
        stock, _ = find_failures(run("opt", "-S", f"-{level}", stdin=source), level)
        if "*" in stock:
            seen["modules that stock LLVM cannot compile"] += 1
            continue
        failures, messages = find_failures(ours, level)
        if failures - stock:
            sys.exit(f"seed {seed}, {level}: only stock compiles {failures - stock}\n"
                     f"{messages}\n{source}")
        if broken := find_false_promises(ours.stdout, level):
            sys.exit(f"seed {seed}, {level}: false promises {broken}\n{source}")
        seen[f"modules compiled at {level}"] += not failures
        seen["folds"] += ours.stderr.count("by rule")


seen = Counter()
for seed in range(int(first_seed), int(first_seed) + int(count)):
    check(seed, seen)
for what, times in sorted(seen.items()):
    print(f"{what}: {times}")
