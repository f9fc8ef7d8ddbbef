"""Usage: <page>. Runs the page's examples in the working directory.

A `tablegen` block that starts with `// <file>` is written to that file. In a `console`
block, each command must print the lines that follow it, where `...` stands for any lines.
"""

import re
import subprocess
import sys
from pathlib import Path


def without_line_numbers(text):
    return re.sub(r"\.td(:\d+)+", ".td", text)


def to_pattern(expected):
    lines = without_line_numbers(expected).splitlines()
    return "".join("(.*\n)*" if line.strip() == "..." else re.escape(line) + "\n" for line in lines)


commands = 0
for language, block in re.findall(r"```(\w+)\n(.*?)```", Path(sys.argv[1]).read_text(), re.S):
    if language == "tablegen" and block.startswith("// "):
        Path(block.split()[1]).write_text(block)
    for example in re.split(r"^\$ ", block, flags=re.M)[1:] if language == "console" else []:
        command, expected = example.split("\n", 1)
        printed = subprocess.check_output(command, shell=True, text=True, stderr=subprocess.STDOUT)
        if not re.fullmatch(to_pattern(expected), without_line_numbers(printed)):
            sys.exit(f"`{command}` printed:\n{printed}\nbut the page says:\n{expected}")
        commands += 1
assert commands, "the page has no examples"
