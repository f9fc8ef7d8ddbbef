//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// isem-query: answers questions about the records. LLVM's parser keeps global
/// state and ends its process on some errors, so the program starts itself with
/// -read for each file that it needs, and joins the answers.
///
//===----------------------------------------------------------------------===//

#include "llvm/TableGen/Main.h"
#include "Describe.h"
#include "Diff.h"
#include "Driver/ParserCrash.h"
#include "Driver/Run.h"
#include "Driver/SearchPath.h"
#include "Export/Export.h"
#include "Export/JSONMapper.h"
#include "Host/HostLLVM.h"
#include "Lookup.h"
#include "Support/TableGenOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

/// Raised by a change that a reader of the older format would misread.
constexpr unsigned FormatVersion = 1;

/// The exit code of a reader whose target lacks something that the question
/// names. Another target may have it.
constexpr int NotInTarget = 3;

constexpr StringLiteral ErrorBanner = "isem-query: error: ";

static cl::SubCommand Show("show",
                           "Print what the records say of an intrinsic");
static cl::SubCommand List("list", "List the intrinsics that pass some tests");
static cl::SubCommand
    Checklist("checklist", "Print the records that a new intrinsic may need");
static cl::SubCommand Diff("diff", "Tell what a move to another LLVM means");
static cl::SubCommandGroup Commands = {&Show, &List, &Checklist, &Diff};
static cl::SubCommandGroup OfOneIntrinsic = {&Show, &Checklist};
static cl::SubCommandGroup Lookups = {&Show, &List};
static cl::OptionCategory Category("Query options");

static cl::list<std::string>
    RootFiles("records", cl::sub(Commands), cl::cat(Category),
              cl::value_desc("file"),
              cl::desc("A root file to read in place of the project's"));
static cl::opt<std::string> OnlyTarget("target", cl::sub(Commands),
                                       cl::cat(Category),
                                       cl::value_desc("name"),
                                       cl::desc("Answer for this target only"));
static cl::list<std::string>
    IncludeDirs("I", cl::Prefix, cl::sub(Commands), cl::cat(Category),
                cl::value_desc("directory"),
                cl::desc("Search it for included files first"));
static cl::list<std::string> Macros("D", cl::Prefix, cl::sub(Commands),
                                    cl::cat(Category), cl::value_desc("macro"),
                                    cl::desc("Define it for the records"));
static cl::opt<bool> AsJSON("json", cl::sub(Commands), cl::cat(Category),
                            cl::desc("Print JSON"));

static cl::opt<std::string>
    Processor("mcpu", cl::sub(Lookups), cl::cat(Category),
              cl::value_desc("processor"),
              cl::desc("Keep only what holds on this processor"));
static cl::list<std::string>
    Features("mattr", cl::CommaSeparated, cl::sub(Lookups), cl::cat(Category),
             cl::value_desc("+a,-b"),
             cl::desc("Change these features of the processor"));
static cl::opt<unsigned>
    CodeObject("code-object", cl::sub(Lookups), cl::cat(Category),
               cl::value_desc("version"),
               cl::desc("Keep only what holds in this code object version"));

static cl::opt<std::string> Shown(cl::Positional, cl::Required,
                                  cl::sub(OfOneIntrinsic), cl::cat(Category),
                                  cl::desc("<intrinsic>"));

static cl::list<std::string> Globs(cl::Positional, cl::sub(List),
                                   cl::cat(Category), cl::desc("[<glob>...]"));
static cl::list<std::string>
    Needs("needs", cl::CommaSeparated, cl::sub(List), cl::cat(Category),
          cl::value_desc("input"),
          cl::desc("Those that can need this implicit input"));
static cl::list<std::string>
    WithProperties("property", cl::sub(List), cl::cat(Category),
                   cl::value_desc("name"),
                   cl::desc("Those with this attribute, property or fact"));
static cl::list<std::string> WithoutProperties("without", cl::sub(List),
                                               cl::cat(Category),
                                               cl::value_desc("name"),
                                               cl::desc("Those without it"));
static cl::list<std::string>
    Tables("table", cl::sub(List), cl::cat(Category),
           cl::value_desc("name[=answer]"),
           cl::desc("Those in this table, or with this answer in it"));

static cl::opt<std::string> OldInclude(cl::Positional, cl::Required,
                                       cl::sub(Diff), cl::cat(Category),
                                       cl::desc("<old LLVM's include>"));
static cl::opt<std::string> NewInclude(cl::Positional, cl::Required,
                                       cl::sub(Diff), cl::cat(Category),
                                       cl::desc("<new LLVM's include>"));
static cl::opt<bool> ListAll("all", cl::sub(Diff), cl::cat(Category),
                             cl::desc("Name every member of a large group"));

// What makes this process a reader.
static cl::opt<std::string> ReadFile("read", cl::ReallyHidden,
                                     cl::sub(Commands));
static cl::opt<std::string> ReadAgainst("read-against", cl::ReallyHidden,
                                        cl::sub(Diff));
static cl::list<std::string> BarePrefixes("read-prefix", cl::ReallyHidden,
                                          cl::sub(Diff));

static ExitOnError ExitOnErr(ErrorBanner.str());

static void appendToOption(StringRef Name, ArrayRef<std::string> Values) {
  for (const std::string &Value : Values)
    getListOption(Name).push_back(Value);
}

static Error lookUp(const Model &M, json::Object &UnknownNames,
                    raw_ostream &OS) {
  Expected<Setting> Here = Setting::create(
      M, Processor, Features,
      CodeObject.getNumOccurrences() ? std::optional<unsigned>(CodeObject)
                                     : std::nullopt);
  if (!Here)
    return Here.takeError();
  if (List)
    return listIntrinsics(
        M, {Globs, Needs, WithProperties, WithoutProperties, Tables}, *Here,
        AsJSON, UnknownNames, OS);
  Expected<const IntrinsicInfo &> I = findIntrinsic(M, Shown);
  if (!I)
    return I.takeError();
  if (Checklist)
    printChecklist(M, *I, AsJSON, OS);
  else
    (AsJSON ? printIntrinsicAsJSON : printIntrinsic)(M, *I, *Here, OS);
  return Error::success();
}

/// Returns the reader's exit code.
static int answer(const RecordKeeper &Records, raw_ostream &OS) {
  std::unique_ptr<Model> M = BarePrefixes.empty()
                                 ? buildModel(Records)
                                 : buildBareModel(Records, BarePrefixes);
  if (Diff) {
    emitJSON(*M, OS);
    return 0;
  }
  FindingList Faults = M->Findings;
  // A checklist is asked for just because decisions are missing.
  if (Checklist)
    erase_if(Faults, [](const Finding &F) { return !F.Intrinsic.empty(); });
  if (report(Faults))
    return 1;
  json::Object UnknownNames;
  Error Unknown = lookUp(*M, UnknownNames, OS);
  OS << '\n' << json::Value(std::move(UnknownNames));
  if (!Unknown)
    return 0;
  handleAllErrors(std::move(Unknown), [](const ErrorInfoBase &Each) {
    errs() << ErrorBanner << Each.message() << '\n';
  });
  return NotInTarget;
}

static int runAsReader(const char *Argv0) {
  getRootFile().setValue(ReadFile.getValue());
  // No file of the LLVM that we were built with may stand in for a missing one.
  completeSearchPath(Argv0, /*AddOwnLLVM=*/!Diff);
  if (!prepareParser())
    return 1;
  return TableGenMain(Argv0,
                      [](raw_ostream &, const RecordKeeper &Records) -> bool {
                        setParserIsRunning(false);
                        // TableGenMain has no other exit code for us, and is
                        // slow to free records.
                        std::exit(answer(Records, outs()));
                      });
}

/// The word after "llvm." or "int_", which is the prefix of a target's
/// intrinsic.
static StringRef getFirstWord(StringRef Name) {
  Name.consume_front("@");
  if (!Name.consume_front("llvm."))
    Name.consume_front("int_");
  return Name.take_until([](char C) { return C == '.' || C == '_'; });
}

static std::vector<Root> chooseRoots(const char *Argv0) {
  std::vector<std::string> Files = RootFiles, Includes = getListOption("I");
  if (Diff)
    Includes.push_back(OldInclude);
  if (Files.empty())
    Files = listRootFiles(Argv0, findTree("", Includes));
  if (Files.empty())
    ExitOnErr(
        createStringError("there are no records in ../share/isem/defs beside "
                          "this program; name a root file with -records="));
  std::vector<Root> Roots;
  Roots.reserve(Files.size());
  for (StringRef File : Files)
    Roots.push_back(ExitOnErr(scanRoot(Argv0, File)));

  auto Keep = [&](function_ref<bool(const Root &)> Fits) {
    bool AnyFits = any_of(Roots, Fits);
    if (AnyFits)
      erase_if(Roots, std::not_fn(Fits));
    return AnyFits;
  };
  if (OnlyTarget.getNumOccurrences() && !Keep([](const Root &R) {
        return StringRef(R.Target).equals_insensitive(OnlyTarget) ||
               is_contained(R.Prefixes, OnlyTarget);
      }))
    ExitOnErr(createStringError(
        "there is no target '" + OnlyTarget + "'; the records are for " +
        join(map_range(Roots, [](const Root &R) { return R.Target; }), ", ")));
  if (Show || Checklist)
    Keep([](const Root &R) {
      return is_contained(R.Prefixes, getFirstWord(Shown));
    });
  return Roots;
}

static void printJSON(StringRef Key, json::Array Items) {
  outs() << formatv("{:2}\n",
                    json::Value(json::Object{{"format_version", FormatVersion},
                                             {Key, std::move(Items)}}));
}

static int runDiff(Readers Read, ArrayRef<Root> Roots) {
  std::vector<Comparison> Comparisons =
      ExitOnErr(diff(Read, Roots, OldInclude, NewInclude));
  if (AsJSON) {
    printJSON("targets", json::Array(Comparisons));
    return 0;
  }
  interleave(
      Comparisons, outs(),
      [](const Comparison &C) { printComparison(C, ListAll, outs()); }, "\n");
  return 0;
}

/// A reader's last line has an error for each name that its target lacks. Takes
/// those lines off, and fails the replies for a name that no target has.
static void settleNames(MutableArrayRef<Reply> Replies) {
  using Errors = std::map<std::string, std::string>;
  std::vector<Errors> Unknown;
  for (Reply &R : Replies) {
    auto [Answer, Last] = StringRef(R.Output).rsplit('\n');
    Unknown.push_back(
        expectedToOptional(json::parse<Errors>(Last)).value_or(Errors()));
    R.Output.resize(Answer.size());
  }
  for (StringRef Glob : Globs) {
    std::string Name = toText(Glob);
    if (all_of(Unknown, [&](const Errors &Each) { return Each.count(Name); }))
      for (auto [R, Each] : zip_equal(Replies, Unknown)) {
        R.Messages += ErrorBanner.str() + Each[Name] + "\n";
        R.ExitCode = NotInTarget;
      }
  }
}

static int runLookup(Readers Read, ArrayRef<Root> Roots) {
  std::vector<CommandLine> Options;
  for (const Root &R : Roots)
    Options.push_back({"-read=" + R.Path});
  std::vector<Reply> Replies = Read(Options);

  // A target that lacks what is asked about matters only if all do.
  auto Lacks = [](const Reply &R) { return R.ExitCode == NotInTarget; };
  if (!all_of(Replies, Lacks))
    erase_if(Replies, Lacks);
  settleNames(Replies);
  StringSet<> Printed;
  for (const Reply &R : Replies)
    if (Printed.insert(R.Messages).second)
      errs() << R.Messages;
  if (any_of(Replies, [](const Reply &R) { return R.ExitCode; }))
    return 1;

  if (!AsJSON) {
    interleave(
        Replies, outs(), [](const Reply &R) { outs() << R.Output; },
        List ? "" : "\n");
    return 0;
  }
  json::Array Items;
  for (const Reply &R : Replies) {
    json::Value Part = ExitOnErr(json::parse(R.Output));
    llvm::move(*Part.getAsArray(), std::back_inserter(Items));
  }
  printJSON("intrinsics", std::move(Items));
  return 0;
}

int main(int Argc, char **Argv) {
  installParserCrashHandler();
  InitLLVM Init(Argc, Argv);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "isem-query " ISEM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  cl::HideUnrelatedOptions(Category);
  getRootFile().setDescription("");
  // TableGen's options for its output would be taken, and do nothing.
  for (StringRef Name : {"o", "d"})
    cl::getRegisteredOptions()[Name]->removeArgument();
  cl::ParseCommandLineOptions(
      Argc, Argv, "Answers questions about intrinsics and their records\n");
  if (!Show && !List && !Checklist && !Diff)
    ExitOnErr(createStringError(
        "start with a command: show, list, checklist or diff"));
  if (!Features.empty() && Processor.empty())
    ExitOnErr(createStringError("-mattr needs -mcpu"));

  if (Diff) {
    for (const std::string &Include :
         {OldInclude.getValue(), NewInclude.getValue()})
      if (!sys::fs::exists(Include + "/llvm/IR/Intrinsics.td"))
        ExitOnErr(createStringError("'" + Include +
                                    "' is not an include folder of "
                                    "LLVM: it has no llvm/IR/Intrinsics.td"));
    if (sys::fs::exists("llvm/IR/Intrinsics.td"))
      ExitOnErr(createStringError(
          "run diff from another folder: TableGen searches this one first, and "
          "would take its llvm/IR for that of both LLVMs"));
    appendToOption("I", {ReadAgainst.empty() ? NewInclude : ReadAgainst});
  }
  for (const std::string &Dir : IncludeDirs)
    if (!sys::fs::is_directory(Dir))
      ExitOnErr(createStringError("'" + Dir + "' is not a folder"));
  appendToOption("I", IncludeDirs);
  // In a tree, the records' corrections must not pass for LLVM's own.
  appendToOption("D", {"ISEM_UNCORRECTED"});
  appendToOption("D", Macros);
  if (!ReadFile.empty())
    return runAsReader(Argv[0]);

  // The names of gone intrinsics count only where the new LLVM would see them.
  if (Diff)
    defineHostMacros();
  std::vector<Root> Roots = chooseRoots(Argv[0]);
  // A reader gets this command line, with its own options after the command.
  auto Read = [&](ArrayRef<CommandLine> Options) {
    std::vector<CommandLine> Commands = Options;
    for (CommandLine &Command : Commands) {
      Command.insert(Command.begin(), {findSelf(Argv[0]), Argv[1]});
      Command.insert(Command.end(), Argv + 2, Argv + Argc);
    }
    return ExitOnErr(runAll(Commands));
  };
  return Diff ? runDiff(Read, Roots) : runLookup(Read, Roots);
}
