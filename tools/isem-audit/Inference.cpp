//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the plugin's inference on a table that interprets the exported model.
///
//===----------------------------------------------------------------------===//

#include "Inputs/NeedGraph.h"
#include "Situation.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

/// An InputTable holds plain functions, which can reach nothing else.
static const Records *Current;
static const InputTable *BuiltIn;

static const IntrinsicInfo *findRecord(IntrinsicID IID) {
  return Current->ByName.lookup(Intrinsic::getBaseName(IID));
}

namespace {

/// Registers are not audited, so it gives no function a budget.
class InterpretedRules final : public SubtargetRules {
public:
  InterpretedRules(const MCSubtargetInfo &STI, unsigned CodeObjectVersion)
      : STI(STI), CodeObjectVersion(CodeObjectVersion) {}

  void forEachIntrinsicNeed(IntrinsicID IID, const CallBase &CB,
                            NeedFn Need) const override {
    if (const IntrinsicInfo *I = findRecord(IID))
      report(I->Facts, *CB.getFunction(), &CB, Need);
  }
  void forEachInstructionNeed(const Instruction &I,
                              NeedFn Need) const override {
    for (const InstructionRule &Rule : Current->Needs.InstructionRules)
      if (matches(Rule, I))
        report(Rule.Facts, *I.getFunction(), nullptr, Need);
  }
  void forEachCastNeed(unsigned AddressSpace, const Function &F,
                       NeedFn Need) const override {
    report(Current->Needs.CastFacts, AddressSpace, F, Need);
  }
  void forEachGlobalNeed(unsigned AddressSpace, const Function &F,
                         NeedFn Need) const override {
    report(Current->Needs.GlobalFacts, AddressSpace, F, Need);
  }
  void forEachFunctionNeed(const Function &F, NeedFn Need) const override {
    report(Current->Needs.FunctionFacts, F, nullptr, Need);
  }
  bool mayCallOut(IntrinsicID IID, const CallBase &CB) const override {
    const IntrinsicInfo *I = findRecord(IID);
    return !I || callsOutByDefault(*I) || any_of(I->Facts, [&](const Fact &F) {
      return F.K == Fact::Kind::CallsOut &&
             mayHold(F.When, *CB.getFunction(), &CB);
    });
  }
  bool hasRegisterBudget(const Function &) const override { return false; }
  StringRef getUsesAnyRegistersRecord(const Function &) const override {
    return {};
  }

private:
  bool mayHold(const Condition &C, const Function &F,
               const CallBase *Call) const {
    return Situation{F, Call, STI, CodeObjectVersion,
                     BuiltIn->IsEntryFunction(F)}
        .mayHold(C);
  }
  void report(ArrayRef<Fact> Facts, const Function &F, const CallBase *Call,
              NeedFn Need) const {
    for (const Fact &Stated : Facts)
      if (mayHold(Stated.When, F, Call))
        Need(Stated.Inputs, Stated.Spelling);
  }
  void report(const std::map<unsigned, std::vector<Fact>> &Table,
              unsigned AddressSpace, const Function &F, NeedFn Need) const {
    if (auto Found = Table.find(AddressSpace); Found != Table.end())
      report(Found->second, F, nullptr, Need);
  }

  const MCSubtargetInfo &STI;
  unsigned CodeObjectVersion;
};

} // namespace

static std::unique_ptr<SubtargetRules> getRules(const MCSubtargetInfo &STI,
                                                unsigned CodeObjectVersion) {
  return std::make_unique<InterpretedRules>(STI, CodeObjectVersion);
}

static void forEachHiddenArgument(
    unsigned CodeObjectVersion,
    function_ref<void(unsigned, unsigned, isem::InputMask, StringRef)> Visit) {
  for (const HiddenArgument &Arg : Current->Needs.HiddenArguments)
    if (is_contained(Arg.Versions, CodeObjectVersion))
      Visit(Arg.Offset, Arg.Size, Current->Needs.Inputs[Arg.Input].Closure, {});
}

void isem::audit::inferPromises(Module &M, const Records &R) {
  const TargetTables *Tables = getTablesWithInputs(M);
  if (!Tables)
    return;
  Current = &R;
  BuiltIn = &Tables->Inputs;

  SmallVector<StringRef> Attributes;
  for (const ImplicitInput &Input : R.Needs.Inputs)
    Attributes.push_back(Input.Attribute);
  InputTable Table = *BuiltIn;
  Table.InputAttributes = Attributes;
  Table.AlwaysInEntry = R.Needs.getInputsWith(&ImplicitInput::AlwaysInEntry);
  Table.CodeObjectVersions = R.Worlds.CodeObjectVersions;
  Table.GetRules = getRules;
  Table.ForEachHiddenArgument = forEachHiddenArgument;

  TargetTables Interpreted = {Table, Tables->Effects, Tables->Folds,
                              Tables->Calls};
  NeedGraph G(M, Interpreted, NeedGraph::Mode::TrustPromises,
              /*Explain=*/false);
  for (const NeedGraph::Node &Node : G.getFunctions())
    for (auto [Bit, Attribute] : enumerate(Attributes))
      if (Node.IsDefined && !(Node.Total.Mask >> Bit & 1))
        Node.F->addFnAttr(Attribute);
}
