//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The list of actions. A row here is all that a new emitter needs.
///
//===----------------------------------------------------------------------===//

#include "Driver/Actions.h"
#include "Effects/Lint.h"
#include "Output/Emitters.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace llvm::isem;

static void printRecords(const RecordKeeper &Records, raw_ostream &OS) {
  OS << Records;
}

/// The first is the default.
static constexpr Action Actions[] = {
    {"print-records", "Print all records (default)", nullptr, "", printRecords},
    {"dump-json", "Dump all records as JSON", nullptr, "", EmitJSON},
    {"gen-attributes", "The list of implicit inputs", emitAttributes,
     "Attributes.def"},
    {"gen-attributor", "The attributor's tables", emitAttributor,
     "GenAttributor.inc"},
    {"gen-effects", "Queries and corrections of effects", emitEffects,
     "GenEffects.inc"},
    {"gen-folds", "The InstCombine folds", emitFolds, "GenFolds.inc"},
    {"gen-new-intrinsics", "Recognition of intrinsics that LLVM lacks",
     emitNewIntrinsics, "GenNewIntrinsics.inc"},
    {"gen-tests", "A lit test of every record", emitTests, "GenTests.test"},
    {"gen-docs", "Reference tables in Markdown", emitDocs, "Reference.md"},
    {"gen-json", "The resolved model", emitJSON},
    {"gen-all", "All of these, next to -o <Target>.json", emitJSON},
    {"gen-corrections", "Corrected properties for a tree's Intrinsics.td",
     emitCorrections},
    {"lint", "Compare LLVM's properties with a fork's records", lintFork},
    {"lint-all", "The same, and with the project's records too", lintAll},
};

namespace {

/// A modifier of cl::opt, as cl::values is.
struct OneFlagPerAction {
  template <typename Option> void apply(Option &O) const {
    for (const Action &A : Actions)
      O.getParser().addLiteralOption(A.Flag, &A, A.Help);
  }
};

} // namespace

static cl::opt<const Action *> Selected(cl::desc("Action to perform:"),
                                        cl::init(&Actions[0]),
                                        OneFlagPerAction());

ArrayRef<Action> isem::getActions() { return Actions; }

const Action &isem::getSelectedAction() { return *Selected; }
