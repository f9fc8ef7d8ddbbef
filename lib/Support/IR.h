//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Small operations on IR. They are inline, since two backends of one tree may
/// each have a copy of this file.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_SUPPORT_IR_H
#define ISEM_LIB_SUPPORT_IR_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::isem {

using FunctionSet = SetVector<const Function *>;

/// Adds all that \p Functions reach through direct calls.
inline void addDirectCallees(FunctionSet &Functions) {
  for (size_t Next = 0; Next != Functions.size(); ++Next)
    for (const Instruction &I : instructions(Functions[Next]))
      if (const auto *Call = dyn_cast<CallBase>(&I))
        if (const Function *Callee = Call->getCalledFunction())
          Functions.insert(Callee);
}

/// Returns whether that changed \p Holder, a function or a call.
template <typename T> bool setAttributes(T &Holder, AttributeList New) {
  bool Changed = Holder.getAttributes() != New;
  Holder.setAttributes(New);
  return Changed;
}

} // namespace llvm::isem

#endif // ISEM_LIB_SUPPORT_IR_H
