//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates the corrections, the coverage and the tests.
///
//===----------------------------------------------------------------------===//

#include "Records.h"
#include "Hooks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::dropin;

static constexpr StringLiteral Corrections = "llvm/IR/IntrinsicCorrections";

std::string isem::dropin::getRootPath(StringRef Target) {
  return getBackendPath(Target, Target + "LocalSemantics.td");
}

bool isem::dropin::isCorrectionsPath(StringRef Path) {
  return Path.consume_front("include/") && Path.consume_front(Corrections) &&
         Path != ".td";
}

Records::~Records() {
  if (!Scratch.empty())
    std::ignore = sys::fs::remove_directories(Scratch);
}

CommandLine Records::getCommand(const std::string &Target,
                                const Selection &Parts,
                                const Twine &Action) const {
  CommandLine Command = {Prefix + "/bin/isem-tblgen", Action.str(),
                         "-DISEM_IN_TREE"};
  if (Parts.has({Target, "tables"}))
    Command.emplace_back("-DISEM_TREE_HAS_TABLES");
  // The corrections are differences from the tree's own definitions.
  if (StringRef(Command[1]).contains("corrections"))
    Command.emplace_back("-DISEM_UNCORRECTED");
  for (const std::string &Dir :
       {Shipped + "utils/isem/defs", Tree.getFullPath("lib/Target/" + Target),
        (Scratch + "/include").str(), Tree.getFullPath("include")})
    append_values(Command, "-I", Dir);
  std::string Root = Tree.getFullPath(getRootPath(Target));
  append_values(Command, "--",
                sys::fs::exists(Root) ? Root : Shipped + getRootPath(Target));
  return Command;
}

/// Passes the generator's messages on. They may tell the maintainer to edit the
/// root file, which the tree may not have yet.
Expected<std::string> Records::generate(const std::string &Target,
                                        const Selection &Parts,
                                        const Twine &Action) const {
  Expected<std::vector<Reply>> Replies =
      runAll(getCommand(Target, Parts, Action));
  if (!Replies)
    return Replies.takeError();
  Reply &Got = Replies->front();
  std::string Start = Shipped + getRootPath(Target);
  std::string Root = Tree.getFullPath(getRootPath(Target));
  // Each action gives the same warnings.
  if (Got.ExitCode || Action.str() == "-gen-coverage")
    errs() << join(split(Got.Messages, Start), Root);
  if (!Got.ExitCode)
    return std::move(Got.Output);
  std::string Fault = "the records do not fit this tree";
  if (!sys::fs::exists(Root))
    Fault += formatv("; to add your own, create {} with the first line "
                     "`include \"{}Semantics.td\"`",
                     Root, Target);
  return createStringError(Fault);
}

Error Records::addCorrections(const Selection &Parts, Files &Copies) const {
  auto Stage = [&](const std::string &Path) {
    return writeFile(Scratch + "/" + Path, Copies[Path]);
  };
  std::vector<std::string> Targets = Parts.getTargets();
  erase_if(Targets, [&](auto &T) { return !Parts.has({T, "corrections"}); });
  if (Targets.empty())
    return Error::success();

  std::string List = formatv("include/{}.td", Corrections);
  Copies[List] += "\n// The generator defines this macro when it works out the "
                  "corrections.\n#ifndef ISEM_UNCORRECTED\n";
  for (StringRef Target : Targets)
    Copies[List] += formatv("include \"{}{}.td\"\n", Corrections, Target);
  Copies[List] += "#endif\n";
  if (Error E = Stage(List))
    return E;

  for (const std::string &Target : Targets) {
    std::string Path = formatv("include/{}{}.td", Corrections, Target);
    if (Error E =
            generate(Target, Parts, "-gen-corrections").moveInto(Copies[Path]))
      return E;
    if (Error E = Stage(Path))
      return E;
  }
  return Error::success();
}

Error Records::readCoverage(const std::string &Target,
                            Coverage &Covered) const {
  Expected<std::string> Text = generate(Target, Covered.Parts, "-gen-coverage");
  if (!Text)
    return Text.takeError();
  for (StringRef Line : split(*Text, '\n')) {
    if (Line.consume_front("uncorrected ") &&
        Covered.Parts.has({Target, "corrections"}))
      return createStringError(Line);
    Covered.FactsOfTarget[Target].insert(Line);
  }
  return Error::success();
}

Error Records::addTests(const Selection &Parts, Files &Copies) const {
  std::vector<CommandLine> Commands;
  std::vector<std::string> Paths;
  for (const Scope &S : getScopes()) {
    std::string Path = formatv("test/CodeGen/{}/isem/{}.ll", S.Target, S.Part);
    if (!Parts.has(S) || Copies.count(Path))
      continue;
    Commands.push_back(getCommand(S.Target, Parts, "-gen-" + S.Part + "-test"));
    Paths.push_back(Path);
  }
  Expected<std::vector<Reply>> Replies = runAll(Commands);
  if (!Replies)
    return Replies.takeError();
  for (auto [Path, Test] : zip_equal(Paths, *Replies)) {
    if (Test.ExitCode)
      return createStringError("cannot generate " + Path + ":\n" +
                               Test.Messages);
    if (!Test.Output.empty())
      Copies[Path] = Test.Output;
  }
  return Error::success();
}

Error Records::read(const Contents &Intrinsics, Coverage &Covered,
                    Files &Copies) {
  if (std::error_code EC =
          sys::fs::createUniqueDirectory("isem-drop-in", Scratch))
    return createFileError("a temporary folder", EC);
  if (Intrinsics)
    if (Error E = writeFile(Scratch + "/" + IntrinsicsPath, *Intrinsics))
      return E;
  if (Error E = addCorrections(Covered.Parts, Copies))
    return E;
  for (const std::string &Target : Covered.Parts.getTargets())
    if (Error E = readCoverage(Target, Covered))
      return E;
  return addTests(Covered.Parts, Copies);
}
