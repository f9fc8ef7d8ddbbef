//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instructions that stand between resources and their accesses.
///
//===----------------------------------------------------------------------===//

#include "ResourceWeb.h"
#include "llvm/ADT/TinyPtrVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// The inputs that \p V has if it is a node.
ValueInputs ResourceWeb::getOperands(Value &V) const {
  if (isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, FreezeInst>(V))
    return {cast<User>(V).getOperand(0)};
  if (isa<PHINode, SelectInst>(V))
    return ValueInputs(
        drop_begin(cast<User>(V).operand_values(), isa<SelectInst>(V)));
  if (const Use *Handle = Rules.getIndexedHandle(V))
    return {Handle->get()};

  const HandleCell *Cell = Stored.getCell(V);
  if (Cell && isa<LoadInst>(V))
    return {Cell->Stores.front()};
  ValueInputs Handles;
  if (Cell && &V == Cell->Stores.front())
    for (StoreInst *Store : Cell->Stores)
      Handles.push_back(Store->getValueOperand());
  return Handles;
}

ResourceWeb::ResourceWeb(Function &F, const ResourceRules &Rules)
    : Rules(Rules), Stored(F, Rules) {
  DenseMap<Value *, TinyPtrVector<Value *>> Outputs;
  SetVector<Value *> Reached;
  for (Instruction &I : instructions(F)) {
    for (Value *Input : getOperands(I)) {
      Outputs[Input].push_back(&I);
      if (Rules.isGlobalResource(*Input))
        Reached.insert(&I);
    }
    if (Rules.isSource(I))
      Reached.insert(&I);
    for (Use &U : I.operands())
      if (Rules.isSink(U))
        Traced.insert(U);
  }

  for (size_t Next = 0; Next != Traced.size(); ++Next) {
    ValueInputs Inputs = getOperands(*Traced[Next]);
    if (!Inputs.empty())
      Reached.insert(Traced[Next]);
    Traced.insert_range(Inputs);
  }
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    Reached.insert_range(Outputs.lookup(Reached[Next]));

  for (Instruction &I : instructions(F)) {
    if (Reached.contains(&I))
      Nodes.insert(&I);
    if (!passesOn(I))
      for (Use &U : I.operands())
        if (Reached.contains(U))
          Uses.push_back(&U);
  }
}

/// Whether the uses by \p I lie within the web. A source that is no indexer
/// uses its operands as an access does.
bool ResourceWeb::passesOn(Value &I) const {
  if (Rules.isSource(I))
    return contains(&I) && Rules.getIndexedHandle(I);
  return contains(&I) || Stored.getCell(I);
}

ValueInputs ResourceWeb::getInputs(Value &V) const {
  return contains(&V) ? getOperands(V) : ValueInputs();
}

bool ResourceWeb::isMerge(const Value &V) const {
  const HandleCell *Cell = Stored.getCell(V);
  return Cell ? isa<LoadInst>(V) && (Cell->IsMerge || Cell->IsIndexed)
              : isa<PHINode, SelectInst>(V);
}

bool ResourceWeb::isPlain(Value &V) const {
  return V.getType()->isPtrOrPtrVectorTy() && !contains(&V) &&
         !Traced.contains(&V) && !Rules.isGlobalResource(V);
}

SmallVector<Instruction *> ResourceWeb::getAmbiguousLoads() const {
  SmallVector<Instruction *> Loads;
  for (Value *V : Traced)
    if (Stored.isAmbiguous(*V))
      Loads.push_back(cast<Instruction>(V));
  return Loads;
}

void ResourceWeb::eraseUnused() const {
  SetVector<Value *> Live;
  for (Value *Node : Nodes)
    if (!all_of(Node->users(), [&](User *U) { return passesOn(*U); }))
      Live.insert(Node);
  for (size_t Next = 0; Next != Live.size(); ++Next)
    Live.insert_range(getInputs(*Live[Next]));

  SmallVector<Instruction *> Dead;
  SmallVector<WeakTrackingVH> Operands, Markers;
  for (Value *Node : Nodes) {
    if (Live.contains(Node))
      continue;
    if (!isa<StoreInst>(Node)) {
      Dead.push_back(cast<Instruction>(Node));
      continue;
    }
    const HandleCell &Cell = *Stored.getCell(*Node);
    append_range(Dead, Cell.Stores);
    append_range(Markers, Cell.Variable->users());
  }
  for (Instruction *I : Dead) {
    salvageDebugInfo(*I);
    append_range(Operands, I->operand_values());
    if (!I->use_empty())
      I->replaceAllUsesWith(PoisonValue::get(I->getType()));
    I->eraseFromParent();
  }
  // The lifetime markers of a variable are dead once nothing else uses it.
  for (SmallVector<WeakTrackingVH> *MaybeDead : {&Operands, &Markers}) {
    erase(*MaybeDead, nullptr);
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(*MaybeDead);
  }
}
