//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-attributor: writes what the need graph found as attributes.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Explainer.h"
#include "Inputs/Passes.h"
#include "Support/IR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr const char *PassName = "isem-attributor";

namespace {

/// Most functions go from one of a few attribute lists to one of a few others.
class AttributeWriter {
public:
  AttributeWriter(const InputTable &Table, LLVMContext &C)
      : Table(Table), C(C) {}

  /// \p Old without the promises that \p N breaks. If \p Add is set, it gains
  /// every promise that \p N allows; the register budget only with \p Budget.
  AttributeList update(AttributeList Old, Needs N, bool Add, bool Budget) {
    auto [Entry, IsNew] = Cache.try_emplace(
        {Old.getFnAttrs(), N.Mask, N.Registers, unsigned(Add) << 1 | Budget});
    if (IsNew)
      Entry->second = build(Old.getFnAttrs(), N, Add, Budget);
    AttributeSet New = Entry->second;
    if (New == Old.getFnAttrs())
      return Old;

    SmallVector<AttributeSet> Params;
    for (unsigned I = 0; I + 2 < Old.getNumAttrSets(); ++I)
      Params.push_back(Old.getParamAttrs(I));
    return AttributeList::get(C, New, Old.getRetAttrs(), Params);
  }

private:
  AttributeSet build(AttributeSet Old, Needs N, bool Add, bool Budget) const {
    AttrBuilder New(C, Old);
    for (auto [Bit, Name] : enumerate(Table.InputAttributes)) {
      if (N.Mask >> Bit & 1)
        New.removeAttribute(Name);
      else if (Add && !New.contains(Name))
        New.addAttribute(Name);
    }

    StringRef Name = Table.Registers.Attribute;
    std::optional<RegisterBounds> Bounds =
        RegisterBounds::parse(Old.getAttribute(Name).getValueAsString());
    if (N.Mask & AnyRegisters) {
      if (Bounds)
        New.removeAttribute(Name);
    } else if (Bounds ? Bounds->Min < N.Registers
                      : Budget && !New.contains(Name)) {
      std::string Value = utostr(N.Registers);
      if (Bounds && Bounds->Max)
        Value += "," + utostr(std::max(*Bounds->Max, N.Registers));
      New.addAttribute(Name, Value);
    }
    return AttributeSet::get(C, New);
  }

  const InputTable &Table;
  LLVMContext &C;
  DenseMap<std::tuple<AttributeSet, InputMask, unsigned, unsigned>,
           AttributeSet>
      Cache;
};

} // namespace

static void emitRemarks(const NeedGraph &G) {
  Explainer Why(G);
  for (auto [Number, Node] : enumerate(G.getFunctions())) {
    if (Node.F->isDeclaration())
      continue;
    for (const Explainer::Reason &R :
         Why.explainInputs(Number, Node.Total.Mask)) {
      using Argument = DiagnosticInfoOptimizationBase::Argument;
      OptimizationRemarkAnalysis Remark(PassName, "NeedsInput", Node.F);
      Remark << Argument("Function", Node.F) << " needs "
             << Argument("Inputs", R.Inputs) << ": "
             << Argument("Path", join(R.Steps, "; "));
      Node.F->getContext().diagnose(Remark);
    }
  }
}

/// Drops what call sites promise and the definitions that they reach
/// contradict.
static bool correctCallSites(const NeedGraph &G, AttributeWriter &Writer) {
  bool Changed = false;
  for (auto [Number, Callee] : enumerate(G.getNodes()))
    if (Callee.IsDefined)
      for (unsigned Edge : G.getGraph().getInEdges(Number)) {
        if (!G.getCall(Edge).Site)
          continue;
        auto &Site = const_cast<CallBase &>(*G.getCall(Edge).Site);
        Changed |= setAttributes(
            Site, Writer.update(Site.getAttributes(), Callee.Total,
                                /*Add=*/false, /*Budget=*/false));
      }
  for (const Cause &C : G.getCauses())
    if (C.isNeedOfCall()) {
      auto &Site = const_cast<CallBase &>(*cast<CallBase>(C.At));
      Changed |=
          setAttributes(Site, Writer.update(Site.getAttributes(), C.What,
                                            /*Add=*/false, /*Budget=*/false));
    }
  return Changed;
}

static bool dropContradictedPromises(Module &M, const TargetTables &Tables,
                                     ScanCache &Shared,
                                     AttributeWriter &Writer) {
  NeedGraph G(M, Tables, NeedGraph::Mode::Contradictions, /*Explain=*/true,
              /*BeforeLink=*/false, &Shared);
  bool Changed = correctCallSites(G, Writer);
  for (const NeedGraph::Node &Node : G.getFunctions())
    if (Node.IsDefined)
      Changed |= setAttributes(*Node.F, Writer.update(Node.F->getAttributes(),
                                                      Node.Total, /*Add=*/false,
                                                      /*Budget=*/false));
  return Changed;
}

PreservedAnalyses AttributorPass::run(Module &M, ModuleAnalysisManager &) {
  const TargetTables *Tables = getTablesWithInputs(M);
  if (!Tables)
    return PreservedAnalyses::all();

  LLVMContext &C = M.getContext();
  AttributeWriter Writer(Tables->Inputs, C);
  ScanCache Shared;
  bool Changed = How == Mode::Correct &&
                 dropContradictedPromises(M, *Tables, Shared, Writer);

  bool Recompute = How == Mode::Recompute;
  bool WantsRemarks = C.getLLVMRemarkStreamer() ||
                      C.getDiagHandlerPtr()->isAnalysisRemarkEnabled(PassName);
  NeedGraph G(
      M, *Tables,
      Recompute ? NeedGraph::Mode::Recompute : NeedGraph::Mode::TrustPromises,
      /*Explain=*/WantsRemarks || Recompute, /*BeforeLink=*/false, &Shared);
  if (WantsRemarks)
    emitRemarks(G);

  Changed |= Recompute && correctCallSites(G, Writer);
  for (const NeedGraph::Node &Node : G.getFunctions()) {
    if (Node.F->isDeclaration())
      continue;
    // A budget that is trusted stays as it was written.
    Needs Total = Node.Total;
    if (Node.Trusted.Mask & AnyRegisters)
      Total.Registers = 0;
    Changed |= setAttributes(
        *Node.F, Writer.update(Node.F->getAttributes(), Total,
                               /*Add=*/true, Node.HasRegisterBudget));
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

void AttributorPass::printPipeline(raw_ostream &OS,
                                   function_ref<StringRef(StringRef)>) {
  OS << PassName
     << (How == Mode::Recompute ? "<recompute>"
         : How == Mode::Correct ? "<correct>"
                                : "");
}
