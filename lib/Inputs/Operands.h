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

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class CallBase;
class Constant;
class Function;
class Instruction;
class MDNode;
} // namespace llvm

namespace llvm::isem {

struct Callees {
  /// Empty if they are not known.
  ArrayRef<const Function *> Functions;
  /// Set if they come from a `!callees` list, which many calls may share.
  const MDNode *List = nullptr;
};

class CalleeFinder {
public:
  /// Every function that \p Call may reach. Valid until the next query.
  Callees find(const CallBase &Call);

private:
  SmallVector<const Function *> Traced;
  DenseMap<const MDNode *, SmallVector<const Function *, 0>> Lists;
};

/// Sets of address spaces, one bit each. Records cannot name higher ones.
struct AddressSpaceUses {
  uint32_t CastFrom = 0;
  uint32_t GlobalsIn = 0;

  static uint32_t getBit(unsigned AddressSpace) {
    return AddressSpace < 32 ? 1U << AddressSpace : 0;
  }
  /// Returns whether that changed anything.
  bool add(AddressSpaceUses Other) {
    bool IsMore =
        (Other.CastFrom & ~CastFrom) || (Other.GlobalsIn & ~GlobalsIn);
    CastFrom |= Other.CastFrom;
    GlobalsIn |= Other.GlobalsIn;
    return IsMore;
  }
};

/// Visits each constant once, however deep, shared or cyclic.
class ConstantScanner {
public:
  /// The uses in \p I itself and in its constant operands.
  AddressSpaceUses scan(const Instruction &I);

private:
  AddressSpaceUses scan(const Constant &Root);

  DenseMap<const Constant *, AddressSpaceUses> Cache;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_OPERANDS_H
