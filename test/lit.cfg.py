"""Parameters, given as -D<name>=<value>:

llvm21  the include folder of LLVM 21, for the test of -lint
slow    also run the tests that build the whole project again
strict  fail, rather than skip tests, if something that they need is missing
"""

import glob
import os
import shlex
import shutil

import lit.formats

config.name = "isem"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".td", ".test", ".cl"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_dir, "test")

config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        config.llvm_tools_dir,
        os.path.dirname(config.filecheck),
        os.path.dirname(config.cmake),
        config.environment["PATH"],
    ]
)

llvm21 = lit_config.params.get("llvm21", "")
rocm = glob.glob("/usr/lib/*/amdgcn/bitcode")
libclc = "/usr/lib/clc/amdgcn-amd-amdhsa.bc"
# A plugin can only be loaded by a clang that uses the same LLVM library.
clang_dir = os.path.dirname(os.path.realpath(config.clang))
features = {
    "clang": clang_dir == os.path.realpath(config.llvm_tools_dir),
    "dpkg": shutil.which("dpkg-deb"),
    "git": shutil.which("git"),
    "libclc": os.path.exists(libclc),
    "llvm21": llvm21,
    "rocm": rocm,
    "slow": "slow" in lit_config.params,
}
for feature, present in features.items():
    if present:
        config.available_features.add(feature)
    elif "strict" in lit_config.params:
        lit_config.fatal(f"the tests need '{feature}'")


def path(*parts):
    return shlex.quote(os.path.join(*parts))


defs = path(config.source_dir, "defs")
includes = path(config.llvm_include_dir)
python = path(config.python)
plugin = path(config.build_dir, "lib/ISemPlugin.so")
fork_plugin = path(config.build_dir, "lib/ForkPlugin.so")
cxx_flags = f"-std=c++17 -Wall -Wextra -Werror -fsyntax-only -isystem {includes}"
config.substitutions += [
    ("%isem-opt", f"opt -load-pass-plugin={plugin}"),
    ("%fork-opt", f"opt -load-pass-plugin={fork_plugin}"),
    ("%plugin", plugin),
    ("%tblgen", f"isem-tblgen -I {defs} -I {includes}"),
    ("%needs", f"{python} {path(config.source_dir, 'utils/needs.py')}"),
    ("%python", python),
    ("%clang", path(config.clang)),
    ("%check-cxx", f"{path(config.cxx)} {cxx_flags}"),
    ("%configure", f"cmake -G Ninja -DLLVM_DIR={path(config.llvm_dir)}"),
    ("%defs", defs),
    ("%root", path(config.source_dir)),
    ("%build", path(config.build_dir)),
    ("%llvm-include", includes),
    ("%llvm21-include", path(os.path.abspath(llvm21))),
    ("%libclc", libclc),
    ("%rocm", path(rocm[0] if rocm else "")),
]
