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
#include "Term/TermParser.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// Checks an expression against the solved pattern.
class ResultChecker {
public:
  explicit ResultChecker(const Term &Root) : Root(Root) {}

  void checkRule(Fold &Rule);

  /// The first fault. At may be null.
  std::string Message;
  const Term *At = nullptr;
  /// The fault would go if the pattern made these two types one.
  std::optional<std::pair<TermType, TermType>> Unequal;

private:
  void fail(const Term *Where, const Twine &Text) {
    if (Message.empty()) {
      Message = Text.str();
      At = Where;
    }
  }
  /// \p E is of type \p Have, and stands at \p Place.
  void failToFit(const Term &E, const TermType &Have, const TermType &Want,
                 const Twine &Place);

  /// \p Expected is null where the context does not fix the type.
  void check(Term &E, const TermType *Expected, const Twine &Place);
  void checkHelperOperands(const Term &E);
  void checkImmediate(const Term &E, const IntrinsicInfo &Callee,
                      unsigned Operand);
  void checkOperation(Term &E, const Signature &Sig, StringRef Name,
                      const TermType *Expected, const Twine &Place);
  void checkConstant(Term &E, const TermType *Expected, const Twine &Place);
  void checkFormulaTypes(const Term &E, const Definition &D);
  void checkWidths(const Term &E);
  void checkRepeat(Term &E, const TermType *Expected);

  const Term &Root;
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

  /// What is known of \p Spec, even if that is not all.
  TermType getDemand(const TypeSpec &Spec) const {
    TermType Type;
    Type.narrow(Sig.getFacts(Spec));
    if (const TermType *Source =
            Spec.ShapeFrom ? Shapes[*Spec.ShapeFrom] : nullptr) {
      Type.narrowShape(*Source);
      Type.ShapeId = Source->ShapeId;
    }
    return resolve(Spec).value_or(Type);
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

static TermType toTermType(const TypeFacts &Facts) {
  TermType Type;
  Type.narrow(Facts);
  return Type;
}

/// It tells apart a type that may be a vector.
static std::string spellWithShape(const TypeFacts &Type) {
  return Type.spell() + (Type.NumElements || Type.MustBeVector ||
                                 Type.Classes == TypeFacts::Any
                             ? ""
                             : " or a vector of it");
}

void ResultChecker::failToFit(const Term &E, const TermType &Have,
                              const TermType &Want, const Twine &Place) {
  if (!Message.empty())
    return;
  std::string What =
      E.isVariable() || E.getConstant()
          ? E.getWord()
          : "the result of " + (E.getCallee() ? E.getCallee()->Name
                                : E.getCopy() ? "Again"
                                              : E.getWord());
  bool IsOfShape =
      TypeFacts(Have).narrowElement(Want) && !Have.hasShapeOf(Want);
  std::string Own = IsOfShape ? spellWithShape(Have) : Have.spell(),
              Other = IsOfShape ? spellWithShape(Want) : Want.spell(), Cure;
  if (TypeFacts(Have).narrow(Want)) {
    Unequal = {Have, Want};
    Cure = Want.NumElements.value_or(0)
               ? "; use a value that the pattern knows to be of that type"
               : "; give each its type in the pattern, as in (Scalar (i32 "
                 "...)), and write a cast if they differ";
  } else {
    Cure = suggestCast(E, Have, Want);
  }
  fail(&E, What + " is " + Own + ", but " + Place + " " +
               (Own == Other ? "another type of that kind" : Other) + Cure);
}

/// A formula's term may tie its types to each other, or fix them.
void ResultChecker::checkFormulaTypes(const Term &E, const Definition &D) {
  std::map<unsigned, const TermType *> Given;
  auto Check = [&](const Term &Of, const TermType &Wanted,
                   const TermType &Actual) {
    const TermType *First =
        Given.try_emplace(Wanted.ElementId, &Actual).first->second;
    if ((Wanted.Element.empty() || Wanted.Element == Actual.Element) &&
        First->hasElementOf(Actual))
      return;
    TermType Needed = Wanted.Element.empty() ? *First : toTermType(Wanted);
    Needed.NumElements = Actual.NumElements;
    failToFit(Of, Actual, Needed,
              "the term of " + E.getHelper()->Spelling + " needs");
  };
  for (auto [Parameter, Operand] : zip_equal(D.Parameters, E.Operands))
    Check(Operand, Parameter.Type, Root.find(Operand.Name)->Type);
  if (E.getHelper()->Result)
    Check(E, D.Value.Type, E.Type);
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
    fail(
        &E,
        E.getOp()->Name + " may not be able to make " + E.Type.spell() +
            " of " + From.spell() +
            (FixedFrom && FixedTo
                 ? suggestCast(E.Operands.front(), From, E.Type)
                 : "; give both their widths in the pattern, as in (i32 ...)"));
}

void ResultChecker::checkHelperOperands(const Term &E) {
  const Helper &H = *E.getHelper();
  for (auto [Operand, Parameter] : zip_equal(E.Operands, H.Parameters)) {
    if (Operand.Name.empty() || !isBoundToNumber(Root, Operand.Name))
      return fail(&Operand, "the operands of " + H.Spelling +
                                " must be names that the pattern binds to a "
                                "Literal; write Literal:$" +
                                (Operand.Name.empty() ? "name" : Operand.Name) +
                                " there, or ask a query such as known_umax");
    const TermType &Type = Root.find(Operand.Name)->Type;
    TypeFacts Class{Parameter.IsFP ? TypeFacts::FP : TypeFacts::Int, "",
                    Type.NumElements, false};
    if (Type.Classes != Class.Classes)
      return failToFit(Operand, Type, toTermType(Class), H.Spelling + " takes");
    const TermType &Shape =
        H.Result ? E.Type : Root.find(E.Operands.front().Name)->Type;
    if (!Type.hasShapeOf(Shape))
      return fail(&Operand, H.Spelling + " works element by element, but $" +
                                Operand.Name +
                                " may have another number of elements; wrap "
                                "the values in (Scalar ...) in the pattern");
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
    fail(&E, "operand " + Twine(Operand) + " of " + Callee.Name +
                 " is an ImmArg, and must be given a number; write one, or a "
                 "name that the pattern binds to a Literal");
}

void ResultChecker::checkConstant(Term &E, const TermType *Expected,
                                  const Twine &Place) {
  StringRef What =
      E.getConstant() ? E.getConstant()->Spelling : E.getHelper()->Name;
  if (!Expected ||
      !(Root.findValueOfType(*Expected) ||
        (Expected->isFixed() && Expected->Classes != TypeFacts::Other)))
    return fail(
        &E,
        "nothing says what type " + What +
            " has; put it beside a value of the pattern that has that type");
  E.Type = *Expected;

  TypeFacts Produced;
  if (E.getConstant())
    Produced.Classes = E.getConstant()->getClasses();
  else if (E.getHelper()->Result)
    Produced.narrowElement(*E.getHelper()->Result);
  std::optional<unsigned> Width = E.Type.getIntWidth();
  if (!Produced.includes(E.Type))
    return failToFit(E, toTermType(Produced), E.Type, Place);
  if (E.getConstant() && Width && !E.getConstant()->fitsInWidth(*Width))
    return fail(&E, What + " does not fit in " + E.Type.Element);
  if (E.getHelper())
    checkHelperOperands(E);
}

void ResultChecker::checkOperation(Term &E, const Signature &Sig,
                                   StringRef Name, const TermType *Expected,
                                   const Twine &Place) {
  const TypeSpec *Result = Sig.at(0);
  if (!Result)
    return fail(&E, Name + " does not return a single value");
  Overloads Known(Sig);
  if (Expected && !Known.bind(*Result, *Expected))
    return failToFit(E, toTermType(Sig.getFacts(*Result)), *Expected, Place);
  // A call's operands need not say what it returns, but a wrapper can.
  TermType Stated;
  Stated.narrowElement(E.Required);
  Stated.NumElements = 0;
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
      std::string Own = "operand " + utostr(I) + " of " + Name.str() + " takes";
      check(Operand, Wanted ? &*Wanted : nullptr, Own);
      if (!Message.empty())
        return;
      if (!Known.bind(Sig.Params[I], Operand.Type))
        return failToFit(Operand, Operand.Type, Known.getDemand(Sig.Params[I]),
                         Own);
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
    fail(&E,
         "nothing says what type " + Name + " returns; write it as in (" +
             (Sig.getFacts(*Result).Classes == TypeFacts::FP ? "f32" : "i32") +
             " ...)");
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
    return fail(nullptr, "Again takes the name of an any_unary or any_binary, "
                         "and then as many operands as that has");
  const Term &Old = **Found;
  Copy.Op = Old.getOp();
  E.Type = Old.Type;
  if (Expected && !Expected->isSameAs(E.Type))
    return failToFit(E, E.Type, *Expected, "its place takes");
  for (auto [Operand, Before] : zip_equal(E.Operands, Old.Operands))
    check(Operand, &Before.Type, "the copy of $" + Copy.Original + " takes");
}

void ResultChecker::check(Term &E, const TermType *Expected,
                          const Twine &Place) {
  if (E.getCopy()) {
    checkRepeat(E, Expected);
  } else if (E.getCallee()) {
    checkOperation(E, E.getCallee()->Sig, E.getCallee()->Name, Expected, Place);
  } else if (E.getOp()) {
    checkOperation(E, E.getOp()->Sig, E.getOp()->Name, Expected, Place);
  } else if (E.Name.empty()) {
    checkConstant(E, Expected, Place);
  } else if (Root.findSubjectOf(E.Name)) {
    fail(&E, "only a guard or a helper can take the answer to a query");
  } else {
    E.Type = Root.find(E.Name)->Type;
    if (Expected && !Expected->isSameAs(E.Type))
      failToFit(E, E.Type, *Expected, Place);
  }
  if (Message.empty() && !E.Required.includes(E.Type))
    failToFit(E, E.Type, toTermType(E.Required), "the type around it is");
}

void ResultChecker::checkRule(Fold &Rule) {
  for (const Term &Guard : Rule.Guards)
    checkHelperOperands(Guard);

  const IntrinsicInfo &Callee = Rule.getCallee();
  switch (Rule.Does) {
  case Fold::Action::Erase:
    if (!Callee.Sig.Results.empty())
      fail(nullptr,
           "Erase would leave the uses of " + Callee.Name + " without a value");
    break;
  case Fold::Action::SetOperand:
    check(Rule.Value, &Root.Operands[Rule.Operand].Type,
          "operand " + Twine(Rule.Operand) + " of " + Callee.Name + " takes");
    checkImmediate(Rule.Value, Callee, Rule.Operand);
    break;
  case Fold::Action::Replace:
    if (!Root.hasResult())
      fail(nullptr, Root.getCallee()->Name + " returns nothing to replace");
    else
      check(Rule.Value, &Root.Type, "the value that it replaces is");
    break;
  }

  auto IsFP = [&](const std::string &Name) {
    return Root.find(Name)->Type.Classes == TypeFacts::FP;
  };
  if (Rule.CopiesFlags &&
      (Root.Type.Classes != TypeFacts::FP || !all_of(Rule.FlagSources, IsFP)))
    fail(nullptr, "only a floating-point call has flags to copy");
}

/// Makes \p Root match only where \p A and \p B are one type. Returns false if
/// it cannot say so.
static bool demandEqual(Term &Root, const TermType &A, const TermType &B) {
  TypeFacts Both = A;
  Both.narrow(B);
  SmallVector<Term *, 2> Values;
  for (const TermType *Type : {&A, &B})
    if (const Term *P = Root.findValueOfType(*Type); P && !Type->isFixed())
      Values.push_back(const_cast<Term *>(P));
  // A match tests for one class of types, or for none.
  if (!has_single_bit(Both.Classes))
    Both.Classes = TypeFacts::Any;
  bool IsPlain = Both.Classes != TypeFacts::Other && !Both.MustBeVector &&
                 !Both.NumElements.value_or(0);
  if (Values.size() == 1 && IsPlain && !Both.includes(Values[0]->Type)) {
    std::vector<TypeFacts> &Listed = Values[0]->Match.OneOfTypes;
    bool HadList = !Listed.empty();
    erase_if(Listed, [&](TypeFacts Each) { return !Each.narrowElement(Both); });
    return HadList != Listed.empty() && Values[0]->Required.narrow(Both);
  }
  // Code can compare the types only of the root and of values with names.
  if (Values.size() != 2 || Values[0] == Values[1] ||
      any_of(Values,
             [&](const Term *P) { return P != &Root && P->Name.empty(); }))
    return false;
  if (Values[0]->Match.SharedType.empty())
    std::swap(Values[0], Values[1]);
  if (!Values[1]->Match.SharedType.empty())
    return false;
  if (Values[0]->Match.SharedType.empty())
    Values[0]->Match.SharedType = Values[0]->Name + "=" + Values[1]->Name;
  Values[1]->Match.SharedType = Values[0]->Match.SharedType;
  return true;
}

void isem::inferTypes(Fold &Rule, RecordReader &Reader) {
  constexpr unsigned MaxDemands = 16;
  for (unsigned Round = 0; Round != MaxDemands && Reader.ok() && !Rule.Of;
       ++Round) {
    Fold Trial = Rule;
    ResultChecker Checker(Rule.Root);
    Checker.checkRule(Trial);
    // If no call could meet the demand, the author meant something else.
    if (!Checker.Unequal ||
        !demandEqual(Trial.Root, Checker.Unequal->first,
                     Checker.Unequal->second) ||
        !Reader.tryOut(
            [&](RecordReader &Silent) { solvePattern(Trial.Root, Silent); }))
      return;
    Rule.Root = std::move(Trial.Root);
  }
}

void isem::checkTypes(Fold &Rule, RecordReader &Reader) {
  ResultChecker Checker(Rule.Root);
  Checker.checkRule(Rule);
  if (Checker.Message.empty())
    return;
  SmallVector<const Term *> Written = {&Rule.Root, &Rule.Value};
  append_range(Written, make_pointer_range(Rule.Guards));
  if (Checker.At)
    reportAt(*Checker.At, Written, Checker.Message, Reader);
  else
    Reader.error(Checker.Message);
}
