//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces an access with one for each place that it may reach.
///
//===----------------------------------------------------------------------===//

#include "SplitAccess.h"
#include "Rebuild.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::isem;

/// Moves to the start of \p BB what has to stay in it when it is split.
static void anchorToStart(BasicBlock &BB) {
  SmallVector<Instruction *> Anchored;
  for (Instruction &I : BB) {
    auto *Alloca = dyn_cast<AllocaInst>(&I);
    auto *Token = dyn_cast<ConvergenceControlInst>(&I);
    if ((Alloca && Alloca->isStaticAlloca()) || (Token && !Token->isAnchor()))
      Anchored.push_back(&I);
  }
  for (Instruction *I : reverse(Anchored))
    if (I->getIterator() != BB.getFirstInsertionPt())
      I->moveBefore(BB.getFirstInsertionPt());
}

/// Returns a copy of \p Access for each of \p Cases, which runs where
/// \p Selector has that value. The last also takes any other value.
static SmallVector<Instruction *> branchOn(Value &Selector,
                                           ArrayRef<ConstantInt *> Cases,
                                           Instruction &Access,
                                           IRBuilderBase &B) {
  BasicBlock *Head = Access.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&Access, "access.join");
  PHINode *Result = nullptr;
  if (!Access.getType()->isVoidTy()) {
    Result = PHINode::Create(Access.getType(), Cases.size(), "", Tail->begin());
    Result->setDebugLoc(Access.getDebugLoc());
    Result->takeName(&Access);
    Access.replaceAllUsesWith(Result);
  }

  Access.removeFromParent();
  SmallVector<Instruction *> Copies;
  while (Copies.size() != Cases.size()) {
    auto *Arm =
        BasicBlock::Create(B.getContext(), "access", Head->getParent(), Tail);
    Copies.push_back(Copies.empty() ? &Access : Access.clone());
    Copies.back()->insertInto(Arm, Arm->end());
    BranchInst::Create(Tail, Arm)->setDebugLoc(Access.getDebugLoc());
    if (Result)
      Result->addIncoming(Copies.back(), Arm);
  }

  Instruction *Placeholder = Head->getTerminator();
  B.SetInsertPoint(Placeholder);
  BasicBlock *Last = Copies.back()->getParent();
  if (Cases.size() == 2) {
    B.CreateCondBr(B.CreateICmpEQ(&Selector, Cases.front()), Access.getParent(),
                   Last);
  } else {
    SwitchInst *Switch = B.CreateSwitch(&Selector, Last, Cases.size() - 1);
    for (auto [Case, Copy] : zip(drop_end(Cases), Copies))
      Switch->addCase(Case, Copy->getParent());
  }
  B.SetInsertPoint(&Access);
  Placeholder->eraseFromParent();
  return Copies;
}

namespace {

class Splitter {
public:
  Splitter(Function &F, const ResourceWeb &Web, const PlaceAnalysis &Places,
           const ResourceRules &Rules)
      : Places(Places), Parts(F, Web, Places, Rules),
        Addresses(Places, Rules, Parts) {}

  /// Branches on the first of \p Kinds, and within each arm on the others.
  void split(Use &U, ArrayRef<Place> Arms, ArrayRef<Part::Kind> Kinds);
  void finish() { Parts.simplify(); }

private:
  int64_t getValue(const Place &P, Part::Kind Kind) const;

  const PlaceAnalysis &Places;
  Carrier Parts;
  Rebuilder Addresses;
};

} // namespace

int64_t Splitter::getValue(const Place &P, Part::Kind Kind) const {
  if (Kind == Part::Field)
    return P.Field.value_or(0);
  const Resource &R = Places.getResource(P);
  return Kind == Part::RootTag ? R.RootTag : R.IndexerTag;
}

void Splitter::split(Use &U, ArrayRef<Place> Arms, ArrayRef<Part::Kind> Kinds) {
  if (Arms.empty())
    return U.set(PoisonValue::get(U->getType()));
  if (Arms.size() == 1)
    return Addresses.rebuild(U, Arms.front());

  Part::Kind Kind = Kinds.consume_front();
  IRBuilderBase &B = Parts.getBuilder();
  IntegerType *Ty =
      Kind == Part::Field ? Places.getOffsetType() : B.getInt32Ty();
  SmallVector<ArrayRef<Place>> Groups;
  SmallVector<ConstantInt *> Cases;
  while (!Arms.empty()) {
    int64_t Case = getValue(Arms.front(), Kind);
    Cases.push_back(ConstantInt::getSigned(Ty, Case));
    Groups.push_back(Arms.take_while(
        [&](const Place &P) { return getValue(P, Kind) == Case; }));
    Arms = Arms.drop_front(Groups.back().size());
  }

  SmallVector<Instruction *> Copies = {cast<Instruction>(U.getUser())};
  if (Groups.size() > 1)
    Copies = branchOn(*Parts.carry({Kind, Ty}, *U), Cases, *Copies.front(), B);
  for (auto [Copy, Group] : zip_equal(Copies, Groups))
    split(Copy->getOperandUse(U.getOperandNo()), Group, Kinds);
}

void isem::splitAccesses(Function &F, ArrayRef<AccessPlan> Plans,
                         const ResourceWeb &Web, const PlaceAnalysis &Places,
                         const ResourceRules &Rules) {
  SmallPtrSet<BasicBlock *, 8> Seen;
  for (const AccessPlan &Plan : Plans) {
    BasicBlock *BB = cast<Instruction>(Plan.Operand->getUser())->getParent();
    if (Plan.Places.size() > 1 && Seen.insert(BB).second)
      anchorToStart(*BB);
  }

  // From the last to the first, so that no instruction changes blocks twice.
  Splitter S(F, Web, Places, Rules);
  for (const AccessPlan &Plan : reverse(Plans))
    S.split(*Plan.Operand, Plan.Places,
            {Part::RootTag, Part::IndexerTag, Part::Field});
  S.finish();
}
