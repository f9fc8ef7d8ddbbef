"""Checks the promises of random, optimized modules against what llc reads.

Usage: <plugin> <first seed> <count>

The oracle is a copy of the module with no promises and every call inlined: what
its kernel reads, the real kernel must not have promised away.
"""

import random
import re
import subprocess
import sys
from collections import Counter

plugin, first_seed, count = sys.argv[1:]

SETTINGS = [("gfx803", 4), ("gfx803", 5), ("gfx900", 5), ("gfx900", 4), ("gfx90a", 6)]
# The keys of MIR's argumentInfo. Work-item ids may share one register.
ARGUMENTS = {
    "dispatchPtr": "dispatch-ptr",
    "queuePtr": "queue-ptr",
    "dispatchID": "dispatch-id",
    "kernargSegmentPtr": "implicitarg-ptr",
    "workGroupIDY": "workgroup-id-y",
    "workGroupIDZ": "workgroup-id-z",
    "workItemIDX": "workitem-id-x",
    "workItemIDY": "workitem-id-y",
    "workItemIDZ": "workitem-id-z",
}
HIDDEN = "ptr addrspace(4)"
OFFSETS = [0, 16, 24, 32, 40, 48, 56, 80, 88, 96, 104, 112, 200]
PRELUDE = f"""target triple = "amdgcn-amd-amdhsa"
@tile = addrspace(3) global [8 x i64] poison
@table = available_externally addrspace(4) constant ptr
  addrspacecast (ptr addrspace(3) @tile to ptr)
define internal i32 @variadic(...) noinline {{
  %list = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  %p = load ptr, ptr addrspace(5) %list
  %v = load volatile i32, ptr %p
  ret i32 %v
}}
define internal {HIDDEN} @advance({HIDDEN} %p) noinline {{
  %q = getelementptr i8, {HIDDEN} %p, i64 8
  ret {HIDDEN} %q
}}
"""


def run(*command, stdin):
    result = subprocess.run(command, input=stdin, text=True, capture_output=True)
    if result.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{result.stderr}\n{stdin}")
    return result.stdout


def keep(kind):
    return f"\nstore volatile {kind} %v@, ptr addrspace(1) null"


def fetch(kind, name="p"):
    return f"%{name}@ = load volatile {kind}, ptr addrspace(1) null\n"


def statement(rng, callees, in_kernel):
    """Text in which `@` after a name stands for a number that makes it unique."""
    at = f"%at@ = getelementptr i8, {HIDDEN} %hidden, i64 {rng.choice(OFFSETS)}\n"
    read = f"%v@ = load i64, {HIDDEN} %at@" + keep("i64")
    identity = f"{rng.choice(['workitem', 'workgroup'])}.id.{rng.choice('yz')}"
    space = rng.choice([1, 3, 5])
    pointer = f"ptr addrspace({space})"
    width = rng.choice(["i32", "i64"])
    choices = [
        f"%v@ = call i32 @llvm.amdgcn.{identity}()" + keep("i32"),
        "%v@ = call i64 @llvm.amdgcn.dispatch.id()" + keep("i64"),
        f"%v@ = call {HIDDEN} @llvm.amdgcn.dispatch.ptr()" + keep(HIDDEN),
        at + read,
        f"%at@ = call {HIDDEN} @advance({HIDDEN} %hidden)\n" + read,
        at + f"%v@ = call i64 @peek{rng.randrange(2)}({HIDDEN} %at@)" + keep("i64"),
        fetch(pointer) + f"%v@ = addrspacecast {pointer} %p@ to ptr" + keep("ptr"),
        fetch("ptr") + "%v@ = call i1 @llvm.amdgcn.is.shared(ptr %p@)" + keep("i1"),
        fetch("ptr")
        + f"atomicrmw {rng.choice(['add', 'or', 'umax'])} ptr %p@, {width} "
        + f"{rng.randrange(2)} seq_cst",
        fetch(pointer)
        + fetch("ptr", "q")
        + fetch("i32", "n")
        + f"call void @llvm.memmove({pointer} %p@, ptr %q@, i32 %n@, i1 false)",
        "%v@ = call i32 (...) @variadic(i32 1)" + keep("i32"),
    ]
    if in_kernel:
        choices.append(f"%v@ = load ptr, {HIDDEN} @table" + keep("ptr"))
    if callees and rng.random() < 0.5:
        shift = f"%at@ = getelementptr i8, {HIDDEN} %hidden, i64 {rng.choice([0, 0, 8])}\n"
        call = f"call void %callee@({HIDDEN} %at@)"
        either = f"ptr {rng.choice(callees)}, ptr {rng.choice(callees)}"
        if rng.random() < 0.7:
            return shift + call.replace("%callee@", rng.choice(callees))
        direct = [call.replace("%callee@", f) for f in re.findall(r"@\w+", either)]
        # The optimizer may merge these into one call of a select.
        return (
            f"{shift}{fetch('i1', 'c')}br i1 %c@, label %yes@, label %no@\n"
            f"yes@:\n{direct[0]}\nbr label %end@\nno@:\n{direct[1]}\nbr label %end@\nend@:"
        )
    return rng.choice(choices)


def generate(rng, version):
    def body(callees, in_kernel):
        texts = [statement(rng, callees, in_kernel) for _ in range(rng.randint(1, 3))]
        return "\n".join(re.sub(r"(?<=\w)@", str(n), text) for n, text in enumerate(texts))

    parts = [PRELUDE]
    for number in range(2):
        inner = f"call i64 @peek0({HIDDEN} %p)" if number else f"load i64, {HIDDEN} %p"
        parts.append(
            f"define i64 @peek{number}({HIDDEN} %p) noinline {{\n%v = {inner}\nret i64 %v\n}}"
        )
    functions = []
    for number in range(8):
        parts.append(
            f"define {rng.choice(['', 'internal'])} void @f{number}({HIDDEN} %hidden) "
            f"{rng.choice(['', 'noinline', 'noinline'])} {{\n"
            f"{body(functions[-3:], False)}\nret void\n}}"
        )
        functions.append(f"@f{number}")
    for number in range(8):
        parts.append(
            f"define amdgpu_kernel void @k{number}() {{\n"
            f"%hidden = call {HIDDEN} @llvm.amdgcn.implicitarg.ptr()\n"
            f"{body(functions[: number + 1], True)}\nret void\n}}"
        )
    parts.append("!llvm.module.flags = !{!0}")
    parts.append(f'!0 = !{{i32 1, !"amdhsa_code_object_version", i32 {version * 100}}}')
    return "\n".join(parts)


def strip_promises(module):
    return re.sub(r'"amdgpu-no-[^"]+"', '"stripped"', module)


def read_promises(module):
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", module, re.M))
    return {
        name: set(re.findall(r'"amdgpu-no-([^"]+)"', groups[number]))
        for name, number in re.findall(r"^define .*@(k\d+)\(.*?(#\d+)", module, re.M)
    }


def read_layouts(assembly):
    """For each kernel, the kind of the argument at each offset."""
    layouts = {}
    for entry in re.split(r"\n  - (?=\.)", assembly.partition("amdhsa.kernels:")[2])[1:]:
        pairs = re.findall(r"\.offset: +(\d+).*?\.value_kind: +(\w+)", entry, re.S)
        layouts[re.search(r"\.name: +(k\d+)", entry)[1]] = dict(pairs)
    return layouts


def read_uses(mir, kernel):
    """Returns sets of inputs of which one is read, and the hidden offsets loaded."""
    text = re.search(rf"^name: +{kernel}\n.*?^\.\.\.", mir, re.M | re.S)[0]
    head, _, code = text.partition("\nbody:")
    if "SI_CALL" in code:
        return None
    by_register = {}
    for key, register in re.findall(r"(\w+): +{ reg: '(\$\w+)'", head):
        if key in ARGUMENTS:
            by_register.setdefault(register, set()).add(ARGUMENTS[key])
    uses, offsets = [], []
    for virtual, register in re.findall(r"(%\d+):\S+ = COPY (\$\w+)", code):
        if register in by_register and len(re.findall(virtual + r"\b", code)) > 1:
            uses.append(by_register[register])
            if "implicitarg-ptr" in by_register[register]:
                loads = re.findall(rf"S_LOAD_DWORD(?:X(\d+))?_IMM\w* {virtual}\b\S*, (\d+)", code)
                offsets += [at for words, at in loads if int(words or 1) <= 2]
    source = re.search(rf"define [^\n]*@{kernel}\(.*?\n  }}", mir, re.S)[0]
    casts = re.findall(r"(%\S+) = [^\n]*addrspacecast\S* ?\(?ptr addrspace\(5\)", source)
    if any(re.search(rf"(load|store) [^\n]*ptr {re.escape(c)}\b", source) for c in casts):
        uses.append({"flat-scratch-init"})
    return uses, offsets


def check(seed, seen):
    cpu, version = SETTINGS[seed % len(SETTINGS)]
    opt = ["opt", "-S", f"-mcpu={cpu}"]
    ours = [*opt, f"-load-pass-plugin={plugin}"]
    source = generate(random.Random(seed), version)

    optimized = strip_promises(run(*opt, "-O2", stdin=source))
    flat = run(*opt, "-O2", stdin=source.replace("noinline", "alwaysinline"))
    # Moving the stack to LDS reads inputs, and revokes their promises itself.
    oracle = ["llc", "-disable-promote-alloca-to-lds"]
    mir = run(*oracle, "-stop-after=finalize-isel", stdin=strip_promises(flat))
    full_layouts = read_layouts(run(*oracle, stdin=strip_promises(flat)))

    for title, module in [
        ("by name", run(*ours, "-passes=isem-attributor", stdin=optimized)),
        ("in the pipeline", run(*ours, "-O2", stdin=source)),
    ]:
        layouts = read_layouts(run("llc", stdin=module))
        for kernel, promised in read_promises(module).items():
            found = read_uses(mir, kernel)
            if not found:
                continue
            broken = [inputs for inputs in found[0] if inputs <= promised]
            seen.update(" or ".join(sorted(inputs)) for inputs in found[0])
            seen["promises"] += len(promised)
            for offset in found[1]:
                kind = full_layouts[kernel].get(offset, "hidden_none")
                seen[kind] += 1
                if kind not in ("hidden_none", layouts[kernel].get(offset)):
                    broken.append(kind)
            if broken:
                sys.exit(f"seed {seed}, {title}: @{kernel} uses {broken}\n{module}")


seen = Counter()
for seed in range(int(first_seed), int(first_seed) + int(count)):
    check(seed, seen)
for what, times in sorted(seen.items()):
    print(f"{what}: {times}")
