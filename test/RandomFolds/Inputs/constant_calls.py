"""Writes seeded calls of constants, or counts what JudgeConstantFolder says."""

import argparse
import collections
import random
import struct
import sys

MODES = ["ieee", "preserve-sign", "ieee,preserve-sign", "preserve-sign,ieee", "dynamic"]
WIDTHS = {"half": (16, 10, "e"), "float": (32, 23, "f"), "double": (64, 52, "d")}
INTRINSICS = {
    "sin": (1, ["half", "float"]),
    "fract": (1, ["half", "float", "double"]),
    "fmul.legacy": (2, ["float"]),
    "fma.legacy": (3, ["float"]),
    **{"cube" + name: (3, ["float"]) for name in ["id", "ma", "sc", "tc"]},
    "perm": (3, ["i32"]),
}


def pick_float(dice, name, kind, mode):
    width, fraction, code = WIDTHS[kind]
    infinity = (1 << width - 1) - (1 << fraction)
    numbers = [0.25, 0.5, 1.0, 2.75] + [1e-30, 0.3] * (name != "sin")
    bits = [int.from_bytes(struct.pack(">" + code, n), "big") for n in numbers]
    bits += [0, 0, infinity, infinity + 1, infinity + (1 << fraction - 1)]
    # The meaning leaves an approximate sine open.
    if name != "sin":
        bits += [1 << fraction, infinity - 1]
    if name != "sin" or mode != "ieee":
        bits += [1, (1 << fraction) - 1, 1 << fraction - 1]
    number = dice.choice(bits) | dice.getrandbits(1) << width - 1
    if dice.random() < 0.04:
        return dice.choice(["undef", "poison"])
    return f"bitcast (i{width} {number} to {kind})"


def pick_word(dice, is_selector):
    if dice.random() < (0.1 if is_selector else 0.5):
        return "undef" if dice.random() < 0.9 else "poison"
    if not is_selector:
        return str(dice.getrandbits(32))
    pool = dice.choice([range(4), range(4, 8), range(8), range(12), range(15)])
    picks = dice.sample(pool, 4) if dice.random() < 0.5 else dice.choices(pool, k=4)
    return str(int.from_bytes(bytes(picks), "big"))


def write(count):
    dice = random.Random(1)
    print('target triple = "amdgcn-amd-amdhsa"')
    for name, (arity, kinds) in INTRINSICS.items():
        for number in range(count):
            kind, mode = dice.choice(kinds), dice.choice(MODES + ["ieee"])
            cpu = dice.choice(["gfx900", "gfx1201", "tahiti"])
            operands = ", ".join(
                f"i32 {pick_word(dice, place == 2)}"
                if kind == "i32"
                else f"{kind} {pick_float(dice, name, kind, mode)}"
                for place in range(arity)
            )
            print(
                f'define {kind} @{name}.{number}() "denormal-fp-math"="{mode}"'
                f' "target-cpu"="{cpu}" {{\n'
                f"  %r = call {kind} @llvm.amdgcn.{name}({operands})\n"
                f"  ret {kind} %r\n}}"
            )


def tally():
    counts = collections.defaultdict(collections.Counter)
    for line in sys.stdin:
        function, verdict = line.strip().split(" ", 1)
        if verdict == "allowed wrong":
            sys.exit(f"error: the wrong fold of {function} is allowed")
        for row in (function.rsplit(".", 1)[0], "all"):
            counts[row][verdict] += 1
    for name in [*INTRINSICS, "all"]:
        kept, stopped, lost = (
            counts[name][verdict]
            for verdict in ["allowed right", "refused wrong", "refused right"]
        )
        print(f"{name}: {kept} right kept, {stopped} wrong stopped, {lost} right lost")
        if not stopped or lost > (kept + lost) / (20 if name == "all" else 5):
            sys.exit(f"error: too much is refused of {name}, or nothing")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", type=int, help="how many calls of each intrinsic")
    count = parser.parse_args().write
    write(count) if count else tally()
