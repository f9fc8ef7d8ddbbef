//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies of a web that carry other values.
///
//===----------------------------------------------------------------------===//

#include "Carrier.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

static StringRef getName(const Part &P) {
  static constexpr StringLiteral Names[] = {
      "which", "member", "element", "index", "field", "offset", "plain"};
  return Names[P.K];
}

static Type *getType(const Part &P, const Value &Node) {
  return P.Ty ? P.Ty : Node.getType();
}

Carrier::Carrier(Function &F, const ResourceWeb &Web,
                 const PlaceAnalysis &Places, const ResourceRules &Rules)
    : F(F), Web(Web), Places(Places), Rules(Rules),
      B(F.getContext(), ConstantFolder(),
        IRBuilderCallbackInserter(
            [this](Instruction *I) { Built.emplace_back(I); })) {}

static Value *getOperand(const Part &P, CallBase &Call) {
  bool Fits = P.OperandNo < Call.arg_size() &&
              Call.getArgOperand(P.OperandNo)->getType() == P.Ty;
  return Fits ? Call.getArgOperand(P.OperandNo) : PoisonValue::get(P.Ty);
}

/// Null if the part comes from the inputs of \p V.
Value *Carrier::getWithoutInputs(const Part &P, Value &V) const {
  bool IsIndexer = Rules.getIndexedHandle(V);
  bool IsOfRoot = P.K == Part::RootTag || P.K == Part::RootOperand;
  if (!Web.getInputs(V).empty() && (!IsIndexer || IsOfRoot))
    return nullptr;

  Value *Unused = PoisonValue::get(getType(P, V));
  // A branch may depend on a tag or a field, so these are never poison.
  switch (P.K) {
  case Part::RootTag:
    return ConstantInt::get(P.Ty, isa<UndefValue>(V) ? 0 : Places.getTag(V));
  case Part::IndexerTag:
    return ConstantInt::get(P.Ty, IsIndexer ? Places.getTag(V) : 0);
  case Part::RootOperand:
    return Rules.isSource(V) ? getOperand(P, cast<CallBase>(V)) : Unused;
  case Part::IndexerOperand:
    return IsIndexer ? getOperand(P, cast<CallBase>(V)) : Unused;
  case Part::Field:
    if (Rules.isGlobalResource(V))
      return ConstantInt::getSigned(
          P.Ty, Places.getOrigins(V).Places.front().Field.value_or(0));
    [[fallthrough]];
  case Part::Index:
    return ConstantInt::get(P.Ty, 0);
  case Part::Plain:
    return Web.isPlain(V) ? &V : Unused;
  }
  llvm_unreachable("unknown part");
}

static Instruction *findFreeze(Value &V) {
  if (isa<Constant>(V))
    return nullptr;
  auto Found = find_if(V.users(), IsaPred<FreezeInst>);
  return Found == V.user_end() ? nullptr : cast<Instruction>(*Found);
}

/// A select may depend on undef, but a branch may not, and two copies of the
/// select must agree.
Value *Carrier::freeze(Value &V, Instruction &User, const Part &P) {
  if (isGuaranteedNotToBeUndefOrPoison(&V))
    return &V;
  auto *Def = dyn_cast<Instruction>(&V);
  // The result of a terminator has no one place after it.
  Value *Key = Def && Def->isTerminator() ? &User : &V;
  Instruction *&Freeze = Frozen[Key];
  if (!Freeze) {
    BasicBlock::iterator At = User.getIterator();
    if (!Def)
      At = F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
    else if (Key == Def)
      At = Def->getInsertionPointAfterDef().value_or(At);
    // An earlier round may have frozen it.
    Freeze = Key == &V ? findFreeze(V) : nullptr;
    if (!Freeze) {
      Freeze = new FreezeInst(&V, V.getName() + ".frozen", At);
      Built.emplace_back(Freeze);
    } else if (Freeze != &*At) {
      Freeze->moveBefore(At);
    }
  }
  if (is_contained({Part::RootTag, Part::IndexerTag, Part::Field}, P.K))
    Branching.insert(Freeze);
  return Freeze;
}

/// What \p GEP adds to the field, or to the index.
Value *Carrier::getOffset(const Part &P, GetElementPtrInst &GEP) {
  OffsetTerms Terms(GEP);
  Value *Sum = B.getInt(P.K == Part::Field
                            ? Terms.Constant
                            : APInt::getZero(Terms.Constant.getBitWidth()));
  if (Places.choosesField(GEP) == (P.K == Part::Field))
    for (const auto &[Variable, Scale] : Terms.Scales) {
      Value *Count = P.K == Part::Field ? freeze(*Variable, GEP, P) : Variable;
      Count = B.CreateSExtOrTrunc(Count, Sum->getType());
      Sum = B.CreateAdd(B.CreateMul(Count, B.getInt(Scale)), Sum);
    }
  return B.CreateSExtOrTrunc(Sum, P.Ty);
}

/// The element of \p Shadow that stands for the handle which \p Access reaches.
Value *Carrier::getShadowSlot(Value &Shadow, Instruction &Access) {
  if (!Web.getStored().getCell(Access)->IsIndexed)
    return &Shadow;
  const DataLayout &DL = F.getDataLayout();
  Value *Pointer = getLoadStorePointerOperand(&Access);
  Type *Ty = DL.getIndexType(Pointer->getType());
  Value *Zero = ConstantInt::get(Ty, 0), *Offset = Zero;
  for (; isa<GetElementPtrInst>(Pointer);
       Pointer = cast<GetElementPtrInst>(Pointer)->getPointerOperand())
    Offset = B.CreateAdd(emitGEPOffset(&B, DL, cast<User>(Pointer)), Offset);
  Value *Size =
      ConstantInt::get(Ty, DL.getTypeAllocSize(getLoadStoreType(&Access)));
  return B.CreateInBoundsGEP(cast<AllocaInst>(Shadow).getAllocatedType(),
                             &Shadow, {Zero, B.CreateUDiv(Offset, Size)});
}

/// Starts the copy of a phi or a cell, which can close a cycle. The copy of a
/// cell is a variable that shadows it.
Value *Carrier::open(const Part &P, Instruction &Node) {
  if (isa<PHINode>(Node)) {
    B.SetInsertPoint(&Node);
    return B.CreatePHI(getType(P, Node), Node.getNumOperands(), getName(P));
  }
  const DataLayout &DL = F.getDataLayout();
  const HandleCell &Cell = *Web.getStored().getCell(Node);
  Type *Ty = P.Ty;
  if (std::optional<TypeSize> Size = Cell.Variable->getAllocationSize(DL);
      Size && Cell.IsIndexed)
    Ty = ArrayType::get(
        Ty, Size->getFixedValue() /
                DL.getTypeAllocSize(getLoadStoreType(&Node)).getFixedValue());
  B.SetInsertPoint(Cell.Variable);
  return B.CreateAlloca(Ty, nullptr,
                        Cell.Variable->getName() + "." + getName(P));
}

void Carrier::close(Instruction &Node, Copies &Done) {
  if (auto *Phi = dyn_cast<PHINode>(&Node)) {
    for (auto [Incoming, Block] :
         zip_equal(Phi->incoming_values(), Phi->blocks()))
      cast<PHINode>(&*Done.at(Phi))->addIncoming(Done.at(Incoming), Block);
    return;
  }
  for (StoreInst *Store : Web.getStored().getCell(Node)->Stores) {
    B.SetInsertPoint(Store);
    B.CreateStore(Done.at(Store->getValueOperand()),
                  getShadowSlot(*Done.at(&Node), *Store));
  }
}

Value *Carrier::copy(const Part &P, Instruction &Node, Copies &Done) {
  B.SetInsertPoint(&Node);
  ValueInputs Inputs = Web.getInputs(Node);
  Value *First = Done.at(Inputs.front());
  if (auto *Select = dyn_cast<SelectInst>(&Node)) {
    Value *Second = Done.at(Inputs.back());
    if (First == Second)
      return First;
    return B.CreateSelect(freeze(*Select->getCondition(), Node, P), First,
                          Second, getName(P));
  }
  if (isa<LoadInst>(Node))
    return B.CreateLoad(P.Ty, getShadowSlot(*First, Node), getName(P));
  if (P.K == Part::Plain) {
    Instruction *Copy = Node.clone();
    Copy->setOperand(0, First);
    return B.Insert(Copy, getName(P));
  }
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&Node);
      GEP && (P.K == Part::Field || P.K == Part::Index))
    return B.CreateAdd(First, getOffset(P, *GEP), getName(P));
  return First;
}

Value *Carrier::carry(const Part &P, Value &V) {
  IRBuilderBase::InsertPointGuard Guard(B);
  Copies &Done = CopiesOf[{P.K, P.Ty, P.OperandNo}];
  SmallVector<Instruction *> Opened;
  SmallVector<Value *> Starts = {&V};
  for (size_t Next = 0; Next != Starts.size(); ++Next) {
    SmallVector<Value *> Stack = {Starts[Next]};
    while (!Stack.empty()) {
      Value *Top = Stack.back();
      if (Done.contains(Top)) {
        Stack.pop_back();
        continue;
      }
      Value *Copy = getWithoutInputs(P, *Top);
      if (!Copy && isa<PHINode, StoreInst>(Top)) {
        Copy = open(P, *Opened.emplace_back(cast<Instruction>(Top)));
        append_range(Starts, Web.getInputs(*Top));
      } else if (!Copy) {
        for (Value *Input : Web.getInputs(*Top))
          if (!Done.contains(Input))
            Stack.push_back(Input);
        if (Stack.back() != Top)
          continue;
        Copy = copy(P, *cast<Instruction>(Top), Done);
      }
      Done[Top] = Copy;
    }
  }
  for (Instruction *Node : Opened)
    close(*Node, Done);
  return Done.at(&V);
}

void Carrier::simplify() {
  CopiesOf.clear();
  DominatorTree DT(F);
  SimplifyQuery Query(F.getDataLayout(), nullptr, &DT);
  SmallPtrSet<Value *, 16> Own(from_range, Built);
  SmallVector<WeakVH> Worklist(reverse(Built));
  while (!Worklist.empty()) {
    auto *I = cast_if_present<Instruction>(Worklist.pop_back_val());
    Value *Simpler = I ? simplifyInstruction(I, Query) : nullptr;
    if (!Simpler)
      continue;
    for (User *U : I->users())
      if (Own.contains(U))
        Worklist.emplace_back(U);
    I->replaceAllUsesWith(Simpler);
    I->eraseFromParent();
  }

  for (Value *V : reverse(Built)) {
    auto *I = cast_if_present<Instruction>(V);
    if (isa_and_nonnull<FreezeInst>(I) && I->hasOneUse() &&
        !Branching.contains(I))
      I->replaceAllUsesWith(I->getOperand(0));
    if (I && isInstructionTriviallyDead(I))
      I->eraseFromParent();
  }
}
