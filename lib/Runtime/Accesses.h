//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One access of a call to memory, in the words of the records.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_ACCESSES_H
#define ISEM_LIB_RUNTIME_ACCESSES_H

#include "Immediates.h"

namespace llvm::isem {

struct CallAccess {
  enum Action { Loads, Stores, Updates, Prefetches };
  enum Place {
    AtPointer,
    NearPointer,
    InBuffer,
    InAddressSpace,
    InBackendResource
  };
  enum Trait : unsigned {
    IsVolatile = 1,
    IsUnaligned = 2,
    IsDereferenceable = 4,
    IsOrdered = 8
  };

  Action Does;
  Place At;
  /// The operand, or the address space.
  unsigned Number;
  Type *Ty;
  unsigned Traits = 0;

  bool writes() const { return Does == Stores || Does == Updates; }
};

/// A verifier may not have refused a size that no type has.
inline Type *getTypeOfBytes(const CallBase &CB, uint64_t Bytes) {
  return Type::getIntNTy(
      CB.getContext(),
      8 * std::clamp<uint64_t>(Bytes, 1, IntegerType::MAX_INT_BITS / 8));
}

inline unsigned volatileIfBit(const Value *V, unsigned Position) {
  return getImmediate(V) >> Position & 1 ? CallAccess::IsVolatile : 0U;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_ACCESSES_H
