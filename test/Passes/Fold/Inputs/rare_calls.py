"""Writes rare calls that stock LLVM folds rightly, or not at all."""

import itertools

COUNT = itertools.count()
READS = {"readfirstlane": "", "readlane": ", i32 %lane", "permlane64": ""}


def define(result, parameters, *lines, strict=False):
    """The last line is a call, without the leading `llvm.amdgcn.`."""
    mark = " strictfp" * strict
    print(f"define {result} @f{next(COUNT)}({parameters}){mark} {{")
    print(*lines[:-1], f"%r = call {result} @llvm.amdgcn.{lines[-1]}{mark}", sep="\n")
    print(f"ret {result} %r\n}}")


def read(result, parameters, instruction, names=READS, strict=False):
    for name in names:
        call = f"{name}({result} %op{READS[name]})"
        parameters_and_lane = parameters + ", i32 inreg %lane"
        define(result, parameters_and_lane, "%op = " + instruction, call, strict=strict)


def lanes():
    for count in [2, 3, 4, 5, 8, 12, 13, 16, 32, 64]:
        for element, width in [("half", 16), ("float", 32), ("double", 64)]:
            floats, ints = f"<{count} x {element}>", f"<{count} x i{width}>"
            read(floats, f"{ints} %x", f"bitcast {ints} %x to {floats}")
    for floats in ["<2 x half>", "<7 x float>", "<3 x double>"]:
        read(floats, f"{floats} %x", f"fneg {floats} %x")
    read("i32", "<1 x float> %x", "bitcast <1 x float> %x to i32")
    read("i64", "<2 x i32> %x", "bitcast <2 x i32> %x to i64")
    read("i32", "<4 x i8> %x", "bitcast <4 x i8> %x to i32")
    read("i32", "float %x", "bitcast float %x to i32", strict=True)
    for space, width in [(0, 64), (1, 64), (3, 32), (5, 32), (7, 160), (8, 128)]:
        pointer = f"ptr addrspace({space})"
        read(f"i{width}", f"{pointer} %x", f"ptrtoint {pointer} %x to i{width}")
    for source, target in [(1, 0), (3, 0), (0, 3), (0, 5)]:
        old, new = f"ptr addrspace({source})", f"ptr addrspace({target})"
        read(new, f"{old} %x", f"addrspacecast {old} %x to {new}", ["readfirstlane"])
    for kind in ["i16", "i32", "i64", "<2 x i32>"]:
        both = f"{kind} %x, {kind} inreg %u"
        for opcode in ["shl", "lshr", "ashr", "udiv", "urem", "sdiv", "srem"]:
            names = ["readfirstlane"] if opcode in ("sdiv", "srem") else READS
            read(kind, both, f"{opcode} {kind} %x, %u", names)
            read(kind, both, f"{opcode} {kind} %u, %x", ["readfirstlane"])
    read("i32", "i32 %x", "sdiv i32 %x, 7")
    read("i32", "i32 %x, i32 inreg %u", "add i32 %x, %u", strict=True)


def halves():
    widen = ["%x = fpext half %a to float", "%y = fpext half %b to float"]
    denormal, nan = "0x3E70000000000000", "0x7FF8000000000000"
    operands = ["%x", "1.0", "0x3FB99999A0000000", denormal, nan, "poison"]
    for first, second in itertools.product(operands, operands):
        call = f"cvt.pkrtz(float {first}, float {second})"
        define("<2 x half>", "half %a, half %b", *widen, call)
    for operands in [["%x", "%y", denormal], ["0.0", "1.0", "0x36A0000000000000"]]:
        call = f"fmed3(float {', float '.join(operands)})"
        define("float", "half %a, half %b", *widen, call)
    for constant in [denormal, nan]:
        define(
            "float",
            "half %a, half %b, <8 x i32> %image, <4 x i32> %sampler",
            *widen,
            f"image.sample.2d(i32 1, float %x, float {constant}, <8 x i32> %image, "
            "<4 x i32> %sampler, i1 false, i32 0, i32 0)",
        )


def others():
    compare = ["%c = icmp ult i8 %a, %b", "%x = zext i1 %c to i8"]
    parameters = "i1 %p, i8 %a, i8 %b, i32 %i, float %f"
    for strict in [False, True]:
        for result, *lines in [
            ["i64", *compare, "icmp(i8 %x, i8 0, i32 33)"],
            ["i64", "icmp(i8 1, i8 %a, i32 36)"],
            ["i64", "icmp(i8 1, i8 2, i32 32)"],
            ["i64", "fcmp(float 1.0, float %f, i32 4)"],
            ["i64", "ballot(i1 %p)"],
            ["i32", "ballot(i1 false)"],
            ["i32", "prng.b32(i32 undef)"],
            ["i32", "ubfe(i32 %i, i32 3, i32 32)"],
            ["i32", "frexp.exp(float 9.0)"],
            ["i1", "class(float %f, i32 undef)"],
            ["float", "frexp.mant(float 9.0)"],
            ["float", "rcp(float undef)"],
            ["float", "cvt.off.f32.i4(i32 3)"],
            ["float", "fmul.legacy(float %f, float poison)"],
            ["double", "trig.preop(double poison, i32 %i)"],
        ]:
            define(result, parameters, *lines, strict=strict)


print("; RUN: -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize32")
lanes()
halves()
others()
