//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds what a fork's `Without` records take from the rules.
///
//===----------------------------------------------------------------------===//

#include "Folds/RuleSteps.h"
#include "Term/TermParser.h"

using namespace llvm;
using namespace llvm::isem;

/// The intrinsics that a rule with \p Pattern is for. A rule that is withdrawn
/// may be bad, so it is not parsed.
static std::vector<const IntrinsicInfo *>
findSubjects(const Init *Pattern, const TermScope &Scope, const FoldModel &M) {
  const auto *Dag = dyn_cast<DagInit>(Pattern);
  if (!Dag)
    return {};
  const Record *Operator = asRecord(Dag->getOperator());
  if (const Family *Of = M.findFamily(Scope.Families.lookup(Operator))) {
    auto Callees = map_range(Of->Members, [](auto &X) { return X.Callee; });
    return {Callees.begin(), Callees.end()};
  }
  if (StringRef Name = getOperatorName(*Dag); Name.consume_front("int_"))
    if (const IntrinsicInfo *I = M.Target.IntrinsicsByEnumerator.lookup(Name);
        I && !I->TargetPrefix.empty())
      return {I};
  for (const Init *Operand : Dag->getArgs())
    if (auto Found = findSubjects(Operand, Scope, M); !Found.empty())
      return Found;
  return {};
}

StringMap<Origin> isem::readWithdrawals(RecordSet &Records,
                                        const TermScope &Scope, FoldModel &M) {
  auto SubjectsOf = [&](const Record &Rule) {
    return findSubjects(Rule.getValue("Pattern")->getValue(), Scope, M);
  };
  StringMap<Origin> Derived;
  for (RecordReader &Reader : Records.read("Without"))
    for (const Record *Def : Reader.getRecords("Records"))
      if (Def->isSubClassOf("DerivedRule"))
        Derived[RecordReader(*Def, Reader).getText("Name")] =
            Reader.getOrigin();
      else if (Def->isSubClassOf("Fold") && !Records.locate(*Def).isOfFork())
        M.Abandoned.insert_range(SubjectsOf(*Def));
  if (!M.Abandoned.empty())
    for (RecordReader &Reader : Records.read("Fold"))
      if (!Reader.getOrigin().isOfFork())
        for (const IntrinsicInfo *I : SubjectsOf(Reader.getDef()))
          M.Abandoned.erase(I);
  return Derived;
}
