//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tests types and constants for the fold rules.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDCONSTANTS_H
#define ISEM_LIB_RUNTIME_FOLDCONSTANTS_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/PatternMatch.h"

/// Compiles a function once and for size. A rule is little more than a list of
/// calls, and LLVM's inline functions would make each several times as large.
#if __has_attribute(cold)
#define ISEM_COMPACT LLVM_ATTRIBUTE_NOINLINE __attribute__((cold))
#else
#define ISEM_COMPACT LLVM_ATTRIBUTE_NOINLINE
#endif

namespace llvm::isem {

/// PatternMatch's match, compiled once for all the rules that have the pattern.
template <typename P> ISEM_COMPACT bool matches(Value *V, const P &Pattern) {
  return PatternMatch::match(V, Pattern);
}

/// Sets a variable in the midst of a rule's tests.
inline bool capture(Value *V, Value *&Variable) {
  Variable = V;
  return true;
}

/// m_SpecificInt would extend a negative number with zeros.
ISEM_COMPACT inline bool isSignedInt(Value *V, int64_t Wanted) {
  const APInt *C = nullptr;
  return PatternMatch::match(V, PatternMatch::m_APInt(C)) &&
         C->trySExtValue() == Wanted;
}

inline bool isType(const Type *Ty, Type::TypeID ID) {
  return Ty->getTypeID() == ID;
}

inline bool isType(const Type *Ty, int Width) { return Ty->isIntegerTy(Width); }

enum class WidthsUpTo : unsigned {};

inline bool isType(const Type *Ty, WidthsUpTo Last) {
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= unsigned(Last);
}

enum class PointerIn : unsigned {};

inline bool isType(const Type *Ty, PointerIn Space) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == unsigned(Space);
}

/// Each choice is the ID of a type, the width of an integer, or one of the two
/// enumerations above.
template <auto... Choices> ISEM_COMPACT bool isOneOf(const Type *Ty) {
  return (isType(Ty, Choices) || ...);
}

template <auto... Choices> ISEM_COMPACT bool hasElementOf(const Type *Ty) {
  return isOneOf<Choices...>(Ty->getScalarType());
}

/// Each size is that of a fixed vector, or 1 for a scalar.
template <unsigned... Sizes> ISEM_COMPACT bool hasSize(const Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return ((Sizes > 1 && Vector->getNumElements() == Sizes) || ...);
  return !Ty->isVectorTy() && ((Sizes == 1) || ...);
}

inline unsigned countElements(const Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

ISEM_COMPACT inline Value *getElement(Value *V, unsigned Index) {
  auto *C = dyn_cast<Constant>(V);
  return C && isa<FixedVectorType>(C->getType()) ? C->getAggregateElement(Index)
                                                 : C;
}

/// Whether V is a number, or a fixed vector with a number in every element.
ISEM_COMPACT inline bool isLiteral(Value *V) {
  if (!isa<Constant>(V) || isa<ScalableVectorType>(V->getType()))
    return false;
  for (unsigned Index = countElements(V->getType()); Index--;)
    if (!isa_and_present<ConstantInt, ConstantFP>(getElement(V, Index)))
      return false;
  return true;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCONSTANTS_H
