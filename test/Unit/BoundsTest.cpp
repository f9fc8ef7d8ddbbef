//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The runtime's bounds hold every value that the operator of a term gives.
///
//===----------------------------------------------------------------------===//

#include "Runtime/Bounds.h"
#include "Results/Results.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned Width = 3;
constexpr unsigned Count = 1 << Width;

static bool holds(const Bounds &B, const APInt &Value) {
  return B.Range.contains(Value) && !Value.intersects(B.Bits.Zero) &&
         B.Bits.One.isSubsetOf(Value);
}

/// Every range, and every set of known bits.
static std::vector<Bounds> listBounds() {
  std::vector<Bounds> All;
  for (unsigned A : seq(Count))
    for (unsigned B : seq(Count)) {
      All.emplace_back(
          ConstantRange::getNonEmpty(APInt(Width, A), APInt(Width, B)));
      KnownBits Bits(Width);
      Bits.Zero = A;
      Bits.One = B;
      if (!Bits.hasConflict())
        All.emplace_back(Bits);
    }
  return All;
}

static std::vector<APInt> listValues(const Bounds &B) {
  std::vector<APInt> Values;
  for (unsigned Number : seq(Count))
    if (holds(B, APInt(Width, Number)))
      Values.emplace_back(Width, Number);
  return Values;
}

static bool holdsAll(const Bounds &Result, StringRef Name,
                     ArrayRef<Bounds> Operands) {
  for (const APInt &A : listValues(Operands.front()))
    for (const APInt &B : listValues(Operands.back())) {
      Number Both[] = {{{Width}, A}, {{Width}, B}};
      if (!holds(Result, findOperator(Name)->Evaluate(
                             ArrayRef(Both).take_front(Operands.size()),
                             {Result.getWidth()})))
        return false;
    }
  return true;
}

TEST(Bounds, HoldEveryResultOfTwoOperands) {
  using Function = Bounds (*)(const Bounds &, const Bounds &);
  const std::pair<StringRef, Function> Operators[] = {
      {"add", isem::add},
      {"sub", isem::sub},
      {"mul", isem::mul},
      {"and", bitAnd},
      {"or", bitOr},
      {"xor", bitXor},
      {"umin", isem::umin},
      {"umax", isem::umax},
      {"smin", isem::smin},
      {"smax", isem::smax},
      {"shl", isem::shl},
      {"lshr", isem::lshr},
      {"ashr", isem::ashr},
      {"icmp_slt", [](const Bounds &A, const Bounds &B) {
         return compare(CmpInst::ICMP_SLT, A, B);
       }}};
  std::vector<Bounds> All = listBounds();
  for (auto [Name, Apply] : Operators)
    for (const Bounds &A : All)
      for (const Bounds &B : All)
        ASSERT_TRUE(holdsAll(Apply(A, B), Name, {A, B})) << Name.str();
}

TEST(Bounds, HoldEveryResultOfOneOperand) {
  for (const Bounds &A : listBounds()) {
    EXPECT_TRUE(holdsAll(ctpop(A), "ctpop", A));
    for (unsigned Other : {2, 5}) {
      EXPECT_TRUE(holdsAll(zextOrTrunc(A, Other), "zext_or_trunc", A));
      EXPECT_TRUE(holdsAll(sextOrTrunc(A, Other), "sext_or_trunc", A));
    }
    for (const APInt &Most : listValues(A))
      for (unsigned Value : seq_inclusive<unsigned>(0, Most.getZExtValue()))
        EXPECT_TRUE(holds(upTo(A), APInt(Width, Value)));
  }
}

TEST(Bounds, AreExactForConstants) {
  EXPECT_EQ(shl({8, 3}, {8, 2}).Bits.getConstant(), 12U);
  EXPECT_EQ(shl({8, 3}, {8, 8}).Bits.getConstant(), 0U);
  EXPECT_EQ(ashr({8, -3}, {8, 200}).Bits.getConstant(), 255U);
}
