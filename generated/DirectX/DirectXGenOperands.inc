/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX valid operands                                                     *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_OPERAND_CHECKS gives a
// verifier findInvalidOperand.

#ifdef GET_OPERAND_CHECKS
#undef GET_OPERAND_CHECKS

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

namespace llvm::isem::DirectX {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// What is wrong with an immediate of the call, or nothing.
inline StringRef findInvalidOperand(Intrinsic::ID IID, const CallBase &CB) {
  return "";
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::DirectX

#endif // GET_OPERAND_CHECKS

