//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Spells the offsets and types of accesses in the way that the backend reads.
///
//===----------------------------------------------------------------------===//

#include "Respell.h"
#include "Rebuild.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

using Builder = IRBuilder<InstSimplifyFolder>;

/// Whether the backend takes the right number of \p Unit from \p GEP.
static bool counts(const GetElementPtrInst &GEP, Type *Unit) {
  return GEP.hasAllConstantIndices() ||
         (GEP.getSourceElementType() == ArrayType::get(Unit, 1) &&
          GEP.getNumIndices() == 2 &&
          PatternMatch::match(GEP.getOperand(1), PatternMatch::m_Zero()));
}

static bool countInBytes(CallBase &Indexer) {
  const DataLayout &DL = Indexer.getDataLayout();
  Builder B(Indexer.getContext(), InstSimplifyFolder(DL));
  bool Changed = false;
  for (User *U : to_vector(Indexer.users())) {
    auto *GEP = dyn_cast<GetElementPtrInst>(U);
    if (!GEP || GEP->getType()->isVectorTy() || counts(*GEP, B.getInt8Ty()))
      continue;
    B.SetInsertPoint(GEP);
    GEP->replaceAllUsesWith(createArrayOffset(B, &Indexer, B.getInt8Ty(),
                                              emitGEPOffset(&B, DL, GEP)));
    GEP->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

namespace {

/// One element of a resource, which is accessed whole or by component.
class Element {
public:
  Element(CallBase &Indexer, Type &Whole)
      : Indexer(Indexer), DL(Indexer.getDataLayout()), Whole(&Whole),
        Component(Whole.getScalarType()), Count(countComponents(Whole)),
        B(Indexer.getContext(), InstSimplifyFolder(DL)) {}

  bool respellAccesses();

private:
  unsigned countComponents(Type &Ty) const;
  bool isAccepted(Instruction &Access) const;
  Value *getComponent(Value *Pointer, unsigned Number);
  void retype(Instruction &Access);
  void respell(Instruction &Access);

  CallBase &Indexer;
  const DataLayout &DL;
  Type *Whole, *Component;
  unsigned Count;
  Builder B;
};

} // namespace

/// Zero if \p Ty cannot be cast to a whole number of components.
unsigned Element::countComponents(Type &Ty) const {
  TypeSize Bits = Ty.getPrimitiveSizeInBits();
  unsigned Each = Component->getScalarSizeInBits();
  if (!Each || Each % 8 || Bits.isScalable() || Bits.getFixedValue() % Each)
    return 0;
  return Bits.getFixedValue() / Each;
}

bool Element::isAccepted(Instruction &Access) const {
  Value *Pointer = getLoadStorePointerOperand(&Access);
  Type *Ty = getLoadStoreType(&Access);
  if (Ty == Whole)
    return Pointer == &Indexer;
  if (Ty != Component || Pointer == &Indexer)
    return Ty == Component && isa<StoreInst>(Access);
  auto &GEP = *cast<GetElementPtrInst>(Pointer);
  APInt Offset(DL.getIndexTypeSizeInBits(GEP.getType()), 0);
  return GEP.accumulateConstantOffset(DL, Offset)
             ? Offset.ult(Count * DL.getTypeStoreSize(Component))
             : counts(GEP, Component);
}

/// The address of the component that is \p Number after \p Pointer.
Value *Element::getComponent(Value *Pointer, unsigned Number) {
  Type *Ty = DL.getIndexType(Pointer->getType());
  Value *Bytes = Pointer == &Indexer
                     ? ConstantInt::get(Ty, 0)
                     : emitGEPOffset(&B, DL, cast<User>(Pointer));
  Value *Size = ConstantInt::get(Ty, DL.getTypeStoreSize(Component));
  Value *Index =
      B.CreateAdd(B.CreateUDiv(Bytes, Size), ConstantInt::get(Ty, Number));
  // Only an arm that never runs can be out of bounds.
  if (auto *Known = dyn_cast<ConstantInt>(Index); Known && Known->uge(Count))
    Index = ConstantInt::get(Ty, 0);
  // Even the first component needs an offset, which the builder would fold.
  IRBuilder<> Verbatim(&*B.GetInsertPoint());
  Value *Address = createArrayOffset(Verbatim, &Indexer, Component, Index);
  RecursivelyDeleteTriviallyDeadInstructions(Bytes);
  return Address;
}

/// Replaces \p Access with one of the whole element, or one for each component.
void Element::retype(Instruction &Access) {
  Value *Pointer = getLoadStorePointerOperand(&Access);
  Type *Ty = getLoadStoreType(&Access);
  unsigned Wanted = countComponents(*Ty);
  Type *PartTy = Wanted == Count ? Whole : Component;
  unsigned Parts = Wanted == Count ? 1 : Wanted;
  Type *AllTy = Parts == 1 ? PartTy : FixedVectorType::get(PartTy, Parts);

  auto *Store = dyn_cast<StoreInst>(&Access);
  Value *All = Store ? B.CreateBitCast(Store->getValueOperand(), AllTy)
                     : PoisonValue::get(AllTy);
  for (unsigned Number = 0; Number != Parts; ++Number) {
    Value *Address = Wanted == Count ? &Indexer : getComponent(Pointer, Number);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&Access),
                                      Number * DL.getTypeStoreSize(Component));
    if (Store) {
      B.CreateAlignedStore(Parts == 1 ? All
                                      : B.CreateExtractElement(All, Number),
                           Address, Alignment, Access.isVolatile());
    } else {
      Value *Part =
          B.CreateAlignedLoad(PartTy, Address, Alignment, Access.isVolatile());
      All = Parts == 1 ? Part : B.CreateInsertElement(All, Part, Number);
    }
  }
  if (!Store)
    Access.replaceAllUsesWith(B.CreateBitCast(All, Ty, Access.getName()));
  Access.eraseFromParent();
}

void Element::respell(Instruction &Access) {
  B.SetInsertPoint(&Access);
  Value *Pointer = getLoadStorePointerOperand(&Access);
  Type *Ty = getLoadStoreType(&Access);
  if (Ty == Whole)
    Access.replaceUsesOfWith(Pointer, &Indexer);
  else if (Ty == Component)
    Access.replaceUsesOfWith(Pointer, getComponent(Pointer, 0));
  else
    retype(Access);
  if (Pointer != &Indexer && Pointer->use_empty())
    cast<Instruction>(Pointer)->eraseFromParent();
}

bool Element::respellAccesses() {
  SmallVector<Value *> Pointers = {&Indexer};
  copy_if(Indexer.users(), std::back_inserter(Pointers),
          IsaPred<GetElementPtrInst>);
  SmallVector<Instruction *> Accesses;
  for (Value *Pointer : Pointers)
    for (User *U : Pointer->users()) {
      auto *I = cast<Instruction>(U);
      if (getLoadStorePointerOperand(I) != Pointer)
        continue;
      Type *Ty = getLoadStoreType(I);
      if (I->isAtomic() && Ty != Component)
        continue;
      unsigned Wanted = countComponents(*Ty);
      if (Wanted && Wanted <= Count && !isAccepted(*I))
        Accesses.push_back(I);
    }
  for (Instruction *Access : Accesses)
    respell(*Access);
  return !Accesses.empty();
}

bool isem::respellAccesses(Function &F, const ResourceRules &Rules) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    const Use *Handle = Rules.getIndexedHandle(I);
    auto *Ty =
        Handle ? dyn_cast<TargetExtType>(Handle->get()->getType()) : nullptr;
    if (Ty && Rules.NeedsWholeOrComponent(*Ty) && Ty->getNumTypeParameters())
      Changed |= Element(cast<CallBase>(I), *Ty->getTypeParameter(0))
                     .respellAccesses();
    else if (Ty && Rules.NeedsIndexInBytes(*Ty))
      Changed |= countInBytes(cast<CallBase>(I));
  }
  return Changed;
}
