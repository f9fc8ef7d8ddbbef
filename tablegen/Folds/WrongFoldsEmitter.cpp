//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-wrong-constant-folds: the calls that LLVM's constant folder must leave
/// alone.
///
//===----------------------------------------------------------------------===//

#include "Folds/PrintRules.h"
#include "Target/PrintTarget.h"

using namespace llvm;
using namespace llvm::isem;

void isem::emitWrongConstantFolds(const FoldModel &M, raw_ostream &OS) {
  emitBanner(M.Target, "calls that LLVM folds wrongly",
             "Define GET_WRONG_CONSTANT_FOLDS and include it at file scope.",
             OS);
  std::vector<StringRef> Headers = {"llvm/IR/InstrTypes.h"};
  std::string Text;
  raw_string_ostream Out(Text);
  Switch Cases;
  for (const IntrinsicInfo *I : M.NeverFolded)
    Cases.addReturn(emitIntrinsicID(*I), "", "true");
  DenseSet<const IntrinsicInfo *> Seen(from_range, M.NeverFolded);
  for (const Fold &Call : M.WrongFolds)
    if (Seen.insert(&Call.getCallee()).second)
      Cases.addReturn(
          emitIntrinsicID(Call.getCallee()), "",
          "isWrongInAnyElement(IID, Operands, Call, Constants::isWrong)");
  if (!M.WrongFolds.empty()) {
    Headers = {"Runtime/Arithmetic.h", "Runtime/FoldConstants.h",
               "Runtime/FoldFormulas.h", "Runtime/FoldRefusals.h"};
    // The rules' section has helpers of the same names.
    Out << "namespace Constants {\nusing namespace PatternMatch;\n\n";
    std::string Tests = emitRefusals(M.Target, M.WrongFolds, Out);
    Out << defineFunction("static bool isWrong",
                          {"Intrinsic::ID IID", "const ConstantCall &Site"},
                          Tests + "  return false;\n")
        << "} // namespace Constants\n\n";
  }
  Out << doc("Call may be null, or in no function.")
      << defineFunction("static inline bool isWronglyFolded",
                        {"Intrinsic::ID IID", "ArrayRef<Constant *> Operands",
                         "const CallBase *Call"},
                        Cases.finish("IID", "false"));
  emitSection(M.Target, "GET_WRONG_CONSTANT_FOLDS", Headers, Text, OS,
              getWrittenParameters(M.Terms));
}
