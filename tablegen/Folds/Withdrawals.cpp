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

/// The intrinsics that \p Rule is for. A rule that is withdrawn may be bad, so
/// it is not parsed.
static std::vector<const IntrinsicInfo *>
findSubjects(const Record &Rule, const TermScope &Scope, const FoldModel &M) {
  const auto *Dag = dyn_cast<DagInit>(Rule.getValue("Pattern")->getValue());
  for (; Dag;
       Dag = Dag->arg_empty() ? nullptr : dyn_cast<DagInit>(Dag->getArg(0))) {
    const Record *Operator = asRecord(Dag->getOperator());
    if (const Family *Of = M.findFamily(Scope.Families.lookup(Operator))) {
      auto Callees = map_range(Of->Members, [](auto &X) { return X.Callee; });
      return {Callees.begin(), Callees.end()};
    }
    if (StringRef Name = getOperatorName(*Dag); Name.consume_front("int_"))
      return {M.Target.IntrinsicsByEnumerator.lookup(Name)};
  }
  return {};
}

StringMap<Origin> isem::readWithdrawals(RecordSet &Records,
                                        const TermScope &Scope, FoldModel &M) {
  StringMap<Origin> Derived;
  for (RecordReader &Reader : Records.read("Without"))
    for (const Record *Def : Reader.getRecords("Records"))
      if (Def->isSubClassOf("DerivedRule"))
        Derived[RecordReader(*Def, Reader).getText("Name")] =
            Reader.getOrigin();
      else if (Def->isSubClassOf("Fold") && !Records.locate(*Def).isOfFork())
        M.Abandoned.insert_range(findSubjects(*Def, Scope, M));
  if (!M.Abandoned.empty())
    for (RecordReader &Reader : Records.read("Fold"))
      if (!Reader.getOrigin().isOfFork())
        for (const IntrinsicInfo *I : findSubjects(Reader.getDef(), Scope, M))
          M.Abandoned.erase(I);
  return Derived;
}
