//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the types in a term by unification. Elements and shapes are separate
/// variables, and a cast relates the widths of two elements.
///
//===----------------------------------------------------------------------===//

#include "Support/RecordReader.h"
#include "Target/IntrinsicInfo.h"
#include "Term/TermParser.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// The two variables of a type.
struct Slot {
  unsigned Element;
  unsigned Shape;
};

struct Slots {
  /// Empty unless there is exactly one.
  std::optional<Slot> Result;
  std::vector<Slot> Params;
};

class TypeSolver {
public:
  /// Each message starts with \p Preface.
  TypeSolver(ArrayRef<const Term *> Written, RecordReader &Reader,
             StringRef Preface)
      : Written(Written), Reader(Reader), Preface(Preface) {
    fresh({});
  }

  Slot freshSlot(const TypeFacts &Known) {
    return {fresh(Known), fresh(Known)};
  }
  Slots instantiate(const Signature &Sig);
  /// \p Place is the position in words.
  void visit(Term &T, std::optional<Slot> Position,
             const Twine &Place = "its place");
  /// Says that the element of a visited term is given from outside.
  void anchor(const Term &T) { Anchors.push_back(T.Type.ElementId); }
  /// Call it after all visits, and then settle() each term.
  void relateWidths();
  void settle(Term &T, bool MustFollow);

private:
  /// The width of To is that of From, times two to the power of Shift.
  struct WidthRelation {
    unsigned To, From;
    int Shift;
  };

  unsigned fresh(const TypeFacts &Known) {
    Facts.push_back(Known);
    Equal.grow(Facts.size());
    return Facts.size() - 1;
  }
  TypeFacts &factsOf(unsigned Id) { return Facts[Equal.findLeader(Id)]; }
  TermType resolve(Slot S);
  bool unify(Slot A, Slot B);
  Slots instantiate(const Definition &Formula);
  Slots instantiate(const Term &T);
  void checkOperands(const Term &T, const Slots &Types);
  bool relate(const WidthRelation &R);

  /// The terms in the order in which the record has them.
  SmallVector<const Term *> Written;
  RecordReader &Reader;
  StringRef Preface;
  std::vector<TypeFacts> Facts;
  IntEqClasses Equal;
  StringMap<Slot> Named;
  std::vector<WidthRelation> Relations;
  std::vector<unsigned> Anchors;
  /// By the leader of To. From is an anchor.
  DenseMap<unsigned, WidthRelation> Derived;
};

} // namespace

TermType TypeSolver::resolve(Slot S) {
  TermType Type;
  Type.narrowElement(factsOf(S.Element));
  Type.narrowShape(factsOf(S.Shape));
  Type.ElementId = Equal.findLeader(S.Element);
  Type.ShapeId = Equal.findLeader(S.Shape);
  if (auto Found = Derived.find(Type.ElementId);
      Found != Derived.end() && Found->second.From != Type.ElementId) {
    Type.WidthOf = Found->second.From;
    Type.WidthShift = Found->second.Shift;
  }
  return Type;
}

bool TypeSolver::unify(Slot A, Slot B) {
  TypeFacts Element = factsOf(A.Element);
  TypeFacts Shape = factsOf(A.Shape);
  if (!Element.narrowElement(factsOf(B.Element)) ||
      !Shape.narrowShape(factsOf(B.Shape)))
    return false;
  Facts[Equal.join(A.Element, B.Element)] = Element;
  Facts[Equal.join(A.Shape, B.Shape)] = Shape;
  return true;
}

Slots TypeSolver::instantiate(const Signature &Sig) {
  SmallVector<Slot> Overloaded;
  for (const TypeFacts &Known : Sig.Overloads)
    Overloaded.push_back(freshSlot(Known));
  auto Instantiate = [&](const TypeSpec &Spec) -> Slot {
    return {Spec.ElementFrom ? Overloaded[*Spec.ElementFrom].Element
                             : fresh(Spec.Facts),
            Spec.ShapeFrom ? Overloaded[*Spec.ShapeFrom].Shape
                           : fresh(Spec.Facts)};
  };
  Slots Types;
  transform(Sig.Params, std::back_inserter(Types.Params), Instantiate);
  if (const TypeSpec *Result = Sig.at(0))
    Types.Result = Instantiate(*Result);
  return Types;
}

Slots TypeSolver::instantiate(const Definition &Formula) {
  unsigned Shape = fresh({});
  DenseMap<unsigned, unsigned> Renamed;
  auto Instantiate = [&](const Term &T) -> Slot {
    unsigned &Element = Renamed[T.Type.ElementId];
    if (!Element)
      Element = fresh(T.Type);
    return {Element, Shape};
  };
  Slots Types;
  transform(Formula.Parameters, std::back_inserter(Types.Params), Instantiate);
  Types.Result = Instantiate(Formula.Value);
  return Types;
}

Slots TypeSolver::instantiate(const Term &T) {
  if (T.isInstruction())
    return instantiate(T.getCallee() ? T.getCallee()->Sig : T.getOp()->Sig);
  if (T.getHelper() && T.getHelper()->Formula)
    return instantiate(*T.getHelper()->Formula);

  TypeFacts Known;
  if (T.getConstant())
    Known.Classes = T.getConstant()->getClasses();
  if (T.getTest())
    Known = {TypeFacts::Int, "i1", {}, false};
  bool IsWhole = T.getUnknown() && T.getUnknown()->TakesWholeVectors;
  if (IsWhole)
    Known.NumElements = 0;
  Slot Result = freshSlot(Known);
  Slots Types{Result, {}};
  while (Types.Params.size() != T.Operands.size())
    Types.Params.push_back({fresh({}), IsWhole ? fresh({}) : Result.Shape});
  return Types;
}

void TypeSolver::checkOperands(const Term &T, const Slots &Types) {
  auto IsImmArg = [&](unsigned I) {
    return T.getCallee() && T.getCallee()->isImmArg(I);
  };
  for (auto [I, Operand] : enumerate(T.Operands)) {
    StringRef Name = T.getCallee() ? T.getCallee()->Name
                     : T.getOp()   ? T.getOp()->Name
                                   : StringRef();
    if (Operand.Match.SwapsWithNext &&
        (!resolve(Types.Params[I]).isSameAs(resolve(Types.Params[I + 1])) ||
         IsImmArg(I) != IsImmArg(I + 1)))
      Reader.error("EitherOrder needs two operands of one type, and operands " +
                   Twine(I) + " and " + Twine(I + 1) + " of " + Name +
                   " may differ");
    bool IsNotNumber =
        Operand.getConstant() && !Operand.getConstant()->isNumber() &&
        Operand.getConstant()->K != ConstantSpec::Kind::AnyConstant;
    if (IsImmArg(I) && (Operand.isInstruction() || IsNotNumber))
      Reader.error(Preface + "operand " + Twine(I) + " of " + Name +
                   " is an ImmArg, and so always a number");
  }
}

static std::string getOperation(const Term &T) {
  return T.getCallee()    ? T.getCallee()->Name
         : T.getUnknown() ? T.getUnknown()->Name
                          : T.getWord();
}

static std::string describe(const Term &T) {
  if (T.getConstant())
    return T.getConstant()->Spelling;
  if (T.getTest())
    return T.getTest()->spell();
  if (T.isVariable())
    return T.Name.empty() ? "a value" : "$" + T.Name;
  return "the result of " + getOperation(T);
}

void TypeSolver::visit(Term &T, std::optional<Slot> Position,
                       const Twine &Place) {
  Slot Type = Position ? *Position : freshSlot({});
  Slots Types = instantiate(T);
  checkOperands(T, Types);
  for (auto [Index, Operand, Param] : enumerate(T.Operands, Types.Params))
    visit(Operand, Param, "operand " + Twine(Index) + " of " + getOperation(T));

  // Source says why T has the type Own. Without a Cure, a cast is offered.
  auto Require = [&](Slot Own, const Twine &Source,
                     const std::string &Cure = "") {
    if (unify(Type, Own))
      return;
    TermType Have = resolve(Own), Want = resolve(Type);
    reportAt(T, Written,
             Preface + describe(T) + " is " + Have.spell() + Source + ", but " +
                 Place + " takes " + Want.spell() +
                 (Cure.empty() ? suggestCast(T, Have, Want) : "; " + Cure),
             Reader);
  };
  if (Types.Result)
    Require(*Types.Result, "");
  else if (Position)
    Reader.error((T.getCallee() ? T.getCallee()->Name : T.getOp()->Name) +
                 " does not return a single value");
  else
    Type = freshSlot({TypeFacts::Other, "", 0, false});

  using Relation = TermOperator::Relation;
  if (T.getOp() && (T.getOp()->Widths == Relation::SameWidth ||
                    T.getOp()->Widths == Relation::HalfWidth)) {
    int Shift = T.getOp()->Widths == Relation::HalfWidth;
    Relations.push_back({Type.Element, Types.Params[0].Element, -Shift});
    Relations.push_back({Types.Params[0].Element, Type.Element, Shift});
  }
  if (!T.Match.Flags.empty() &&
      !(T.getOp() && StringRef(T.getOp()->Opcode).starts_with("fcmp")))
    Require(freshSlot({TypeFacts::FP, "", {}, false}), " by its flags",
            "take the HasFlags away");
  Require(freshSlot(T.Required), " by the type around it",
          "change or remove that type");
  if (!T.Name.empty())
    Require(Named.try_emplace(T.Name, Type).first->second, " elsewhere");
  if (!T.Match.SharedType.empty())
    Require(Named.try_emplace("#" + T.Match.SharedType, Type).first->second,
            " in the result");
  T.Type.ElementId = Type.Element;
  T.Type.ShapeId = Type.Shape;
}

/// Returns whether it learned something.
bool TypeSolver::relate(const WidthRelation &R) {
  TypeFacts &To = factsOf(R.To);
  if (!To.Element.empty() || To.Classes != TypeFacts::Int)
    return false;
  if (std::optional<ScalarType> From = ScalarType::of(factsOf(R.From))) {
    unsigned Width = R.Shift < 0 ? From->Width / 2 : From->Width << R.Shift;
    To.Element = "i" + utostr(std::max(Width, 1U));
    return true;
  }
  auto From = Derived.find(Equal.findLeader(R.From));
  if (From == Derived.end())
    return false;
  WidthRelation Chained{R.To, From->second.From, From->second.Shift + R.Shift};
  return Derived.try_emplace(Equal.findLeader(R.To), Chained).second;
}

void TypeSolver::relateWidths() {
  for (unsigned Anchor : Anchors) {
    unsigned Leader = Equal.findLeader(Anchor);
    Derived[Leader] = {Leader, Leader, 0};
  }
  while (any_of(Relations, [&](const WidthRelation &R) { return relate(R); })) {
  }
}

void TypeSolver::settle(Term &T, bool MustFollow) {
  for (Term &Operand : T.Operands)
    settle(Operand, MustFollow);
  T.Type = resolve({T.Type.ElementId, T.Type.ShapeId});
  // An answer that has the type of its subject learns what that has.
  for (Term &Answer : T.Match.Answers)
    if (Answer.Type.ElementId)
      Answer.Type = T.Type;
  std::optional<ScalarType> Fixed = ScalarType::of(T.Type);
  if (T.getConstant() && Fixed && !T.getConstant()->fitsInWidth(Fixed->Width))
    Reader.error(Preface + T.getConstant()->Spelling + " does not fit in " +
                 T.Type.Element);
  if (MustFollow && Reader.ok() && !Fixed &&
      !Derived.contains(T.Type.ElementId))
    reportAt(T, Written,
             "nothing says what type " + describe(T) +
                 " has; write it as in (i32 ...)",
             Reader);
  if (!T.getOp() || T.Operands.empty() || !Fixed)
    return;
  const TermType &Operand = T.Operands.front().Type;
  if (std::optional<ScalarType> From = ScalarType::of(Operand);
      From && !T.getOp()->allowsWidths(Fixed->Width, From->Width))
    Reader.error(Preface + T.getOp()->Name + " cannot make " + T.Type.Element +
                 " of " + Operand.Element);
}

void isem::solvePattern(Term &Root, RecordReader &Reader) {
  TypeSolver Solver(&Root, Reader, "the rule can never fire: ");
  Solver.visit(Root, std::nullopt);
  Solver.relateWidths();
  Solver.settle(Root, /*MustFollow=*/false);
}

void isem::solveDefinition(Definition &D, const Signature &Sig,
                           RecordReader &Reader) {
  SmallVector<const Term *> Written(make_pointer_range(D.Parameters));
  Written.push_back(&D.Value);
  append_range(Written, make_pointer_range(D.Domain));
  TypeSolver Solver(Written, Reader, "");
  Slots Types = Solver.instantiate(Sig);
  for (auto [Parameter, Type] : zip_equal(D.Parameters, Types.Params)) {
    Solver.visit(Parameter, Type);
    Solver.anchor(Parameter);
  }
  for (Term &Test : D.Domain)
    Solver.visit(Test, Solver.freshSlot({TypeFacts::Int, "i1", {}, false}));
  Solver.visit(D.Value, Types.Result.value_or(
                            Solver.freshSlot({TypeFacts::Int, "", 0, false})));
  if (Types.Result)
    Solver.anchor(D.Value);
  Solver.relateWidths();
  for (Term &T : concat<Term>(D.Parameters, D.Domain))
    Solver.settle(T, /*MustFollow=*/true);
  Solver.settle(D.Value, /*MustFollow=*/true);
}
