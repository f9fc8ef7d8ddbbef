//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-prove: shows that each rule's result refines its pattern, and that each
/// fact about a result follows from the meaning.
///
//===----------------------------------------------------------------------===//

#include "Driver/ParserCrash.h"
#include "Driver/Run.h"
#include "Prove.h"
#include "Support/TableGenOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Program.h"
#include <mutex>

using namespace llvm;
using namespace llvm::isem;

/// Exit code 1 is for a rule that is refuted or not proved.
constexpr int CannotRun = 2;

static cl::OptionCategory Category("Prover options");
static cl::list<std::string>
    Only("only", cl::cat(Category), cl::value_desc("glob"),
         cl::desc("Prove only the rules with matching names, and the rules and "
                  "facts of such intrinsics"));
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

namespace {
/// A rule, or a fact about a result.
struct Task {
  std::string Name;
  Origin Where;
  bool IsRule;
  std::function<Verdict(const Solver &)> Prove;
  Verdict Found = {};
};
} // namespace

/// Returns whether each is proved or waived.
static bool report(ArrayRef<Task> Tasks, raw_ostream &OS) {
  constexpr StringLiteral Words[] = {"proved", "waived", "refuted",
                                     "not proved"};
  auto IsFault = [](const Task &T) {
    return T.Found.K >= Verdict::Kind::Refuted;
  };
  // Faults come last, where they are seen.
  for (bool Faults : {false, true})
    for (const Task &T : Tasks) {
      if (Faults != IsFault(T))
        continue;
      if (Faults)
        OS << T.Where.getPath() << ':' << T.Where.getLine() << ": error: ";
      OS << T.Name << ": " << Words[unsigned(T.Found.K)] << " ("
         << T.Found.Detail << ")\n";
      if (!T.Found.Counterexample.empty())
        OS << (T.Found.K == Verdict::Kind::Refuted
                   ? "  counterexample:\n"
                   : "  it is wrong if this can happen:\n")
           << T.Found.Counterexample;
    }
  for (bool OfRules : {false, true}) {
    unsigned Counts[std::size(Words)] = {}, Total = 0;
    for (const Task &T : Tasks)
      if (T.IsRule == OfRules) {
        ++Counts[unsigned(T.Found.K)];
        ++Total;
      }
    if (!Total && !(OfRules && Tasks.empty()))
      continue;
    OS << Total << (OfRules ? " rule" : " fact") << (Total == 1 ? "" : "s");
    for (auto [Index, Count] : enumerate(Counts))
      if (Count)
        OS << ", " << Count << ' ' << Words[Index];
    OS << '\n';
  }
  return none_of(Tasks, IsFault);
}

static bool proveAll(const Model &M, raw_ostream &OS) {
  SmallVector<GlobPattern> Globs;
  for (StringRef Glob : Only)
    Globs.push_back(ExitOnErr(GlobPattern::create(Glob)));
  auto IsWanted = [&](StringRef Name) {
    return Globs.empty() || any_of(Globs, [&](const GlobPattern &Glob) {
             return Glob.match(Name);
           });
  };
  auto Rules = to_vector(make_pointer_range(M.Folds.Rules));
  sort(Rules, [](const Fold *A, const Fold *B) {
    return std::pair(A->Position, A) < std::pair(B->Position, B);
  });
  std::vector<Task> Tasks;
  for (const ResultFact &Claim : M.Results)
    if (IsWanted(Claim.Callee->Name))
      Tasks.push_back({Claim.Callee->Name + " " + Claim.Stated->Spelling,
                       Claim.Stated->Where, /*IsRule=*/false,
                       [&](const Solver &S) { return prove(M, Claim, S); }});
  for (const Fold *Rule : Rules)
    if (IsWanted(Rule->Name) || IsWanted(Rule->getCallee().Name))
      Tasks.push_back(
          {Rule->Name, Rule->Where, /*IsRule=*/true,
           [&M, Rule](const Solver &S) { return prove(M, *Rule, S); }});
  if (Tasks.empty() && Only.getNumOccurrences())
    ExitOnErr(
        createStringError("no rule matches '" + join(Only, "' or '") + "'"));

  Solver S = findSolver();
  parallel::strategy = hardware_concurrency(Jobs);
  std::mutex Lock;
  size_t Done = 0;
  // Each line takes the place of the one before, and the last is wiped.
  auto ShowProgress = [&](size_t More) {
    std::lock_guard<std::mutex> Guard(Lock);
    Done += More;
    if (!errs().is_displayed())
      return;
    std::string Line = formatv("isem-prove: {} of {} done", Done, Tasks.size());
    errs() << '\r'
           << (Done == Tasks.size() ? std::string(Line.size(), ' ') + '\r'
                                    : Line);
  };
  ShowProgress(0);
  parallelForEach(Tasks, [&](Task &T) {
    T.Found = T.Prove(S);
    ShowProgress(1);
  });
  return report(Tasks, OS);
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
          Argc, Argv,
          "Proves the rules and the facts about results in a file of records\n",
          &errs()))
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
