//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Asks the records about values of the IR.
///
//===----------------------------------------------------------------------===//

#include "ResourceRules.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include <numeric>

using namespace llvm;
using namespace llvm::isem;

/// Keeps the work for one access constant. Splitting shortens longer chains.
constexpr unsigned MaxRouteLength = 16;

SmallVector<Function *> ResourceRules::findFunctions(Module &M) const {
  SetVector<Value *> Used;
  for (GlobalVariable &Global : M.globals())
    if (HoldsResources(Global.getAddressSpace()))
      Used.insert(&Global);
  for (Function &F : M)
    if (unsigned IID = ResolveIntrinsic(F))
      for (unsigned Index = 0; Index <= F.arg_size(); ++Index)
        if (MustNotMerge(IID, Index))
          Used.insert(&F);

  SmallPtrSet<Function *, 8> Users;
  for (size_t Next = 0; Next != Used.size(); ++Next)
    for (User *U : Used[Next]->users())
      if (auto *I = dyn_cast<Instruction>(U))
        Users.insert(I->getFunction());
      else if (!isa<Function>(U))
        Used.insert(U);

  SmallVector<Function *> Functions;
  for (Function &F : M)
    if (Users.contains(&F))
      Functions.push_back(&F);
  return Functions;
}

unsigned ResourceRules::getIntrinsic(const Value &V) const {
  const auto *II = dyn_cast<IntrinsicInst>(&V);
  return II ? ResolveIntrinsic(*II->getCalledFunction()) : 0;
}

bool ResourceRules::isSource(const Value &V) const {
  return MustNotMerge(getIntrinsic(V), AttributeList::ReturnIndex);
}

bool ResourceRules::isSink(const Use &U) const {
  return MustNotMerge(getIntrinsic(*U.getUser()),
                      AttributeList::FirstArgIndex + U.getOperandNo());
}

bool ResourceRules::isAccess(const Use &U) const {
  const User *I = U.getUser();
  if (isa<StoreInst>(I))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex();
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return U.getOperandNo() == 0;
  return isa<MemIntrinsic>(I) || isSink(U);
}

bool ResourceRules::isGlobalResource(const Value &V) const {
  const Value *Base = &V;
  while (isa<Constant>(Base) && isa<GEPOperator>(Base) &&
         cast<GEPOperator>(Base)->hasAllConstantIndices())
    Base = cast<GEPOperator>(Base)->getPointerOperand();
  const auto *Global = dyn_cast<GlobalVariable>(Base);
  return Global && V.getType()->isPointerTy() &&
         HoldsResources(Global->getAddressSpace());
}

const Use *ResourceRules::getIndexedHandle(const Value &V) const {
  if (!V.getType()->isPointerTy() || !isSource(V))
    return nullptr;
  for (const Use &U : cast<CallBase>(V).args())
    if (isSink(U) && !U->getType()->isPointerTy())
      return &U;
  return nullptr;
}

bool ResourceRules::mustBeConstant(const Use &U) const {
  const auto &Call = *cast<CallBase>(U.getUser());
  if (Call.paramHasAttr(U.getOperandNo(), Attribute::ImmArg))
    return true;
  if (const Use *Handle = getIndexedHandle(Call))
    return &U != Handle && NeedsConstantIndex(*Handle->get()->getType());
  std::optional<unsigned> Index = GetArrayIndexOperand(getIntrinsic(Call));
  return Index && *Index != U.getOperandNo();
}

bool ResourceRules::holdsHandle(const Type &Ty) const {
  if (!Ty.isAggregateType())
    return Ty.isTargetExtTy() && NeedsPlainScalars(Ty);
  if (auto Found = HoldsHandle.find(&Ty); Found != HoldsHandle.end())
    return Found->second;
  bool Holds = any_of(Ty.subtypes(), [&](Type *T) { return holdsHandle(*T); });
  return HoldsHandle[&Ty] = Holds;
}

Route ResourceRules::findRoute(Value &Pointer, const DataLayout &DL) const {
  Route R;
  Value *V = &Pointer;
  for (unsigned Length = 0; isa<GEPOperator, AddrSpaceCastOperator>(V);
       V = cast<User>(V)->getOperand(0)) {
    if (++Length > MaxRouteLength)
      return {};
    auto *GEP = dyn_cast<GEPOperator>(V);
    R.IsCast |= !GEP;
    if (!GEP)
      continue;
    APInt Constant(DL.getIndexTypeSizeInBits(GEP->getType()), 0);
    SmallMapVector<Value *, APInt, 4> Scales;
    if (!GEP->collectOffset(DL, Constant.getBitWidth(), Scales, Constant))
      return {};
    R.Offsets.push_back(GEP);
    R.Constant = (Constant + R.Constant).getSExtValue();
    for (const APInt &Scale : make_second_range(Scales))
      R.Stride = std::gcd(R.Stride, Scale.abs().getZExtValue());
  }

  if (const Use *Handle = getIndexedHandle(*V)) {
    R.Kind = Handle->get()->getType();
    R.Contents = R.Kind->subtypes().empty() ? nullptr : R.Kind->subtypes()[0];
  } else if (auto *Global = dyn_cast<GlobalVariable>(V)) {
    R.Kind = isGlobalResource(*V) ? V->getType() : nullptr;
    R.Contents = Global->getValueType();
  } else if (auto *Variable = dyn_cast<AllocaInst>(V)) {
    R.Contents = Variable->getAllocatedType();
  } else {
    return {};
  }
  R.Base = V;
  return R;
}

const GlobalHandles &ResourceRules::getHandles(GlobalVariable &Global) const {
  auto IsSource = [this](const Value &V) { return isSource(V); };
  return Globals.try_emplace(&Global, Global, IsSource).first->second;
}
