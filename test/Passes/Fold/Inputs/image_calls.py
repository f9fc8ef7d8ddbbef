"""Writes calls of every image intrinsic, with operands that its name implies.

Usage: <model.json> <processor>
"""

import json
import sys

COORDINATES = {
    "1d": (1, 0),
    "2d": (2, 0),
    "3d": (3, 0),
    "cube": (2, 1),
    "1darray": (1, 1),
    "2darray": (2, 1),
    "2dmsaa": (2, 1),
    "2darraymsaa": (2, 2),
}
NARROW = {"float": ("fpext half", "%h"), "i32": ("zext i16", "%s")}


def get_address(words):
    """The role and the type of each operand of the address."""
    axes, others = next(COORDINATES[word] for word in words if word in COORDINATES)
    if words[0] == "getresinfo":
        return [("coordinate", "i32")]
    if words[0] not in ("sample", "gather4", "getlod"):
        return [("coordinate", "i32")] * (axes + others) + [("mip", "i32")] * ("mip" in words)
    address = [("offset", "i32")] * ("o" in words)
    address += [("bias", "float")] * ("b" in words)
    address += [("compare", "float")] * ("c" in words)
    address += [("gradient", "float")] * (2 * axes * ("d" in words or "cd" in words))
    address += [("coordinate", "float")] * (axes + others + ("cl" in words))
    return address + [("lod", "float")] * ("l" in words)


def write_call(name, title, pick):
    words = name.split(".")[3:]
    result, leading = "<4 x float>", ["i32 15"]
    if words[0] == "store":
        result, leading = "void", ["<4 x float> %data", "i32 15"]
    elif words[0] == "atomic":
        is_float = {"fmin", "fmax", "flt", "pk"} & set(words)
        result = "float" if is_float else "i32"
        leading = [f"{result} %{result}"] * (1 + ("cmpswap" in words))
    elif "nortn" in words:
        result = "void"

    print(f"define {result} @{title}.{'.'.join(words)}(float %float, i32 %i32, half %h,")
    print("    i16 %s, <4 x float> %data, <8 x i32> %image, <4 x i32> %sampler) {")
    operands = []
    for index, (role, kind) in enumerate(get_address(words)):
        choice = pick(role)
        if choice == "narrow":
            print(f"  %a{index} =", *NARROW[kind], "to", kind)
        value = {"narrow": f"%a{index}", "zero": "zeroinitializer", "wide": f"%{kind}"}
        operands.append(f"{kind} {value[choice]}")
    operands.append("<8 x i32> %image")
    if words[0] in ("sample", "gather4", "getlod"):
        operands += ["<4 x i32> %sampler", "i1 false"]
    call = f"call {result} @{name}({', '.join(leading + operands)}, i32 0, i32 0)"
    print(f"{call}\nret void\n}}" if result == "void" else f"%r = {call}\nret {result} %r\n}}")


def choose(special, roles):
    return lambda role: special if role in roles else "wide"


model, processor = sys.argv[1:]
print(f"; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu={processor}")
with open(model) as source:
    names = [intrinsic["name"] for intrinsic in json.load(source)["intrinsics"]]
for name in names:
    if not name.startswith("llvm.amdgcn.image.") or "bvh" in name:
        continue
    address = {"bias", "gradient", "coordinate", "lod", "mip"}
    write_call(name, "narrow", choose("narrow", address))
    write_call(name, "wide_bias", choose("narrow", address - {"bias"}))
    write_call(name, "gradients", choose("narrow", {"gradient"}))
    write_call(name, "compare", choose("zero", {"compare"}))
    # Stock LLVM knows no sibling of these.
    if not name.endswith("nortn"):
        for role in ("offset", "bias", "lod", "mip"):
            write_call(name, role, choose("zero", {role}))
