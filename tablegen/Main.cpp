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
#include "Driver/Actions.h"
#include "Driver/Diagnostics.h"
#include "Driver/IncludeCycles.h"
#include "Driver/OutputSet.h"
#include "Driver/ParserCrash.h"
#include "Driver/SearchPath.h"
#include "Driver/TableGenOptions.h"
#include "Host/HostLLVM.h"
#include "Model/Model.h"
#include "Model/Slips.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"
#include <csignal>

using namespace llvm;
using namespace llvm::isem;

static cl::opt<bool> WarningsAreErrors("Werror",
                                       cl::desc("Treat warnings as errors"));

static void printRecords(const RecordKeeper &Records, raw_ostream &OS) {
  OS << Records;
}

static const Action PrintRecords("print-records", printRecords,
                                 "Print all records (default)");
static const Action DumpJSON("dump-json", EmitJSON, "Dump all records as JSON");

namespace {

/// A modifier of cl::opt, as cl::values is.
struct OneFlagPerAction {
  template <typename Option> void apply(Option &O) const {
    for (const Action *A : getActions())
      O.getParser().addLiteralOption(A->Flag, A, A->Help);
  }
};

} // namespace

static StringRef getOutputFile() { return getOption<std::string>("o"); }

/// Puts the files of -gen-all in place, with \p MainText as the -o file.
static Error writeAll(const Model &M, StringRef MainText, OutputSet &Files) {
  auto &OnlyIfChanged = getOption<bool>("write-if-changed");
  if (Error E = Files.stage(getOutputFile(), MainText, OnlyIfChanged))
    return E;
  SmallString<128> Stem = getOutputFile();
  sys::path::replace_extension(Stem, "");
  for (const Action *A : getActions()) {
    if (A->Suffix.empty())
      continue;
    std::string Text;
    raw_string_ostream OS(Text);
    A->Emit(M, OS);
    if (Error E = Files.stage((Stem + A->Suffix).str(), Text, OnlyIfChanged))
      return E;
  }
  // Keeps TableGenMain from writing the -o file again, which could fail midway.
  OnlyIfChanged = true;
  return Files.install();
}

static std::unique_ptr<Model> readAndCheck(const RecordKeeper &Records) {
  std::unique_ptr<Model> M = buildModel(Records);
  if (!ErrorsPrinted)
    checkSlips(Records, *M);
  return M;
}

/// Dumping is how one looks into bad records, so it only warns of their faults.
static void warnOfFaults(const RecordKeeper &Records) {
  if (!Records.getClass("Statement") ||
      Records.getAllDerivedDefinitionsIfDefined("Target").empty())
    return;
  demoteErrors();
  readAndCheck(Records);
  ErrorsPrinted = 0;
}

/// Returns true on an error, and then TableGenMain touches no file.
static bool perform(const Action &A, const RecordKeeper &Records,
                    raw_ostream &OS, OutputSet &Files) {
  checkHostMacros();
  std::unique_ptr<Model> M;
  if (A.Dump)
    warnOfFaults(Records);
  else
    M = readAndCheck(Records);

  std::string Text;
  raw_string_ostream TextOS(Text);
  if (A.Dump)
    A.Dump(Records, TextOS);
  else if (A.isLint() || !countErrors())
    A.Emit(*M, TextOS);
  if (unsigned Errors = countErrors()) {
    errs() << "isem-tblgen: " << Errors
           << (Errors == 1 ? " error\n" : " errors\n");
    return true;
  }

  if (A.writesAll())
    if (Error E = writeAll(*M, Text, Files)) {
      WithColor::error() << "cannot write " << toString(std::move(E)) << '\n';
      return true;
    }
  OS << Text;
  return false;
}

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
  // Not a global, because all actions must have registered by now.
  static cl::opt<const Action *> Flags(cl::desc("Action to perform:"),
                                       cl::init(&PrintRecords),
                                       OneFlagPerAction());
  cl::ParseCommandLineOptions(Argc, Argv,
                              "The intrinsic-semantics generator\n");
  const Action &Selected = *Flags;
  if (Selected.writesAll() && getOutputFile() == "-") {
    WithColor::error() << "-gen-all writes several files; name the first with "
                          "-o <directory>/<Target>.json\n";
    return 1;
  }
  installDiagnosticPrinter(WarningsAreErrors);
  completeSearchPath(Argv[0]);
  defineHostMacros();
  if (reportIncludeCycle(getRootFile(), getListOption("I"), getListOption("D")))
    return 1;

  OutputSet Files;
  setParserIsRunning(true);
  int Status =
      TableGenMain(Argv[0], [&](raw_ostream &OS, const RecordKeeper &Records) {
        setParserIsRunning(false);
        return perform(Selected, Records, OS, Files);
      });
  if (Status == 0)
    Files.keep();
  return Status;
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
