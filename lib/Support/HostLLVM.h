//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The differences between the versions of LLVM that the library builds with.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_SUPPORT_HOSTLLVM_H
#define ISEM_LIB_SUPPORT_HOSTLLVM_H

#include "Runtime/HostLLVM.h"
#include "llvm/ADT/Uniformity.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Function.h"
#include "llvm/TargetParser/Triple.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassPlugin.h"
#include "llvm/Target/TargetMachine.h"
#endif

namespace llvm::isem {

#if LLVM_VERSION_MAJOR >= 23
using InstructionUniformity = ValueUniformity;
/// A flag, as getPointerDereferenceableBytes takes its last.
inline bool *forCanBeFreed(bool &Flag) { return &Flag; }
inline ConstantRange computeSignedRange(const Value *V, const DataLayout &DL) {
  return computeConstantRange(V, /*ForSigned=*/true, SimplifyQuery(DL));
}
#else
inline bool &forCanBeFreed(bool &Flag) { return Flag; }
inline ConstantRange computeSignedRange(const Value *V, const DataLayout &) {
  return computeConstantRange(V, /*ForSigned=*/true);
}
#endif

#if LLVM_VERSION_MAJOR >= 22
/// A triple, as TargetRegistry takes it.
inline Triple forRegistry(const Triple &TT) { return TT; }
/// A function, as the constructor of InstCombiner takes it.
inline Function &forCombiner(Function &F) { return F; }
/// The data layout of a triple whose backend is registered.
inline std::string computeDataLayout(const Triple &TT) {
  return TT.computeDataLayout();
}
/// What a TargetTransformInfo, which need not be declared here, says of \p V.
template <typename TTI>
InstructionUniformity askUniformity(const TTI &Info, const Value *V) {
#if LLVM_VERSION_MAJOR >= 23
  // A custom answer is never worse than that of the operands.
  ValueUniformity Answer = Info.getValueUniformity(V);
  return Answer == ValueUniformity::Custom ? ValueUniformity::Default : Answer;
#else
  return Info.getInstructionUniformity(V);
#endif
}
#else
inline const std::string &forRegistry(const Triple &TT) { return TT.str(); }
inline bool forCombiner(Function &F) { return F.hasMinSize(); }
inline std::string computeDataLayout(const Triple &TT) {
  std::string Unused;
  std::unique_ptr<TargetMachine> TM(
      TargetRegistry::lookupTarget(TT, Unused)
          ->createTargetMachine(TT, "", "", {}, std::nullopt));
  return TM->createDataLayout().getStringRepresentation();
}
template <typename TTI>
InstructionUniformity askUniformity(const TTI &Info, const Value *V) {
  return Info.isSourceOfDivergence(V) ? InstructionUniformity::NeverUniform
         : Info.isAlwaysUniform(V)    ? InstructionUniformity::AlwaysUniform
                                      : InstructionUniformity::Default;
}
#endif

} // namespace llvm::isem

#endif // ISEM_LIB_SUPPORT_HOSTLLVM_H
