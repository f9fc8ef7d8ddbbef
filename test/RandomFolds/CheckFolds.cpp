//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Has a plugin fold random calls, and compares the IR before and after by the
/// meanings. This checks the generated C++, of which a proof says nothing.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "Instances.h"
#include "Refinement.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace llvm::isem;

static cl::opt<std::string> Plugin("plugin", cl::Required,
                                   cl::desc("The plugin of the same records"));
static cl::opt<std::string> Stem("files", cl::Required,
                                 cl::desc("How its files' names start"));
static cl::opt<std::string> Only("only", cl::init("*"),
                                 cl::desc("The rules to try, with no others"));
static cl::opt<unsigned> Count("calls", cl::init(40),
                               cl::desc("Calls for each rule"));
static cl::opt<unsigned> Seed("seed", cl::init(1));

static ExitOnError Check("error: ", 2);

namespace {

struct Sample {
  World W;
  /// The names of the rules that folded it.
  SmallVector<StringRef> Fired;
};

using Samples = std::map<std::string, Sample>;

} // namespace

static bool isWanted(const Fold &Rule) {
  return Check(GlobPattern::create(Only)).match(Rule.Name);
}

/// Mostly one in which the rule may fire. The function is never an entry.
static std::optional<World> pickWorld(const Model &M, const Fold &Rule,
                                      Dice &Random) {
  Condition Goal;
  for (const Atom &Test : M.Atoms)
    if (Test.K == Atom::Kind::InEntryFunction ||
        Test.K == Atom::Kind::InGraphicsFunction)
      Goal.Operands.push_back(Condition::of(Test).negated());
  Goal.Operands.push_back(Random.oneIn(8) && !Rule.When.isAlways()
                              ? Rule.When.negated()
                              : Rule.When);
  if (Random.oneIn(2))
    if (Condition Both = Condition::allOf(
            {Goal, M.Folds.Rules[Random.below(M.Folds.Rules.size())].When});
        std::optional<World> W = M.Worlds.find(Both))
      return W;
  return M.Worlds.find(Goal);
}

static std::string writeModule(const Model &M, Samples &Written) {
  std::string Triple =
      "target triple = \"" +
      (M.Audit.Triple.empty() ? M.Architectures.front() : M.Audit.Triple) +
      "\"\n";
  std::string Text = Triple;
  for (const Fold &Rule : M.Folds.Rules) {
    if (!isWanted(Rule))
      continue;
    // A new rule then changes the calls of no other.
    Dice Random(xxh3_64bits(Rule.Name) + Seed);
    std::vector<TypeBinding> Types = Check(getInstances(Rule.Root, M.Computes));
    LLVMContext Context;
    unsigned Left = Rule.Of ? 4 * Count : Count;
    for (unsigned Try = 0; !Types.empty() && Left && Try != 20 * Count; ++Try) {
      std::optional<World> W = pickWorld(M, Rule, Random);
      if (!W)
        continue;
      std::string Name = Rule.Name + "." + utostr(Try);
      std::string Function =
          writeRandomCall(Rule, Random.pick(Types), *W, Name, Random);
      SMDiagnostic Ignored;
      std::unique_ptr<Module> Alone =
          parseAssemblyString(Triple + Function, Ignored, Context);
      if (!Alone || verifyModule(*Alone))
        continue;
      Text += Function;
      Written[Name].W = *W;
      --Left;
    }
  }
  return Text;
}

static std::string findProgram(StringRef Name) {
  return Check(errorOrToExpected(sys::findProgramByName(Name)));
}

static std::unique_ptr<Module> parse(const Twine &File, LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> Parsed =
      parseAssemblyFile(File.str(), Problem, Context);
  if (!Parsed)
    Check(createStringError(File + ": " + Problem.getMessage()));
  return Parsed;
}

static void readRemarks(StringRef Remarks, Samples &Written) {
  bool HasFired = false;
  StringRef Function;
  for (StringRef Line : split(Remarks, '\n')) {
    auto [Key, Value] = Line.ltrim(" -").split(':');
    if (Key == "Function")
      Function = Value.trim(" '");
    else if (Key == "Name")
      HasFired = Value.trim() == "Folded";
    else if (Key == "Rule" && HasFired)
      Written[Function.str()].Fired.push_back(Value.trim(" '"));
  }
}

/// Returns whether it found a wrong fold.
static bool checkFolds(const Model &M, raw_ostream &OS) {
  Samples Written;
  Check(writeToOutput(Stem + ".ll", [&](raw_ostream &File) {
    File << writeModule(M, Written);
    return Error::success();
  }));
  SmallVector<StringRef> Names;
  for (const Fold &Rule : make_filter_range(M.Folds.Rules, isWanted))
    Names.push_back(Rule.Name);
  if (sys::ExecuteAndWait(findProgram("opt"),
                          {"opt", "-load-pass-plugin=" + Plugin, "-S",
                           "-passes=isem-fold",
                           "-isem-only-fold=" + join(Names, ","), Stem + ".ll",
                           "-pass-remarks-output=" + Stem + ".yaml", "-o",
                           Stem + ".folded.ll"}))
    Check(createStringError("opt failed"));
  std::unique_ptr<MemoryBuffer> Remarks =
      Check(errorOrToExpected(MemoryBuffer::getFile(Stem + ".yaml")));
  readRemarks(Remarks->getBuffer(), Written);

  LLVMContext Context;
  std::unique_ptr<Module> Before = parse(Stem + ".ll", Context);
  std::unique_ptr<Module> After = parse(Stem + ".folded.ll", Context);
  StringSet<> Fired, Waived;
  for (const Fold &Rule : M.Folds.Rules)
    if (!Rule.WaivedBecause.empty())
      Waived.insert(Rule.Name);
  Solver S{findProgram("z3"), 60};
  unsigned Compared = 0, Wrong = 0;
  for (const auto &[Name, Call] : Written) {
    Fired.insert_range(Call.Fired);
    if (Call.Fired.empty() ||
        any_of(Call.Fired, [&](StringRef R) { return Waived.contains(R); }))
      continue;
    ++Compared;
    const Function &Old = *Before->getFunction(Name);
    const Function &New = *After->getFunction(Name);
    Dice Random(xxh3_64bits(Name) + Seed);
    if (std::optional<std::string> Arguments =
            findDifference(M, Call.W, Old, New, S, Random)) {
      ++Wrong;
      OS << "wrong fold by " << join(Call.Fired, ", ") << ":" << *Arguments
         << '\n'
         << Old << New << '\n';
    }
  }

  unsigned Idle = 0;
  for (const Fold &Rule : M.Folds.Rules)
    if (isWanted(Rule) && !Fired.contains(Rule.Name)) {
      OS << Rule.Name << " never fired\n";
      ++Idle;
    }
  OS << Written.size() << " calls, " << Compared << " compared, " << Wrong
     << " wrong; " << Fired.size() << " rules fired, " << Idle << " did not\n";
  return Wrong;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv);
  return runOnModel(Argv[0], [](const Model &M, raw_ostream &) {
    return checkFolds(M, outs()) != 0;
  });
}
