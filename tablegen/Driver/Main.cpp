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
#include "Driver/OutputSet.h"
#include "Driver/ParserCrash.h"
#include "Driver/Run.h"
#include "Driver/SearchPath.h"
#include "Export/Export.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/TableGenBackend.h"
#include <csignal>

using namespace llvm;
using namespace llvm::isem;

static cl::opt<bool> WarningsAreErrors("Werror",
                                       cl::desc("Treat warnings as errors"));

/// The files of -gen-all, until TableGenMain has done its own writing.
static OutputSet Staged;

using EmitFn = void(const Model &, raw_ostream &);

/// TableGenMain would empty the -o file if an action with errors returned.
static void stopOnErrors() {
  if (!ErrorsPrinted)
    return;
  errs() << "isem-tblgen: " << ErrorsPrinted
         << (ErrorsPrinted == 1 ? " error\n" : " errors\n");
  std::exit(1);
}

static const Model &read(const RecordKeeper &Records) {
  setParserIsRunning(false);
  Model *M = buildModel(Records).release();
  BuryPointer(M);
  return *M;
}

template <EmitFn *Emit>
static void generate(const RecordKeeper &Records, raw_ostream &OS) {
  const Model &M = read(Records);
  report(M.Findings);
  stopOnErrors();
  Emit(M, OS);
}

/// Lint is of use on records with errors too.
template <bool ShowAll>
static void lint(const RecordKeeper &Records, raw_ostream &OS) {
  const Model &M = read(Records);
  report(M.Findings);
  for (const auto &[Ours, Theirs] : M.Replacements)
    OS << Theirs.Where.str() << ": "
       << (Theirs.Answer.empty() ? "this record" : Theirs.Answer)
       << " replaces "
       << (Ours.Answer.empty() ? "the " + Ours.Topic + " of "
                               : Ours.Answer + " for ")
       << Ours.Subject << " (" << Ours.Where.getFile() << ':'
       << Ours.Where.getLine() << ")\n";
  report(lintEffects(M, ShowAll, OS));
  stopOnErrors();
}

/// Dumping is how one looks into bad records, so it only warns of their faults.
template <bool AsJSON>
static void dump(const RecordKeeper &Records, raw_ostream &OS) {
  setParserIsRunning(false);
  if (Records.getClass("Statement") &&
      !Records.getAllDerivedDefinitionsIfDefined("Target").empty()) {
    FindingList Faults = read(Records).Findings;
    for (Finding &Fault : Faults)
      Fault.IsError = false;
    report(Faults);
    stopOnErrors();
  }
  if (AsJSON)
    EmitJSON(Records, OS);
  else
    OS << Records;
}

static void attributes(const Model &M, raw_ostream &OS) {
  emitAttributes(M.Needs, OS);
}
static void attributor(const Model &M, raw_ostream &OS) {
  emitAttributor(M.Needs, OS);
}
static void corrections(const Model &M, raw_ostream &OS) {
  emitCorrections(M, OS);
}
static void effects(const Model &M, raw_ostream &OS) {
  emitEffects(M, M.Resources, OS);
}
static void folds(const Model &M, raw_ostream &OS) { emitFolds(M.Folds, OS); }
static void newIntrinsics(const Model &M, raw_ostream &OS) {
  emitNewIntrinsics(M, OS);
}
static void tables(const Model &M, raw_ostream &OS) {
  emitTables(M, M.Tables, OS);
}

static void stage(const Twine &Path, const Model &M, EmitFn *Emit) {
  std::string Text;
  raw_string_ostream OS(Text);
  Emit(M, OS);
  if (Error E =
          Staged.stage(Path.str(), Text, getOption<bool>("write-if-changed"))) {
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
  stage(Stem + "Attributes.def", M, attributes);
  stage(Stem + "GenAttributor.inc", M, attributor);
  stage(Stem + "GenEffects.inc", M, effects);
  stage(Stem + "GenFolds.inc", M, folds);
  stage(Stem + "GenNewIntrinsics.inc", M, newIntrinsics);
  stage(Stem + "GenTables.inc", M, tables);
  stage(Stem + "GenTests.test", M, emitTests);
  stage(Stem + "Reference.md", M, emitDocs);

  // Keeps TableGenMain from writing the -o file, which could fail midway.
  getOption<bool>("write-if-changed") = true;
  if (auto Earlier = MemoryBuffer::getFile(Path, /*IsText=*/true))
    OS << (*Earlier)->getBuffer();
}

static const TableGen::Emitter::Opt Actions[] = {
    {"dump-json", dump<true>, "Dump all records as JSON"},
    {"gen-all", generate<all>,
     "The JSON in -o <Target>.json, and the other files beside it"},
    {"gen-attributes", generate<attributes>, "The list of implicit inputs"},
    {"gen-attributor", generate<attributor>, "The attributor's tables"},
    {"gen-corrections", generate<corrections>,
     "Corrected properties for a tree's Intrinsics.td"},
    {"gen-docs", generate<emitDocs>, "Reference tables in Markdown"},
    {"gen-effects", generate<effects>, "Queries and corrections of effects"},
    {"gen-folds", generate<folds>, "The InstCombine folds"},
    {"gen-json", generate<emitJSON>, "The resolved model"},
    {"gen-new-intrinsics", generate<newIntrinsics>,
     "Recognition of intrinsics that LLVM lacks"},
    {"gen-tables", generate<tables>,
     "Queries of the tables that records declare"},
    {"gen-tests", generate<emitTests>, "A lit test of every record"},
    {"lint", lint<false>,
     "Compare a fork's records with the project's and with LLVM"},
    {"lint-all", lint<true>,
     "The same, and the project's records with LLVM too"},
    {"print-records", dump<false>, "Print all records (default)",
     /*ByDefault=*/true}};

static int run(int Argc, char **Argv) {
  installParserCrashHandler();
  InitLLVM Init(Argc, Argv);
#ifdef SIGXFSZ
  // Passing a limit on file size is then a failed write, and not a crash.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "isem-tblgen " ISEM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  cl::ParseCommandLineOptions(Argc, Argv,
                              "The intrinsic-semantics generator\n");
  completeSearchPath(Argv[0]);
  if (!prepareParser(WarningsAreErrors) ||
      TableGenMain(Argv[0],
                   [](raw_ostream &, const RecordKeeper &) { return true; }))
    return 1;
  ExitOnError("error: cannot write ")(Staged.install());
  return 0;
}

int main(int Argc, char **Argv) {
  // LLVM's parser recurses once for each level of a dag, and has to get through
  // a dag before the model can refuse it as too deep. The thread never ends,
  // because AddressSanitizer would try to unmap LLVM's signal stack if it did.
  constexpr unsigned StackBytes = 512U << 20;
  thread Worker(std::optional<unsigned>(StackBytes),
                [&] { std::exit(run(Argc, Argv)); });
  Worker.join();
}
