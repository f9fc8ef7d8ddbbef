"""check_parts.py <plugin>

Repairs one function for each kind of resource, type of access and offset. The
result must meet the demands, and must do on the host what the input does.
"""

import itertools
import re
import sys

from check_shaders import find_misspellings, run, split_type

VECTORS = ["<4 x i16>", "<3 x half>", "<4 x float>", "<3 x i32>", "<2 x i64>", "<2 x double>"]
SCALARS = ["i16", "half", "i32", "float", "i64", "double"]
ACCESSES = [*SCALARS, "i8", "i24", "i96", "<4 x i8>", "<3 x i16>", "<8 x i16>", "<2 x float>"]
RESOURCES = [
    *(("TypedBuffer", element) for element in VECTORS + SCALARS),
    ("RawBuffer", "<8 x i16>"),
    ("RawBuffer", "<7 x i16>"),
    *(("CBuffer", member) for member in ["<4 x i16>", "<2 x i64>", "[2 x <4 x i32>]"]),
]

HOST = """
@bytes = global [32 x i8] zeroinitializer, align 16
@value = global [16 x i8] zeroinitializer, align 16
@format = constant [25 x i8] c"%lx %lx %lx %lx %lx %lx\\0A\\00"
declare i32 @printf(ptr, ...)
define ptr @getpointer(...) { ret ptr @bytes }
define void @try(ptr %function, i32 %index) {
  store i256 u0x1f2e3d4c5b6a19283746150413223140390a1b2c0d1e2f303112233405162738, ptr @bytes
  store i128 u0x2a392b383c273d262e152f1420131112, ptr @value
  call void %function(ptr @value, i32 %index)
  %a = load i64, ptr @value
  %b = load i64, ptr getelementptr (i64, ptr @value, i32 1)
  %c = load i64, ptr @bytes
  %d = load i64, ptr getelementptr (i64, ptr @bytes, i32 1)
  %e = load i64, ptr getelementptr (i64, ptr @bytes, i32 2)
  %f = load i64, ptr getelementptr (i64, ptr @bytes, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f)
  ret void
}
"""


def size_of(kind):
    if kind.startswith("["):
        return 32
    count, scalar = split_type(kind)
    return count * ({"half": 2, "float": 4, "double": 8}.get(scalar) or int(scalar[1:]) // 8)


def can_store(resource, element, kind, offset, stride):
    """Whether no bytes need be read back that the backend would not read."""
    if resource == "TypedBuffer":
        return element in VECTORS or size_of(kind) == size_of(element)
    return resource == "RawBuffer" and (size_of(kind) | offset | stride) % 2 == 0


def define(name, resource, element, kind, offset, stride, is_store):
    if resource == "CBuffer":
        space, base, text = "ptr addrspace(2)", f"@c{RESOURCES.index((resource, element))}", ""
    else:
        handle = f'target("dx.{resource}", {element}, 1, 0{", 0" * (resource != "RawBuffer")})'
        space, base = "ptr", f"%{name}.p"
        text = f"%h = load {handle}, ptr @handle\n"
        text += f"{base} = call ptr @llvm.dx.resource.getpointer({handle} %h, i32 0)\n"
    text += f"%scaled = mul i32 %n, {stride}\n%sum = add i32 %scaled, {offset}\n"
    text += f"%at = getelementptr i8, {space} {base}, i32 {'%sum' if stride else offset}\n"
    source, to = ("ptr %value", f"{space} %at") if is_store else (f"{space} %at", "ptr %value")
    text += f"%v = load {kind}, {source}, align 1\nstore {kind} %v, {to}, align 1\n"
    return f"define void @{name}(ptr %value, i32 %n) {{\n{text}ret void\n}}\n"


def make_module():
    """The module, and the calls that try each index that is in bounds."""
    text = 'target datalayout = "p:32:32"\ntarget triple = "dxil-pc-shadermodel6.6-library"\n'
    text += "@handle = external global ptr\n"
    for number, (resource, member) in enumerate(RESOURCES):
        if resource == "CBuffer":
            text += f"@c{number} = external addrspace(2) global {member}\n"
    calls = []
    places = [(0, 0), (1, 0), (6, 0), (12, 0), (0, 1), (2, 4), (0, 8)]
    cases = itertools.product(RESOURCES, ACCESSES, places, [False, True])
    for number, ((resource, element), kind, (offset, stride), is_store) in enumerate(cases):
        room = size_of(element) - size_of(kind) - offset
        if room < stride or is_store and not can_store(resource, element, kind, offset, stride):
            continue
        text += define(f"f{number}", resource, element, kind, offset, stride, is_store)
        indices = range(room // stride + 1 if stride else 1)
        calls += [f"call void @try(ptr @f{number}, i32 {n})\n" for n in indices]
    return text, calls


def execute(ir, calls):
    ir = re.sub(r"^(target|declare|@).*| addrspace\(2\)", "", ir, flags=re.M)
    ir = re.sub(r"^.* = load target.*", "", ir, flags=re.M)
    ir = re.sub(r"@llvm.dx.resource.getpointer.*", "@getpointer()", ir)
    ir = re.sub(r"@c\d+", "@bytes", ir)
    main = f"define i32 @main() {{\n{''.join(calls)}ret i32 0\n}}\n"
    return run("lli", "-O0", "-jit-kind=mcjit", text=ir + HOST + main).splitlines()


def misspellings(ir):
    return [line for body in ir.split("\ndefine ") for line in find_misspellings(body)]


def main(plugin):
    before, calls = make_module()
    opt = ["opt", f"-load-pass-plugin={plugin}", "-S"]
    after = run(*opt, "-passes=isem-repair,isem-verify", text=before)
    assert misspellings(run(*opt, text=before))
    assert not misspellings(after), misspellings(after)
    expected, found = execute(before, calls), execute(after, calls)
    assert len(expected) == len(found) == len(calls)
    for call, right, ours in zip(calls, expected, found):
        assert ours == right, (call, right, ours)
    print(f"{before.count('define ')} functions agree in {len(calls)} calls")


if __name__ == "__main__":
    main(*sys.argv[1:])
