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

#include "llvm/ADT/Uniformity.h"
#include "llvm/Config/llvm-config.h"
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

#if LLVM_VERSION_MAJOR >= 22
/// A triple, as TargetRegistry takes it.
inline const Triple &forRegistry(const Triple &TT) { return TT; }
/// A function, as the constructor of InstCombiner takes it.
inline Function &forCombiner(Function &F) { return F; }
/// The data layout of a triple whose backend is registered.
inline std::string computeDataLayout(const Triple &TT) {
  return TT.computeDataLayout();
}
/// What a TargetTransformInfo, which need not be declared here, says of \p V.
template <typename TTI>
InstructionUniformity askUniformity(const TTI &Info, const Value *V) {
  return Info.getInstructionUniformity(V);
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
