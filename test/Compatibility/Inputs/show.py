"""Prints a line for each input, fact and rule in the given JSON files."""

import json
import sys

for path in sys.argv[1:]:
    with open(path) as file:
        model = json.load(file)
    for implicit in model["inputs"]:
        print("input", implicit["name"], implicit["attribute"])
    for intrinsic in model["intrinsics"]:
        for fact in intrinsic["facts"]:
            print(intrinsic["name"], fact["text"])
    for rule in model["folds"]:
        print(rule["name"], rule["text"])
