"""Compares the records of trimmed buffer accesses with what opt and llc do."""

import json
import re
import subprocess
import sys

ACCESS = re.compile(
    r"llvm\.amdgcn\.(raw|struct|s)(\.ptr)?\.(atomic\.|t)?buffer\.(load|store)(\.format)?"
)
VECTOR = "<4 x float>"
# The last two elements are padding on one of the processors.
DATA = {
    "zero": "<float 1.0, float 2.0, float 0.0, float 0.0>",
    "first_element": "<float 1.0, float 2.0, float 1.0, float 1.0>",
}
PROCESSORS = {"zero": "gfx1100", "first_element": "gfx1200"}


def run(tool, processor, text, *options):
    command = [tool, "-mtriple=amdgcn-amd-amdpal", f"-mcpu={processor}", *options]
    return subprocess.run(
        command, input=text, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


def call(name, value_type, data=None):
    """A shader that loads and uses one element, or stores data."""
    kind, pointer, typed = ACCESS.fullmatch(name).groups()[:3]
    resource = "ptr addrspace(8)" if pointer else "<4 x i32>"
    zeros = {"s": 2, "raw": 3, "struct": 4}[kind] + (typed == "t")
    operands = f"{resource} %r" + ", i32 0" * zeros
    head = f"define amdgpu_ps float @f({resource} inreg %r)"
    if data:
        store = f"call void @{name}({value_type} {data}, {operands})"
        return f"{head} {{ {store} ret float 0.0 }}"
    load = f"%v = call {value_type} @{name}({operands})"
    return f"{head} {{ {load} %e = extractelement {value_type} %v, i32 0 ret float %e }}"


def is_trimmed(processor, text):
    result = run("opt", processor, text, "-passes=instcombine", "-S")
    [access] = re.findall("call .*@llvm.*", result)
    return VECTOR not in access


def select(name, processor):
    shader = call(name, "<2 x float>", "<float 1.0, float 2.0>")
    lines = run("llc", processor, shader, "-verify-machineinstrs").splitlines()
    [store] = (line for line in lines if "buffer_store" in line)
    return store


with open(sys.argv[1]) as source:
    intrinsics = json.load(source)["intrinsics"]
agreed = 0
for intrinsic in intrinsics:
    name = intrinsic["name"]
    paddings = {
        fact["answer"]
        for fact in intrinsic["table_facts"]
        if fact["table"] == "buffer_store_padding"
    }
    if not ACCESS.fullmatch(name):
        assert not paddings and not intrinsic["trimmed_buffer_load"], name
    elif ".load" in name:
        trimmed = is_trimmed("gfx1100", call(name, VECTOR))
        assert trimmed == intrinsic["trimmed_buffer_load"], name
        agreed += 1
    else:
        for padding, processor in PROCESSORS.items():
            trimmed = is_trimmed(processor, call(name, VECTOR, DATA[padding]))
            if trimmed == (padding in paddings):
                agreed += 1
                continue
            twin = name.replace(".ptr", "")
            assert is_trimmed(processor, call(twin, VECTOR, DATA[padding])), name
            assert not trimmed and select(name, processor) == select(twin, processor)
            print("gains", name, padding)
print(agreed, "agree")
