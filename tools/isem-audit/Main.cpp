//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-audit: checks the records against LLVM's real code generator.
///
//===----------------------------------------------------------------------===//

#include "Common/Subprocess.h"
#include "Driver/SearchPath.h"
#include "Report.h"
#include "Support/NameSearch.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/InitializePasses.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Threading.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

static cl::OptionCategory Category("isem-audit options");
static cl::opt<std::string>
    RootFile(cl::Positional, cl::cat(Category),
             cl::desc("[<records .td, or their .json>]"));
static cl::list<std::string>
    IncludeDirs("I", cl::Prefix, cl::cat(Category), cl::value_desc("directory"),
                cl::desc("Search it for included records first"));
static cl::list<std::string> CPUs("mcpu", cl::CommaSeparated, cl::cat(Category),
                                  cl::desc("Audit these processors only"));
static cl::opt<std::string> Only(
    "only", cl::init("*"), cl::cat(Category), cl::value_desc("glob"),
    cl::desc("Audit the intrinsics and snippets with matching names only"));
static cl::opt<std::string> JSONFile("json", cl::cat(Category),
                                     cl::value_desc("file"),
                                     cl::desc("Write the results as JSON too"));
static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::cat(Category),
         cl::desc("Processes to run (default: one for each core)"));

/// Exit code 1 is for faults in the records that the audit finds.
static ExitOnError ExitOnErr("isem-audit: error: ", /*DefaultErrorExitCode=*/2);

/// The generator lies beside this program, and knows where the records are.
static Expected<std::string> getJSON(const char *Argv0) {
  if (StringRef(RootFile).ends_with(".json"))
    return readText(RootFile);
  if (RootFile.empty())
    RootFile = findShippedRecords(Argv0) + "/AMDGPUSemantics.td";
  std::string Generator =
      (sys::path::parent_path(findSelf(Argv0)) + "/isem-tblgen").str();
  CommandLine Command = {Generator, "-gen-json"};
  for (const std::string &Dir : IncludeDirs)
    append_values(Command, "-I", Dir);
  append_values(Command, "--", RootFile.getValue());
  return getOutput(Command, Generator + " could not export " + RootFile);
}

static Error readRecords(StringRef JSON, Records &R) {
  if (Error E = R.read(JSON, RootFile))
    return E;
  for (const CallingConvention &CC : R.CallingConventions)
    if (CC.IsEntry)
      R.EntryConventions.push_back(CC.Keyword);
  if (R.Audit.Triple.empty())
    return createStringError("'" + RootFile +
                             "': the records have no AuditTarget");
  if (R.CodeObjectFlag.empty() || R.EntryConventions.empty())
    return createStringError("'" + RootFile +
                             "': the records name no code object version or no "
                             "entry calling convention");
  return Error::success();
}

/// Chooses what -only means: by glob, or else as isem-query reads a name.
static Error chooseSubjects(Records &R) {
  Expected<NameGlob> Glob = NameGlob::create(Only);
  if (!Glob)
    return Glob.takeError();
  StringRef Prefix =
      Triple::getArchTypePrefix(Triple(R.Audit.Triple).getArch());
  std::vector<const IntrinsicInfo *> Selectable;
  for (const IntrinsicInfo &I : R.Intrinsics)
    if (I.TargetPrefix.empty() || I.TargetPrefix == Prefix)
      Selectable.push_back(&I);
  for (const IntrinsicInfo *I : Selectable)
    if (Glob->matches(I->Name))
      R.Subjects.push_back({*I});
  for (Subject &Snippet : listSnippets(R))
    if (Glob->matches(Snippet.Name))
      R.Subjects.push_back(std::move(Snippet));
  if (!R.Subjects.empty())
    return Error::success();

  std::vector<KnownIntrinsic> Known;
  Known.reserve(Selectable.size());
  for (const IntrinsicInfo *I : Selectable)
    Known.push_back(
        {I->Name, I->Enumerator,
         Intrinsic::isOverloaded(Intrinsic::lookupIntrinsicID(I->Name))});
  NameMatch Match = matchIntrinsic(Only, Known, Prefix.str());
  Match.printNote(errs());
  if (!Match.Position)
    return createStringError("no intrinsic matches '" + Only + "'" +
                             suggest(Match.Nearest));
  R.Subjects.push_back({*Selectable[*Match.Position]});
  return Error::success();
}

static Error chooseProcessors(Records &R) {
  if (!CPUs.empty())
    R.Audit.Processors = CPUs;
  if (R.Audit.Processors.empty())
    return createStringError("no processor is named");
  return Error::success();
}

/// Writes in place, because the name may be a link or a pipe.
static Error writeJSON(function_ref<void(raw_ostream &)> Print) {
  std::error_code EC;
  raw_fd_ostream OS(JSONFile, EC);
  if (!EC) {
    Print(OS);
    OS.flush();
    EC = OS.error();
    OS.clear_error();
  }
  return EC ? createFileError(JSONFile, EC) : Error::success();
}

static void initializeLLVM() {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeCore(Registry);
  initializeCodeGen(Registry);
  initializeScalarOpts(Registry);
  initializeTransformUtils(Registry);
  initializeVectorization(Registry);
}

// No InitLLVM: its handlers would print a stack trace for each expected crash.
int main(int Argc, char **Argv) {
  sys::Process::PreventCoreFiles();
  initializeLLVM();
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "isem-audit " ISEM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "Checks the records against the code generator\n",
          &errs()))
    return 2;

  Records R;
  ExitOnErr(readRecords(ExitOnErr(getJSON(Argv[0])), R));
  ExitOnErr(chooseSubjects(R));
  ExitOnErr(chooseProcessors(R));
  ExitOnErr(findCandidates(R));
  // A misspelt processor should not wait for the others to finish.
  std::deque<Selector> Backends;
  for (const std::string &CPU : R.Audit.Processors)
    Backends.push_back(ExitOnErr(Selector::create(R, CPU)));

  unsigned NumJobs = hardware_concurrency(Jobs).compute_thread_count();
  Verdict V(R);
  std::vector<ProcessorResult> Results;
  for (auto [CPU, Backend] : zip_equal(R.Audit.Processors, Backends)) {
    errs() << CPU << ' ';
    size_t Shown = 0;
    auto Progress = [&](size_t Started) {
      for (; Shown < 50 * Started / R.Subjects.size(); ++Shown)
        errs() << '.';
    };
    Results.push_back(
        {CPU, ExitOnErr(runProbes(R, Backend, NumJobs, Progress))});
    V.add(Results.back().Outcomes);
    errs() << " done\n";
  }

  if (JSONFile != "-")
    printText(R, Results, V, outs());
  outs().flush();
  if (!JSONFile.empty())
    ExitOnErr(
        writeJSON([&](raw_ostream &OS) { printJSON(R, Results, V, OS); }));
  return !V.getErrors().empty();
}
