//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Decides what generated code can work out of a formula.
///
//===----------------------------------------------------------------------===//

#include "Term/Computable.h"
#include "Support/RecordReader.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::isem;

/// Whether \p Root rests on a choice, or on what the compiler cannot know.
static bool isOpen(const Term &Root, const StringSet<> &Open) {
  return any_of(Root.preorder(), [&](const Term *T) {
    if (const Helper *H = T->getHelper(); H && H->Formula)
      return isOpen(H->Formula->Value, {});
    return T->getTest() || T->getUnknown() ||
           (T->getOp() && T->getOp()->has(TermOperator::Chooses)) ||
           Open.contains(T->Name) ||
           (T->getConstant() && !T->getConstant()->isNumber());
  });
}

std::vector<Branch> isem::getBranches(const Definition &D) {
  std::vector<Branch> Branches;
  StringSet<> Open;
  auto KeepIfKnown = [&](const Term &Part) -> const Term * {
    if (D.WorksByElement || !isOpen(Part, Open))
      return &Part;
    for (const Term *Skipped : Part.preorder())
      if (!Skipped->Name.empty() && !Skipped->isVariable())
        Open.insert(Skipped->Name);
    return nullptr;
  };
  const Term *T = &D.Value;
  for (; T->getOp() && T->getOp()->Name == "select" &&
         KeepIfKnown(T->Operands[0]);
       T = &T->Operands[2])
    Branches.push_back({&T->Operands[0], KeepIfKnown(T->Operands[1])});
  Branches.push_back({nullptr, KeepIfKnown(*T)});
  return Branches;
}

bool isem::leavesEveryResultOpen(const Definition &D) {
  return none_of(getBranches(D), [](Branch B) { return B.Value; });
}

bool isem::seesWholeVectors(const Definition &D) {
  return !D.WorksByElement &&
         (any_of(
              D.Value.preorder(),
              [](const Term *T) { return T->getOp() && T->getOp()->Expand; }) ||
          any_of(D.Parameters, [&](const Term &Parameter) {
            return !Parameter.Type.hasShapeOf(D.Value.Type);
          }));
}

const TermOperator *isem::getReduction(const Term &T) {
  StringRef Name = T.getOp()->Name;
  return findOperator(Name == "sum_of_elements" ? "add"
                      : Name == "all_elements"  ? "all"
                      : Name == "any_element"   ? "any"
                                                : "");
}

const Term *isem::findVectorIn(const Term &Part, const Definition &D) {
  for (const Term *T : Part.preorder())
    if (T->isVariable() && T->Type.hasShapeOf(Part.Type) &&
        any_of(D.Parameters, [&](const Term &P) { return P.Name == T->Name; }))
      return T;
  return nullptr;
}

namespace {

/// Follows a formula in the order in which its code would run.
class Checker {
public:
  explicit Checker(const Definition &D) : D(D), IsWhole(seesWholeVectors(D)) {}

  /// The first reason why there can be no code, or nothing.
  std::string findProblem(ArrayRef<Term> Domain) {
    for (const Term &Test : Domain)
      check(Test, {});
    for (auto [If, Value] : getBranches(D))
      for (const Term *Part : {If, Value})
        if (Part)
          check(*Part, {});
    return Problem;
  }

private:
  /// The element that is being computed: a fixed one, or else the loop's, or
  /// else that of the result.
  struct Place {
    std::optional<int64_t> Index;
    const Term *Loop = nullptr;
  };

  void refuse(const Twine &What) {
    if (Problem.empty())
      Problem = What.str();
  }
  void checkOfVector(const Term &T, Place At);
  void check(const Term &T, Place At);

  const Definition &D;
  bool IsWhole;
  std::string Problem;
  /// The names that stand for one element of a vector.
  StringMap<Place> Elements;
};

} // namespace

void Checker::checkOfVector(const Term &T, Place At) {
  if (T.getOp()->Name == "element_index")
    return;
  if (T.Operands.empty())
    return refuse("generated code cannot compute this " + T.getOp()->Name);
  const Term &Vector = T.Operands.front();
  if (getReduction(T)) {
    if (!findVectorIn(Vector, D))
      refuse(T.getOp()->Name + " must be of an operand's elements");
    return check(Vector, {std::nullopt, &T});
  }
  // An index past the end would need a test.
  const ConstantSpec *Index = T.Operands.back().getConstant();
  if (T.getOp()->Name != "element" || !Index ||
      uint64_t(Index->Int) >= std::max(Vector.Type.NumElements.value_or(0), 1U))
    return refuse("generated code cannot compute this " + T.getOp()->Name);
  check(Vector, {Index->Int, At.Loop});
}

void Checker::check(const Term &T, Place At) {
  if (T.isVariable()) {
    auto Known = Elements.find(T.Name);
    if (Known == Elements.end())
      return;
    auto [Index, Loop] = Known->second;
    if (Index != At.Index || (Loop != At.Loop && (Loop || !Index)))
      refuse("$" + T.Name + " is used for more than one element");
    return;
  }
  if (T.getConstant()) {
    if (!T.getConstant()->isNumber() || !T.getConstant()->isOneValue())
      refuse(T.getConstant()->Spelling + " is not a number");
  } else if (T.getOp() && T.getOp()->Expression.empty()) {
    if (!IsWhole)
      return refuse("generated code cannot compute " + T.getOp()->Name);
    checkOfVector(T, At);
  } else if (T.getOp() || (T.getHelper() && T.getHelper()->Formula)) {
    // A helper's domain is asked only where a rule calls it.
    if (const Helper *H = T.getHelper(); H && H->Formula)
      refuse(Checker(*H->Formula).findProblem({}));
    for (const Term &Operand : T.Operands)
      check(Operand, At);
  } else {
    refuse("the compiler cannot know " +
           (T.getTest() ? T.getTest()->spell() : T.getUnknown()->Name));
  }
  if (IsWhole && !T.Name.empty() && (At.Loop || T.Type.NumElements != 0U))
    Elements[T.Name] = At;
}

void isem::checkComputable(const Helper &H, RecordReader &Reader) {
  if (!H.Formula || !Reader.ok())
    return;
  std::string Problem = Checker(*H.Formula).findProblem(H.Formula->Domain);
  if (!Problem.empty())
    Reader.error("a rule cannot use " + H.Spelling + ": " + Problem);
}
