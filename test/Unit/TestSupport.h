//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the unit tests share.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_UNIT_TESTSUPPORT_H
#define ISEM_TEST_UNIT_TESTSUPPORT_H

#include "Tables/Tables.h"
#include "llvm/Support/JSON.h"
#include <functional>

ISEM_DECLARE_TABLES(AMDGPU)
ISEM_DECLARE_TABLES(DirectX)

namespace llvm::isem::test {

inline constexpr StringLiteral AMDGPUHeader =
    "target triple = \"amdgcn-amd-amdhsa\"\n";
inline constexpr StringLiteral DirectXHeader =
    "target triple = \"dxil-pc-shadermodel6.5-compute\"\n";

/// Ends the test program if \p Text is not a valid module.
std::unique_ptr<Module> parse(LLVMContext &Context, const Twine &Text);
std::string print(const Module &M);

/// Stands in for a target's instCombineIntrinsic.
using TargetHook = std::function<std::optional<Instruction *>(InstCombiner &,
                                                              IntrinsicInst &)>;

/// Runs passes, the plugin's among them, and verifies the result. Where
/// \p Hook is given, InstCombine asks it about target intrinsics.
void runPasses(Module &M, StringRef Pipeline, const TargetHook &Hook = nullptr);

/// Returns the rules that fired.
SmallVector<StringRef> fold(Function &F, const FoldTable &Table);

/// The output of -gen-json for "AMDGPU" or "DirectX".
json::Object loadModel(StringRef Target);

/// The rules of Inputs/WrongFolds.td.
const FoldTable &getWrongFolds();

} // namespace llvm::isem::test

#endif // ISEM_TEST_UNIT_TESTSUPPORT_H
