//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The numbers of formulas, and how a helper is applied to the elements of
/// literals.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_FOLDFORMULAS_H
#define ISEM_LIB_RUNTIME_FOLDFORMULAS_H

#include "Arithmetic.h"
#include "FoldConstants.h"
#include <forward_list>

namespace llvm::isem {

class NumPool;

struct PooledNumber {
  PooledNumber(NumPool &Pool, const APInt &Int)
      : Pool(Pool), IsFloat(false), Int(Int) {}
  PooledNumber(NumPool &Pool, const APFloat &Float)
      : Pool(Pool), IsFloat(true), Float(Float) {}
  ~PooledNumber() { IsFloat ? Float.~APFloat() : Int.~APInt(); }

  NumPool &Pool;
  bool IsFloat;
  union {
    APInt Int;
    APFloat Float;
  };
};

/// Unlike an APInt, this takes no code to copy or destroy. Where a formula
/// needs a type, any number of that type stands for it.
using Num = const PooledNumber *;

/// Owns the numbers of one call of a formula.
class NumPool {
public:
  // With "= default", the union would delete these.
  NumPool() {}
  ISEM_COMPACT ~NumPool() {}

  template <typename T> ISEM_COMPACT Num add(const T &Number) {
    if (Size != Capacity && !Number.needsCleanup())
      return new (&First[Size++]) PooledNumber(*this, Number);
    return &Others.emplace_front(*this, Number);
  }

  /// V is a scalar literal.
  ISEM_COMPACT Num read(const Value *V) {
    if (const auto *C = dyn_cast<ConstantFP>(V))
      return add(C->getValueAPF());
    return add(cast<ConstantInt>(V)->getValue());
  }

private:
  static constexpr unsigned Capacity = 256;
  unsigned Size = 0;
  /// These own no memory, and are never destroyed.
  union {
    PooledNumber First[Capacity];
  };
  std::forward_list<PooledNumber> Others;
};

inline const APInt &asInt(Num X) { return X->Int; }
inline const APFloat &asFloat(Num X) { return X->Float; }
ISEM_COMPACT inline bool isTrue(Num X) { return X->Int.isOne(); }

inline unsigned getWidth(Num X) {
  return X->IsFloat ? APFloat::getSizeInBits(X->Float.getSemantics())
                    : X->Int.getBitWidth();
}

/// Beside gives only the pool.
template <typename T>
LLVM_ATTRIBUTE_ALWAYS_INLINE Num makeNumber(Num Beside, const T &Number) {
  return Beside->Pool.add(Number);
}

ISEM_COMPACT inline Num makeIntType(Num Beside, unsigned Width) {
  return makeNumber(Beside, APInt(Width, 0));
}

ISEM_COMPACT inline Num makeFloatType(Num Beside, const fltSemantics &Kind) {
  return makeNumber(Beside, APFloat(Kind));
}

ISEM_COMPACT inline Num makeInt(Num Ty, int64_t Number) {
  return makeNumber(Ty, APInt(Ty->Int.getBitWidth(), Number, /*isSigned=*/true,
                              /*implicitTrunc=*/true));
}

ISEM_COMPACT inline Num makeFloat(Num Ty, double Number) {
  return makeNumber(Ty, makeFloat(Ty->Float.getSemantics(), Number));
}

ISEM_COMPACT inline Num getElement(Num Beside, Value *Literal, unsigned Index) {
  return Beside->Pool.read(getElement(Literal, Index));
}

/// One element, as a parameter of type T takes it. A helper that is written in
/// C++ takes references.
template <typename T> T readElement(NumPool &Pool, Value *V, unsigned Index) {
  if constexpr (std::is_same_v<T, Num>)
    return Pool.read(getElement(V, Index));
  else if constexpr (std::is_same_v<T, const APInt &>)
    return cast<ConstantInt>(getElement(V, Index))->getValue();
  else
    return cast<ConstantFP>(getElement(V, Index))->getValueAPF();
}

/// The elements of the longest, or zero unless all are literals.
ISEM_COMPACT inline unsigned countLiteralElements(ArrayRef<Value *> Operands) {
  unsigned Count = 0;
  for (Value *Operand : Operands) {
    if (!isLiteral(Operand))
      return 0;
    Count = std::max(Count, countElements(Operand->getType()));
  }
  return Count;
}

/// The operand that a helper's parameter of type T is taken from.
template <typename T> using OperandFor = std::conditional_t<true, Value *, T>;

template <typename... Ts>
ISEM_COMPACT bool holdsForAllElements(bool (*Helper)(Ts...),
                                      OperandFor<Ts>... Operands) {
  unsigned Count = countLiteralElements({Operands...});
  for (unsigned Index = 0; Index != Count; ++Index)
    if (NumPool Pool; !Helper(readElement<Ts>(Pool, Operands, Index)...))
      return false;
  return Count;
}

/// Null unless Operands are literals and Make, which is given the type of an
/// element, has a number for each element.
ISEM_COMPACT inline Value *makeElements(Type *Ty, ArrayRef<Value *> Operands,
                                        function_ref<Num(Num, unsigned)> Make) {
  if (!countLiteralElements(Operands))
    return nullptr;
  Type *Element = Ty->getScalarType();
  SmallVector<Constant *> Elements;
  for (unsigned Index = 0; Index != countElements(Ty); ++Index) {
    NumPool Pool;
    Num Result = Make(Pool.read(Constant::getNullValue(Element)), Index);
    if (!Result)
      return nullptr;
    Elements.push_back(Result->IsFloat
                           ? ConstantFP::get(Element, Result->Float)
                           : ConstantInt::get(Element, Result->Int));
  }
  return Ty->isVectorTy() ? ConstantVector::get(Elements) : Elements.front();
}

/// Returns null if the helper declines any element.
template <typename... Ts>
ISEM_COMPACT Value *applyToElements(Type *Ty, Num (*Helper)(Num, Ts...),
                                    OperandFor<Ts>... Operands) {
  return makeElements(Ty, {Operands...}, [=](Num Element, unsigned Index) {
    return Helper(Element, readElement<Ts>(Element->Pool, Operands, Index)...);
  });
}

/// The same, for a helper that may look at any element of an operand.
template <typename... Ts>
ISEM_COMPACT Value *applyToVectors(Type *Ty,
                                   Num (*Helper)(Num, unsigned, Ts...),
                                   OperandFor<Ts>... Operands) {
  return makeElements(Ty, {Operands...}, [=](Num Element, unsigned Index) {
    return Helper(Element, Index, Operands...);
  });
}

/// The same, for a helper that is written in C++, and may give any constant.
template <typename... Ts>
Value *applyToElements(Type *Ty, Constant *(*Helper)(Type *, Ts...),
                       OperandFor<Ts>... Operands) {
  if (!countLiteralElements({Operands...}))
    return nullptr;
  NumPool Unused;
  SmallVector<Constant *> Elements;
  for (unsigned Index = 0; Index != countElements(Ty); ++Index)
    if (!Elements.emplace_back(Helper(
            Ty->getScalarType(), readElement<Ts>(Unused, Operands, Index)...)))
      return nullptr;
  return Ty->isVectorTy() ? ConstantVector::get(Elements) : Elements.front();
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFORMULAS_H
