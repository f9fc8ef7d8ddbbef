//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tests constants for the fold rules, and applies helpers to their lanes.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDCONSTANTS_H
#define ISEM_LIB_RUNTIME_FOLDCONSTANTS_H

#include "llvm/ADT/Sequence.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::isem {

/// m_SpecificInt would extend a negative number with zeros.
inline bool isSignedInt(Value *V, int64_t Wanted) {
  const APInt *C = nullptr;
  return PatternMatch::match(V, PatternMatch::m_APInt(C)) &&
         C->trySExtValue() == Wanted;
}

inline bool isType(const Type *Ty, Type::TypeID ID) {
  return Ty->getTypeID() == ID;
}

inline bool isType(const Type *Ty, int Width) { return Ty->isIntegerTy(Width); }

struct WidthsUpTo {
  unsigned Last;
};

inline bool isType(const Type *Ty, WidthsUpTo Widths) {
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= Widths.Last;
}

struct PointerIn {
  unsigned AddressSpace;
};

inline bool isType(const Type *Ty, PointerIn Space) {
  return Ty->isPointerTy() &&
         Ty->getPointerAddressSpace() == Space.AddressSpace;
}

/// Each choice is the ID of a type, the width of an integer, or one of the two
/// structs above.
template <typename... Ts> bool isOneOf(const Type *Ty, Ts... Choices) {
  return (isType(Ty, Choices) || ...);
}

/// Each size is that of a fixed vector, or 1 for a scalar.
template <unsigned... Sizes> bool hasSize(const Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return ((Sizes > 1 && Vector->getNumElements() == Sizes) || ...);
  return !Ty->isVectorTy() && ((Sizes == 1) || ...);
}

template <unsigned Size, unsigned... Sizes, typename... Ts>
bool isOneOf(const Type *Ty, Ts... Choices) {
  return hasSize<Size, Sizes...>(Ty) &&
         isOneOf(Ty->getScalarType(), Choices...);
}

inline unsigned countLanes(const Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

inline Constant *getLane(Value *V, unsigned Lane) {
  auto *C = dyn_cast<Constant>(V);
  return C && isa<FixedVectorType>(C->getType()) ? C->getAggregateElement(Lane)
                                                 : C;
}

/// Whether V is a number, or a fixed vector with a number in every lane.
inline bool isLiteral(Value *V) {
  return !isa<ScalableVectorType>(V->getType()) &&
         all_of(seq(countLanes(V->getType())), [&](unsigned Lane) {
           return isa_and_present<ConstantInt, ConstantFP>(getLane(V, Lane));
         });
}

template <typename T> const T &getNumber(Value *V, unsigned Lane) {
  if constexpr (std::is_same_v<T, APInt>)
    return cast<ConstantInt>(getLane(V, Lane))->getValue();
  else
    return cast<ConstantFP>(getLane(V, Lane))->getValueAPF();
}

template <typename... Ts, typename... Vs>
bool holdsInAllLanes(bool (*Helper)(const Ts &...), Vs *...Operands) {
  unsigned Lanes = std::max({countLanes(Operands->getType())...});
  return (isLiteral(Operands) && ...) && all_of(seq(Lanes), [&](unsigned Lane) {
           return Helper(getNumber<Ts>(Operands, Lane)...);
         });
}

/// Null if Make gives null for any lane.
inline Constant *makeLanes(Type *Ty, function_ref<Constant *(unsigned)> Make) {
  SmallVector<Constant *> Lanes;
  for (unsigned Lane : seq(countLanes(Ty))) {
    Lanes.push_back(Make(Lane));
    if (!Lanes.back())
      return nullptr;
  }
  return Ty->isVectorTy() ? ConstantVector::get(Lanes) : Lanes.front();
}

/// Returns null if the helper declines any lane.
template <typename... Ts, typename... Vs>
Constant *computeLanes(Type *Ty, Constant *(*Helper)(Type *, const Ts &...),
                       Vs *...Operands) {
  if (!(isLiteral(Operands) && ...))
    return nullptr;
  return makeLanes(Ty, [&](unsigned Lane) {
    return Helper(Ty->getScalarType(), getNumber<Ts>(Operands, Lane)...);
  });
}

/// All the elements of a literal.
template <typename T> struct Numbers {
  Value *Literal;

  unsigned size() const { return countLanes(Literal->getType()); }
  const T &operator[](unsigned Lane) const {
    return getNumber<T>(Literal, Lane);
  }
};

/// As computeLanes, for a helper that may look at any element of an operand.
template <typename... Ts, typename... Vs>
Constant *computeLanes(Type *Ty,
                       Constant *(*Helper)(Type *, unsigned, Numbers<Ts>...),
                       Vs *...Operands) {
  if (!(isLiteral(Operands) && ...))
    return nullptr;
  return makeLanes(Ty, [&](unsigned Lane) {
    return Helper(Ty->getScalarType(), Lane, Numbers<Ts>{Operands}...);
  });
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCONSTANTS_H
