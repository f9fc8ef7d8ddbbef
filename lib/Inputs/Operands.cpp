//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the operands of an instruction refer to.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Operands.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GlobalAlias.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::isem;

// These keep the cost of one call constant.
constexpr unsigned MaxCalleeValues = 64;
constexpr unsigned MaxPhiWidth = 1024;

static bool traceCallees(ArrayRef<const Value *> Roots,
                         SmallVectorImpl<const Function *> &Callees) {
  Callees.clear();
  SmallSetVector<const Value *, 8> Values(Roots.begin(), Roots.end());
  for (size_t Next = 0; Next != Values.size(); ++Next) {
    if (Values.size() > Roots.size() + MaxCalleeValues)
      return false;
    const Value *V = Values[Next]->stripPointerCasts();
    if (const auto *F = dyn_cast<Function>(V)) {
      Callees.push_back(F);
    } else if (const auto *Alias = dyn_cast<GlobalAlias>(V)) {
      // The linker may pick another module's alias, with other code behind it.
      if (!Alias->isDefinitionExact())
        return false;
      Values.insert(Alias->getAliasee());
    } else if (const auto *Select = dyn_cast<SelectInst>(V)) {
      Values.insert(Select->getTrueValue());
      Values.insert(Select->getFalseValue());
    } else if (const auto *Phi = dyn_cast<PHINode>(V)) {
      if (Phi->getNumIncomingValues() > MaxPhiWidth)
        return false;
      Values.insert_range(Phi->incoming_values());
    } else {
      return false;
    }
  }
  return !Callees.empty();
}

static bool traceList(const MDNode &List,
                      SmallVectorImpl<const Function *> &Callees) {
  SmallVector<const Value *> Listed;
  for (const MDOperand &Operand : List.operands()) {
    Listed.push_back(mdconst::dyn_extract_or_null<Constant>(Operand));
    if (!Listed.back())
      return false;
  }
  return traceCallees(Listed, Callees);
}

Callees CalleeFinder::find(const CallBase &Call) {
  if (const auto *F = dyn_cast<Function>(Call.getCalledOperand())) {
    Traced.assign(1, F);
    return {Traced};
  }
  if (traceCallees(Call.getCalledOperand(), Traced))
    return {Traced};

  const MDNode *List = Call.getMetadata(LLVMContext::MD_callees);
  if (!List)
    return {};
  auto [Entry, IsNew] = Lists.try_emplace(List);
  if (IsNew && !traceList(*List, Entry->second))
    Entry->second.clear();
  return {Entry->second, List};
}

/// What \p C contributes apart from its operands.
static AddressSpaceUses getOwnUses(const Constant &C) {
  if (const auto *Global = dyn_cast<GlobalValue>(&C))
    return {0, AddressSpaceUses::getBit(Global->getAddressSpace())};
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&C))
    return {AddressSpaceUses::getBit(Cast->getSrcAddressSpace()), 0};
  return {};
}

/// Whether using \p C evaluates none of its operands. A load from a constant
/// global may be folded to its initializer, and one of a local global may
/// become so.
static bool isLeaf(const Constant &C) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(&C))
    return !Variable->hasDefinitiveInitializer() ||
           !(Variable->isConstant() || Variable->hasLocalLinkage());
  return isa<GlobalObject, ConstantData>(C);
}

AddressSpaceUses ConstantScanner::scan(const Constant &Root) {
  if (isLeaf(Root))
    return getOwnUses(Root);
  if (auto [Known, IsNew] = Cache.try_emplace(&Root, getOwnUses(Root)); !IsNew)
    return Known->second;

  SmallVector<const Constant *> Worklist = {&Root};
  SmallDenseMap<const Constant *, SmallVector<const Constant *, 1>> Users;
  for (size_t Next = 0; Next != Worklist.size(); ++Next) {
    const Constant *C = Worklist[Next];
    for (const Value *V : C->operand_values()) {
      const auto *Operand = dyn_cast<Constant>(V);
      if (!Operand)
        continue;
      AddressSpaceUses Inner = getOwnUses(*Operand);
      if (!isLeaf(*Operand)) {
        auto [Known, IsNew] = Cache.try_emplace(Operand, Inner);
        Inner = Known->second;
        Users[Operand].push_back(C);
        if (IsNew)
          Worklist.push_back(Operand);
      }
      Cache[C].add(Inner);
    }
  }

  // Initializers can form cycles. Each constant changes once for each bit.
  while (!Worklist.empty()) {
    const Constant *C = Worklist.pop_back_val();
    AddressSpaceUses Uses = Cache.lookup(C);
    for (const Constant *User : Users[C])
      if (Cache[User].add(Uses))
        Worklist.push_back(User);
  }
  return Cache.lookup(&Root);
}

AddressSpaceUses ConstantScanner::scan(const Instruction &I) {
  AddressSpaceUses Uses;
  if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
    Uses.CastFrom = AddressSpaceUses::getBit(Cast->getSrcAddressSpace());
  for (const Value *Operand : I.operand_values())
    if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
      Uses.add(scan(*cast<Constant>(Operand)));
  return Uses;
}
