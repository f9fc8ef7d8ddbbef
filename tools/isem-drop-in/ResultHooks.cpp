//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks that make AMDGPU's two selectors ask the records about a result.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

namespace {
/// A switch on opcodes, one of whose arms has a switch on intrinsics.
struct OpcodeSwitch {
  /// Name stands for the function in the names of pieces.
  StringLiteral File, Function, Parameters, Name, Fact;
  /// Empty if the function ends by calling one that has them.
  StringLiteral Lines;

  void find(Survey &S) const;
  Error place(SourceFile &In) const;
};
} // namespace

static constexpr StringLiteral Common = "AMDGPUISelLowering.cpp";
static constexpr StringLiteral GCN = "SIISelLowering.cpp";
static constexpr StringLiteral OfNode =
    "SDValue,KnownBits&,APInt&,SelectionDAG&,unsigned";

static constexpr OpcodeSwitch OpcodeSwitches[] = {
    {Common, "AMDGPUTargetLowering::computeKnownBitsForTargetNode", OfNode,
     "computeKnownBitsForTargetNode", "known_bits",
     "isem::addKnownBits({0}, {1}, {3}, {4}, *Subtarget);"},
    {GCN, "SITargetLowering::computeKnownBitsForTargetNode", OfNode,
     "computeKnownBitsForSINode", "known_bits", ""},
    {GCN, "SITargetLowering::computeKnownBitsForTargetInstr",
     "GISelValueTracking&,Register,KnownBits&,APInt&,MachineRegisterInfo&,"
     "unsigned",
     "computeKnownBitsForTargetInstr", "known_bits",
     "isem::addKnownBits({1}, {2}, {0}, {5}, *getSubtarget());"},
    {Common, "AMDGPUTargetLowering::isKnownNeverNaNForTargetNode",
     "SDValue,APInt&,SelectionDAG&,bool,unsigned",
     "isKnownNeverNaNForTargetNode", "never_nan",
     "if (isem::isNeverNaN({0}, {2}, {3}, {4}))\n  return true;"},
    {GCN, "SITargetLowering::isCanonicalized", "SelectionDAG&,SDValue",
     "isCanonicalizedNode", "canonical",
     "if (isem::isCanonical({1}, {0}))\n  return true;"},
    {GCN, "SITargetLowering::isCanonicalized", "Register,MachineFunction&",
     "isCanonicalizedInstr", "canonical",
     "if (isem::isCanonical({0}, {1}))\n  return true;"}};

/// The code that is there only for \p Inner, which \p Outer holds.
static Tokens findFrame(Tokens Body, const Switch &Outer, const Switch &Inner) {
  const Arm *Own = find_if(Outer.Arms, [&](const Arm &A) {
    return !A.Code.empty() && A.Code.begin() <= Inner.Statement.begin() &&
           Inner.Statement.end() <= A.Code.end();
  });
  if (Own == Outer.Arms.end() || Own->isDefault() ||
      (Own != Outer.Arms.begin() && Own[-1].FallsThrough))
    return {};
  if (Outer.Arms.size() > 1)
    return {Own->Labels.front().begin(), Own->Code.end()};
  // The whole switch goes, with the variable that it is on.
  Tokens Before = findStatement(Body, Tokens(Outer.Statement.begin() - 1, 1));
  bool IsVariable =
      Before.size() > 1 && Before[1] == Outer.Statement[2] &&
      !is_contained(Tokens(Outer.Statement.end(), Body.end()), Before[1]);
  return {(IsVariable ? Before : Outer.Statement).begin(),
          Outer.Statement.end()};
}

void OpcodeSwitch::find(Survey &S) const {
  S.Hooked.insert(getBareName(Function));
  auto Found =
      expectedToOptional(HookedFunction::find(S.File, Function, Parameters));
  std::optional<Switch> Cases =
      Found ? findSwitch(Found->Body, "amdgcn_") : std::nullopt;
  if (!Found || !Cases)
    return;
  Scope Where{"AMDGPU", "results"};
  std::vector<std::string> Names =
      S.addCases(Name, *Cases, Where, Fact, "amdgcn_");
  if (!Names.empty())
    S.addFrame(
        Name, findFrame(Found->Body, findSwitches(Found->Body).front(), *Cases),
        Where, Names);
}

Error OpcodeSwitch::place(SourceFile &In) const {
  if (Lines.empty())
    return Error::success();
  auto Found = HookedFunction::find(In, Function, Parameters);
  if (!Found)
    return Found.takeError();
  std::vector<Switch> All = findSwitches(Found->Body);
  if (All.empty())
    return In.error("cannot find the switch in " + Function);
  Found->insertAsDefault(In, findSwitch(Found->Body).value_or(All.front()),
                         Lines);
  return addIncludes(In, "#include \"isem/Backend/AMDGPUResults.h\"\n");
}

void isem::dropin::addResultHooks(std::vector<Hook> &Hooks) {
  for (const OpcodeSwitch &T : OpcodeSwitches)
    Hooks.push_back(
        {{"AMDGPU", "results"},
         getBackendPath("AMDGPU", T.File),
         [&](SourceFile &In, const Coverage &) { return T.place(In); },
         [&](Survey &S) { T.find(S); },
         formatv("{} does not ask the records", T.Function),
         T.Lines.substr(T.Lines.find("isem::")).split('(').first.str()});
}
