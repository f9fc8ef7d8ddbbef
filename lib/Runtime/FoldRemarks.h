//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The remarks that say why the rules left a call alone.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDREMARKS_H
#define ISEM_LIB_RUNTIME_FOLDREMARKS_H

#include "FoldSite.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"

namespace llvm::isem {

constexpr char FoldRemarkPass[] = "isem-fold";

inline void remarkOnMisses(OptimizationRemarkEmitter &ORE,
                           const IntrinsicInst &II, ArrayRef<Miss> Misses) {
  for (const Miss &Each : Misses) {
    OptimizationRemarkMissed Remark(FoldRemarkPass, "NotFolded", &II);
    Remark << "rule " << ore::NV("Rule", Each.Rule) << " did not fold "
           << ore::NV("Callee", II.getCalledFunction()->getName()) << " in "
           << ore::NV("Caller", II.getFunction()->getName());
    if (Each.Operand)
      Remark << ", at operand " << ore::NV("Operand", *Each.Operand);
    ORE.emit(Remark << ": " << ore::NV("Reason", Each.Why));
  }
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDREMARKS_H
