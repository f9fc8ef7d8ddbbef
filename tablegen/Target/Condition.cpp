//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluating, solving and printing conditions.
///
//===----------------------------------------------------------------------===//

#include "Target/Condition.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

static Truth negate(Truth Value) {
  return Value == Truth::Unknown ? Value : toTruth(Value == Truth::False);
}

Truth Condition::evaluate(function_ref<Truth(const Atom &)> Ask) const {
  if (K == Kind::Test)
    return Ask(*Test);
  if (K == Kind::Not)
    return negate(Operands.front().evaluate(Ask));
  Truth Deciding = toTruth(K == Kind::Any);
  Truth Result = negate(Deciding);
  for (const Condition &Operand : Operands) {
    Truth Value = Operand.evaluate(Ask);
    if (Value == Deciding)
      return Deciding;
    if (Value == Truth::Unknown)
      Result = Value;
  }
  return Result;
}

bool World::holds(const Atom &Test) const {
  if (Test.K == Atom::Kind::CodeObjectAtLeast)
    return CodeObjectVersion >= Test.Number;
  if (Test.K == Atom::Kind::OperandAtMost)
    return any_of(Holding, [&](const Atom *A) {
      return A->K == Test.K && A->Operand == Test.Operand &&
             A->Number <= Test.Number;
    });
  if (Test.K == Atom::Kind::FunctionHas)
    return any_of(Holding, [&](const Atom *A) {
      return A->asksFunction() && A->Attribute == Test.Attribute;
    });
  return Holding.contains(&Test);
}

bool Condition::holdsIn(const World &W) const {
  return evaluate([&](const Atom &A) { return toTruth(W.holds(A)); }) ==
         Truth::True;
}

SmallSetVector<const Atom *, 8> Condition::getAtoms() const {
  SmallSetVector<const Atom *, 8> Atoms;
  if (Test)
    Atoms.insert(Test);
  for (const Condition &Operand : Operands)
    Atoms.insert_range(Operand.getAtoms());
  return Atoms;
}

bool Condition::mentions(Atom::Kind Wanted) const {
  return any_of(getAtoms(), [&](const Atom *A) { return A->K == Wanted; });
}

Condition Condition::withNegated(const Atom &Flipped) const {
  if (Test == &Flipped)
    return negated();
  Condition Result{K, Test, {}, ""};
  for (const Condition &Operand : Operands)
    Result.Operands.push_back(Operand.withNegated(Flipped));
  return Result;
}

static Truth evaluateAlone(const Condition &C) {
  return C.evaluate([](const Atom &) { return Truth::Unknown; });
}

/// Replaces each unknown test in \p C, so that \p C is \p Wanted if it can be.
static Condition replaceUnknown(const Condition &C, bool Wanted,
                                function_ref<bool(const Atom &)> IsUnknown) {
  if (C.Test && IsUnknown(*C.Test))
    return {
        Wanted ? Condition::Kind::All : Condition::Kind::Any, nullptr, {}, ""};
  Condition Result{C.K, C.Test, {}, ""};
  for (const Condition &Operand : C.Operands) {
    Condition Replaced = replaceUnknown(
        Operand, Wanted != (C.K == Condition::Kind::Not), IsUnknown);
    // A decided operand either decides the whole, or does not matter.
    Truth Value = evaluateAlone(Replaced);
    if (C.K == Condition::Kind::Not || Value == Truth::Unknown)
      Result.Operands.push_back(std::move(Replaced));
    else if (Value == toTruth(C.K == Condition::Kind::Any))
      return Replaced;
  }
  return Result;
}

std::optional<Condition>
Condition::relaxed(function_ref<bool(const Atom &)> IsUnknown) const {
  Condition Result = replaceUnknown(*this, /*Wanted=*/true, IsUnknown);
  Truth Value = evaluateAlone(Result);
  if (Value == Truth::False)
    return std::nullopt;
  return Value == Truth::True ? Condition() : Result;
}

std::string Condition::spell() const {
  if (!Name.empty())
    return Name;
  if (K == Kind::Test)
    return Test->Spelling;
  std::string Text = K == Kind::All ? "(all" : K == Kind::Any ? "(any" : "(not";
  ListSeparator Comma(",");
  for (const Condition &Operand : Operands)
    Text += (StringRef(Comma) + " " + Operand.spell()).str();
  return Text + ")";
}

static std::string inWords(const Atom &A, bool Holds) {
  StringRef Has = Holds ? "has" : "lacks";
  StringRef Is = Holds ? "is" : "is not";
  switch (A.K) {
  case Atom::Kind::Subtarget:
    return formatv("the subtarget {} {}", Has,
                   join(A.Features, Holds ? " or " : " and "));
  case Atom::Kind::CodeObjectAtLeast:
    return formatv("the code object version is {} {}",
                   Holds ? "at least" : "below", A.Number);
  case Atom::Kind::CallSiteHas:
    return formatv("the call site {} {}", Has, A.Attribute);
  case Atom::Kind::FunctionHas:
    return formatv("the function {} {}", Has, A.Attribute);
  case Atom::Kind::FunctionAttributeIs:
    return formatv("the function's {} {} {}", A.Attribute, Is,
                   A.AttributeValue.empty() ? "empty" : A.AttributeValue);
  case Atom::Kind::InGraphicsFunction:
    return formatv("the function {} a graphics function", Is);
  case Atom::Kind::InEntryFunction:
    return formatv("the function {} an entry function", Is);
  case Atom::Kind::OperandInAddressSpace:
    return formatv("operand {} {} in address space {}", A.Operand, Is,
                   A.Number);
  case Atom::Kind::OperandAtMost:
    return formatv("operand {} {} a constant of at most {}", A.Operand, Is,
                   A.Number);
  }
  llvm_unreachable("unknown kind of atom");
}

static std::string inWords(const Condition &C, bool Holds, bool Nested) {
  if (C.K == Condition::Kind::Test)
    return inWords(*C.Test, Holds);
  if (C.K == Condition::Kind::Not)
    return inWords(C.Operands.front(), !Holds, Nested);
  if (C.Operands.size() == 1)
    return inWords(C.Operands.front(), Holds, Nested);

  bool IsConjunction = (C.K == Condition::Kind::All) == Holds;
  if (C.Operands.empty())
    return IsConjunction ? "always" : "never";
  std::vector<std::string> Parts;
  Parts.reserve(C.Operands.size());
  for (const Condition &Operand : C.Operands)
    Parts.push_back(inWords(Operand, Holds, /*Nested=*/true));
  std::string Text = join(Parts, IsConjunction ? " and " : " or ");
  return Nested ? "(" + Text + ")" : Text;
}

std::string Condition::inWords() const {
  return ::inWords(*this, /*Holds=*/true, /*Nested=*/false);
}

/// Decides \p Open one test at a time, false first, until \p Goal is settled.
static bool decide(const Condition &Goal, ArrayRef<const Atom *> Open,
                   World &W) {
  Truth Value = Goal.evaluate([&](const Atom &A) {
    // A value of an attribute that is still open may yet imply the attribute.
    bool IsOpen = any_of(Open, [&](const Atom *Other) {
      return Other == &A || (A.K == Atom::Kind::FunctionHas &&
                             Other->K == Atom::Kind::FunctionAttributeIs &&
                             Other->Attribute == A.Attribute);
    });
    return IsOpen ? Truth::Unknown : toTruth(W.holds(A));
  });
  if (Value != Truth::Unknown)
    return Value == Truth::True;

  const Atom *Next = Open.front();
  if (decide(Goal, Open.drop_front(), W))
    return true;
  // A pointer is in one address space only, and an attribute has one value.
  if ((Next->K == Atom::Kind::OperandInAddressSpace ||
       Next->K == Atom::Kind::FunctionAttributeIs) &&
      any_of(W.Holding, [&](const Atom *A) {
        return A->K == Next->K && A->Operand == Next->Operand &&
               A->Attribute == Next->Attribute;
      }))
    return false;
  W.Holding.insert(Next);
  if (decide(Goal, Open.drop_front(), W))
    return true;
  W.Holding.pop_back();
  return false;
}

std::optional<World> Universe::find(const Condition &Goal) const {
  Condition Whole = Condition::allOf({Goal});
  append_range(Whole.Operands, Axioms);
  SmallVector<const Atom *> Open = Whole.getAtoms().takeVector();
  erase_if(Open,
           [](const Atom *A) { return A->K == Atom::Kind::CodeObjectAtLeast; });

  for (unsigned Version : CodeObjectVersions) {
    World W;
    W.CodeObjectVersion = Version;
    if (decide(Whole, Open, W))
      return W;
  }
  return std::nullopt;
}

bool Universe::implies(const Condition &Premise,
                       const Condition &Conclusion) const {
  return Conclusion.isAlways() ||
         !find(Condition::allOf({Premise, Conclusion.negated()}));
}
