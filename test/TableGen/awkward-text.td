// Free text stays text in C++, Markdown and JSON.
// RUN: rm -rf %t && mkdir %t && %tblgen -gen-all %s -o %t/AMDGPU.json
// RUN: echo '#include "AMDGPUGenAttributor.inc"' > %t/use.cpp
// RUN: echo '#include "AMDGPUGenFolds.inc"' >> %t/use.cpp
// RUN: echo 'auto *Entry = llvm::isem::AMDGPU::applyFoldRules;' >> %t/use.cpp
// RUN: %check-cxx -DGET_ATTRIBUTOR_TABLES -DGET_FOLD_RULES %t/use.cpp
// RUN: FileCheck %s --check-prefix=CXX < %t/AMDGPUGenAttributor.inc
// RUN: FileCheck %s --check-prefix=MD < %t/AMDGPUReference.md
// RUN: %python -m json.tool %t/AMDGPU.json | FileCheck %s --check-prefix=JSON

include "AMDGPUSemantics.td"

defvar Text = "a \"größe\" */ | <b> {0}\n#error no\nends in \\";

// CXX: // a "größe" */ | <b> {0} #error no ends in \ .
// CXX-NEXT: case Intrinsic::amdgcn_sin:
// MD: | `Awkward` | `no-awkward` | a "größe" \*/ \| \<b\> {0} \#error no ends in \\ |
// JSON: "description": "a \"gr\u00f6\u00dfe\" */ | <b> {0}\n#error no\nends in \\",
def Awkward : ImplicitInput<"no-awkward", description = Text>;
def : UnusedInputs<[Awkward]>;
def : InputAttributePrefix<"no-">;
def : Semantics<[int_amdgcn_sin], [Leaf], Text>;

// These names mean something else in C++, or differ only in case.
def Names : Fold<(int_amdgcn_fmed3 $value, $II, (int_amdgcn_fmed3 $EOF, $Value, $int)),
                 (fadd (fmul $value, $II), (fdiv $EOF, (fsub $Value, $int))), reason = Text>;
