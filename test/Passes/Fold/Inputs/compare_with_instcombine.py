"""Folds each rule's generated examples with isem-fold and with stock InstCombine.

It prints the rules for which the two differ, and those that stock does not have.

Usage: <folder of split tests> <model.json> <opt command...>
"""

import json
import re
import subprocess
import sys
from pathlib import Path

folder, model, *opt = sys.argv[1:]


def run(module, *options):
    return subprocess.run(
        [*opt, "-S", *options], input=module, text=True, capture_output=True, check=True
    ).stdout


def combine(module, *options):
    output = run(module, "-passes=instcombine<no-verify-fixpoint>", *options)
    bodies = re.findall(r"^define [^\n]*(@match\d+)\(.*?\n(.*?)^}", output, re.M | re.S)
    return {name: re.sub(r" #\d+|%root\d*|%\d+", "", body) for name, body in bodies}


agree, differ, lacking = [], [], []
for rule in json.loads(Path(model).read_text())["folds"]:
    if rule["from_reads"] or rule["from_meaning"] or "members" in rule:
        continue
    # These have no generated example, and rare-calls.test compares them.
    if rule["name"].endswith("OfPointer"):
        continue
    module = min(Path(folder).glob(rule["name"] + ".*.ll")).read_text()
    stock = combine(module)
    assert stock, rule["name"]
    # Without a triple, InstCombine only brings our result into canonical form.
    ours = combine(run(module, "-passes=isem-fold"), "-mtriple=unknown")
    if ours == stock:
        agree.append(rule["name"])
    elif stock == combine(module, "-mtriple=unknown"):
        lacking.append(rule["name"])
    else:
        differ.append(rule["name"])
        print(f"{rule['name']}:\nisem:  {ours}\nstock: {stock}", file=sys.stderr)
print(len(agree), "rules agree")
print("differ:", *sorted(differ))
print("stock lacks:", *sorted(lacking))
