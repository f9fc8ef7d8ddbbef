//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints needs as C++, and the tests of the instructions that have them.
///
//===----------------------------------------------------------------------===//

#include "Inputs/PrintNeeds.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = InstructionTest::Kind;

Phrase isem::emitMask(const InputModel &M, InputMask Mask) {
  Phrases Names;
  for (const ImplicitInput *Input : M.getInputs(Mask))
    Names.emplace_back(Input->Enumerator);
  return Names.empty() ? "0" : list(Names, " | ");
}

std::string isem::reportNeeds(unsigned Indent, const InputModel &M,
                              ArrayRef<Fact> Facts) {
  std::string Text;
  for (const Fact &F : Facts) {
    if (!F.Inputs)
      continue;
    Phrase Mask =
        F.K == Fact::Kind::CallsOut ? "AllInputs" : emitMask(M, F.Inputs);
    Text += guarded(Indent, emitCondition(F.When, {}),
                    call("Need", {Mask, quoteWithin(F.cite(), 71 - Indent)}));
  }
  return Text;
}

static Phrase emitTest(const InstructionTest &Test) {
  Phrases Names;
  switch (Test.K) {
  case Kind::LacksMetadata:
    for (StringRef Name : Test.Names)
      Names.emplace_back("!I.getMetadata(" + quote(Name) + ")");
    return list(Names, " && ");
  case Kind::PointerInAddressSpace:
    return formatv("getAccessedAddressSpace(I) == {}", Test.Number);
  case Kind::AccessesBits:
    return formatv("getAccessedBits(I) == {}", Test.Number);
  case Kind::AccessesPointer:
    return "I.getAccessType()->isPointerTy()";
  case Kind::MayAccessAddressSpace:
    return formatv("mayAccess(I, {})", Test.Number);
  case Kind::NoExcludedRangeStartsAt:
    return formatv("!excludesFrom(I, {})", Test.Number);
  case Kind::InSyncScope:
    for (StringRef Name : Test.Names)
      Names.emplace_back(quote(Name));
    return call("isInSyncScope", {"I", enclose("{", list(Names, ", "), "}")});
  case Kind::OperationIs:
    for (StringRef Name : Test.Names)
      Names.emplace_back("AtomicRMWInst::" + Name);
    return call("hasOperation", {"I", enclose("{", list(Names, ", "), "}")});
  case Kind::HasReleaseOrdering:
    return "isReleaseOrStronger(cast<AtomicRMWInst>(I).getOrdering())";
  case Kind::ValueIsZero:
    return "isValueZero(I)";
  case Kind::IsVariadicCall:
    return "isVariadicCall(I)";
  }
  llvm_unreachable("unknown kind of test");
}

/// A cheap condition that the tests of \p Rule imply.
static StringRef emitQuickTest(const InstructionRule &Rule) {
  for (const InstructionTest &Test : Rule.Tests) {
    if (Test.K == Kind::InSyncScope)
      return "I.isAtomic()";
    if (Test.K == Kind::IsVariadicCall)
      return "isVariadicCall(I)";
  }
  return "true";
}

static std::string emitRule(const InputModel &M, const InstructionRule &Rule) {
  StringRef Reason = Rule.Facts.front().Reason;
  std::string Text = Reason.empty() ? "" : comment(4, Reason);
  if (Rule.Tests.empty())
    return Text + reportNeeds(4, M, Rule.Facts);
  Phrases Tests;
  for (const InstructionTest &Test : Rule.Tests)
    Tests.push_back(emitTest(Test));
  return Text + line(4, enclose("if (", list(Tests, " && "), ") {")) +
         reportNeeds(6, M, Rule.Facts) + "    }\n";
}

void isem::emitInstructionNeeds(const InputModel &M, raw_ostream &OS) {
  std::map<StringRef, std::string> Bodies;
  std::map<StringRef, StringRef> QuickTests;
  for (const InstructionRule &Rule : M.InstructionRules)
    for (StringRef Opcode : Rule.Opcodes) {
      Bodies[Opcode] += emitRule(M, Rule);
      StringRef Own = emitQuickTest(Rule), &All = QuickTests[Opcode];
      All = All.empty() || All == Own ? Own : "true";
    }
  Switch Cases, Filter;
  for (auto &[Opcode, Body] : Bodies) {
    Cases.add("Instruction::" + Opcode, "", Body + "    return;\n");
    Filter.addReturn("Instruction::" + Opcode, "", QuickTests[Opcode]);
  }

  OS << doc("A quick test. If it fails, forEachInstructionNeed reports "
            "nothing.")
     << defineFunction("inline bool mayHaveNeeds", {"const Instruction &I"},
                       Filter.finish("I.getOpcode()", "false"))
     << doc("The inputs that the code generator's expansion of I in F uses. "
            "The needs of intrinsics, casts and globals are not among them.")
     << defineFunction("inline void forEachInstructionNeed",
                       {"const Instruction &I", "const Function &F",
                        "const Subtarget &ST", "NeedFn Need"},
                       Cases.finish("I.getOpcode()", ""));
}
