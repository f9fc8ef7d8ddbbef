//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Type checking of a rule's result and guards. They may rely only on what a
/// match proves of the types.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Folds/RuleSteps.h"
#include "Support/RecordReader.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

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
  void checkFormulaTypes(const Term &E, const Definition &D);
  void checkWidths(const Term &E);
  void checkRepeat(Term &E, const TermType *Expected);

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

/// Whether some place in \p P makes the value named \p Name a number.
static bool isBoundToNumber(const Term &Root, StringRef Name) {
  if (Root.findSubjectOf(Name))
    return true;
  for (const Term *P : Root.preorder()) {
    if (P->Name == Name && P->getConstant() && P->getConstant()->isNumber())
      return true;
    for (auto [I, Operand] : enumerate(P->Operands))
      if (Operand.Name == Name && P->getCallee() && P->getCallee()->isImmArg(I))
        return true;
  }
  return false;
}

/// A formula's term may tie its types to each other, or fix them.
void ResultChecker::checkFormulaTypes(const Term &E, const Definition &D) {
  std::map<unsigned, const TermType *> Given;
  auto Check = [&](const TermType &Wanted, const TermType &Actual) {
    const TermType *First =
        Given.try_emplace(Wanted.ElementId, &Actual).first->second;
    if ((Wanted.Element.empty() || Wanted.Element == Actual.Element) &&
        First->hasElementOf(Actual))
      return;
    Reader.error(E.getHelper()->Spelling + " does not work on these types: " +
                 Actual.spell() + " may differ from what its term needs");
  };
  for (auto [Parameter, Operand] : zip_equal(D.Parameters, E.Operands))
    Check(Parameter.Type, Root.find(Operand.Name)->Type);
  if (E.getHelper()->Result)
    Check(D.Value.Type, E.Type);
}

/// Where a width is open, only a cast in the pattern can vouch for another.
void ResultChecker::checkWidths(const Term &E) {
  const TermType &From = E.Operands.front().Type;
  std::optional<ScalarType> FixedFrom = ScalarType::of(From);
  std::optional<ScalarType> FixedTo = ScalarType::of(E.Type);
  auto Vouches = [&](const Term *P) {
    using Relation = TermOperator::Relation;
    if (!P->getOp() || P->getOp()->Widths == Relation::Any)
      return false;
    const TermType &Operand = P->Operands.front().Type;
    if (P->Type.hasElementOf(E.Type) && Operand.hasElementOf(From))
      return P->getOp()->Widths == E.getOp()->Widths;
    // The way back, tried on the widths that stand for each relation.
    return P->Type.hasElementOf(From) && Operand.hasElementOf(E.Type) &&
           all_of(ArrayRef{1U, 2U, 4U}, [&](unsigned Width) {
             return P->getOp()->allowsWidths(2, Width) ==
                    E.getOp()->allowsWidths(Width, 2);
           });
  };
  if (FixedFrom && FixedTo
          ? !E.getOp()->allowsWidths(FixedTo->Width, FixedFrom->Width)
          : none_of(Root.preorder(), Vouches))
    Reader.error(E.getOp()->Name + " may not be able to make " +
                 E.Type.spell() + " of " + From.spell());
}

void ResultChecker::checkHelperOperands(const Term &E) {
  const Helper &H = *E.getHelper();
  for (auto [Operand, Parameter] : zip_equal(E.Operands, H.Parameters)) {
    if (Operand.Name.empty() || !isBoundToNumber(Root, Operand.Name))
      return Reader.error("the operands of " + H.Spelling +
                          " must be names that the pattern binds to a Literal");
    const TermType &Type = Root.find(Operand.Name)->Type;
    if (Type.Classes != (Parameter.IsFP ? TypeFacts::FP : TypeFacts::Int))
      return Reader.error(H.Spelling + " takes an " +
                          (Parameter.IsFP ? "APFloat" : "APInt") + ", but $" +
                          Operand.Name + " may be " + Type.spell());
    const TermType &Shape =
        H.Result ? E.Type : Root.find(E.Operands.front().Name)->Type;
    if (!Type.hasShapeOf(Shape))
      return Reader.error(H.Spelling + " works lane by lane, but $" +
                          Operand.Name + " may have another number of lanes");
  }
  if (H.Formula)
    checkFormulaTypes(E, *H.Formula);
}

void ResultChecker::checkImmediate(const Term &E, const IntrinsicInfo &Callee,
                                   unsigned Operand) {
  bool IsNumber = E.getHelper() ||
                  (E.getConstant() && E.getConstant()->isNumber()) ||
                  (!E.Name.empty() && isBoundToNumber(Root, E.Name));
  if (Callee.isImmArg(Operand) && !IsNumber)
    Reader.error("operand " + Twine(Operand) + " of " + Callee.Name +
                 " is an ImmArg, and must be given a number");
}

void ResultChecker::checkConstant(Term &E, const TermType *Expected) {
  StringRef What =
      E.getConstant() ? E.getConstant()->Spelling : E.getHelper()->Name;
  if (!Expected ||
      !(Root.findValueOfType(*Expected) ||
        (Expected->isFixed() && Expected->Classes != TypeFacts::Other)))
    return Reader.error("nothing says what type " + What + " has");
  E.Type = *Expected;

  TypeFacts Produced;
  if (E.getConstant())
    Produced.Classes = E.getConstant()->getClasses();
  else if (E.getHelper()->Result)
    Produced.narrowElement(*E.getHelper()->Result);
  std::optional<unsigned> Width = E.Type.getIntWidth();
  if (!Produced.includes(E.Type) ||
      (E.getConstant() && Width && !E.getConstant()->fitsInWidth(*Width)))
    return Reader.error(What + " is not a value of " + E.Type.spell());
  if (E.getHelper())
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
  // A call's operands need not say what it returns, but a wrapper can.
  TermType Stated;
  Stated.narrowElement(E.Required);
  Stated.Lanes = 0;
  if (!Expected && E.getCallee() && Stated.isFixed() && Result->IsOverloaded &&
      none_of(Sig.Params, [&](const TypeSpec &Spec) {
        return Spec.ShapeFrom == Result->ShapeFrom;
      }))
    Known.bind(*Result, Stated);

  // Constants come last, because they take their type from the others.
  for (bool Constants : {false, true})
    for (auto [I, Operand] : enumerate(E.Operands)) {
      if (Constants != (Operand.getConstant() || Operand.getHelper()))
        continue;
      std::optional<TermType> Wanted = Known.resolve(Sig.Params[I]);
      // A constant keeps the type of the operand that it replaces.
      if (!Wanted && Constants && E.getCallee() == Root.getCallee())
        Wanted = Root.Operands[I].Type;
      check(Operand, Wanted ? &*Wanted : nullptr);
      if (!Reader.ok())
        return;
      if (!Known.bind(Sig.Params[I], Operand.Type))
        return Reader.error("operand " + Twine(I) + " of " + Name +
                            " cannot be " + Operand.Type.spell());
      if (E.getCallee())
        checkImmediate(Operand, *E.getCallee(), I);
    }

  bool IsCast = E.getOp() && E.getOp()->IsCast;
  if (std::optional<TermType> Type = Known.resolve(*Result)) {
    E.Type = *Type;
  } else if (IsCast && Sig.getFacts(*Result).includes(E.Required)) {
    E.Type.narrowElement(E.Required);
    E.Type.narrowShape(E.Operands.front().Type);
    E.Type.ShapeId = E.Operands.front().Type.ShapeId;
  }
  if (!E.Type.isSameAs(E.Type) ||
      ((E.getCallee() || IsCast) && !E.Type.isFixed() &&
       !Root.findValueOfType(E.Type)))
    Reader.error("nothing says what type " + Name + " returns");
  else if (E.getOp() && E.getOp()->Widths != TermOperator::Relation::Any)
    checkWidths(E);
}

/// The copy keeps the types of the instruction, which are all that make it
/// valid.
void ResultChecker::checkRepeat(Term &E, const TermType *Expected) {
  auto &Copy = std::get<Term::Copy>(E.Kind);
  std::vector<const Term *> Parts = Root.preorder();
  auto Found = find_if(Parts, [&](const Term *P) {
    return P->Name == Copy.Original && P->getOp() &&
           P->getOp()->has(TermOperator::StandsForMany);
  });
  if (Found == Parts.end() || (*Found)->Operands.size() != E.Operands.size())
    return Reader.error("Again takes the name of an any_unary or any_binary, "
                        "and then as many operands as that has");
  const Term &Old = **Found;
  Copy.Op = Old.getOp();
  E.Type = Old.Type;
  if (Expected && !Expected->isSameAs(E.Type))
    return Reader.error("a copy of $" + Copy.Original + " may not be " +
                        Expected->spell());
  for (auto [Operand, Before] : zip_equal(E.Operands, Old.Operands))
    check(Operand, &Before.Type);
}

void ResultChecker::check(Term &E, const TermType *Expected) {
  if (E.getCopy()) {
    checkRepeat(E, Expected);
  } else if (E.getCallee()) {
    checkOperation(E, E.getCallee()->Sig, E.getCallee()->Name, Expected);
  } else if (E.getOp()) {
    checkOperation(E, E.getOp()->Sig, E.getOp()->Opcode, Expected);
  } else if (E.Name.empty()) {
    checkConstant(E, Expected);
  } else if (Root.findSubjectOf(E.Name)) {
    Reader.error("only a guard or a helper can take the answer to a query");
  } else {
    E.Type = Root.find(E.Name)->Type;
    if (Expected && !Expected->isSameAs(E.Type))
      Reader.error(
          "$" + E.Name + " is " + E.Type.spell() +
          ", and may differ from the type expected, " + Expected->spell() +
          (Expected->hasElementOf(E.Type) ? ", in its number of lanes" : ""));
  }
  if (Reader.ok() && !E.Required.includes(E.Type))
    Reader.error("a value that is said to be " + E.Required.spell() +
                 " may be " + E.Type.spell());
}

void isem::checkTypes(Fold &Rule, RecordReader &Reader) {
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
    if (!Rule.Root.hasResult())
      Reader.error(Rule.Root.getCallee()->Name + " returns nothing to replace");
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
