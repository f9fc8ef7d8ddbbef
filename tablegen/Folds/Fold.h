//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A fold rule, checked and typed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLD_H
#define ISEM_TABLEGEN_FOLDS_FOLD_H

#include "Folds/Family.h"
#include "Target/TargetInfo.h"
#include "Term/Meaning.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::isem {

/// What one type of a rule may be. An empty list asks nothing.
struct TypeChoice {
  TermType Type;
  std::vector<TypeFacts> Elements;
  /// Of a vector, or 1 for a scalar.
  std::vector<unsigned> Sizes;

  bool operator==(const TypeChoice &Other) const {
    return Type == Other.Type && Elements == Other.Elements &&
           Sizes == Other.Sizes;
  }
};

/// It is met by types that fit all the choices of any one row.
using TypeLimit = std::vector<std::vector<TypeChoice>>;

struct TermScope;

struct Fold {
  enum class Action { Replace, SetOperand, Erase };

  std::string Name;
  Term Root;
  Condition When;
  /// Calls of predicates.
  std::vector<Term> Guards;
  /// They keep the rule to the types at which it can be proved.
  std::vector<TypeLimit> Limits;

  Action Does = Action::Replace;
  /// For SetOperand.
  unsigned Operand = 0;
  Term Value;
  /// With SetOperand, Value is a mask of the operand's bits that are read.
  bool DemandsBits = false;
  /// Set if the root is a family's call. Value is then one too.
  const Family *Of = nullptr;
  /// Value has the family's absent operand, and so is a call of the sibling.
  bool DropsOperand = false;
  bool CopiesFlags = false;
  /// The inner calls that must have a flag too for it to be copied.
  std::vector<std::string> FlagSources;

  bool AllowsStrictFP = false;
  bool AllowsCycle = false;
  /// For some of the names, a number as text, or the attributes of a parameter.
  std::map<std::string, std::string> Example;
  std::map<std::string, TypeFacts> ExampleTypes;

  /// As a record would write them.
  std::string PatternSpelling, ResultSpelling, Spelling;
  std::string Reason;
  /// Why the rule needs no proof. Empty unless a Waiver names it.
  std::string WaivedBecause;
  Origin Where;
  /// Higher for a rule that is written later.
  unsigned Position = 0;
  /// Made from a Reads fact.
  bool IsFromReads = false;
  /// Made from a meaning, to fold a call of constants.
  bool IsFromMeaning = false;

  /// The first of the target's calls that are nearest to the root, and how far
  /// below the root it is. The rule is tried when that call is visited.
  std::pair<const Term *, unsigned> findCall() const;
  const IntrinsicInfo &getCallee() const {
    return *findCall().first->getCallee();
  }
  bool startsAtUser() const { return findCall().second; }
  /// Every term of the pattern, and then of the result.
  std::vector<const Term *> getTerms() const;
  /// Whether the rule can match a call and still leave it alone.
  bool mayDecline() const;
  bool fitsNoType() const {
    return any_of(Limits, [](const TypeLimit &Rows) { return Rows.empty(); });
  }
};

struct FoldModel {
  FoldModel(const TargetInfo &Target, const Vocabulary &Terms)
      : Target(Target), Terms(Terms) {}

  const TargetInfo &Target;
  const Vocabulary &Terms;
  std::deque<Family> Families;
  /// Grouped by intrinsic, each group in the order in which it is tried.
  std::vector<Fold> Rules;
  /// The intrinsics whose rules take the place of a backend's own folds.
  std::vector<const IntrinsicInfo *> FullyFolded;
  /// Those of which a fork has withdrawn every rule that the project wrote.
  DenseSet<const IntrinsicInfo *> Abandoned;
  /// Those whose result is the same in all lanes, and those that LLVM takes to
  /// be.
  std::vector<const IntrinsicInfo *> AlwaysUniform, UniformToLLVM;
  /// The calls that LLVM's constant folder gets wrong. They have no results.
  std::vector<Fold> WrongFolds;
  /// The intrinsics of which it must leave every call alone.
  std::vector<const IntrinsicInfo *> NeverFolded;

  /// The family that \p Call stands for, or null.
  const Family *findFamily(const IntrinsicInfo *Call) const;
};

/// Adds the families to \p Scope too, since meanings and rules name them.
void readFamilies(RecordSet &Records, TermScope &Scope, FoldModel &M);
void readFolds(RecordSet &Records, TermScope &Scope, const Meanings &Known,
               FoldModel &M);
/// \p Members are the intrinsics that are in the table of wrong folds.
void readWrongFolds(RecordSet &Records, TermScope &Scope,
                    ArrayRef<const IntrinsicInfo *> Members, FoldModel &M);
/// Finds the rules that would fire for ever.
FindingList checkFoldsMakeProgress(const FoldModel &M);
void emitFolds(const FoldModel &M, raw_ostream &OS);
void emitWrongConstantFolds(const FoldModel &M, raw_ostream &OS);

/// What the name of a rule that is made for \p I starts with.
std::string getStem(const IntrinsicInfo &I);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLD_H
