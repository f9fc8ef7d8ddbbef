//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-fold, and the flags that choose its rules.
///
//===----------------------------------------------------------------------===//

#include "Folds/RunFolds.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::isem;

static cl::list<std::string>
    DisabledRules("isem-disable-fold", cl::CommaSeparated,
                  cl::desc("Do not apply the fold rules with these names"));
static cl::list<std::string>
    OnlyRules("isem-only-fold", cl::CommaSeparated,
              cl::desc("Apply only the fold rules with these names"));

static bool isEnabled(StringRef Rule) {
  return !is_contained(DisabledRules, Rule) &&
         (OnlyRules.empty() || is_contained(OnlyRules, Rule));
}

FoldPass::FoldPass() {
  for (const std::string &Name : concat<std::string>(DisabledRules, OnlyRules))
    if (none_of(getAllTables(), [&](const TargetTables &T) {
          return T.Folds.HasRuleNamed(Name);
        }))
      reportFatalUsageError("isem-fold: no rule is named '" + Twine(Name) +
                            "'");
}

PreservedAnalyses FoldPass::run(Function &F, FunctionAnalysisManager &FAM) {
  const TargetTables *Tables = getTables(*F.getParent());
  if (!Tables || runFolds(F, Tables->Folds, isEnabled, Subtargets, FAM).empty())
    return PreservedAnalyses::all();
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
