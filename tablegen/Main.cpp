//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-tblgen: reads the records and prints one or all of the outputs.
///
//===----------------------------------------------------------------------===//

#include "llvm/TableGen/Main.h"
#include "Emitters/Emitters.h"
#include "Host/HostLLVM.h"
#include "Model/Model.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

enum class Action {
  Attributes,
  Attributor,
  Effects,
  Folds,
  NewIntrinsics,
  Tests,
  Docs,
  JSON,
  All,
  Lint,
  PrintRecords,
  DumpJSON
};

struct Output {
  Action Selector;
  void (*Emit)(const Model &, raw_ostream &);
  /// What -gen-all puts after the stem of the -o file.
  StringLiteral Suffix;
};

} // namespace

static constexpr Output Outputs[] = {
    {Action::Attributes, emitAttributes, "Attributes.def"},
    {Action::Attributor, emitAttributor, "GenAttributor.inc"},
    {Action::Effects, emitEffects, "GenEffects.inc"},
    {Action::Folds, emitFolds, "GenFolds.inc"},
    {Action::NewIntrinsics, emitNewIntrinsics, "GenNewIntrinsics.inc"},
    {Action::Tests, emitTests, "GenTests.test"},
    {Action::Docs, emitDocs, "Reference.md"},
    {Action::JSON, emitJSON, ""}};

static cl::opt<Action> Selected(
    cl::desc("Action to perform:"), cl::init(Action::PrintRecords),
    cl::values(
        clEnumValN(Action::Attributes, "gen-attributes",
                   "The list of implicit inputs"),
        clEnumValN(Action::Attributor, "gen-attributor",
                   "The attributor's tables"),
        clEnumValN(Action::Effects, "gen-effects",
                   "Queries and corrections of effects"),
        clEnumValN(Action::Folds, "gen-folds", "The InstCombine folds"),
        clEnumValN(Action::NewIntrinsics, "gen-new-intrinsics",
                   "Recognition of intrinsics that LLVM lacks"),
        clEnumValN(Action::Tests, "gen-tests", "A lit test of every record"),
        clEnumValN(Action::Docs, "gen-docs", "Reference tables in Markdown"),
        clEnumValN(Action::JSON, "gen-json", "The resolved model"),
        clEnumValN(Action::All, "gen-all",
                   "All of these, next to -o <Target>.json"),
        clEnumValN(Action::Lint, "lint",
                   "Compare LLVM's properties with the records"),
        clEnumValN(Action::PrintRecords, "print-records",
                   "Print all records (default)"),
        clEnumValN(Action::DumpJSON, "dump-json", "Dump all records as JSON")));

/// Writes one of the files that -gen-all puts next to the -o file.
static Error writeBesideOutput(const Output &Out, const Model &M) {
  SmallString<128> Path(
      *static_cast<cl::opt<std::string> *>(cl::getRegisteredOptions()["o"]));
  sys::path::replace_extension(Path, "");
  Path += Out.Suffix;
  return writeToOutput(Path, [&](raw_ostream &OS) {
    Out.Emit(M, OS);
    return Error::success();
  });
}

static bool run(raw_ostream &OS, const RecordKeeper &Records) {
  checkHostMacros();
  if (Selected == Action::PrintRecords) {
    OS << Records;
    return false;
  }
  if (Selected == Action::DumpJSON) {
    EmitJSON(Records, OS);
    return false;
  }

  std::unique_ptr<Model> M = buildModel(Records);
  if (Selected == Action::Lint)
    lint(*M, OS);
  if (ErrorsPrinted) {
    errs() << "isem-tblgen: " << ErrorsPrinted
           << (ErrorsPrinted == 1 ? " error\n" : " errors\n");
    // TableGenMain now returns without touching any output file.
    return true;
  }
  for (const Output &Out : Outputs) {
    if (Selected == Out.Selector ||
        (Selected == Action::All && Out.Suffix.empty())) {
      Out.Emit(*M, OS);
    } else if (Selected == Action::All) {
      if (Error Failure = writeBesideOutput(Out, *M)) {
        WithColor::error() << toString(std::move(Failure)) << '\n';
        return true;
      }
    }
  }
  return false;
}

/// TableGen's lexer says no more of a byte order mark than that it is there.
static void printDiagnostic(const SMDiagnostic &Diagnostic, void *) {
  if (unsigned Buffer = SrcMgr.FindBufferContainingLoc(Diagnostic.getLoc()))
    SrcMgr.PrintIncludeStack(SrcMgr.getParentIncludeLoc(Buffer), errs());
  Diagnostic.print(nullptr, errs());

  StringRef Line = Diagnostic.getLineContents();
  if (Diagnostic.getLineNo() == 1 &&
      (Line.starts_with("\xEF\xBB\xBF") || Line.starts_with("\xFF\xFE") ||
       Line.starts_with("\xFE\xFF")))
    WithColor::note() << "the file starts with a byte order mark; save it as "
                         "UTF-8 without one\n";
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "isem-tblgen " ISEM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  cl::ParseCommandLineOptions(Argc, Argv,
                              "The intrinsic-semantics generator\n");
  if (Selected == Action::All &&
      !cl::getRegisteredOptions()["o"]->getNumOccurrences()) {
    WithColor::error() << "-gen-all writes several files; name the first with "
                          "-o <directory>/<Target>.json\n";
    return 1;
  }
  SrcMgr.setDiagHandler(printDiagnostic);
  defineHostMacros();

  // LLVM's parser recurses once for each level of a dag, and has to get through
  // a dag before the model can refuse it as too deep.
  constexpr unsigned StackBytes = 512U << 20;
  int Status = 0;
  thread Worker(std::optional<unsigned>(StackBytes),
                [&] { Status = TableGenMain(Argv[0], run); });
  Worker.join();
  return Status;
}
