//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the tests for a wrong fold of LLVM's constant folder are given.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDREFUSALS_H
#define ISEM_LIB_RUNTIME_FOLDREFUSALS_H

#include "FoldConstants.h"
#include "llvm/IR/Function.h"

namespace llvm::isem {

/// One element of a call whose operands are constants.
struct ConstantCall {
  /// Null if the call is in no function.
  const Function *F;
  SmallVector<Value *, 4> Args;
};

inline bool hasDenormalMode(const ConstantCall &Site, const Value *V,
                            DenormalMode Mode) {
  return Site.F &&
         Site.F->getDenormalMode(V->getType()->getFltSemantics()) == Mode;
}

inline Value *makeAnswer(const ConstantCall &Site, bool Truth) {
  return ConstantInt::getBool(Site.Args.front()->getContext(), Truth);
}

/// The folder takes a vector apart, so one wrong element spoils the call.
inline bool
isWrongInAnyElement(Intrinsic::ID IID, ArrayRef<Constant *> Operands,
                    const CallBase *Call,
                    bool (*IsWrong)(Intrinsic::ID, const ConstantCall &)) {
  unsigned Count = 1;
  for (Constant *Operand : Operands)
    Count = std::max(Count, countElements(Operand->getType()));
  for (unsigned Index = 0; Index != Count; ++Index) {
    ConstantCall Site{Call && Call->getParent() ? Call->getFunction() : nullptr,
                      {}};
    for (Constant *Operand : Operands)
      Site.Args.push_back(isa<ScalableVectorType>(Operand->getType())
                              ? Operand->getSplatValue()
                              : getElement(Operand, Index));
    if (is_contained(Site.Args, nullptr) || IsWrong(IID, Site))
      return true;
  }
  return false;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDREFUSALS_H
