//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one walk over each function, which finds its own needs and its calls.
///
//===----------------------------------------------------------------------===//

#include "Inputs/BodyScanner.h"
#include "Inputs/RegisterUse.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Cause::Kind;
using Mode = NeedGraph::Mode;

BodyScanner::BodyScanner(NeedGraph &G, ScanCache &Shared,
                         unsigned CodeObjectVersion)
    : G(G), Shared(Shared), Table(G.getTable()), Versions{CodeObjectVersion},
      Promises(Table) {
  if (!is_contained(Table.CodeObjectVersions, CodeObjectVersion) &&
      G.How != Mode::Evidence)
    Versions = to_vector(Table.CodeObjectVersions);
}

const BodyScanner::RuleSet &BodyScanner::getRules(const Function &F) {
  auto [Possible, IsNew] =
      SubtargetsByAttributes.try_emplace(F.getAttributes().getFnAttrs());
  if (IsNew)
    Possible->second = Shared.Subtargets.get(F);
  if (Possible->second.empty())
    reportFatalUsageError("isem: this LLVM was built without the backend for " +
                          Twine(F.getParent()->getTargetTriple().str()));

  RuleSet &Set = RulesBySubtarget[Possible->second.front()];
  if (Set.empty())
    for (const MCSubtargetInfo *STI : Possible->second)
      for (unsigned Version : Versions)
        Set.push_back(Table.GetRules(*STI, Version));
  return Set;
}

void BodyScanner::add(Kind K, Needs What, const Instruction *At,
                      StringRef Record) {
  G.addCause(Current, {K, What, At, Record, {}});
}

template <typename Fn>
void BodyScanner::ask(Kind K, const Instruction *At, bool OnlyCertain,
                      Fn Query) {
  InputMask Wanted = At ? ~Free : ~InputMask(0);
  if (OnlyCertain && Rules->size() > 1)
    for (const auto &R : *Rules) {
      InputMask Here = 0;
      Query(*R, [&](InputMask Mask, StringRef) { Here |= Mask; });
      Wanted &= Here;
    }
  for (const auto &R : *Rules)
    Query(*R, [&](InputMask Mask, StringRef Record) {
      add(K, {Mask & Wanted}, At, Record);
      Wanted &= ~Mask;
    });
}

void BodyScanner::addUnknown(Kind K, Promise P, const Instruction *At,
                             StringRef Record) {
  // The stock pass overlooks calls by intrinsics, but promises nothing for a
  // graphics function.
  if (G.ignoresDoubt() && (G.How == Mode::Evidence || K != Kind::CallsOut ||
                           Table.IsGraphicsFunction(*At->getFunction())))
    return;
  // The register budget does not depend on the calling convention.
  InputMask All = G.getAllInputs() | (K == Kind::Graphics ? 0 : AnyRegisters);
  add(K, P.restrict({All}), At, Record);
}

/// Returns whether the body still has to be scanned.
bool BodyScanner::scanAttributes(const Function &F) {
  NeedGraph::Node &Node = G.Nodes[Current];
  Node.HasRegisterBudget =
      all_of(*Rules, [&](const auto &R) { return R->hasRegisterBudget(F); });
  StringRef Unbounded;
  for (const auto &R : *Rules)
    if (Unbounded.empty())
      Unbounded = R->getUsesAnyRegistersRecord(F);
  ask(Kind::FunctionAttribute, nullptr, G.How == Mode::Evidence,
      [&](const SubtargetRules &R, NeedFn Need) {
        R.forEachFunctionNeed(F, [&](InputMask Mask, StringRef Record) {
          // Needing everything means a call of unseen code.
          if (G.How != Mode::Evidence || Mask != G.getAllInputs())
            Need(Mask, Record);
        });
      });
  if (!Unbounded.empty() && G.How != Mode::Evidence)
    add(Kind::FunctionAttribute, {AnyRegisters}, nullptr, Unbounded);

  // Only now, because those needs hold whatever the function promises.
  Promise Own = Promises.read(F.getAttributes());
  if (G.How == Mode::TrustPromises)
    Node.Trusted = Own;

  // A kernel's attributes travel with its code, so it does not matter which
  // copy the linker keeps.
  bool IsGraphics = Table.IsGraphicsFunction(F);
  bool IsKernel = Table.IsEntryFunction(F) && !IsGraphics;
  if (F.isDeclaration()) {
    addUnknown(Kind::Declaration, Own);
  } else if (!IsKernel && !F.hasExactDefinition()) {
    addUnknown(Kind::Replaceable, Own);
  } else if (F.hasOptNone() || F.hasFnAttribute(Attribute::Naked)) {
    addUnknown(Kind::NotOptimized, Own);
  } else {
    if (IsGraphics)
      addUnknown(Kind::Graphics, Own);
    return true;
  }
  return G.How != Mode::TrustPromises;
}

void BodyScanner::scanInstruction(const Suspect &S) {
  auto Ask = [&](uint32_t Spaces, Kind K, auto Query) {
    for (; Spaces; Spaces &= Spaces - 1)
      ask(K, S.I, G.ignoresDoubt(), [&](const SubtargetRules &R, NeedFn Need) {
        (R.*Query)(countr_zero(Spaces), *S.I->getFunction(), Need);
      });
  };
  Ask(S.FirstUses.CastFrom, Kind::Cast, &SubtargetRules::forEachCastNeed);
  Ask(S.FirstUses.GlobalsIn, Kind::Global, &SubtargetRules::forEachGlobalNeed);
  if (S.MayHaveNeeds)
    ask(Kind::Expansion, S.I, G.How == Mode::Evidence,
        [&](const SubtargetRules &R, NeedFn Need) {
          R.forEachInstructionNeed(*S.I, Need);
        });
  if (const auto *Call = dyn_cast<CallBase>(S.I))
    scanCall(*Call);
}

void BodyScanner::scanIntrinsic(IntrinsicID IID, const CallBase &Call) {
  bool OnlyCertain =
      G.How == Mode::Evidence ||
      (G.How == Mode::Contradictions && Table.IsInferredByLLVM(IID));
  ask(Kind::Intrinsic, &Call, OnlyCertain,
      [&](const SubtargetRules &R, NeedFn Need) {
        R.forEachIntrinsicNeed(IID, Call, Need);
      });
  if (any_of(*Rules, [&](const auto &R) { return R->mayCallOut(IID, Call); }))
    addUnknown(Kind::CallsOut, Promises.read(Call.getAttributes()), &Call,
               Table.GetCallsOutRecord(IID));
  if (Table.ReturnsHiddenArguments(IID))
    HiddenArgumentPointers.push_back(&Call);
  if (std::optional<unsigned> Operand = Table.GetRegisterNameOperand(IID))
    add(Kind::Registers,
        {0,
         countRegistersNamedBy(*Call.getArgOperand(*Operand), Table.Registers)},
        &Call);
}

void BodyScanner::addCall(const CallBase &Call, unsigned Callee, Promise Site) {
  bool IsTrusted = G.How == Mode::TrustPromises ||
                   (G.How != Mode::Evidence && !G.Nodes[Callee].IsDefined);
  G.addEdge(Current, Callee, {&Call, IsTrusted ? Site : Promise()});
}

/// One group of definitions and one of declarations, where there are any, since
/// a call's promise counts differently for them.
ArrayRef<unsigned> BodyScanner::getGroups(Callees Listed) {
  SmallVector<unsigned, 2> &Groups = GroupsByList[Listed.List];
  if (!Groups.empty())
    return Groups;
  std::array<std::optional<unsigned>, 2> ByKind;
  for (const Function *Callee : Listed.Functions) {
    bool IsDefined = !Callee->isDeclaration();
    std::optional<unsigned> &Group = ByKind[IsDefined];
    if (!Group)
      Group = Groups.emplace_back(G.addGroup(IsDefined));
    G.addEdge(*Group, G.Numbers.at(Callee), {nullptr, {}});
  }
  return Groups;
}

/// The stock pass may have resolved a call that we cannot, and have passed a
/// false promise of the callee on to the caller. This group needs whatever a
/// function that has its address taken falsely promises.
unsigned BodyScanner::getCorrectedCallees() {
  if (CorrectedCallees)
    return *CorrectedCallees;
  unsigned Group = G.addGroup(/*IsDefined=*/false);
  for (auto [Number, Node] : enumerate(G.getFunctions()))
    if (Promise Own = Promises.read(Node.F->getAttributes());
        Own.Mask && Node.F->hasAddressTaken())
      G.addEdge(Group, Number, {nullptr, {~Own.Mask}});
  return CorrectedCallees.emplace(Group);
}

void BodyScanner::scanCall(const CallBase &Call) {
  if (Call.isInlineAsm())
    return add(Kind::Registers, {0, countAsmRegisters(Call, Table.Registers)},
               &Call);
  if (const Function *Callee = Call.getCalledFunction();
      Callee && Callee->isIntrinsic())
    if (IntrinsicID IID = G.Tables.Effects.ResolveIntrinsic(*Callee))
      return scanIntrinsic(IID, Call);

  Promise Site = Promises.read(Call.getAttributes());
  Callees Found = Finder.find(Call);
  if (Found.Functions.empty() && G.How == Mode::Contradictions)
    addCall(Call, getCorrectedCallees(), Site);
  else if (Found.Functions.empty())
    addUnknown(Kind::UnknownCallee, Site, &Call);
  else if (Found.List)
    for (unsigned Group : getGroups(Found))
      addCall(Call, Group, Site);
  else
    for (const Function *Callee : Found.Functions)
      addCall(Call, G.Numbers.at(Callee), Site);
}

/// Code that is not optimized has few. Most of it is plain loads and stores,
/// and calls that repeat an earlier one.
ArrayRef<Suspect> BodyScanner::getSuspects(const Function &F) {
  auto [Entry, IsNew] = Shared.Suspects.try_emplace(&F);
  if (!IsNew)
    return Entry->second;
  AddressSpaceUses Seen;
  SmallPtrSet<const Function *, 8> Called;
  auto IsSuspect = [&](const CallBase &Call) {
    const Function *Callee = Call.getCalledFunction();
    return !Callee || Callee->isIntrinsic() ||
           Promises.read(Call.getAttributes()).Mask ||
           Called.insert(Callee).second;
  };
  for (const BasicBlock &BB : F)
    for (const Instruction &I : BB) {
      AddressSpaceUses Uses = Shared.Constants.scan(I);
      Suspect S = {
          &I,
          {Uses.CastFrom & ~Seen.CastFrom, Uses.GlobalsIn & ~Seen.GlobalsIn},
          Rules->front()->mayHaveNeeds(I)};
      if (Seen.add(Uses) || S.MayHaveNeeds ||
          (isa<CallBase>(I) && IsSuspect(cast<CallBase>(I))))
        Entry->second.push_back(S);
    }
  return Entry->second;
}

void BodyScanner::scan(unsigned Node) {
  const Function &F = *G.Nodes[Node].F;
  Current = Node;
  // An intrinsic is judged at its calls. It names no processor, so asking for
  // its rules would examine them all.
  if (F.isIntrinsic() && G.Tables.Effects.ResolveIntrinsic(F))
    return addUnknown(Kind::Declaration, Promises.read(F.getAttributes()));
  Rules = &getRules(F);
  Free = Table.IsEntryFunction(F) ? Table.AlwaysInEntry : 0;
  if (scanAttributes(F))
    for (const Suspect &S : getSuspects(F))
      scanInstruction(S);
}
