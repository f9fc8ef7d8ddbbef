//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces an access through a merge with one access for each source.
///
//===----------------------------------------------------------------------===//

#include "SplitAccess.h"
#include "MergeWeb.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <map>

using namespace llvm;
using namespace llvm::isem;

/// Sources that one instruction can stand for, given merged operands.
using Group = SmallSetVector<Value *, 2>;

std::optional<MergedAccess>
isem::findMergedAccess(Instruction &User,
                       const SetVector<Instruction *> &Merges,
                       const MergeRules &Rules) {
  // Breadth first. Each entry holds the position of the use below it.
  SmallVector<std::pair<Use *, int>> Uses;
  SmallPtrSet<Instruction *, 8> Seen;
  for (Use &U : User.operands())
    Uses.emplace_back(&U, -1);
  for (int Next = 0; Next != int(Uses.size()); ++Next) {
    auto *I = dyn_cast<Instruction>(Uses[Next].first->get());
    if (!I || !Seen.insert(I).second)
      continue;
    if (Merges.contains(I)) {
      MergedAccess Access;
      for (int At = Next; At >= 0; At = Uses[At].second)
        Access.Chain.push_back(Uses[At].first);
      std::reverse(Access.Chain.begin(), Access.Chain.end());
      return Access;
    }
    if (MergeRules::isLink(*I))
      Uses.emplace_back(&I->getOperandUse(0), Next);
    else if (Rules.isSource(*I))
      for (Use &U : I->operands())
        if (Rules.isSink(U))
          Uses.emplace_back(&U, Next);
  }
  return std::nullopt;
}

/// A convergence token is valid only where it was given.
static bool isPinned(const Value &V) {
  const auto *Call = dyn_cast<CallBase>(&V);
  return Call && Call->hasOperandBundles();
}

static std::vector<Group> groupSources(const MergeWeb &Web,
                                       const MergeRules &Rules) {
  std::map<SmallVector<Value *>, size_t> Positions;
  std::vector<Group> Groups;
  for (Value *Source : Web.getSources()) {
    // Pointers into one resource differ only in operands that may merge.
    SmallVector<Value *> Key = {Source};
    auto *Call = dyn_cast<CallBase>(Source);
    if (Rules.isSource(*Source) && !isPinned(*Source) &&
        any_of(Call->args(), [&](const Use &U) { return Rules.isSink(U); })) {
      Key = {Call->getCalledOperand()};
      for (Use &U : Call->args())
        if (Rules.isSink(U) ||
            Call->paramHasAttr(U.getOperandNo(), Attribute::ImmArg))
          Key.push_back(U);
    }
    auto [Entry, IsNew] = Positions.try_emplace(Key, Groups.size());
    if (IsNew)
      Groups.emplace_back();
    Groups[Entry->second].insert(Source);
  }
  return Groups;
}

namespace {

class AccessSplitter {
public:
  AccessSplitter(const MergedAccess &Access, const MergeRules &Rules,
                 DominatorTree &DT)
      : Chain(Access.Chain), Rules(Rules), DT(DT),
        Original(*cast<Instruction>(Chain.front()->getUser())),
        Merge(*cast<Instruction>(Chain.back()->get())), Web(Merge, DT),
        Groups(groupSources(Web, Rules)) {}

  StringRef findProblem() const;
  void split();

private:
  bool isReusable(const Group &G) const {
    return G.size() == 1 && Web.isStable(*G.front());
  }
  bool isRepeatable(const Value &Source) const {
    return (Rules.isSource(Source) && !isPinned(Source)) ||
           MergeRules::isLink(Source);
  }

  Value *buildSource(const Group &G, IRBuilderBase &B) const;
  Instruction *buildAccess(const Group &G, IRBuilderBase &B) const;
  Value *buildBranches();

  ArrayRef<Use *> Chain;
  const MergeRules &Rules;
  DominatorTree &DT;
  Instruction &Original;
  Instruction &Merge;
  MergeWeb Web;
  std::vector<Group> Groups;
};

} // namespace

StringRef AccessSplitter::findProblem() const {
  if (!Rules.isAccess(*Chain.front()))
    return "it is not a load, a store or a resource operation";
  if (Groups.size() > 1 && isa<CallBase>(Original) &&
      cast<CallBase>(Original).isConvergent())
    return "it is convergent";
  if (any_of(drop_end(Chain), [](const Use *U) { return isPinned(*U->get()); }))
    return "its pointer comes from a call with operand bundles";
  if (Merge.getType()->isVectorTy())
    return "it uses a vector of resource pointers";
  for (const Group &G : Groups) {
    const Value &Source = *G.front();
    bool IsPlainPointer =
        Source.getType()->isPointerTy() && !Rules.isSource(Source);
    if (!isReusable(G) && !isRepeatable(Source) && !IsPlainPointer)
      return "one of the resources cannot be named again at this point";
  }
  return "";
}

Value *AccessSplitter::buildSource(const Group &G, IRBuilderBase &B) const {
  Value *First = G.front();
  if (isReusable(G))
    return First;
  if (!isRepeatable(*First))
    return Web.carry(First->getType(), First->getName(),
                     [&](Value *S) { return S == First ? S : nullptr; });

  Instruction *Copy = cast<Instruction>(First)->clone();
  // What one call of a group promises of its operands, another may not.
  if (auto *Call = dyn_cast<CallBase>(Copy); Call && G.size() > 1)
    Call->setAttributes(AttributeList::get(
        B.getContext(), Call->getAttributes().getFnAttrs(), {}, {}));
  for (Use &U : Copy->operands()) {
    auto OperandOf = [&](Value *S) {
      return G.contains(S) ? cast<User>(S)->getOperand(U.getOperandNo())
                           : nullptr;
    };
    if (!Web.isStable(*U) ||
        any_of(G, [&](Value *S) { return OperandOf(S) != U; }))
      U.set(Web.carry(U->getType(), U->getName(), OperandOf));
  }
  return B.Insert(Copy, First->getName());
}

Instruction *AccessSplitter::buildAccess(const Group &G,
                                         IRBuilderBase &B) const {
  Value *V = buildSource(G, B);
  if (Web.hasOffsets()) {
    Type *IndexTy = Merge.getDataLayout().getIndexType(V->getType());
    Constant *Zero = Constant::getNullValue(IndexTy);
    Value *Offset = Web.carry(
        IndexTy, "offset",
        [&](Value *S) { return G.contains(S) ? Zero : nullptr; },
        /*AddOffsets=*/true);
    if (Offset != Zero)
      V = B.CreatePtrAdd(V, Offset, "field");
  }
  for (const Use *U : reverse(Chain)) {
    Instruction *Copy = cast<Instruction>(U->getUser())->clone();
    Copy->setOperand(U->getOperandNo(), V);
    V = B.Insert(Copy, U->getUser()->getName());
  }
  return cast<Instruction>(V);
}

/// Returns the merged result, if the access has one.
Value *AccessSplitter::buildBranches() {
  IRBuilder<> B(&Original);
  IntegerType *TagTy = Groups.size() == 2 ? B.getInt1Ty() : B.getInt32Ty();
  // Counting down makes the first of two sources `true`, as in a select.
  auto TagOf = [&](size_t Index) {
    return ConstantInt::get(TagTy, Groups.size() - 1 - Index);
  };
  DenseMap<Value *, Value *> Tags;
  for (auto [Index, G] : enumerate(Groups))
    for (Value *Source : G)
      Tags[Source] = TagOf(Index);
  Value *Tag =
      Web.carry(TagTy, "which", [&](Value *S) { return Tags.lookup(S); });

  BasicBlock *Head = Original.getParent();
  BasicBlock *Tail = SplitBlock(Head, Original.getIterator(), &DT, nullptr,
                                nullptr, Head->getName() + ".join");
  SmallVector<BasicBlock *> Branches;
  for (size_t I = 0; I != Groups.size(); ++I) {
    Branches.push_back(
        BasicBlock::Create(B.getContext(), "access", Head->getParent(), Tail));
    B.SetInsertPoint(Branches.back());
    B.CreateBr(Tail);
    DT.addNewBlock(Branches.back(), Head);
  }
  Head->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Head);
  if (Groups.size() == 2) {
    B.CreateCondBr(Tag, Branches[0], Branches[1]);
  } else {
    SwitchInst *Switch = B.CreateSwitch(Tag, Branches.back());
    for (auto [Index, Branch] : enumerate(drop_end(Branches)))
      Switch->addCase(TagOf(Index), Branch);
  }

  PHINode *Result = nullptr;
  if (!Original.getType()->isVoidTy())
    Result =
        PHINode::Create(Original.getType(), Groups.size(), "", Tail->begin());
  for (auto [G, Branch] : zip_equal(Groups, Branches)) {
    B.SetInsertPoint(Branch->getTerminator());
    Instruction *Copy = buildAccess(G, B);
    if (Result)
      Result->addIncoming(Copy, Branch);
  }
  return Result;
}

void AccessSplitter::split() {
  if (Groups.empty()) {
    Chain.front()->set(PoisonValue::get(Chain.front()->get()->getType()));
    return;
  }
  IRBuilder<> B(&Original);
  Value *Result =
      Groups.size() == 1 ? buildAccess(Groups.front(), B) : buildBranches();
  if (!Original.getType()->isVoidTy()) {
    Result->takeName(&Original);
    Original.replaceAllUsesWith(Result);
  }
  Original.eraseFromParent();
}

StringRef isem::splitAccess(const MergedAccess &Access, const MergeRules &Rules,
                            DominatorTree &DT) {
  AccessSplitter Splitter(Access, Rules, DT);
  StringRef Problem = Splitter.findProblem();
  if (Problem.empty())
    Splitter.split();
  return Problem;
}
