//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is known of the handles in a global.
///
//===----------------------------------------------------------------------===//

#include "GlobalHandles.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::isem;

/// Where \p Access lies in its global. Empty if that is not constant.
static std::optional<int64_t> getOffset(const Instruction &Access) {
  const DataLayout &DL = Access.getDataLayout();
  const Value *Pointer = getLoadStorePointerOperand(&Access);
  APInt Offset = APInt::getZero(DL.getIndexTypeSizeInBits(Pointer->getType()));
  if (!isa<GlobalVariable>(Pointer->stripAndAccumulateConstantOffsets(
          DL, Offset, /*AllowNonInbounds=*/true)))
    return std::nullopt;
  return Offset.getSExtValue();
}

/// Whether \p A and \p B are known to make the handles of two bindings.
static bool differ(const CallBase &A, const CallBase &B) {
  return A.getCalledOperand() != B.getCalledOperand() ||
         !std::equal(A.arg_begin(), A.arg_end(), B.arg_begin(),
                     [](const Value *Left, const Value *Right) {
                       return Left == Right || !isa<ConstantInt>(Left) ||
                              !isa<ConstantInt>(Right);
                     });
}

GlobalHandles::GlobalHandles(GlobalVariable &Global,
                             function_ref<bool(const Value &)> IsSource)
    : IsWriteOnly(Global.hasLocalLinkage()) {
  bool HasOtherValues =
      !Global.hasInitializer() || !isa<UndefValue>(Global.getInitializer());
  CallBase *First = nullptr;
  DenseMap<int64_t, CallBase *> FirstAt;
  SmallVector<User *> Users(Global.users());
  SmallPtrSet<const Value *, 8> Addresses = {&Global};
  while (!Users.empty()) {
    User *U = Users.pop_back_val();
    auto *Store = dyn_cast<StoreInst>(U);
    if (isa<GEPOperator>(U)) {
      Addresses.insert(U);
      append_range(Users, U->users());
      continue;
    }
    IsWriteOnly &= Store && !Addresses.contains(Store->getValueOperand());
    if (!Store || !IsSource(*Store->getValueOperand())) {
      HasOtherValues |= Store ? !isa<UndefValue>(Store->getValueOperand())
                              : !isa<LoadInst>(U);
      continue;
    }
    auto *Source = cast<CallBase>(Store->getValueOperand());
    First = First ? First : Source;
    IsMixed |= differ(*First, *Source);
    std::optional<int64_t> Offset = getOffset(*Store);
    HasOtherValues |= !Offset;
    if (!Offset)
      continue;
    auto [Entry, IsFirst] = FirstAt.try_emplace(*Offset, Source);
    if (differ(*Entry->second, *Source))
      MixedOffsets.insert(*Offset);
    Bindings[*Offset] =
        IsFirst && all_of(Source->args(), IsaPred<Constant>) ? Source : nullptr;
  }
  if (HasOtherValues)
    Bindings.clear();
}

CallBase *GlobalHandles::getBinding(const LoadInst &Load) const {
  std::optional<int64_t> Offset = getOffset(Load);
  Value *Binding = Offset ? Bindings.lookup(*Offset) : WeakVH();
  return Binding && Binding->getType() == Load.getType() && !Load.isVolatile()
             ? cast<CallBase>(Binding)
             : nullptr;
}

bool GlobalHandles::mayGiveSeveral(const LoadInst &Load) const {
  std::optional<int64_t> Offset = getOffset(Load);
  return Offset ? MixedOffsets.contains(*Offset) : IsMixed;
}
