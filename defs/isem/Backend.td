//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// How the records share their work with a backend's own code.
//
//===----------------------------------------------------------------------===//

// Their queries are in -gen-folds and -gen-attributor, beside their users.

def ReplacesBackendFoldsTable : FactTable<"replaces_backend_folds", "",
  "The rules are all the folds that the intrinsic should have, so the "
  "backend's hand-written ones do not run.">;

// The project's entry lapses if a fork withdraws all the rules that the project
// has written for the intrinsic.
class ReplacesBackendFolds<list<Intrinsic> intrinsics>
    : Semantics<intrinsics, [InTable<ReplacesBackendFoldsTable>]>;

def InferredByLLVMTable : FactTable<"inferred_by_llvm", "",
  "LLVM's own attributor applies the needs of the intrinsic, so they are not "
  "pinned. It knows the subtarget, so in a pipeline its answer stands where "
  "ours is unsure.">;

class InferredByLLVM<list<Intrinsic> intrinsics>
    : Semantics<intrinsics, [InTable<InferredByLLVMTable>]>;

def UniformToLLVMTable : FactTable<"uniform_to_llvm", "",
  "LLVM's own code generator takes the result to be the same in all lanes. "
  "Outside a tree with the tables, a rule relies on no other uniform result.">;

class UniformToLLVM<list<Intrinsic> intrinsics>
    : Semantics<intrinsics, [InTable<UniformToLLVMTable>]>;
