//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What must be shown of one rule at one set of types: wherever it fires, and
/// whatever its result chooses, the pattern could have given the same.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TOOLS_ISEM_PROVE_OBLIGATION_H
#define ISEM_TOOLS_ISEM_PROVE_OBLIGATION_H

#include "Model/Model.h"
#include "Term/Interpreter.h"
#include "Term/TypeBinding.h"
#include "Wave.h"
#include "llvm/ADT/MapVector.h"
#include <array>

namespace llvm::isem {

class Obligation {
public:
  using Chooser = decltype(Interpreter::Choose);

  /// The fast-math flags that can change a value, each as a truth.
  using Flags = std::array<const Node *, 3>;
  static constexpr std::array<StringLiteral, 3> FlagNames = {"nnan", "ninf",
                                                             "nsz"};

  /// A value that the rule cannot choose.
  struct Input {
    /// It has an input for each use that may see another value.
    const Term *Leaf;
    Values Value;
  };

  /// Each is to be tried in turn: a few lanes give a short counterexample, but
  /// a sum or a mask of the wave can be larger than they make it.
  static SmallVector<Lanes> getLanesToTry(const Model &M, const Fold &Rule);

  /// \p Pattern is one variant of the rule's.
  Obligation(const Model &M, const Fold &Rule, const Term &Pattern,
             const TypeBinding &Types, Lanes Active);
  Obligation(const Obligation &) = delete;

  /// What the pattern gives if it makes its choices so.
  Values buildPattern(Chooser Choose);
  /// Whether Result is not a refinement of \p Given in some active lane.
  const Node *differs(const Values &Given);
  /// Why nothing can be shown, or nothing.
  std::string getObstacle() const;

  const Fold &Rule;
  Circuit C;
  Interpreter I{C};
  Term Root;
  /// The rule's condition, and then everything that it takes to fire.
  const Node *When = nullptr, *Fires = nullptr;
  /// Fires, but for the undefined behavior that the pattern may have.
  const Node *Applies = nullptr;
  /// No input is poison or undefined, and no needless flag is set.
  const Node *IsPlain = nullptr;
  Values Result;
  /// The result gives poison to a call, or takes it from one, that is noundef.
  const Node *ResultBreaksNoUndef = nullptr;
  std::vector<const Node *> ChoicesOfResult;
  std::vector<Input> Inputs;
  MapVector<const Term *, Flags> FlagsOf;

private:
  void require(const Node *Test) { Fires = C.all(Fires, Test); }
  Term getResultTerm();
  void shareNames(const Term &Uses);

  const Term &findDefinition(StringRef Name) const;
  Scalar makeScalar(const Term &Leaf, const TypeFacts &Type, bool IsNumber);
  Values getInput(const Term &Leaf, bool IsNewUse = false);
  Values getAnswer(const Term &Answer);
  Values getOperandOfHelper(StringRef Name);
  Flags getFlags(const Term &P);
  Values computeAny(const Term &T, ArrayRef<Values> Operands);
  const Node *mayMakePoison(StringRef Name);
  const Node *dependsOnLeft(StringRef Name);
  Values freeSignOfZero(const Values &Value, const Node *If);
  Values compute(const Term &T, ArrayRef<Values> Operands, const Flags &Set);
  void checkNoUndef(const IntrinsicInfo &Callee, ArrayRef<Values> Operands,
                    const Values &Returned);
  void addPoisonOfFlags(const Term &P, ArrayRef<Values> Operands,
                        Values &Value);
  const Node *getPosition(const Term &P);
  Values buildMatched(const Term &P);
  Values readInPattern(const Term &P);
  Values buildResult(const Term &E, const Flags &Set);

  const Model &M;
  TypeBinding Types;
  std::string Obstacle;
  /// What each use in the result sees of a value that the pattern names.
  DenseMap<const Term *, Values> Shared;
  /// All that those uses see of each term of the pattern, directly or not.
  DenseMap<const Term *, SmallVector<Values, 1>> Readings;
  StringMap<Values> Answers;
  /// The terms of the pattern that have been built since the last start.
  DenseMap<const Term *, Values> Built;
  /// The result uses the value that is being built.
  bool IsReused = false;
  /// Of the calls that have been built since it was last reset.
  const Node *BreaksNoUndef = C.getBool(false);
};

} // namespace llvm::isem

#endif // ISEM_TOOLS_ISEM_PROVE_OBLIGATION_H
