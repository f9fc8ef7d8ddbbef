//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// print<isem>: why each function needs the inputs that it keeps.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Explainer.h"
#include "Inputs/Passes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::isem;

PreservedAnalyses PrintPass::run(Module &M, ModuleAnalysisManager &) {
  const TargetTables *Tables = getTablesWithInputs(M);
  if (!Tables)
    return PreservedAnalyses::all();

  NeedGraph G(M, *Tables, NeedGraph::Mode::TrustPromises, /*Explain=*/true);
  Explainer Why(G);
  for (auto [Number, Node] : enumerate(G.getFunctions())) {
    if (Node.F->isDeclaration())
      continue;
    std::vector<Explainer::Reason> Reasons =
        Why.explainInputs(Number, Node.Total.Mask);
    // The stream is usually unbuffered, so write each function at once.
    std::string Text = "function " + quoteName(*Node.F) +
                       (Reasons.empty() ? " needs no input\n" : " needs\n");
    for (const Explainer::Reason &R : Reasons) {
      Text += "  " + R.Inputs + ":\n";
      for (const std::string &Step : R.Steps)
        Text += "    " + Step + "\n";
    }
    OS << Text;
  }
  return PreservedAnalyses::all();
}
