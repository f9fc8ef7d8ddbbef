//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Words a solver's values in a rule's own names.
///
//===----------------------------------------------------------------------===//

#include "Counterexample.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string print(ScalarType Type, const APInt &Bits) {
  if (Type.Width == 1)
    return toStringRef(Bits.isOne()).str();
  std::string Hex = " (0x" + toString(Bits, 16, /*Signed=*/false) + ")";
  if (!Type.Semantics)
    return toString(Bits, 10, /*Signed=*/true) + (Bits.ult(10) ? "" : Hex);
  APFloat Value(*Type.Semantics, Bits);
  SmallString<32> Text;
  Value.toString(Text);
  return ((Value.isSignaling() ? "signaling " : "") + Text + Hex).str();
}

namespace {

struct Printer {
  const Interpreter &I;
  const Assignment &Found;

  bool holds(const Node *Test) const { return Found[Test->Id].isOne(); }
  std::string print(const Node *N) const {
    return ::print(N->Type, Found[N->Id]);
  }

  /// Lanes are told apart only if they differ.
  std::string print(const Values &Value) const {
    SmallVector<std::string> Plain, ByLane;
    for (auto [Index, Lane] : enumerate(I.Wave)) {
      if (!holds(Lane.IsActive))
        continue;
      SmallVector<std::string> Elements;
      for (unsigned Element = 0; Element != Value.countElements(); ++Element) {
        Scalar S = Value.at(Index, Element);
        Elements.push_back(holds(S.Poison) ? "poison" : print(S.Bits));
      }
      Plain.push_back(Value.Type.NumElements > 0U
                          ? "<" + join(Elements, ", ") + ">"
                          : Elements.front());
      ByLane.push_back(Plain.back() + " in lane " + printId(Lane));
    }
    return Value.Type.spell() + " " +
           (all_equal(Plain) ? Plain.front() : join(ByLane, ", "));
  }

  std::string printId(const WaveLane &Lane) const {
    return utostr(Found[Lane.Id->Id].getZExtValue());
  }
};

} // namespace

static std::string getName(const Term &P) {
  return P.getCallee() ? P.getCallee()->Name : P.getOp()->Name;
}

static std::string getLabel(const Term &Leaf, const Term &Root) {
  if (!Leaf.Name.empty() && !isDigit(Leaf.Name.front()))
    return "$" + Leaf.Name;
  for (const Term *Parent : Root.preorder())
    for (auto [Index, Operand] : enumerate(Parent->Operands))
      if (&Operand == &Leaf)
        return "operand " + utostr(Index) + " of " + getName(*Parent);
  llvm_unreachable("a leaf of the pattern has a parent");
}

static void printInputs(const Printer &P, const Obligation &O,
                        raw_ostream &OS) {
  DenseMap<const Term *, std::string> First;
  for (const Term *Leaf : O.Root.preorder())
    for (const Obligation::Input &In : O.Inputs) {
      if (In.Leaf != Leaf)
        continue;
      std::string Text = P.print(In.Value);
      if (First.try_emplace(Leaf, Text).second)
        OS << "    " << getLabel(*Leaf, O.Root) << " = " << Text << '\n';
      else if (Text != First[Leaf])
        OS << "    " << getLabel(*Leaf, O.Root)
           << " is undef, and another use sees " << Text << '\n';
    }
  for (const auto &[Call, Set] : O.FlagsOf)
    for (auto [Flag, Name] : zip_equal(Set, Obligation::FlagNames))
      if (P.holds(Flag))
        OS << "    " << getName(*Call) << " has " << Name << '\n';
}

/// Only what the two sides and the condition depend on.
static void printMachine(const Printer &P, const Node *When,
                         const Values &Given, const Values &Other,
                         raw_ostream &OS) {
  SmallVector<const Node *> Roots = {When};
  for (Scalar S : concat<const Scalar>(Given.Scalars, Other.Scalars))
    Roots.append({S.Bits, S.Poison});
  BitVector IsUsed = P.I.C.findUsed(Roots);

  const WaveLane &Some = P.I.Wave.front();
  if (P.I.Wave.size() > 1 || IsUsed[Some.Id->Id] ||
      (IsUsed[Some.WaveSize->Id] && !Some.WaveSize->Constant)) {
    OS << "    active in a wave of "
       << P.Found[Some.WaveSize->Id].getZExtValue() << ":";
    ListSeparator Comma(",");
    for (const WaveLane &Lane : P.I.Wave)
      if (P.holds(Lane.IsActive))
        OS << Comma
           << (IsUsed[Lane.IsHelper->Id] && P.holds(Lane.IsHelper)
                   ? " helper lane "
                   : " lane ")
           << P.printId(Lane);
    OS << '\n';
  }
  for (const Circuit::Unknown &U : P.I.C.getUnknowns()) {
    if (!IsUsed[U.Result->Id])
      continue;
    auto Print = [&](const Node *N) { return P.print(N); };
    OS << "    " << U.Name;
    if (!U.Operands.empty())
      OS << '(' << join(map_range(U.Operands, Print), ", ") << ')';
    OS << (U.Operands.empty() ? ": " : " may be ") << Print(U.Result) << '\n';
  }
}

std::string isem::printCounterexample(const Obligation &O, const Values &Given,
                                      const Assignment &Found) {
  Printer P{O.I, Found};
  std::string Text;
  raw_string_ostream OS(Text);
  printInputs(P, O, OS);
  printMachine(P, O.When, Given, O.Result, OS);
  StringRef Verb = O.Root.hasResult() ? "gives" : "has the effect";
  OS << "  the pattern " << Verb << ' ' << P.print(Given) << '\n'
     << "  the result " << Verb << "  " << P.print(O.Result) << '\n';
  if (P.holds(O.ResultBreaksNoUndef))
    OS << "  the result has undefined behavior: a noundef value is poison, "
          "or a division traps\n";
  return Text;
}

std::string isem::printCounterexample(const Interpreter &I, const Node *When,
                                      ArrayRef<Values> Operands,
                                      const Values &Result,
                                      const Assignment &Found) {
  Printer P{I, Found};
  std::string Text;
  raw_string_ostream OS(Text);
  for (auto [Index, Operand] : enumerate(Operands))
    OS << "    operand " << Index << " = " << P.print(Operand) << '\n';
  printMachine(P, When, Result, Result, OS);
  OS << "  the call gives " << P.print(Result) << '\n';
  return Text;
}
