"""Compares the output of `llc -mattr=help` with that of -dump-json."""

import json
import re
import sys
from pathlib import Path

listed, dumped = (Path(name).read_text("utf-8") for name in sys.argv[1:])
records = json.loads(dumped)


def in_llvm(heading):
    tables = re.findall(rf"Available {heading} .*\n\n((?:  .*\n)+)", listed)
    assert tables, f"llc lists no {heading}"
    return {line.split()[0] for table in tables for line in table.splitlines()}


def in_records(kind):
    return {name for r in records["!instanceof"][kind] for name in records[r]["Names"]}


features = in_records("KnownSubtargetFeatures")
processors = in_records("KnownProcessorNames")
print("features that the records lack:", sorted(in_llvm("features") - features))
print("features that LLVM lacks:", sorted(features - in_llvm("features")))
print("processors that the records lack:", sorted(in_llvm("CPUs") - processors))
