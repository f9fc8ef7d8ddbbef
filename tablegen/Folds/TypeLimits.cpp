//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps a rule to the types at which it can be proved.
///
//===----------------------------------------------------------------------===//

#include "Folds/Provable.h"
#include "Term/Query.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Row = TypeLimit::value_type;

static unsigned getSize(const TypeFacts &Type) {
  return std::max(Type.NumElements.value_or(0), 1U);
}

static bool has(ArrayRef<TypeFacts> List, const TypeFacts &Type) {
  return any_of(List, [&](const TypeFacts &Each) {
    return Each.Element == Type.Element;
  });
}

static bool has(ArrayRef<unsigned> List, unsigned Size) {
  return is_contained(List, Size);
}

template <typename T>
static bool isSubset(const std::vector<T> &A, const std::vector<T> &B) {
  return all_of(A, [&](const T &Each) { return has(B, Each); });
}

template <typename T>
static void unite(std::vector<T> &A, const std::vector<T> &B) {
  for (const T &Each : B)
    if (!has(A, Each))
      A.push_back(Each);
}

/// Makes \p A stand for \p B too, if they differ in no more than one list.
static bool merge(Row &A, const Row &B) {
  auto Differ = [](const auto &X, const auto &Y) {
    return X.size() != Y.size() || !isSubset(X, Y);
  };
  unsigned Differences = 0;
  for (auto [X, Y] : zip_equal(A, B))
    Differences += Differ(X.Elements, Y.Elements) + Differ(X.Sizes, Y.Sizes);
  if (Differences > 1)
    return false;
  for (auto [X, Y] : zip_equal(A, B)) {
    unite(X.Elements, Y.Elements);
    unite(X.Sizes, Y.Sizes);
  }
  return true;
}

/// Whether \p Rule only moves values of \p Type about. A proof for i32 and
/// float then serves for each element of any type, since the few values of a
/// counterexample could be renamed to numbers of those two. With \p BySize it
/// is about the values of that size, of which a whole vector is one such
/// number.
static bool isOnlyMoved(const TermType &Type, const Fold &Rule,
                        const Meanings &Known, bool BySize = false) {
  auto MovesAnyType = [&](const IntrinsicInfo &Callee) {
    std::vector<TypeFacts> Tried;
    for (const Meaning &Each : Known.of(Callee)) {
      if (!Each.MovesAnyType)
        return false;
      for (const Overload &Types : Each.Overloads)
        Tried.push_back(Types.front());
    }
    return isSubset<TypeFacts>(
        {{TypeFacts::Int, "i32", 0, false}, {TypeFacts::FP, "float", 0, false}},
        Tried);
  };
  auto Moves = [&](const Term &T) {
    if (T.getCallee())
      return MovesAnyType(*T.getCallee());
    if (T.getOp())
      return T.getOp()->has(TermOperator::StandsForMany);
    return T.getConstant() ? T.getConstant()->getClasses() == TypeFacts::Any
                           : !T.getHelper();
  };
  auto AsksOfAnyType = [&](const Term &Answer) {
    const Query &Q = *Answer.getQuery();
    return Q.Types == "b. T" ||
           (Q.Types == "w. T" && (!Q.Fit || convertsAnySize(Rule.Root)));
  };
  auto IsOfType = [&](const Term &T) {
    return BySize ? T.Type.hasShapeOf(Type) : T.Type.hasElementOf(Type);
  };
  return (BySize || Type.Element.empty()) &&
         all_of(Rule.getTerms(), [&](const Term *T) {
           if (!IsOfType(*T))
             return none_of(T->Operands, IsOfType) || Moves(*T);
           return Moves(*T) && (BySize || T->Match.OneOfTypes.empty()) &&
                  all_of(T->Match.Answers, AsksOfAnyType);
         });
}

bool isem::convertsAnySize(const Term &Pattern) {
  return any_of(Pattern.preorder(), [](const Term *P) {
    return P->getOp() && P->getOp()->has(TermOperator::StandsForMany) &&
           P->getOp()->IsCast && !P->Operands.front().Type.NumElements;
  });
}

/// A meaning lists every way to give each overloaded type one of its elements
/// and one of its sizes, and so is one row.
static TypeLimit getListedTypes(const Term &Call, const Fold &Rule,
                                const Meanings &Known) {
  const Signature &Sig = Call.getCallee()->Sig;
  TypeLimit Rows;
  for (const Meaning &Each : Known.of(*Call.getCallee())) {
    Row Listed;
    for (unsigned Place = 0; Place <= Call.Operands.size(); ++Place) {
      const TermType &Type = Place ? Call.Operands[Place - 1].Type : Call.Type;
      if (!Sig.at(Place) || !Sig.at(Place)->IsOverloaded ||
          isOnlyMoved(Type, Rule, Known))
        continue;
      TypeChoice &Choice = Listed.emplace_back(TypeChoice{Type, {}, {}});
      for (const Overload &Types : Each.Overloads)
        if (Type.includes(Types[Place])) {
          unite(Choice.Elements, {Types[Place]});
          unite(Choice.Sizes, {getSize(Types[Place])});
        }
    }
    if (none_of(Listed, [](const TypeChoice &C) { return C.Sizes.empty(); }) &&
        none_of(Rows, [&](Row &Earlier) { return merge(Earlier, Listed); }))
      Rows.push_back(std::move(Listed));
  }
  return Rows;
}

/// What the prover tries for the types that no call's meaning decides.
static Row getUnlistedTypes(const Fold &Rule, const Meanings &Known) {
  std::vector<const Term *> Parts = Rule.Root.preorder();
  std::vector<TermType> Decided;
  for (const Term *P : Parts)
    if (P->getCallee()) {
      Decided.push_back(P->Type);
      for (const Term &Operand : P->Operands)
        Decided.push_back(Operand.Type);
    }
  Row Tried;
  for (const Term *P : Parts) {
    TypeChoice &Choice = Tried.emplace_back(TypeChoice{P->Type, {}, {}});
    if (none_of(Decided, [&](auto &T) { return T.hasElementOf(P->Type); }) &&
        !isOnlyMoved(P->Type, Rule, Known))
      copy_if(getCommonElements(), std::back_inserter(Choice.Elements),
              [&](const TypeFacts &T) { return T.Classes & P->Type.Classes; });
    if (none_of(Decided, [&](auto &T) { return T.hasShapeOf(P->Type); }))
      Choice.Sizes = {1};
    Decided.push_back(P->Type);
  }
  return Tried;
}

/// Drops each list that the pattern or one of \p Tested already settles.
static void dropSettled(Row &Choices, const Term &Pattern, Row Tested) {
  for (const Term *P : Pattern.preorder())
    Tested.push_back({P->Type, P->Match.OneOfTypes, {}});
  auto Settles = [](const auto &Known, const auto &Wanted) {
    return !Known.empty() && isSubset(Known, Wanted);
  };
  for (TypeChoice &C : Choices) {
    for (const TypeChoice &Other : Tested) {
      if (!C.Type.Element.empty() || (Other.Type.hasElementOf(C.Type) &&
                                      Settles(Other.Elements, C.Elements)))
        C.Elements.clear();
      if (C.Type.NumElements ||
          (Other.Type.hasShapeOf(C.Type) && Settles(Other.Sizes, C.Sizes)))
        C.Sizes.clear();
    }
    Tested.push_back(C);
  }
  erase_if(Choices, [](const TypeChoice &C) {
    return C.Elements.empty() && C.Sizes.empty();
  });
}

std::vector<TypeFacts> isem::getCommonElements() {
  std::vector<TypeFacts> Common;
  for (unsigned Width = 1; Width <= 64; ++Width)
    Common.push_back({TypeFacts::Int, "i" + utostr(Width), 0, false});
  Common.push_back({TypeFacts::Int, "i128", 0, false});
  for (const char *Name : {"half", "bfloat", "float", "double"})
    Common.push_back({TypeFacts::FP, Name, 0, false});
  return Common;
}

void isem::limitTypes(Fold &Rule, const Meanings &Known) {
  Row Tested;
  auto Add = [&](TypeLimit Rows) {
    // A shorter list takes the place of one that is already tested.
    if (Rows.size() == 1)
      for (const TypeChoice &C : Rows.front())
        for (TypeChoice &Old : Tested)
          if (Old.Type.hasElementOf(C.Type) && !C.Elements.empty() &&
              isSubset(C.Elements, Old.Elements))
            Old.Elements = C.Elements;
    for (Row &Choices : Rows) {
      for (TypeChoice &C : Choices)
        if (convertsAnySize(Rule.Root) &&
            isOnlyMoved(C.Type, Rule, Known, /*BySize=*/true))
          C.Sizes.clear();
      dropSettled(Choices, Rule.Root, Tested);
    }
    if (Rows.size() == 1)
      append_range(Tested, Rows.front());
    else if (none_of(Rows, [](const Row &Choices) { return Choices.empty(); }))
      Rule.Limits.push_back(std::move(Rows));
  };
  bool AllHaveMeanings = true;
  for (const Term *T : Rule.getTerms())
    if (T->getCallee() && Known.of(*T->getCallee()).empty())
      AllHaveMeanings = false;
    else if (T->getCallee())
      Add(getListedTypes(*T, Rule, Known));
  if (AllHaveMeanings)
    Add({getUnlistedTypes(Rule, Known)});
  if (!Tested.empty())
    Rule.Limits.push_back({std::move(Tested)});
}

bool isem::followsFromOtherTypes(const Fold &Rule, const TypeBinding &Types,
                                 const Meanings &Known) {
  return any_of(Rule.Root.preorder(), [&](const Term *P) {
    return P->Type.Classes != TypeFacts::Pointer &&
           !is_contained({"", "i32", "float"}, Types.get(P->Type).Element) &&
           isOnlyMoved(P->Type, Rule, Known);
  });
}

bool isem::isWithinLimits(const Fold &Rule, const TypeBinding &Types) {
  auto Fits = [&](const TypeChoice &C) {
    TypeFacts Fixed = Types.get(C.Type);
    return (C.Elements.empty() || has(C.Elements, Fixed)) &&
           (C.Sizes.empty() || has(C.Sizes, getSize(Fixed)));
  };
  return all_of(Rule.Limits, [&](const TypeLimit &Rows) {
    return any_of(Rows, [&](const Row &R) { return all_of(R, Fits); });
  });
}
