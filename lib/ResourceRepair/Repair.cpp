//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks each function against the demands, and runs the steps of the repair.
///
//===----------------------------------------------------------------------===//

#include "Repair.h"
#include "LookupTables.h"
#include "Prepare.h"
#include "PushAccess.h"
#include "Rebuild.h"
#include "Respell.h"
#include "SplitAccess.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::isem;

/// Pushing gets past one phi in a round, and splitting past any number.
constexpr unsigned PushRounds = 3;
/// A round repairs one operand of each access, and memcpy has two. More are
/// needed only where the records let one handle be made from another.
constexpr unsigned SplitRounds = 8;

static constexpr StringLiteral AmbiguousLoad =
    "this load may give any of several resource handles";

/// What keeps the backend from lowering an access, apart from a merge.
static StringRef findFault(const Origins &O) {
  if (O.IsFrozen)
    return "reaches its resource through a freeze";
  if (O.ChoosesField)
    return "chooses a field of its resource at run time";
  bool IndexesRows = O.RowSize && any_of(O.Places, [](const Place &P) {
                       return P.Stride != 0;
                     });
  if (O.NeedsOneOffset && O.Offsets > 1 && !IndexesRows)
    return "reaches its resource through more than one getelementptr";
  return "";
}

static void reportMerge(Instruction &Merge, ReportFn Report) {
  if (isa<LoadInst>(Merge))
    return Report(Merge, AmbiguousLoad);
  Report(Merge,
         Twine("a resource ") +
             (Merge.getType()->isPtrOrPtrVectorTy() ? "pointer" : "handle") +
             " reaches the " + Merge.getOpcodeName() +
             (Merge.hasName() ? " %" : "") + Merge.getName());
}

static void check(Function &F, const ResourceRules &Rules, ReportFn Report) {
  ResourceWeb Web(F, Rules);
  for (Value *Node : Web.getNodes())
    if (Web.isMerge(*Node))
      reportMerge(*cast<Instruction>(Node), Report);
  for (Instruction *Load : Web.getAmbiguousLoads())
    reportMerge(*Load, Report);
  for (LoadInst *Load : findLookups(F, Rules))
    Report(*Load, "this load picks a resource pointer from a table");
  checkConstantOperands(F, Rules, Report);

  PlaceAnalysis Places(F, Web, Rules);
  for (const Use *U : Web.getUses()) {
    auto &Access = *cast<Instruction>(U->getUser());
    const Origins &O = Places.getOrigins(**U);
    if (StringRef Fault = findFault(O);
        !Fault.empty() && !O.IsMerged && Rules.isAccess(*U))
      Report(Access, Twine("this ") + Access.getOpcodeName() + " " + Fault);
  }
}

/// Why the access cannot be split, and the value to blame. Null if it can.
static std::pair<const Value *, StringRef>
findProblem(const AccessPlan &Plan, const PlaceAnalysis &Places,
            const ResourceRules &Rules) {
  const Use &U = *Plan.Operand;
  bool Branches = Plan.Places.size() > 1;
  if (!Rules.isAccess(U) && (Branches || U->getType()->isPtrOrPtrVectorTy()))
    return {U.getUser(), "it is not a load, a store or a resource operation"};
  if (auto *Call = dyn_cast<CallBase>(U.getUser());
      Call && Branches && Call->isConvergent())
    return {Call, "it is convergent"};
  for (const Place &P : Plan.Places) {
    const Resource &R = Places.getResource(P);
    if (StringRef Why = Rebuilder::findProblem(P, R, Rules); !Why.empty())
      return {R.Root, Why};
  }
  return {};
}

/// The accesses to split in this round. Empty after a report.
static SmallVector<AccessPlan> plan(const ResourceWeb &Web,
                                    const PlaceAnalysis &Places,
                                    const ResourceRules &Rules,
                                    bool IsLastRound, ReportFn Report) {
  SmallVector<AccessPlan> Plans;
  SmallPtrSet<const Value *, 8> Planned, Blamed;
  for (Instruction *Load : Web.getAmbiguousLoads()) {
    Blamed.insert(Load);
    Report(*Load,
           AmbiguousLoad +
               Twine(", and they cannot be followed through its memory"));
  }
  for (Use *U : Web.getUses()) {
    const Origins &O = Places.getOrigins(**U);
    if (!O.IsMerged && (!Rules.isAccess(*U) || findFault(O).empty()))
      continue;
    auto &Access = *cast<Instruction>(U->getUser());
    AccessPlan Plan = {U, Places.getPlaces(*U)};
    auto [Culprit, Why] = findProblem(Plan, Places, Rules);
    if (!Culprit && IsLastRound) {
      Culprit = Access.getFunction();
      Why = "it passes through too many merges";
    }
    if (Culprit && Blamed.insert(Culprit).second)
      Report(Access, Twine("this ") + Access.getOpcodeName() +
                         " may use any of several resources, and cannot be "
                         "split into one for each: " +
                         Why);
    if (Planned.insert(&Access).second)
      Plans.push_back(std::move(Plan));
  }
  if (!Blamed.empty())
    return {};

  // Splitting an access that makes a handle changes where its users point.
  SmallVector<AccessPlan> Ready;
  copy_if(Plans, std::back_inserter(Ready), [&](const AccessPlan &Plan) {
    return none_of(Plan.Places, [&](const Place &P) {
      return Planned.contains(Places.getResource(P).Root);
    });
  });
  if (Ready.empty() && !Plans.empty())
    return plan(Web, Places, Rules, /*IsLastRound=*/true, Report);
  return Ready;
}

static void pushAll(Function &F, const ResourceRules &Rules) {
  for (unsigned Round = 0; Round != PushRounds; ++Round) {
    ResourceWeb Web(F, Rules);
    bool Pushed = pushAccessesToPredecessors(F, Web, Rules);
    Web.eraseUnused();
    if (!Pushed)
      return;
  }
}

static void splitAll(Function &F, const ResourceRules &Rules, ReportFn Report) {
  for (unsigned Round = 0;; ++Round) {
    ResourceWeb Web(F, Rules);
    PlaceAnalysis Places(F, Web, Rules);
    SmallVector<AccessPlan> Plans =
        plan(Web, Places, Rules, Round == SplitRounds, Report);
    if (Plans.empty())
      return;
    splitAccesses(F, Plans, Web, Places, Rules);
    Web.eraseUnused();
  }
}

static bool repair(Function &F, const ResourceRules &Rules, ReportFn Report) {
  bool Changed = unfoldLookups(F, Rules);
  Changed |= dropAssumptions(F, Rules);
  bool HasFaults = false;
  check(F, Rules,
        [&](const Instruction &, const Twine &) { HasFaults = true; });
  if (HasFaults) {
    // Unreachable code may use a merge, or be defined in terms of itself.
    EliminateUnreachableBlocks(F, nullptr, /*KeepOneInputPHIs=*/true);
    pushAll(F, Rules);
    if (unfoldConstantOperands(F, Rules, Report))
      splitAll(F, Rules, Report);
  }
  return respellAccesses(F, Rules) || HasFaults || Changed;
}

bool isem::repairResources(Module &M, const ResourceDemands &Demands,
                           ReportFn Report) {
  ResourceRules Rules(Demands);
  bool Changed = false;
  for (Function *F : Rules.findFunctions(M))
    Changed |= repair(*F, Rules, Report);
  return Changed;
}

void isem::checkResources(Module &M, const ResourceDemands &Demands,
                          ReportFn Report) {
  ResourceRules Rules(Demands);
  for (Function *F : Rules.findFunctions(M)) {
    SmallPtrSet<const BasicBlock *, 16> Reachable(from_range, depth_first(F));
    check(*F, Rules, [&](Instruction &I, const Twine &Problem) {
      if (Reachable.contains(I.getParent()))
        Report(I, Problem);
    });
  }
}
