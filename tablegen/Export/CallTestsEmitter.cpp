//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The tests of a tree's facts about results, and of its checks of operands.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Export/TestIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

/// As nofpclass lists them.
static std::string spellClasses(FPClassTest Classes) {
  std::string Text;
  raw_string_ostream(Text) << Classes;
  return Text;
}

/// An operand of which enough is known for the fact to say something.
static std::string getAttribute(const ResultFact &R, unsigned Operand) {
  const TypeFacts &Type = R.Overloads.back()[Operand + 1];
  if (R.Bounds && Type.getIntWidth() > 3U)
    return "range(" + Type.Element + " 0, 8) ";
  FPClassTest Never = fcNone;
  for (auto [Asked, Classes] : R.Given)
    Never |= Asked == Operand ? Classes : fcNone;
  if (Never & fcZero)
    Never |= fcZero;
  return Never ? "noundef nofpclass" + spellClasses(Never) + " " : "";
}

void isem::testResults(const Model &M, raw_ostream &Runs, raw_ostream &Parts) {
  TestModule Module(M, M.DefaultCodeObjectVersion);
  for (auto [Number, R] : enumerate(M.Results)) {
    // A fork's term may well give no bounds for these operands.
    bool ShowsInIR = R.Bounds
                         ? !R.IsOnlyInCodeGen && !R.Stated->Where.isOfFork()
                         : (R.Never & ~fcSNan) != fcNone;
    std::optional<World> W = M.Worlds.find(R.Stated->When);
    if (!ShowsInIR || !W || R.Overloads.empty() ||
        !TestCall::isPossible(*R.Callee))
      continue;
    TestCall Call(*R.Callee, *W);
    for (auto [Index, Type] : enumerate(R.Overloads.back()))
      Call.setType(int(Index), Type);
    SmallVector<std::string> Parameters;
    for (auto [Index, Operand] : enumerate(Call.Operands))
      if (!R.Callee->isImmArg(Index) && !is_contained(R.Literals, Index)) {
        Operand = "%arg" + utostr(Index);
        Parameters.push_back(Call.getType(int(Index) + 1) + " " +
                             getAttribute(R, Index) + Operand);
      }
    Module.Text += formatv(
        "\n; CHECK-LABEL: @{0}.{1}(\n; CHECK-NEXT: call {2}(\n"
        "define {3}{4} @{0}.{1}({5}) {6}{{\n{7}  ret {4} %v\n}\n",
        R.Callee->Enumerator, Number, R.Bounds ? "range" : "nofpclass",
        printCallingConv(M, *W), Call.getType(0), join(Parameters, ", "),
        printFunctionAttributes(*W, {}), Call.print(Module));
  }
  if (!Module.Text.empty())
    Module.print("results", "opt -S -passes=instcombine {0}", Runs, Parts);
}

/// Empty if every value is valid.
static std::optional<uint64_t> findInvalidValue(const OperandCheck &Check) {
  const Signature &Sig = Check.Callee->Sig;
  unsigned Width = std::min(
      Sig.getFacts(Sig.Params[Check.Operand]).getIntWidth().value_or(32), 64U);
  uint64_t Value = 0;
  while (is_contained(Check.Values, Value))
    ++Value;
  if (Check.K == OperandCheck::Kind::HasOnlyBits)
    Value = ~Check.Mask & (Check.Mask + 1);
  if (Check.K == OperandCheck::Kind::PicksElements)
    Value = maxUIntN(Width);
  return isUIntN(Width, Value) && ~Check.Mask ? std::optional(Value)
                                              : std::nullopt;
}

void isem::testOperands(const Model &M, raw_ostream &Runs, raw_ostream &Parts) {
  TestModule Module(M, M.DefaultCodeObjectVersion);
  std::set<const Record *> Tested;
  std::string Calls;
  for (const OperandCheck &Check : M.OperandChecks) {
    std::optional<uint64_t> Invalid = findInvalidValue(Check);
    if (!Invalid || !TestCall::isPossible(*Check.Callee) ||
        !Tested.insert(Check.Stated->Owner).second)
      continue;
    TestCall Call(*Check.Callee);
    for (const OperandCheck &Other : M.OperandChecks)
      if (Other.Callee == Check.Callee && !Other.Values.empty())
        Call.Operands[Other.Operand] = utostr(Other.Values.front());
    Call.Operands[Check.Operand] = utostr(*Invalid);
    Calls += formatv("; CHECK: (operand {})\n; CHECK-NEXT: @{}\n{}",
                     Check.Operand, Check.Callee->Name,
                     Call.print(Module, "%v" + utostr(Tested.size())));
  }
  if (Calls.empty())
    return;
  Module.Text = "\ndefine void @calls() {\n" + Calls + "  ret void\n}\n";
  Module.print("operands", "not opt -disable-output {0} 2>&1", Runs, Parts);
}
