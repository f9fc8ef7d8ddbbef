//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates, for each fold rule, calls that match and calls that nearly do.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Export/TestIR.h"
#include "Term/Query.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem;

using ConstantKind = ConstantSpec::Kind;

/// Stands for a constant that only a helper's C++ can work out.
static constexpr StringLiteral SomeConstant = "{{[^%]+}}";

static std::string printInt(int64_t Value, const TypeFacts &Type) {
  APInt Number = APInt(64, Value, /*isSigned=*/true)
                     .sextOrTrunc(Type.getIntWidth().value_or(32));
  if (Number.getBitWidth() == 1)
    return toStringRef(Number.isOne()).str();
  return toString(Number, 10, /*Signed=*/true);
}

/// One constant that \p C matches. \p Example is the rule's choice, if any.
static std::string printScalar(const ConstantSpec &C, const TypeFacts &Type,
                               StringRef Example) {
  unsigned Width = Type.getIntWidth().value_or(32);
  switch (C.K) {
  case ConstantKind::Int:
    return printInt(C.Int, Type);
  case ConstantKind::SignedMin:
  case ConstantKind::SignedMax:
    if (Width == 1)
      return printInt(C.K == ConstantKind::SignedMin, Type);
    return toString(C.K == ConstantKind::SignedMin
                        ? APSInt::getMinValue(Width, false)
                        : APSInt::getMaxValue(Width, false),
                    10);
  case ConstantKind::FP:
    return printFloat(C.FP, Type.Element);
  case ConstantKind::NaN:
    return printFloat(std::nan(""), Type.Element);
  case ConstantKind::AnyZeroFP:
    return printFloat(-0.0, Type.Element);
  case ConstantKind::NullPtr:
    return "null";
  case ConstantKind::Poison:
    return "poison";
  case ConstantKind::Undef:
    return "undef";
  case ConstantKind::Literal:
  case ConstantKind::AnyConstant:
    break;
  }
  if (Type.Classes == TypeFacts::Pointer)
    return "null";
  if (Type.Classes == TypeFacts::FP && Example == "snan")
    return Type.Element == "half"     ? "0xH7D00"
           : Type.Element == "bfloat" ? "0xR7FA0"
                                      : "0x7FF4000000000000";
  double Real = 2;
  int64_t Whole = 5;
  if (Type.Classes == TypeFacts::FP)
    return printFloat(to_float(Example, Real) && !Example.empty() ? Real : 2,
                      Type.Element);
  return printInt(to_integer(Example, Whole) ? Whole : 5, Type);
}

namespace {

/// Picks the elements that a pattern leaves open, so that its casts are valid.
class CastTypes {
public:
  explicit CastTypes(const Fold &Rule, bool MustChange = false)
      : MustChange(MustChange) {
    for (const Term *P : Rule.Root.preorder()) {
      if (P->getOp() && P->getOp()->IsCast)
        Casts.push_back(P);
      if (auto Given = Rule.ExampleTypes.find(P->Name);
          Given != Rule.ExampleTypes.end())
        Chosen[P->Type.ElementId] = Given->second;
      else if (!P->Match.OneOfTypes.empty())
        limit({P->Type, P->Match.OneOfTypes, {}});
    }
    for (const TypeLimit &Rows : Rule.Limits)
      for (const TypeChoice &Choice : Rows.front())
        limit(Choice);
  }

  /// False if it finds no choice for the casts from \p Next on.
  bool choose(size_t Next = 0);
  /// \p Type, with the element that was chosen for it, if any.
  TypeFacts get(const TermType &Type) const {
    TypeFacts Facts = Type;
    if (auto Found = Chosen.find(Type.ElementId); Found != Chosen.end())
      Facts.narrowElement(Found->second);
    else if (auto List = Allowed.find(Type.ElementId);
             List != Allowed.end() && !allows(Type, pickType(Type).Element))
      Facts.narrowElement(List->second.front());
    if (auto Size = Sizes.find(Type.ShapeId); Size != Sizes.end())
      Facts.NumElements = Size->second == 1 ? 0 : Size->second;
    return Facts;
  }

private:
  bool allows(const TermType &Type, StringRef Element) const {
    auto List = Allowed.find(Type.ElementId);
    return List == Allowed.end() || any_of(List->second, [&](auto &Each) {
             return Each.Element == Element;
           });
  }
  void limit(TypeChoice Choice) {
    erase_if(Choice.Elements, [&](const TypeFacts &Each) {
      return !allows(Choice.Type, Each.Element);
    });
    if (!Choice.Elements.empty())
      Allowed[Choice.Type.ElementId] = Choice.Elements;
    if (!Choice.Sizes.empty())
      Sizes[Choice.Type.ShapeId] =
          std::max(Sizes[Choice.Type.ShapeId], *min_element(Choice.Sizes));
  }

  /// InstCombine deletes a cast to the same type before a rule can see it.
  bool MustChange;
  std::map<unsigned, std::vector<TypeFacts>> Allowed;
  std::map<unsigned, unsigned> Sizes;
  std::vector<const Term *> Casts;
  std::map<unsigned, TypeFacts> Chosen;
  /// The search would otherwise take exponential time where it fails.
  unsigned StepsLeft = 10000;
};

/// The one way in which a call differs from a match.
struct NearMiss {
  enum class Kind {
    None,
    Argument,
    Unequal,
    NoFlags,
    SecondUse,
    OtherBlock,
    StrictFP
  };
  Kind K = Kind::None;
  const Term *At = nullptr;
};

/// Writes one function, and the checks of what isem-fold makes of it.
class FoldTest {
public:
  FoldTest(const Fold &Rule, const Term &Root, const CastTypes &Casts,
           const World &W, NearMiss Fault, TestModule &Module)
      : Rule(Rule), Root(Root), Casts(Casts), W(W), Fault(Fault),
        Module(Module) {}

  void emit(const Model &M, const Twine &Name, bool Fires);
  /// The same for InstCombine, which may go on to change the rule's result.
  void emitForTree(const Model &M);

private:
  void define(const Model &M, const Twine &Name, StringRef Result);
  TypeFacts typeOf(const TermType &Type) const;
  std::string build(const Term &P, bool IsImmediate);
  std::string buildInstruction(const Term &P);
  std::string spellOperation(const Term &T, StringRef Flags,
                             ArrayRef<std::string> Operands) const;
  std::string expect(const Term &E);
  std::string expectCall(ArrayRef<std::string> Operands) const;
  std::string getCopiedFlags() const;

  const Fold &Rule;
  const Term &Root;
  const CastTypes &Casts;
  const World &W;
  NearMiss Fault;
  TestModule &Module;

  SmallVector<std::string> Parameters, RootOperands;
  StringMap<std::string> Values;
  std::string CallAttributes = printCallAttributes(W);
  std::string Body, Checks, RootText;
  unsigned Temporaries = 0;
};

} // namespace

bool CastTypes::choose(size_t Next) {
  if (Next == Casts.size())
    return true;
  const Term &Cast = *Casts[Next];
  SmallVector<unsigned, 2> Widths;
  for (const TermType *Type : {&Cast.Type, &Cast.Operands.front().Type}) {
    if (std::optional<ScalarType> Known = ScalarType::of(
            Chosen.count(Type->ElementId) ? get(*Type) : TypeFacts(*Type))) {
      Widths.push_back(Known->Width);
      continue;
    }
    std::string Listed = get(*Type).Element;
    for (StringRef Element :
         {"i32", "i64", "i16", "i8", "i1", "i128", "float", "double", "half",
          Listed.empty() ? "bfloat" : Listed.c_str()}) {
      TypeFacts &Choice = Chosen[Type->ElementId];
      Choice.Classes = Element[0] == 'i' ? TypeFacts::Int : TypeFacts::FP;
      Choice.Element = Element;
      if (!StepsLeft || !(Type->Classes & Choice.Classes) ||
          !Type->Element.empty() || !allows(*Type, Element))
        continue;
      --StepsLeft;
      if (choose(Next))
        return true;
    }
    Chosen.erase(Type->ElementId);
    return false;
  }
  if (MustChange &&
      get(Cast.Type).Element == get(Cast.Operands.front().Type).Element)
    return false;
  // The tests write any_unary as a bitcast.
  if (Cast.getOp()->has(TermOperator::StandsForMany) && Widths[0] != Widths[1])
    return false;
  return Cast.getOp()->allowsWidths(Widths[0], Widths[1]) && choose(Next + 1);
}

TypeFacts FoldTest::typeOf(const TermType &Type) const {
  for (auto [Index, Operand] : enumerate(Root.Operands))
    if (std::optional<unsigned> AddressSpace = getAddressSpace(W, Index);
        AddressSpace && Operand.Type.Element.empty() &&
        Operand.Type.isSameAs(Type))
      return getPointerType(*AddressSpace);
  return pickType(Casts.get(Type));
}

static bool isImmediate(const Term &Parent, unsigned Index) {
  return Parent.getCallee()
             ? Parent.getCallee()->isImmArg(Index)
             : Parent.getOp()->has(TermOperator::NamesPredicate) &&
                   Index + 1 == Parent.Operands.size();
}

static std::string getFlags(const Term &P, bool Extra) {
  // In the order in which LLVM prints them.
  std::string Text;
  for (StringRef Flag :
       {"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"})
    if (P.Match.Flags.count(Flag.str()) || (Extra && Flag == "nsz"))
      Text += Flag.str() + " ";
  return Text;
}

/// Whether \p T is a call or instruction that can have fast-math flags.
static bool takesFlags(const Term &T) {
  if (T.getOp() && T.getOp()->IsCast)
    return T.getOp()->Opcode == "fpext" || T.getOp()->Opcode == "fptrunc";
  if (T.getOp() && T.getOp()->has(TermOperator::BuiltByRuntime))
    return false;
  bool IsCompare = T.getOp() && StringRef(T.getOp()->Opcode).contains("cmp");
  return (IsCompare ? T.Operands.front() : T).Type.Classes == TypeFacts::FP;
}

/// \p Code is an i32 operand, with its type.
static std::string spellPredicate(StringRef Opcode, StringRef Code) {
  SmallVector<StringRef> Names;
  SplitString(Opcode == "icmp" ? "eq ne ugt uge ult ule sgt sge slt sle"
                               : "false oeq ogt oge olt ole one ord uno ueq "
                                 "ugt uge ult ule une true",
              Names);
  unsigned Number = 0;
  to_integer(Code.split(' ').second, Number);
  return Names[Number % 32 % Names.size()].str();
}

/// The instruction \p T as LLVM prints it. \p Operands start with their types.
std::string FoldTest::spellOperation(const Term &T, StringRef Flags,
                                     ArrayRef<std::string> Operands) const {
  auto [Opcode, Predicate] = StringRef(T.getOp()->Opcode).split(' ');
  std::string Text = formatv("{} {}{}{}", Opcode, Flags, Predicate,
                             Predicate.empty() ? "" : " ");
  if (T.getOp()->has(TermOperator::NamesPredicate))
    return Text + spellPredicate(Opcode, Operands.back()) + " " + Operands[0] +
           "," + Operands[1].substr(typeOf(T.Operands[1].Type).spell().size());
  if (T.getOp()->IsCast)
    return Text + Operands.front() + " to " + typeOf(T.Type).spell();
  // A binary instruction spells its operands' type once.
  if (Operands.size() == 2)
    return Text + Operands[0] + "," +
           Operands[1].substr(typeOf(T.Operands[1].Type).spell().size());
  return Text + join(Operands, ", ");
}

std::string FoldTest::buildInstruction(const Term &P) {
  SmallVector<std::string> Types, Operands;
  for (auto [Index, Operand] : enumerate(P.Operands)) {
    Types.push_back(typeOf(Operand.Type).spell());
    Operands.push_back(Types.back() + " " +
                       build(Operand, isImmediate(P, Index)));
  }
  auto Has = [&](NearMiss::Kind K) { return Fault.K == K && Fault.At == &P; };
  bool IsRoot = &P == &Root, IsOwn = Rule.startsAtUser()
                                         ? P.getCallee() == &Rule.getCallee()
                                         : IsRoot;
  bool IsVoid = !P.hasResult();
  std::string Type = IsVoid ? "void" : typeOf(P.Type).spell();
  std::string Name = IsRoot ? "%root" : "%inner" + utostr(Temporaries++);
  // An extra flag on everything shows whether the result copies flags.
  std::string Flags =
      Has(NearMiss::Kind::NoFlags) ? "" : getFlags(P, takesFlags(P));
  Body += IsVoid ? "  " : "  " + Name + " = ";
  if (P.getOp())
    Body += spellOperation(P, Flags, Operands) + "\n";
  else
    Body += formatv("call {}{} {}({}){}{}\n", Flags, Type,
                    Module.getCallee(*P.getCallee(), Type, Types),
                    join(Operands, ", "), IsOwn ? CallAttributes : "",
                    IsOwn && Fault.K == NearMiss::Kind::StrictFP ? " strictfp"
                                                                 : "");
  if (any_of(P.Match.Answers, [](const Term &Answer) {
        return Answer.getQuery()->Name == "fpmath_ulps";
      }))
    Body.insert(Body.size() - 1, ", !fpmath !{float 2.5}");
  if (Has(NearMiss::Kind::SecondUse))
    Body += formatv("  store {} {}, ptr %out\n", Type, Name);
  if (Has(NearMiss::Kind::OtherBlock))
    Body += "  br label %other\nother:\n";
  if (IsRoot) {
    RootOperands = Operands;
    if (P.getOp())
      RootText = spellOperation(P, Flags, Operands);
  }
  return Name;
}

std::string FoldTest::build(const Term &P, bool IsImmediate) {
  bool IsReplaced = Fault.At == &P && (Fault.K == NearMiss::Kind::Argument ||
                                       Fault.K == NearMiss::Kind::Unequal);
  if (auto Known = Values.find(P.Name); Known != Values.end() && !IsReplaced)
    return Known->second;

  // Another place with the same name may say more about the value.
  const Term *Source = &P;
  for (const Term *Other : Root.preorder())
    if (!P.Name.empty() && Other->Name == P.Name && !Source->isInstruction() &&
        !Source->getConstant())
      Source = Other;

  TypeFacts Type = typeOf(P.Type);
  auto Given = Rule.Example.find(P.Name);
  StringRef Example = Given == Rule.Example.end() ? StringRef() : Given->second;
  std::string Value;
  if (IsImmediate &&
      (IsReplaced || (!Source->getConstant() && Example.empty()))) {
    Value = printInt(Source->getConstant() ? Source->getConstant()->Int ^ 1 : 0,
                     Type);
  } else if (Source->isInstruction() && !IsReplaced) {
    Value = buildInstruction(*Source);
  } else if ((Source->getConstant() || IsImmediate) && !IsReplaced) {
    ConstantSpec Literal{ConstantKind::Literal, 0, 0, ""};
    Value = printSplat(
        printScalar(Source->getConstant() ? *Source->getConstant() : Literal,
                    Type, Example),
        Type);
  } else if (Rule.DemandsBits && &P == &Root.Operands[Rule.Operand]) {
    // Of these bits, the rule leaves the mask.
    Value = printSplat(printInt(-1, Type), Type);
  } else {
    Value = "%arg" + utostr(Parameters.size());
    bool HasAttributes =
        !Example.empty() && isAlpha(Example.front()) && Source->isVariable();
    Parameters.push_back(Type.spell() + " " +
                         (HasAttributes ? Example.str() + " " : "") + Value);
  }
  if (!P.Name.empty() && !IsReplaced)
    Values[P.Name] = Value;
  return Value;
}

std::string FoldTest::getCopiedFlags() const {
  Term Common;
  Common.Match.Flags = Root.Match.Flags;
  for (StringRef Source : Rule.FlagSources)
    for (StringRef Flag : make_first_range(Root.Match.Flags))
      if (!Root.find(Source)->Match.Flags.count(Flag.str()))
        Common.Match.Flags.erase(Flag.str());
  return Rule.CopiesFlags ? getFlags(Common, /*Extra=*/true) : "";
}

/// Checks the instructions of \p E, and returns what stands for its value.
std::string FoldTest::expect(const Term &E) {
  TypeFacts Type = typeOf(E.Type);
  if (!E.Name.empty())
    return Values[E.Name];
  if (E.getConstant())
    return printSplat(printScalar(*E.getConstant(), Type, ""), Type);
  if (E.getHelper())
    return SomeConstant.str();

  SmallVector<std::string> Operands;
  bool IsConstant = true;
  for (const Term &Operand : E.Operands) {
    std::string Value = expect(Operand);
    IsConstant &= Value[0] != '%' && Value[0] != '[';
    Operands.push_back(typeOf(Operand.Type).spell() + " " + Value);
  }
  // IRBuilder leaves out a cast that changes nothing.
  if (E.getOp() && E.getOp()->IsCast && !E.getCopy() &&
      typeOf(E.Operands.front().Type).spell() == Type.spell())
    return Operands.front().substr(Type.spell().size() + 1);
  // IRBuilder folds an instruction of constants.
  if (E.getOp() && IsConstant)
    return SomeConstant.str();

  std::string Name = "V" + utostr(Temporaries++);
  if (E.getOp() && E.getOp()->has(TermOperator::BuiltByRuntime)) {
    Checks += formatv("; CHECK: [[{}:%{}]] = {} {{{{.*}}{}\n", Name,
                      &E == &Rule.Value ? "root" : "[0-9]+", E.getOp()->Opcode,
                      Operands.back());
    return "[[" + Name + "]]";
  }
  std::string Flags = takesFlags(E) ? getCopiedFlags() : "";
  // Not an inner call, which stays if it has side effects and may look alike.
  Checks += "; CHECK: [[" + Name + ":%(root|[0-9]+)]] = ";
  if (E.getCallee()) {
    Checks += "call " + Flags + Type.spell() + " @" + E.getCallee()->Name +
              "{{[^(]*}}(" + join(Operands, ", ") + ")\n";
  } else {
    Checks += spellOperation(E, Flags, Operands) + "\n";
  }
  return "[[" + Name + "]]";
}

std::string FoldTest::expectCall(ArrayRef<std::string> Operands) const {
  return "; CHECK: call {{.*}}@" + Root.getCallee()->Name + "{{[^(]*}}(" +
         join(Operands, ", ") + ")\n";
}

void FoldTest::emit(const Model &M, const Twine &Name, bool Fires) {
  std::string Result = buildInstruction(Root);
  if (!Fires) {
    Checks = Root.getOp() ? "; CHECK: %root = " + RootText + "\n"
                          : expectCall(RootOperands);
  } else if (Rule.Does == Fold::Action::SetOperand) {
    RootOperands[Rule.Operand] =
        typeOf(Rule.Value.Type).spell() + " " + expect(Rule.Value);
    Checks += expectCall(RootOperands);
  } else if (Rule.Does == Fold::Action::Erase) {
    Checks = "; CHECK-NOT: @" + Root.getCallee()->Name + "\n";
  } else {
    Result = expect(Rule.Value);
  }
  define(M, Name, Result);
}

void FoldTest::emitForTree(const Model &M) {
  // This keeps off LLVM's constant folder, which would come before the rule.
  CallAttributes += " nobuiltin";
  buildInstruction(Root);
  // Only an argument or a constant is sure to stay.
  std::string Result =
      Rule.Does == Fold::Action::Replace ? expect(Rule.Value) : "";
  if (Result.empty() || !Checks.empty() ||
      StringRef(Result).starts_with("%inner"))
    Result = "{{.*}}";
  if (Root.getCallee())
    RootText = formatv("{} @{}{{{{[^(]*}}({})",
                       Root.hasResult() ? typeOf(Root.Type).spell() : "void",
                       Root.getCallee()->Name, join(RootOperands, ", "));
  Checks = "; CHECK-NOT: " + RootText + "\n";
  // With the range of an inner call, another rule may come first.
  if (none_of(M.Results, [&](const ResultFact &R) {
        return R.Bounds && any_of(Root.Operands, [&](const Term &Operand) {
                 return Operand.getCallee() == R.Callee;
               });
      }))
    Checks.insert(0, "; FIRED-DAG: Calls folded by " + Rule.Name + "{{$}}\n");
  define(M, Rule.Name, Result);
}

void FoldTest::define(const Model &M, const Twine &Name, StringRef Result) {
  if (Root.hasResult()) {
    std::string Type = typeOf(Root.Type).spell();
    Body += "  store volatile " + Type + " %root, ptr %out\n";
    Checks +=
        "; CHECK: store volatile " + Type + " " + Result.str() + ", ptr %out\n";
  }

  std::map<std::string, std::string> Mode;
  for (const Term *P : Root.preorder())
    for (const Term &Answer : P->Match.Answers)
      if (Answer.getQuery()->Name == "flushes_denormals")
        Mode["denormal-fp-math"] = "preserve-sign,preserve-sign";
  Parameters.push_back("ptr %out");
  Module.Text +=
      formatv("\n; CHECK-LABEL: define {{{{.*}}@{0}(\n{1}"
              "; CHECK: ret void\n"
              "define {2}void @{0}({3}) {4} {{\n{5}  ret void\n}\n",
              Name.str(), Checks, printCallingConv(M, W),
              join(Parameters, ", "), printFunctionAttributes(W, Mode), Body);
}

static std::vector<NearMiss> getMisses(const Fold &Rule) {
  std::vector<NearMiss> Misses;
  if (!Rule.AllowsStrictFP)
    Misses.push_back({NearMiss::Kind::StrictFP, nullptr});
  StringSet<> Names;
  for (const Term *Parent : Rule.Root.preorder()) {
    if (!Parent->Match.Flags.empty())
      Misses.push_back({NearMiss::Kind::NoFlags, Parent});
    if (Parent->Match.OneUse && Parent->isInstruction())
      Misses.push_back({NearMiss::Kind::SecondUse, Parent});
    if (Parent != &Rule.Root && Parent->getCallee() &&
        Parent->getCallee()->isConvergent())
      Misses.push_back({NearMiss::Kind::OtherBlock, Parent});
    for (auto [Index, P] : enumerate(Parent->Operands)) {
      bool IsRepeated = !P.Name.empty() && !Names.insert(P.Name).second;
      // An immediate can only be replaced by another number.
      if (isImmediate(*Parent, Index)) {
        if (P.getConstant() && P.getConstant()->K == ConstantKind::Int)
          Misses.push_back({NearMiss::Kind::Argument, &P});
      } else if (P.getConstant() || P.isInstruction()) {
        Misses.push_back({NearMiss::Kind::Argument, &P});
      } else if (IsRepeated) {
        Misses.push_back({NearMiss::Kind::Unequal, &P});
      }
    }
  }
  return Misses;
}

/// Whether IR can be written for \p Rule from its types alone.
static bool isTestable(const Fold &Rule) {
  return all_of(Rule.Root.preorder(), [](const Term *P) {
    return !P->hasResult() || P->Type.Classes != TypeFacts::Other;
  });
}

static void emitRuleTests(const Model &M, const Fold &Rule,
                          const CastTypes &Casts, raw_ostream &Runs,
                          raw_ostream &Parts) {
  std::map<unsigned, TestModule> Modules;
  unsigned Count = 0;
  auto Add = [&](const Term &Root, const Condition &Goal, NearMiss Fault) {
    std::optional<World> W = M.Worlds.find(Goal);
    if (!W)
      return;
    // Denying a feature may take away another, which a match needs.
    for (const Atom *Test : Rule.When.getAtoms())
      if (!W->holds(*Test) &&
          (Test->Features.empty() || !Rule.When.holdsIn(*W)))
        W->Denied.push_back(Test);
    bool Fires = Fault.K == NearMiss::Kind::None && Rule.When.holdsIn(*W);
    TestModule &Module =
        Modules.try_emplace(W->CodeObjectVersion, M, W->CodeObjectVersion)
            .first->second;
    FoldTest(Rule, Root, Casts, *W, Fault, Module)
        .emit(M, (Fires ? "match" : "miss") + Twine(Count++), Fires);
  };

  for (const Term &Variant : Rule.Root.getVariants())
    Add(Variant, Rule.When, {});
  for (NearMiss Fault : getMisses(Rule))
    Add(Rule.Root, Rule.When, Fault);
  for (const Atom *Test : Rule.When.getAtoms())
    Add(Rule.Root,
        Condition::allOf({Rule.When.negated(), Rule.When.withNegated(*Test)}),
        {});

  for (const auto &[Version, Module] : Modules)
    Module.print(Rule.Name + (Version ? "." + utostr(Version) : ""),
                 "%isem-opt -S -passes=isem-fold -isem-only-fold=" + Rule.Name +
                     " {0}",
                 Runs, Parts);
}

void isem::emitFoldTests(const Model &M, raw_ostream &Runs,
                         raw_ostream &Parts) {
  for (const Fold &Rule : M.Folds.Rules) {
    if (Rule.fitsNoType())
      continue;
    CastTypes Casts(Rule);
    if (Rule.Of || Rule.IsFromMeaning)
      Runs << "; No test for " << Rule.Name << ": it "
           << (Rule.Of ? "is for a family" : "comes from a meaning") << ".\n";
    else if (!isTestable(Rule))
      Runs << "; No test for " << Rule.Name
           << ": it matches metadata, a token or several results.\n";
    else if (!Casts.choose())
      Runs << "; No test for " << Rule.Name
           << ": no common types fit its casts.\n";
    else
      emitRuleTests(M, Rule, Casts, Runs, Parts);
  }
}

void isem::testFolds(const Model &M, raw_ostream &Runs, raw_ostream &Parts) {
  std::map<unsigned, TestModule> Modules;
  for (const Fold &Rule : M.Folds.Rules) {
    CastTypes Casts(Rule, /*MustChange=*/true);
    std::optional<World> W = M.Worlds.find(Rule.When);
    if (!W || Rule.Of || Rule.IsFromMeaning || Rule.fitsNoType() ||
        !isTestable(Rule) || !Casts.choose())
      continue;
    TestModule &Module =
        Modules.try_emplace(W->CodeObjectVersion, M, W->CodeObjectVersion)
            .first->second;
    FoldTest(Rule, Rule.Root, Casts, *W, {}, Module).emitForTree(M);
  }
  for (const auto &[Version, Module] : Modules) {
    std::string Name = "folds" + utostr(Version);
    // The tree may also give calls what is known of their results.
    Module.print(Name,
                 "opt -S -passes=instcombine {0} \\\n; RUN:   | sed -E "
                 "'s/ (nofpclass|range)[(][^)]*[)]( [^(]*@llvm)/\\2/'",
                 Runs, Parts);
    // Only the statistics tell which rule it was that changed a call.

    Runs << formatv(
        "; RUN: %if asserts %{{ opt -disable-output -passes=instcombine "
        "-stats %t/{0}.ll 2>&1 \\\n"
        "; RUN:   | FileCheck --check-prefix=FIRED %t/{0}.ll %}\n",
        Name);
  }
}
