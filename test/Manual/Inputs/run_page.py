"""Usage: <page>. Runs the page's examples in the working directory.

A block that starts with the comment `<file>` is written to that file, and one that starts
with `Add to <file>` is appended. In a `console` block, each command must print the lines that
follow it. There `...` stands for any text in a line, or by itself for any lines. A command
may fail only if the next one is `echo $?`.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

STATUS = "echo $?"


def without_line_numbers(text):
    return re.sub(r"\.td(:\d+)+", ".td", text)


def to_pattern(line):
    if line.strip() == "...":
        return "(.*\n)*"
    return ".*".join(map(re.escape, line.split("..."))) + "\n"


def save(block):
    if header := re.match(r"(?://|;) (Add to )?(\S+\.(?:td|ll))\n", block):
        file = Path(header[2])
        assert file.exists() or not header[1], f"there is no {file} to add to"
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a" if header[1] else "w") as stream:
            stream.write(block)


def run(block):
    status = 0
    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, expected = re.split(r"(?<!\\)\n", example, maxsplit=1)
        assert status == 0 or command == STATUS, f"the command before `{command}` failed"
        if assignment := re.fullmatch(r"(\w+)=(\S+)", command):
            os.environ[assignment[1]] = assignment[2]
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f"(exit {status}); {command}"],
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        status = result.returncode
        pattern = "".join(map(to_pattern, without_line_numbers(expected).splitlines()))
        if not re.fullmatch(pattern, without_line_numbers(result.stdout)):
            sys.exit(f"`{command}` printed:\n{result.stdout}\nbut the page says:\n{expected}")
    assert status == 0, f"the last command failed:\n{block}"


blocks = re.findall(r"```(\w+)\n(.*?)```", Path(sys.argv[1]).read_text(), re.S)
assert any(language == "console" for language, _ in blocks), "the page has no examples"
for language, block in blocks:
    if language == "console":
        run(block)
    else:
        save(block)
