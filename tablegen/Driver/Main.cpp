//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-tblgen: its options, and the actions that every build of it has.
///
//===----------------------------------------------------------------------===//

#include "llvm/TableGen/Main.h"
#include "Driver/Action.h"
#include "Driver/ParserCrash.h"
#include "Driver/SearchPath.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/thread.h"
#include "llvm/TableGen/Error.h"
#include <csignal>
#include <set>

using namespace llvm;
using namespace llvm::isem;

static cl::opt<bool> WarningsAreErrors("Werror",
                                       cl::desc("Treat warnings as errors"));

/// Lint is of use on records with errors too.
template <bool ShowAll>
static void lint(const RecordKeeper &Records, raw_ostream &OS) {
  const Model &M = readModel(Records);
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
    FindingList Faults = readModel(Records).Findings;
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

static const Action<emitCoverage>
    CoverageAction("gen-coverage", "What the records answer for, for a tree");

static const TableGen::Emitter::Opt Actions[] = {
    {"dump-json", dump<true>, "Dump all records as JSON"},
    {"lint", lint<false>,
     "Compare a fork's records with the project's and with LLVM"},
    {"lint-all", lint<true>,
     "The same, and the project's records with LLVM too"},
    {"print-records", dump<false>, "Print all records (default)",
     /*ByDefault=*/true}};

/// \p Path as Make and Ninja read it in a rule.
static std::string escapePath(StringRef Path) {
  std::string Text;
  for (char C : Path) {
    if (C == ' ') // The backslashes before it are doubled.
      Text.append(Text.size() - StringRef(Text).rtrim('\\').size() + 1, '\\');
    else if (C == '#' || C == '$')
      Text += C == '#' ? '\\' : '$';
    Text += C;
  }
  return Text;
}

/// TableGenMain escapes nothing in the -d file. A build would take a path with
/// a space for two missing files, and so run the generator every time.
static Error escapeDepfile() {
  const std::string &Path = getOption<std::string>("d");
  if (!sys::fs::is_regular_file(Path))
    return Error::success();
  std::set<std::string> Included;
  for (unsigned Buffer = 1; Buffer <= SrcMgr.getNumBuffers(); ++Buffer)
    if (SrcMgr.getParentIncludeLoc(Buffer).isValid())
      Included.insert(
          escapePath(SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier()));
  std::string Rule = escapePath(getOption<std::string>("o")) + ":";
  for (const std::string &File : Included)
    Rule += " " + File;
  return getStagedFiles().stage(Path, Rule + "\n", /*OnlyIfChanged=*/true);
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
  cl::ParseCommandLineOptions(Argc, Argv,
                              "The intrinsic-semantics generator\n");
  completeSearchPath(Argv[0]);
  if (!prepareParser(WarningsAreErrors) ||
      TableGenMain(Argv[0],
                   [](raw_ostream &, const RecordKeeper &) { return true; }))
    return 1;
  ExitOnError Check("error: cannot write ");
  Check(escapeDepfile());
  Check(getStagedFiles().install());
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
