//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The arithmetic that APInt and APFloat do not offer as an expression. The
/// generator evaluates terms with it, and so does the code that it generates.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_ARITHMETIC_H
#define ISEM_LIB_RUNTIME_ARITHMETIC_H

#include "llvm/ADT/APFloat.h"

namespace llvm::isem {

inline APInt makeInt(unsigned Width, int64_t Value) {
  return APInt(64, Value, /*isSigned=*/true).sextOrTrunc(Width);
}

inline APFloat convertFloat(APFloat X, const fltSemantics &Semantics) {
  bool LosesInfo = false;
  X.convert(Semantics, APFloat::rmNearestTiesToEven, &LosesInfo);
  return X;
}

inline APFloat convertTowardZero(APFloat X, const fltSemantics &Semantics) {
  bool LosesInfo = false;
  X.convert(Semantics, APFloat::rmTowardZero, &LosesInfo);
  return X;
}

inline APFloat makeFloat(const fltSemantics &Semantics, double Value) {
  return convertFloat(APFloat(Value), Semantics);
}

inline APFloat convertInt(const APInt &X, bool IsSigned,
                          const fltSemantics &Semantics) {
  APFloat Result(Semantics);
  Result.convertFromAPInt(X, IsSigned, APFloat::rmNearestTiesToEven);
  return Result;
}

inline APFloat multiplyAdd(APFloat X, const APFloat &Y, const APFloat &Z) {
  X.fusedMultiplyAdd(Y, Z, APFloat::rmNearestTiesToEven);
  return X;
}

inline APFloat quietNaN(const APFloat &X) {
  return X.isNaN() ? X.makeQuiet() : X;
}

inline APFloat roundDown(APFloat X) {
  X.roundToIntegral(APFloat::rmTowardNegative);
  return X;
}

inline APFloat getMantissa(const APFloat &X) {
  int Exponent = 0;
  return frexp(X, Exponent, APFloat::rmNearestTiesToEven);
}

inline APInt getExponent(const APFloat &X) {
  return makeInt(32, X.isFiniteNonZero() ? ilogb(X) + 1 : 0);
}

/// Code is a CmpInst::Predicate, whose header the generator cannot use.
inline bool compareInts(const APInt &X, const APInt &Y, const APInt &Code) {
  const bool Answers[] = {X == Y,   X != Y,   X.ugt(Y), X.uge(Y), X.ult(Y),
                          X.ule(Y), X.sgt(Y), X.sge(Y), X.slt(Y), X.sle(Y)};
  uint64_t Index = Code.getZExtValue() - 32;
  return Index < std::size(Answers) && Answers[Index];
}

/// Code has a bit for each of equal, greater, less and unordered.
inline bool compareFloats(const APFloat &X, const APFloat &Y,
                          const APInt &Code) {
  return Code[X == Y ? 0 : X > Y ? 1 : X < Y ? 2 : 3];
}

/// The other number of the pair that has Code, or else Code.
inline APInt
findPartner(const APInt &Code,
            std::initializer_list<std::pair<uint8_t, uint8_t>> Pairs) {
  uint64_t Number = Code.getZExtValue();
  for (auto [First, Second] : Pairs)
    if (Number == First || Number == Second)
      return APInt(32, Number ^ First ^ Second);
  return APInt(32, Number);
}

/// CmpInst::getSwappedPredicate, which exchanges greater and less.
inline APInt swapPredicate(const APInt &Code) {
  return findPartner(Code, {{2, 4},
                            {3, 5},
                            {10, 12},
                            {11, 13},
                            {34, 36},
                            {35, 37},
                            {38, 40},
                            {39, 41}});
}

/// CmpInst::getInversePredicate.
inline APInt invertPredicate(const APInt &Code) {
  if (uint64_t Number = Code.getZExtValue(); Number <= 15)
    return APInt(32, 15 - Number);
  return findPartner(Code, {{32, 33}, {34, 37}, {35, 36}, {38, 41}, {39, 40}});
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_ARITHMETIC_H
