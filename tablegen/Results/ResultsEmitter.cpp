//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-results: what is known of each result, for any reader of calls.
///
//===----------------------------------------------------------------------===//

#include "Results/Results.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr ConditionContext AtSite = {"ST.", "", "Call.F"};
static constexpr StringLiteral DeclareSubtarget =
    "Subtarget ST = getSubtarget(Call);\n";

namespace {

/// Defines the function of a term, after those of its helpers.
class BoundsPrinter {
public:
  /// Both return the function's name.
  std::string define(const ResultFact &R, const Definition &D);
  std::string define(const Helper &H, const Definition &D);

  std::string Text;

private:
  struct Frame {
    const Definition &D;
    bool IsHelper;
    StringSet<> Taken = {"Bounds", "Call", "Subtarget"};
    StringMap<std::string> Locals = {};
    std::string Body = "";

    std::string declare(StringRef Name) {
      return Locals[Name] = pickLocal(Name, Taken);
    }
    std::string emitWidth(const Term &T) const;
  };

  Phrase emit(const Term &T, Frame &F);
  std::string finish(StringRef Hint, ArrayRef<StringRef> Parameters, Frame &F);

  StringSet<> Functions;
  /// Equal terms share a function.
  StringMap<std::string> ByCode;
};

} // namespace

static bool asksSubtarget(const Term &Value) {
  return any_of(Value.preorder(), [](const Term *T) {
    return T->getTest() && asksSubtarget(*T->getTest());
  });
}

std::string BoundsPrinter::Frame::emitWidth(const Term &T) const {
  if (std::optional<unsigned> Width = T.Type.getIntWidth())
    return utostr(*Width);
  const Term *Like = findParameterLike(T, D);
  if (IsHelper)
    return Locals.lookup(Like->Name) + ".getWidth()";
  return Like ? formatv("Call.getWidth({})", Like - D.Parameters.data()).str()
              : "Call.getWidth(Call.Result)";
}

Phrase BoundsPrinter::emit(const Term &T, Frame &F) {
  if (T.isVariable())
    return F.Locals[T.Name];
  Phrases Operands;
  for (const Term &Operand : T.Operands)
    Operands.push_back(emit(Operand, F));
  Phrase Value;
  if (const ConstantSpec *Number = T.getConstant()) {
    Value = call("Bounds", {F.emitWidth(T), Number->Int == INT64_MIN
                                                ? "INT64_MIN"
                                                : itostr(Number->Int)});
  } else if (const Condition *Test = T.getTest()) {
    Value =
        call("Bounds",
             {"1", Test->isAlways() ? "true" : emitCondition(*Test, AtSite)});
  } else if (const Helper *H = T.getHelper(); H && H->Formula) {
    Value = call(define(*H, *H->Formula), Operands);
  } else {
    StringRef Function = getBoundsFunction(*T.getOp());
    if (Function == "compare")
      Operands.insert(Operands.begin(),
                      "CmpInst::" + StringRef(T.getOp()->Name).upper());
    if (T.getOp()->IsCast)
      Operands.emplace_back(F.emitWidth(T));
    Value = call(Function, Operands);
  }
  if (T.Name.empty())
    return Value;
  std::string Local = F.declare(T.Name);
  F.Body += statement(2, "Bounds " + Local + " = ", Value);
  return Local;
}

std::string BoundsPrinter::finish(StringRef Hint,
                                  ArrayRef<StringRef> Parameters, Frame &F) {
  Phrase Value = emit(F.D.Value, F);
  F.Body += statement(2, "return ", Value);
  std::string &Name = ByCode[join(Parameters, ",") + F.Body];
  if (Name.empty()) {
    Name = pickVariable("boundsOf" + Hint.str(), Functions);
    Text += defineFunction("inline Bounds " + Name, Parameters, F.Body);
  }
  return Name;
}

std::string BoundsPrinter::define(const Helper &H, const Definition &D) {
  Frame F{D, /*IsHelper=*/true};
  SmallVector<std::string> Parameters;
  for (const Term &Parameter : F.D.Parameters)
    Parameters.push_back("const Bounds &" + F.declare(Parameter.Name));
  return finish(H.Name, to_vector_of<StringRef>(Parameters), F);
}

std::string BoundsPrinter::define(const ResultFact &R, const Definition &D) {
  Frame F{D, /*IsHelper=*/false};
  if (asksSubtarget(F.D.Value))
    F.Body = ("  " + DeclareSubtarget).str();
  for (auto [Index, Parameter] : enumerate(F.D.Parameters)) {
    if (Parameter.Name.empty() || !F.D.Value.find(Parameter.Name))
      continue;
    Phrase Known = formatv("Call.getBounds({})", Index);
    // GlobalISel keeps no type with an immediate.
    if (R.Callee->isImmArg(Index))
      Known = call("zextOrTrunc", {Known, F.emitWidth(Parameter)});
    F.Body +=
        statement(2, "Bounds " + F.declare(Parameter.Name) + " = ", Known);
  }
  StringRef Stem =
      StringRef(R.Callee->Enumerator).substr(R.Callee->TargetPrefix.size() + 1);
  return finish(convertToCamelFromSnakeCase(Stem, /*capitalizeFirst=*/true),
                {"const ResultSite &Call"}, F);
}

static Phrase emitClasses(FPClassTest Classes) {
  Phrases Names;
  for (auto [Name, Group] : FloatClassNames)
    if ((Classes & Group) == Group) {
      Names.emplace_back(Name);
      Classes &= ~Group;
    }
  return list(Names, " | ");
}

/// A fact holds only for the types at which it is proved.
static Phrases emitTypeTests(const ResultFact &R) {
  Phrases Tests;
  for (int Index : seq<int>(R.Overloads.empty() ? 0 : R.Overloads[0].size())) {
    if (!R.Callee->Sig.at(Index)->IsOverloaded)
      continue;
    std::set<std::string> Elements;
    std::set<unsigned> Sizes;
    for (const Overload &Types : R.Overloads) {
      Elements.insert(quote(Types[Index].Element));
      Sizes.insert(std::max(Types[Index].NumElements.value_or(0), 1U));
    }
    Phrases Arguments = {Index ? itostr(Index - 1) : "Call.Result",
                         "{" + join(Elements, ", ") + "}"};
    if (Sizes != std::set<unsigned>{1})
      Arguments.emplace_back(formatv("{{{}}", iterator_range(Sizes)));
    Tests.push_back(call("Call.hasType", Arguments));
  }
  return Tests;
}

static std::string emitFact(const ResultFact &R, Phrases Tests,
                            BoundsPrinter &Printer) {
  if (R.IsOnlyInCodeGen)
    Tests.emplace_back("Call.IsInCodeGen");
  if (asksSubtarget(R.Stated->When) ||
      (R.Bounds && asksSubtarget(R.Bounds->Value)))
    Tests.emplace_back("Call.STI");
  for (unsigned Operand : R.Literals)
    Tests.emplace_back(formatv("Call.isConstant({})", Operand));
  for (auto [Operand, Classes] : R.Given)
    Tests.push_back(
        call("Call.isNever", {utostr(Operand), emitClasses(Classes)}));
  if (const Condition &When = R.Stated->When; !When.isAlways()) {
    Phrase Holds = emitCondition(When, {"getSubtarget(Call).", "", "Call.F"});
    Tests.push_back(Tests.empty() ? Holds : enclose("(", Holds, ")"));
  }
  Phrase Effect = "Call.IsCanonical = true";
  if (R.Bounds)
    Effect = "Call.narrow(" + Printer.define(R, *R.Bounds) + "(Call))";
  else if (!R.BackendBound.empty())
    Effect = "Call.narrowToAtMost(" + R.BackendBound + ")";
  else if (!R.IsCanonical)
    Effect = enclose("Call.Never |= ", emitClasses(R.Never));
  return guarded(4, Tests.empty() ? Phrase() : list(Tests, " && "), Effect);
}

static std::string emitSwitch(ArrayRef<ResultFact> Facts,
                              BoundsPrinter &Printer) {
  Switch Cases;
  forEachCallee(Facts, [&](ArrayRef<ResultFact> Own, StringRef Heading) {
    auto Spell = [](const ResultFact &R) {
      return list(emitTypeTests(R), " && ").str();
    };
    Phrases Shared;
    if (Own.size() > 1 && all_equal(map_range(Own, Spell)))
      for (const Phrase &Test : emitTypeTests(Own.front()))
        Shared.push_back(enclose("!", Test));
    std::string Body =
        Shared.empty() ? "" : guarded(4, list(Shared, " || "), "return");
    for (const ResultFact &R : Own)
      Body +=
          emitFact(R, Shared.empty() ? emitTypeTests(R) : Phrases(), Printer);
    Cases.add(emitIntrinsicID(*Own.front().Callee), Heading,
              Body + "    return;\n");
  });
  return Cases.finish("IID", "");
}

void isem::emitResults(const TargetInfo &M, ArrayRef<ResultFact> Facts,
                       raw_ostream &OS) {
  emitBanner(M, "facts about results",
             "GET_RESULTS gives addResultFacts, which serves any ResultSite, "
             "and annotateResult for a call in IR.",
             OS);
  std::vector<ResultFact> Plain, OfBackend;
  for (const ResultFact &R : Facts)
    (R.BackendBound.empty() ? Plain : OfBackend).push_back(R);
  BoundsPrinter Printer;
  std::string Cases = emitSwitch(Plain, Printer);
  std::string Body =
      getTargetQueries(M) +
      defineFunction("inline Subtarget getSubtarget",
                     {"const ResultSite &Call"},
                     "  return getSubtarget(*Call.STI, "
                     "getCodeObjectVersion(*Call.F.getParent()));\n") +
      Printer.Text + doc("Adds what the records know to the site.") +
      defineFunction("inline void addResultFacts",
                     {"Intrinsic::ID IID", "ResultSite &Call"}, Cases) +
      doc("The same for what only the backend's own subtarget knows.") +
      "template <typename SubtargetT>\n" +
      defineFunction("void addBackendBounds",
                     {"Intrinsic::ID IID", "ResultSite &Call",
                      "const Function &F", "const SubtargetT &ST"},
                     emitSwitch(OfBackend, Printer)) +
      doc("Gives the call the range or nofpclass that holds for all these "
          "subtargets. Returns whether that is new.") +
      defineFunction("inline bool annotateResult",
                     {"Intrinsic::ID IID", "CallBase &CB",
                      "ArrayRef<const MCSubtargetInfo *> Subtargets"},
                     "  return addResultAttributes(IID, CB, Subtargets, "
                     "addResultFacts);\n");
  emitSection(M, "GET_RESULTS",
              {"Runtime/Subtargets.h", "Runtime/Bounds.h",
               "Runtime/ResultSite.h", "Runtime/ResultAttributes.h"},
              Body, OS);
}
