"""Folds each rule's generated examples with isem-fold and with stock InstCombine.

Usage: <folder of split tests> <model.json> <opt command...>
"""

import json
import re
import subprocess
import sys
from pathlib import Path

folder, model, *opt = sys.argv[1:]


def fold(module, *options):
    output = subprocess.run(
        [*opt, "-S", *options], input=module, text=True, capture_output=True, check=True
    ).stdout
    bodies = re.findall(r"^define [^\n]*(@match\d+)\(.*?\n(.*?)^}", output, re.M | re.S)
    return {name: re.sub(r" #\d+|%root\d*|%\d+", "", body) for name, body in bodies}


compared = 0
for rule in json.loads(Path(model).read_text())["folds"]:
    if rule["from_reads"]:
        continue
    module = min(Path(folder).glob(rule["name"] + ".*.ll")).read_text()
    stock = fold(module, "-passes=instcombine")
    # Without a triple, InstCombine only brings our result into canonical form.
    ours = subprocess.run(
        [*opt, "-S", "-passes=isem-fold", "-isem-only-fold=" + rule["name"]],
        input=module,
        text=True,
        capture_output=True,
        check=True,
    ).stdout
    ours = fold(ours, "-mtriple=unknown", "-passes=instcombine")
    if rule["name"] == "RcpOfApproximateSqrt":
        # InstCombine takes the flags of either call, and we those of both.
        stock = {name: body.replace(" afn", "") for name, body in stock.items()}
    assert stock and ours == stock, f"{rule['name']}:\nisem:  {ours}\nstock: {stock}"
    compared += 1
print(f"{compared} rules agree with InstCombine")
assert compared >= 30
