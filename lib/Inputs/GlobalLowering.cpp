//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the functions that the lowering of globals changes.
///
//===----------------------------------------------------------------------===//

#include "Inputs/GlobalLowering.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

/// The functions that name a global in \p AddressSpace, even inside a constant.
static FunctionSet findUsers(const Module &M, unsigned AddressSpace) {
  SetVector<const Value *> Constants;
  for (const GlobalVariable &Global : M.globals())
    if (Global.getAddressSpace() == AddressSpace)
      Constants.insert(&Global);

  FunctionSet Users;
  for (size_t Next = 0; Next != Constants.size(); ++Next)
    for (const User *U : Constants[Next]->users()) {
      if (const auto *I = dyn_cast<Instruction>(U))
        Users.insert(I->getFunction());
      else if (!isa<GlobalObject>(U))
        Constants.insert(U);
    }
  return Users;
}

/// The functions that may run below an indirect call. It leaves out some that
/// lead to none of \p Users, since hasAddressTaken visits every call.
static FunctionSet
findIndirectCallees(const Module &M, FunctionSet Users,
                    bool (*IsEntryFunction)(const Function &)) {
  for (size_t Next = 0; Next != Users.size(); ++Next)
    for (const User *U : Users[Next]->users())
      if (const auto *Call = dyn_cast<CallBase>(U))
        Users.insert(Call->getFunction());

  FunctionSet Reached;
  for (const Function &F : M)
    if (Users.contains(&F) && !IsEntryFunction(F) &&
        F.hasAddressTaken(nullptr, /*IgnoreCallbackUses=*/false,
                          /*IgnoreAssumeLikeCalls=*/true,
                          /*IngoreLLVMUsed=*/true))
      Reached.insert(&F);
  addDirectCallees(Reached);
  return Reached;
}

/// At an indirect call, the code generator withdraws the promises of external
/// and address-taken functions, but not those of their callees. Returns the
/// functions that it thus overlooks, and all that they call. A link may make
/// any function internal.
static FunctionSet findOverlooked(const FunctionSet &Indirect,
                                  bool BeforeLink) {
  FunctionSet Overlooked;
  for (const Function *F : Indirect)
    if ((BeforeLink || F->hasLocalLinkage()) && !F->hasAddressTaken())
      Overlooked.insert(F);
  addDirectCallees(Overlooked);
  return Overlooked;
}

LoweringNeeds::LoweringNeeds(const Module &M, const GlobalLowering &Lowering,
                             bool (*IsEntryFunction)(const Function &),
                             bool BeforeLink) {
  FunctionSet Users =
      Lowering.Inputs ? findUsers(M, Lowering.AddressSpace) : FunctionSet();
  if (Users.empty())
    return;
  FunctionSet Indirect = findIndirectCallees(M, Users, IsEntryFunction);
  for (const Function *F : findOverlooked(Indirect, BeforeLink))
    if (Users.contains(F))
      Overlooked.insert(F);

  Attribute::AttrKind Sanitizer =
      Attribute::getAttrKindFromName(Lowering.Sanitizer);
  if (Sanitizer == Attribute::None || none_of(M, [&](const Function &F) {
        return IsEntryFunction(F) && F.hasFnAttribute(Sanitizer);
      }))
    return;
  auto IsLoweredPointer = [&](const Argument &A) {
    return A.getType()->isPointerTy() &&
           A.getType()->getPointerAddressSpace() == Lowering.AddressSpace;
  };
  // The code generator takes even inline assembly for an indirect call, and
  // then sets that memory up in the entry function.
  bool ReachesAllEntries =
      any_of(Users, [&](const Function *F) { return Indirect.contains(F); });
  Instrumented = std::move(Users);
  for (const Function &F : M)
    if (!F.isDeclaration() &&
        (IsEntryFunction(F) ? ReachesAllEntries
                            : any_of(F.args(), IsLoweredPointer)))
      Instrumented.insert(&F);
}
