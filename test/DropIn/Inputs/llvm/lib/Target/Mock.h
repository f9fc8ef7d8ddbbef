//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the mock backends offer to mock-opt.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_MOCK_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_MOCK_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {
class MemoryDef;
} // namespace llvm

void runAttributor(llvm::Module &M, llvm::TargetMachine &TM,
                   llvm::FunctionAnalysisManager &FAM);
void compileDirectX(llvm::Module &M);

llvm::TargetTransformInfo getGCNInfo(const llvm::Function &F,
                                     const llvm::TargetMachine &TM);
llvm::TargetTransformInfo getDirectXInfo(const llvm::Function &F);

namespace mock {
// NOLINTNEXTLINE(readability-identifier-naming): It is LLVM's name.
llvm::Constant *ConstantFoldCall(const llvm::CallBase *Site,
                                 const llvm::Function *Callee,
                                 llvm::ArrayRef<llvm::Constant *> Arguments);
void combineGenerically(llvm::IntrinsicInst &Call);

bool isIntrinsicSourceOfDivergence(unsigned Which);
bool isIntrinsicAlwaysUniform(unsigned Which);
llvm::StringRef getUniformity(const llvm::IntrinsicInst &Call,
                              const llvm::MCSubtargetInfo &ST);
void inferAddressSpaces(llvm::IntrinsicInst &Call);
llvm::SmallVector<llvm::Value *> getAddresses(const llvm::IntrinsicInst &Call);
bool clobbers(llvm::MemoryDef &Access);
bool isWaveOperation(const llvm::IntrinsicInst &Call);

// These print what they find.
void verify(llvm::IntrinsicInst &Call);
void sanitize(llvm::IntrinsicInst &Call);
void askCodeGenerator(llvm::IntrinsicInst &Call, const llvm::TargetMachine &TM);
} // namespace mock

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_MOCK_H
