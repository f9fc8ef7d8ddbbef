//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the operands of an instruction refer to: the functions that a call may
/// reach, and the casts and globals inside a constant.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_OPERANDS_H
#define ISEM_LIB_INPUTS_OPERANDS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class CallBase;
class Constant;
class Function;
} // namespace llvm

namespace llvm::isem {

/// Lists every function that \p Call may reach. False if they are not known.
bool findCallees(const CallBase &Call,
                 SmallVectorImpl<const Function *> &Callees);

/// Sets of address spaces, one bit each. Records cannot name higher ones.
struct AddressSpaceUses {
  uint32_t CastFrom = 0;
  uint32_t GlobalsIn = 0;

  static uint32_t getBit(unsigned AddressSpace) {
    return AddressSpace < 32 ? 1U << AddressSpace : 0;
  }
  void add(AddressSpaceUses Other) {
    CastFrom |= Other.CastFrom;
    GlobalsIn |= Other.GlobalsIn;
  }
};

/// Visits each constant once, however deep and however shared.
class ConstantScanner {
public:
  AddressSpaceUses scan(const Constant &Root);

private:
  DenseMap<const Constant *, AddressSpaceUses> Cache;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_OPERANDS_H
