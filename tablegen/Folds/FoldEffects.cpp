//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks a rule against the effects of the calls that it removes and builds.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Folds/RuleSteps.h"
#include "Support/RecordReader.h"

using namespace llvm;
using namespace llvm::isem;

bool isem::givesWayToFork(RecordReader &Reader, const IntrinsicInfo &I,
                          StringRef Rule) {
  auto Cause = find_if(I.Facts, [](const Fact &F) {
    return is_contained({Fact::Kind::Memory, Fact::Kind::IsConvergent,
                         Fact::Kind::Lacks},
                        F.Topic) &&
           F.Where.isOfFork();
  });
  if (Reader.getOrigin().isOfFork() || Cause == I.Facts.end())
    return false;
  Reader.warning(
      Cause->Where,
      Cause->Spelling + " for " + I.Name + " turns off the rule '" + Rule +
          "'; if that is meant, say so with `def : Without<[" + Rule + "]>;`");
  return true;
}

bool isem::checkPermissions(Fold &Rule, RecordReader &Reader) {
  std::vector<const Record *> Allowed = Reader.getRecords("Allow");
  auto Allows = [&](StringRef Name) {
    return any_of(Allowed,
                  [&](const Record *R) { return R->getName() == Name; });
  };
  // No rule looks through a strictfp call.
  Rule.AllowsStrictFP = Allows("StrictFPCalls") && !Rule.startsAtUser();
  Rule.AllowsCycle = Allows("RewritingInACycle");
  bool BuildsStrictCall = Allows("StrictFPResult");

  const IntrinsicInfo &Callee = Rule.getCallee();
  bool GivesWay = false;
  auto Report = [&](const IntrinsicInfo &I, const Twine &Message) {
    GivesWay = GivesWay || givesWayToFork(Reader, I, Rule.Name) ||
               givesWayToFork(Reader, Callee, Rule.Name);
    if (!GivesWay)
      Reader.error(Message);
  };

  // A family's call is rebuilt with all that it had.
  if (const IntrinsicInfo *Gone = Rule.Root.getCallee();
      Gone && Rule.Does != Fold::Action::SetOperand && !Rule.Of) {
    if (Gone->isConvergent() && !Allows("RemovingConvergent"))
      Report(*Gone, Gone->Name + " is convergent; to remove a call of it, "
                                 "the rule must allow RemovingConvergent");
    if (Gone->Resolved.hasSideEffects() && !Allows("RemovingSideEffects"))
      Report(*Gone, Gone->Name +
                        " has side effects; to remove a call of it, the rule "
                        "must allow RemovingSideEffects");
  }

  for (const Term *E : Rule.Value.postorder()) {
    if (E == &Rule.Value && Rule.Of)
      continue;
    // A copy is as strict as its original, and these two only move bits.
    bool UsesFP =
        E->getOp() && !E->getCopy() &&
        !is_contained({"bitcast", "insertelement"}, E->getOp()->Opcode) &&
        any_of(E->Operands, [](const Term &Operand) {
          return Operand.Type.Classes & TypeFacts::FP;
        });
    bool IsStrict = BuildsStrictCall && Rule.Does == Fold::Action::Replace &&
                    ((E == &Rule.Value && !(E->Type.Classes & TypeFacts::FP)) ||
                     (E->getCallee() == &Callee && !Callee.IsNew));
    if (Rule.AllowsStrictFP && (E->getCallee() ? !IsStrict : UsesFP))
      Reader.error("a rule that allows StrictFPCalls cannot build calls or "
                   "floating-point instructions, which would not be strict");
    if (!E->getCallee())
      continue;
    const IntrinsicInfo &Built = *E->getCallee();
    if (Built.isConvergent() && !Callee.isConvergent())
      Report(Built, "the convergent " + Built.Name +
                        " cannot take the place of a call that is "
                        "not convergent");
    if (Rule.startsAtUser() &&
        (Built.Resolved.hasSideEffects() ||
         !Built.Resolved.getMemory().doesNotAccessMemory()))
      Report(Built,
             "a rule that starts at a user cannot build " + Built.Name +
                 ", since that would move its effects or its reads of memory");
    else if (Built.Resolved.hasSideEffects() &&
             (Rule.Of || !Callee.Resolved.hasSideEffects()))
      Report(Built, Built.Name + " has side effects, and " + Callee.Name +
                        " has none");
  }
  return !GivesWay;
}
