//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The actions that no LLVM tree's build needs.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Driver/Action.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

static void stage(const Twine &Path, const Model &M, EmitFn *Emit) {
  std::string Text;
  raw_string_ostream OS(Text);
  Emit(M, OS);
  if (Error E = getStagedFiles().stage(Path.str(), Text,
                                       getOption<bool>("write-if-changed"))) {
    WithColor::error() << "cannot write " << toString(std::move(E)) << '\n';
    std::exit(1);
  }
}

static void all(const Model &M, raw_ostream &OS) {
  const std::string &Path = getOption<std::string>("o");
  if (Path == "-")
    PrintFatalError("-gen-all writes several files; name the first with "
                    "-o <directory>/<Target>.json");
  SmallString<128> Stem(Path);
  sys::path::replace_extension(Stem, "");
  stage(Path, M, emitJSON);
  for (auto [Suffix, Emit] : getEmittersBySuffix())
    stage(Stem + Suffix, M, Emit);

  // Keeps TableGenMain from writing the -o file, which could fail midway.
  getOption<bool>("write-if-changed") = true;
  if (auto Earlier = MemoryBuffer::getFile(Path, /*IsText=*/true))
    OS << (*Earlier)->getBuffer();
}

static const Action<all>
    AllAction("gen-all",
              "The JSON in -o <Target>.json, and the other files beside it");
static const Action<emitDocs>
    DocsAction("gen-docs", "Reference tables in Markdown", "Reference.md");
static const Action<emitJSON> JSONAction("gen-json", "The resolved model");
static const Action<emitTests>
    TestsAction("gen-tests", "A lit test of every record", "GenTests.test");

template <TreeTestFn *Emit>
static void treeTest(const Model &M, raw_ostream &OS) {
  emitTreeTest(M, Emit, OS);
}
static const Action<treeTest<testAttributor>>
    AttributorTestAction("gen-attributor-test",
                         "A lit test of an LLVM tree's attributor");
static const Action<treeTest<testCorrections>>
    CorrectionsTestAction("gen-corrections-test",
                          "A lit test of an LLVM tree's corrections");
static const Action<treeTest<testFolds>>
    FoldsTestAction("gen-folds-test", "A lit test of an LLVM tree's folds");
static const Action<treeTest<testOperands>>
    OperandsTestAction("gen-operands-test",
                       "A lit test of an LLVM tree's checks of operands");
static const Action<treeTest<testResults>>
    ResultsTestAction("gen-results-test",
                      "A lit test of an LLVM tree's facts about results");
static const Action<treeTest<testTables>>
    TablesTestAction("gen-tables-test", "A lit test of an LLVM tree's tables");
