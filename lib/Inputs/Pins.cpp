//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-pin and isem-unpin: write the needs that LLVM's attributor overlooks
/// into the code, where a later run of it without the plugin finds them.
///
/// No attribute says that an input is needed. But the attributor gives a
/// function the needs of its callbacks, and believes a declaration's promises.
/// So a pin is an annotation whose callback is a declaration that promises all
/// the other inputs. No optimization removes it, and it makes no machine code.
///
//===----------------------------------------------------------------------===//

#include "Inputs/NeedGraph.h"
#include "Inputs/Passes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

static constexpr StringLiteral Prefix = "isem.needs";

static bool isOverlookedByLLVM(const Cause &C, const InputTable &Table) {
  switch (C.K) {
  case Cause::Kind::Intrinsic:
    return !Table.IsInferredByLLVM(cast<CallBase>(C.At)->getIntrinsicID());
  case Cause::Kind::CallsOut:
  case Cause::Kind::Expansion:
  case Cause::Kind::FunctionAttribute:
  case Cause::Kind::OverlookedGlobal:
  case Cause::Kind::SanitizedGlobal:
    return true;
  default:
    return false;
  }
}

/// The name says what it needs, so a link can merge two that have the same.
static Function *declareNeeds(Module &M, InputMask Mask,
                              const InputTable &Table) {
  std::string Name = Prefix.str();
  AttrBuilder Promises(M.getContext());
  // Without this, a call graph would take it to call any function.
  Promises.addAttribute(Attribute::NoCallback);
  for (auto [Bit, Attribute] : enumerate(Table.InputAttributes)) {
    if (Mask >> Bit & 1)
      Name += "." + getInputName(Attribute).str();
    else
      Promises.addAttribute(Attribute);
  }
  if (size_t(popcount(Mask)) == Table.InputAttributes.size())
    Name = Prefix.str() + ".everything";
  auto *Declaration = cast<Function>(
      M.getOrInsertFunction(Name, Type::getVoidTy(M.getContext())).getCallee());
  Declaration->addFnAttrs(Promises);
  // Otherwise its name would go into the table of significant addresses.
  Declaration->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  return Declaration;
}

static void pin(Instruction &Before, Function *Needs) {
  IRBuilder<> Builder(&Before);
  Value *NoText = Constant::getNullValue(Needs->getType());
  auto *Pin = cast<CallBase>(Builder.CreateIntrinsic(
      Builder.getVoidTy(), Intrinsic::var_annotation,
      {Needs, NoText, NoText, Builder.getInt32(0), NoText}));
  MDNode *FirstOperand =
      MDBuilder(Before.getContext())
          .createCallbackEncoding(/*CalleeArgNo=*/0, {},
                                  /*VarArgsArePassed=*/false);
  Pin->getCalledFunction()->setMetadata(
      LLVMContext::MD_callback, MDNode::get(Before.getContext(), FirstOperand));
}

static bool removePins(Module &M) {
  bool Changed = false;
  for (Function &F : make_early_inc_range(M)) {
    if (!F.isDeclaration() || !F.getName().starts_with(Prefix))
      continue;
    for (User *U : make_early_inc_range(F.users()))
      if (auto *Pin = dyn_cast<IntrinsicInst>(U);
          Pin && Pin->getIntrinsicID() == Intrinsic::var_annotation)
        Pin->eraseFromParent();
    if (F.use_empty())
      F.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

PreservedAnalyses PinPass::run(Module &M, ModuleAnalysisManager &) {
  const TargetTables *Tables = getTablesWithInputs(M);
  if (!Tables)
    return PreservedAnalyses::all();
  const InputTable &Table = Tables->Inputs;

  bool Changed = removePins(M);
  NeedGraph G(M, *Tables, NeedGraph::Mode::Contradictions, /*Explain=*/true,
              /*BeforeLink=*/true);
  // A pin beside the code that has the need goes when that block does.
  MapVector<Instruction *, InputMask> Overlooked;
  for (const Cause &C : G.getCauses()) {
    Function &F = *G.getNodes()[C.Node].F;
    InputMask Mask = C.What.Mask & G.getAllInputs();
    // LLVM infers nothing for the last three.
    if (!Mask || !isOverlookedByLLVM(C, Table) || F.isDeclaration() ||
        F.hasOptNone() || Table.IsGraphicsFunction(F))
      continue;
    Overlooked[C.At ? const_cast<Instruction *>(C.At)
                    : &*F.front().getFirstNonPHIOrDbgOrAlloca()] |= Mask;
  }

  for (auto [Before, Mask] : Overlooked)
    pin(*Before, declareNeeds(M, Mask, Table));
  return Changed || !Overlooked.empty() ? PreservedAnalyses::none()
                                        : PreservedAnalyses::all();
}

PreservedAnalyses UnpinPass::run(Module &M, ModuleAnalysisManager &) {
  return removePins(M) ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
