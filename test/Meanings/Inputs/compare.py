"""Compares the lines of SampleMeanings with what a command folds the calls to.

It fails if a result differs, or if the command folds no call of an intrinsic.
"""

import argparse
import collections
import re
import struct
import subprocess
import sys

WIDTHS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}


def define(name, callee, result, arguments, element):
    """A function that returns the bits of one element, or all ones for a NaN."""
    lines = [f"%call = call {result} @{callee}({', '.join(arguments)})"]
    value, scalar = "%call", result.rstrip(">").split()[-1]
    if scalar != result:
        lines.append(f"%element = extractelement {result} %call, i32 {element}")
        value = "%element"
    width = WIDTHS.get(scalar) or int(scalar[1:])
    lines.append(f"%bits = bitcast {scalar} {value} to i{width}")
    lines.append(f"%wide = {'zext' if width < 64 else 'bitcast'} i{width} %bits to i64")
    if scalar in WIDTHS:
        lines.append(f"%nan = fcmp uno {scalar} {value}, 0.0")
    nan = "%nan" if scalar in WIDTHS else "false"
    lines += [f"%result = select i1 {nan}, i64 -1, i64 %wide", "ret i64 %result"]
    return f"define i64 @{name}() #0 {{\n" + "\n".join(lines) + "\n}\n"


def read_ir(text):
    """What each function returns, unless that is computed."""
    functions = re.findall(r"@(case\d+)\(\).*?ret i64 (\S+)", text, re.S)
    return {
        name: value if value.isalpha() else int(value) % 2**64
        for name, value in functions
        if not value.startswith("%")
    }


def read_mir(text):
    """The same after instruction selection, where the halves are in registers."""
    results = {}
    for name, body in re.findall(r"^name: +(case\d+)(.*?)^\.\.\.", text, re.S | re.M):
        moves = dict(re.findall(r"(%\d+):\w+ = [SV]_MOV_B32\w* (-?\d+)", body))
        halves = [moves.get(r) for r in re.findall(r"\$vgpr[01] = COPY (%\d+)", body)]
        if len(halves) == 2 and all(halves):
            results[name] = int(halves[0]) % 2**32 + (int(halves[1]) % 2**32 << 32)
    return results


def show_float(match):
    kind, bits = match[1], int(match[2])
    if kind == "bfloat":
        kind, bits = "float", bits << 16
    raw = bits.to_bytes(WIDTHS[kind] // 8, "big")
    (value,) = struct.unpack({"half": ">e", "float": ">f", "double": ">d"}[kind], raw)
    return f"{match[1]} {value} [{int(match[2]):#x}]"


def get_type(argument):
    return re.match(r"<.*?>|\S+", argument)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attributes", default="", help="of each function")
    parser.add_argument("--all", action="store_true", help="every call must fold")
    parser.add_argument("--skip", help="a regular expression for calls to leave out")
    parser.add_argument(
        "--bodies", help="IR that defines foo.i32, to be called for llvm.foo.i32"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()

    module = [f"attributes #0 = {{ nounwind {options.attributes} }}\n"]
    if options.bodies:
        with open(options.bodies) as bodies:
            module.append(bodies.read())
    cases, declarations, counts = [], {}, {}
    for line in dict.fromkeys(sys.stdin.read().splitlines()):
        intrinsic, suffix, result, operands, expected = line.split("\t")
        counts[intrinsic] = collections.Counter()
        callee, arguments = intrinsic + suffix, operands.split("; ") if operands else []
        call = f"{callee}({', '.join(arguments)})"
        call = re.sub(r"(\w+) bitcast \(i\d+ (\d+) to \w+\)", show_float, call)
        if options.skip and re.search(options.skip, call):
            continue
        if options.bodies:
            callee = callee.removeprefix("llvm.")
        else:
            types = ", ".join(map(get_type, arguments))
            declarations[callee] = f"declare {result} @{callee}({types})\n"
        for element, bits in enumerate(expected.split()):
            name = f"case{len(cases)}"
            module.append(define(name, callee, result, arguments, element))
            cases.append((name, intrinsic, f"element {element} of {call}", int(bits)))

    text = "".join(module + list(declarations.values()))
    output = subprocess.run(
        options.command, input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    results = read_mir(output) if output.startswith("---") else read_ir(output)

    failed = not cases
    for name, intrinsic, call, expected in cases:
        actual = results.get(name)
        if actual == expected:
            counts[intrinsic]["agree"] += 1
        elif actual is None and not options.all:
            counts[intrinsic]["are not folded"] += 1
        else:
            failed = True
            counts[intrinsic]["DIFFER"] += 1
            if counts[intrinsic]["DIFFER"] <= 5:
                print(f"error: {call} is {actual}, not {expected}")
    for intrinsic, count in counts.items():
        print(f"{intrinsic}:", ", ".join(f"{n} {k}" for k, n in sorted(count.items())))
        if not count["agree"]:
            failed = True
            print(f"error: nothing confirms the meaning of {intrinsic}")
    return failed


if __name__ == "__main__":
    sys.exit(main())
