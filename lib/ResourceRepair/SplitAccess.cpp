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
#include "Branch.h"
#include "Rebuild.h"

using namespace llvm;
using namespace llvm::isem;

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
