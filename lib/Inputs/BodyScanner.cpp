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
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Cause::Kind;
using Mode = NeedGraph::Mode;

BodyScanner::BodyScanner(NeedGraph &G, unsigned CodeObjectVersion)
    : G(G), Table(G.getTable()), Versions{CodeObjectVersion}, Promises(Table) {
  if (!is_contained(Table.CodeObjectVersions, CodeObjectVersion) &&
      G.How != Mode::Evidence)
    Versions = to_vector(Table.CodeObjectVersions);
}

const BodyScanner::RuleSet &BodyScanner::getRules(const Function &F) {
  auto [Subtarget, IsNew] =
      SubtargetByAttributes.try_emplace(F.getAttributes().getFnAttrs());
  if (IsNew)
    Subtarget->second = Subtargets.get(F);
  if (!Subtarget->second)
    reportFatalUsageError("isem: this LLVM was built without the backend for " +
                          Twine(F.getParent()->getTargetTriple().str()));

  RuleSet &Set = RulesBySubtarget[Subtarget->second];
  if (Set.empty())
    for (unsigned Version : Versions)
      Set.push_back(Table.GetRules(*Subtarget->second, Version));
  return Set;
}

void BodyScanner::add(Kind K, Needs What, const Instruction *At,
                      StringRef Record) {
  G.addCause(Current, {K, What, At, Record, {}});
}

void BodyScanner::addUnknown(Kind K, Promise P, const Instruction *At,
                             StringRef Record) {
  if (G.How == Mode::Evidence)
    return;
  // The register budget does not depend on the calling convention.
  InputMask All = G.getAllInputs() | (K == Kind::Graphics ? 0 : AnyRegisters);
  add(K, P.restrict({All}), At, Record);
}

/// Returns whether the body still has to be scanned.
bool BodyScanner::scanAttributes(const Function &F) {
  NeedGraph::Node &Node = G.Nodes[Current];
  for (const auto &R : *Rules) {
    Node.HasRegisterBudget |= R->hasRegisterBudget(F);
    R->forEachFunctionNeed(F, [&](InputMask Mask, StringRef Record) {
      add(Kind::FunctionAttribute, {Mask}, nullptr, Record);
    });
    if (StringRef Record = R->getUsesAnyRegistersRecord(F);
        !Record.empty() && G.How != Mode::Evidence)
      add(Kind::FunctionAttribute, {AnyRegisters}, nullptr, Record);
  }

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

void BodyScanner::scanAddressSpaces(const Instruction &I) {
  AddressSpaceUses Uses;
  if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
    Uses.CastFrom = AddressSpaceUses::getBit(Cast->getSrcAddressSpace());
  for (const Value *Operand : I.operand_values())
    if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
      Uses.add(Constants.scan(*cast<Constant>(Operand)));

  // The first use of an address space speaks for all in the function.
  auto Ask = [&](uint32_t Spaces, Kind K, auto Query) {
    for (; Spaces; Spaces &= Spaces - 1)
      for (const auto &R : *Rules)
        (*R.*Query)(countr_zero(Spaces), *I.getFunction(),
                    [&](InputMask Mask, StringRef Record) {
                      add(K, {Mask & ~Free}, &I, Record);
                    });
  };
  Ask(Uses.CastFrom & ~Seen.CastFrom, Kind::Cast,
      &SubtargetRules::forEachCastNeed);
  Ask(Uses.GlobalsIn & ~Seen.GlobalsIn, Kind::Global,
      &SubtargetRules::forEachGlobalNeed);
  Seen.add(Uses);
}

static StringRef getRegisterName(const Value *Operand) {
  const auto *Node =
      dyn_cast<MDNode>(cast<MetadataAsValue>(Operand)->getMetadata());
  const auto *Name = Node && Node->getNumOperands()
                         ? dyn_cast_if_present<MDString>(Node->getOperand(0))
                         : nullptr;
  return Name ? Name->getString() : "";
}

void BodyScanner::scanIntrinsic(IntrinsicID IID, const CallBase &Call) {
  for (const auto &R : *Rules) {
    R->forEachIntrinsicNeed(IID, Call, [&](InputMask Mask, StringRef Record) {
      add(Kind::Intrinsic, {Mask & ~Free}, &Call, Record);
    });
    if (R->mayCallOut(IID, Call))
      addUnknown(Kind::CallsOut, Promises.read(Call.getAttributes()), &Call,
                 Table.GetCallsOutRecord(IID));
  }
  if (Table.ReturnsHiddenArguments(IID))
    HiddenArgumentPointers.push_back(&Call);
  if (std::optional<unsigned> Operand = Table.GetRegisterNameOperand(IID))
    add(Kind::Registers,
        {0, countNamedRegisters(getRegisterName(Call.getArgOperand(*Operand)),
                                Table.Registers)},
        &Call);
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
  SmallVector<const Function *> Callees;
  if (!findCallees(Call, Callees))
    return addUnknown(Kind::UnknownCallee, Site, &Call);
  for (const Function *Callee : Callees) {
    bool IsTrusted = G.How == Mode::TrustPromises ||
                     (G.How == Mode::Recompute && Callee->isDeclaration());
    G.Graph.addEdge(Current, G.Numbers.at(Callee));
    G.Calls.push_back({&Call, IsTrusted ? Site : Promise()});
  }
}

void BodyScanner::scan(unsigned Node) {
  const Function &F = *G.Nodes[Node].F;
  Current = Node;
  Rules = &getRules(F);
  Free = Table.IsEntryFunction(F) ? Table.AlwaysInEntry : 0;
  Seen = {};
  if (!scanAttributes(F))
    return;
  for (const BasicBlock &BB : F)
    for (const Instruction &I : BB) {
      scanAddressSpaces(I);
      for (const auto &R : *Rules)
        R->forEachInstructionNeed(I, [&](InputMask Mask, StringRef Record) {
          add(Kind::Expansion, {Mask & ~Free}, &I, Record);
        });
      if (const auto *Call = dyn_cast<CallBase>(&I))
        scanCall(*Call);
    }
}
