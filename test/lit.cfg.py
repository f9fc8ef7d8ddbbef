"""Parameters, given as -D<name>=<value>:

llvm21  the include folder of LLVM 21, for the tests that read its .td files
slow    also run the slowest tests, such as the proof of all rules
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
config.environment["ISEM_AMDGPU_GENERATED"] = os.path.join(
    config.build_dir, "lib/ISemAMDGPUGenerated"
)
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        config.llvm_tools_dir,
        os.path.dirname(config.filecheck),
        os.path.dirname(config.cmake),
        config.environment["PATH"],
    ]
)

config.available_features.add(f"llvm-{config.llvm_version}")
own_llvm21 = config.llvm_include_dir if config.llvm_version == 21 else ""
llvm21 = lit_config.params.get("llvm21", own_llvm21)
rocm = glob.glob("/usr/lib/*/amdgcn/bitcode")
libclc = "/usr/lib/clc/amdgcn-amd-amdhsa.bc"
# A plugin can only be loaded by a clang that uses the same LLVM library.
clang_dir = os.path.dirname(os.path.realpath(config.clang))
features = {
    "clang": clang_dir == os.path.realpath(config.llvm_tools_dir),
    "dpkg": shutil.which("dpkg-deb"),
    "git": shutil.which("git"),
    # LLVM 21 cannot read the bitcode of the packaged libclc.
    "libclc": os.path.exists(libclc) and config.llvm_version >= 22,
    "lld": shutil.which("ld.lld", path=config.llvm_tools_dir),
    "llvm21": llvm21,
    "rocm": rocm,
    "slow": "slow" in lit_config.params,
    "z3": shutil.which("z3"),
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
# A build folder of LLVM has only the generated headers.
all_includes = [path(folder) for folder in config.llvm_include_dirs.split(";")]
python = path(config.python)
plugin = path(config.build_dir, "lib/ISemPlugin.so")
fork_plugin = path(config.build_dir, "lib/ForkPlugin.so")
make_tree = path(config.source_dir, "test/DropIn/Inputs/make-tree.sh")
known_pieces = path(config.build_dir, "test/DropIn/known.txt")
cxx_flags = "-std=c++17 -Wall -Wextra -Werror"
cxx_flags += "".join(f" -isystem {folder}" for folder in all_includes)
# The tests spell a binding as LLVM 22 does. LLVM 21 takes one more flag.
add_binding_flag = "sed '/call .*handlefrom/s/, ptr/, i1 false, ptr/'"
build_once = "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"
config.substitutions += [
    # `%make-tree <folder>` makes the mock tree, with the installed LLVM's intrinsics.
    ("%make-tree", f"bash {make_tree} {includes}"),
    # `%drop-in` knows the mock's hand-written code.
    ("%drop-in", f"isem-drop-in --known={known_pieces}"),
    ("%known-pieces", known_pieces),
    ("%cat-bindings", add_binding_flag if config.llvm_version == 21 else "cat"),
    ("%isem-opt", f"opt -load-pass-plugin={plugin}"),
    ("%fork-opt", f"opt -load-pass-plugin={fork_plugin}"),
    ("%plugin", plugin),
    ("%tblgen", f"isem-tblgen -I {defs} -I {includes}"),
    ("%needs", f"{python} {path(config.source_dir, 'utils/needs.py')}"),
    ("%python", python),
    ("%clang", path(config.clang)),
    ("%check-cxx", f"{path(config.cxx)} {cxx_flags} -fsyntax-only"),
    ("%build-cxx", f"{path(config.cxx)} {cxx_flags}"),
    ("%configure", f"cmake -G Ninja -DLLVM_DIR={path(config.llvm_dir)} {build_once}"),
    ("%defs", defs),
    ("%generated", path(config.build_dir, "lib")),
    ("%llvm-version", str(config.llvm_version)),
    ("%root", path(config.source_dir)),
    ("%build", path(config.build_dir)),
    ("%llvm-include", includes),
    ("%llvm21-include", path(os.path.abspath(llvm21))),
    ("%libclc", libclc),
    ("%rocm", path(rocm[0] if rocm else "")),
]
