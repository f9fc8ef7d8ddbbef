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
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::isem;

/// Keeps the cost of one call constant.
constexpr unsigned MaxCalleeValues = 64;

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
      Values.insert_range(Phi->incoming_values());
    } else {
      return false;
    }
  }
  return !Callees.empty();
}

bool isem::findCallees(const CallBase &Call,
                       SmallVectorImpl<const Function *> &Callees) {
  if (const auto *F = dyn_cast<Function>(Call.getCalledOperand())) {
    Callees.assign(1, F);
    return true;
  }
  if (traceCallees(Call.getCalledOperand(), Callees))
    return true;

  const MDNode *List = Call.getMetadata(LLVMContext::MD_callees);
  if (!List)
    return false;
  SmallVector<const Value *> Listed;
  for (const MDOperand &Operand : List->operands()) {
    Listed.push_back(mdconst::dyn_extract_or_null<Constant>(Operand));
    if (!Listed.back())
      return false;
  }
  return traceCallees(Listed, Callees);
}

/// What \p C contributes apart from its operands.
static AddressSpaceUses getOwnUses(const Constant &C) {
  if (const auto *Global = dyn_cast<GlobalValue>(&C))
    return {0, AddressSpaceUses::getBit(Global->getAddressSpace())};
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&C))
    return {AddressSpaceUses::getBit(Cast->getSrcAddressSpace()), 0};
  return {};
}

/// Code that uses a global does not evaluate its initializer.
static bool isLeaf(const Constant &C) {
  return isa<GlobalObject, ConstantData>(C);
}

AddressSpaceUses ConstantScanner::scan(const Constant &Root) {
  if (isLeaf(Root))
    return getOwnUses(Root);

  // Each constant waits on the stack, with the operand that it has reached.
  SmallVector<std::pair<const Constant *, unsigned>> Stack;
  if (Cache.try_emplace(&Root, getOwnUses(Root)).second)
    Stack.emplace_back(&Root, 0);
  while (!Stack.empty()) {
    auto &[C, Next] = Stack.back();
    if (Next == C->getNumOperands()) {
      Stack.pop_back();
      continue;
    }
    const auto *Operand = dyn_cast<Constant>(C->getOperand(Next));
    if (Operand && !isLeaf(*Operand) &&
        Cache.try_emplace(Operand, getOwnUses(*Operand)).second) {
      Stack.emplace_back(Operand, 0);
      continue;
    }
    if (Operand) {
      AddressSpaceUses Inner =
          isLeaf(*Operand) ? getOwnUses(*Operand) : Cache.lookup(Operand);
      Cache[C].add(Inner);
    }
    ++Next;
  }
  return Cache.lookup(&Root);
}
