//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the interpreter of conditions against trying each unknown test both
/// ways.
///
//===----------------------------------------------------------------------===//

#include "Target/Condition.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

constexpr Truth Truths[] = {Truth::False, Truth::Unknown, Truth::True};

class ConditionTest : public testing::Test {
protected:
  Atom A, B, C;
  /// (any (all A, (not B)), C)
  Condition Whole = {
      Condition::Kind::Any,
      nullptr,
      {Condition::allOf({Condition::of(A), Condition::of(B).negated()}),
       Condition::of(C)},
      ""};

  Truth evaluate(const Condition &What, Truth OfA, Truth OfB, Truth OfC) const {
    return What.evaluate([&](const Atom &Test) {
      if (&Test == &A)
        return OfA;
      return &Test == &B ? OfB : OfC;
    });
  }
};

} // namespace

static Truth tryAllCases(Truth A, Truth B, Truth C) {
  auto Allows = [](Truth Given, bool Value) {
    return Given != toTruth(!Value);
  };
  bool CanHold = false, CanFail = false;
  for (bool X : {false, true})
    for (bool Y : {false, true})
      for (bool Z : {false, true})
        if (Allows(A, X) && Allows(B, Y) && Allows(C, Z))
          ((X && !Y) || Z ? CanHold : CanFail) = true;
  return CanHold && CanFail ? Truth::Unknown : toTruth(CanHold);
}

TEST_F(ConditionTest, IsUnknownOnlyWhereAnUnknownTestMatters) {
  for (Truth X : Truths)
    for (Truth Y : Truths)
      for (Truth Z : Truths)
        EXPECT_EQ(evaluate(Whole, X, Y, Z), tryAllCases(X, Y, Z));
}

TEST_F(ConditionTest, RelaxedHoldsWhereTheOriginalMay) {
  Condition Relaxed =
      Whole.relaxed([&](const Atom &Test) { return &Test == &B; })
          .value_or(Condition());
  for (Truth X : {Truth::False, Truth::True})
    for (Truth Z : {Truth::False, Truth::True})
      EXPECT_EQ(evaluate(Relaxed, X, Truth::Unknown, Z),
                toTruth(tryAllCases(X, Truth::Unknown, Z) != Truth::False));
}
