"""Usage: <include> <copy> <added.td> [<version>].

Makes an include folder with LLVM's .td files, and more AMDGPU intrinsics.
"""

import shutil
import sys
from pathlib import Path

include, copy, added = (Path(name) for name in sys.argv[1:4])
config = Path("llvm/Config/llvm-config.h")
for file in [config, *(td.relative_to(include) for td in include.glob("llvm/*/*.td"))]:
    (copy / file).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(include / file, copy / file)
with (copy / "llvm/IR/IntrinsicsAMDGPU.td").open("a") as intrinsics:
    intrinsics.write('let TargetPrefix = "amdgcn" in {\n' + added.read_text() + "}\n")
for version in sys.argv[4:]:
    (copy / config).write_text(f"#define LLVM_VERSION_MAJOR {version}\n")
