//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Type checking of fold rules. A match proves equalities between types, so the
/// pattern is solved by unification. The result may only rely on them.
///
//===----------------------------------------------------------------------===//

#include "Folds/FoldTypes.h"
#include "Folds/Fold.h"
#include "Model/RecordReader.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::isem;

static bool fitsInWidth(const ConstantSpec &C, const TypeFacts &Type) {
  std::optional<unsigned> Width = Type.getIntWidth();
  return C.K != ConstantSpec::Kind::Int || !Width || isIntN(*Width, C.Int) ||
         (C.Int >= 0 && isUIntN(*Width, C.Int));
}

namespace {

/// Finds the types in a pattern. Elements and shapes are separate variables.
class PatternSolver {
public:
  explicit PatternSolver(RecordReader &Reader) : Reader(Reader) { fresh({}); }

  void solve(Term &Root) {
    visit(Root, std::nullopt);
    settle(Root);
  }

private:
  struct Slot {
    unsigned Element;
    unsigned Shape;
  };

  unsigned fresh(const TypeFacts &Known) {
    Facts.push_back(Known);
    Equal.grow(Facts.size());
    return Facts.size() - 1;
  }

  Slot freshSlot(const TypeFacts &Known) {
    return {fresh(Known), fresh(Known)};
  }

  TypeFacts &factsOf(unsigned Id) { return Facts[Equal.findLeader(Id)]; }

  bool unify(Slot A, Slot B) {
    TypeFacts Element = factsOf(A.Element);
    TypeFacts Shape = factsOf(A.Shape);
    if (!Element.narrowElement(factsOf(B.Element)) ||
        !Shape.narrowShape(factsOf(B.Shape)))
      return false;
    Facts[Equal.join(A.Element, B.Element)] = Element;
    Facts[Equal.join(A.Shape, B.Shape)] = Shape;
    return true;
  }

  TermType resolve(Slot T) {
    TermType Type;
    Type.narrowElement(factsOf(T.Element));
    Type.narrowShape(factsOf(T.Shape));
    Type.ElementId = Equal.findLeader(T.Element);
    Type.ShapeId = Equal.findLeader(T.Shape);
    return Type;
  }

  void require(Slot Known, Slot Wanted, const Twine &What) {
    if (!unify(Known, Wanted))
      Reader.error("the rule can never fire: " + What + " is " +
                   resolve(Wanted).spell() + " where " +
                   resolve(Known).spell() + " is expected");
  }

  std::optional<Slot> visitCall(Term &P);
  void visit(Term &P, std::optional<Slot> Position);
  void settle(Term &P);

  RecordReader &Reader;
  std::vector<TypeFacts> Facts;
  IntEqClasses Equal;
  StringMap<Slot> Named;
};

/// Checks an expression against the solved pattern.
class ResultChecker {
public:
  ResultChecker(const Term &Root, RecordReader &Reader)
      : Root(Root), Reader(Reader) {}

  /// \p Expected is null where the context does not fix the type.
  void check(Term &E, const TermType *Expected);
  void checkHelperOperands(const Term &E);
  void checkImmediate(const Term &E, const IntrinsicInfo &Callee,
                      unsigned Operand);

private:
  void checkOperation(Term &E, const Signature &Sig, StringRef Name,
                      const TermType *Expected);
  void checkConstant(Term &E, const TermType *Expected);

  const Term &Root;
  RecordReader &Reader;
};

/// The overloaded types of a call being built, as far as they are known.
class Overloads {
public:
  explicit Overloads(const Signature &Sig)
      : Sig(Sig), Elements(Sig.Overloads.size()), Shapes(Sig.Overloads.size()) {
  }

  /// Learns from a value at \p Spec. False unless it is certain to fit.
  bool bind(const TypeSpec &Spec, const TermType &Actual) {
    if (Spec.IsOpaque || !Sig.getFacts(Spec).includes(Actual))
      return false;
    if (Spec.ElementFrom && !Elements[*Spec.ElementFrom])
      Elements[*Spec.ElementFrom] = &Actual;
    if (Spec.ShapeFrom && !Shapes[*Spec.ShapeFrom])
      Shapes[*Spec.ShapeFrom] = &Actual;
    std::optional<TermType> Wanted = resolve(Spec);
    return Wanted && Wanted->isSameAs(Actual);
  }

  std::optional<TermType> resolve(const TypeSpec &Spec) const {
    TermType Type;
    Type.narrow(Spec.Facts);
    if (Spec.ElementFrom) {
      const TermType *Source = Elements[*Spec.ElementFrom];
      if (!Source)
        return std::nullopt;
      Type.narrowElement(*Source);
      Type.ElementId = Source->ElementId;
    }
    if (Spec.ShapeFrom) {
      const TermType *Source = Shapes[*Spec.ShapeFrom];
      if (!Source)
        return std::nullopt;
      Type.narrowShape(*Source);
      Type.ShapeId = Source->ShapeId;
    }
    return Spec.IsOpaque ? std::nullopt : std::optional(Type);
  }

private:
  const Signature &Sig;
  std::vector<const TermType *> Elements, Shapes;
};

} // namespace

/// Returns the type of the call's result, if it has exactly one.
std::optional<PatternSolver::Slot> PatternSolver::visitCall(Term &P) {
  const IntrinsicInfo &Callee = *P.Callee;
  std::vector<Slot> Overloaded;
  Overloaded.reserve(Callee.Sig.Overloads.size());
  for (const TypeFacts &Known : Callee.Sig.Overloads)
    Overloaded.push_back(freshSlot(Known));
  auto Instantiate = [&](const TypeSpec &Spec) -> Slot {
    return {Spec.ElementFrom ? Overloaded[*Spec.ElementFrom].Element
                             : fresh(Spec.Facts),
            Spec.ShapeFrom ? Overloaded[*Spec.ShapeFrom].Shape
                           : fresh(Spec.Facts)};
  };

  std::vector<Slot> Params;
  Params.reserve(Callee.Sig.Params.size());
  for (const TypeSpec &Spec : Callee.Sig.Params)
    Params.push_back(Instantiate(Spec));
  for (auto [I, Operand] : enumerate(P.Operands)) {
    if (Operand.SwapsWithNext &&
        (!resolve(Params[I]).isSameAs(resolve(Params[I + 1])) ||
         Callee.isImmArg(I) != Callee.isImmArg(I + 1)))
      Reader.error("EitherOrder needs two operands of one type, and operands " +
                   Twine(I) + " and " + Twine(I + 1) + " of " + Callee.Name +
                   " may differ");
    bool IsNotNumber = Operand.Constant && !Operand.Constant->isNumber() &&
                       Operand.Constant->K != ConstantSpec::Kind::AnyConstant;
    if (Callee.isImmArg(I) && (Operand.Callee || IsNotNumber))
      Reader.error("the rule can never fire: operand " + Twine(I) + " of " +
                   Callee.Name + " is an ImmArg, and so always a number");
  }
  for (auto [Operand, Param] : zip_equal(P.Operands, Params))
    visit(Operand, Param);

  if (const TypeSpec *Result = Callee.Sig.at(0))
    return Instantiate(*Result);
  return std::nullopt;
}

void PatternSolver::visit(Term &P, std::optional<Slot> Position) {
  Slot Type = Position ? *Position : freshSlot({});
  if (P.Callee) {
    if (std::optional<Slot> Result = visitCall(P))
      require(Type, *Result, "the result of " + P.Callee->Name);
    else if (Position)
      Reader.error(P.Callee->Name + " does not return a single value");
    else
      unify(Type, freshSlot({TypeFacts::Other, "", 0, false}));
  }
  if (P.Constant)
    require(Type, freshSlot({P.Constant->getClasses(), "", {}, false}),
            P.Constant->Spelling);
  if (!P.Flags.empty())
    require(Type, freshSlot({TypeFacts::FP, "", {}, false}),
            "a call with fast-math flags");
  require(Type, freshSlot(P.Required), "the value in OfType or Scalar");
  if (!P.Name.empty())
    require(Type, Named.try_emplace(P.Name, Type).first->second, "$" + P.Name);
  P.Type.ElementId = Type.Element;
  P.Type.ShapeId = Type.Shape;
}

void PatternSolver::settle(Term &P) {
  P.Type = resolve({P.Type.ElementId, P.Type.ShapeId});
  if (P.Constant && !fitsInWidth(*P.Constant, P.Type))
    Reader.error("the rule can never fire: " + P.Constant->Spelling +
                 " does not fit in " + P.Type.Element);
  for (Term &Operand : P.Operands)
    settle(Operand);
}

/// Whether some place in \p P makes the value named \p Name a number.
static bool isBoundToNumber(const Term &Root, StringRef Name) {
  for (const Term *P : Root.preorder()) {
    if (P->Name == Name && P->Constant && P->Constant->isNumber())
      return true;
    for (auto [I, Operand] : enumerate(P->Operands))
      if (Operand.Name == Name && P->Callee->isImmArg(I))
        return true;
  }
  return false;
}

void ResultChecker::checkHelperOperands(const Term &E) {
  const Helper &H = *E.Computation;
  for (auto [Operand, Parameter] : zip_equal(E.Operands, H.Parameters)) {
    if (Operand.Name.empty() || !isBoundToNumber(Root, Operand.Name))
      return Reader.error("the operands of " + H.Name +
                          " must be names that the pattern binds to a Literal");
    const TermType &Type = Root.find(Operand.Name)->Type;
    if (Type.Classes != (Parameter.IsFP ? TypeFacts::FP : TypeFacts::Int))
      return Reader.error(H.Name + " takes an " +
                          (Parameter.IsFP ? "APFloat" : "APInt") + ", but $" +
                          Operand.Name + " may be " + Type.spell());
    const TermType &Shape =
        H.Result ? E.Type : Root.find(E.Operands.front().Name)->Type;
    if (!Type.hasShapeOf(Shape))
      return Reader.error(H.Name + " works lane by lane, but $" + Operand.Name +
                          " may have another number of lanes");
  }
}

void ResultChecker::checkImmediate(const Term &E, const IntrinsicInfo &Callee,
                                   unsigned Operand) {
  bool IsNumber = E.Computation || (E.Constant && E.Constant->isNumber()) ||
                  (!E.Name.empty() && isBoundToNumber(Root, E.Name));
  if (Callee.isImmArg(Operand) && !IsNumber)
    Reader.error("operand " + Twine(Operand) + " of " + Callee.Name +
                 " is an ImmArg, and must be given a number");
}

void ResultChecker::checkConstant(Term &E, const TermType *Expected) {
  StringRef What = E.Constant ? E.Constant->Spelling : E.Computation->Name;
  if (!Expected ||
      !(Root.findValueOfType(*Expected) ||
        (Expected->isFixed() && Expected->Classes != TypeFacts::Other)))
    return Reader.error("nothing says what type " + What + " has");
  E.Type = *Expected;

  TypeFacts Produced;
  if (E.Constant)
    Produced.Classes = E.Constant->getClasses();
  else if (E.Computation->Result)
    Produced.narrowElement(*E.Computation->Result);
  if (!Produced.includes(E.Type) ||
      (E.Constant && !fitsInWidth(*E.Constant, E.Type)))
    return Reader.error(What + " is not a value of " + E.Type.spell());
  if (E.Computation)
    checkHelperOperands(E);
}

void ResultChecker::checkOperation(Term &E, const Signature &Sig,
                                   StringRef Name, const TermType *Expected) {
  const TypeSpec *Result = Sig.at(0);
  if (!Result)
    return Reader.error(Name + " does not return a single value");
  Overloads Known(Sig);
  if (Expected && !Known.bind(*Result, *Expected))
    return Reader.error(Name + " may not return " + Expected->spell());

  // Constants come last, because they take their type from the others.
  for (bool Constants : {false, true})
    for (auto [I, Operand] : enumerate(E.Operands)) {
      if (Constants != (Operand.Constant || Operand.Computation))
        continue;
      std::optional<TermType> Wanted = Known.resolve(Sig.Params[I]);
      check(Operand, Wanted ? &*Wanted : nullptr);
      if (!Reader.ok())
        return;
      if (!Known.bind(Sig.Params[I], Operand.Type))
        return Reader.error("operand " + Twine(I) + " of " + Name +
                            " cannot be " + Operand.Type.spell());
      if (E.Callee)
        checkImmediate(Operand, *E.Callee, I);
    }

  if (std::optional<TermType> Type = Known.resolve(*Result))
    E.Type = *Type;
  if (!E.Type.isSameAs(E.Type) ||
      (E.Callee && !E.Type.isFixed() && !Root.findValueOfType(E.Type)))
    Reader.error("nothing says what type " + Name + " returns");
}

void ResultChecker::check(Term &E, const TermType *Expected) {
  if (E.Callee)
    return checkOperation(E, E.Callee->Sig, E.Callee->Name, Expected);
  if (E.Op)
    return checkOperation(E, E.Op->Sig, E.Op->Opcode, Expected);
  if (E.Name.empty())
    return checkConstant(E, Expected);
  E.Type = Root.find(E.Name)->Type;
  if (Expected && !Expected->isSameAs(E.Type))
    Reader.error("$" + E.Name + " is " + E.Type.spell() +
                 ", and may differ from the type expected, " +
                 Expected->spell());
}

void isem::checkTypes(Fold &Rule, RecordReader &Reader) {
  PatternSolver(Reader).solve(Rule.Root);
  if (!Reader.ok())
    return;

  ResultChecker Checker(Rule.Root, Reader);
  for (const Term &Guard : Rule.Guards)
    Checker.checkHelperOperands(Guard);

  const IntrinsicInfo &Callee = Rule.getCallee();
  switch (Rule.Does) {
  case Fold::Action::Erase:
    if (!Callee.Sig.Results.empty())
      Reader.error("Erase would leave the uses of " + Callee.Name +
                   " without a value");
    break;
  case Fold::Action::SetOperand:
    Checker.check(Rule.Value, &Rule.Root.Operands[Rule.Operand].Type);
    Checker.checkImmediate(Rule.Value, Callee, Rule.Operand);
    break;
  case Fold::Action::Replace:
    if (Callee.Sig.Results.empty())
      Reader.error(Callee.Name + " returns nothing to replace");
    else
      Checker.check(Rule.Value, &Rule.Root.Type);
    break;
  }

  auto IsFP = [&](const std::string &Name) {
    return Rule.Root.find(Name)->Type.Classes == TypeFacts::FP;
  };
  if (Rule.CopiesFlags && (Rule.Root.Type.Classes != TypeFacts::FP ||
                           !all_of(Rule.FlagSources, IsFP)))
    Reader.error("only a floating-point call has flags to copy");
}
