"""Usage: <LLVM 22's include> <copy> <version> <edit>...

Copies LLVM's .td files and edits them. An edit is `old=new` to rename an
intrinsic, `-old` to remove one, or `types` for the type classes of LLVM 23.
"""

import re
import shutil
import sys
from pathlib import Path

include, copy = Path(sys.argv[1]), Path(sys.argv[2])
for td in include.glob("llvm/*/*.td"):
    file = copy / td.relative_to(include)
    file.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(td, file)
(copy / "llvm/Config").mkdir(exist_ok=True)
(copy / "llvm/Config/llvm-config.h").write_text(
    f"#define LLVM_VERSION_MAJOR {sys.argv[3]}\n"
)


def replace(name: str, pattern: str, new: str) -> None:
    file = copy / f"llvm/IR/Intrinsics{name}.td"
    text, count = re.subn(pattern, new, file.read_text())
    assert count, pattern
    file.write_text(text)


for edit in sys.argv[4:]:
    target = "DirectX" if "int_dx_" in edit else "AMDGPU"
    if edit == "types":
        replace("", r"LLVMMatchType<(?=(int num|num|idx),)", "LLVMDependentType<")
        replace("", "let Number = num;", "int OverloadIndex = num;")
        replace("AMDGPU", r"\.Number\b", ".OverloadIndex")
        replace("", r"ACTys\[MappingRIdxs\[ty.Number\]\]", "ty")
        replace(
            "",
            "(?=class LLVMMatchTypeNextArg)",
            "class LLVMMatchType<int n> : LLVMDependentType<n>; ",
        )
    elif edit.startswith("-"):
        replace(target, rf"def {edit[1:]}\b[^;]*;", "")
    else:
        old, new = edit.split("=")
        replace(target, rf"\b{old}\b", new)
