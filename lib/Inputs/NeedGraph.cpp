//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Propagates needs from callees to callers.
///
//===----------------------------------------------------------------------===//

#include "Inputs/NeedGraph.h"
#include "Inputs/BodyScanner.h"
#include "Inputs/GlobalLowering.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

unsigned NeedGraph::addGroup(bool IsDefined) {
  Nodes.emplace_back().IsDefined = IsDefined;
  return Nodes.size() - 1;
}

void NeedGraph::addEdge(unsigned From, unsigned To, Call Through) {
  Graph.addEdge(From, To);
  Calls.push_back(Through);
}

void NeedGraph::addCause(unsigned N, Cause C) {
  C.Node = N;
  C.What = Nodes[N].Trusted.restrict(C.What);
  Nodes[N].Total.add(C.What);
  if (Explain && !C.What.empty())
    Causes.push_back(C);
}

void NeedGraph::chargeLowering(const Module &M, bool BeforeLink) {
  const InputTable &Table = Tables.Inputs;
  auto Charge = [&](const Function *F, Cause::Kind K, InputMask Mask) {
    addCause(Numbers.at(F), {K, {Mask}, nullptr, Table.Lowering.Record, {}});
  };
  LoweringNeeds Lowered(M, Table.Lowering, Table.IsEntryFunction, BeforeLink);
  for (const Function *F : Lowered.Overlooked)
    Charge(F, Cause::Kind::OverlookedGlobal, Table.Lowering.Inputs);
  for (const Function *F : Lowered.Instrumented) {
    // The runtime is unseen code, and an entry function looks nothing up.
    if (How != Mode::Evidence)
      Charge(F, Cause::Kind::SanitizedGlobal, getAllInputs() | AnyRegisters);
    else if (!Table.IsEntryFunction(*F))
      Charge(F, Cause::Kind::SanitizedGlobal, Table.Lowering.Inputs);
  }
}

void NeedGraph::chargeHiddenArguments(ArrayRef<const CallBase *> Roots,
                                      unsigned CodeObjectVersion) {
  const InputTable &Table = Tables.Inputs;
  using Doubt = PointerReads::Doubt;
  HiddenReads = std::make_unique<PointerReads>(
      Roots, How == Mode::Evidence         ? Doubt::ReadsNothing
             : How == Mode::Contradictions ? Doubt::ReadsAllIfDenied
                                           : Doubt::ReadsAll);
  bool IsKnown = is_contained(Table.CodeObjectVersions, CodeObjectVersion);
  auto Charge = [&](unsigned Offset, unsigned Size, InputMask Mask,
                    StringRef Record) {
    // In a layout that is not known, any byte may be any argument.
    ByteRange Bytes = IsKnown ? ByteRange{Offset, int64_t(Offset) + Size - 1}
                              : ByteRange::everything();
    for (const CallBase *Root : Roots)
      if (HiddenReads->mayRead(*Root, Bytes))
        addCause(Numbers.at(Root->getFunction()),
                 {Cause::Kind::HiddenArgument, {Mask}, Root, Record, Bytes});
  };
  for (unsigned Version : Table.CodeObjectVersions)
    if (Version == CodeObjectVersion || (!IsKnown && !ignoresDoubt()))
      Table.ForEachHiddenArgument(Version, Charge);
}

/// Promises keep the members of a component from having the same needs, so this
/// iterates. A node changes at most once for each input and register.
void NeedGraph::propagate(ArrayRef<unsigned> SCC,
                          std::vector<unsigned> &Component) {
  auto Pull = [&](unsigned Edge) {
    Node &Caller = Nodes[Graph.getSource(Edge)];
    Needs FromCallee = Nodes[Graph.getTarget(Edge)].Total;
    return Caller.Total.add(
        Caller.Trusted.restrict(Calls[Edge].Trusted.restrict(FromCallee)));
  };
  for (unsigned N : SCC) {
    Component[N] = SCC.front();
    for (unsigned Edge : Graph.getOutEdges(N))
      Pull(Edge);
  }
  if (SCC.size() == 1)
    return;

  SmallVector<unsigned> Worklist(SCC);
  while (!Worklist.empty())
    for (unsigned Edge : Graph.getInEdges(Worklist.pop_back_val()))
      if (Component[Graph.getSource(Edge)] == SCC.front() && Pull(Edge))
        Worklist.push_back(Graph.getSource(Edge));
}

NeedGraph::NeedGraph(Module &M, const TargetTables &Tables, Mode How,
                     bool Explain, bool BeforeLink, ScanCache *Shared)
    : Tables(Tables), How(How), Explain(Explain) {
  Nodes.reserve(M.size());
  Numbers.reserve(M.size());
  for (Function &F : M) {
    Numbers[&F] = Nodes.size();
    Nodes.emplace_back().F = &F;
    Nodes.back().IsDefined = !F.isDeclaration();
  }

  // Another module may bring the version. One that is not known stands for all.
  unsigned CodeObjectVersion =
      BeforeLink && !M.getModuleFlag(Tables.Inputs.CodeObjectFlag)
          ? 0
          : Tables.Inputs.GetCodeObjectVersion(M);
  ScanCache Own;
  BodyScanner Scanner(*this, Shared ? *Shared : Own, CodeObjectVersion);
  for (unsigned N = 0; N != Numbers.size(); ++N)
    Scanner.scan(N);
  chargeLowering(M, BeforeLink);
  chargeHiddenArguments(Scanner.getHiddenArgumentPointers(), CodeObjectVersion);

  Graph.finish(Nodes.size());
  std::vector<unsigned> Component(Nodes.size(), ~0U);
  Graph.forEachSCC([&](ArrayRef<unsigned> SCC) { propagate(SCC, Component); });
}
