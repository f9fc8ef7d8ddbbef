//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which bytes are read through a pointer, wherever in the module it goes.
///
//===----------------------------------------------------------------------===//

#include "Inputs/PointerReads.h"
#include "Inputs/Operands.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

unsigned PointerReads::getNode(const Value *V, Role R) {
  auto [Entry, IsNew] = Numbers.try_emplace(Key(V, R), Nodes.size());
  if (IsNew)
    Nodes.push_back({Key(V, R), {}, {}});
  return Entry->second;
}

void PointerReads::addStep(unsigned From, unsigned To, Step S) {
  if (OnlyKnownOffsets && !S.Shift.isSingle())
    return;
  Graph.addEdge(From, To);
  Steps.push_back(S);
}

void PointerReads::addAccess(unsigned From, const Instruction &User,
                             TypeSize Size) {
  if (Size.isScalable() || Size.getFixedValue() >= ByteRange::Limit)
    addEscape(From, User);
  else if (Size.isNonZero())
    Nodes[From].Accesses.push_back(
        {&User, {0, int64_t(Size.getFixedValue()) - 1}});
}

void PointerReads::addEscape(unsigned From, const Instruction &User) {
  if (!OnlyKnownOffsets)
    Nodes[From].Accesses.push_back({&User, ByteRange::everything()});
}

void PointerReads::visitCall(unsigned From, const CallBase &Call,
                             const Use &U) {
  if (Call.isDroppable() || Call.isLifetimeStartOrEnd())
    return;
  if (!Call.isArgOperand(&U))
    return addEscape(From, Call);
  unsigned Position = Call.getArgOperandNo(&U);

  if (const auto *Copy = dyn_cast<MemIntrinsic>(&Call)) {
    if (const auto *Length = dyn_cast<ConstantInt>(Copy->getLength()))
      return addAccess(From, Call,
                       TypeSize::getFixed(Length->getLimitedValue()));
    return addEscape(From, Call);
  }
  if (Type *Copied = Call.getParamByValType(Position))
    return addAccess(From, Call, Call.getDataLayout().getTypeAllocSize(Copied));
  if (Call.doesNotCapture(Position) &&
      (Call.doesNotAccessMemory(Position) || Call.doesNotAccessMemory()))
    return;

  SmallVector<const Function *> Callees;
  if (!findCallees(Call, Callees))
    return addEscape(From, Call);
  for (const Function *Callee : Callees) {
    if (!Callee->hasExactDefinition() ||
        Callee->hasFnAttribute(Attribute::Naked) ||
        Callee->getFunctionType() != Call.getFunctionType() ||
        Position >= Callee->arg_size()) {
      addEscape(From, Call);
      continue;
    }
    addStep(From, getNode(Callee->getArg(Position), Passed), {{}, &Call});
    // What the callee returns goes to every caller that passes it a pointer
    // being followed, which may mix callers up.
    if (Call.getType()->isPointerTy() && !OnlyKnownOffsets) {
      unsigned Result = getNode(&Call, Nodes[From].Pointer.getInt());
      addStep(getNode(Callee, Returned), Result);
    }
  }
}

void PointerReads::visitUse(unsigned From, const Use &U) {
  const auto &User = *cast<Instruction>(U.getUser());
  Role R = Nodes[From].Pointer.getInt();
  if (isa<LoadInst>(User) ||
      (isa<StoreInst>(User) &&
       U.getOperandNo() == StoreInst::getPointerOperandIndex()))
    return addAccess(
        From, User,
        User.getDataLayout().getTypeStoreSize(getLoadStoreType(&User)));
  if (const auto *Call = dyn_cast<CallBase>(&User))
    return visitCall(From, *Call, U);
  if (isa<ICmpInst>(User))
    return;
  if (isa<ReturnInst>(User) && R == Passed)
    return addStep(From, getNode(User.getFunction(), Returned));
  if (!User.getType()->isPointerTy())
    return addEscape(From, User);

  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&User)) {
    for (ByteRange Offset : getPossibleOffsets(*GEP))
      addStep(From, getNode(GEP, R), {Offset, nullptr});
  } else if (isa<AddrSpaceCastInst, BitCastInst, FreezeInst, PHINode,
                 SelectInst>(User)) {
    addStep(From, getNode(&User, R));
  } else {
    addEscape(From, User);
  }
}

void PointerReads::solve(ArrayRef<unsigned> SCC) {
  // First what each member reads without going round the cycle.
  SmallDenseSet<unsigned> Members(SCC.begin(), SCC.end());
  bool HasCycle = false;
  for (unsigned N : SCC) {
    for (const Access &A : Nodes[N].Accesses)
      Nodes[N].Read.add(A.Bytes);
    for (unsigned Edge : Graph.getOutEdges(N)) {
      if (Members.contains(Graph.getTarget(Edge)))
        HasCycle = true;
      else
        Nodes[N].Read.addShifted(Nodes[Graph.getTarget(Edge)].Read,
                                 Steps[Edge].Shift);
    }
  }
  if (!HasCycle)
    return;

  // If no trip round a cycle moves the pointer, each member lies at a fixed
  // distance from the first.
  SmallDenseMap<unsigned, ByteRange> Distance = {{SCC.front(), {}}};
  SmallVector<unsigned> Worklist = {SCC.front()};
  bool Moves = false;
  while (!Worklist.empty()) {
    unsigned N = Worklist.pop_back_val();
    for (unsigned Edge : Graph.getOutEdges(N)) {
      unsigned Next = Graph.getTarget(Edge);
      if (!Members.contains(Next))
        continue;
      ByteRange Sum = Distance[N] + Steps[Edge].Shift;
      auto [Known, IsNew] = Distance.try_emplace(Next, Sum);
      Moves |= !Sum.isSingle() || Known->second.First != Sum.First;
      if (IsNew)
        Worklist.push_back(Next);
    }
  }
  if (Moves && OnlyKnownOffsets)
    return;

  ByteRanges All;
  for (unsigned N : SCC)
    All.addShifted(Nodes[N].Read,
                   Moves ? ByteRange::everything() : Distance[N]);
  for (unsigned N : SCC)
    Nodes[N].Read.addShifted(All, -Distance[N]);
}

PointerReads::PointerReads(ArrayRef<const CallBase *> Roots,
                           bool OnlyKnownOffsets)
    : OnlyKnownOffsets(OnlyKnownOffsets) {
  for (const CallBase *Root : Roots)
    getNode(Root, Made);
  // Visiting a use may add nodes.
  for (unsigned N = 0; N != Nodes.size(); ++N)
    if (Key Pointer = Nodes[N].Pointer; Pointer.getInt() != Returned)
      for (const Use &U : Pointer.getPointer()->uses())
        visitUse(N, U);
  Graph.finish(Nodes.size());
  Graph.forEachSCC([&](ArrayRef<unsigned> SCC) { solve(SCC); });
}

bool PointerReads::mayRead(const CallBase &Root, ByteRange Bytes) const {
  return Nodes[Numbers.at(Key(&Root, Made))].Read.overlaps(Bytes);
}

PointerReads::Witness PointerReads::explain(const CallBase &Root,
                                            ByteRange Bytes) const {
  struct Visit {
    unsigned Node;
    /// Of the node's pointer from the root.
    ByteRange Offset;
    size_t Previous;
    const CallBase *Call;
  };
  std::vector<Visit> Queue = {{Numbers.at(Key(&Root, Made)), {}, 0, nullptr}};
  DenseSet<unsigned> Seen = {Queue.front().Node};

  for (size_t Next = 0; Next != Queue.size(); ++Next) {
    Visit Here = Queue[Next];
    for (const Access &A : Nodes[Here.Node].Accesses) {
      if (!(A.Bytes + Here.Offset).overlaps(Bytes))
        continue;
      Witness Found{
          {}, A.User, Here.Offset.isSingle() && !A.Bytes.isEverything()};
      for (size_t I = Next; I; I = Queue[I].Previous)
        if (Queue[I].Call)
          Found.Calls.push_back(Queue[I].Call);
      std::reverse(Found.Calls.begin(), Found.Calls.end());
      return Found;
    }
    for (unsigned Edge : Graph.getOutEdges(Here.Node)) {
      unsigned Target = Graph.getTarget(Edge);
      ByteRange Offset = Here.Offset + Steps[Edge].Shift;
      if (Nodes[Target].Read.overlaps(Bytes + -Offset) &&
          Seen.insert(Target).second)
        Queue.push_back({Target, Offset, Next, Steps[Edge].Call});
    }
  }
  return {};
}
