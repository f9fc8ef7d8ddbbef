//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Carries the correction of an intrinsic to the functions that call it.
///
//===----------------------------------------------------------------------===//

#include "Effects/Callers.h"
#include "Support/IR.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

/// Adds the calls whose callee may be any function whose address is taken.
static void addIndirectCalls(Module &M, SmallVectorImpl<CallBase *> &Calls) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && !Call->isInlineAsm() && !Call->getCalledFunction())
        Calls.push_back(Call);
}

SmallVector<CallBase *> isem::findCallsReaching(ArrayRef<Function *> Callees) {
  SmallVector<CallBase *> Calls;
  SetVector<Function *> Reached(from_range, Callees);
  bool SawAddress = false;
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    size_t Known = Calls.size();
    for (Use &U : Reached[Next]->uses()) {
      auto *Call = dyn_cast<CallBase>(U.getUser());
      if (Call && Call->isCallee(&U) && Call->getCalledFunction())
        Calls.push_back(Call);
      else if (!std::exchange(SawAddress, true))
        addIndirectCalls(*Reached[Next]->getParent(), Calls);
    }
    for (CallBase *Call : drop_begin(Calls, Known))
      Reached.insert(Call->getFunction());
  }
  return Calls;
}

bool isem::weakenCallers(Function &Callee) {
  if (!Callee.getIntrinsicID())
    return false;
  LLVMContext &C = Callee.getContext();
  AttributeSet Stock = Intrinsic::getFnAttributes(C, Callee.getIntrinsicID());
  AttributeMask Lost;
  bool LostAny = false;
  for (Attribute::AttrKind Kind :
       {Attribute::NoSync, Attribute::Speculatable, Attribute::WillReturn})
    if (Stock.hasAttribute(Kind) && !Callee.hasFnAttribute(Kind)) {
      Lost.addAttribute(Kind);
      LostAny = true;
    }
  MemoryEffects Added = Callee.getMemoryEffects() - Stock.getMemoryEffects();
  if (!LostAny && Added.doesNotAccessMemory())
    return false;
  // To a caller, what an argument points to may be any memory that it can name.
  Added |= MemoryEffects(IRMemLocation::Other,
                         Added.getModRef(IRMemLocation::ArgMem));
  Lost.addAttribute(Attribute::Speculatable);

  bool Changed = false;
  auto Weaken = [&](auto &Holder) {
    AttributeList Attrs = Holder.getAttributes().removeFnAttributes(C, Lost);
    if (Attrs.hasFnAttr(Attribute::Memory))
      Attrs = Attrs.addFnAttribute(C, Attribute::getWithMemoryEffects(
                                          C, Attrs.getMemoryEffects() | Added));
    Changed |= setAttributes(Holder, Attrs);
  };
  for (CallBase *Call : findCallsReaching(&Callee)) {
    Weaken(*Call);
    Weaken(*Call->getFunction());
  }
  return Changed;
}
