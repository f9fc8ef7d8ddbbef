//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-prove: shows that each rule's result refines its pattern.
///
//===----------------------------------------------------------------------===//

#include "Driver/ParserCrash.h"
#include "Driver/Run.h"
#include "Prove.h"
#include "Support/TableGenOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace llvm::isem;

/// Exit code 1 is for a rule that is refuted or not proved.
constexpr int CannotRun = 2;

static cl::OptionCategory Category("Prover options");
static cl::opt<std::string>
    Only("only", cl::init("*"), cl::cat(Category), cl::value_desc("glob"),
         cl::desc("Prove only the rules, or the rules of the intrinsics, with "
                  "matching names"));
static cl::opt<std::string> Z3("z3", cl::init("z3"), cl::cat(Category),
                               cl::value_desc("program"),
                               cl::desc("The solver (default: z3 in PATH)"));
static cl::opt<unsigned> Timeout(
    "timeout", cl::init(60), cl::cat(Category), cl::value_desc("seconds"),
    cl::desc("The limit for each question to the solver (default: 60)"));
static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::cat(Category),
         cl::desc("Solvers to run at once (default: one for each core)"));

static ExitOnError ExitOnErr("isem-prove: error: ", CannotRun);

static Solver findSolver() {
  if (!Timeout)
    ExitOnErr(createStringError("-timeout must be at least 1"));
  ErrorOr<std::string> Program = sys::findProgramByName(Z3);
  if (!Program || !sys::fs::can_execute(*Program))
    ExitOnErr(createStringError("cannot find the solver '" + Z3 +
                                "'; install Z3, or name it with -z3="));
  return {*Program, Timeout};
}

/// Returns whether every rule is proved or waived.
static bool report(ArrayRef<const Fold *> Rules, ArrayRef<Verdict> Verdicts,
                   raw_ostream &OS) {
  constexpr StringLiteral Words[] = {"proved", "waived", "refuted",
                                     "not proved"};
  unsigned Counts[std::size(Words)] = {};
  // Faults come last, where they are seen.
  for (bool Faults : {false, true})
    for (auto [Rule, V] : zip_equal(Rules, Verdicts)) {
      if (Faults != (V.K >= Verdict::Kind::Refuted))
        continue;
      ++Counts[unsigned(V.K)];
      if (Faults)
        OS << Rule->Where.getPath() << ':' << Rule->Where.getLine()
           << ": error: ";
      OS << Rule->Name << ": " << Words[unsigned(V.K)] << " (" << V.Detail
         << ")\n"
         << V.Counterexample;
    }
  OS << Rules.size() << (Rules.size() == 1 ? " rule" : " rules");
  for (auto [Index, Count] : enumerate(Counts))
    if (Count)
      OS << ", " << Count << ' ' << Words[Index];
  OS << '\n';
  return Counts[0] + Counts[1] == Rules.size();
}

static bool proveAll(const Model &M, raw_ostream &OS) {
  GlobPattern Wanted = ExitOnErr(GlobPattern::create(Only));
  std::vector<const Fold *> Rules;
  for (const Fold &Rule : M.Folds.Rules)
    if (Wanted.match(Rule.Name) || Wanted.match(Rule.getCallee().Name))
      Rules.push_back(&Rule);
  if (Rules.empty() && Only.getNumOccurrences())
    ExitOnErr(createStringError("no rule matches '" + Only + "'"));

  sort(Rules, [](const Fold *A, const Fold *B) {
    return std::pair(A->Position, A) < std::pair(B->Position, B);
  });

  Solver S = findSolver();
  std::vector<Verdict> Verdicts(Rules.size());
  parallel::strategy = hardware_concurrency(Jobs);
  parallelFor(0, Rules.size(), [&](size_t Index) {
    Verdicts[Index] = prove(M, *Rules[Index], S);
  });
  return report(Rules, Verdicts, OS);
}

int main(int Argc, char **Argv) {
  installParserCrashHandler(CannotRun);
  InitLLVM Init(Argc, Argv);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "isem-prove " ISEM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  for (StringRef Name : {"I", "D", "o"})
    cl::getRegisteredOptions()[Name]->addCategory(Category);
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "Proves the fold rules in a file of records\n", &errs()))
    return CannotRun;
  if (!getRootFile().getNumOccurrences())
    ExitOnErr(createStringError("name a file of records"));

  // LLVM's parser ends the program with 1 on some errors.
  static bool IsReading = true;
  std::atexit([] {
    if (IsReading)
      std::_Exit(CannotRun);
  });
  bool AllHold = false;
  bool Failed = runOnModel(Argv[0], [&](const Model &M, raw_ostream &OS) {
    IsReading = false;
    AllHold = proveAll(M, OS);
    return false;
  });
  return Failed ? CannotRun : !AllHold;
}
