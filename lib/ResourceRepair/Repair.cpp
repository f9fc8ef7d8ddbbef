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
#include "Copies.h"
#include "DeadCode.h"
#include "Escapes.h"
#include "LookupTables.h"
#include "Prepare.h"
#include "PushAccess.h"
#include "Respell.h"
#include "SplitAccess.h"
#include "Widen.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// Pushing gets past one phi in a round, and splitting past any number.
constexpr unsigned PushRounds = 3;
/// A round repairs one operand of each access, and memcpy has two. More are
/// needed only where the records let one handle be made from another.
constexpr unsigned SplitRounds = 8;
/// A round follows an escape through one level of calls.
constexpr unsigned ExposeRounds = 8;

static constexpr StringLiteral AmbiguousLoad =
    "this load may give any of several resource handles";

/// What keeps the backend from lowering an access, apart from a merge.
static StringRef findFault(const Origins &O) {
  if (O.IsFrozen)
    return "reaches its resource through a freeze";
  if (O.ChoosesField)
    return "chooses a field of its resource at run time";
  bool IndexesRows = O.RowSize && any_of(O.Places, [&](const Place &P) {
                       return P.Stride && P.Stride % O.RowSize == 0;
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

/// Reports what pushing and splitting are there to repair. Adds to \p Merged
/// the instructions that use a merge.
static void checkOrigins(Function &F, const ResourceRules &Rules,
                         SmallPtrSetImpl<const User *> &Merged,
                         ReportFn Report) {
  ResourceWeb Web(F, Rules);
  for (Value *Node : Web.getNodes())
    if (Web.isMerge(*Node))
      reportMerge(*cast<Instruction>(Node), Report);
    else if (Node->use_empty() && !isa<CallBase, LoadInst, StoreInst>(Node))
      Report(*cast<Instruction>(Node), "the backend visits unused code too");
  for (Instruction *Load : Web.getAmbiguousLoads())
    reportMerge(*Load, Report);
  for (LoadInst *Load : findLookups(F, Rules))
    Report(*Load, "this load picks a resource pointer from a table");
  checkConstantOperands(F, Rules, Report);

  PlaceAnalysis Places(F, Web, Rules);
  for (const Use *U : Web.getUses()) {
    auto &Access = *cast<Instruction>(U->getUser());
    const Origins &O = Places.getOrigins(**U);
    if (O.IsMerged)
      Merged.insert(&Access);
    else if (StringRef Fault = findFault(O);
             !Fault.empty() && Rules.isAccess(*U))
      Report(Access, Twine("this ") + Access.getOpcodeName() + " " + Fault);
  }
}

/// Reports what is done to a resource that the backend cannot do.
static void checkUses(Function &F, const ResourceRules &Rules,
                      ReportFn Report) {
  for (const Use *U : findEscapes(F, ResourceWeb(F, Rules), Rules)) {
    auto &I = *cast<Instruction>(U->getUser());
    Report(I, Twine("the backend cannot follow ") +
                  (U->get()->getType()->isAggregateType()
                       ? "a resource handle in a struct or array"
                       : "a resource pointer") +
                  " through this " + I.getOpcodeName());
  }
  for (Instruction &I : instructions(F))
    if (copiesResource(I, Rules) || copiesHandles(I, Rules))
      Report(I, "this call copies or fills a resource or a handle as bytes");
  checkSpelling(F, Rules, Report);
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
    if (R.Root && !P.Handle && !P.Pointer && !Rules.isSource(*R.Root))
      return {R.Root,
              "one of the resources cannot be named again at this point"};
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

namespace {

struct Outcome {
  bool Changed = false;
  bool Failed = false;
  bool ExpandedCopies = false;
};

} // namespace

/// Each instruction gets one report at most.
static Outcome repair(Function &F, const ResourceRules &Rules,
                      ReportFn Report) {
  SmallPtrSet<const User *, 8> Merged, Reported;
  auto ReportOnce = [&](Instruction &I, const Twine &Problem) {
    if (Reported.insert(&I).second)
      Report(I, Problem);
  };
  Outcome O;
  O.Changed = unfoldLookups(F, Rules);
  O.Changed |= dropAssumptions(F, Rules);
  O.ExpandedCopies = expandCopies(F, Rules);
  bool HasFaults = false;
  checkOrigins(F, Rules, Merged,
               [&](const Instruction &, const Twine &) { HasFaults = true; });
  if (HasFaults) {
    // Unreachable code may use a merge, or be defined in terms of itself.
    EliminateUnreachableBlocks(F, nullptr, /*KeepOneInputPHIs=*/true);
    pushAll(F, Rules);
    if (unfoldConstantOperands(F, Rules, ReportOnce))
      splitAll(F, Rules, ReportOnce);
    O.ExpandedCopies |= expandCopies(F, Rules);
  }
  if (Reported.empty()) {
    O.Changed |= respellAccesses(F, Rules);
    checkUses(F, Rules, ReportOnce);
  }
  O.Changed |= HasFaults || O.ExpandedCopies;
  O.Failed = !Reported.empty();
  return O;
}

/// Whether \p F takes a handle from a local variable. Some
/// backends follow some of these, so they are not reported.
static bool keepsHandles(Function &F, const ResourceRules &Rules) {
  return any_of(instructions(F), [&](Instruction &I) {
    return isa<LoadInst>(I) && Rules.holdsHandle(*I.getType()) &&
           isa<AllocaInst>(getUnderlyingObject(I.getOperand(0)));
  });
}

static bool repairAccesses(Module &M, const ResourceDemands &Demands,
                           ReportFn Report) {
  bool Changed = false;
  SetVector<Function *> Pending(from_range,
                                ResourceRules(Demands).findFunctions(M));
  SmallPtrSet<Function *, 8> Exposed;
  // Only a function that cannot be lowered otherwise is changed at large.
  for (unsigned Round = 0; Round != ExposeRounds && !Pending.empty(); ++Round) {
    ResourceRules Rules(Demands);
    for (Function *F : Pending.takeVector()) {
      Outcome O = repair(*F, Rules, [](Instruction &, const Twine &) {});
      Changed |= O.Changed;
      // The variables at the other end of a copy can now be broken up.
      if (O.Failed || O.ExpandedCopies || keepsHandles(*F, Rules)) {
        Exposed.insert(F);
        exposeResources(*F, Rules, Pending);
      }
    }
    Changed |= !Pending.empty();
  }
  Exposed.insert_range(Pending);
  if (Exposed.empty())
    return Changed;

  ResourceRules Rules(Demands);
  FunctionSet Live = findLiveFunctions(M);
  for (Function &F : M) {
    if (!Exposed.contains(&F))
      continue;
    if (Live.contains(&F))
      Changed |= repair(F, Rules, Report).Changed;
    // The attempts may have left a phi of handles, and LLVM 22 allows none.
    for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
      if (isa<PHINode>(I) && I->getType()->isTargetExtTy()) {
        DemotePHIToStack(cast<PHINode>(I));
        Changed = true;
      }
  }
  return Changed;
}

bool isem::repairResources(Module &M, const ResourceDemands &Demands,
                           ReportFn Report) {
  bool Changed = repairAccesses(M, Demands, Report);
  // Last, because an access that is put together may be narrow.
  Changed |= widenIntegers(M, Demands);
  return Changed;
}

void isem::checkResources(Module &M, const ResourceDemands &Demands,
                          ReportFn Report) {
  ResourceRules Rules(Demands);
  SmallVector<Function *> Functions = Rules.findFunctions(M);
  if (Functions.empty())
    return;
  FunctionSet LiveFunctions = findLiveFunctions(M);
  for (Function *F : Functions) {
    if (!LiveFunctions.contains(F))
      continue;
    SmallPtrSet<Instruction *, 32> Unreported = findLiveCode(*F, Rules);
    SmallPtrSet<const User *, 8> Merged;
    auto ReportOnce = [&](Instruction &I, const Twine &Problem) {
      if (Unreported.erase(&I))
        Report(I, Problem);
    };
    checkOrigins(*F, Rules, Merged, ReportOnce);
    checkUses(*F, Rules, [&](Instruction &I, const Twine &Problem) {
      if (!Merged.contains(&I))
        ReportOnce(I, Problem);
    });
  }
}
