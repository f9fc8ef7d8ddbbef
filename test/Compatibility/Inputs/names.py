"""Usage: <defs> <LLVM's include> [<names.txt>].

Prints the names that users can depend on, one to a line. Given such a list from
a release, fails if one of those is gone.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

defs, llvm, *released = map(Path, sys.argv[1:])


def tblgen(*words):
    command = ["isem-tblgen", "-I", defs, "-I", llvm, *words]
    return subprocess.check_output(command, encoding="utf-8")


def record_names(root, text):
    """`text` is the output of -print-records; LLVM's own records are left out."""
    own = "".join(path.read_text("utf-8") for path in defs.rglob("*.td"))
    for kind, name in re.findall(r"^(defvar|multiclass) (\w+)", own, re.MULTILINE):
        yield f"{kind} {name}"
    for name, head, body in re.findall(r"^class (\w+)(.*)\n((?: .*\n)*)", text, re.M):
        if not re.search(rf"^class {name}\b", own, re.MULTILINE):
            continue
        arguments = re.findall(rf"{name}:(\w+) = (.)", head)
        names = [argument for argument, _ in arguments]
        needed = sum(default == "?" for _, default in arguments)
        for count in range(needed, len(names) + 1):
            yield f"class {name}<{', '.join(names[:count])}>"
        for field in re.findall(r"^  \S+ (\w+) =", body, re.MULTILINE):
            yield f"field {name}.{field}"
    from_llvm = tblgen(defs / "isem/Schema.td")
    from_llvm = set(re.findall(r"^def (\w+)", from_llvm, re.MULTILINE))
    from_llvm -= set(re.findall(r"\bdef (\w+)", own))
    for name in set(re.findall(r"^def (\w+)", text, re.MULTILINE)) - from_llvm:
        if not name.startswith("anonymous_"):
            yield f"{root} def {name}"


def json_fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from json_fields(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            # Which tests a condition has is up to the records.
            if key != "when":
                yield from json_fields(item, f"{path}.{key}")


def generated_names(path):
    yield f"file {path.name}"
    text = path.read_text("utf-8")
    if path.suffix == ".json":
        model = json.loads(text)
        yield from json_fields(model, "json ")
        yield from (f"{path.stem} rule {rule['name']}" for rule in model["folds"])
    if path.suffix == ".def":
        yield from re.findall(r"^\w+_ATTRIBUTE\(.*", text, re.MULTILINE)
    declaration = r"^(?:(?:struct|using) (\w+)|(?:\w[^=(\n]*?)??(\w+)(?:\(| =|\[\]))"
    for end in re.finditer(r"^#endif // (GET_\w+)$", text, re.MULTILINE):
        section = end[1]
        body = text[: end.start()].rpartition(f"#ifdef {section}\n")[2]
        yield f"{path.stem} {section}"
        for names in re.findall(declaration, body, re.MULTILINE):
            yield f"{path.stem} {section} {''.join(names)}"


def all_names():
    for root in ["AMDGPU", "DirectX"]:
        yield from record_names(root, tblgen(defs / f"{root}.td"))
        with tempfile.TemporaryDirectory(dir=".") as folder:
            tblgen("-gen-all", defs / f"{root}.td", "-o", f"{folder}/{root}.json")
            for path in Path(folder).iterdir():
                yield from generated_names(path)


today = set(all_names())
if not released:
    print(*sorted(today), sep="\n")
    sys.exit()
gone = [name for name in released[0].read_text("utf-8").splitlines() if name not in today]
for name in gone:
    print("gone:", name)
sys.exit(bool(gone))
