//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes the rules that fold a call of constants from its meaning.
///
//===----------------------------------------------------------------------===//

#include "Folds/Provable.h"
#include "Folds/RuleSteps.h"
#include "Term/Computable.h"
#include "Term/TermParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// A signature may leave open whether a value is an integer or a float. The
/// rule's limits will test it.
static void takeListedClass(Term &P, const Meaning &Read, unsigned Position) {
  P.Type.Classes = 0;
  for (const Overload &Types : Read.Overloads)
    P.Type.Classes |= Types[Position].Classes;
}

static Helper makeHelper(const IntrinsicInfo &I, const Meaning &Read,
                         const Term &Call) {
  Helper H;
  H.Name = "Meaning";
  H.Spelling = "the meaning of " + I.Name;
  H.IsWrittenOut = true;
  H.Where = Read.Where;
  H.Result = Call.Type;
  Definition &D = H.Formula.emplace(Read);
  D.Domain = Read.FoldsIf;
  for (auto [Parameter, Operand] : zip_equal(D.Parameters, Call.Operands)) {
    Parameter.Name = Operand.Name;
    H.Parameters.push_back(
        {Operand.Name, Operand.Type.Classes == TypeFacts::FP});
  }
  return H;
}

static bool isOfOneClass(const Term *P) {
  return P->Type.Classes == TypeFacts::Int || P->Type.Classes == TypeFacts::FP;
}

std::optional<Fold> isem::makeConstantFold(StringRef Name,
                                           const IntrinsicInfo &I,
                                           const Meaning &Read,
                                           Vocabulary &Terms,
                                           RecordReader &Reader) {
  if (I.TargetPrefix.empty() || !I.Sig.at(0) || I.Sig.Params.empty() ||
      I.Resolved.hasSideEffects() || I.isConvergent() ||
      !I.Resolved.getMemory().doesNotAccessMemory()) {
    if (!givesWayToFork(Reader, I, Name))
      Reader.error("only a pure target intrinsic with operands is folded from "
                   "its meaning, so " +
                   I.Name + " cannot have CheckedAgainst");
    return std::nullopt;
  }
  Fold Rule;
  Rule.Name = Name;
  Rule.Root.Kind = &I;
  SmallVector<std::string> Literals;
  for (auto [Index, Parameter] : enumerate(Read.Parameters)) {
    Term &Operand = Rule.Root.Operands.emplace_back();
    Operand.Name =
        Parameter.Name.empty() ? "unused." + utostr(Index) : Parameter.Name;
    Operand.Kind = ConstantSpec{ConstantSpec::Kind::Literal, 0, 0, "Literal"};
    Rule.Value.Operands.emplace_back().Name = Operand.Name;
    Literals.emplace_back("Literal");
  }
  solvePattern(Rule.Root, Reader);
  takeListedClass(Rule.Root, Read, 0);
  for (auto [Index, Operand] : enumerate(Rule.Root.Operands))
    takeListedClass(Operand, Read, Index + 1);
  if (Reader.ok() && !all_of(Rule.Root.preorder(), isOfOneClass))
    Reader.error("to be folded, each type of a meaning must be either integers "
                 "or floating-point numbers");
  if (!Reader.ok())
    return std::nullopt;

  Helper &H = Terms.Helpers.emplace_back(makeHelper(I, Read, Rule.Root));
  checkComputable(H, Reader);
  if (Reader.ok() && leavesEveryResultOpen(Read))
    Reader.error("the meaning leaves every result open, so no call of " +
                 I.Name + " can be folded from it");
  Rule.Value.Kind = &H;
  Rule.Value.Type = Rule.Root.Type;
  Rule.AllowsStrictFP = Reader.getBit("IsExact") ||
                        none_of(Rule.Root.preorder(), [](const Term *P) {
                          return P->Type.Classes == TypeFacts::FP;
                        });
  Rule.PatternSpelling =
      "(int_" + I.Enumerator + " " + join(Literals, ", ") + ")";
  Rule.ResultSpelling = "its meaning";
  Rule.Spelling = "Meaning<" + Rule.PatternSpelling + ">";
  Rule.Reason = "Checked against " + Reader.getText("CheckedAgainst") + ".";
  Rule.Where = Read.Where;
  Rule.Position = Reader.getDef().getID();
  Rule.IsFromMeaning = true;
  // The term may be wrong for the types of the intrinsic's other meanings.
  Meanings Alone;
  Alone.ByIntrinsic[&I] = {Read};
  limitTypes(Rule, Alone);
  return Reader.ok() ? std::optional(Rule) : std::nullopt;
}
