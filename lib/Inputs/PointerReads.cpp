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
  if (InDoubt != Doubt::ReadsAll && !S.Shift.isSingle())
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
  if (InDoubt == Doubt::ReadsAll)
    Nodes[From].Accesses.push_back({&User, ByteRange::everything()});
}

unsigned PointerReads::addJunctionNode() {
  Nodes.push_back({Key(nullptr, Returned), {}, {}});
  return Nodes.size() - 1;
}

PointerReads::Junction PointerReads::join(ArrayRef<const Function *> Functions,
                                          const CallBase &Call,
                                          unsigned Position) {
  auto IsSeen = [&](const Function *Callee) {
    return Callee->hasExactDefinition() &&
           !Callee->hasFnAttribute(Attribute::Naked) &&
           Callee->getFunctionType() == Call.getFunctionType() &&
           Position < Callee->arg_size();
  };
  bool Returns = Call.getType()->isPointerTy();
  if (Functions.size() == 1 && IsSeen(Functions.front()))
    return {getNode(Functions.front()->getArg(Position), Passed),
            Returns ? getNode(Functions.front(), Returned) : 0, false};

  Junction J = {addJunctionNode(), addJunctionNode(),
                Functions.empty() || !all_of(Functions, IsSeen)};
  for (const Function *Callee : make_filter_range(Functions, IsSeen)) {
    addStep(J.Parameters, getNode(Callee->getArg(Position), Passed));
    if (Returns)
      addStep(getNode(Callee, Returned), J.Results);
  }
  return J;
}

/// Loads of constant memory do not count against `memory(none)`, nor against
/// the `readnone` that LLVM infers from it.
static bool isDeclaredUnread(const CallBase &Call, unsigned Position) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration())
    return false;
  return Callee->doesNotAccessMemory()
             ? Callee->isIntrinsic()
             : Callee->hasParamAttribute(Position, Attribute::ReadNone);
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

  bool DeniesReading =
      Call.doesNotCapture(Position) &&
      (Call.doesNotAccessMemory(Position) || Call.doesNotAccessMemory());
  if (DeniesReading && isDeclaredUnread(Call, Position))
    return;

  Callees Found = Finder.find(Call);
  Junction J;
  if (Found.List) {
    auto [Entry, IsNew] = SharedJunctions.try_emplace(
        {Found.List, Call.getFunctionType(), Position});
    if (IsNew)
      Entry->second = join(Found.Functions, Call, Position);
    J = Entry->second;
  } else {
    J = join(Found.Functions, Call, Position);
  }

  if (J.HasUnseenCode && DeniesReading && InDoubt == Doubt::ReadsAllIfDenied)
    Nodes[From].Accesses.push_back({&Call, ByteRange::everything()});
  else if (J.HasUnseenCode)
    addEscape(From, Call);
  addStep(From, J.Parameters, {{}, &Call});
  // What the callee returns goes to every caller that passes it a pointer being
  // followed, which may mix callers up.
  if (Call.getType()->isPointerTy() && InDoubt == Doubt::ReadsAll)
    addStep(J.Results, getNode(&Call, Nodes[From].Pointer.getInt()));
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
  if (Moves && InDoubt != Doubt::ReadsAll)
    return;

  ByteRanges All;
  for (unsigned N : SCC)
    All.addShifted(Nodes[N].Read,
                   Moves ? ByteRange::everything() : Distance[N]);
  for (unsigned N : SCC)
    Nodes[N].Read.addShifted(All, -Distance[N]);
}

PointerReads::PointerReads(ArrayRef<const CallBase *> Roots, Doubt InDoubt)
    : InDoubt(InDoubt) {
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

/// Searches breadth first, up to an access or a trail found earlier.
const PointerReads::Trail &PointerReads::findTrail(unsigned Start,
                                                   ByteRange Bytes) const {
  struct Visit {
    unsigned Node;
    /// Of the node's pointer from the start.
    ByteRange Offset;
    size_t Previous;
    Step Via;
  };
  std::vector<Visit> Queue = {{Start, {}, 0, {}}};
  DenseSet<unsigned> Seen = {Start};
  auto FindEnd = [&](const Visit &Here) -> const Trail * {
    for (const Trail *Known : TrailsByNode[Here.Node])
      if ((Known->End.Bytes + Here.Offset).overlaps(Bytes))
        return Known;
    for (const Access &A : Nodes[Here.Node].Accesses)
      if ((A.Bytes + Here.Offset).overlaps(Bytes))
        return &Trails.emplace_back(Trail{A, !A.Bytes.isEverything()});
    return nullptr;
  };

  for (size_t Next = 0; Next != Queue.size(); ++Next) {
    Visit Here = Queue[Next];
    if (const Trail *Rest = FindEnd(Here)) {
      for (size_t I = Next; I; I = Queue[I].Previous) {
        const Step &Via = Queue[I].Via;
        Trail &Longer = Trails.emplace_back(*Rest);
        Longer.End.Bytes = Rest->End.Bytes + Via.Shift;
        Longer.IsExact &= Via.Shift.isSingle();
        if (Via.Call) {
          ++Longer.NumCalls;
          Longer.FirstCall = Via.Call;
          Longer.AfterFirstCall = Rest;
        }
        TrailsByNode[Queue[Queue[I].Previous].Node].push_back(&Longer);
        Rest = &Longer;
      }
      return *Rest;
    }
    for (unsigned Edge : Graph.getOutEdges(Here.Node)) {
      unsigned Target = Graph.getTarget(Edge);
      ByteRange Offset = Here.Offset + Steps[Edge].Shift;
      if (Nodes[Target].Read.overlaps(Bytes + -Offset) &&
          Seen.insert(Target).second)
        Queue.push_back({Target, Offset, Next, Steps[Edge]});
    }
  }

  // All of these lead to a loop that moves the pointer.
  const Trail &Lost =
      Trails.emplace_back(Trail{{nullptr, ByteRange::everything()}});
  for (const Visit &Here : Queue)
    TrailsByNode[Here.Node].push_back(&Lost);
  return Lost;
}

PointerReads::Witness PointerReads::explain(const CallBase &Root,
                                            ByteRange Bytes,
                                            unsigned MaxCalls) const {
  const Trail *Rest = &findTrail(Numbers.at(Key(&Root, Made)), Bytes);
  Witness Found{{}, 0, Rest->End.User, Rest->IsExact};
  for (; Rest->NumCalls && Found.Calls.size() != MaxCalls;
       Rest = Rest->AfterFirstCall)
    Found.Calls.push_back(Rest->FirstCall);
  Found.MoreCalls = Rest->NumCalls;
  return Found;
}
