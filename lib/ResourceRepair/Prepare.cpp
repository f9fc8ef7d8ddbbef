//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Brings other obstacles into a form that splitting can remove.
///
//===----------------------------------------------------------------------===//

#include "Prepare.h"
#include "Choices.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

bool isem::dropAssumptions(Function &F, const ResourceRules &Rules) {
  ResourceWeb Web(F, Rules);
  // What is computed from the value of a resource, and not from its contents.
  SetVector<Instruction *> Derived;
  for (const Use *U : Web.getUses())
    Derived.insert(cast<Instruction>(U->getUser()));
  for (Instruction &I : instructions(F))
    if (isa<AssumeInst, CmpInst, CastInst>(I) &&
        any_of(I.operand_values(),
               [&](Value *V) { return Rules.isGlobalResource(*V); }))
      Derived.insert(&I);
  SmallVector<WeakTrackingVH> Operands;
  SmallVector<Instruction *> Assumptions;
  for (size_t Next = 0; Next != Derived.size(); ++Next) {
    Instruction *I = Derived[Next];
    if (isa<AssumeInst>(I))
      Assumptions.push_back(I);
    else if (isa<CmpInst, CastInst, BinaryOperator, SelectInst, PHINode,
                 FreezeInst>(I))
      for (User *U : I->users())
        Derived.insert(cast<Instruction>(U));
  }
  for (Instruction *I : Assumptions) {
    append_range(Operands, I->operand_values());
    I->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Operands);
  return !Assumptions.empty();
}

namespace {

struct ChosenOperand {
  Use *Operand;
  /// Empty if they are not known.
  Choices::Constants Values;
};

} // namespace

/// One entry for each source.
static SmallVector<ChosenOperand>
findChosenOperands(Function &F, const ResourceRules &Rules) {
  Choices Constants(F.getDataLayout());
  SmallVector<ChosenOperand> Found;
  for (Instruction &I : instructions(F)) {
    if (!Rules.isSource(I))
      continue;
    bool IsIndexer = Rules.getIndexedHandle(I);
    SmallVector<ChosenOperand> Chosen;
    for (Use &U : cast<CallBase>(I).args()) {
      if (isa<Constant, MetadataAsValue>(U) || !Rules.mustBeConstant(U))
        continue;
      // Unoptimized code passes the binding of a handle through variables.
      Choices::Constants Values =
          IsIndexer ? Constants.findOrMask(*U) : Constants.find(*U);
      if (IsIndexer || !Values.empty())
        Chosen.push_back({&U, std::move(Values)});
    }
    // Not every pair of their values need be a binding that exists.
    if (Chosen.size() > 1)
      Chosen.front().Values.clear();
    if (!Chosen.empty())
      Found.push_back(std::move(Chosen.front()));
  }
  return Found;
}

static void report(const Use &U, StringRef Rest, ReportFn Report) {
  auto &Call = *cast<CallBase>(U.getUser());
  Report(Call, "operand " + Twine(U.getOperandNo()) + " of " +
                   Call.getCalledFunction()->getName() + " must be a constant" +
                   Rest);
}

void isem::checkConstantOperands(Function &F, const ResourceRules &Rules,
                                 ReportFn Report) {
  for (const ChosenOperand &Chosen : findChosenOperands(F, Rules))
    report(*Chosen.Operand, "", Report);
}

static void unfold(const Use &U, ArrayRef<Constant *> Values) {
  auto *Call = cast<Instruction>(U.getUser());
  IRBuilder<> B(Call);
  Value *Selector = Values.size() > 1 ? B.CreateFreeze(U) : nullptr;
  Value *Result = nullptr;
  for (Constant *C : reverse(Values)) {
    Instruction *Copy = B.Insert(Call->clone(), Call->getName());
    Copy->setOperand(U.getOperandNo(), C);
    // All of the copies run, whichever is chosen.
    Copy->dropUBImplyingAttrsAndMetadata();
    Result = Result ? B.CreateSelect(B.CreateICmpEQ(Selector, C), Copy, Result)
                    : Copy;
  }
  Call->replaceAllUsesWith(Result);
  Call->eraseFromParent();
}

bool isem::unfoldConstantOperands(Function &F, const ResourceRules &Rules,
                                  ReportFn Report) {
  bool Succeeded = true;
  for (const ChosenOperand &Chosen : findChosenOperands(F, Rules)) {
    if (!Chosen.Values.empty()) {
      unfold(*Chosen.Operand, Chosen.Values);
      continue;
    }
    report(*Chosen.Operand, ", and is not chosen from a few known ones",
           Report);
    Succeeded = false;
  }
  return Succeeded;
}
