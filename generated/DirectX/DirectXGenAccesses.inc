/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX memory accesses                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_ACCESSES gives
// getAccesses.

#ifdef GET_ACCESSES
#undef GET_ACCESSES

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsDirectX.h"

#ifndef ISEM_LIB_RUNTIME_IMMEDIATES_H
#define ISEM_LIB_RUNTIME_IMMEDIATES_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::isem {

/// All ones for what is no constant, which an intrinsic that LLVM does not know
/// may be given.
inline uint64_t getImmediate(const Value *V) {
  const auto *Number = dyn_cast<ConstantInt>(V);
  return Number ? Number->getLimitedValue() : UINT64_MAX;
}

/// Of the first result, if there are several.
inline Type *getDataType(const Value *V) {
  Type *Ty = V->getType();
  return Ty->isStructTy() && Ty->getStructNumElements()
             ? Ty->getStructElementType(0)
             : Ty;
}

inline bool isOneOf(const Value *V, ArrayRef<uint64_t> Values) {
  return is_contained(Values, getImmediate(V));
}

inline bool hasOnlyBits(const Value *V, uint64_t Mask) {
  return !(getImmediate(V) & ~Mask);
}

inline bool picksElementsOf(const Value *Mask, const Value *Data) {
  const auto *Vector = dyn_cast<FixedVectorType>(getDataType(Data));
  return unsigned(popcount(getImmediate(Mask))) <=
         (Vector ? Vector->getNumElements() : 1);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_IMMEDIATES_H

#ifndef ISEM_LIB_RUNTIME_ACCESSES_H
#define ISEM_LIB_RUNTIME_ACCESSES_H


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

namespace llvm::isem::DirectX {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// Empty if no record says. If the call writes, so does the first.
inline SmallVector<CallAccess, 2> getAccesses(
    Intrinsic::ID IID, const CallBase &CB) {
  return {};
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::DirectX

#endif // GET_ACCESSES

