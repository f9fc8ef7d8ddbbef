//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's parser, and prints its diagnostics and ours.
///
//===----------------------------------------------------------------------===//

#include "Driver/Run.h"
#include "Driver/IncludeCycles.h"
#include "Driver/ParserCrash.h"
#include "Driver/SearchPath.h"
#include "Host/HostLLVM.h"
#include "Support/TableGenOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Main.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

static bool PromoteWarnings = false;
/// What loadRootFile has put before the first word of the root file.
static std::string Prelude;

static void print(const SMDiagnostic &Given, void *) {
  SourceMgr::DiagKind Kind = Given.getKind();
  std::string Message = Given.getMessage().str();
  if (Kind == SourceMgr::DK_Warning && PromoteWarnings) {
    Kind = SourceMgr::DK_Error;
    Message += " [-Werror]";
    ++ErrorsPrinted;
  }

  std::string Shown = Given.getLineContents().str();
  int Column = Given.getColumnNo();
  if (size_t At = Shown.find(Prelude); At != std::string::npos) {
    Shown.erase(At, Prelude.size());
    Column -= std::clamp(Column - int(At), 0, int(Prelude.size()));
  }
  StringRef Line = Shown;
  if (Given.getLoc().isValid())
    if (unsigned Buffer = SrcMgr.FindBufferContainingLoc(Given.getLoc()))
      SrcMgr.PrintIncludeStack(SrcMgr.getParentIncludeLoc(Buffer), errs());
  SMDiagnostic(SrcMgr, Given.getLoc(), Given.getFilename(), Given.getLineNo(),
               Column, Kind, Message, Line, {})
      .print(nullptr, errs());

  // TableGen's lexer says no more of a byte order mark than that it is there.
  if (Given.getLineNo() == 1 &&
      (Line.starts_with("\xEF\xBB\xBF") || Line.starts_with("\xFF\xFE") ||
       Line.starts_with("\xFE\xFF")))
    WithColor::note() << "the file starts with a byte order mark; save it as "
                         "UTF-8 without one\n";
}

/// The parser stops at the first name that it does not know. So the root file
/// gains a list of the intrinsics that the project's records name, from which
/// isem/Common.td makes a stand-in for each that LLVM lacks. Returns false,
/// having reported it, if the includes never end.
static bool loadRootFile() {
  std::unique_ptr<MemoryBuffer> Root;
  if (getRootFile() != "-")
    Root = readRegularFile(getRootFile());
  else if (auto Input = MemoryBuffer::getSTDIN())
    Root = std::move(*Input);
  if (!Root)
    return true;

  using sys::path::parent_path;
  std::optional<size_t> Start;
  std::optional<StringRef> Defs;
  std::set<std::string> Names, Defined;
  bool AfterDef = false;
  auto Visit = [&](const RecordToken &Token) {
    Start = Start.value_or(Token.Offset);
    bool IsDefined = std::exchange(AfterDef, Token.Text.starts_with("def"));
    if (!Defs && Token.Path.ends_with("isem/Schema.td"))
      Defs = parent_path(parent_path(Token.Path));
    if (Token.IsString || !Token.Text.starts_with("int_") ||
        parent_path(parent_path(Token.Path)) != Defs)
      return;
    (IsDefined ? Defined : Names).insert(Token.Text.str());
  };
  if (visitTokens(*Root, getListOption("I"), getListOption("D"), Visit))
    return false;

  std::string List;
  for (StringRef Name : Names)
    if (none_of(Defined, [&](StringRef Own) { return Name.starts_with(Own); }))
      List += ("\"" + Name + "\", ").str();
  std::string Text = Root->getBuffer().str();
  if (Start && !List.empty()) {
    Prelude = "defvar NamedIntrinsics = [" + List + "]; ";
    Text.insert(*Start, Prelude);
    getListOption("D").push_back("ISEM_LISTS_INTRINSICS");
  }
  // The parser starts at the first buffer of SrcMgr, and so takes this one for
  // the one that TableGenMain will add.
  SrcMgr.AddNewSourceBuffer(
      MemoryBuffer::getMemBufferCopy(Text, Root->getBufferIdentifier()),
      SMLoc());
  return true;
}

bool isem::prepareParser(bool WarningsAreErrors) {
  PromoteWarnings = WarningsAreErrors;
  SrcMgr.setDiagHandler(print);
  defineHostMacros();
  if (!loadRootFile())
    return false;
  setParserIsRunning(true);
  return true;
}

bool isem::report(const FindingList &Findings) {
  for (const Finding &Found : Findings) {
    if (Found.IsError)
      PrintError(Found.Where.getLoc(), Found.Message);
    else
      PrintWarning(Found.Where.getLoc(), Found.Message);
    for (const auto &[Where, Message] : Found.Notes)
      if (Where.getLoc().isValid())
        PrintNote(Where.getLoc(), Message);
      else
        PrintNote(Message);
  }
  return ErrorsPrinted;
}

bool isem::runOnModel(const char *Argv0,
                      function_ref<bool(const Model &, raw_ostream &)> Tool) {
  completeSearchPath(Argv0);
  return !prepareParser() ||
         TableGenMain(Argv0, [&](raw_ostream &OS, const RecordKeeper &Records) {
           setParserIsRunning(false);
           std::unique_ptr<Model> M = buildModel(Records);
           return report(M->Findings) || Tool(*M, OS);
         });
}
