"""Usage: name_tables.py <records> <output> <generated folder> <generator>...

Writes the records with a table for each function that the generated code names,
so far as the generator accepts it as a query, and runs the generator on them.
"""

import pathlib
import re
import subprocess
import sys

records, output, generated, *generator = sys.argv[1:]
code = "".join(path.read_text() for path in pathlib.Path(generated).glob("*.inc"))
code = re.sub(r"//.*", "", code)
# Of the functions of rules and helpers, one of each kind is enough.
code = re.sub(r"\b(fold|change|check|compute|evaluate)(?!Lanes|Member|Ubfe)\w+", "", code)
queries = sorted(set(re.findall(r"(?<![\w.>:])([a-z]\w*[A-Z]\w*)[(<]", code)))


def generate(names: list[str]) -> subprocess.CompletedProcess[str]:
    tables = "".join(
        f'def : FactTable<"table{index}", "{name}", "A table.">;\n'
        for index, name in enumerate(names)
    )
    pathlib.Path(output).write_text(pathlib.Path(records).read_text() + tables)
    return subprocess.run([*generator, output], capture_output=True, text=True)


errors = generate(queries).stderr
refused = re.findall(r'error: .*\ndef : FactTable<"table\d+", "(\w+)"', errors)
# A fork's table would take the place of one of the project's.
tables = (pathlib.Path(generated) / "AMDGPUGenTables.inc").read_text()
accepted = [q for q in queries if q not in refused and q + "IfStated" not in tables]
print("refused:", *refused)
print("accepted:", *accepted)
second = generate(accepted)
sys.exit(second.stderr if second.returncode else 0)
