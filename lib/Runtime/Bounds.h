//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is known of an integer, and the operators of terms on that.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_BOUNDS_H
#define ISEM_LIB_RUNTIME_BOUNDS_H

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/KnownBits.h"

namespace llvm::isem {

/// A range and known bits, each of which has learnt from the other.
struct Bounds {
  ConstantRange Range;
  KnownBits Bits;

  Bounds(const ConstantRange &Within, const KnownBits &Known)
      : Range(Within), Bits(Known) {
    if (!Bits.hasConflict())
      Range = Range.intersectWith(
          ConstantRange::fromKnownBits(Bits, /*IsSigned=*/false));
    Bits = Bits.unionWith(Range.toKnownBits());
    // Only poison has no value, and that is best taken for any.
    if (Range.isEmptySet() || Bits.hasConflict()) {
      Range = ConstantRange::getFull(getWidth());
      Bits.resetAll();
    }
  }
  explicit Bounds(const ConstantRange &Within)
      : Bounds(Within, KnownBits(Within.getBitWidth())) {}
  explicit Bounds(const KnownBits &Known)
      : Bounds(ConstantRange::getFull(Known.getBitWidth()), Known) {}
  Bounds(unsigned Width, int64_t Number)
      : Range(APInt(64, Number).sextOrTrunc(Width)),
        Bits(KnownBits::makeConstant(Range.getLower())) {}

  unsigned getWidth() const { return Bits.getBitWidth(); }
  /// What is known if both hold, and if either does.
  Bounds meet(const Bounds &B) const {
    return {Range.intersectWith(B.Range), Bits.unionWith(B.Bits)};
  }
  Bounds join(const Bounds &B) const {
    return {Range.unionWith(B.Range), Bits.intersectWith(B.Bits)};
  }
};

#define ISEM_OPERATOR(Name, OfRanges, OfBits)                                  \
  inline Bounds Name(const Bounds &A, const Bounds &B) {                       \
    return {A.Range.OfRanges(B.Range), OfBits(A.Bits, B.Bits)};                \
  }
ISEM_OPERATOR(add, add, KnownBits::add)
ISEM_OPERATOR(sub, sub, KnownBits::sub)
ISEM_OPERATOR(mul, multiply, KnownBits::mul)
ISEM_OPERATOR(bitAnd, binaryAnd, std::bit_and<>())
ISEM_OPERATOR(bitOr, binaryOr, std::bit_or<>())
ISEM_OPERATOR(bitXor, binaryXor, std::bit_xor<>())
ISEM_OPERATOR(umin, umin, KnownBits::umin)
ISEM_OPERATOR(umax, umax, KnownBits::umax)
ISEM_OPERATOR(smin, smin, KnownBits::smin)
ISEM_OPERATOR(smax, smax, KnownBits::smax)
// LLVM takes an amount of the width or more not to occur.
ISEM_OPERATOR(shlWithin, shl, KnownBits::shl)
ISEM_OPERATOR(lshrWithin, lshr, KnownBits::lshr)
ISEM_OPERATOR(ashrWithin, ashr, KnownBits::ashr)
#undef ISEM_OPERATOR

inline Bounds bitNot(const Bounds &A) { return bitXor(A, {A.getWidth(), -1}); }

inline Bounds compare(CmpInst::Predicate Test, const Bounds &A,
                      const Bounds &B) {
  if (A.Range.icmp(Test, B.Range))
    return {1, true};
  if (A.Range.icmp(CmpInst::getInversePredicate(Test), B.Range))
    return {1, false};
  return Bounds(KnownBits(1));
}

inline Bounds select(const Bounds &If, const Bounds &Then, const Bounds &Else) {
  if (If.Bits.isConstant())
    return If.Bits.isZero() ? Else : Then;
  return Then.join(Else);
}

/// In a term, a shift that is too far shifts every bit out.
inline Bounds shiftOut(const Bounds &A, const Bounds &Amount,
                       Bounds (*Shift)(const Bounds &, const Bounds &)) {
  Bounds Last(A.getWidth(), A.getWidth() - 1);
  return select(compare(CmpInst::ICMP_ULE, Amount, Last),
                Shift(A, umin(Amount, Last)), {A.getWidth(), 0});
}

inline Bounds shl(const Bounds &A, const Bounds &Amount) {
  return shiftOut(A, Amount, shlWithin);
}

inline Bounds lshr(const Bounds &A, const Bounds &Amount) {
  return shiftOut(A, Amount, lshrWithin);
}

inline Bounds ashr(const Bounds &A, const Bounds &Amount) {
  return ashrWithin(A, umin(Amount, {A.getWidth(), A.getWidth() - 1}));
}

inline Bounds zextOrTrunc(const Bounds &A, unsigned Width) {
  return {A.Range.zextOrTrunc(Width), A.Bits.zextOrTrunc(Width)};
}

inline Bounds sextOrTrunc(const Bounds &A, unsigned Width) {
  return {A.Range.sextOrTrunc(Width), A.Bits.sextOrTrunc(Width)};
}

inline Bounds bitWidth(const Bounds &A) { return {32, A.getWidth()}; }

inline Bounds ctpop(const Bounds &A) {
  return Bounds(ConstantRange(APInt(32, A.Bits.countMinPopulation()),
                              APInt(32, A.Bits.countMaxPopulation() + 1)));
}

inline Bounds upTo(const Bounds &A) {
  return Bounds(ConstantRange::getNonEmpty(APInt::getZero(A.getWidth()),
                                           A.Range.getUnsignedMax() + 1));
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_BOUNDS_H
