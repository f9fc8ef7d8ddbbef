"""Usage: <old include> <new include>. Holds `isem-query diff` against llvm-tblgen's dump."""

import json
import subprocess
import sys


def run_json(*command):
    return json.loads(subprocess.check_output(command))


def read_intrinsics(include):
    root = f"{include}/llvm/IR/Intrinsics.td"
    records = run_json("llvm-tblgen", "--dump-json", "-I", include, root)

    def identify(reference):
        """An anonymous record's number differs between versions, and its contents do not."""
        record = records[reference["def"]]
        if not record["!anonymous"]:
            return record["!name"]
        fields = ["ArgNo", "Align", "Bytes", "Lower", "Upper", "Number"]
        # LLVM renumbers the codes that come before an address space or an element.
        encoding = record.get("Sig", [])[-1:]
        return str([record["!superclasses"][-1], encoding, *map(record.get, fields)])

    defaults = {
        name for name in records["!instanceof"]["IntrinsicProperty"] if records[name]["IsDefault"]
    }
    intrinsics = {}
    for name in records["!instanceof"]["Intrinsic"]:
        record = records[name]
        if record["TargetPrefix"] in ("amdgcn", "r600", "dx"):
            properties = set(map(identify, record["IntrProperties"]))
            intrinsics[record["LLVMName"] or "llvm." + name[4:].replace("_", ".")] = (
                list(map(identify, record["RetTypes"])),
                list(map(identify, record["ParamTypes"])),
                properties if record["DisableDefaultAttributes"] else properties | defaults,
            )
    return intrinsics


old, new = map(read_intrinsics, sys.argv[1:])
kept = old.keys() & new.keys()
targets = run_json("isem-query", "diff", "-json", *sys.argv[1:])["targets"]
changed = {name for target in targets for each in target["changed"] for name in each["intrinsics"]}
for what, ours, theirs in [
    ("new", {name for target in targets for name in target["new"]}, new.keys() - old.keys()),
    ("gone", {name for target in targets for name in target["gone"]}, old.keys() - new.keys()),
    ("changed", changed, {name for name in kept if old[name] != new[name]}),
]:
    # The report also covers the generic intrinsics that the records name.
    ours &= old.keys() | new.keys()
    assert theirs and ours == theirs, f"{what}: {sorted(ours ^ theirs)}"
    print(len(ours), what)
